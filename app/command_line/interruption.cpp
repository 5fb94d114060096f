#include "app/command_line/interruption.h"

#include <QSocketNotifier>

#include <array>
#include <csignal>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace conquer {
namespace {

volatile std::sig_atomic_t caught = 0;

} // namespace

#ifdef Q_OS_UNIX
void onInterruption(QObject* context, std::function<void()> stop) {
    static std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) {
        return;
    }
    auto* notifier = new QSocketNotifier(ends[0], QSocketNotifier::Read, context);
    QObject::connect(notifier, &QSocketNotifier::activated, context,
                     [notifier, stop = std::move(stop)] {
                         notifier->setEnabled(false);
                         stop();
                     });
    struct sigaction action{};
    action.sa_flags = SA_RESETHAND | SA_RESTART;
    action.sa_handler = [](int number) {
        caught = number;
        [[maybe_unused]] const auto written = write(ends[1], "", 1);
    };
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        // Under nohup, or in the background of a script, a signal is ignored on purpose.
        if (struct sigaction before{};
            sigaction(number, nullptr, &before) == 0 && before.sa_handler != SIG_IGN) {
            sigaction(number, &action, nullptr);
        }
    }
}
#else
void onInterruption(QObject* /*context*/, std::function<void()> /*stop*/) {}
#endif

void passOnInterruption() {
    if (caught != 0) {
        std::raise(caught);
    }
}

} // namespace conquer
