#include "widgets/tilesets/tileset_page.h"

#include "core/edit/tilesets/prop_bench.h"
#include "core/level/drawing_fields.h"
#include "core/render/box_guess.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/files/image_files.h"
#include "widgets/inspector/number_box.h"
#include "widgets/tilesets/bench_view.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QPushButton>

namespace stile {
namespace {

using Part = PropBench::Part;
constexpr double far = fields::farthest;

class PropPage : public TilesetPage {
public:
    PropPage(Session& session, const TileChoice& choice)
        : TilesetPage(session, choice), bench_(session.document()),
          benchView_(addView(bench_, row({guess_, nullptr, standsLabel_, stands_}))) {
        benchView_->onPressed = [this] { onStale(); };
        stands_->setAccessibleName(standsLabel_->text());
        stands_->setToolTip(plainTip(Ui::tr("Raises the test figure, to try a deck or a roof.")));
        stands_->show(0);
        stands_->onEdited = [this](double pixels) {
            bench_.setFigureElevation(pixels);
            benchView_->refresh();
        };
        attach_->setCheckable(true);
        list_->setObjectName("parts");
        list_->setFixedHeight(132);
        connect(list_, &QListWidget::currentRowChanged, this, [this](int index) {
            if (index >= 0 && index < std::ssize(listed_))
                bench_.take(listed_[index]);
            onStale();
        });
        addControls(row({box_, slice_, attach_, remove_}));
        addControl(list_);
    }

    void refresh() override {
        bench_.show(choice());
        benchView_->refresh();
        const bool exists = bench_.tile().exists();
        const bool boxed = groundViews.has(viewOf(level()));
        for (QWidget* widget : QWidgetList{guess_, box_, slice_, stands_, standsLabel_}) {
            widget->setVisible(boxed);
            widget->setEnabled(exists);
        }
        attach_->setEnabled(exists);
        const Part part = bench_.inHand();
        remove_->setEnabled(part != Part{});
        showList(part);
        const bool picking = attach_->isChecked();
        const QString key =
            QString("%1 %2 %3").arg(nameOf(part)).arg(exists ? 1 : 0).arg(picking ? 1 : 0);
        showForm(key.toStdString(), [&](Form& form) {
            if (picking)
                form.addNote(Ui::tr("Click the tile to attach, on the left."));
            else if (exists)
                addRows(form, part);
        });
    }

    bool touch(const TileSheet::Touch& touch) override {
        if (!attach_->isChecked() || !touch.tile)
            return false;
        attach_->setChecked(false);
        bench_.addAttachment(*touch.tile);
        return true;
    }

    bool cancel() override {
        const bool picking = attach_->isChecked();
        if (picking)
            attach_->click();
        return picking;
    }

private:
    static QString nameOf(Part part) {
        const std::array names{Ui::tr("Box %1"), Ui::tr("Slice %1"), Ui::tr("Attachment %1")};
        return part.kind == Part::Kind::Main
                   ? Ui::tr("Main box")
                   : names[static_cast<std::size_t>(part.kind) - 1].arg(part.index + 1);
    }

    void showList(Part inHand) {
        const QSignalBlocker quiet(list_);
        const std::vector<Part> parts = bench_.allParts();
        if (std::exchange(listed_, parts) != parts) {
            list_->clear();
            for (const Part part : parts)
                list_->addItem(nameOf(part));
        }
        list_->setCurrentRow(static_cast<int>(std::ranges::find(parts, inHand) - parts.begin()));
    }

    /// A value of one item in one of the lists of parts.
    template <class T, class Item, class Get, class Set>
    Binding<T> bind(std::vector<Item> PropParts::* list, Part part, Get get, Set set) const {
        return {[this, list, part, get](const Level& level) {
                    const std::vector<Item> items = bench_.partsIn(level).*list;
                    return part.index < items.size() ? std::optional<T>(get(items[part.index]))
                                                     : std::nullopt;
                },
                [this, list, part, set](Level& level, const T& value) {
                    bench_.change(level, [&](PropParts& parts) {
                        if (part.index < (parts.*list).size())
                            set((parts.*list)[part.index], value);
                    });
                }};
    }

    template <class T>
    Binding<T> bind(Part part, T Attachment::* member) const {
        return bind<T>(
            &PropParts::attachments, part,
            [member](const Attachment& each) { return each.*member; },
            [member](Attachment& each, const T& value) { each.*member = value; });
    }

