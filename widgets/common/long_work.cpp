#include "widgets/common/long_work.h"

#include "widgets/common/controls.h"
#include "widgets/common/text.h"

#include <QBoxLayout>
#include <QDialog>
#include <QProgressBar>
#include <QPushButton>
#include <QThread>
#include <QTimer>

namespace stile {
namespace {

/// It stays until the work has really stopped.
class ProgressDialog : public QDialog {
public:
    ProgressDialog(QWidget* parent, const QString& title, bool cancellable, WorkStatus& status)
        : QDialog(parent), status_(status), cancellable_(cancellable) {
        setWindowTitle("Stile");
        setMinimumWidth(340);
        setObjectName("progress");
        auto* layout = new QVBoxLayout(this);
        auto* bar = new QProgressBar;
        bar->setRange(0, 0);
        layout->addWidget(plainLabel(title));
        layout->addWidget(bar);
        if (cancellable) {
            auto* cancel = new QPushButton(Ui::tr("Cancel"));
            connect(cancel, &QPushButton::clicked, this, &ProgressDialog::reject);
            layout->addLayout(row({nullptr, cancel}));
        }
        auto* poll = new QTimer(this);
        connect(poll, &QTimer::timeout, this, [this, bar] {
            bar->setMaximum(status_.done < 0 ? 0 : 100);
            bar->setValue(qRound(status_.done * 100));
        });
        poll->start(50);
    }

    void reject() override { status_.cancelled = cancellable_; }

private:
    WorkStatus& status_;
    bool cancellable_;
};

} // namespace

bool runLongWork(QWidget* parent, const QString& title, bool cancellable,
                 const std::function<void(WorkStatus&)>& work) {
    constexpr int unnoticedMs = 250;
    WorkStatus status;
    const std::unique_ptr<QThread> thread(QThread::create([&] { work(status); }));
    thread->start();
    if (!thread->wait(unnoticedMs)) {
        ProgressDialog dialog(parent, title, cancellable, status);
        QObject::connect(thread.get(), &QThread::finished, &dialog, &QDialog::accept);
        if (!thread->isFinished())
            dialog.exec();
        thread->wait();
    }
    return !status.cancelled;
}

} // namespace stile
