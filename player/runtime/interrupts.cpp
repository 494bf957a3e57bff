#include "player/runtime/interrupts.h"

#include <QSocketNotifier>
#include <QTimer>
#include <atomic>
#include <csignal>

#ifdef Q_OS_UNIX
#include <cerrno>
#include <fcntl.h>
#include <unistd.h>
#endif

namespace ws {
namespace {

// A signal handler can reach only globals.
std::atomic<bool> interrupted = false;

#ifdef Q_OS_UNIX
int wakeUpPipe[2] = {-1, -1};
int emptyInput = -1;

void noteInterrupt(int /*signal*/)
{
    const int error = errno;
    interrupted = true;
    // Otherwise a read that begins just after the signal would wait for ever.
    dup2(emptyInput, STDIN_FILENO);
    [[maybe_unused]] const auto written = write(wakeUpPipe[1], "", 1);
    errno = error;
}
#endif

} // namespace

bool wasInterrupted()
{
    return interrupted;
}

#ifdef Q_OS_UNIX

void catchInterrupts()
{
    if (emptyInput >= 0 || pipe(wakeUpPipe) != 0)
        return;
    fcntl(wakeUpPipe[1], F_SETFL, O_NONBLOCK);
    emptyInput = open("/dev/null", O_RDONLY | O_CLOEXEC);
    struct sigaction action = {};
    action.sa_handler = noteInterrupt;
    for (const int number : {SIGINT, SIGTERM, SIGHUP})
        sigaction(number, &action, nullptr);
    std::signal(SIGPIPE, SIG_IGN);
    // A quota then fails the write, as a full disk does.
    std::signal(SIGXFSZ, SIG_IGN);
}

void onInterrupt(QObject* context, const std::function<void()>& handle)
{
    if (wakeUpPipe[0] < 0)
        return;
    auto* notifier = new QSocketNotifier(wakeUpPipe[0], QSocketNotifier::Read, context);
    QObject::connect(notifier, &QSocketNotifier::activated, context, [notifier, handle] {
        notifier->setEnabled(false);
        handle();
    });
}

#else

void catchInterrupts()
{
    for (const int number : {SIGINT, SIGTERM})
        std::signal(number, [](int) { interrupted = true; });
}

void onInterrupt(QObject* context, const std::function<void()>& handle)
{
    auto* poll = new QTimer(context);
    QObject::connect(poll, &QTimer::timeout, context, [poll, handle] {
        if (!interrupted)
            return;
        poll->stop();
        handle();
    });
    poll->start(200);
}

#endif

} // namespace ws
