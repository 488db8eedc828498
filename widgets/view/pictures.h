#pragma once

#include "core/base/result.h"
#include "core/level/level.h"
#include "core/render/frame.h"

#include <QImage>

#include <functional>

/// Pictures of a level's art on a transparent ground. Each may be made on any thread.
namespace stile {

struct ExportOptions {
    double scale = 1;
    /// If above 0 it replaces `scale`: the map shrinks until neither of its sides is longer.
    int fitWithin = 0;
    Frame frame;
    std::function<void(double done)> progress; ///< From 0 to 1.
    std::function<bool()> cancelled;
};

/// Fails if an image cannot be read, for a picture of more than 65,535 pixels a side or 2,000
/// million in all, and when cancelled; `path` is then left as it was.
Result<void> exportPng(const Level& level, const std::string& path,
                       const ExportOptions& options = {});

/// `area`, in map pixels, as large as fits in `most`. Missing images show as placeholders.
QImage pictureOf(const Level& level, const Rect& area, Size most, Frame frame = {});
/// The same for the whole level.
QImage pictureOf(const Level& level, Size most);

} // namespace stile
