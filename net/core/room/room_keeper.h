// Keeps a room safe from the end of its host. It saves the room and copies it to the heir, and it
// withholds the news of a result until both have that result.
#pragma once

#include "net/core/room/room_matches.h"
#include "net/core/room/succession.h"

namespace conquer::net {

class RoomKeeper {
public:
    using Save = std::function<void(const SavedRoom& room)>;

    /// `wake` has the room take another step.
    RoomKeeper(RoomState& state, RoomGuests& guests, RoomMatches& matches,
               std::function<void()> wake)
        : _state(state), _guests(guests), _matches(matches), _wake(std::move(wake)) {}

    /// What is saved is never more than `gap` behind.
    void saveWith(Save save, Duration gap);
    void seekHeir(Neighbourhood neighbourhood, Succession::Close close);
    /// Null unless it seeks an heir.
    Succession* succession() { return _succession ? &*_succession : nullptr; }
    /// The room has just been opened again, and waits a moment for its guests.
    void noteResuming();
    /// Something has happened that must never be taken back once it has been told.
    void noteResult();

    // The room calls these three in this order, around its own steps and its telling of the news.
    void beginStep();
    void beforeNews();
    void afterNews();

    /// See Room. `ready` comes once an heir has just confirmed a copy, or none will.
    bool awaitHeir(std::function<void()> ready);
    /// Gives the heir the room for good, unless it is in doubt.
    void handOver();
    /// It does nothing more. News that is not safe yet is never told.
    void stop();

private:
    /// Lets something be done at once, and then not again for a while.
    class Pace {
    public:
        explicit Pace(std::function<void()> wake) : _alarm(std::move(wake)) {}
        /// If it gives false, it wakes the room when the time has come.
        bool isDue();
        void restFor(Duration gap);

    private:
        Duration _next{};
        Alarm _alarm;
    };

    SavedRoom snapshot() const { return {_state, _matches.save()}; }
    /// Null unless the heir is due a copy.
    GuestConnection* takeReceipt();
    bool mayFindHeir() const;
    bool isAtRest() const;
    Duration receiptPatience() const;
    void saveIfDue();
    void sendCopy(GuestConnection& heir, bool handsOver);
    bool isWithholding() const { return _resultsSafe < _results; }

    RoomState& _state;
    RoomGuests& _guests;
    RoomMatches& _matches;
    const std::function<void()> _wake;
    std::optional<Succession> _succession;
    /// While it is set, the room waits for guests who are on their way back.
    Alarm _gathering{[this] { _wake(); }};
    int _lostHost = 0;
    Duration _guestsExpectedUntil{};
    /// It exists once the host is leaving.
    std::optional<Alarm> _departure;

    /// Each counts from the start of this object: in all, as saved, as last copied, and as both the
    /// shelf and the heir have them.
    int _results = 0;
    int _resultsSaved = 0;
    int _resultsCopied = 0;
    int _resultsSafe = 0;
    std::tuple<std::string, Stage, int, int> _partyStage;

    Save _save;
    Duration _saveGap{};
    Pace _savePace{_wake};
    std::tuple<SuccessionState, int, std::size_t> _savedPeople;

    int _copies = 0;
    /// Empty until the present heir has had one.
    QByteArray _lastCopy;
    Pace _copyPace{_wake};
    /// It is set while a copy is on its way.
    Alarm _receipt{[this] {
        _succession->rejectHeir();
        _wake();
    }};
};

} // namespace conquer::net
