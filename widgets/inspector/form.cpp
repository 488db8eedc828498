#include "widgets/inspector/form.h"

#include "core/level/vocabulary.h"
#include "widgets/common/controls.h"
#include "widgets/common/convert.h"
#include "widgets/common/text.h"
#include "widgets/inspector/number_box.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QLineEdit>
#include <QMouseEvent>
#include <QPlainTextEdit>
#include <QPointer>
#include <QPushButton>

namespace stile {
namespace {

std::string stepName(const Form::Row& row) {
    return Ui::tr("Set %1").arg(row.label).toStdString();
}

/// Makes a label a grip for its number: one drag is one undo step, seen as it happens.
class Scrubber : public QObject {
public:
    Scrubber(QWidget* label, Document& document, std::string step, Form::Range range,
             Binding<double> binding)
        : QObject(label), document_(document), step_(std::move(step)), range_(std::move(range)),
          binding_(std::move(binding)) {
        label->setCursor(Qt::SizeHorCursor);
        label->installEventFilter(this);
    }

    bool eventFilter(QObject*, QEvent* event) override {
        const auto x = [event] { return static_cast<QMouseEvent*>(event)->globalPosition().x(); };
        if (event->type() == QEvent::MouseButtonPress) {
            startX_ = x();
            startValue_ = binding_.get(document_.level()).value_or(0);
            transaction_.reset();
            transaction_.emplace(document_.begin(step_));
            startLevel_ = document_.level();
        } else if (event->type() == QEvent::MouseMove && transaction_) {
            const double step = range_.decimals > 0 && range_.max - range_.min <= 10
                                    ? 0.01
                                    : std::max(1.0, std::round(std::abs(startValue_) / 200));
            Level level = startLevel_;
            binding_.set(
                level, std::clamp(std::round(startValue_ / step + (x() - startX_) / 2) / (1 / step),
                                  range_.min, range_.max));
            transaction_->update(std::move(level));
        } else if (event->type() == QEvent::MouseButtonRelease && transaction_) {
            transaction_->commit();
            transaction_.reset();
        } else {
            return false;
        }
        return true;
    }

private:
    Document& document_;
    std::string step_;
    Form::Range range_;
    Binding<double> binding_;
    std::optional<Transaction> transaction_;
    double startX_ = 0;
    Level startLevel_;
    double startValue_ = 0;
};

class ChoiceBox : public QComboBox {
public:
    ChoiceBox() {
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
        setFocusPolicy(Qt::StrongFocus);
        setPlaceholderText("–");
    }

    std::function<void()> beforePopup;

