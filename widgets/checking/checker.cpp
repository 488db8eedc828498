#include "widgets/checking/checker.h"

#include "widgets/common/text.h"

#include <QFileInfo>

namespace stile {

Checker::Checker(QObject* parent) : QObject(parent), findings_(std::make_shared<Findings>()) {
    rest_.setSingleShot(true);
    rest_.setInterval(200);
    connect(&rest_, &QTimer::timeout, this, &Checker::start);
}

Checker::~Checker() {
    cancelled_ = true;
    if (working_.valid())
        working_.wait();
}

void Checker::setSession(Session* session) {
    if (session == session_ && session)
        return;
    if (session_)
        session_->disconnect(this);
    session_ = session;
    findings_ = std::make_shared<Findings>();
    if (session)
        connect(session, &Session::changed, this, [this](unsigned aspects) {
            if (aspects & LevelAspects)
                outdate();
        });
    outdate();
    Q_EMIT changed();
}

void Checker::setShowsReach(bool shown) {
    if (std::exchange(showsReach_, shown) == shown)
        return;
    if (shown)
        outdate();
    Q_EMIT changed();
}

void Checker::paintReach(QPainter& painter, const Affine& toScreen) const {
    if (showsReach_)
        findings_->tint.paint(painter, toScreen);
}

void Checker::outdate() {
    cancelled_ = true;
    rest_.start();
    if (std::exchange(current_, false))
        Q_EMIT changed();
}

void Checker::start() {
    if (!session_)
        return;
    if (working_.valid() || session_->document().inGesture()) {
        rest_.start();
        return;
    }
    cancelled_ = false;
    const CheckOptions options{
        {.everywhere = showsReach_, .cancelled = &cancelled_},
        [](const std::string& path) { return QFileInfo(toQt(path)).isReadable(); }};
    working_ = std::async(std::launch::async, [this, options, level = session_->level()] {
        auto findings = std::make_shared<Findings>(Findings{checkLevel(level, options)});
        if (findings->report.reach && options.search.everywhere && !cancelled_)
            findings->tint = ReachTint(*findings->report.reach);
        QMetaObject::invokeMethod(
            this, [this, findings] { finish(findings); }, Qt::QueuedConnection);
    });
}

void Checker::finish(std::shared_ptr<const Findings> findings) {
    working_.get();
    if (cancelled_)
        return;
    findings_ = std::move(findings);
    current_ = true;
    Q_EMIT changed();
}

} // namespace stile
