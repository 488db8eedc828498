#include "app/actions/action_table.h"
#include "app/window/level_tab.h"
#include "app/window/main_window.h"
#include "core/level/movement_fields.h"
#include "core/play/saved_runs.h"
#include "widgets/checking/checker.h"
#include "widgets/checking/route_picker.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

#include <QInputDialog>

namespace stile {
namespace {

Action shows(const char* id, std::string_view label, std::string_view keys, std::string_view icon,
             bool Display::* flag) {
    return {id,
            label,
            keys,
            icon,
            [flag](MainWindow& window) {
                Display display = window.display();
                display.*flag = !(display.*flag);
                window.setDisplay(display);
            },
            hasLevel,
            [flag](MainWindow& window) { return window.display().*flag; }};
}

Action switchTab(const char* id, std::string_view label, std::string_view keys, int step) {
    return {id, label, keys, "", [step](MainWindow& window) {
                const std::vector<LevelTab*> tabs = window.tabs();
                const auto index = std::ranges::find(tabs, window.tab()) - tabs.begin();
                window.showTab(*tabs[(index + std::ssize(tabs) + step) % std::ssize(tabs)]);
            }};
}

Playback* playbackOf(MainWindow& window) {
    return window.tab() ? window.tab()->session().playback() : nullptr;
}

bool isPlaying(MainWindow& window) {
    return playbackOf(window) != nullptr;
}

bool hasRun(MainWindow& window) {
    return hasLevel(window) && window.tab()->session().ghosts().run();
}

void replay(MainWindow& window) {
    const Run run = *window.tab()->session().ghosts().run();
    window.tab()->play(run.options, run.inputs);
}

void saveRun(MainWindow& window) {
    Session& session = window.tab()->session();
    const QString name = QInputDialog::getText(&window, Ui::tr("Save run"), Ui::tr("Name"),
                                               QLineEdit::Normal, Ui::tr("Run"))
                             .trimmed();
    if (name.isEmpty())
        return;
    const Run& run = *session.ghosts().run();
    const ObjectId goal = ghostOf(session.level(), run).value_or(Ghost{}).goal;
    session.document().edit("Save run", [&](Level& level) {
        storeRun(level, {name.toStdString(), run.inputs, run.options.startAt, goal});
    });
    Q_EMIT session.remarked(
        goal == ObjectId::None
            ? Ui::tr("Saved. It reaches no goal, so checks have nothing to hold it to.")
            : Ui::tr("Saved. Checks will say if it stops reaching its goal."));
}

void replaySaved(MainWindow& window) {
    Session& session = window.tab()->session();
    const auto runs = savedRuns(session.level());
    if (!runs || runs->empty()) {
        Q_EMIT session.remarked(runs ? Ui::tr("The level has no saved runs.")
                                     : toQt(runs.error().message));
        return;
    }
    QStringList names;
    for (const SavedRun& run : *runs)
        names << toQt(run.name);
    bool chosen = false;
    const auto index = names.indexOf(QInputDialog::getItem(
        &window, Ui::tr("Replay"), Ui::tr("Saved run"), names, 0, false, &chosen));
    if (chosen && index >= 0)
        window.tab()->play({(*runs)[index].startAt}, (*runs)[index].inputs);
}

void switchController(MainWindow& window) {
    Session& session = window.tab()->session();
    const bool rigid =
        fields::controller.get<Controller>(session.level().properties) != Controller::Rigid;
    session.document().edit("Switch controller", [&](Level& level) {
        fields::controller.set(level.properties, rigid ? Controller::Rigid : Controller::Kinematic);
    });
    Q_EMIT session.remarked(rigid ? Ui::tr("Rigid controller") : Ui::tr("Kinematic controller"));
}

void showMe(MainWindow& window) {
    LevelTab& tab = *window.tab();
    pickRoute(tab.canvas(), tab.session(), window.checker(),
              [&tab](std::vector<Input> route) { tab.play({}, std::move(route)); });
}

} // namespace

Menu viewMenu() {
    return {
        "&View",
        {{"zoom-in", "Zoom in", "+; =; Ctrl++; Ctrl+=", "",
          [](MainWindow& w) { w.tab()->canvas().zoomBy(1); }},
         {"zoom-out", "Zoom out", "-; Ctrl+-", "",
          [](MainWindow& w) { w.tab()->canvas().zoomBy(-1); }},
         {"zoom-actual", "Actual size", "1; Ctrl+0", "",
          [](MainWindow& w) { w.tab()->canvas().setZoom(1); }},
         {"zoom-fit", "Fit the level", "0", "fit",
          [](MainWindow& w) { w.tab()->canvas().fitLevel(); }},
         {},
         shows("show-grid", "Grid", "G", "grid", &Display::grid),
         shows("show-shapes", "Object outlines", "F4", "object", &Display::shapes),
         shows("show-collision", "Collision and motion", "F3", "collision", &Display::collision),
         shows("dim-floors", "Dim other floors", "Shift+F", "floors", &Display::dimOtherFloors),
         {"show-reach", "What can be reached", "Shift+F3", "reach",
          [](MainWindow& w) { w.checker().setShowsReach(!w.checker().showsReach()); }, hasLevel,
          [](MainWindow& w) { return w.checker().showsReach(); }},
         shows("show-parallax", "Parallax while editing", "", "", &Display::parallax),
         shows("show-animations", "Animate tiles while editing", "", "", &Display::animations),
         {},
         switchTab("next-tab", "Next level", "Ctrl+Tab", 1),
         switchTab("previous-tab", "Previous level", "Ctrl+Shift+Tab", -1),
         {},
         {"light-theme", "Light theme", "", "",
          [](MainWindow& w) { w.setLightTheme(themeName() != ThemeName::Light); }, always,
          [](MainWindow&) { return themeName() == ThemeName::Light; }},
         {"reset-layout", "Reset the layout", "", "", [](MainWindow& w) { w.resetLayout(); }}}};
}

Menu playMenu() {
    return {
        "&Play",
        {{"play", "Play from the spawn", "F5", "play", [](MainWindow& w) { w.tab()->play(); }},
         {"play-here", "Play from the cursor", "F6", "play-here",
          [](MainWindow& w) { w.tab()->play({w.tab()->canvas().cursorOnMap()}); }},
         {"show-me", "Show me the way to a click", "Shift+F6", "route", showMe},
         {"stop", "Stop", "Shift+F5", "stop", [](MainWindow& w) { w.tab()->session().stop(); },
          isPlaying},
         {},
         {"pause", "Pause or go on", "F9", "pause",
          [](MainWindow& w) { w.tab()->session().togglePause(); }, isPlaying},
         {"tick-back", "One tick back", ",", "step-back",
          [](MainWindow& w) { w.tab()->session().step(false); }, isPlaying},
         {"tick-on", "One tick on", ".", "step-on",
          [](MainWindow& w) { w.tab()->session().step(true); }, isPlaying},
         {"slow", "Slow motion", "F10", "", [](MainWindow& w) { w.tab()->session().cyclePace(); },
          isPlaying},
         {},
         {"replay", "Replay the last run", "Ctrl+F5", "", replay, hasRun},
         {"save-run", "Save the last run…", "", "", saveRun, hasRun},
         {"saved-runs", "Replay a saved run…", "", "", replaySaved},
         {"clear-run", "Forget the last run", "", "",
          [](MainWindow& w) { w.tab()->session().ghosts().setRun({}); }, hasRun},
         shows("show-ghosts", "Trail and ghosts", "Shift+G", "", &Display::ghosts),
         shows("jump-probe", "Jumps from the cursor", "Shift+J", "jump", &Display::jumpProbe),
         {},
         {"stair-correction", "Stair correction", "F7", "",
          [](MainWindow& w) {
              Recording& recording = playbackOf(w)->recording();
              recording.setStairCorrection(!recording.stairCorrection());
          },
          isPlaying, [](MainWindow& w) { return playbackOf(w)->recording().stairCorrection(); }},
         {"controller", "Switch controller", "F8", "", switchController,
          [](MainWindow& w) { return hasLevel(w) && viewOf(editorOf(w).level()) == View::Side; }}}};
}

} // namespace stile
