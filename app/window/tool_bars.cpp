#include "app/window/tool_bars.h"

#include "app/actions/action_set.h"
#include "app/window/level_tab.h"
#include "app/window/main_window.h"
#include "core/level/drawing_fields.h"
#include "widgets/common/controls.h"
#include "widgets/common/icons.h"
#include "widgets/common/text.h"

#include <QAction>
#include <QBoxLayout>
#include <QSlider>
#include <QToolBar>

namespace stile {
namespace {

constexpr int clockStepsPerHour = 4;

QToolBar* addBar(MainWindow& window, const char* name, const QString& title, Qt::ToolBarArea area,
                 int iconSide) {
    auto* bar = new QToolBar(title, &window);
    bar->setObjectName(name);
    bar->setMovable(false);
    bar->setIconSize({iconSide, iconSide});
    bar->toggleViewAction()->setVisible(false);
    window.addToolBar(area, bar);
    return bar;
}

void addStretch(QToolBar& bar) {
    auto* stretch = new QWidget;
    stretch->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar.addWidget(stretch);
}

} // namespace

ToolBars::ToolBars(MainWindow& window) : QObject(&window), window_(window) {
    addCommands();
    addTools();
}

void ToolBars::addTools() {
    QToolBar* bar = addBar(window_, "tools", Ui::tr("Tools"), Qt::LeftToolBarArea, 22);
    for (const Tool* tool : allTools()) {
        if (tool == &tools::brush)
            bar->addSeparator();
        // A prefab is chosen in its palette, which also takes up the tool.
        if (tool != &tools::prefab)
            bar->addAction(window_.actionSet()[toolActionId(*tool)]);
    }
}

void ToolBars::addCommands() {
    const ActionSet& actions = window_.actionSet();
    QToolBar* bar = addBar(window_, "commands", Ui::tr("Commands"), Qt::TopToolBarArea, 20);
    bar->addActions(actions.list({"new", "open", "save", "export"}));
    bar->addSeparator();
    bar->addActions(actions.list({"undo", "redo"}));
    bar->addSeparator();
    bar->addActions(
        actions.list({"show-grid", "show-collision", "jump-probe", "snap", "zoom-fit"}));
    addStretch(*bar);

    play_ = iconButton("play", {}, [this] {
        window_.actionSet()[window_.tab()->session().playback() ? "stop" : "play"]->trigger();
    });
    play_->setObjectName("play");
    play_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    play_->setMinimumWidth(88);
    bar->addWidget(play_);
    addStretch(*bar);

    bar->addWidget(makeClock());
    floor_ = plainLabel({});
    floor_->setAlignment(Qt::AlignCenter);
    floor_->setMinimumWidth(
        floor_->fontMetrics().horizontalAdvance(Ui::tr("Floor at %1 px").arg(888)));
    floor_->setToolTip(Ui::tr("The floor that new things go on"));
    auto* floors = new QWidget;
    floors->setLayout(row({floor_}));
    for (QAction* action : actions.list({"floor.down", "floor.up", "dim-floors"})) {
        QToolButton* button = actionButton(action);
        button->setIconSize(bar->iconSize());
        floors->layout()->addWidget(button);
    }
    floorControls_ = {bar->addSeparator(), bar->addWidget(floors)};
}

QWidget* ToolBars::makeClock() {
    clock_ = new QSlider(Qt::Horizontal);
    clock_->setObjectName("time-of-day");
    clock_->setRange(0, 24 * clockStepsPerHour);
    clock_->setPageStep(3 * clockStepsPerHour);
    clock_->setFixedWidth(120);
    clock_->setFocusPolicy(Qt::NoFocus);
    // One drag of the slider is one undo step.
    const auto gesture = std::make_shared<std::optional<Transaction>>();
    const auto commit = [this, gesture] {
        if (clock_->isSliderDown())
            return;
        if (*gesture)
            (*gesture)->commit();
        gesture->reset();
    };
    connect(clock_, &QSlider::valueChanged, this, [this, gesture, commit](int value) {
        Document& document = editorOf(window_).document();
        if (!*gesture)
            gesture->emplace(document.begin("Set time of day"));
        Level level = document.level();
        fields::timeOfDay.set(level.properties, static_cast<double>(value) / clockStepsPerHour);
        (*gesture)->update(std::move(level));
        // A press moves the slider before it counts as held.
        QMetaObject::invokeMethod(this, commit, Qt::QueuedConnection);
    });
    connect(clock_, &QSlider::sliderReleased, this, commit);
    auto* sun = new QLabel;
    sun->setPixmap(
        icon("sun", QColor(0xe5a83b)).pixmap(QSize(18, 18), window_.devicePixelRatioF()));
    auto* both = new QWidget;
    both->setLayout(row({sun, clock_}, 2));
    both->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    return both;
}

void ToolBars::show(LevelTab& tab) {
    const ActionSet& actions = window_.actionSet();
    const Editor& editor = tab.session().editor();
    for (const Tool* tool : allTools())
        actions[toolActionId(*tool)]->setVisible(tool->views.has(tab.likelyView()));
    actions["undo"]->setText(Ui::tr("Undo %1")
                                 .arg(withoutMnemonic(translated(editor.document().undoLabel())))
                                 .trimmed());
    actions["redo"]->setText(Ui::tr("Redo %1")
                                 .arg(withoutMnemonic(translated(editor.document().redoLabel())))
                                 .trimmed());

    const QString label = tab.session().playback() ? Ui::tr("Stop") : Ui::tr("Play");
    if (play_->text() != label) {
        play_->setText(label);
        play_->setIcon(icon(tab.session().playback() ? "stop" : "play", Qt::white));
        play_->setToolTip(actions[tab.session().playback() ? "stop" : "play"]->toolTip());
    }

    actions["jump-probe"]->setVisible(viewOf(editor.level()) == View::Side);
    const double floor = editor.options().floor;
    floor_->setText(floor == 0 ? Ui::tr("Ground floor") : Ui::tr("Floor at %1 px").arg(floor));
    for (QAction* control : floorControls_)
        control->setVisible(tab.likelyView() != View::Side);

    const double hour = fields::timeOfDay.get(editor.level().properties, editor.level());
    const QSignalBlocker quiet(clock_);
    clock_->setValue(qRound(hour * clockStepsPerHour));
    clock_->setToolTip(Ui::tr("Time of day: %1:%2")
                           .arg(static_cast<int>(hour))
                           .arg(static_cast<int>(hour * 60) % 60, 2, 10, QChar('0')));
}

} // namespace stile