    void addRows(Form& form, Part part) {
        switch (part.kind) {
        case Part::Kind::Main:
            addMainRows(form);
            break;
        case Part::Kind::Box:
            addBoxRows(form, part);
            break;
        case Part::Kind::Slice:
            form.addNumber({Ui::tr("From the left")}, {0, far, "px", 0},
                           bind<double>(
                               &PropParts::slices, part, [](double x) { return x; },
                               [](double& x, double value) { x = value; }));
            form.addNote(Ui::tr("The strips on its two sides are ordered apart."));
            break;
        case Part::Kind::Attachment:
            form.addPair({Ui::tr("Offset")}, {-far, far}, bind(part, &Attachment::offset));
            form.addFlag({Ui::tr("Under"), Ui::tr("Drawn before its parent, as wheels are.")},
                         bind(part, &Attachment::under));
            form.addFlag({Ui::tr("Glows"), Ui::tr("Shown only in the dark, like a lit window.")},
                         bind(part, &Attachment::glows));
            form.addColour({Ui::tr("Tint")}, bind(part, &Attachment::tint));
            break;
        }
    }

    void addMainRows(Form& form) const {
        if (viewOf(level()) == View::Side) {
            form.addNote(Ui::tr("In the side view a prop has no boxes, only attachments."));
            return;
        }
        const Field shown[] = {&fields::boxX,       &fields::boxY,       &fields::boxZ,
                               &fields::boxOffsetX, &fields::boxOffsetY, &fields::solid,
                               &fields::flags,      &fields::drawsAbove};
        addFieldRows(form, tileProperties(), shown);
    }

    void addBoxRows(Form& form, Part part) const {
        form.addPair(
            {Ui::tr("Footprint"), Ui::tr("In tiles, along the map's axes.")}, {0, fields::boxX.max},
            bind<Vec2>(
                &PropParts::boxes, part, [](const Box& box) { return box.footprint.size(); },
                [](Box& box, Vec2 size) { box.footprint.max = box.footprint.min + size; }));
        form.addNumber({Ui::tr("Bottom")}, {0, far, "px"},
                       bind<double>(
                           &PropParts::boxes, part, [](const Box& box) { return box.bottom; },
                           [](Box& box, double bottom) {
                               box = {box.footprint, bottom, std::max(bottom, box.top)};
                           }));
        form.addNumber({Ui::tr("Top")}, {0, far, "px"},
                       bind<double>(
                           &PropParts::boxes, part, [](const Box& box) { return box.top; },
                           [](Box& box, double top) {
                               box = {box.footprint, std::min(box.bottom, top), top};
                           }));
        form.addNote(Ui::tr("Boxes take the main box's place. Each pixel is ordered with the box "
                            "that is seen there."));
    }

    void guess() {
        Result<Image> image;
        std::optional<ImageRef> decoded;
        document().edit("Guess box", [&](Level& level) {
            choice().edit(level, [&](Tile& tile, const Tileset& set, TileId id) {
                if (image && decoded != set.imageOf(id))
                    image = decodeImage(decoded.emplace(set.imageOf(id)));
                if (image)
                    guessBox(level.grid, *image, set.rectOf(id), tile.properties);
            });
        });
        if (!image)
            showError(this, Ui::tr("The image cannot be read."), image.error().message);
    }

    PropBench bench_;
    QPushButton* guess_ =
        textButton(Ui::tr("Guess from outline"),
                   Ui::tr("Gives each selected tile the main box that its pixels suggest."),
                   [this] { guess(); });
    QLabel* standsLabel_ = plainLabel(Ui::tr("Figure at"), "faint");
    NumberBox* stands_ = new NumberBox(0, far, "px", 0);
    BenchView* benchView_;
    QPushButton* box_ =
        textButton(Ui::tr("+ Box"), Ui::tr("For the posts and beam of an arch, say."),
                   [this] { bench_.addBox(); });
    QPushButton* slice_ = textButton(Ui::tr("+ Slice"), Ui::tr("Cuts the image at an exact place."),
                                     [this] { bench_.addSlice(); });
    QPushButton* attach_ =
        textButton(Ui::tr("+ Attach"), Ui::tr("Draws another tile with this one: a light, a load."),
                   [this] { onStale(); });
    QToolButton* remove_ =
        iconButton("delete", Ui::tr("Remove this part"), [this] { bench_.erase(); });
    QListWidget* list_ = new QListWidget;
    std::vector<Part> listed_;
};

} // namespace

TilesetPage* makePropPage(Session& session, const TileChoice& choice) {
    return new PropPage(session, choice);
}

} // namespace stile
