// Counts who has won how often: in all the matches of a room, and within each group of players, so
// that "2–1" always speaks of the people who are at the table now.
#pragma once

#include "engine/core/table.h"

namespace conquer::net {

struct Tally {
    /// Beyond this, the group that has gone longest without a result is forgotten.
    static constexpr std::size_t maxGroups = 64;

    struct Group {
        /// Sorted. Players with the same name keep the order of their seats.
        std::vector<std::string> names;
        /// One for each name.
        std::vector<int> wins;

        static void fields(auto& self, auto& field) {
            field(1, "names", self.names, {.size = maxNameBytes});
            field(2, "wins", self.wins, {.size = maxSeats});
        }
        void check() const { require(names.size() == wins.size(), "each name needs its wins"); }
        bool operator==(const Group&) const = default;
    };

    struct Total {
        /// See RoomState::keyOf.
        std::string key;
        int wins = 0;

        static void fields(auto& self, auto& field) {
            field(1, "key", self.key);
            field(2, "wins", self.wins);
        }
        bool operator==(const Total&) const = default;
    };

    std::vector<Group> groups;
    /// The last to have won is last, and the first is forgotten beyond `maxGroups` of them.
    std::vector<Total> totals;

    void countWinOf(const std::string& key);
    int winsOf(const std::string& key) const;
    /// Counts the winner of a match that has ended, if it has one.
    void count(const Table& table);
    /// By seat. Empty if nobody in this group has won yet.
    std::vector<int> winsAt(const Table& table) const;

    static void fields(auto& self, auto& field) {
        field(1, "groups", self.groups, {.size = maxGroups});
        field(2, "totals", self.totals, {.size = maxGroups});
    }
    bool operator==(const Tally&) const = default;
};

} // namespace conquer::net
