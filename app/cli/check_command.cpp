#include "app/cli/subcommands.h"
#include "core/check/problems.h"
#include "core/play/saved_runs.h"
#include "widgets/files/level_files.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <fmt/core.h>

#include <ostream>
#include <set>

namespace stile {
namespace {

struct Checked {
    QString path;
    Report report;
};

void addOptions(QCommandLineParser& parser) {
    parser.addOption({"json", "Print the problems as a JSON array."});
    parser.addOption({"routes", "Write DIR/ID.inputs for each goal that is reached.", "DIR"});
    parser.addOption({"level", "Which level of an LDtk project; the first by default.", "NAME"});
    parser.addOption({"budget", "How many million ticks of play a search may try.", "N"});
}

Result<SearchOptions> searchOptions(const QCommandLineParser& parser) {
    SearchOptions options;
    if (!parser.isSet("budget"))
        return options;
    const double millions = parser.value("budget").toDouble();
    if (!(millions > 0 && millions <= 1000))
        return failure(fmt::format("--budget is \"{}\", but must be a number above 0, up to 1000",
                                   parser.value("budget").toStdString()));
    options.budget = std::llround(millions * 1e6);
    return options;
}

Result<Checked> check(const QString& path, const QString& name, const SearchOptions& search) {
    const Result<LoadedLevel> loaded = openLevel(path.toStdString(), name.toStdString());
    if (!loaded)
        return std::unexpected(loaded.error());
    std::set<std::string_view> missing;
    for (const MissingFile& file : loaded->missing)
        missing.insert(file.path);
    const auto canRead = [&](const std::string& file) { return !missing.contains(file); };
    Checked checked{path, checkLevel(loaded->level, {search, canRead, loaded->renumbered})};
    // Of all that the search found, only the routes are needed from here on.
    if (checked.report.reach)
        checked.report.reach = Reach{.goals = std::move(checked.report.reach->goals)};
    return checked;
}

/// Goals of several levels may share an id, so each of several levels gets a folder of its own.
Result<void> writeRoutes(std::span<const Checked> levels, const QString& root) {
    QStringList taken;
    for (const Checked& level : levels) {
        QString name = levels.size() > 1 ? QFileInfo(level.path).completeBaseName() : ".";
        while (taken.contains(name, Qt::CaseInsensitive))
            name += '_';
        taken.append(name);
        const QString folder = QDir::cleanPath(QDir(root).filePath(name));
        if (!QDir().mkpath(folder))
            return failure(folder.toStdString() + ": the folder cannot be made");
        if (!level.report.reach)
            continue;
        for (const Reach::Goal& goal : level.report.reach->goals) {
            if (goal.verdict != Verdict::Reachable)
                continue;
            const auto write = [&](std::ostream& out) {
                out << inputsText(goal.route);
                return Result<void>();
            };
            const auto path =
                fmt::format("{}/{}.inputs", folder.toStdString(), toNumber(goal.object));
            if (Result<void> saved = saveFile(path, write); !saved)
                return saved;
        }
    }
    return {};
}

const char* nameOf(Severity severity) {
    return severity == Severity::Error     ? "error"
           : severity == Severity::Warning ? "warning"
                                           : "note";
}

void printJson(std::span<const Checked> levels) {
    QJsonArray all;
    for (const Checked& level : levels) {
        for (const Problem& problem : level.report.problems) {
            const qint64 object = toNumber(problem.object);
            all.append(QJsonObject{{"level", level.path},
                                   {"severity", nameOf(problem.severity)},
                                   {"code", QString::fromStdString(std::string(problem.code))},
                                   {"message", QString::fromStdString(problem.message)},
                                   {"x", problem.place ? problem.place->x : QJsonValue()},
                                   {"y", problem.place ? problem.place->y : QJsonValue()},
                                   {"object", object != 0 ? object : QJsonValue()}});
        }
    }
    fmt::print("{}", QJsonDocument(all).toJson().toStdString());
}

void printLines(const Checked& level) {
    const std::string path = level.path.toStdString();
    if (level.report.problems.empty())
        fmt::print("{}: no problems\n", path);
    for (const Problem& problem : level.report.problems) {
        const auto& place = problem.place;
        fmt::print("{}{}: {}: {} [{}]\n", path,
                   place ? fmt::format(" at ({:.0f}, {:.0f})", place->x, place->y) : "",
                   nameOf(problem.severity), problem.message, problem.code);
    }
}

Result<ExitStatus> run(const QCommandLineParser& parser) {
    const Result<SearchOptions> search = searchOptions(parser);
    if (!search)
        return std::unexpected(search.error());
    if (parser.isSet("routes") && parser.value("routes").isEmpty())
        return failure("--routes needs a folder");
    std::vector<Checked> levels;
    for (const QString& path : parser.positionalArguments()) {
        Result<Checked> checked = check(path, parser.value("level"), *search);
        if (!checked)
            return std::unexpected(checked.error());
        levels.push_back(std::move(*checked));
    }
    if (parser.isSet("routes"))
        if (const Result<void> written = writeRoutes(levels, parser.value("routes")); !written)
            return std::unexpected(written.error());
    if (parser.isSet("json"))
        printJson(levels);
    else
        std::ranges::for_each(levels, printLines);
    const bool errors =
        std::ranges::any_of(levels, [](const Checked& level) { return level.report.hasErrors(); });
    return errors ? ExitStatus::ProblemsFound : ExitStatus::Fine;
}

} // namespace

const Subcommand checkCommand{
    "check",
    "LEVEL... [--json] [--routes DIR] [--level NAME] [--budget N]",
    "Report the problems in levels, among them goals that cannot be reached.",
    1,
    std::numeric_limits<int>::max(),
    addOptions,
    run};

} // namespace stile
