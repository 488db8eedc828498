#include "app/files/level_reading.h"

#include "app/files/preferences.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/files/level_files.h"

#include <QFileInfo>

namespace stile {

LevelReading::LevelReading(const QString& path, const QString& levelName)
    : name_(QFileInfo(path).fileName()), stamp_(diskStamp(path)),
      work_([result = result_, file = path.toStdString(), level = levelName.toStdString()] {
          *result = openLevel(file, level);
      }) {}

std::optional<LoadedLevel> LevelReading::take(QWidget& window) {
    if (!work_.await(&window, Ui::tr("Opening %1").arg(name_)))
        return std::nullopt;
    if (!*result_) {
        showError(&window, Ui::tr("%1 cannot be opened.").arg(name_), result_->error().message);
        return std::nullopt;
    }
    return std::move(**result_);
}

} // namespace stile
