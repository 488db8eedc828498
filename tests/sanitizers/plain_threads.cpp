// Takes the place of core/base/parallel.cpp under ThreadSanitizer, which cannot see how Debian's
// oneTBB hands work from thread to thread, and would report each hand-over as a race.
#include "core/base/parallel.h"

#include <future>
#include <thread>
#include <vector>

namespace stile {

void inParallel(std::size_t count, const std::function<void(std::size_t)>& job) {
    constexpr std::size_t threads = 3;
    std::vector<std::exception_ptr> failures(count);
    const auto work = [&](std::size_t first) {
        for (std::size_t index = first; index < count; index += threads) {
            try {
                job(index);
            } catch (...) {
                failures[index] = std::current_exception();
            }
        }
    };
    {
        std::vector<std::jthread> others;
        for (std::size_t first = 1; first < std::min(threads, count); ++first)
            others.emplace_back(work, first);
        work(0);
    }
    for (const std::exception_ptr& failure : failures)
        if (failure)
            std::rethrow_exception(failure);
}

void runBeside(const std::function<void()>& here, const std::function<void()>& elsewhere) {
    inParallel(2, [&](std::size_t index) { (index == 0 ? here : elsewhere)(); });
}

void streamInOrder(std::size_t count, const std::function<std::string(std::size_t)>& make,
                   const std::function<void(std::size_t, const std::string&)>& use) {
    constexpr std::size_t ahead = 2;
    std::vector<std::future<std::string>> texts;
    for (std::size_t index = 0; index < count; ++index) {
        while (texts.size() < count && texts.size() <= index + ahead)
            texts.push_back(std::async(std::launch::async, make, texts.size()));
        use(index, texts[index].get());
    }
}

} // namespace stile
