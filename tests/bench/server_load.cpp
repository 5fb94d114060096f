// Starts conquer-server on loopback, and plays real Dots duels on it through the real protocol.
//
//     bench-server-load SERVER duels COUNT SECONDS    each player links a pair every 220 ms
//     bench-server-load SERVER churn COUNT...         short matches, with figures after each COUNT
//
// Each run prints JSON lines, and ends by itself. It reads /proc, and so needs Linux.
#include "engine/catalog.h"
#include "engine/dots/actions.h"
#include "engine/dots/game.h"
#include "engine/dots/state.h"
#include "net/core/guest/guest.h"
#include "net/core/link/secure_link.h"
#include "net/lan/tcp_link.h"
#include "net/server/epoll_dispatcher.h"
#include "tests/bench/timing.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRandomGenerator>
#include <QTemporaryDir>

#include <algorithm>
#include <cstdio>
#include <list>
#include <sys/resource.h>

using namespace conquer;
using namespace conquer::net;

namespace {

/// A little slower than the rules allow, or a player who was once held up would never catch up.
constexpr Duration actionGap = 220ms;
constexpr Duration longestWait = 120s;
constexpr int arrivalsAtOnce = 40;

[[noreturn]] void giveUp(const std::string& why) {
    throw std::runtime_error(why);
}

void pass(Duration time, const std::function<bool()>& isDone = [] { return false; }) {
    bool isLate = false;
    Alarm alarm([&] { isLate = true; });
    alarm.ringIn(time);
    while (!isLate && !isDone()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

void waitFor(const std::string& what, const std::function<bool()>& isDone) {
    for (const Duration end = timeNow() + longestWait; !isDone(); pass(10ms, isDone)) {
        if (timeNow() > end) {
            giveUp("gave up waiting for " + what);
        }
    }
}

QByteArray procFile(qint64 process, const QString& name) {
    QFile file(QStringLiteral("/proc/%1/%2").arg(process).arg(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Of all its threads, as the scheduler counts it.
double processorSeconds(qint64 process) {
    double seconds = 0;
    const QDir threads(QStringLiteral("/proc/%1/task").arg(process));
    for (const QString& thread : threads.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        seconds +=
            procFile(process, "task/" + thread + "/schedstat").split(' ')[0].toDouble() / 1e9;
    }
    return seconds;
}

void print(const QJsonObject& figures) {
    std::puts(QJsonDocument(figures).toJson(QJsonDocument::Compact).constData());
    std::fflush(stdout);
}

class ServerProcess {
public:
    explicit ServerProcess(const QString& program) {
        const QString log = _folder.filePath("log");
        _process.setStandardOutputFile(log);
        _process.start(program, {"--listen", "127.0.0.1", "--port", "0", "--json", "--data-dir",
                                 _folder.path(), "--max-rooms", "100000", "--max-connections",
                                 "100000", "--max-per-address", "100000", "--drain-seconds", "0"});
        QByteArray line;
        waitFor("the server", [&] {
            QFile file(log);
            line = file.open(QIODevice::ReadOnly) ? file.readLine() : QByteArray();
            return line.endsWith('\n') || _process.state() == QProcess::NotRunning;
        });
        const Result<Address> invite =
            parseAddress(QJsonDocument::fromJson(line)["invite"].toString());
        if (!invite) {
            giveUp("the server did not start: " + line.toStdString());
        }
        address = *invite;
    }
    ServerProcess(const ServerProcess&) = delete;
    ~ServerProcess() {
        _process.terminate();
        _process.waitForFinished();
    }

    double seconds() const { return processorSeconds(_process.processId()); }
    double kilobytes() const {
        const QByteArray status = procFile(_process.processId(), "status");
        return status.mid(status.indexOf("VmRSS:") + 6).simplified().split(' ')[0].toDouble() *
               1.024;
    }
    int descriptors() const {
        return static_cast<int>(
            QDir(QStringLiteral("/proc/%1/fd").arg(_process.processId()))
                .entryList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot)
                .size());
    }

    Address address;

private:
    QTemporaryDir _folder;
    QProcess _process;
};

struct Tally {
    int playing = 0;
    int finished = 0;
    int lost = 0;
    int refused = 0;
    int unanswered = 0;
    /// In milliseconds, from when each action was due, so that a generator that lags is counted.
    std::vector<double> waits;
};

class Duellist {
public:
    /// One who plays on starts again when the board runs out of moves. Any other then leaves.
    Duellist(const Address& server, int target, Duration gap, bool playsOn, Tally& tally)
        : _gap(gap), _playsOn(playsOn), _tally(tally),
          _guest(catalog(),
                 [server] {
                     return SecureLink::asGuest(std::make_unique<TcpLink>(server), server.key);
                 },
                 {.names = {"Load"},
                  .order = Order{.game = "dots",
                                 .quick = true,
                                 .settings = {{"countdown", "0"},
                                              {"powerups", "off"},
                                              {"target", std::to_string(target)}}}},
                 {"The server", true}) {
        QObject::connect(&_guest, &Guest::updated, &_guest,
                         [this](const Update& now) { take(now); });
        QObject::connect(&_guest, &Guest::ended, &_guest, [this] { ++_tally.lost; });
        QObject::connect(&_guest, &Guest::drifted, &_guest, [this] { ++_tally.lost; });
    }

    bool hasGone() const { return _isOver && !_guest.findChild<Channel*>(); }

private:
    void take(const Update& update) {
        _state = update.state;
        for (const Answer& answer : update.answers) {
            if (!_asked.contains(answer.id)) {
                continue;
            }
            const Duration due = _asked.extract(answer.id).mapped();
            _tally.waits.push_back(
                std::chrono::duration<double, std::milli>(timeNow() - due).count());
            _tally.refused += answer.refusal ? 1 : 0;
            --_tally.unanswered;
        }
        if (update.lobby.phase == Phase::Over && (_seat || !_playsOn)) {
            ++_tally.finished;
            _next.stop();
            _seat.reset();
            _isOver = !_playsOn;
            if (_playsOn) {
                _guest.ask({0, ++_lastId}, Again{});
            } else {
                _guest.leave();
            }
        } else if (update.lobby.phase == Phase::Playing && !_seat) {
            _seat = update.lobby.seats.front();
            _tally.playing += update.lobby.round == 1 ? 1 : 0;
            // Players do not move in step with one another.
            _due = timeNow() + _gap * QRandomGenerator::global()->bounded(1000) / 1000;
            _next.ringAt(_due);
        }
    }

    void act() {
        const dots::Board& board = _state->as<dots::State>().board;
        const int first = QRandomGenerator::global()->bounded(board.size());
        std::vector<dots::Cell> pair;
        for (int tried = 0; tried < board.size() && pair.empty(); ++tried) {
            const dots::Cell cell = board.cellAt((first + tried) % board.size());
            for (const dots::Cell other : dots::neighboursOf(cell)) {
                if (board.hasDot(other) && board.at(other).colour == board.at(cell).colour) {
                    pair = {cell, other};
                }
            }
        }
        _asked[++_lastId] = _due;
        ++_tally.unanswered;
        _guest.ask({*_seat, _lastId}, Act{toValue(dots::Action{dots::Link{pair}})});
        _next.ringAt(_due += _gap);
    }

    const Duration _gap;
    const bool _playsOn;
    Tally& _tally;
    Guest _guest;
    std::shared_ptr<const State> _state;
    std::optional<Seat> _seat;
    std::map<int, Duration> _asked;
    int _lastId = 0;
    bool _isOver = false;
    Duration _due{};
    Alarm _next{[this] { act(); }};
};

void duels(const QString& program, int count, std::chrono::seconds time) {
    const ServerProcess server(program);
    const double kilobytesIdle = server.kilobytes();
    Tally tally;
    std::list<Duellist> players;
    for (int wanted = 0; wanted < 2 * count;) {
        wanted = std::min(2 * count, wanted + arrivalsAtOnce);
        while (std::ssize(players) < wanted) {
            players.emplace_back(server.address, 1'000'000, actionGap, true, tally);
        }
        waitFor("the duels to begin", [&] { return tally.playing + tally.lost >= wanted; });
    }
    pass(2s);
    tally.waits.clear();
    tally.refused = 0;
    const double serverBefore = server.seconds();
    const double ownBefore = processorSeconds(QCoreApplication::applicationPid());
    pass(time);
    if (tally.waits.empty()) {
        giveUp("no action was answered");
    }
    const auto actions = static_cast<double>(tally.waits.size());
    const double used = server.seconds() - serverBefore;
    const double ownUsed = processorSeconds(QCoreApplication::applicationPid()) - ownBefore;
    const auto seconds = static_cast<double>(time.count());
    print({{"duels", count},
           {"actionsPerSecond", actions / seconds},
           {"refusedShare", tally.refused / actions},
           {"unanswered", tally.unanswered},
           {"lost", tally.lost},
           {"rematches", tally.finished / 2},
           {"medianMs", bench::percentile(tally.waits, 50)},
           {"p99Ms", bench::percentile(tally.waits, 99)},
           {"microsecondsPerAction", used * 1e6 / actions},
           {"serverCores", used / seconds},
           {"generatorCores", ownUsed / seconds},
           {"idleKilobytes", kilobytesIdle},
           {"kilobytesPerConnection", server.kilobytes() / (2 * count)}});
}

void churn(const QString& program, const QStringList& counts) {
    const ServerProcess server(program);
    const int descriptorsIdle = server.descriptors();
    Tally tally;
    int begun = 0;
    for (const QString& count : counts) {
        std::list<Duellist> players;
        while (begun < 2 * count.toInt() || !players.empty()) {
            for (; begun < 2 * count.toInt() && players.size() < arrivalsAtOnce; ++begun) {
                players.emplace_back(server.address, 6, 2ms, false, tally);
            }
            const auto hasGone = std::mem_fn(&Duellist::hasGone);
            waitFor("a match to end", [&] { return std::ranges::any_of(players, hasGone); });
            players.remove_if(hasGone);
        }
        // Longer than any goodbye may take.
        pass(3s);
        print({{"matches", tally.finished / 2},
               {"lost", tally.lost},
               {"idleDescriptors", descriptorsIdle},
               {"descriptors", server.descriptors()},
               {"kilobytes", server.kilobytes()}});
    }
}

} // namespace

int main(int argc, char** argv) {
    QCoreApplication::setEventDispatcher(makeEpollDispatcher());
    const QCoreApplication app(argc, argv);
    if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = files.rlim_max;
        setrlimit(RLIMIT_NOFILE, &files);
    }
    const QStringList words = QCoreApplication::arguments();
    try {
        if (words.size() == 5 && words[2] == u"duels" && words[3].toInt() > 0) {
            duels(words[1], words[3].toInt(), std::chrono::seconds(words[4].toInt()));
        } else if (words.size() > 3 && words[2] == u"churn") {
            churn(words[1], words.mid(3));
        } else {
            std::fputs(
                "usage: bench-server-load SERVER duels COUNT SECONDS | SERVER churn COUNT...\n",
                stderr);
            return 2;
        }
    } catch (const std::runtime_error& failure) {
        std::fprintf(stderr, "bench-server-load: %s\n", failure.what());
        return 1;
    }
    return 0;
}
