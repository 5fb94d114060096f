#include "net/core/party/awards.h"

#include "net/core/party/points.h"

#include <algorithm>
#include <functional>

namespace conquer::net {
namespace {

/// An award that one member at most is given, and what would make it true of each who could be.
struct Title {
    Reason name;
    std::map<int, Reason> claims = {};
};

/// The rounds that a stand-in had no part in.
std::vector<RoundResult> ownResults(const Member& member) {
    std::vector<RoundResult> own = member.results;
    std::erase_if(own, [](const RoundResult& result) { return !result.isOwn; });
    return own;
}

int longestStreak(const Member& member) {
    int longest = 0;
    int length = 0;
    for (const RoundResult& result : member.results) {
        length = result.hasWon && result.isOwn ? length + 1 : 0;
        longest = std::max(longest, length);
    }
    return longest;
}

class AwardFinder {
public:
    AwardFinder(const PartyRules& rules, const PartyState& party)
        : _rules(rules), _members(party.members), _champion(ranking(_members).front()) {}

    std::vector<Title> titles() const {
        std::vector<Title> all{comeback(), giantKiller()};
        for (const Member& member : _members) {
            for (const OwnHighlight& highlight : member.highlights) {
                if (std::ranges::count(all, highlight.title, &Title::name) == 0) {
                    all.push_back(highlightTitle(highlight.title));
                }
            }
        }
        all.push_back(forTheMost(because("Hot streak"), 2, longestStreak,
                                 [](int wins) { return because("%1 wins in a row", wins); }));
        for (const Game* game : _rules.schedule) {
            const Title best = bestAt(*game);
            if (std::ranges::count(all, best.name, &Title::name) == 0) {
                all.push_back(best);
            }
        }
        all.push_back(forRound(because("Flying start"), because("Won the first round"),
                               [](const RoundResult& at) { return at.round == 1 && at.hasWon; }));
        all.push_back(forRound(because("Strong finish"), because("Won the last round"),
                               [&](const RoundResult& at) {
                                   return at.round > 1 && at.round == _rules.rounds() && at.hasWon;
                               }));
        all.push_back(forRound(
            because("Pace setter"), because("Led the party for a while"),
            [&](const RoundResult& at) { return at.standing == 1 && at.round < _rules.rounds(); }));
        return all;
    }

    /// One that any number of members can have.
    std::optional<Award> ownAward(int number) const {
        const std::vector<RoundResult> own = ownResults(_members[number]);
        if (own.empty()) {
            return std::nullopt;
        }
        const RoundResult best = std::ranges::max(own, {}, [&](const RoundResult& result) {
            return std::pair(result.points / _rules.weightOf(result.round), result.score);
        });
        const std::string& game = _rules.gameOf(best.round).info().title;
        if (best.hasWon) {
            return Award{because("Table winner"), because("Won at %1", game)};
        }
        for (const int rival : ranking(_members)) {
            for (const RoundResult& result : own) {
                if (placeOf(_members, rival) < placeOf(_members, number) &&
                    std::ranges::count(result.beaten, rival) > 0) {
                    return Award{because("Dark horse"), beat(rival, result)};
                }
            }
        }
        if (best.place < best.seats) {
            return Award{because("Contender"),
                         best.place == 1
                             ? because("Shared first place at %1", game)
                             : because("Place %1 of %2 at %3", best.place, best.seats, game)};
        }
        return Award{because("Good sport"),
                     own.size() == 1 ? because("Played %1 to the end", game)
                                     : because("Played %1 rounds to the end", own.size())};
    }

private:
    Reason beat(int rival, const RoundResult& result) const {
        return because("Beat %1 at %2", _members[rival].name,
                       _rules.gameOf(result.round).info().title);
    }

