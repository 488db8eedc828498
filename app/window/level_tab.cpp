#include "app/window/level_tab.h"

#include "core/level/paths.h"
#include "widgets/common/text.h"
#include "widgets/panels/setup_bar.h"

#include <QBoxLayout>
#include <QDir>
#include <QFileDialog>

namespace stile {

QString LevelFile::title() const {
    return path.isEmpty() ? name : QFileInfo(path).fileName();
}

LevelTab::LevelTab(LoadedLevel loaded, LevelFile where)
    : file(std::move(where)), session_(std::move(loaded.level)),
      recovery_(session_.document(),
                [this] { return RecoveryLabel{file.title(), file.path, file.stamp}; }),
      assets_(session_), missing_(std::move(loaded.missing)), canvas_(new Canvas(session_)),
      missingBar_(new NoticeBar(NoticeBar::Tone::Warning)),
      problemBar_(new NoticeBar(NoticeBar::Tone::Warning)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    const Orientation grid = session_.level().grid.orientation;
    const bool playable = grid == Orientation::Orthogonal || grid == Orientation::Isometric;
    if (playable && needsSetup(session_.level()) && file.path.isEmpty()) {
        setup_ = new SetupBar(session_, [this] { play(); });
        layout->addWidget(setup_);
    }
    layout->addWidget(missingBar_);
    layout->addWidget(problemBar_);
    layout->addWidget(canvas_, 1);
    setFocusProxy(canvas_);

    missingBar_->setObjectName("missing");
    missingBar_->addButton(Ui::tr("Locate…"), [this] { locateMissing(); }, true);
    showMissing();
    problemBar_->setObjectName("problem");
    problemBar_->hide();
    showNotes(loaded.notes);
    recovery_.onFailed = [this](const std::string& cause) {
        problemBar_->setText(
            Ui::tr("Unsaved work could not be recovered after a crash: %1").arg(toQt(cause)));
        problemBar_->show();
    };
    connect(&session_, &Session::changed, this, [this](unsigned aspects) {
        if (aspects & (LevelAspects | HistoryAspect))
            recovery_.update();
    });
}

LevelTab::~LevelTab() {
    // They refer to the session, which would otherwise go first.
    delete canvas_;
    delete setup_;
}

void LevelTab::play(const PlayOptions& options, std::vector<Input> inputs) {
    if (setup_)
        setup_->accept();
    const auto started = session_.replay(std::move(inputs), options);
    problemBar_->setVisible(!started);
    if (!started)
        problemBar_->setText(
            Ui::tr("This level cannot be played: %1").arg(toQt(started.error().message)));
}

void LevelTab::showNotes(const Notes& notes) {
    QStringList lines;
    for (const std::string& note : notes)
        lines << toQt(note);
    problemBar_->setText(lines.join('\n'));
    problemBar_->setVisible(!lines.isEmpty());
}

View LevelTab::likelyView() const {
    return setup_ && !setup_->isHidden() ? setup_->view() : viewOf(session_.level());
}

void LevelTab::chooseTool(const Tool& tool) {
    if (setup_ && (!tool.views.has(viewOf(session_.level())) || &tool == &tools::prop))
        setup_->accept();
    session_.editor().setTool(tool);
}

void LevelTab::showMissing() {
    missingBar_->setVisible(!missing_.empty());
    if (!missing_.empty())
        missingBar_->setText(
            toQt(missing_.front().message) +
            (missing_.size() > 1 ? " " + Ui::tr("(and %1 more)").arg(missing_.size() - 1) : ""));
}

void LevelTab::locateMissing() {
    const QFileInfo lost(toQt(missing_.front().path));
    const QString start = QFileInfo(file.path.isEmpty() ? file.origin : file.path).path();
    const QString found =
        QFileDialog::getOpenFileName(this, Ui::tr("Locate %1").arg(lost.fileName()), start);
    if (found.isEmpty())
        return;
    // Files that went missing together have usually moved together.
    std::map<std::string, std::string> moves{{missing_.front().path, found.toStdString()}};
    for (const MissingFile& other : missing_) {
        const QString guess = QDir::cleanPath(QFileInfo(found).path() + "/" +
                                              lost.dir().relativeFilePath(toQt(other.path)));
        if (QFileInfo::exists(guess))
            moves.try_emplace(other.path, guess.toStdString());
    }
    session_.document().edit("Locate files", [&](Level& level) {
        rewritePaths(level, [&](const std::string& path) {
            return moves.contains(path) ? moves[path] : path;
        });
        std::set<std::string> located;
        for (const auto& move : moves)
            located.insert(move.second);
        reloadAssets(level, located);
    });
    std::erase_if(missing_, [&](const MissingFile& each) { return moves.contains(each.path); });
    showMissing();
}

} // namespace stile
