#pragma once

#include <QLabel>
#include <QToolButton>

#include <functional>
#include <string_view>

class QBoxLayout;
class QDialog;
class QDialogButtonBox;
class QPushButton;

/// Small widgets, set up the same way everywhere.
namespace stile {

/// Its text is never read as markup. `role` is "heading", "faint" or none.
QLabel* plainLabel(const QString& text, const char* role = nullptr);

QToolButton* iconButton(std::string_view iconName, const QString& tip,
                        std::function<void()> clicked);

/// Shows and triggers `action`.
QToolButton* actionButton(QAction* action);

QPushButton* textButton(const QString& text, const QString& tip, std::function<void()> clicked);

/// Cancel, and OK or `verb`, which close `dialog`.
QDialogButtonBox* dialogButtons(QDialog& dialog, const QString& verb = {});

/// A large button with a picture over its text.
QToolButton* card(const QIcon& picture, QSize pictureSize, const QString& text);

/// Widgets side by side. A null one is a stretch.
QBoxLayout* row(std::initializer_list<QWidget*> widgets, int margin = 0);

/// For the small views that zoom freely: three notches of the wheel double the size.
double zoomFactorOf(const QWheelEvent& event);

/// A modal message whose text is never read as markup. Returns the index of the button pressed;
/// the first is the default, and Esc means the last.
int ask(QWidget* parent, const QString& headline, const QString& detail,
        const QStringList& buttons);
/// Offers `verb` and Cancel.
bool confirm(QWidget* parent, const QString& headline, const QString& detail, const QString& verb);
void showError(QWidget* parent, const QString& headline, const std::string& cause);

} // namespace stile
