// Writes the matches of a session to the store as they happen.
#pragma once

#include "app/store/party_recorder.h"
#include "app/store/tickets.h"

#include <QTimer>

#include <deque>

namespace conquer::store {

/// Which matches go into the history.
enum class Keeping { Always, Ask, Never };
constexpr auto wordsOf(Keeping /*tag*/) {
    return std::to_array<std::string_view>({"always", "ask", "never"});
}
/// Its key in settings.ini, which the window writes and the terminal reads too.
constexpr char keepingKey[] = "recording";
/// Anything unknown means never.
Keeping parseKeeping(const QString& word);

class Recorder : public QObject {
    Q_OBJECT

public:
    /// The store must outlast it.
    explicit Recorder(Store& store, QObject* parent = nullptr);
    ~Recorder() override;

    /// For the matches that begin from now on.
    void setKeeping(Keeping keeping) { _keeping = keeping; }
    /// The next match is this stored one, continued. `close` forgets that.
    void continueWith(const StoredMatch& match) { _continued = match; }
    /// If the room is still at that match, it goes on in the same row. `close` forgets that too.
    void rejoin(const TicketMatch& match) { _rejoined = match; }

    /// Takes every update of a room, once.
    void take(const net::Update& update);
    /// Does not wait for the next regular write.
    void writeNow();
    /// Calls `done` once the store is not far behind, which is usually at once. Whoever can make
    /// time pass faster than steps can be written waits for this, lest they pile up in memory.
    void whenCaughtUp(QObject* owner, const std::function<void()>& done);
    /// Call it before `close` if the player is leaving on purpose, which may cost them the match.
    void takeLeaving();
    /// The room has been left. A match that was asked about and not kept is erased.
    void close();

    /// The match or the party is over, and is kept only if `keep` is called before the next one or
    /// `close`.
    bool isAsking() const { return _isAsking || _party.isAsking(); }
    void keep();
    /// The match that has just ended, once all of it has been written.
    std::optional<MatchId> lastMatch() const { return _lastMatch; }

signals:
    /// The match of that round has its row in the database.
    void written(qint64 id, int round);
    /// `lastMatch` or `isAsking` has changed.
    void lastMatchChanged();
    /// Comes once for a match that cannot be written. It is tried again until it is left.
    void failed(const conquer::Reason& sentence);

private:
    /// Touched only on the store's worker.
    struct Row;
    using Pending = std::variant<Entry, std::shared_ptr<const State>>;

    void record(const net::Update& update);
    void begin(const net::Update& update, const std::optional<StoredMatch>& continued);
    void skipQuietMotion(const net::Update& update);
    void takeSnapshot(const net::Update& update);
    void add(Pending step, std::shared_ptr<const State> after);
    void flush();
    void closeMatch();
    void showLastMatch(std::optional<MatchId> id);

    Store& _store;
    Keeping _keeping = Keeping::Always;
    std::optional<StoredMatch> _continued;
    TicketMatch _rejoined;
    PartyRecorder _party{_store, this, [this](const Reason& sentence) { emit failed(sentence); }};

    /// Null if nothing is being recorded.
    std::shared_ptr<Row> _row;
    int _round = 0;
    bool _hadSeat = false;
    bool _isListed = false;
    bool _isAsking = false;
    bool _mayUndo = false;
    MatchFacts _facts;
    net::Update _last;
    std::shared_ptr<const net::SavedGame> _save;
    std::vector<Pending> _pending;
    int _undone = 0;
    Tick _lastStepTick = 0;
    /// Steps that the store has been given, and has not answered for.
    std::size_t _stepsInFlight = 0;
    /// After each of the latest steps, where an undo may need to find its way back.
    std::deque<std::shared_ptr<const State>> _states;
    QTimer _timer;

    bool _isOver = false;
    std::optional<MatchId> _lastMatch;
    /// As of the last `lastMatchChanged`.
    bool _wasAsking = false;
};

} // namespace conquer::store
