#include "app/store/recorder.h"

#include "app/store/saved_game.h"
#include "net/core/guest/parting.h"
#include "net/core/wire/cbor.h"

#include <QDateTime>
#include <QDeadlineTimer>

#include <thread>

namespace conquer::store {
namespace {

using namespace std::chrono_literals;

/// Well within the second that a kill may cost.
constexpr auto writeEvery = 250ms;
/// For a clock that runs while nothing happens.
constexpr auto writeClockEvery = 750ms;
/// Twice as far back as a match's own log reaches, since snapshots are steps too.
constexpr std::size_t statesForUndo = std::size_t{2} * Log::snapshotEvery * Log::snapshotsKept;
constexpr std::size_t mostStepsInFlight = 20'000;
/// What is held in memory while the database cannot be written, and how often that is tried again.
constexpr qsizetype mostStepsUnwritten = 200'000;
constexpr auto retryEvery = 10s;

} // namespace

struct Recorder::Row {
    std::optional<MatchId> id;
    /// For a match that is rejoined, when it first began.
    std::optional<std::string> started;
    std::unique_ptr<QLockFile> claim;
    bool listed = false;
    /// All that has happened since the last write that worked.
    std::optional<Progress> unwritten;
    /// A try can take seconds, so after a failure not every step makes one.
    QDeadlineTimer nextTry;
    bool hasFailed = false;
    bool hasWritten = false;

    bool isGivenUp() const {
        return hasFailed && unwritten && unwritten->steps.size() > mostStepsUnwritten;
    }

    void add(Progress progress) {
        progress.facts.started = started.value_or(progress.facts.started);
        if (unwritten) {
            QList<QByteArray> steps = std::move(unwritten->steps);
            const int taken = std::min(progress.undone, static_cast<int>(steps.size()));
            steps.resize(steps.size() - taken);
            steps.append(progress.steps);
            progress.steps = std::move(steps);
            progress.undone += unwritten->undone - taken;
        }
        unwritten = std::move(progress);
    }

    /// Gives the reason if some of the match is still unwritten.
    std::optional<Reason> catchUp(Database& database) {
        if (isGivenUp()) {
            return because("It could not be recorded.");
        }
        const Result<MatchId> written = unwritten ? write(database, *unwritten) : *id;
        hasFailed = !written;
        nextTry.setRemainingTime(hasFailed ? retryEvery : 0s);
        if (hasFailed) {
            return written.reason();
        }
        unwritten.reset();
        return std::nullopt;
    }

