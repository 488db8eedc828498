#include "widgets/inspector/inspector.h"

#include "widgets/common/text.h"
#include "widgets/inspector/pages.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabBar>

namespace stile {

Inspector::Inspector()
    : Panel(ObjectsAspect | LayersAspect | TilesetsAspect | SettingsAspect | SelectionAspect |
            OptionsAspect),
      tabs_(new QTabBar), scroll_(new QScrollArea) {
    for (const QString& title : {Ui::tr("Selection"), Ui::tr("Layer"), Ui::tr("Level")})
        tabs_->addTab(title);
    tabs_->setCurrentIndex(static_cast<int>(withoutSelection_));
    tabs_->setFocusPolicy(Qt::NoFocus);
    scroll_->setWidgetResizable(true);
    scroll_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(tabs_);
    layout->addWidget(scroll_);
    connect(tabs_, &QTabBar::tabBarClicked, this,
            [this](int index) { showSubject(static_cast<Subject>(std::max(0, index))); });
}

void Inspector::showSubject(Subject subject) {
    if (subject != Subject::Selection)
        withoutSelection_ = subject;
    tabs_->setCurrentIndex(static_cast<int>(subject));
    invalidate(OptionsAspect);
}

void Inspector::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        onEntered();
}

void Inspector::forget() {
    delete scroll_->takeWidget();
    form_ = nullptr;
}

void Inspector::refresh(unsigned aspects) {
    if (aspects & SelectionAspect)
        tabs_->setCurrentIndex(static_cast<int>(
            editor().selection().objects.empty() ? withoutSelection_ : Subject::Selection));
    constexpr std::array pages{selectionPage, layerPage, levelPage};
    const InspectorPage page = pages[static_cast<std::size_t>(tabs_->currentIndex())](*session());
    const std::string key = std::to_string(tabs_->currentIndex()) +
                            std::to_string(static_cast<int>(viewOf(level()))) + page.key;
    if (form_ && key == key_) {
        form_->refresh();
        return;
    }
    const int scrolled = key_.starts_with(key.front()) ? scroll_->verticalScrollBar()->value() : 0;
    key_ = key;
    // A dialog that one of its buttons opened may still be running.
    if (QWidget* old = scroll_->takeWidget())
        old->deleteLater();
    form_ = new Form(editor().document());
    page.build(*form_);
    form_->refresh();
    scroll_->setWidget(form_);
    scroll_->verticalScrollBar()->setValue(scrolled);
}

} // namespace stile
