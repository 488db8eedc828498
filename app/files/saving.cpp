#include "app/files/file_commands.h"

#include "app/files/starter_art.h"
#include "app/window/level_tab.h"
#include "widgets/common/controls.h"
#include "widgets/common/long_work.h"
#include "widgets/common/text.h"
#include "widgets/files/conversion.h"
#include "widgets/files/level_files.h"
#include "widgets/view/pictures.h"

#include <QFileDialog>

namespace stile {
namespace {

struct Format {
    const char* name;
    QStringList suffixes;
};

QString filterOf(const Format& format) {
    return Ui::tr(format.name) + " (*." + format.suffixes.join(" *.") + ")";
}

/// A name without one of the formats' extensions gets that of the chosen format. Empty if
/// cancelled.
QString askForPath(LevelTab& tab, const QString& title, const QString& verb,
                   const std::vector<Format>& formats) {
    const LevelFile& file = tab.file;
    QStringList places = QStringList{file.path, file.origin} + recentFiles();
    places.removeIf([](const QString& place) { return place.isEmpty() || isInstalled(place); });
    const QString known = places.value(0, QDir::home().filePath("level"));
    QStringList filters;
    for (const Format& format : formats)
        filters << filterOf(format);
    QFileDialog dialog(&tab, title,
                       QFileInfo(known).dir().filePath(QFileInfo(file.title()).completeBaseName()));
    dialog.setNameFilters(filters);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setLabelText(QFileDialog::Accept, verb);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QString path = dialog.selectedFiles().value(0);
    const auto named = [&](const Format& format) {
        return format.suffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
    };
    if (path.isEmpty() || std::ranges::any_of(formats, named))
        return path;
    path += "." + formats[std::max<qsizetype>(0, filters.indexOf(dialog.selectedNameFilter()))]
                      .suffixes.front();
    // The dialog asked about the name as typed, not about this one.
    return !QFile::exists(path) ||
                   confirm(&tab, Ui::tr("%1 exists.").arg(QFileInfo(path).fileName()), {},
                           Ui::tr("Replace"))
               ? path
               : QString();
}

bool mayOverwrite(LevelTab& tab, const QString& path, const QString& knownStamp) {
    const QString stamp = diskStamp(path);
    return stamp.isEmpty() || stamp == knownStamp ||
           confirm(&tab,
                   Ui::tr("%1 was changed by another program.").arg(QFileInfo(path).fileName()),
                   Ui::tr("Replacing it loses those changes."), Ui::tr("Replace"));
}

bool write(LevelTab& tab, const QString& path) {
    const QString name = QFileInfo(path).fileName();
    const bool picture = path.endsWith(".png", Qt::CaseInsensitive);
    tab.session().editor().finish();
    Result<void> written;
    Notes notes;
    const auto work = [&, level = tab.session().level(),
                       target = path.toStdString()](WorkStatus& status) {
        if (picture)
            written = exportPng(level, target,
                                {.progress = [&](double done) { status.done = done; },
                                 .cancelled = [&] { return status.cancelled.load(); }});
        else
            written = withOwnArt(level, target, &notes).and_then([&](const Level& portable) {
                return saveLevel(portable, target, &notes, &status.cancelled);
            });
    };
    const bool cancelled = !runLongWork(&tab, Ui::tr("Writing %1").arg(name), work);
    // A cancel may come too late.
    if (written)
        tab.showNotes(notes);
    else if (cancelled)
        Q_EMIT tab.session().remarked(Ui::tr("%1 was not written.").arg(name));
    else
        showError(&tab, Ui::tr("%1 was not written.").arg(name), written.error().message);
    return written.has_value();
}

} // namespace

bool save(LevelTab& tab) {
    return tab.file.path.isEmpty()
               ? saveAs(tab)
               : mayOverwrite(tab, tab.file.path, tab.file.stamp) && saveTo(tab, tab.file.path);
}

bool saveAs(LevelTab& tab) {
    const QString path =
        askForPath(tab, Ui::tr("Save as"), Ui::tr("Save"), {{"Stile level", {"stile"}}});
    return !path.isEmpty() && saveTo(tab, path);
}

bool saveTo(LevelTab& tab, const QString& path) {
    tab.session().editor().finish();
    const Document::Revision revision = tab.session().document().revision();
    if (!write(tab, path))
        return false;
    LevelFile& file = tab.file;
    // A copy under a new name must not overwrite the original's exports.
    if (!file.path.isEmpty() && file.path != path)
        file.exports = {};
    file.path = path;
    file.stamp = diskStamp(path);
    file.exports.store(path);
    addRecentFile(path);
    tab.session().document().markSaved(revision);
    Q_EMIT tab.session().remarked(Ui::tr("Saved %1").arg(file.title()));
    if (file.exports.onSave && !file.exports.targets.isEmpty())
        exportAgain(tab);
    return true;
}

bool settleUnsaved(LevelTab& tab) {
    tab.session().editor().finish();
    if (!tab.session().document().modified())
        return true;
    enum Answer { Save, Discard, Cancel };
    const int answer = ask(&tab, Ui::tr("Save the changes to %1?").arg(tab.file.title()), {},
                           {Ui::tr("Save"), Ui::tr("Discard"), Ui::tr("Cancel")});
    return answer == Discard || (answer == Save && save(tab));
}

bool exportAgain(LevelTab& tab) {
    const auto targets = tab.file.exports.targets;
    if (targets.isEmpty())
        return exportAs(tab);
    return std::ranges::all_of(targets, [&](const auto& target) {
        return mayOverwrite(tab, target.path, target.stamp) && exportTo(tab, target.path);
    });
}

bool exportAs(LevelTab& tab) {
    const QString path = askForPath(
        tab, Ui::tr("Export as"), Ui::tr("Export"),
        {{"Tiled map", {"tmx"}}, {"Tiled JSON map", {"tmj", "json"}}, {"Picture", {"png"}}});
    return !path.isEmpty() && exportTo(tab, path);
}

bool exportTo(LevelTab& tab, const QString& path) {
    if (!write(tab, path))
        return false;
    ExportTargets& exports = tab.file.exports;
    exports.targets.removeIf([&](const auto& target) { return target.path == path; });
    exports.targets.push_back({path, diskStamp(path)});
    exports.store(tab.file.path);
    Q_EMIT tab.session().remarked(Ui::tr("Exported %1").arg(QFileInfo(path).fileName()));
    return true;
}

void exportFolder(QWidget& parent) {
    const QString from = QFileDialog::getExistingDirectory(
        &parent, Ui::tr("Folder of levels to export"), QFileInfo(recentFiles().value(0)).path());
    const QString to =
        from.isEmpty()
            ? from
            : QFileDialog::getExistingDirectory(&parent, Ui::tr("Folder to export into"), from);
    if (to.isEmpty())
        return;
    constexpr std::array extensions{"tmx", "tmj", "stile"};
    const auto format = static_cast<std::size_t>(
        ask(&parent, Ui::tr("Export in which format?"),
            Ui::tr("Files of the same names in %1 will be replaced.").arg(to),
            {"TMX", "TMJ", "Stile", Ui::tr("Cancel")}));
    if (format >= extensions.size())
        return;
    Result<std::vector<Conversion>> done;
    runLongWork(&parent, Ui::tr("Exporting %1").arg(from), [&](WorkStatus& status) {
        done = convertFolder(from.toStdString(), to.toStdString(), extensions[format],
                             {[&](int finished, int total, const std::string&) {
                                  status.done = static_cast<double>(finished) / total;
                              },
                              [&] { return status.cancelled.load(); }});
    });
    if (!done) {
        showError(&parent, Ui::tr("The folder was not exported."), done.error().message);
        return;
    }
    constexpr int mostListed = 10;
    QStringList failures;
    for (const Conversion& each : *done)
        if (!each.result)
            failures << toQt(each.result.error().message);
    ask(&parent,
        Ui::tr("Levels exported: %1 of %2.")
            .arg(std::ssize(*done) - failures.size())
            .arg(done->size()),
        failures.mid(0, mostListed).join('\n'), {Ui::tr("OK")});
}

} // namespace stile