    Result<MatchId> write(Database& database, const Progress& progress) {
        // A copy that is only looking for a match to offer holds the claim for an instant.
        for (int attempt = 0; id && !claim && attempt < 25; ++attempt) {
            std::this_thread::sleep_for(attempt == 0 ? 0ms : 20ms);
            claim = claimMatch(database, *id);
        }
        if (id && !claim) {
            return because("Another copy of Conquer is playing that match.");
        }
        Result<MatchId> written = writeProgress(database, id, listed, progress);
        // A continued match opens with a snapshot, and so can stand alone if it must.
        if (!std::exchange(hasWritten, true) && id && !written) {
            id.reset();
            written = writeProgress(database, id, listed, progress);
        }
        if (written && !id) {
            id = *written;
            claim = claimMatch(database, *id);
        }
        return written;
    }
};

Keeping parseKeeping(const QString& word) {
    if (word == u"ask") {
        return Keeping::Ask;
    }
    return word == u"always" ? Keeping::Always : Keeping::Never;
}

Recorder::Recorder(Store& store, QObject* parent) : QObject(parent), _store(store) {
    _timer.setSingleShot(true);
    connect(&_timer, &QTimer::timeout, this, &Recorder::flush);
}

Recorder::~Recorder() {
    closeMatch();
    _party.close();
}

void Recorder::take(const net::Update& update) {
    record(update);
    if (_keeping != Keeping::Never) {
        _party.take(update, _keeping == Keeping::Always);
    }
    _isOver = update.lobby.phase == net::Phase::Over;
    showLastMatch(_isOver ? _lastMatch : std::nullopt);
}

void Recorder::takeLeaving() {
    if (const std::optional<net::Update> last = _row ? net::afterLeaving(_last) : std::nullopt) {
        record(*last);
    }
}

void Recorder::record(const net::Update& update) {
    const bool hasSeat = !update.lobby.seats.empty();
    const bool sitsDown =
        !std::exchange(_hadSeat, hasSeat) && hasSeat && update.lobby.round == _round;
    const bool begins = update.lobby.round != _round || sitsDown ||
                        (_row && (!update.state || update.game != _last.game));
    if (begins) {
        // A latecomer's match begins where they sit down, and what they watched of it is erased.
        _isAsking = _isAsking || sitsDown;
        const std::optional<StoredMatch> continued = _continued;
        closeMatch();
        begin(update, continued);
    }
    if (!_row || _facts.finished) {
        return;
    }
    if (update.snapshot) {
        takeSnapshot(update);
        _lastStepTick = update.game->table(*update.snapshot).tick;
    } else if (!begins) {
        skipQuietMotion(update);
    }
    for (const net::AppliedEvent& applied : update.events) {
        add(applied.entry, applied.after);
        _lastStepTick = applied.entry.tick;
    }
    _last = update;
    _save = update.save ? update.save : _save;
    const Table& table = update.game->table(*update.state);
    _facts.finished = table.ending.has_value();
    _isAsking = _facts.finished && !_isListed && !_facts.party;
    if (begins || _facts.finished) {
        flush();
    } else if (!_timer.isActive() || _timer.remainingTimeAsDuration() > writeEvery) {
        _timer.start(writeEvery);
    }
}

void Recorder::begin(const net::Update& update, const std::optional<StoredMatch>& continued) {
    _round = update.lobby.round;
    if (!update.state) {
        return;
    }
    // Someone who arrives when it is all over has seen no match.
    const bool isMissed = update.snapshot && update.game->table(*update.snapshot).ending;
    // Nor are a party's try-outs worth keeping, or what its players watch while they wait.
    const bool isAside = update.lobby.tryOut || (update.lobby.seats.empty() && update.contestant());
    if ((_keeping == Keeping::Never && !continued) || isMissed || isAside) {
        return;
    }
    _row = std::make_shared<Row>();
    _row->id = continued ? std::optional(continued->id) : std::nullopt;
    if (const TicketMatch rejoined = std::exchange(_rejoined, {}); rejoined.round == _round) {
        _store.run([row = _row, id = rejoined.id](Database& database) {
            if (const std::optional<MatchFacts> stored = factsOf(database, id)) {
                row->id = id;
                row->started = stored->started;
            }
        });
    }
    // One that is in the history already is never asked about, lest it be erased.
    _isListed = continued ? continued->listed : _keeping == Keeping::Always;
    _row->listed = _isListed;
    _mayUndo = update.lobby.local && update.game->info().allowsUndo;
    _facts = {};
    _facts.game = update.lobby.game;
    _facts.rulesVersion = update.lobby.rulesVersion;
    _facts.seats = update.lobby.seats;
    if (update.party) {
        _facts.party = update.party->id;
        _facts.round = update.party->round;
    }
    _facts.item = itemNamedIn(update.game->info(), update.lobby.settings);
    _facts.started = continued
                         ? continued->facts.started
                         : QDateTime::currentDateTimeUtc().toString(Qt::ISODate).toStdString();
}

void Recorder::skipQuietMotion(const net::Update& update) {
    if (!update.events.empty() && update.game->isMoving(*_last.state) &&
        update.events.front().entry.tick - _lastStepTick > longestQuietMotion) {
        add(_last.state, _last.state);
    }
}

void Recorder::takeSnapshot(const net::Update& update) {
    // After an undo it is a state that has been here before, and the steps since then go.
    const Game& game = *update.game;
    const std::string wanted = _states.empty() ? "" : digest(game.write(*update.snapshot));
    const Tick tick = game.table(*update.snapshot).tick;
    for (std::size_t kept = _states.size(); kept > 0; --kept) {
        State earlier = *_states[kept - 1];
        if (game.table(earlier).tick > tick) {
            continue;
        }
        game.passTime(earlier, tick);
        if (digest(game.write(earlier)) == wanted) {
            const std::size_t gone = _states.size() - kept;
            const std::size_t unwritten = std::min(gone, _pending.size());
            _pending.resize(_pending.size() - unwritten);
            _undone += static_cast<int>(gone - unwritten);
            _states.resize(kept);
            return;
        }
    }
    add(update.snapshot, update.snapshot);
}

void Recorder::add(Pending step, std::shared_ptr<const State> after) {
    _pending.push_back(std::move(step));
    if (_mayUndo) {
        _states.push_back(std::move(after));
    }
    if (_states.size() > statesForUndo) {
        _states.pop_front();
    }
}

void Recorder::whenCaughtUp(QObject* owner, const std::function<void()>& done) {
    if (_stepsInFlight > mostStepsInFlight) {
        _store.whenIdle(owner, done);
    } else {
        done();
    }
}

void Recorder::writeNow() {
    if (_timer.isActive()) {
        flush();
    }
}

void Recorder::flush() {
    _timer.stop();
    const Game* const game = _last.game;
    const Table& table = game->table(*_last.state);
    _facts.players.clear();
    for (const Player& player : table.players) {
        _facts.players.push_back(player.name);
    }
    if (!_last.lobby.characters.empty()) {
        _facts.characters = _last.lobby.characters;
    }
    _facts.winner = table.ending ? table.ending->winner : std::nullopt;
    _facts.scores = game->scores(*_last.state);
    _facts.ticks = _last.hostTick();
    const std::size_t count = _pending.size();
    _stepsInFlight += count;
    // With a winner, the outcome says as much already.
    _facts.forfeited = !_last.lobby.local && !_facts.winner && _facts.seats.size() == 1 &&
                       table.seats() > 1 && !table.isPlaying(_facts.seats.front());
    MatchFacts stored = _facts;
    stored.finished = table.ending && !table.ending->isVoid;
    const auto write = [game, row = _row, facts = stored, save = _facts.finished ? nullptr : _save,
                        undone = std::exchange(_undone, 0),
                        steps = std::exchange(_pending, {})](Database& database) {
        std::optional<Result<MatchId>> result;
        if (row->isGivenUp()) {
            return result;
        }
        Progress progress{
            facts, undone, {}, save ? writeSavedGame(*save, facts.ticks) : QByteArray()};
        for (const Pending& pending : steps) {
            Step step;
            if (const auto* entry = std::get_if<Entry>(&pending)) {
                step.entry = {entry->tick, entry->cause, game->write(entry->event)};
            } else {
                step.snapshot = game->write(*std::get<std::shared_ptr<const State>>(pending));
            }
            progress.steps.append(net::toCbor(toValue(step)));
        }
        row->add(std::move(progress));
        if (facts.finished || row->nextTry.hasExpired()) {
            const bool isTold = row->hasFailed;
            const std::optional<Reason> failure = row->catchUp(database);
            if (!failure || !isTold) {
                result = failure ? Result<MatchId>(*failure) : *row->id;
            }
        }
        return result;
    };
    _store.run(write, this,
               [this, count, round = _round,
                isLast = _facts.finished](const std::optional<Result<MatchId>>& result) {
                   _stepsInFlight -= count;
                   if (result && !*result) {
                       emit failed(
                           because("This match is not being recorded.").then(result->reason()));
                   } else if (result && isLast && _isOver) {
                       showLastMatch(**result);
                   } else if (result && _row) {
                       emit written(**result, round);
                   }
               });
    if (_save && _last.isRunning() && game->info().realTime) {
        _timer.start(writeClockEvery);
    }
}

void Recorder::keep() {
    if (_party.isAsking()) {
        _party.keep();
        showLastMatch(_lastMatch);
    }
    if (std::exchange(_isAsking, false)) {
        const auto list = [row = _row](Database& database) {
            const std::optional<Reason> failure = row->catchUp(database);
            return failure ? failure : setListed(database, *row->id, true);
        };
        _store.run(list, this, [this](const std::optional<Reason>& failure) {
            if (failure) {
                emit failed(because("That match could not be kept.").then(*failure));
            }
        });
        showLastMatch(_lastMatch);
    }
}

void Recorder::close() {
    closeMatch();
    _party.close();
    _rejoined = {};
    _isOver = false;
    showLastMatch(std::nullopt);
}

void Recorder::showLastMatch(std::optional<MatchId> id) {
    const bool isNew = std::exchange(_lastMatch, id) != id;
    if (std::exchange(_wasAsking, isAsking()) != isAsking() || isNew) {
        emit lastMatchChanged();
    }
}

void Recorder::closeMatch() {
    if (_row && !_facts.finished) {
        flush();
    }
    if (_row) {
        _store.run([row = _row, erases = _isAsking](Database& database) {
            if (erases && row->id) {
                eraseMatch(database, *row->id);
            } else if (!erases && row->unwritten) {
                row->catchUp(database);
            }
            row->claim.reset();
        });
    }
    _timer.stop();
    _row.reset();
    _save.reset();
    _continued.reset();
    _states.clear();
    _round = 0;
    _isAsking = false;
}

} // namespace conquer::store
