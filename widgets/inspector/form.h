#pragma once

#include "core/edit/editor.h"

#include <QWidget>

class QGridLayout;

namespace stile {

/// How a control reads and writes a level. `get` gives nothing when its subjects differ.
template <class T>
struct Binding {
    std::function<std::optional<T>(const Level&)> get;
    std::function<void(Level&, const T&)> set;
};

/// Labelled controls that are bound to a document. Each use of one is an undo step.
class Form : public QWidget {
public:
    struct Row {
        QString label;
        QString help;
        /// Optional: a button at the row's end, shown while `canClear`.
        std::function<bool(const Level&)> canClear;
        std::function<void(Level&)> clear;
        bool clearRemoves = false; ///< The row goes, rather than back to a default.
    };
    struct Range {
        double min;
        double max;
        QString unit;
        int decimals = 3;
    };

    explicit Form(Editor& editor);

    Document& document() const { return document_; }

    /// `extra` goes at the heading's end.
    void addHeading(const QString& title, QWidget* extra = nullptr);
    void addNote(const QString& text);
    void addWide(QWidget* widget);

    /// Dragging the label changes the number.
    void addNumber(const Row& row, const Range& range, Binding<double> binding);
    void addPair(const Row& row, const Range& range, const Binding<Vec2>& binding);
    void addFlag(const Row& row, Binding<bool> binding);
    void addChoice(const Row& row, const QStringList& choices, Binding<int> binding);
    void addText(const Row& row, Binding<std::string> binding);
    void addLongText(const Row& row, Binding<std::string> binding);
    void addColour(const Row& row, Binding<Colour> binding);
    void addFile(const Row& row, Binding<std::string> binding);
    /// Offers the objects of `targetClass` or, if that is empty, all that are named or are not
    /// props. A button beside the list takes the object from a click on the canvas instead.
    void addReference(const Row& row, std::string_view targetClass, Binding<ObjectId> binding);

    /// Shows the document's values.
    void refresh();

private:
    QWidget* addRow(const Row& row, QWidget* control);
    QWidget* numberBox(const Row& row, const Range& range, Binding<double> binding);
    template <class T>
    void write(const Row& row, const Binding<T>& binding, const T& value);

    Editor& editor_;
    Document& document_;
    QGridLayout* grid_;
    std::vector<std::function<void(const Level&)>> readers_;
};

} // namespace stile
