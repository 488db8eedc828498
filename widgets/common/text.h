#pragma once

#include <QCoreApplication>
#include <QString>

#include <string_view>

namespace stile {

/// All of the window's text is translated in this one context.
class Ui {
    Q_DECLARE_TR_FUNCTIONS(stile::Ui)
};

/// A user's text, or a path.
inline QString toQt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// Text from one of Stile's tables.
inline QString translated(std::string_view text) {
    return Ui::tr(std::string(text).c_str());
}

/// Tool tips take markup, so this keeps text as text. It also lets them wrap.
inline QString plainTip(const QString& text) {
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

/// Menus, tabs and buttons take & as the mark of a mnemonic.
inline QString withoutMnemonic(QString text) {
    return text.replace('&', "&&");
}

} // namespace stile
