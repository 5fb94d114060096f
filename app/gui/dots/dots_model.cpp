#include "app/gui/dots/dots_model.h"

#include "engine/dots/events.h"

namespace conquer::gui {

void DotsModel::setGame(GameModel* game) {
    if (_game) {
        _game->disconnect(this);
    }
    _game = game;
    _dots.clear();
    if (game) {
        connect(game, &GameModel::replaced, this, [this] {
            if (!_game->isReplay()) {
                _dots.clear();
            }
        });
        connect(game, &GameModel::cued, this, &DotsModel::cue);
        connect(game, &GameModel::boardChanged, this, &DotsModel::show);
        connect(game, &GameModel::timeChanged, this, &DotsModel::showTimers);
        show();
    }
    emit gameChanged();
}

const dots::State* DotsModel::state() const {
    return _game ? _game->shownAs<dots::State>() : nullptr;
}

void DotsModel::cue(const Event& event) {
    if (!state() || _seats.size() != state()->table.seats()) {
        return;
    }
    const dots::Board& board = state()->board;
    std::visit(
        Overloaded{
            [&](const dots::Linked& link) {
                emit linked(link.seat, link.length, QPointF(link.cell.x, link.cell.y),
                            static_cast<int>(board.at(link.cell).colour));
            },
            [&](const dots::Unlinked& unlink) {
                const auto length = state()->hands[unlink.seat].chain.cells.size();
                emit unlinked(unlink.seat, static_cast<int>(length));
            },
            [&](const dots::Looped& loop) { emit looped(loop.seat); },
            [&](const dots::Cleared& clear) {
                const int points = clear.score - std::exchange(_scores.at(clear.seat), clear.score);
                emit cleared(clear.seat, pointsOf(clear.cells), static_cast<int>(clear.colour),
                             points);
            },
            [&](const dots::Dropped& drop) {
                emit dropped(drop.seat, static_cast<int>(drop.why), drop.by.value_or(-1),
                             pointsOf(drop.cells), seat(drop.seat)->colour());
            },
            [&](const dots::Hit& strike) {
                emit hit(strike.seat, strike.by, static_cast<int>(strike.power), !strike.effect);
                if (strike.effect) {
                    const auto kind = wordsOf(dots::Power{})[static_cast<int>(strike.power)];
                    emit _game->powerUpReceived(strike.seat,
                                                QString::fromStdString(std::string(kind)));
                }
            },
            [&](const dots::Shuffled&) { emit shuffled(); },
            [&](const dots::LastCall&) { emit lastCall(); },
            [](const auto&) {},
        },
        event.as<dots::Event>());
}

void DotsModel::show() {
    const dots::State* now = state();
    if (!now) {
        return;
    }
    const Terms terms{now->board.width, now->board.height, static_cast<Mode>(now->terms.mode),
                      now->terms.target};
    if (std::exchange(_terms, terms) != terms) {
        emit termsChanged();
    }
    QVariantList cells;
    for (const dots::Dot& dot : now->board.dots) {
        cells.append(static_cast<int>(dot.colour) + (powerStep() * static_cast<int>(dot.power)));
    }
    if (std::exchange(_cells, cells) != cells) {
        emit cellsChanged();
    }
    if (const dots::Quest quest = now->quest.value_or(dots::Quest());
        std::exchange(_quest, quest) != quest) {
        emit questChanged();
    }
    _scores = dots::scores(*now);
    const bool resized = _seats.resize(now->table.seats());
    for (Seat number = 0; number < _seats.size(); ++number) {
        seat(number)->show(*now, _game->player(number));
    }
    DotsSeat* const mine = _game->me() ? seat(_game->me()->seat()) : nullptr;
    if (std::exchange(_mine, mine) != mine || resized) {
        emit seatsChanged();
    }
    if (_game->isReplay() && _game->confirmed().isFresh) {
        _dots.jumpTo(*now);
    } else {
        _dots.show(*now);
    }
    showTimers();
}

static_assert(DotsModel::Rock == static_cast<int>(dots::Colour::Rock));

QString DotsModel::day() const {
    return _quest.day > 0 ? QString::fromStdString(dots::spellDay(_quest.day)) : QString();
}

QVariantList DotsModel::goals() const {
    QVariantList all;
    for (const auto& [of, left] : _quest.goals) {
        all.append(QVariantMap{{"kind", of ? static_cast<int>(*of) : Ice}, {"left", left}});
    }
    return all;
}

QList<int> DotsModel::trail() const {
    QList<int> all;
    for (const dots::Colour colour : _quest.trail) {
        all.append(static_cast<int>(colour));
    }
    return all;
}

int DotsModel::stars() const {
    const int chains = state() ? state()->terms.moveLimit : 1;
    return dots::starsFor(chains, std::max(0, chains - static_cast<int>(_quest.trail.size())));
}

void DotsModel::showTimers() {
    const dots::State* now = state();
    if (!now || _seats.size() != now->table.seats()) {
        return;
    }
    for (Seat number = 0; number < _seats.size(); ++number) {
        seat(number)->showTimers(*now, number);
    }
    const int left =
        now->deadline ? static_cast<int>(millisecondsIn(now->leftOf(*now->deadline))) : -1;
    if (std::exchange(_timeLeft, left) != left) {
        emit timeLeftChanged();
    }
}

} // namespace conquer::gui
