#include "widgets/session/session.h"

#include "widgets/common/text.h"
#include "widgets/files/data_folder.h"
#include "widgets/files/image_files.h"
#include "widgets/files/level_files.h"
#include "widgets/session/gamepad.h"

namespace stile {
namespace {

/// On an isometric grid two keys walk along one of the map's axes, as its roads do.
Vec2 diagonalOf(const Grid& grid) {
    const Vec2 tile = toVec(grid.tileSize);
    return grid.orientation == Orientation::Isometric ? tile / std::max(tile.x, tile.y)
                                                      : Vec2{1, 1};
}

} // namespace

Session::Session(Level level, QObject* parent) : QObject(parent), editor_(std::move(level)) {
    editor_.viewport().decodeImage = decodeImage;
    editor_.viewport().starterVehicles = [](View view) {
        return openTileset(
            dataPath(view == View::Isometric ? "art/trains.tsx" : "art/top-down-trains.tsx"));
    };
    editor_.onChanged = [this](unsigned aspects) {
        if (playback_ && (aspects & LevelAspects) != 0)
            if (const auto taken = playback_->recording().setLevel(editor_.level()); !taken)
                Q_EMIT remarked(
                    Ui::tr("Play goes on without this edit: %1").arg(toQt(taken.error().message)));
        ghosts_.update(aspects);
        Q_EMIT changed(aspects);
    };
    ghosts_.onChanged = [this] { Q_EMIT ghostsChanged(); };
}

void Session::reloadImage(const std::string& path) {
    pictures_.forget(path);
    Q_EMIT imageChanged(path);
    Q_EMIT changed(TilesetsAspect);
}

Result<void> Session::replay(std::vector<Input> inputs, const PlayOptions& options) {
    editor_.cancel();
    auto recording = Recording::start(level(), {options, std::move(inputs)});
    if (!recording)
        return std::unexpected(recording.error());
    playback_ = std::make_unique<Playback>(std::move(*recording));
    playback_->diagonal = diagonalOf(level().grid);
    Q_EMIT playingChanged();
    return {};
}

void Session::stop() {
    const std::unique_ptr<Playback> ended = std::move(playback_);
    if (!ended)
        return;
    Run run = ended->recording().run();
    const auto active = std::find_if(run.inputs.rbegin(), run.inputs.rend(),
                                     [](const Input& input) { return input != Input{}; });
    if (active != run.inputs.rend()) {
        // Long enough after the last input to land or ride somewhere, but not a coffee break.
        constexpr std::ptrdiff_t mostIdleTicks = 20 * std::ptrdiff_t{ticksPerSecond};
        run.inputs.erase(active.base() + std::min(mostIdleTicks, active - run.inputs.rbegin()),
                         run.inputs.end());
        ghosts_.setRun(std::move(run));
    }
    Q_EMIT playingChanged();
}

void Session::advance(double seconds) {
    if (!playback_)
        return;
    playback_->setGamepad(readGamepad());
    playback_->advance(seconds);
    Q_EMIT advanced(seconds);
}

void Session::togglePause() {
    playback_->paused = !playback_->paused;
    Q_EMIT advanced(0);
}

void Session::cyclePace() {
    playback_->pace = playback_->pace > 0.3 ? playback_->pace / 2 : playback_->pace > 0.2 ? 0.1 : 1;
    Q_EMIT advanced(0);
}

void Session::seek(int tick) {
    playback_->seek(tick);
    Q_EMIT advanced(0);
}

void Session::step(bool forward) {
    if (forward)
        playback_->stepOnce();
    seek(playback_->recording().tick() - (forward ? 0 : 1));
}

void Session::setPrompt(std::vector<Hint> hints) {
    prompt_ = std::move(hints);
    Q_EMIT changed(FeedbackAspect);
}

} // namespace stile
