#include "net/core/party/seating.h"

#include "net/core/party/points.h"

#include <algorithm>

namespace conquer::net {
namespace {

/// Against one for each place in the standings that lies between two at a table.
constexpr int repeatCost = 4;
constexpr int teamMateCost = 12;
/// A bot is a poor rival, so nobody should get it twice.
constexpr int botRepeatCost = 24;

/// Everyone in the order of the standings, and last the bot, if one is needed.
using Line = std::vector<std::optional<int>>;
using Costs = std::vector<std::vector<int>>;

int meetingCost(const std::vector<Member>& members, int one, std::optional<int> other) {
    int cost = other && members[one].team != 0 && members[one].team == members[*other].team
                   ? teamMateCost
                   : 0;
    for (const RoundResult& result : members[one].results) {
        if (!other) {
            cost += std::ssize(result.rivals) + 1 < result.seats ? botRepeatCost : 0;
        } else if (std::ranges::count(result.rivals, *other) > 0) {
            // To have been in one crowd is hardly to have met.
            cost += 2 * repeatCost / result.seats;
        }
    }
    return cost;
}

Costs costsOf(const std::vector<Member>& members, const Line& line) {
    Costs costs(line.size(), std::vector<int>(line.size()));
    for (int one = 0; one < std::ssize(line); ++one) {
        for (int other = one + 1; other < std::ssize(line); ++other) {
            costs[one][other] = costs[other][one] =
                other - one + meetingCost(members, line[one].value(), line[other]);
        }
    }
    return costs;
}

/// Swaps places between tables for as long as that lowers the cost of all who share one.
void improve(std::vector<int>& tableOf, const Costs& costs) {
    const auto costAt = [&](int place, int table, int without) {
        int cost = 0;
        for (int other = 0; other < std::ssize(tableOf); ++other) {
            cost += tableOf[other] == table && other != without ? costs[place][other] : 0;
        }
        return cost;
    };
    for (bool isBetter = true; std::exchange(isBetter, false);) {
        for (int one = 0; one < std::ssize(tableOf); ++one) {
            for (int other = one + 1; other < std::ssize(tableOf); ++other) {
                const int first = tableOf[one];
                const int second = tableOf[other];
                if (first != second && costAt(one, second, other) + costAt(other, first, one) <
                                           costAt(one, first, one) + costAt(other, second, other)) {
                    std::swap(tableOf[one], tableOf[other]);
                    isBetter = true;
                }
            }
        }
    }
}

void giveHeadStarts(PartyTable& table, const std::vector<Member>& members, const PartyForm& form) {
    int best = 0;
    for (const PartySeat& seat : table.seats) {
        best = std::max(best, seat.member ? members[*seat.member].points : 0);
    }
    for (PartySeat& seat : table.seats) {
        seat.headStart = seat.member ? headStartFor(form, best - members[*seat.member].points) : 0;
    }
}

} // namespace

std::vector<PartyTable> seatMembers(const std::vector<Member>& members, std::vector<int> numbers,
                                    const PartyForm& form, bool hasHandicap, Random& random) {
    random.shuffle(numbers);
    std::ranges::stable_sort(numbers, {}, [&](int number) { return -members[number].points; });
    const int count = (static_cast<int>(numbers.size()) + form.most - 1) / form.most;
    Line line(numbers.begin(), numbers.end());
    if (std::ssize(line) < std::int64_t{count} * form.fewest) {
        line.emplace_back();
    }
    std::vector<int> tableOf;
    for (int place = 0; place < std::ssize(line); ++place) {
        tableOf.push_back(place * count / static_cast<int>(line.size()));
    }
    improve(tableOf, costsOf(members, line));

    std::vector<PartyTable> tables(count);
    for (std::size_t place = 0; place < line.size(); ++place) {
        tables[tableOf[place]].seats.push_back({line[place]});
    }
    for (PartyTable& table : tables) {
        table.seats.resize(std::max<std::size_t>(table.seats.size(), form.fewest));
        // The first seat may move first, so it must not always be the leader's.
        random.shuffle(table.seats);
        std::ranges::stable_sort(table.seats, {}, [&](const PartySeat& seat) {
            return !seat.member || members[*seat.member].bot;
        });
        if (hasHandicap) {
            giveHeadStarts(table, members, form);
        }
    }
    return tables;
}

} // namespace conquer::net
