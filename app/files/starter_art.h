#pragma once

#include "core/io/level_file.h"
#include "widgets/dialogs/level_dialogs.h"

#include <QString>

/// Stile's own art. A level uses it where it is installed until the level is saved, and from then
/// on a copy in the folder "stile-art" beside it.
namespace stile {

/// Whether a file is one of those that come with Stile, which are never written.
bool isInstalled(const QString& path);

std::string samplePath(View view);

/// The starter tiles and props for a view. Where `level` has a copy of one, that takes its place.
Result<std::vector<Tileset>> starterTilesets(View view, const Level& level = {});

Result<Level> createLevel(const NewLevel& wanted);

/// `piece`, using the copies of starter tilesets that `level` has, so that it brings no second one.
Level withStarterArtOf(const Level& level, Level piece);

/// Copies the starter art that `level` uses from outside the folder of `levelPath` into it, and
/// gives the level that refers to the copies, so that the folder can be moved to another machine.
/// A file that is there already is kept, since the user may have painted over it. If it differs
/// from another such copy that the level uses, the level keeps that one, and `notes` says so.
Result<Level> withOwnArt(Level level, const std::string& levelPath, Notes* notes = nullptr);

} // namespace stile
