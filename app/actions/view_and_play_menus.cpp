#include "app/actions/action_table.h"
#include "app/window/level_tab.h"
#include "app/window/main_window.h"
#include "core/level/movement_fields.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

namespace stile {
namespace {

Action shows(const char* id, std::string_view label, std::string_view keys, std::string_view icon,
             bool Display::*flag) {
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

Playback* playbackOf(MainWindow& window) {
    return window.tab() ? window.tab()->session().playback() : nullptr;
}

bool isPlaying(MainWindow& window) {
    return playbackOf(window) != nullptr;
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
         shows("show-parallax", "Parallax while editing", "", "", &Display::parallax),
         shows("show-animations", "Animate tiles while editing", "", "", &Display::animations),
         {},
         {"light-theme", "Light theme", "", "",
          [](MainWindow& w) { w.setLightTheme(themeName() != ThemeName::Light); }, always,
          [](MainWindow&) { return themeName() == ThemeName::Light; }},
         {"reset-layout", "Reset the layout", "", "", [](MainWindow& w) { w.resetLayout(); }}}};
}

Menu playMenu() {
    return {"&Play",
            {{"play", "Play from the spawn", "F5", "play", [](MainWindow& w) { w.tab()->play(); }},
             {"play-here", "Play from the cursor", "F6", "play-here",
              [](MainWindow& w) { w.tab()->play({w.tab()->canvas().cursorOnMap()}); }},
             {"stop", "Stop", "Shift+F5", "stop", [](MainWindow& w) { w.tab()->session().stop(); },
              isPlaying},
             {},
             {"stair-correction", "Stair correction", "F7", "",
              [](MainWindow& w) {
                  playbackOf(w)->setStairCorrection(!playbackOf(w)->stairCorrection());
              },
              isPlaying, [](MainWindow& w) { return playbackOf(w)->stairCorrection(); }},
             {"controller", "Switch controller", "F8", "", switchController, [](MainWindow& w) {
                  return hasLevel(w) && viewOf(editorOf(w).level()) == View::Side;
              }}}};
}

} // namespace stile
