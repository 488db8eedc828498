#pragma once

#include <QLabel>
#include <QToolButton>

#include <functional>
#include <string_view>

class QBoxLayout;

/// Small widgets, set up the same way everywhere.
namespace stile {

/// Its text is never read as markup. `role` is "heading", "faint" or none.
QLabel* plainLabel(const QString& text, const char* role = nullptr);

QToolButton* iconButton(std::string_view iconName, const QString& tip,
                        std::function<void()> clicked);

/// A large button with a picture over its text.
QToolButton* card(const QIcon& picture, QSize pictureSize, const QString& text);

/// Widgets side by side. A null one is a stretch.
QBoxLayout* row(std::initializer_list<QWidget*> widgets, int margin = 0);

/// A modal message whose text is never read as markup. Returns the index of the button pressed;
/// the first is the default, and Esc means the last.
int ask(QWidget* parent, const QString& headline, const QString& detail,
        const QStringList& buttons);
void showError(QWidget* parent, const QString& headline, const std::string& cause);

} // namespace stile
