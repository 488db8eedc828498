#include "widgets/checking/route_picker.h"

#include "widgets/canvas/canvas.h"
#include "widgets/checking/checker.h"
#include "widgets/common/convert.h"
#include "widgets/common/text.h"

#include <QtEvents>

namespace stile {
namespace {

constexpr const char* pickerName = "route-picker";

class RoutePicker : public QObject {
public:
    RoutePicker(Canvas& canvas, Session& session, Checker& checker,
                std::function<void(std::vector<Input>)> play)
        : QObject(&canvas), canvas_(canvas), session_(session), checker_(checker),
          play_(std::move(play)), showedReach_(checker.showsReach()) {
        checker.setShowsReach(true);
        setObjectName(pickerName);
        canvas.installEventFilter(this);
        canvas.setCursor(Qt::WhatsThisCursor);
        canvas.setFocus();
        connect(&checker, &Checker::changed, this, &RoutePicker::answer);
        session.editor().leave();
        session.setPrompt({{"Click", "where the player should go"}, {"Esc", "cancel"}});
    }

    void end() {
        canvas_.removeEventFilter(this);
        canvas_.unsetCursor();
        checker_.disconnect(this);
        checker_.setShowsReach(showedReach_);
        session_.setPrompt({});
        setObjectName({});
        deleteLater();
    }

protected:
    bool eventFilter(QObject*, QEvent* event) override {
        const QEvent::Type type = event->type();
        const bool escape = (type == QEvent::KeyPress || type == QEvent::ShortcutOverride) &&
                            static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape;
        if (escape)
            event->accept();
        if ((escape && type == QEvent::KeyPress) || type == QEvent::Hide)
            end();
        // The tool would show what a click does, which this one will not.
        if (type == QEvent::MouseMove)
            return !static_cast<QMouseEvent*>(event)->buttons().testFlag(Qt::MiddleButton);
        if (type != QEvent::MouseButtonPress && type != QEvent::MouseButtonRelease)
            return escape;
        const auto& mouse = *static_cast<QMouseEvent*>(event);
        if (mouse.button() == Qt::MiddleButton)
            return false;
        if (type == QEvent::MouseButtonPress)
            return true;
        if (mouse.button() != Qt::LeftButton) {
            end();
            return true;
        }
        target_ = canvas_.navigator().toMap(fromQt(mouse.position()));
        Q_EMIT session_.remarked(Ui::tr("Looking for a way…"));
        answer();
        return true;
    }

private:
    void answer() {
        // Without the tint, the search does not go everywhere.
        if (!checker_.showsReach()) {
            showedReach_ = false;
            end();
            return;
        }
        if (!target_ || !checker_.isCurrent())
            return;
        end();
        const std::optional<Reach>& reach = checker_.report().reach;
        const auto route = reach ? routeTo(session_.level(), *reach, *target_) : std::nullopt;
        if (route)
            play_(*route);
        Q_EMIT session_.remarked(
            route                  ? Ui::tr("Playing the way there. Any movement key takes over.")
            : !reach               ? Ui::tr("This level cannot be played.")
            : reach->doubt.empty() ? Ui::tr("No way was found to stand there.")
                                   : Ui::tr("Not decided: %1.").arg(toQt(reach->doubt)));
    }

    Canvas& canvas_;
    Session& session_;
    Checker& checker_;
    std::function<void(std::vector<Input>)> play_;
    bool showedReach_;
    std::optional<Vec2> target_;
};

} // namespace

void pickRoute(Canvas& canvas, Session& session, Checker& checker,
               std::function<void(std::vector<Input>)> play) {
    if (auto* earlier = canvas.findChild<QObject*>(pickerName))
        static_cast<RoutePicker*>(earlier)->end();
    session.editor().cancel();
    new RoutePicker(canvas, session, checker, std::move(play));
}

} // namespace stile
