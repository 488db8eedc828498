#include "widgets/inspector/add_property_dialog.h"

#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/inspector/number_box.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace stile {

std::optional<NewProperty> askForProperty(QWidget* parent, const Level& level) {
    enum Type { Text, Choice, Whole, Number };
    const std::pair<QString, PropertyValue> types[] = {
        {Ui::tr("Text"), std::string()},
        {Ui::tr("One of several names"), std::string()},
        {Ui::tr("Whole number"), std::int64_t{0}},
        {Ui::tr("Number"), 0.0},
        {Ui::tr("Yes or no"), false},
        {Ui::tr("Colour"), std::optional(white)},
        {Ui::tr("Object"), ObjectId::None},
        {Ui::tr("File"), FilePath{}}};

    QDialog dialog(parent);
    dialog.setWindowTitle(Ui::tr("Add property"));
    dialog.setMinimumWidth(380);
    auto* name = new QLineEdit;
    auto* type = new QComboBox;
    for (const auto& entry : types)
        type->addItem(entry.first);
    auto* choices = new QLineEdit;
    choices->setPlaceholderText(Ui::tr("red, green, blue"));
    auto* limited = new QCheckBox(Ui::tr("Range"));
    auto* low = new NumberBox(-1e9, 1e9);
    auto* high = new NumberBox(-1e9, 1e9);
    high->setValue(100);
    QDialogButtonBox* buttons = dialogButtons(dialog);
    auto* layout = new QFormLayout(&dialog);
    layout->addRow(Ui::tr("Name"), name);
    layout->addRow(Ui::tr("Type"), type);
    layout->addRow(Ui::tr("Names"), choices);
    layout->addRow(limited, row({low, plainLabel(Ui::tr("to")), high, nullptr}));
    layout->addRow(buttons);

    const auto update = [&] {
        const bool numeric = type->currentIndex() == Whole || type->currentIndex() == Number;
        choices->setEnabled(type->currentIndex() == Choice);
        limited->setEnabled(numeric);
        low->setEnabled(numeric && limited->isChecked());
        high->setEnabled(low->isEnabled());
        buttons->button(QDialogButtonBox::Ok)
            ->setEnabled(
                !name->text().trimmed().isEmpty() &&
                !(choices->isEnabled() && commaSeparated(choices->text().toStdString()).empty()));
    };
    QObject::connect(name, &QLineEdit::textChanged, &dialog, [&](const QString& text) {
        // A name that is in use brings its choices along.
        QStringList known;
        for (const std::string& choice : ruleFor(level, text.trimmed().toStdString()).choices)
            known << toQt(choice);
        if (!known.isEmpty()) {
            type->setCurrentIndex(Choice);
            choices->setText(known.join(", "));
        }
        update();
    });
    QObject::connect(choices, &QLineEdit::textChanged, &dialog, update);
    QObject::connect(type, &QComboBox::currentIndexChanged, &dialog, update);
    QObject::connect(limited, &QCheckBox::toggled, &dialog, update);
    update();
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;

    NewProperty result{
        name->text().trimmed().toStdString(), types[type->currentIndex()].second, {}};
    result.rule = ruleFor(level, result.name);
    if (choices->isEnabled()) {
        result.rule.choices = commaSeparated(choices->text().toStdString());
        result.value = result.rule.choices.front();
    } else if (low->isEnabled()) {
        result.rule.range = {std::min(low->value(), high->value()),
                             std::max(low->value(), high->value())};
        const double start = std::clamp(0.0, result.rule.range->first, result.rule.range->second);
        result.value = type->currentIndex() == Whole
                           ? PropertyValue(std::int64_t{std::llround(start)})
                           : start;
    }
    return result;
}

} // namespace stile
