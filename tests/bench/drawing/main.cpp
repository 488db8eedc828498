#include "tests/bench/drawing/benchmarks.h"

#include <QGuiApplication>

/// With no argument it runs all four parts.
int main(int argc, char** argv) {
    if (qEnvironmentVariableIsEmpty("DISPLAY"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    const auto wanted = [&](const char* part) {
        return argc < 2 || QCoreApplication::arguments().contains(part);
    };
    if (wanted("town"))
        stile::bench::besideQt();
    if (wanted("map"))
        stile::bench::largeMap();
    if (wanted("opengl"))
        stile::bench::backEnds();
    if (wanted("render"))
        stile::bench::besideTmxrasterizer();
}
