#include "core/render/parallel.h"

#include <oneapi/tbb/parallel_for.h>

namespace stile {

void inParallel(std::size_t count, const std::function<void(std::size_t)>& work) {
    if (count == 1)
        work(0);
    else
        tbb::parallel_for(std::size_t{0}, count, work, tbb::simple_partitioner{});
}

} // namespace stile
