#include "widgets/session/session.h"

#include "widgets/common/text.h"
#include "widgets/files/data_folder.h"
#include "widgets/files/image_files.h"
#include "widgets/files/level_files.h"

namespace stile {

Session::Session(Level level, QObject* parent) : QObject(parent), editor_(std::move(level)) {
    editor_.viewport().decodeImage = decodeImage;
    editor_.viewport().starterVehicles = [](View view) {
        return openTileset(
            dataPath(view == View::Isometric ? "art/trains.tsx" : "art/top-down-trains.tsx"));
    };
    editor_.onChanged = [this](unsigned aspects) {
        if (playback_ && (aspects & LevelAspects) != 0)
            if (const auto taken = playback_->setLevel(editor_.level()); !taken)
                Q_EMIT remarked(
                    Ui::tr("Play goes on without this edit: %1").arg(toQt(taken.error().message)));
        Q_EMIT changed(aspects);
    };
}

void Session::reloadImage(const std::string& path) {
    pictures_.forget(path);
    Q_EMIT imageChanged(path);
    Q_EMIT changed(TilesetsAspect);
}

Result<void> Session::play(const PlayOptions& options) {
    editor_.cancel();
    auto simulation = Simulation::start(level(), options);
    if (!simulation)
        return tl::unexpected(simulation.error());
    playback_ = std::make_unique<Playback>(std::move(*simulation), level());
    Q_EMIT playingChanged();
    return {};
}

void Session::stop() {
    if (std::exchange(playback_, nullptr))
        Q_EMIT playingChanged();
}

void Session::advance(double seconds) {
    if (playback_) {
        playback_->advance(seconds);
        Q_EMIT advanced(seconds);
    }
}

} // namespace stile
