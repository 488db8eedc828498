#pragma once

#include <QObject>

#include <functional>
#include <future>
#include <optional>

namespace stile {

/// Does one piece of work at a time on another thread, and brings its result back to this one.
/// Destroying it waits for the work and drops the result, so declare it after what the work uses.
class Errand : public QObject {
public:
    using QObject::QObject;
    ~Errand() override;

    /// The event loop calls `done` with what `work` returned, if anything. Not while `isRunning`.
    template <class Work, class Done>
    void start(Work work, Done done) {
        using Value = std::invoke_result_t<Work&>;
        if constexpr (std::is_void_v<Value>) {
            launch(std::move(work), std::move(done));
        } else {
            const auto value = std::make_shared<std::optional<Value>>();
            launch([value, work = std::move(work)] { value->emplace(work()); },
                   [value, done = std::move(done)] { done(std::move(**value)); });
        }
    }

    /// Until `done` is called.
    bool isRunning() const { return work_.valid(); }
    /// These wait for any work, and call its `done` at once.
    void finish();
    bool finishWithin(std::chrono::milliseconds time);

protected:
    void customEvent(QEvent* event) override;

private:
    void launch(std::function<void()> work, std::function<void()> done);

    std::future<void> work_;
    std::function<void()> done_;
};

} // namespace stile
