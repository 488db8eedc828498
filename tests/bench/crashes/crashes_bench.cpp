// Kills the whole editor at random moments of editing and saving, and measures what is lost.
#include "tests/app/driver/user.h"

#include "app/files/file_commands.h"
#include "tests/support/figures.h"
#include "widgets/files/level_files.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDirIterator>
#include <QProcess>
#include <fmt/core.h>

#include <mutex>
#include <random>
#include <thread>

namespace stile::test {
namespace {

constexpr int kills = 200;
constexpr int atOnce = 10;

/// Adds a stair now and then, and prints the time of each. Some victims save often, some never
/// again.
[[noreturn]] void editUntilKilled(unsigned seed) {
    std::mt19937 random(seed);
    User user;
    user.answerWith("Create");
    user.press("Ctrl+N");
    saveTo(user.tab(), QString::fromStdString(user.folder().path("level.stile")));
    user.press("S");
    for (int stair = 0;; ++stair) {
        const Vec2 corner = toVec(Point{stair % 15, stair / 15 % 11}) * 32;
        user.drag({corner + Vec2{0, 16}, corner + Vec2{16, 0}}, Qt::ShiftModifier);
        fmt::print("{} {}\n", QDateTime::currentMSecsSinceEpoch(), user.level().nextObjectId);
        std::fflush(stdout);
        if (seed % 2 == 0)
            user.press("Ctrl+S");
        const qint64 until = QDateTime::currentMSecsSinceEpoch() + static_cast<int>(random() % 400);
        user.waitUntil([&] { return QDateTime::currentMSecsSinceEpoch() >= until; });
    }
}

struct Damage {
    int brokenFiles = 0;
    qint64 lostMs = 0; ///< From the oldest edit that is in no file, to the kill.
};

Damage killOne(const char* program, unsigned seed) {
    const ScratchFolder folder;
    QProcess victim;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("TMPDIR", QString::fromStdString(folder.path()));
    victim.setProcessEnvironment(environment);
    victim.start(program, {QString::number(seed)});
    if (!victim.waitForReadyRead(60000))
        return {1, 0};
    std::this_thread::sleep_for(
        std::chrono::milliseconds(std::mt19937(seed)() % (seed % 2 == 0 ? 1000 : 8000)));
    const qint64 killedAt = QDateTime::currentMSecsSinceEpoch();
    victim.kill();
    victim.waitForFinished();

    Damage damage;
    std::uint32_t kept = 0;
    for (QDirIterator files(QString::fromStdString(folder.path()), {"*.stile"}, QDir::Files,
                            QDirIterator::Subdirectories);
         files.hasNext();) {
        const auto loaded = openLevel(files.next().toStdString());
        damage.brokenFiles += loaded ? 0 : 1;
        kept = std::max(kept, loaded ? loaded->level.nextObjectId : 0);
    }
    for (const QByteArray& line : victim.readAllStandardOutput().split('\n'))
        if (const QList<QByteArray> words = line.split(' ');
            words.size() == 2 && words[1].toUInt() > kept)
            damage.lostMs = std::max(damage.lostMs, killedAt - words[0].toLongLong());
    return damage;
}

} // namespace
} // namespace stile::test

int main(int argc, char** argv) {
    using namespace stile::test;
    if (argc > 1)
        editUntilKilled(static_cast<unsigned>(std::stoul(argv[1])));
    const QCoreApplication application(argc, argv);
    Damage worst;
    std::mutex mutex;
    std::vector<std::jthread> killers;
    for (int first = 0; first < atOnce; ++first) {
        killers.emplace_back([&, first] {
            for (int seed = first * kills / atOnce; seed < (first + 1) * kills / atOnce; ++seed) {
                const Damage damage = killOne(argv[0], static_cast<unsigned>(seed));
                const std::lock_guard lock(mutex);
                worst = {worst.brokenFiles + damage.brokenFiles,
                         std::max(worst.lostMs, damage.lostMs)};
            }
        });
    }
    killers.clear();
    printRatio(fmt::format("{} kills of the editor: broken files", kills), worst.brokenFiles,
               atMost(0));
    printRatio(fmt::format("{} kills of the editor: the most work lost, in seconds", kills),
               static_cast<double>(worst.lostMs) / 1000, atMost(5));
    return worst.brokenFiles == 0 ? 0 : 1;
}
