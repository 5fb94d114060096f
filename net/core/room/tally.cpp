#include "net/core/room/tally.h"

#include <algorithm>
#include <numeric>

namespace conquer::net {
namespace {

std::vector<Seat> seatsByName(const Table& table) {
    std::vector<Seat> seats(table.players.size());
    std::iota(seats.begin(), seats.end(), 0);
    std::sort(seats.begin(), seats.end(), [&](Seat one, Seat other) {
        return std::tie(table.players[one].name, one) < std::tie(table.players[other].name, other);
    });
    return seats;
}

std::vector<std::string> namesAt(const Table& table, const std::vector<Seat>& seats) {
    std::vector<std::string> names;
    for (const Seat seat : seats) {
        names.push_back(table.nameOf(seat));
    }
    return names;
}

} // namespace

void Tally::countWinOf(const std::string& key) {
    const Total total{key, winsOf(key) + 1};
    std::erase_if(totals, [&](const Total& held) { return held.key == key; });
    if (totals.size() == maxGroups) {
        totals.erase(totals.begin());
    }
    totals.push_back(total);
}

int Tally::winsOf(const std::string& key) const {
    const auto found = std::ranges::find(totals, key, &Total::key);
    return found == totals.end() ? 0 : found->wins;
}

void Tally::count(const Table& table) {
    if (!table.ending || !table.ending->winner) {
        return;
    }
    const std::vector<Seat> seats = seatsByName(table);
    Group group{namesAt(table, seats), std::vector<int>(seats.size())};
    if (const auto known = std::ranges::find(groups, group.names, &Group::names);
        known != groups.end()) {
        group = std::move(*known);
        groups.erase(known);
    } else if (groups.size() == maxGroups) {
        groups.erase(groups.begin());
    }
    ++group.wins.at(std::ranges::find(seats, *table.ending->winner) - seats.begin());
    groups.push_back(std::move(group));
}

std::vector<int> Tally::winsAt(const Table& table) const {
    const std::vector<Seat> seats = seatsByName(table);
    const auto group = std::ranges::find(groups, namesAt(table, seats), &Group::names);
    if (group == groups.end()) {
        return {};
    }
    std::vector<int> wins(seats.size());
    for (std::size_t place = 0; place < seats.size(); ++place) {
        wins[seats[place]] = group->wins[place];
    }
    return wins;
}

} // namespace conquer::net
