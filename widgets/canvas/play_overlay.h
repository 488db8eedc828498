#pragma once

#include "core/edit/marks.h"
#include "widgets/session/playback.h"

#include <QRectF>
#include <QString>

class QPainter;

namespace stile {

/// The player's body, its active stair, the ground's normal, and the input beside the velocity
/// that came of it.
Marks motionMarks(const Level& level, const Playback& playback, double pixel);

QString logLine(const Level& level, const Recording::Logged& entry);

/// The log of events and, with `readings`, the numbers and the key to `motionMarks`.
void paintPlayHud(QPainter& painter, const QRectF& canvas, const Level& level,
                  const Playback& playback, bool readings);

} // namespace stile
