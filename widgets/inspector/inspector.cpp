#include "widgets/inspector/inspector.h"

#include "widgets/common/text.h"
#include "widgets/inspector/form_area.h"
#include "widgets/inspector/pages.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QScrollBar>
#include <QTabBar>

namespace stile {

Inspector::Inspector()
    : Panel(ObjectsAspect | LayersAspect | TilesetsAspect | SettingsAspect | SelectionAspect |
            OptionsAspect),
      tabs_(new QTabBar), form_(new FormArea) {
    for (const QString& title : {Ui::tr("Selection"), Ui::tr("Layer"), Ui::tr("Level")})
        tabs_->addTab(title);
    tabs_->setCurrentIndex(static_cast<int>(withoutSelection_));
    tabs_->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(tabs_);
    layout->addWidget(form_);
    connect(tabs_, &QTabBar::currentChanged, this,
            [this] { form_->verticalScrollBar()->setValue(0); });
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
    form_->clear();
}

void Inspector::refresh(unsigned aspects) {
    if (aspects & SelectionAspect)
        tabs_->setCurrentIndex(static_cast<int>(
            editor().selection().objects.empty() ? withoutSelection_ : Subject::Selection));
    constexpr std::array pages{selectionPage, layerPage, levelPage};
    const InspectorPage page = pages[static_cast<std::size_t>(tabs_->currentIndex())](*session());
    form_->showForm(editor(), std::to_string(tabs_->currentIndex()) + page.key, page.build);
}

} // namespace stile
