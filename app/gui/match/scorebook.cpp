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
        const Tick keptUntil = update.happenings.empty() ? table.tick : -1;
        for (std::vector<Mark>& marks : _marks) {
            std::erase_if(marks, [&](const Mark& held) { return held.tick > keptUntil; });
        }
    }
    _names.clear();
    for (auto player = table.players.begin(); player != table.players.end(); ++player) {
        const auto namesakes =
            std::count_if(table.players.begin(), player,
                          [&](const Player& other) { return other.name == player->name; });
        _names.push_back(player->name + "\n" + std::to_string(namesakes));
    }
    _group = _names;
    std::sort(_group.begin(), _group.end());

    bool ended = false;
    for (const net::Happening& happening : update.happenings) {
        mark(game, *happening.after);
        ended = game.table(*happening.after).ending.has_value();
    }
    mark(game, *update.state);
    if (ended && table.ending->winner) {
        ++_tally[_group][_names[*table.ending->winner]];
    }
}

void Scorebook::mark(const Game& game, const State& state) {
    const std::vector<int> scores = game.scores(state);
    _latest = game.table(state).tick;
    _marks.resize(scores.size());
    for (std::size_t seat = 0; seat < scores.size(); ++seat) {
        if (_marks[seat].empty() || _marks[seat].back().score != scores[seat]) {
            _marks[seat].push_back({_latest, scores[seat]});
        }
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
    const auto group = _tally.find(_group);
    if (group == _tally.end() || seat >= std::ssize(_names)) {
        return 0;
    }
    const auto found = group->second.find(_names[seat]);
    return found == group->second.end() ? 0 : found->second;
}

} // namespace conquer::gui
