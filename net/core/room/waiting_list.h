// The newcomers who wait for a room's leader to let them in. None of them has a connection to the
// room: each is told to try again, and stays on the list for as long as it keeps doing so.
#pragma once

#include "net/core/room/room_state.h"
#include "net/core/time/alarm.h"

#include <QString>

namespace conquer::net {

class WaitingList {
public:
    /// Newcomers take their ids from the state.
    explicit WaitingList(RoomState& state) : _state(state) {}

    bool has(const std::string& token) const;
    /// Gives nothing if the leader has let this newcomer in, and otherwise what to tell it.
    std::optional<Goodbye> ask(const Hello& hello, const QString& origin);
    /// The leader's word on the newcomer with this id.
    Refusal answer(int id, bool letsIn);

    /// Those without an answer, in order of arrival.
    std::vector<Newcomer> unanswered() const;
    /// Forgets those who have stopped asking.
    void dropSilent();
    std::optional<Duration> untilOneIsSilent() const;

private:
    struct Entry {
        Newcomer newcomer;
        std::string token;
        QString origin;
        Duration firstAsked{};
        Duration lastAsked{};
        std::optional<bool> isLetIn = std::nullopt;
    };

    RoomState& _state;
    std::vector<Entry> _entries;
};

} // namespace conquer::net
