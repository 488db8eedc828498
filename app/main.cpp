#include "app/cli/command_line.h"
#include "app/window/run_window.h"

int main(int argc, char** argv) {
    const auto status = stile::runCommandLine(argc, argv);
    return status ? static_cast<int>(*status) : stile::runWindow(argc, argv);
}
