#include "app/cli/command_line.h"
#include "app/window/run_window.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

int main(int argc, char** argv) {
#ifdef __GLIBC__
    // A thread's heap would grow by one system call for each chunk of cells, which is a seventh of
    // the work of reading a large level. Pages that are never touched cost nothing.
    mallopt(M_TOP_PAD, 64 << 20);
#endif
    const auto status = stile::runCommandLine(argc, argv);
    return status ? static_cast<int>(*status) : stile::runWindow(argc, argv);
}
