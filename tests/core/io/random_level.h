#pragma once

#include "core/io/level_file.h"

namespace stile::test {

/// A small level that uses any part of the model that `format` can hold, with awkward values.
Level randomLevel(unsigned seed, FileFormat format);

} // namespace stile::test
