#include "widgets/common/theme.h"

#include "widgets/common/icons.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

namespace stile {
namespace {

const Theme dark{0x24272f, 0x1b1d23, 0x323641, 0x3c414e, 0xe2e5ec, 0x9199aa,
                 0x4c9bf0, 0x2f9e5b, 0xe5a83b, 0x141519, 0x2a2d36};
const Theme light{0xeef0f4, 0xffffff, 0xdfe3ea, 0xc4cad6, 0x20242c, 0x626b7d,
                  0x2272d4, 0x238a4b, 0xb87400, 0xb9bfcb, 0xe6e9ef};

/// Fusion, with check boxes that show on a dark ground and with Stile's own icons.
class Style : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        if (element == PE_IndicatorTabClose) {
            icon("close").paint(painter, option->rect, Qt::AlignCenter,
                                option->state & State_MouseOver ? QIcon::Normal : QIcon::Disabled);
        } else if (element == PE_IndicatorCheckBox || element == PE_IndicatorItemViewItemCheck) {
            const bool on = option->state & State_On;
            painter->save();
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(on || option->state & State_HasFocus ? theme().accent
                                                                 : theme().faintText);
            painter->setBrush(on                               ? theme().accent
                              : option->state & State_NoChange ? theme().line
                                                               : theme().field);
            painter->drawRoundedRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
            if (on)
                icon("check", Qt::white).paint(painter, option->rect);
            painter->restore();
        } else {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
    }

    QIcon standardIcon(StandardPixmap which, const QStyleOption* option,
                       const QWidget* widget) const override {
        if (which == SP_TitleBarCloseButton || which == SP_DockWidgetCloseButton ||
            which == SP_LineEditClearButton)
            return icon("close");
        if (which == SP_TitleBarNormalButton)
            return icon("duplicate");
        if (which == SP_ToolBarHorizontalExtensionButton ||
            which == SP_ToolBarVerticalExtensionButton)
            return icon("more");
        return QProxyStyle::standardIcon(which, option, widget);
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_ComboBox_Popup ||
            hint == SH_EtchDisabledText)
            return 0;
        if (hint == SH_Slider_AbsoluteSetButtons)
            return Qt::LeftButton;
        return QProxyStyle::styleHint(hint, option, widget, data);
    }
};

QPalette paletteOf(const Theme& colours) {
    QPalette palette(colours.raised, colours.window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.faintText);
    }
    palette.setColor(QPalette::Base, colours.field);
    palette.setColor(QPalette::AlternateBase, colours.window);
    palette.setColor(QPalette::PlaceholderText, colours.faintText);
    palette.setColor(QPalette::Highlight, colours.accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, colours.accent);
    return palette;
}

constexpr const char* styleSheet = R"(
QToolTip { background: @raised; color: @text; border: 1px solid @line; padding: 4px; }
QMainWindow::separator { background: @outside; width: 3px; height: 3px; }
QMenuBar { background: @window; }
QMenu { background: @window; border: 1px solid @line; }
QMenu::item:selected { background: @accent; color: white; }
QMenu::item:disabled { color: @faint; }
QToolBar { border: none; background: @window; spacing: 2px; padding: 3px; }
QToolBar::separator { background: @line; width: 1px; height: 1px; margin: 4px; }
QToolButton { border: none; border-radius: 5px; padding: 4px; }
QToolButton#qt_toolbar_ext_button { padding: 0; }
QToolButton:hover { background: @raised; }
QToolButton:checked, QToolButton:pressed { background: @tint; }
QToolButton::menu-indicator { image: none; }
QToolButton#play { background: @play; color: white; padding: 4px 12px 4px 8px; font-weight: bold; }
QToolButton#play:disabled { background: @raised; color: @faint; }
QPushButton { background: @raised; border: 1px solid @line; border-radius: 5px; padding: 4px 12px; }
QPushButton:hover, QPushButton:focus { border-color: @accent; }
QPushButton:default, QPushButton[primary=true] { background: @accent; border-color: @accent; color: white; }
QPushButton:disabled { background: @window; border-color: @line; color: @faint; }
QToolButton[card=true] { background: @field; border: 1px solid @line; border-radius: 8px; padding: 8px; }
QToolButton[card=true]:hover, QToolButton[card=true]:focus { border-color: @faint; }
QToolButton[card=true]:checked { border-color: @accent; background: @tint; }
QTabWidget::pane { border: none; }
QTabBar { qproperty-drawBase: 0; }
QTabBar::tab { background: transparent; color: @faint; padding: 6px 8px; border-bottom: 2px solid transparent; }
QTabBar::tab:hover { color: @text; }
QTabBar::tab:selected { color: @text; border-bottom-color: @accent; }
QDockWidget::title { background: @window; padding: 5px 8px; }
QDockWidget::close-button, QDockWidget::float-button { border: none; background: transparent; }
QListView, QTreeView, QTableView, QScrollArea { border: none; outline: none; }
QListView::item, QTreeView::item { padding: 3px 2px; }
QListView::item:selected, QTreeView::item:selected, QTableView::item:selected { background: @tint; color: @text; }
QComboBox QListView { border: 1px solid @faint; }
QHeaderView::section { background: @window; color: @faint; border: none; padding: 4px; }
QScrollBar { background: transparent; border: none; }
QScrollBar:vertical { width: 10px; }
QScrollBar:horizontal { height: 10px; }
QScrollBar::handle { background: @line; border-radius: 3px; margin: 2px; min-width: 6px; min-height: 6px; }
QScrollBar::handle:vertical { min-height: 24px; }
QScrollBar::handle:horizontal { min-width: 24px; }
QScrollBar::handle:hover { background: @faint; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }
QStatusBar::item { border: none; }
QLabel[role=heading] { color: @faint; font-weight: bold; }
QLabel[role=faint] { color: @faint; }
QFrame[role=notice] { background: @tint; border-bottom: 1px solid @accent; }
QFrame[role=warning] { background: @raised; border-bottom: 1px solid @warning; }
)";

QColor mixed(const QColor& a, const QColor& b, double t) {
    const auto mix = [t](int x, int y) { return qRound(x + (y - x) * t); };
    return {mix(a.red(), b.red()), mix(a.green(), b.green()), mix(a.blue(), b.blue())};
}

ThemeName current = ThemeName::Dark;

} // namespace

ThemeName themeName() {
    return current;
}

const Theme& theme() {
    return current == ThemeName::Dark ? dark : light;
}

void applyTheme(ThemeName name) {
    current = name;
    const Theme& colours = theme();
    QString sheet = styleSheet;
    const std::pair<const char*, QColor> names[] = {
        {"@window", colours.window},
        {"@field", colours.field},
        {"@raised", colours.raised},
        {"@line", colours.line},
        {"@text", colours.text},
        {"@faint", colours.faintText},
        {"@accent", colours.accent},
        {"@play", colours.play},
        {"@warning", colours.warning},
        {"@outside", colours.outsideMap},
        {"@tint", mixed(colours.window, colours.accent, 0.3)}};
    for (const auto& [key, colour] : names)
        sheet.replace(key, colour.name());
    if (qApp->styleSheet().isEmpty())
        QApplication::setStyle(new Style);
    QApplication::setPalette(paletteOf(colours));
    qApp->setStyleSheet(sheet);
}

} // namespace stile
