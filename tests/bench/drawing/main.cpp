#include "tests/bench/drawing/benchmarks.h"

#include <QCoreApplication>

/// With no argument it runs all three parts.
int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const auto wanted = [&](const char* part) {
        return argc < 2 || QCoreApplication::arguments().contains(part);
    };
    if (wanted("town"))
        stile::bench::town();
    if (wanted("map"))
        stile::bench::largeMap();
    if (wanted("render"))
        stile::bench::besideTmxrasterizer();
}
