#include "widgets/tilesets/tileset_page.h"

#include "core/edit/marks.h"
#include "widgets/common/controls.h"
#include "widgets/common/convert.h"
#include "widgets/common/text.h"
#include "widgets/tilesets/bench_view.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>

namespace stile {
namespace {

using Frames = std::vector<AnimationFrame>;
constexpr int usualDurationMs = 150;

class AnimationPage : public TilesetPage {
public:
    AnimationPage(Session& session, const TileChoice& choice)
        : TilesetPage(session, choice), bench_(session.document()), benchView_(addView(bench_)) {
        pick_->setCheckable(true);
        list_->setObjectName("frames");
        list_->setIconSize({28, 28});
        list_->setFixedHeight(220);
        connect(list_, &QListWidget::currentRowChanged, this, [this](int index) {
            frame_ = std::max(0, index);
            onStale();
        });
        addControl(fromSelection_);
        addControls(row({pick_, nullptr, earlier_, later_, remove_}));
        addControl(list_);
    }

    void refresh() override {
        bench_.show(choice());
        benchView_->refresh();
        const Frames& frames = framesIn(level());
        const int count = static_cast<int>(frames.size());
        frame_ = std::clamp(frame_, 0, std::max(0, count - 1));
        const QSignalBlocker quiet(list_);
        while (list_->count() != count)
            list_->count() < count ? list_->addItem(QString()) : delete list_->takeItem(count);
        for (int index = 0; index < count; ++index) {
            list_->item(index)->setIcon(pictureOf(frames[index].tile));
            list_->item(index)->setText(
                Ui::tr("Tile %1, %2 ms").arg(frames[index].tile).arg(frames[index].durationMs));
        }
        list_->setCurrentRow(frame_);
        fromSelection_->setEnabled(choice().tiles.size() > 1);
        pick_->setEnabled(bench_.tile().exists());
        earlier_->setEnabled(frame_ > 0);
        later_->setEnabled(frame_ + 1 < count);
        remove_->setEnabled(count > 0);
        const bool picking = pick_->isChecked();
        showForm(std::to_string(count > 0 ? 1 : 0) + (picking ? "picking" : ""), [&](Form& form) {
            if (count > 0) {
                form.addNumber({Ui::tr("This frame")}, {1, 600000, "ms", 0}, bindDuration(false));
                form.addNumber({Ui::tr("Every frame")}, {1, 600000, "ms", 0}, bindDuration(true));
            }
            if (picking)
                form.addNote(Ui::tr("Each tile that you click on the left becomes the next frame. "
                                    "Esc ends this."));
            else if (count == 0)
                form.addNote(Ui::tr("Drag over a row of frames on the left to animate its first "
                                    "tile, or select a tile and pick its frames one by one."));
        });
    }

    bool touch(const TileSheet::Touch& touch) override {
        if (pick_->isChecked() && touch.tile && touch.phase == TileSheet::Touch::Phase::Press) {
            frame_ = list_->count();
            change("Add frame", [&](Frames& frames) {
                frames.push_back(
                    {*touch.tile, frames.empty() ? usualDurationMs : frames.back().durationMs});
            });
        }
        return pick_->isChecked();
    }

    bool cancel() override {
        const bool picking = pick_->isChecked();
        if (picking)
            pick_->click();
        return picking;
    }

    void decorate(QPainter& painter, TileId id) override {
        if (entryOf({&tileset(), id}).animation.empty())
            return;
        painter.setPen(QPen(Qt::black, 0));
        painter.setBrush(toQt(colours::oneWay));
        painter.drawPolygon(QPolygonF({{0.55, 0.5}, {0.95, 0.72}, {0.55, 0.94}}));
    }

private:
    const Frames& framesIn(const Level& level) const {
        return entryOf(choice().firstIn(level)).animation;
    }

    void editFrames(Level& level, const std::function<void(Frames&)>& how) const {
        choice().onlyFirst().edit(level,
                                  [&](Tile& tile, const Tileset&, TileId) { how(tile.animation); });
    }

    void change(std::string label, const std::function<void(Frames&)>& how) {
        document().edit(std::move(label), [&](Level& level) { editFrames(level, how); });
    }

    void shift(int by) {
        change("Move frame", [&](Frames& frames) {
            if (std::min(frame_, frame_ + by) < 0 ||
                std::max(frame_, frame_ + by) >= std::ssize(frames))
                return;
            std::swap(frames[frame_], frames[frame_ + by]);
            frame_ += by;
        });
        onStale();
    }

    Binding<double> bindDuration(bool ofAll) const {
        return {[this, ofAll](const Level& level) {
                    Agreement<double> agreement;
                    const Frames& frames = framesIn(level);
                    for (int index = 0; index < std::ssize(frames); ++index)
                        if (ofAll || index == frame_)
                            agreement.add(frames[index].durationMs);
                    return agreement.value();
                },
                [this, ofAll](Level& level, double ms) {
                    editFrames(level, [&](Frames& frames) {
                        for (int index = 0; index < std::ssize(frames); ++index)
                            if (ofAll || index == frame_)
                                frames[index].durationMs = static_cast<int>(ms);
                    });
                }};
    }

    Bench bench_;
    BenchView* benchView_;
    QPushButton* fromSelection_ = textButton(Ui::tr("Animate with the selected tiles"),
                                             Ui::tr("The first plays them all, in order."), [this] {
                                                 change("Animate", [&](Frames& frames) {
                                                     frames.clear();
                                                     for (const TileId id : choice().tiles)
                                                         frames.push_back({id, usualDurationMs});
                                                 });
                                             });
    QPushButton* pick_ = textButton(Ui::tr("Pick frames"), {}, [this] { onStale(); });
    QToolButton* earlier_ = iconButton("up", Ui::tr("Earlier"), [this] { shift(-1); });
    QToolButton* later_ = iconButton("down", Ui::tr("Later"), [this] { shift(1); });
    QToolButton* remove_ = iconButton("delete", Ui::tr("Remove this frame"), [this] {
        change("Remove frame", [&](Frames& frames) {
            if (frame_ < std::ssize(frames))
                frames.erase(frames.begin() + frame_);
        });
    });
    QListWidget* list_ = new QListWidget;
    int frame_ = 0;
};

} // namespace

TilesetPage* makeAnimationPage(Session& session, const TileChoice& choice) {
    return new AnimationPage(session, choice);
}

} // namespace stile
