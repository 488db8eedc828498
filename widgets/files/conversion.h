#pragma once

#include "core/io/level_file.h"

namespace stile {

/// Opens one level and saves it in the format of `output`. The notes include missing files.
Result<Notes> convertLevel(const std::string& input, const std::string& output,
                           const std::string& levelName = {});

/// What became of one level of a folder.
struct Conversion {
    std::string input;
    std::string levelName; ///< In an LDtk project.
    std::string output;
    Result<Notes> result;
};

/// Called on the converting thread. Either may be empty.
struct ConversionWatcher {
    /// Before each level, with the number that are done.
    std::function<void(int done, int total, const std::string& input)> progress;
    /// Asked before each level. Those that are done stay, and are returned.
    std::function<bool()> cancelled;
};

/// Converts the levels in and under `folder` to the same places under `outFolder`, with `extension`
/// ("tmx"). An LDtk project becomes a folder of its levels. One that fails does not stop the rest.
/// Safe on a worker thread.
Result<std::vector<Conversion>> convertFolder(const std::string& folder,
                                              const std::string& outFolder,
                                              const std::string& extension,
                                              const ConversionWatcher& watcher = {});

} // namespace stile
