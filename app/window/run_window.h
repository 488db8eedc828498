#pragma once

namespace stile {

/// Opens the editor on the levels named in the arguments, and returns the exit status once it
/// closes.
int runWindow(int& argc, char** argv);

} // namespace stile
