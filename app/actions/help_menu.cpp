#include "app/actions/action_table.h"
#include "app/window/main_window.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/files/data_folder.h"

#include <QBoxLayout>
#include <QDialog>
#include <QTextBrowser>

namespace stile {
namespace {

void showManual(MainWindow& window, const std::string& page) {
    auto* dialog = new QDialog(&window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Ui::tr("Stile manual"));
    auto* browser = new QTextBrowser;
    browser->document()->setDocumentMargin(16);
    browser->setSource(QUrl::fromLocalFile(toQt(dataPath("docs/" + page))));
    auto* layout = new QVBoxLayout(dialog);
    layout->addLayout(
        row({iconButton("undo", Ui::tr("Back"), [browser] { browser->backward(); }), nullptr}));
    layout->addWidget(browser);
    dialog->resize(760, 620);
    dialog->show();
}

} // namespace

Menu helpMenu() {
    return {
        "&Help",
        {{"manual", "Manual", "F1", "", [](MainWindow& w) { showManual(w, "editor.md"); }, always},
         {"manual.keys", "Mouse and keys", "", "",
          [](MainWindow& w) { showManual(w, "shortcuts.md"); }, always}}};
}

} // namespace stile
