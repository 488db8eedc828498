// Both editors are watched from outside, through the pixels of a virtual screen.
#include "tests/bench/window/parts.h"

#include "tests/support/figures.h"
#include "tests/support/folders.h"
#include "tests/support/large_level.h"
#include "widgets/common/text.h"

#include <QDeadlineTimer>
#include <QFile>
#include <QImage>
#include <QProcess>
#include <QThread>
#include <QtEndian>
#include <fmt/core.h>

namespace stile::test {
namespace {

/// Shades of magenta, which neither editor uses for anything else.
QImage sheetOf(Size size) {
    QImage sheet(size.width, size.height, QImage::Format_RGB32);
    IntRect::at({}, size).forEach([&](Point p) {
        sheet.setPixel(p.x, p.y, qRgb(200 + p.x * 7 % 56, (p.x + p.y) % 40, 200 + p.y * 5 % 56));
    });
    return sheet;
}

bool isOfSheet(QRgb pixel) {
    return qRed(pixel) > 150 && qGreen(pixel) < 60 && qBlue(pixel) > 150;
}

/// An X server of our own, whose screen is a file.
class Screen {
public:
    Screen() {
        server_.start("Xvfb", {"-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp",
                               "-noreset", "-fbdir", toQt(folder_.path())});
        if (!server_.waitForReadyRead())
            throw std::runtime_error("Xvfb did not start");
        display_ = ":" + server_.readAll().trimmed();
        file_.setFileName(toQt(folder_.path("Xvfb_screen0")));
        const uchar* dump = file_.open(QIODevice::ReadOnly) ? file_.map(0, file_.size()) : nullptr;
        if (!dump)
            throw std::runtime_error("Xvfb's screen cannot be read");
        // The XWD format: a header of big-endian words, a colour map, and the pixels.
        enum Word { HeaderBytes = 0, Width = 4, Height = 5, LineBytes = 12, Colours = 19 };
        const auto word = [dump](std::ptrdiff_t index) {
            return qFromBigEndian<int>(dump + 4 * index);
        };
        constexpr std::ptrdiff_t colourBytes = 12;
        pixels_ = QImage(dump + word(HeaderBytes) + word(Colours) * colourBytes, word(Width),
                         word(Height), word(LineBytes), QImage::Format_RGB32);
    }

    ~Screen() {
        server_.terminate();
        server_.waitForFinished();
    }

    const QString& display() const { return display_; }

    /// How much of a patch in the middle of either editor's canvas shows the map.
    double shareOfMap() const {
        const IntRect samples = IntRect::at({}, {20, 20});
        int count = 0;
        samples.forEach(
            [&](Point p) { count += isOfSheet(pixels_.pixel(640 + 11 * p.x, 270 + 11 * p.y)); });
        return 1.0 * count / (samples.width() * samples.height());
    }

private:
    ScratchFolder folder_;
    QProcess server_;
    QString display_;
    QFile file_;
    QImage pixels_;
};

void waitFor(const std::function<bool()>& done, const QString& what) {
    for (const QDeadlineTimer deadline(120'000); !done(); QThread::msleep(2))
        if (deadline.hasExpired())
            throw std::runtime_error("gave up waiting for " + what.toStdString());
}

/// Each is a first start, with no settings but those that keep Tiled off the network.
double millisecondsToFirstFrame(const Screen& screen, const QString& program,
                                const QStringList& arguments) {
    const ScratchFolder home;
    home.write("mapeditor.org/tiled.conf", "[Install]\nCheckForUpdates=false\nDisplayNews=false\n");
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR", "TMPDIR"})
        environment.insert(name, toQt(home.path()));
    environment.insert("DISPLAY", screen.display());
    environment.insert("QT_QPA_PLATFORM", "xcb");
    environment.insert("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    environment.remove("SESSION_MANAGER");
    QProcess editor;
    editor.setProcessEnvironment(environment);
    waitFor([&] { return screen.shareOfMap() == 0; }, "an empty screen");
    const double taken = millisecondsOf([&] {
        editor.start(program, arguments);
        if (!editor.waitForStarted())
            throw std::runtime_error(program.toStdString() + " did not start");
        // Grid lines cover some of the map.
        waitFor([&] { return screen.shareOfMap() > 0.6; }, "the map in " + program);
    });
    editor.kill();
    editor.waitForFinished();
    return taken;
}

/// How many times faster than Tiled.
double compare(const Screen& screen, const std::string& name, LargeLevel recipe) {
    const ScratchFolder folder;
    recipe.sheet.path = folder.path("tiles.png");
    sheetOf(recipe.sheet.size).save(toQt(recipe.sheet.path));
    const std::string map = folder.path("map.tmx");
    saveOrThrow(makeLevel(recipe), map);
    std::vector<double> tiled;
    std::vector<double> stile;
    for (int run = 0; run < 3; ++run) {
        tiled.push_back(millisecondsToFirstFrame(screen, "tiled", {"--new-instance", toQt(map)}));
        stile.push_back(millisecondsToFirstFrame(screen, toQt(programPath()), {toQt(map)}));
    }
    const double ratio = medianOf(tiled) / medianOf(stile);
    fmt::print("  {:<28} Tiled {:6.0f} ms, Stile {:4.0f} ms: {:.1f} times faster\n", name,
               medianOf(tiled), medianOf(stile), ratio);
    return ratio;
}

} // namespace

void benchLaunch() {
    fmt::print("From launch to the first drawn frame, on 1366 × 768, median of three:\n");
    const Screen screen;
    compare(screen, "64 × 64, 60 props, CSV", {.size = {64, 64}, .objects = 60});
    const double csv = compare(screen, "2048², 60,000 props, CSV", {});
    const double zlib =
        compare(screen, "2048², 60,000 props, zlib", {.encoding = CellEncoding::Zlib});
    printRatio("Launch to first frame, 2048² CSV TMX: times faster than Tiled", csv, atLeast(3));
    printRatio("Launch to first frame, 2048² zlib TMX: times faster than Tiled", zlib, atLeast(3));
}

} // namespace stile::test
