// Counts who has won how often. Wins are kept for each group of players, so that "2–1" always
// speaks of the people who are at the table now.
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

    std::vector<Group> groups;

    /// Counts the winner of a match that has ended, if it has one.
    void count(const Table& table);
    /// By seat. Empty if nobody in this group has won yet.
    std::vector<int> winsAt(const Table& table) const;

    static void fields(auto& self, auto& field) {
        field(1, "groups", self.groups, {.size = maxGroups});
    }
    bool operator==(const Tally&) const = default;
};

} // namespace conquer::net
