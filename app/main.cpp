#include "app/cli/command_line.h"
#include "app/window_module.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibrary>
#include <fmt/core.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace {

QString windowModulePath(int& argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../lib/stile/window");
}

int runWindow(int& argc, char** argv) {
    QLibrary window(windowModulePath(argc, argv));
    if (const QFunctionPointer run = window.resolve("stileRunWindow"))
        return reinterpret_cast<decltype(&stileRunWindow)>(run)(argc, argv);
    fmt::print(stderr, "stile: {}\n", window.errorString().toStdString());
    return static_cast<int>(stile::ExitStatus::Unusable);
}

} // namespace

int main(int argc, char** argv) {
#ifdef __GLIBC__
    // A thread's heap would grow by one system call for each chunk of cells, which is a seventh of
    // the work of reading a large level. Pages that are never touched cost nothing.
    mallopt(M_TOP_PAD, 64 << 20);
#endif
    const auto status = stile::runCommandLine(argc, argv);
    return status ? static_cast<int>(*status) : runWindow(argc, argv);
}
