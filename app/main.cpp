#include "app/cli/command_line.h"

int main(int argc, char** argv) {
    return static_cast<int>(
        stile::runCommandLine(argc, argv).value_or(stile::ExitStatus::Unusable));
}
