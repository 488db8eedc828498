#pragma once

#include "core/check/findings.h"
#include "core/play/playfield.h"

/// The checks that look at a level without playing it.
namespace stile {

void findMissingFiles(const CheckOptions& options, Findings& out);
void findDanglingReferences(Findings& out);
void findIntersectingProps(Findings& out);
void findStairsToNowhere(Playfield& field, Findings& out);
void findSlopeFaults(Terrain& terrain, const SearchOptions& options, Findings& out);

} // namespace stile
