#include "widgets/dialogs/command_dialogs.h"

#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QDialog>
#include <QHeaderView>
#include <QKeyEvent>
#include <QKeySequenceEdit>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace stile {
namespace {

/// Commands and their keys under a search field, which keeps the focus while arrows choose.
class CommandList : public QDialog {
public:
    CommandList(QWidget* parent, QList<Command> commands)
        : QDialog(parent), commands_(std::move(commands)) {
        search_->setPlaceholderText(Ui::tr("Search commands"));
        search_->installEventFilter(this);
        list_->setColumnCount(2);
        list_->setHeaderHidden(true);
        list_->setRootIsDecorated(false);
        list_->setFocusPolicy(Qt::NoFocus);
        list_->header()->setStretchLastSection(false);
        list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        list_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
        for (const Command& command : commands_)
            new QTreeWidgetItem(list_, {command.title});
        showKeys();
        layout_->addWidget(search_);
        layout_->addWidget(list_);
        connect(search_, &QLineEdit::textChanged, this, &CommandList::filter);
        filter({});
        resize(520, 420);
        search_->setFocus();
    }

    QTreeWidget* list() const { return list_; }
    QVBoxLayout* column() const { return layout_; }
    QLineEdit* search() const { return search_; }

    const Command* current() const {
        const int index = list_->indexOfTopLevelItem(list_->currentItem());
        return index < 0 ? nullptr : &commands_[index];
    }

    void showKeys() {
        for (int i = 0; i < commands_.size(); ++i) {
            list_->topLevelItem(i)->setText(
                1, commands_[i].action->shortcut().toString(QKeySequence::NativeText));
            list_->topLevelItem(i)->setForeground(1, theme().faintText);
            list_->topLevelItem(i)->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        }
    }

    bool eventFilter(QObject*, QEvent* event) override {
        const int key =
            event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
        const bool moves = key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp ||
                           key == Qt::Key_PageDown;
        return moves && QCoreApplication::sendEvent(list_, event);
    }

private:
    void filter(const QString& text) {
        const QStringList words = text.split(' ', Qt::SkipEmptyParts);
        QTreeWidgetItem* best = nullptr;
        const auto leads = [&](const QTreeWidgetItem* item) {
            return item->text(0).contains(": " + text.trimmed(), Qt::CaseInsensitive);
        };
        for (QTreeWidgetItemIterator each(list_); *each; ++each) {
            QTreeWidgetItem* item = *each;
            item->setHidden(!std::ranges::all_of(words, [&](auto& word) {
                return item->text(0).contains(word, Qt::CaseInsensitive);
            }));
            if (!item->isHidden() && (!best || (leads(item) && !leads(best))))
                best = item;
        }
        list_->setCurrentItem(best);
    }

    QList<Command> commands_;
    QVBoxLayout* layout_ = new QVBoxLayout(this);
    QLineEdit* search_ = new QLineEdit;
    QTreeWidget* list_ = new QTreeWidget;
};

} // namespace

void showCommandPalette(QWidget* parent, const QList<Command>& commands) {
    QList<Command> usable = commands;
    usable.removeIf([](const Command& command) { return !command.action->isEnabled(); });
    CommandList dialog(parent, usable);
    dialog.setWindowTitle(Ui::tr("Commands"));
    QObject::connect(dialog.search(), &QLineEdit::returnPressed, &dialog, &QDialog::accept);
    QObject::connect(dialog.list(), &QTreeWidget::itemClicked, &dialog, &QDialog::accept);
    if (dialog.exec() == QDialog::Accepted && dialog.current())
        dialog.current()->action->trigger();
}

void editShortcuts(QWidget* parent, const QList<Command>& commands) {
    CommandList dialog(parent, commands);
    dialog.setWindowTitle(Ui::tr("Shortcuts"));
    auto* keys = new QKeySequenceEdit;
    auto* none = new QPushButton(Ui::tr("None"));
    auto* usual = new QPushButton(Ui::tr("Default"));
    auto* close = new QPushButton(Ui::tr("Close"));
    close->setDefault(true);
    QLabel* note = plainLabel(Ui::tr("Choose a command, then press its new key."), "faint");
    dialog.column()->addWidget(note);
    dialog.column()->addLayout(row({keys, none, usual, close}));

    const auto assign = [&](const QList<QKeySequence>& chosen) {
        if (!dialog.current())
            return;
        for (const Command& other : commands) {
            QList<QKeySequence> kept = other.action->shortcuts();
            if (other.action != dialog.current()->action &&
                kept.removeIf([&](auto& key) { return chosen.contains(key); }) > 0) {
                other.action->setShortcuts(kept);
                note->setText(Ui::tr("Taken from “%1”.").arg(other.title));
            }
        }
        dialog.current()->action->setShortcuts(chosen);
        dialog.showKeys();
    };
    QObject::connect(dialog.list(), &QTreeWidget::itemClicked, keys, [&] { keys->setFocus(); });
    QObject::connect(
        keys, &QKeySequenceEdit::keySequenceChanged, &dialog,
        [&](const QKeySequence& pressed) {
            if (!pressed.isEmpty()) {
                assign({QKeySequence(pressed[0])});
                keys->clear();
                dialog.search()->setFocus();
            }
        },
        Qt::QueuedConnection);
    QObject::connect(none, &QPushButton::clicked, &dialog, [&] { assign({}); });
    QObject::connect(usual, &QPushButton::clicked, &dialog, [&] {
        assign(dialog.current() ? dialog.current()->usualKeys : QList<QKeySequence>{});
    });
    QObject::connect(close, &QPushButton::clicked, &dialog, &QDialog::accept);
    dialog.exec();
}

} // namespace stile
