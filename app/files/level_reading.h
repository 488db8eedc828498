#pragma once

#include "core/io/level_file.h"
#include "widgets/common/long_work.h"

namespace stile {

/// A level's file being read on another thread, from the moment that this is made.
class LevelReading {
public:
    /// `levelName` chooses among those of an LDtk project.
    explicit LevelReading(const QString& path, const QString& levelName = {});

    /// Of the file, before it was read.
    const QString& stamp() const { return stamp_; }

    /// Waits for the level. Nothing if the user cancels, or has been told why it cannot be read.
    std::optional<LoadedLevel> take(QWidget& window);

private:
    QString name_;
    QString stamp_;
    std::shared_ptr<Result<LoadedLevel>> result_ = std::make_shared<Result<LoadedLevel>>();
    AbandonableWork work_;
};

} // namespace stile