    /// For whoever has the highest figure, if that is at least `least`.
    Title forTheMost(const Reason& name, int least,
                     const std::function<int(const Member&)>& figureOf,
                     const std::function<Reason(int)>& describe) const {
        for (const Member& member : _members) {
            least = std::max(least, figureOf(member));
        }
        Title title{name};
        for (int number = 0; number < std::ssize(_members); ++number) {
            if (figureOf(_members[number]) == least) {
                title.claims[number] = describe(least);
            }
        }
        return title;
    }

    Title forRound(const Reason& name, const Reason& detail, const auto& holds) const {
        Title title{name};
        for (int number = 0; number < std::ssize(_members); ++number) {
            if (std::ranges::any_of(ownResults(_members[number]), holds)) {
                title.claims[number] = detail;
            }
        }
        return title;
    }

    Title comeback() const {
        const auto climbOf = [&](const Member& member) {
            int lowest = 0;
            for (const RoundResult& result : member.results) {
                lowest = std::max(lowest, result.standing);
            }
            return lowest - placeOf(_members, static_cast<int>(&member - _members.data()));
        };
        return forTheMost(because("Best comeback"), 2, climbOf,
                          [](int places) { return because("Climbed %1 places", places); });
    }

    Title giantKiller() const {
        Title title{because("Giant killer")};
        for (int number = 0; number < std::ssize(_members); ++number) {
            for (const RoundResult& result : ownResults(_members[number])) {
                if (std::ranges::count(result.beaten, _champion) > 0) {
                    title.claims[number] = beat(_champion, result);
                }
            }
        }
        return title;
    }

    Title highlightTitle(const Reason& name) const {
        const auto figureOf = [&](const Member& member) {
            const auto own = std::ranges::find(member.highlights, name, &OwnHighlight::title);
            return own == member.highlights.end() ? 0 : own->figure;
        };
        return forTheMost(name, 1, figureOf,
                          [](int figure) { return because("%1, the best of the night", figure); });
    }

    Title bestAt(const Game& game) const {
        const auto pointsOf = [&](const Member& member) {
            int points = 0;
            for (const RoundResult& result : ownResults(member)) {
                points += &_rules.gameOf(result.round) == &game ? result.points : 0;
            }
            return points;
        };
        return forTheMost(because("%1 ace", game.info().title), firstPlacePoints, pointsOf,
                          [](int points) { return because("%1 points at it", points); });
    }

    const PartyRules& _rules;
    const std::vector<Member>& _members;
    const int _champion;
};

/// Gives the member a title, if need be one whose holder can be given another.
bool giveTitle(int number, const std::vector<Title>& titles, std::vector<int>& holders,
               std::vector<bool>& isTried) {
    for (const bool mayDisplace : {false, true}) {
        for (std::size_t at = 0; at < titles.size(); ++at) {
            if (isTried[at] || !titles[at].claims.contains(number) ||
                (holders[at] >= 0 && !mayDisplace)) {
                continue;
            }
            isTried[at] = true;
            if (holders[at] < 0 || giveTitle(holders[at], titles, holders, isTried)) {
                holders[at] = number;
                return true;
            }
        }
    }
    return false;
}

} // namespace

std::vector<std::optional<Award>> awardsFor(const PartyRules& rules, const PartyState& party) {
    std::vector<std::optional<Award>> awards(party.members.size());
    if (party.members.empty()) {
        return awards;
    }
    const AwardFinder finder(rules, party);
    const std::vector<Title> titles = finder.titles();
    std::vector<int> holders(titles.size(), -1);
    // From the last up, since the first have the podium.
    std::vector<int> ranked = ranking(party.members);
    std::ranges::reverse(ranked);
    for (const int number : ranked) {
        std::vector<bool> isTried(titles.size());
        giveTitle(number, titles, holders, isTried);
        awards[number] = finder.ownAward(number);
    }
    for (std::size_t at = 0; at < titles.size(); ++at) {
        if (holders[at] >= 0) {
            awards[holders[at]] = Award{titles[at].name, titles[at].claims.at(holders[at])};
        }
    }
    return awards;
}

} // namespace conquer::net
