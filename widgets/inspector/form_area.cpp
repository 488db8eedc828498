#include "widgets/inspector/form_area.h"

#include <QScrollBar>

namespace stile {

FormArea::FormArea() {
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void FormArea::showForm(Editor& editor, const std::string& key,
                        const std::function<void(Form&)>& build) {
    const std::pair wanted{key, viewOf(editor.level())};
    if (std::exchange(built_, wanted) == wanted && form_) {
        form_->refresh();
        return;
    }
    const int scrolled = verticalScrollBar()->value();
    // A dialog that one of its buttons opened may still be running.
    if (QWidget* old = takeWidget())
        old->deleteLater();
    form_ = new Form(editor);
    build(*form_);
    form_->refresh();
    setWidget(form_);
    verticalScrollBar()->setValue(scrolled);
}

void FormArea::clear() {
    delete takeWidget();
    form_ = nullptr;
}

} // namespace stile
