#include "app/gui/room/attendee_list.h"

#include "app/gui/common/wording.h"
#include "net/core/room/cast.h"

#include <algorithm>

namespace conquer::gui {
namespace {

enum AttendeeRole {
    AttendeeId = Qt::UserRole,
    AttendeeName,
    AttendeeInitial,
    AttendeeTint,
    AttendeeCharacter,
    AttendeeMine,
    AttendeeBot,
    AttendeeLeads,
    AttendeeWatches,
    AttendeeAway,
    AttendeeLagging,
    AttendeeBenched,
    AttendeeWins
};

} // namespace

std::vector<AttendeeList::Row> AttendeeList::rowsOf(const net::Lobby& lobby) {
    // As in a match, the first place is mine, or else the first player's.
    const bool iPlay = std::any_of(lobby.attendees.begin(), lobby.attendees.end(),
                                   [](const net::Attendee& attendee) { return attendee.mine; });
    int next = iPlay ? 1 : 0;
    std::vector<Row> rows;
    for (const net::Attendee& attendee : lobby.attendees) {
        rows.push_back({attendee, false, attendee.mine ? 0 : next++});
    }
    for (const net::Attendee& watcher : lobby.watchers) {
        rows.push_back({watcher, true, next++});
    }
    return rows;
}

void AttendeeList::show(const net::Lobby& lobby) {
    showRows(_rows, rowsOf(lobby));
}

net::Character AttendeeList::Row::character() const {
    return attendee.character ? *attendee.character : net::characterFor(attendee.name);
}

AttendeeList::Row AttendeeList::find(int attendee) const {
    const auto found = std::find_if(_rows.begin(), _rows.end(),
                                    [&](const Row& row) { return row.attendee.id == attendee; });
    return found == _rows.end() ? Row() : *found;
}

int AttendeeList::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(_rows.size());
}

QVariant AttendeeList::data(const QModelIndex& index, int role) const {
    if (!checkIndex(index, CheckIndexOption::IndexIsValid)) {
        return {};
    }
    const Row& row = _rows[index.row()];
    switch (role) {
    case AttendeeId:
        return row.attendee.id;
    case AttendeeName:
        return shownName(row.attendee.name);
    case AttendeeInitial:
        return initialOf(row.attendee.name);
    case AttendeeTint:
        return row.tint;
    case AttendeeCharacter:
        return row.character();
    case AttendeeMine:
        return row.attendee.mine;
    case AttendeeBot:
        return row.attendee.bot;
    case AttendeeLeads:
        return row.attendee.leads;
    case AttendeeWatches:
        return row.watches;
    case AttendeeAway:
        return row.attendee.away;
    case AttendeeLagging:
        return row.attendee.lagging;
    case AttendeeBenched:
        return row.attendee.benched;
    case AttendeeWins:
        return row.attendee.wins;
    default:
        return {};
    }
}

QHash<int, QByteArray> AttendeeList::roleNames() const {
    return {{AttendeeId, "attendee"},
            {AttendeeName, "name"},
            {AttendeeInitial, "initial"},
            {AttendeeTint, "tint"},
            {AttendeeMine, "mine"},
            {AttendeeBot, "bot"},
            {AttendeeLeads, "leads"},
            {AttendeeWatches, "watches"},
            {AttendeeAway, "away"},
            {AttendeeLagging, "lagging"},
            {AttendeeCharacter, "character"},
            {AttendeeBenched, "benched"},
            {AttendeeWins, "wins"}};
}

} // namespace conquer::gui
