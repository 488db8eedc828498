#pragma once

#include <QtGlobal>

/// All that the window's module exports. It opens the editor on the levels named in the arguments,
/// and returns the exit status once that closes.
extern "C" Q_DECL_EXPORT int stileRunWindow(int& argc, char** argv);
