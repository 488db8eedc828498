#pragma once

#include "widgets/session/playback.h"

#include <QRectF>
#include <QString>

class QPainter;

namespace stile {

QString logLine(const Level& level, const Recording::Logged& entry);

/// A frame round the canvas and the log of events. With `readings`, the player's motion too, in
/// marks and in numbers.
void paintPlay(QPainter& painter, const QRectF& canvas, const Level& level,
               const Playback& playback, const Affine& toScreen, bool readings);

} // namespace stile
