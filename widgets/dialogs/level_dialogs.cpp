#include "widgets/dialogs/level_dialogs.h"

#include "widgets/common/controls.h"
#include "widgets/common/icons.h"
#include "widgets/common/text.h"
#include "widgets/common/view_names.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QSpinBox>

namespace stile {
namespace {

constexpr int mostCellsAcross = 8192;

/// A width and a height.
class SizeRow {
public:
    SizeRow(QFormLayout& form, const QString& label, int most, const QString& unit) {
        for (QSpinBox* box : {width_, height_}) {
            box->setRange(1, most);
            box->setMinimumWidth(76);
        }
        form.addRow(label,
                    row({width_, plainLabel("×"), height_, plainLabel(unit, "faint"), nullptr}));
    }

    Size size() const { return {width_->value(), height_->value()}; }
    void setSize(Size size) {
        width_->setValue(size.width);
        height_->setValue(size.height);
    }
    void setEnabled(bool enabled) {
        width_->setEnabled(enabled);
        height_->setEnabled(enabled);
    }

private:
    QSpinBox* width_ = new QSpinBox;
    QSpinBox* height_ = new QSpinBox;
};

bool accepted(QDialog& dialog, QFormLayout& form, const QString& verb) {
    form.setVerticalSpacing(10);
    form.addRow(dialogButtons(dialog, verb));
    return dialog.exec() == QDialog::Accepted;
}

} // namespace

NewLevel NewLevel::usual(View view) {
    if (view == View::Isometric)
        return {view, {24, 24}, {32, 16}};
    return {view, view == View::Side ? Size{60, 20} : Size{32, 24}, {16, 16}};
}

std::optional<NewLevel> askForNewLevel(QWidget* parent, View view) {
    QDialog dialog(parent);
    dialog.setWindowTitle(Ui::tr("New level"));
    QFormLayout& form = *new QFormLayout(&dialog);
    QButtonGroup views;
    QBoxLayout* cards = row({});
    for (const ViewName& name : viewNames) {
        QToolButton* button = card(icon(name.icon), {40, 40}, translated(name.label));
        button->setCheckable(true);
        button->setMinimumWidth(116);
        views.addButton(button, cards->count());
        cards->addWidget(button);
    }
    form.addRow(cards);
    SizeRow size(form, Ui::tr("Size"), mostCellsAcross, Ui::tr("tiles"));
    auto* starterArt = new QCheckBox(Ui::tr("Start with Stile's tiles and props"));
    starterArt->setChecked(true);
    form.addRow(Ui::tr("Art"), starterArt);
    SizeRow tileSize(form, Ui::tr("Tile size"), 1024, Ui::tr("px"));

    const auto chosen = [&] { return NewLevel::usual(static_cast<View>(views.checkedId())); };
    const auto followArt = [&] {
        tileSize.setEnabled(!starterArt->isChecked());
        tileSize.setSize(chosen().tileSize);
    };
    QObject::connect(starterArt, &QCheckBox::toggled, &dialog, followArt);
    QObject::connect(&views, &QButtonGroup::idClicked, &dialog, [&] {
        size.setSize(chosen().size);
        followArt();
    });
    views.button(static_cast<int>(view))->click();
    views.checkedButton()->setFocus();
    if (!accepted(dialog, form, Ui::tr("Create")))
        return std::nullopt;
    return NewLevel{chosen().view, size.size(), tileSize.size(), starterArt->isChecked()};
}

std::optional<Resize> askForSize(QWidget* parent, Size size) {
    QDialog dialog(parent);
    dialog.setWindowTitle(Ui::tr("Resize level"));
    QFormLayout& form = *new QFormLayout(&dialog);
    SizeRow wanted(form, Ui::tr("Size"), std::max({mostCellsAcross, size.width, size.height}),
                   Ui::tr("tiles"));
    wanted.setSize(size);
    QButtonGroup anchors;
    auto* grid = new QGridLayout;
    grid->setSpacing(3);
    grid->setAlignment(Qt::AlignLeft);
    const QString arrows = "↖↑↗←•→↙↓↘";
    for (int index = 0; index < arrows.size(); ++index) {
        auto* button = new QToolButton;
        button->setText(arrows[index]);
        button->setProperty("card", true);
        button->setCheckable(true);
        button->setFixedSize(36, 36);
        anchors.addButton(button, index);
        grid->addWidget(button, index / 3, index % 3);
    }
    anchors.button(0)->setChecked(true);
    form.addRow(Ui::tr("Keep to"), grid);
    auto* removes = new QCheckBox(Ui::tr("When shrinking, remove objects that lie outside"));
    removes->setChecked(true);
    form.addRow(removes);
    if (!accepted(dialog, form, Ui::tr("Resize")))
        return std::nullopt;
    const Size now = wanted.size();
    const int anchor = anchors.checkedId();
    return Resize{now,
                  {(now.width - size.width) * (anchor % 3) / 2,
                   (now.height - size.height) * (anchor / 3) / 2},
                  removes->isChecked() && (now.width < size.width || now.height < size.height)};
}

} // namespace stile
