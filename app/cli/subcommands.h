#pragma once

#include "app/cli/command_line.h"

namespace stile {

extern const Subcommand convertCommand;

extern const Subcommand renderCommand;

extern const Subcommand playCommand;
extern const Subcommand checkCommand;

} // namespace stile
