#include "core/base/parallel.h"

#include <tbb/parallel_for.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>
#include <tbb/task_group.h>

#include <exception>
#include <vector>

namespace stile {

void inParallel(std::size_t count, const std::function<void(std::size_t)>& job) {
    if (count == 1)
        return job(0);
    std::vector<std::exception_ptr> failures(count);
    tbb::parallel_for(
        std::size_t{0}, count,
        [&](std::size_t index) {
            try {
                job(index);
            } catch (...) {
                failures[index] = std::current_exception();
            }
        },
        tbb::simple_partitioner{});
    for (const std::exception_ptr& failure : failures)
        if (failure)
            std::rethrow_exception(failure);
}

void runBeside(const std::function<void()>& here, const std::function<void()>& elsewhere) {
    std::exception_ptr failure;
    tbb::task_group group;
    group.run(elsewhere);
    try {
        here();
    } catch (...) {
        failure = std::current_exception();
    }
    try {
        group.wait();
    } catch (...) {
        failure = failure ? failure : std::current_exception();
    }
    if (failure)
        std::rethrow_exception(failure);
}

void streamInOrder(std::size_t count, const std::function<std::string(std::size_t)>& make,
                   const std::function<void(std::size_t, const std::string&)>& use) {
    // Starting threads would cost more than a small level takes.
    if (count < 16) {
        for (std::size_t index = 0; index < count; ++index)
            use(index, make(index));
        return;
    }
    std::size_t started = 0;
    std::size_t used = 0;
    const auto number = [&](tbb::flow_control& control) {
        if (started < count)
            return started++;
        control.stop();
        return count;
    };
    constexpr auto inOrder = tbb::filter_mode::serial_in_order;
    tbb::parallel_pipeline(
        static_cast<std::size_t>(tbb::this_task_arena::max_concurrency()) * 4,
        tbb::make_filter<void, std::size_t>(inOrder, number) &
            tbb::make_filter<std::size_t, std::string>(tbb::filter_mode::parallel, make) &
            tbb::make_filter<std::string, void>(
                inOrder, [&](const std::string& text) { use(used++, text); }));
}

} // namespace stile
