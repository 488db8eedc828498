#include "widgets/panels/outline_panel.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/convert.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QScrollBar>
#include <QTableView>

namespace stile {

/// Holds a snapshot, and reads from it only the rows that are on screen.
class OutlinePanel::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void show(const Level& level, const std::string& wanted) {
        beginResetModel();
        level_ = level;
        rows_.clear();
        forEachLayer(std::as_const(level_.layers), [&](const Layer& layer) {
            if (const auto* content = layer.as<ObjectLayer>())
                for (const Object& object : content->objects)
                    if (wanted.empty() || matches(layer, object, wanted))
                        rows_.push_back({&layer, &object});
        });
        // What a designer looks for is seldom one of the many nameless props.
        std::stable_partition(rows_.begin(), rows_.end(), [](const Row& row) {
            return row.object->shape != Shape::Tile || !row.object->name.empty() ||
                   !row.object->className.empty();
        });
        endResetModel();
    }

    ObjectId idAt(int row) const { return rows_[row].object->id; }
    int rowCount(const QModelIndex& = {}) const override { return static_cast<int>(rows_.size()); }
    int columnCount(const QModelIndex& = {}) const override { return 2; }

    QVariant data(const QModelIndex& index, int role) const override {
        const Row& row = rows_[index.row()];
        if (role == Qt::ForegroundRole && (index.column() == 1 || !row.object->visible))
            return theme().faintText;
        if (role != Qt::DisplayRole)
            return {};
        if (index.column() == 1)
            return toQt(row.layer->name);
        const std::string* name = tileName(*row.object);
        const bool plain = row.object->name.empty() && classOf(level_, *row.object).empty();
        return name && plain ? QString("%1 %2").arg(toQt(*name)).arg(toNumber(row.object->id))
                             : toQt(describe(level_, *row.object));
    }

private:
    struct Row {
        const Layer* layer;
        const Object* object;
    };

    const std::string* tileName(const Object& object) const {
        return std::get_if<std::string>(propertiesOf(level_, object).find("name"));
    }

    bool matches(const Layer& layer, const Object& object, const std::string& wanted) const {
        const auto has = [&](std::string_view text) { return containsIgnoringCase(text, wanted); };
        const auto inProperty = [&](const Property& property) {
            const auto* text = std::get_if<std::string>(&property.value);
            return has(property.name) || (text && has(*text));
        };
        return has(object.name) || has(classOf(level_, object)) || has(layer.name) ||
               std::to_string(toNumber(object.id)) == wanted ||
               (tileName(object) && has(*tileName(object))) ||
               std::ranges::any_of(object.properties, inProperty);
    }

    Level level_;
    std::vector<Row> rows_;
};

OutlinePanel::OutlinePanel()
    : Panel(ObjectsAspect | LayersAspect | HistoryAspect | SelectionAspect), search_(new QLineEdit),
      table_(new QTableView), model_(new Model(this)) {
    search_->setPlaceholderText(Ui::tr("Search objects"));
    search_->setClearButtonEnabled(true);
    table_->setModel(model_);
    table_->setShowGrid(false);
    table_->setWordWrap(false);
    table_->setSelectionBehavior(QAbstractItemView::SelectRows);
    table_->horizontalHeader()->hide();
    table_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    table_->verticalHeader()->hide();
    table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    table_->setColumnWidth(1, 84);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(row({search_}, 4));
    layout->addWidget(table_);
    connect(search_, &QLineEdit::textChanged, this, [this] { invalidate(ObjectsAspect); });
    connect(search_, &QLineEdit::returnPressed, this, [this] { table_->selectRow(0); });
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &OutlinePanel::selectRows);
}

void OutlinePanel::focusSearch() {
    search_->setFocus();
    search_->selectAll();
}

void OutlinePanel::selectRows() {
    if (syncing_ || !session())
        return;
    std::vector<ObjectId> ids;
    for (const QItemSelectionRange& range : table_->selectionModel()->selection())
        for (int row = range.top(); row <= range.bottom(); ++row)
            ids.push_back(model_->idAt(row));
    editor().document().select(Selection::of(ids));
    if (ids.size() == 1)
        Q_EMIT session()->revealRequested(toQt(boundsOf(level(), locate(level(), ids)).centre()));
}

void OutlinePanel::forget() {
    model_->show({}, {});
}

void OutlinePanel::refresh(unsigned aspects) {
    outdated_ = outdated_ || (aspects & (ObjectsAspect | LayersAspect)) != 0;
    // Listing costs the size of the level, so it waits for the end of a drag.
    if (editor().document().inGesture())
        return;
    syncing_ = true;
    if (std::exchange(outdated_, false)) {
        const int scrolled = table_->verticalScrollBar()->value();
        model_->show(level(), search_->text().trimmed().toStdString());
        table_->doItemsLayout();
        table_->verticalScrollBar()->setValue(scrolled);
    }
    // Qt's selections slow down with the square of their number of runs.
    constexpr int mostRuns = 300;
    QItemSelection rows;
    const Selection& selection = editor().selection();
    for (int row = 0;
         row < model_->rowCount() && rows.size() < mostRuns && !selection.objects.empty(); ++row) {
        const int first = row;
        while (row < model_->rowCount() && selection.has(model_->idAt(row)))
            ++row;
        if (row > first)
            rows.select(model_->index(first, 0), model_->index(row - 1, 1));
    }
    table_->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    if (selection.objects.size() == 1 && !rows.isEmpty())
        table_->scrollTo(rows.front().topLeft());
    syncing_ = false;
}

} // namespace stile
