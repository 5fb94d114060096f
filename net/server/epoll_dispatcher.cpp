#include "net/server/epoll_dispatcher.h"

#include <QAbstractEventDispatcher>

#ifdef Q_OS_LINUX
#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QSocketNotifier>

#include <array>
#include <atomic>
#include <deque>
#include <map>
#include <span>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <unistd.h>
#include <unordered_map>

namespace conquer::net {
namespace {

/// By QSocketNotifier::Type.
constexpr std::array<std::uint32_t, 3> eventsOf{EPOLLIN, EPOLLOUT, EPOLLPRI};
/// Timers get their turn after this many, and epoll gives the others first next time.
constexpr int socketsInATurn = 64;

class EpollDispatcher final : public QAbstractEventDispatcher {
public:
    EpollDispatcher() = default;
    EpollDispatcher(const EpollDispatcher&) = delete;
    ~EpollDispatcher() override {
        close(_bell);
        close(_epoll);
    }

    bool open() { return control(EPOLL_CTL_ADD, _bell, EPOLLIN); }

    bool processEvents(QEventLoop::ProcessEventsFlags flags) override {
        _isInterrupted = false;
        emit awake();
        QCoreApplication::sendPostedEvents();
        if (_isInterrupted) {
            return false;
        }
        const bool waits = flags.testFlag(QEventLoop::WaitForMoreEvents);
        if (waits) {
            emit aboutToBlock();
        }
        gather(waits ? millisecondsToFirstTimer() : 0);
        const bool hasNotified = !flags.testFlag(QEventLoop::ExcludeSocketNotifiers) && notify();
        return ringTimers() || hasNotified;
    }

    void registerSocketNotifier(QSocketNotifier* notifier) override { watch(*notifier, notifier); }
    void unregisterSocketNotifier(QSocketNotifier* notifier) override {
        watch(*notifier, nullptr);
        std::erase(_ready, notifier);
    }

    void registerTimer(int id, qint64 interval, Qt::TimerType type, QObject* object) override {
        _timers[id] = {object, interval, type, QDeadlineTimer(interval, Qt::PreciseTimer)};
    }
    bool unregisterTimer(int id) override { return _timers.erase(id) > 0; }
    bool unregisterTimers(QObject* object) override {
        return std::erase_if(_timers, [&](auto& each) { return each.second.object == object; }) > 0;
    }
    QList<TimerInfo> registeredTimers(QObject* object) const override {
        QList<TimerInfo> found;
        for (const auto& [id, timer] : _timers) {
            if (timer.object == object) {
                found.emplaceBack(id, static_cast<int>(timer.interval), timer.type);
            }
        }
        return found;
    }
    int remainingTime(int id) override {
        const auto found = _timers.find(id);
        return found == _timers.end() ? -1 : static_cast<int>(found->second.due.remainingTime());
    }

    /// Qt calls it, from any thread, for each event that is posted.
    void wakeUp() override {
        if (!_isRinging.exchange(true)) {
            eventfd_write(_bell, 1);
        }
    }
    void interrupt() override {
        _isInterrupted = true;
        wakeUp();
    }

private:
    using Notifiers = std::array<QSocketNotifier*, eventsOf.size()>;
    struct Timer {
        QObject* object = nullptr;
        qint64 interval = 0;
        Qt::TimerType type = Qt::PreciseTimer;
        QDeadlineTimer due;
    };

    bool control(int operation, int socket, std::uint32_t events) const {
        epoll_event wanted{events, {.fd = socket}};
        return epoll_ctl(_epoll, operation, socket, &wanted) == 0;
    }

    void watch(const QSocketNotifier& place, QSocketNotifier* notifier) {
        const auto socket = static_cast<int>(place.socket());
        const auto [entry, isNew] = _sockets.try_emplace(socket);
        entry->second.at(place.type()) = notifier;
        std::uint32_t events = 0;
        for (std::size_t type = 0; type < eventsOf.size(); ++type) {
            events |= entry->second[type] ? eventsOf[type] : 0;
        }
        if (events == 0) {
            _sockets.erase(entry);
            control(EPOLL_CTL_DEL, socket, 0);
        } else if (!control(isNew ? EPOLL_CTL_ADD : EPOLL_CTL_MOD, socket, events)) {
            qErrnoWarning("A socket cannot be watched");
        }
    }

    void gather(int milliseconds) {
        std::array<epoll_event, socketsInATurn> events{};
        const int count = epoll_wait(_epoll, events.data(), socketsInATurn, milliseconds);
        // What an outer call has left is reported again, if it is still ready.
        _ready.clear();
        for (const epoll_event& event : std::span(events).first(std::max(0, count))) {
            if (const int socket = event.data.fd; socket == _bell) {
                eventfd_t rings = 0;
                eventfd_read(_bell, &rings);
                _isRinging = false;
            } else if (const auto found = _sockets.find(socket); found != _sockets.end()) {
                for (std::size_t type = 0; type < eventsOf.size(); ++type) {
                    if (found->second[type] &&
                        (event.events & (eventsOf[type] | EPOLLHUP | EPOLLERR)) != 0) {
                        _ready.push_back(found->second[type]);
                    }
                }
            }
        }
    }

    bool notify() {
        const bool hasAny = !_ready.empty();
        while (!_ready.empty()) {
            QSocketNotifier* const notifier = _ready.front();
            _ready.pop_front();
            QEvent event(QEvent::SockAct);
            QCoreApplication::sendEvent(notifier, &event);
        }
        return hasAny;
    }

    int millisecondsToFirstTimer() const {
        QDeadlineTimer first(QDeadlineTimer::Forever);
        for (const auto& [id, timer] : _timers) {
            first = std::min(first, timer.due);
        }
        return static_cast<int>(first.remainingTime());
    }

    bool ringTimers() {
        bool hasRung = false;
        // Each may add and remove others, so the next is looked up afresh.
        for (auto timer = _timers.begin(); timer != _timers.end();) {
            const int id = timer->first;
            if (timer->second.due.hasExpired()) {
                hasRung = true;
                timer->second.due.setRemainingTime(timer->second.interval, Qt::PreciseTimer);
                QTimerEvent event(id);
                QCoreApplication::sendEvent(timer->second.object, &event);
            }
            timer = _timers.upper_bound(id);
        }
        return hasRung;
    }

    const int _epoll = epoll_create1(EPOLL_CLOEXEC);
    const int _bell = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    std::atomic<bool> _isRinging = false;
    std::atomic<bool> _isInterrupted = false;
    std::unordered_map<int, Notifiers> _sockets;
    std::deque<QSocketNotifier*> _ready;
    std::map<int, Timer> _timers;
};

} // namespace
} // namespace conquer::net
#endif

QAbstractEventDispatcher* conquer::net::makeEpollDispatcher() {
#ifdef Q_OS_LINUX
    if (auto dispatcher = std::make_unique<EpollDispatcher>(); dispatcher->open()) {
        return dispatcher.release();
    }
#endif
    return nullptr;
}
