#include "app/gui/match/scorebook.h"

#include <QPointF>

#include <algorithm>

namespace conquer::gui {

void Scorebook::take(const net::Update& update) {
    if (!update.state || update.isReplay) {
        return;
    }
    const Game& game = *update.game;
    const Table& table = game.table(*update.state);
    if (update.isFresh) {
        // A new match opens with its first event. After a snapshot, what came before still holds.
        const Tick keptUntil = update.events.empty() ? table.tick : -1;
        for (std::vector<Mark>& marks : _marks) {
            std::erase_if(marks, [&](const Mark& held) { return held.tick > keptUntil; });
        }
    }
    takeNames(table);

    bool ended = false;
    for (const net::AppliedEvent& applied : update.events) {
        mark(game, *applied.after);
        ended = game.table(*applied.after).ending.has_value();
    }
    mark(game, *update.state);
    if (ended && table.ending->winner) {
        ++_tally[_group][_names[*table.ending->winner]];
        countWins();
    }
}

void Scorebook::takeNames(const Table& table) {
    if (std::ranges::equal(_given, table.players, {}, {}, &Player::name)) {
        return;
    }
    _given.clear();
    _names.clear();
    for (const Player& player : table.players) {
        const auto namesakes = std::count(_given.begin(), _given.end(), player.name);
        _given.push_back(player.name);
        _names.push_back(player.name + "\n" + std::to_string(namesakes));
    }
    _group = _names;
    std::sort(_group.begin(), _group.end());
    countWins();
}

void Scorebook::countWins() {
    _wins.assign(_names.size(), 0);
    if (const auto group = _tally.find(_group); group != _tally.end()) {
        std::ranges::transform(_names, _wins.begin(),
                               [&](const std::string& name) { return group->second[name]; });
    }
}

void Scorebook::mark(const Game& game, const State& state) {
    const std::vector<int> scores = game.scores(state);
    _latest = game.table(state).tick;
    _marks.resize(scores.size());
    for (std::size_t seat = 0; seat < scores.size(); ++seat) {
        std::vector<Mark>& marks = _marks[seat];
        if (!marks.empty() && marks.back().score == scores[seat]) {
            continue;
        }
        if (marks.size() == maxMarks) {
            for (std::size_t at = 0; at < maxMarks / 2; ++at) {
                marks[at] = marks[2 * at];
            }
            marks.resize(maxMarks / 2);
        }
        marks.push_back({_latest, scores[seat]});
    }
}

QVariantList Scorebook::race(Seat seat) const {
    QVariantList points;
    if (seat < 0 || seat >= std::ssize(_marks) || _marks[seat].empty()) {
        return points;
    }
    const auto add = [&](Tick tick, int score) {
        points.append(QPointF(static_cast<qreal>(millisecondsIn(tick)), score));
    };
    for (const Mark& held : _marks[seat]) {
        add(held.tick, held.score);
    }
    add(_latest, _marks[seat].back().score);
    return points;
}

int Scorebook::wins(Seat seat) const {
    return seat < std::ssize(_wins) ? _wins[seat] : 0;
}

} // namespace conquer::gui
