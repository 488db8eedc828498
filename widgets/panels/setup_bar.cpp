#include "widgets/panels/setup_bar.h"

#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/common/view_names.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QScrollArea>

namespace stile {

SetupBar::SetupBar(Session& session, const std::function<void()>& play)
    : NoticeBar(Tone::Offer), session_(session), setup_(proposeSetup(session.level())) {
    setObjectName("setup");
    auto* view = new QComboBox;
    view->addItems(viewLabels());
    view->setCurrentIndex(static_cast<int>(setup_.view));
    view->setFocusPolicy(Qt::TabFocus);
    view->setToolTip(Ui::tr("How this map seems to be seen"));
    connect(view, &QComboBox::activated, this, [this](int index) {
        setup_ = proposeSetup(session_.level(), static_cast<View>(index));
        describe();
        Q_EMIT session_.changed(OptionsAspect);
    });
    addControl(plainLabel(Ui::tr("Play it as")));
    addControl(view);
    addButton(Ui::tr("Layers…"), [this] { chooseLayers(); });
    addButton(Ui::tr("Apply"), [this] { accept(); });
    addButton(Ui::tr("Apply and play"), play, true);
    connect(&session, &Session::changed, this, [this](unsigned aspects) {
        if ((aspects & SettingsAspect) && !needsSetup(session_.level()))
            hide();
    });
    describe();
}

void SetupBar::accept() {
    if (!isHidden())
        session_.document().edit("Set up for play",
                                 [&](Level& level) { applySetup(level, setup_); });
}

void SetupBar::describe() {
    QStringList solid;
    QStringList sorted;
    for (const Setup::LayerRole& role : setup_.layers) {
        const Layer* layer = session_.level().findLayer(role.layer);
        if (layer && role.solid.value_or(role.blocks))
            solid << toQt(layer->name);
        if (layer && role.sorted)
            sorted << toQt(layer->name);
    }
    const auto list = [](const QStringList& names) {
        constexpr int most = 3;
        return names.isEmpty() ? Ui::tr("none")
                               : names.mid(0, most).join(", ") + (names.size() > most ? "…" : "");
    };
    setText(Ui::tr("Solid: %1").arg(list(solid)) +
            (setup_.view == View::Side ? "" : "\n" + Ui::tr("Sorted: %1").arg(list(sorted))));
}

void SetupBar::chooseLayers() {
    Setup edited = setup_;
    QDialog dialog(this);
    dialog.setWindowTitle(Ui::tr("Solid and sorted layers"));
    auto* rows = new QWidget;
    auto* grid = new QGridLayout(rows);
    grid->setAlignment(Qt::AlignTop);
    grid->setHorizontalSpacing(16);
    grid->addWidget(plainLabel(Ui::tr("Layer"), "heading"), 0, 0);
    grid->addWidget(plainLabel(Ui::tr("What blocks"), "heading"), 0, 1);
    grid->addWidget(plainLabel(Ui::tr("Sorted with the player"), "heading"), 0, 2);
    for (auto role = edited.layers.rbegin(); role != edited.layers.rend(); ++role) {
        const Layer* layer = session_.level().findLayer(role->layer);
        if (!layer)
            continue;
        auto* solid = new QComboBox;
        solid->addItems({Ui::tr("Tiles marked solid"), Ui::tr("Every tile"), Ui::tr("Nothing")});
        solid->setCurrentIndex(!role->solid ? 0 : *role->solid ? 1 : 2);
        connect(solid, &QComboBox::activated, &dialog, [role](int index) {
            role->solid = index == 0 ? std::nullopt : std::optional(index == 1);
        });
        auto* sorted = new QCheckBox;
        sorted->setChecked(role->sorted);
        connect(sorted, &QCheckBox::toggled, &dialog, [role](bool on) { role->sorted = on; });
        const int line = grid->rowCount();
        grid->addWidget(plainLabel(toQt(layer->name)), line, 0);
        grid->addWidget(solid, line, 1);
        grid->addWidget(sorted, line, 2);
    }
    auto* scroll = new QScrollArea;
    scroll->setWidget(rows);
    scroll->setWidgetResizable(true);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(scroll);
    layout->addWidget(dialogButtons(dialog));
    dialog.resize((rows->sizeHint() + QSize(48, 70)).boundedTo({760, 560}));
    if (dialog.exec() == QDialog::Accepted)
        setup_ = std::move(edited);
    describe();
}

} // namespace stile
