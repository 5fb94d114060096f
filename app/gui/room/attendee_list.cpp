#include "app/gui/room/attendee_list.h"

#include "app/gui/match/wording.h"

#include <algorithm>

namespace conquer::gui {
namespace {

enum Role { Id = Qt::UserRole, Name, Initial, Tint, Mine, Bot, Leads, Watches, Away, Lagging };

} // namespace

std::vector<AttendeeList::Row> AttendeeList::rowsOf(const net::Lobby& lobby) {
    // As in a match, the first colour is mine, or else the first player's.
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

int AttendeeList::tintOf(int attendee) const {
    const auto found = std::find_if(_rows.begin(), _rows.end(),
                                    [&](const Row& row) { return row.attendee.id == attendee; });
    return found == _rows.end() ? 0 : found->tint;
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
    case Id:
        return row.attendee.id;
    case Name:
        return shownName(row.attendee.name);
    case Initial:
        return initialOf(shownName(row.attendee.name));
    case Tint:
        return row.tint;
    case Mine:
        return row.attendee.mine;
    case Bot:
        return row.attendee.bot;
    case Leads:
        return row.attendee.leads;
    case Watches:
        return row.watches;
    case Away:
        return row.attendee.away;
    case Lagging:
        return row.attendee.lagging;
    default:
        return {};
    }
}

QHash<int, QByteArray> AttendeeList::roleNames() const {
    return {{Id, "attendee"}, {Name, "name"},      {Initial, "initial"}, {Tint, "tint"},
            {Mine, "mine"},   {Bot, "bot"},        {Leads, "leads"},     {Watches, "watches"},
            {Away, "away"},   {Lagging, "lagging"}};
}

} // namespace conquer::gui
