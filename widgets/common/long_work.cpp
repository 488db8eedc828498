#include "widgets/common/long_work.h"

#include "widgets/common/controls.h"
#include "widgets/common/errand.h"
#include "widgets/common/text.h"

#include <QBoxLayout>
#include <QDialog>
#include <QPointer>
#include <QProgressBar>
#include <QPushButton>
#include <QTimer>

namespace stile {
namespace {

class ProgressDialog : public QDialog {
public:
    /// With a `status`, a cancel is passed on and the dialog stays until the work has stopped.
    ProgressDialog(QWidget* parent, const QString& title, WorkStatus* status)
        : QDialog(parent), status_(status) {
        setWindowTitle("Stile");
        setMinimumWidth(340);
        setObjectName("progress");
        auto* layout = new QVBoxLayout(this);
        auto* bar = new QProgressBar;
        bar->setRange(0, 0);
        layout->addWidget(plainLabel(title));
        layout->addWidget(bar);
        layout->addLayout(row({nullptr, cancel_}));
        // A key that was meant for the editor must not cancel a save.
        cancel_->setAutoDefault(false);
        cancel_->setFocusPolicy(Qt::NoFocus);
        if (!status)
            return;
        auto* poll = new QTimer(this);
        connect(poll, &QTimer::timeout, this, [status, bar] {
            bar->setMaximum(status->done < 0 ? 0 : 100);
            bar->setValue(qRound(status->done * 100));
        });
        poll->start(50);
    }

    void reject() override {
        cancel_->setEnabled(false);
        if (status_)
            status_->cancelled = true;
        else
            QDialog::reject();
    }

private:
    WorkStatus* status_;
    QPushButton* cancel_ = textButton(Ui::tr("Cancel"), {}, [this] { reject(); });
};

} // namespace

class AwaitedErrand : public Errand {
public:
    explicit AwaitedErrand(std::function<void()> work) {
        start(std::move(work), [this] {
            if (dialog_)
                dialog_->accept();
        });
    }

    /// False if the dialog closed before the work had ended.
    bool await(QWidget* parent, const QString& title, WorkStatus* status) {
        constexpr std::chrono::milliseconds unnoticed{250};
        if (finishWithin(unnoticed))
            return true;
        ProgressDialog dialog(parent, title, status);
        dialog_ = &dialog;
        return dialog.exec() == QDialog::Accepted;
    }

private:
    QPointer<QDialog> dialog_;
};

bool runLongWork(QWidget* parent, const QString& title,
                 const std::function<void(WorkStatus&)>& work) {
    WorkStatus status;
    AwaitedErrand([&] { work(status); }).await(parent, title, &status);
    return !status.cancelled;
}

AbandonableWork::AbandonableWork(std::function<void()> work)
    : errand_(std::make_unique<AwaitedErrand>(std::move(work))) {}

AbandonableWork::~AbandonableWork() {
    if (!errand_->isRunning())
        return;
    Errand* abandoned = errand_.release();
    abandoned->setParent(qApp);
    QObject::connect(qApp, &QCoreApplication::aboutToQuit, abandoned, &Errand::finish);
}

bool AbandonableWork::await(QWidget* parent, const QString& title) {
    return errand_->await(parent, title, nullptr);
}

} // namespace stile
