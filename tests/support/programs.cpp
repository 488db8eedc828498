#include "tests/support/programs.h"

#include "tests/support/folders.h"

#include <csignal>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

namespace stile::test {

Outcome runProgram(std::vector<std::string> command,
                   std::optional<std::chrono::microseconds> killAfter) {
    const ScratchFolder folder;
    const std::string out = folder.path("out");
    const std::string errors = folder.path("errors");
    command.insert(command.begin(),
                   {"env", "QT_QPA_PLATFORM=offscreen", "XDG_CONFIG_HOME=" + folder.path()});
    std::vector<char*> arguments;
    arguments.reserve(command.size() + 1);
    for (std::string& argument : command)
        arguments.push_back(argument.data());
    arguments.push_back(nullptr);

    const auto start = std::chrono::steady_clock::now();
    const pid_t child = fork();
    if (child == 0) {
        dup2(creat(out.c_str(), 0600), STDOUT_FILENO);
        dup2(creat(errors.c_str(), 0600), STDERR_FILENO);
        execvp(arguments[0], arguments.data());
        _exit(127);
    }
    if (killAfter && child > 0) {
        std::this_thread::sleep_for(*killAfter);
        kill(child, SIGKILL);
    }
    int status = 0;
    rusage usage{};
    if (child < 0 || wait4(child, &status, 0, &usage) != child)
        return {};
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    const auto seconds = [](timeval time) {
        return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
    };
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1,
            readFile(out),
            readFile(errors),
            taken.count(),
            seconds(usage.ru_utime) + seconds(usage.ru_stime),
            static_cast<double>(usage.ru_maxrss) / 1024};
}

} // namespace stile::test
