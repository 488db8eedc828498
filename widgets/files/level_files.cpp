#include "widgets/files/level_files.h"

#include "core/io/file_limits.h"
#include "widgets/files/image_files.h"

#include <QSaveFile>
#include <fmt/core.h>

#include <ostream>

namespace stile {
namespace {

/// Lets `core` write to a QIODevice. `core` buffers for itself.
class DeviceBuffer : public std::streambuf {
public:
    DeviceBuffer(QIODevice& device, const std::atomic<bool>* cancelled)
        : device_(device), cancelled_(cancelled) {}

    bool isCancelled() const { return cancelled_ && *cancelled_; }

protected:
    std::streamsize xsputn(const char* bytes, std::streamsize count) override {
        return isCancelled() ? 0 : std::max<qint64>(0, device_.write(bytes, count));
    }

private:
    QIODevice& device_;
    const std::atomic<bool>* cancelled_;
};

} // namespace

Result<LoadedLevel> openLevel(const std::string& path, const std::string& levelName) {
    return loadLevel(path, {.levelName = levelName, .measureImage = measureImage});
}

Result<Tileset> openTileset(const std::string& path) {
    return loadTileset(path, {.measureImage = measureImage});
}

Result<void> saveLevel(const Level& level, const std::string& path, Notes* notes,
                       const std::atomic<bool>* cancelled) {
    return saveFile(
        path, [&](std::ostream& out) { return writeLevel(level, path, out, notes); }, cancelled);
}

Result<void> saveTileset(const Tileset& tileset, const std::string& path, Notes* notes) {
    return saveFile(path,
                    [&](std::ostream& out) { return writeTileset(tileset, path, out, notes); });
}

Result<void> saveFile(const std::string& path,
                      const std::function<Result<void>(std::ostream&)>& write,
                      const std::atomic<bool>* cancelled) {
    QSaveFile file(QString::fromStdString(path));
    const auto refuse = [&](const std::string& cause) {
        return failure(fmt::format("{}: cannot be written: {}", path, cause));
    };
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        return refuse(file.errorString().toStdString());
    DeviceBuffer buffer(file, cancelled);
    std::ostream out(&buffer);
    Result<void> written = write(out);
    if (buffer.isCancelled())
        return refuse("it was cancelled");
    if (!out)
        return refuse(file.errorString().toStdString());
    if (!written)
        return written;
    if (file.pos() > limits::fileBytes)
        return refuse(
            fmt::format("it would be larger than the limit of {} MiB", limits::fileBytes >> 20));
    if (!file.commit())
        return refuse(file.errorString().toStdString());
    return {};
}

} // namespace stile
