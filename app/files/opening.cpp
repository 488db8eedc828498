#include "app/files/file_commands.h"

#include "app/files/level_reading.h"
#include "app/files/starter_art.h"
#include "app/window/level_tab.h"
#include "app/window/main_window.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/files/level_files.h"

#include <QFileDialog>
#include <QInputDialog>
#include <QListView>

namespace stile {
namespace {

QString unusedTitle(const MainWindow& window) {
    const std::vector<LevelTab*> tabs = window.tabs();
    for (int number = 1;; ++number) {
        QString title = number == 1 ? Ui::tr("Untitled") : Ui::tr("Untitled %1").arg(number);
        if (std::ranges::none_of(tabs, [&](LevelTab* tab) { return tab->file.title() == title; }))
            return title;
    }
}

/// Empty where there is no choice to make; nothing if the user gives up.
std::optional<QString> chooseLevelIn(QWidget& window, const QString& path) {
    if (formatOf(path.toStdString()) != FileFormat::Ldtk)
        return QString();
    QStringList names;
    for (const std::string& name :
         listLevels(path.toStdString()).value_or(std::vector<std::string>{}))
        names << toQt(name);
    if (names.size() < 2)
        return names.value(0);
    QInputDialog dialog(&window);
    dialog.setWindowTitle(QFileInfo(path).fileName());
    dialog.setLabelText(Ui::tr("Which level of this project?"));
    dialog.setOption(QInputDialog::UseListViewForComboBoxItems);
    dialog.setComboBoxItems(names);
    dialog.setOkButtonText(Ui::tr("Open"));
    dialog.resize(380, 360);
    auto* list = dialog.findChild<QListView*>();
    list->setCurrentIndex(list->model()->index(0, 0));
    QObject::connect(list, &QListView::doubleClicked, &dialog, &QDialog::accept);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.textValue()) : std::nullopt;
}

} // namespace

void newLevel(MainWindow& window, View view) {
    const auto wanted = askForNewLevel(&window, view);
    if (!wanted)
        return;
    if (auto level = createLevel(*wanted))
        window.addTab({std::move(*level), {}}, {.name = unusedTitle(window)});
    else
        showError(&window, Ui::tr("The starter art cannot be read."), level.error().message);
}

void openSample(MainWindow& window, View view) {
    const QString path = toQt(samplePath(view));
    if (auto loaded = LevelReading(path).take(window))
        window.addTab(std::move(*loaded),
                      {.name = Ui::tr("%1 sample").arg(QFileInfo(path).completeBaseName())});
}

void browseForLevels(MainWindow& window) {
    const QString filters =
        Ui::tr("Levels") + " (*.stile *.tmx *.tmj *.json *.ldtk);;" + Ui::tr("All files") + " (*)";
    for (const QString& path : QFileDialog::getOpenFileNames(
             &window, Ui::tr("Open"), QFileInfo(recentFiles().value(0)).path(), filters))
        openFile(window, path);
}

std::unique_ptr<LevelReading> readAhead(const QString& path) {
    // Which level of a project to read is not known yet.
    return formatOf(path.toStdString()) == FileFormat::Ldtk ? nullptr
                                                            : std::make_unique<LevelReading>(path);
}

bool openFile(MainWindow& window, const QString& path) {
    return openFile(window, path, nullptr);
}

bool openFile(MainWindow& window, const QString& path, std::unique_ptr<LevelReading> reading) {
    const QFileInfo info(path);
    const QString absolute = QDir::cleanPath(info.absoluteFilePath());
    const auto levelName = chooseLevelIn(window, absolute);
    if (!levelName)
        return false;
    const QString name = levelName->isEmpty() ? info.fileName() : *levelName;
    for (LevelTab* tab : window.tabs()) {
        const LevelFile& file = tab->file;
        if (info.exists() &&
            (file.path.isEmpty() ? QFileInfo(file.origin) == info && file.name == name
                                 : QFileInfo(file.path) == info)) {
            window.showTab(*tab);
            return true;
        }
    }
    if (!reading)
        reading = std::make_unique<LevelReading>(absolute, *levelName);
    auto loaded = reading->take(window);
    if (!loaded)
        return false;
    addRecentFile(absolute);
    const bool own = formatOf(absolute.toStdString()) == FileFormat::Stile;
    window.addTab(std::move(*loaded),
                  own ? LevelFile{absolute, reading->stamp(), {}, {}, ExportTargets::load(absolute)}
                      : LevelFile{.origin = absolute, .name = name});
    return true;
}

void offerRecovery(MainWindow& window) {
    const std::vector<AbandonedWork> found = findAbandonedWork();
    if (found.empty())
        return;
    QStringList titles;
    for (const AbandonedWork& work : found)
        titles << work.label.title;
    enum Answer { Recover, Discard, Later };
    const int answer =
        ask(&window, Ui::tr("Stile did not close properly. It kept your unsaved work on:"),
            titles.join('\n'), {Ui::tr("Recover"), Ui::tr("Discard"), Ui::tr("Ask next time")});
    for (const AbandonedWork& work : found) {
        if (answer == Discard)
            work.discard();
        auto loaded =
            answer == Recover ? LevelReading(work.levelFile()).take(window) : std::nullopt;
        if (!loaded)
            continue;
        const RecoveryLabel& label = work.label;
        LevelTab& tab = window.addTab(
            std::move(*loaded),
            {label.path, label.stamp, {}, label.title, ExportTargets::load(label.path)});
        tab.session().document().markSaved(std::nullopt);
        // The old copy goes only once the new one exists.
        if (tab.recovery().flush())
            work.discard();
    }
}

} // namespace stile