    void showPopup() override {
        if (beforePopup)
            beforePopup();
        QComboBox::showPopup();
    }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

class TextArea : public QPlainTextEdit {
public:
    std::function<void()> onLeft;

protected:
    void focusOutEvent(QFocusEvent* event) override {
        QPlainTextEdit::focusOutEvent(event);
        if (document()->isModified())
            onLeft();
    }
};

QString nameOf(const Level& level, ObjectId id) {
    if (const Object* object = level.findObject(id))
        return toQt(describe(level, *object));
    return id == ObjectId::None ? Ui::tr("None")
                                : Ui::tr("Object %1, which is gone").arg(toNumber(id));
}

} // namespace

Form::Form(Editor& editor)
    : editor_(editor), document_(editor.document()), grid_(new QGridLayout(this)) {
    grid_->setContentsMargins(8, 4, 4, 8);
    grid_->setHorizontalSpacing(4);
    grid_->setVerticalSpacing(4);
    grid_->setAlignment(Qt::AlignTop);
    grid_->setColumnStretch(1, 1);
    grid_->setColumnMinimumWidth(2, 20);
}

template <class T>
void Form::write(const Row& row, const Binding<T>& binding, const T& value) {
    document_.edit(stepName(row), [&](Level& level) { binding.set(level, value); });
}

void Form::refresh() {
    for (const auto& read : readers_)
        read(document_.level());
}

void Form::addHeading(const QString& title, QWidget* extra) {
    QBoxLayout* line = row({plainLabel(title, "heading"), nullptr, extra});
    line->setContentsMargins(0, 8, 0, 0);
    grid_->addLayout(line, grid_->rowCount(), 0, 1, 3);
}

void Form::addNote(const QString& text) {
    QLabel* note = plainLabel(text, "faint");
    note->setWordWrap(true);
    addWide(note);
}

void Form::addWide(QWidget* widget) {
    grid_->addWidget(widget, grid_->rowCount(), 0, 1, 3);
}

QWidget* Form::addRow(const Row& row, QWidget* control) {
    constexpr int widestLabel = 120;
    const int line = grid_->rowCount();
    QLabel* label = plainLabel(fontMetrics().elidedText(row.label, Qt::ElideRight, widestLabel));
    label->setToolTip(plainTip(row.help.isEmpty() ? row.label : row.label + "\n" + row.help));
    control->setToolTip(plainTip(row.help));
    control->setAccessibleName(row.label);
    grid_->addWidget(label, line, 0);
    grid_->addWidget(control, line, 1);
    if (row.clear) {
        const QString tip = row.clearRemoves ? Ui::tr("Remove") : Ui::tr("Back to the default");
        QToolButton* button = iconButton(row.clearRemoves ? "close" : "reset", tip,
                                         [this, row] { document_.edit(stepName(row), row.clear); });
        button->setFixedSize(20, 20);
        grid_->addWidget(button, line, 2);
        readers_.emplace_back([button, row](const Level& level) {
            button->setVisible(!row.canClear || row.canClear(level));
        });
    }
    return label;
}

QWidget* Form::numberBox(const Row& row, const Range& range, Binding<double> binding) {
    auto* box = new NumberBox(range.min, range.max, range.unit, range.decimals);
    box->onEdited = [this, row, binding](double value) { write(row, binding, value); };
    readers_.emplace_back(
        [box, get = std::move(binding.get)](const Level& level) { box->show(get(level)); });
    return box;
}

void Form::addNumber(const Row& row, const Range& range, Binding<double> binding) {
    QWidget* label = addRow(row, numberBox(row, range, binding));
    new Scrubber(label, document_, stepName(row), range, std::move(binding));
}

void Form::addPair(const Row& row, const Range& range, const Binding<Vec2>& binding) {
    const auto part = [&](double Vec2::* axis) {
        return numberBox(row, range,
                         {[binding, axis](const Level& level) {
                              const auto value = binding.get(level);
                              return value ? std::optional((*value).*axis) : std::nullopt;
                          },
                          [binding, axis](Level& level, double number) {
                              Vec2 value = binding.get(level).value_or(Vec2{number, number});
                              value.*axis = number;
                              binding.set(level, value);
                          }});
    };
    auto* both = new QWidget;
    both->setLayout(stile::row({part(&Vec2::x), part(&Vec2::y)}));
    addRow(row, both);
}

void Form::addFlag(const Row& row, Binding<bool> binding) {
    auto* box = new QCheckBox;
    connect(box, &QCheckBox::clicked, this,
            [this, row, binding] { write(row, binding, binding.get(document_.level()) != true); });
    readers_.emplace_back([box, get = std::move(binding.get)](const Level& level) {
        const auto value = get(level);
        box->setCheckState(!value ? Qt::PartiallyChecked : *value ? Qt::Checked : Qt::Unchecked);
        box->setTristate(!value);
    });
    addRow(row, box);
}

void Form::addChoice(const Row& row, const QStringList& choices, Binding<int> binding) {
    auto* box = new ChoiceBox;
    box->addItems(choices);
    connect(box, &QComboBox::activated, this,
            [this, row, binding](int index) { write(row, binding, index); });
    readers_.emplace_back([box, get = std::move(binding.get)](const Level& level) {
        box->setCurrentIndex(get(level).value_or(-1));
    });
    addRow(row, box);
}

void Form::addText(const Row& row, Binding<std::string> binding) {
    auto* edit = new QLineEdit;
    edit->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    edit->setMaxLength(std::numeric_limits<int>::max());
    connect(edit, &QLineEdit::editingFinished, this, [this, edit, row, binding] {
        if (!edit->isModified())
            return;
        edit->setModified(false);
        write(row, binding, edit->text().toStdString());
    });
    readers_.emplace_back([edit, get = std::move(binding.get)](const Level& level) {
        if (edit->isModified())
            return;
        const auto value = get(level);
        edit->setText(toQt(value.value_or("")));
        edit->setPlaceholderText(value ? "" : "–");
        edit->setCursorPosition(0);
    });
    addRow(row, edit);
}

void Form::addLongText(const Row& row, Binding<std::string> binding) {
    auto* edit = new TextArea;
    edit->setFixedHeight(4 * fontMetrics().height());
    edit->setTabChangesFocus(true);
    edit->onLeft = [this, edit, row, binding] {
        edit->document()->setModified(false);
        write(row, binding, edit->toPlainText().toStdString());
    };
    readers_.emplace_back([edit, get = std::move(binding.get)](const Level& level) {
        if (!edit->document()->isModified())
            edit->setPlainText(toQt(get(level).value_or("")));
    });
    addRow(row, edit);
}

void Form::addColour(const Row& row, Binding<Colour> binding) {
    auto* button = new QPushButton;
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, [this, row, binding] {
        const QColor now = toQt(binding.get(document_.level()).value_or(white).withAlpha(255));
        const QColor chosen =
            QColorDialog::getColor(now, window(), row.label, QColorDialog::ShowAlphaChannel);
        if (chosen.isValid())
            write(row, binding, fromQt(chosen));
    });
    readers_.emplace_back([button, get = std::move(binding.get)](const Level& level) {
        const auto value = get(level);
        QPixmap swatch(14, 14);
        swatch.fill(value ? toQt(*value) : Qt::transparent);
        button->setIcon(swatch);
        button->setText(
            value ? toQt(*value).name(value->alpha == 255 ? QColor::HexRgb : QColor::HexArgb)
                  : "–");
    });
    addRow(row, button);
}

void Form::addFile(const Row& row, Binding<std::string> binding) {
    auto* button = new QPushButton;
    button->setAutoDefault(false);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(button, &QPushButton::clicked, this, [this, row, binding] {
        const QString path = QFileDialog::getOpenFileName(
            window(), row.label, toQt(binding.get(document_.level()).value_or("")));
        if (!path.isEmpty())
            write(row, binding, path.toStdString());
    });
    readers_.emplace_back([button, get = std::move(binding.get)](const Level& level) {
        const QString path = toQt(get(level).value_or(""));
        button->setText(path.isEmpty() ? Ui::tr("Choose…")
                                       : withoutMnemonic(QFileInfo(path).fileName()));
        button->setToolTip(plainTip(path));
    });
    addRow(row, button);
}

void Form::addReference(const Row& row, std::string_view targetClass, Binding<ObjectId> binding) {
    auto* box = new ChoiceBox;
    box->beforePopup = [this, box, targetClass] {
        constexpr int longestList = 2000;
        const Level& level = document_.level();
        const QVariant current = box->currentData();
        box->clear();
        box->addItem(nameOf(level, ObjectId::None), 0U);
        forEachLayer(level.layers, [&](const Layer& layer) {
            if (const auto* content = layer.as<ObjectLayer>())
                for (const Object& object : content->objects)
                    if (box->count() < longestList &&
                        (targetClass.empty() ? object.shape != Shape::Tile || !object.name.empty()
                                             : hasClass(level, object, targetClass)))
                        box->addItem(toQt(describe(level, object)), toNumber(object.id));
        });
        box->setCurrentIndex(box->findData(current));
    };
    connect(box, &QComboBox::activated, this, [this, box, row, binding] {
        write(row, binding, ObjectId{box->currentData().toUInt()});
    });
    readers_.emplace_back([box, get = binding.get](const Level& level) {
        box->clear();
        if (const auto id = get(level)) {
            box->addItem(nameOf(level, *id), toNumber(*id));
            box->setCurrentIndex(0);
        }
    });
    const auto answer = [form = QPointer(this), row, binding = std::move(binding)](ObjectId id) {
        if (form)
            form->write(row, binding, id);
    };
    QToolButton* pick =
        iconButton("select", Ui::tr("Pick on the canvas"),
                   [this, targetClass, answer] { editor_.askForObject({targetClass, answer}); });
    auto* both = new QWidget;
    both->setLayout(stile::row({box, pick}));
    box->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    addRow(row, both);
}

} // namespace stile
