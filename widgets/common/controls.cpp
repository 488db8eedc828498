#include "widgets/common/controls.h"

#include "widgets/common/icons.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QMessageBox>
#include <QPushButton>
#include <QWheelEvent>

#include <cmath>

namespace stile {

QLabel* plainLabel(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    if (role)
        label->setProperty("role", role);
    return label;
}

QToolButton* iconButton(std::string_view iconName, const QString& tip,
                        std::function<void()> clicked) {
    auto* button = new QToolButton;
    button->setIcon(icon(iconName));
    button->setToolTip(tip);
    button->setAccessibleName(tip);
    button->setFocusPolicy(Qt::NoFocus);
    if (clicked)
        QObject::connect(button, &QToolButton::clicked, button, std::move(clicked));
    return button;
}

QToolButton* actionButton(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setFocusPolicy(Qt::NoFocus);
    return button;
}

QPushButton* textButton(const QString& text, const QString& tip, std::function<void()> clicked) {
    auto* button = new QPushButton(text);
    button->setToolTip(plainTip(tip));
    if (clicked)
        QObject::connect(button, &QPushButton::clicked, button, std::move(clicked));
    return button;
}

QDialogButtonBox* dialogButtons(QDialog& dialog, const QString& verb) {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    if (!verb.isEmpty())
        buttons->button(QDialogButtonBox::Ok)->setText(verb);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return buttons;
}

QToolButton* card(const QIcon& picture, QSize pictureSize, const QString& text) {
    auto* button = new QToolButton;
    button->setProperty("card", true);
    button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    button->setIcon(picture);
    button->setIconSize(pictureSize);
    button->setText(text);
    button->setCursor(Qt::PointingHandCursor);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    return button;
}

QBoxLayout* row(std::initializer_list<QWidget*> widgets, int margin) {
    auto* layout = new QHBoxLayout;
    layout->setContentsMargins(margin, margin, margin, margin);
    layout->setSpacing(4);
    for (QWidget* widget : widgets)
        widget ? layout->addWidget(widget) : layout->addStretch();
    return layout;
}

double zoomFactorOf(const QWheelEvent& event) {
    constexpr double notch = 120;
    return std::exp2(event.angleDelta().y() / (3 * notch));
}

int ask(QWidget* parent, const QString& headline, const QString& detail,
        const QStringList& buttons) {
    QMessageBox box(parent);
    box.setWindowTitle("Stile");
    box.setTextFormat(Qt::PlainText);
    box.setText(detail.isEmpty() ? headline : headline + "\n\n" + detail);
    box.setIconPixmap(
        icon("warning", theme().warning).pixmap(QSize(36, 36), box.devicePixelRatioF()));
    QList<QAbstractButton*> added;
    for (const QString& text : buttons)
        added.push_back(box.addButton(text, QMessageBox::ActionRole));
    box.setDefaultButton(static_cast<QPushButton*>(added.front()));
    box.setEscapeButton(added.back());
    box.exec();
    const auto pressed = added.indexOf(box.clickedButton());
    return static_cast<int>(pressed < 0 ? added.size() - 1 : pressed);
}

bool confirm(QWidget* parent, const QString& headline, const QString& detail, const QString& verb) {
    return ask(parent, headline, detail, {verb, Ui::tr("Cancel")}) == 0;
}

void showError(QWidget* parent, const QString& headline, const std::string& cause) {
    ask(parent, headline, toQt(cause), {Ui::tr("OK")});
}

} // namespace stile
