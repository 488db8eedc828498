#include "app/window_module.h"

#include "app/cli/command_line.h"
#include "app/files/file_commands.h"
#include "app/files/level_reading.h"
#include "app/window/main_window.h"
#include "widgets/common/text.h"
#include "widgets/files/data_folder.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QTranslator>
#include <fmt/core.h>

using namespace stile;

int stileRunWindow(int& argc, char** argv) {
#ifdef Q_OS_LINUX
    // Qt would abort here, with advice to reinstall.
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
        qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        fmt::print(
            stderr,
            "stile: the editor needs a display; stile --help lists the commands that do not\n");
        return static_cast<int>(ExitStatus::Unusable);
    }
#endif
    const QApplication application(argc, argv);
    QCoreApplication::setOrganizationName("stile");
    QCoreApplication::setApplicationName("stile");
    QGuiApplication::setDesktopFileName("stile");
    QCommandLineParser parser;
    if (!parser.parse(QCoreApplication::arguments())) {
        fmt::print(stderr, "stile: {} See stile --help.\n", parser.errorText().toStdString());
        return static_cast<int>(ExitStatus::Unusable);
    }
    QTranslator translator;
    if (translator.load(QLocale(), "stile", "_", toQt(dataPath("translations"))))
        QCoreApplication::installTranslator(&translator);

    const QStringList paths = parser.positionalArguments();
    auto first = paths.isEmpty() ? nullptr : readAhead(paths.front());
    MainWindow window;
    window.show();
    for (const QString& path : paths)
        openFile(window, path, std::exchange(first, nullptr));
    offerRecovery(window);
    return QApplication::exec();
}
