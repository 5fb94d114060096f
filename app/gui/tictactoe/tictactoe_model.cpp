#include "app/gui/tictactoe/tictactoe_model.h"

#include <algorithm>

namespace conquer::gui {

void TicTacToeModel::setGame(GameModel* game) {
    if (_game) {
        _game->disconnect(this);
    }
    _game = game;
    if (game) {
        connect(game, &GameModel::boardChanged, this, &TicTacToeModel::show);
        connect(game, &GameModel::cued, this, [this](const Event& event) {
            const auto* own =
                event.holds<tictactoe::Event>() ? &event.as<tictactoe::Event>() : nullptr;
            if (const auto* move = std::get_if<tictactoe::Marked>(own)) {
                emit marked(move->seat, move->cell());
            }
        });
        connect(game, &GameModel::hinted, this, [this](const Action& action) {
            const int cell = action.holds<tictactoe::Action>()
                                 ? std::get<tictactoe::Mark>(action.as<tictactoe::Action>()).cell()
                                 : -1;
            // The player may have moved while it was being thought of.
            setHint(_cells.value(cell, 0) < 0 ? cell : -1);
        });
        show();
    }
    emit gameChanged();
}

void TicTacToeModel::mark(int cell) {
    if (_game && _turn >= 0 && !_game->seats().empty() && cell >= 0 && cell < _cells.size()) {
        _game->act(isMyTurn() ? _turn : _game->seats().front(),
                   Action::of(tictactoe::Action(tictactoe::Mark::at(cell))));
    }
}

void TicTacToeModel::askForHint() {
    if (isMyTurn()) {
        _game->askForHint(_turn);
    }
}

bool TicTacToeModel::canUndo() const {
    return _turn >= 0 &&
           std::any_of(_cells.begin(), _cells.end(), [this](int seat) { return isMine(seat); });
}

void TicTacToeModel::show() {
    const auto* shown = _game->shownAs<tictactoe::State>();
    if (!shown) {
        return;
    }
    const auto& state = *shown;
    QList<int> cells;
    for (const std::optional<Seat>& seat : state.cells) {
        cells.append(seat.value_or(-1));
    }
    const std::optional<tictactoe::Three> line = tictactoe::winningLine(state.cells);
    const bool isUndo = _turn >= 0 && cells.count(-1) > _cells.count(-1);
    if (std::exchange(_cells, cells) != cells) {
        setHint(-1);
    }
    _line = line ? QList<int>(line->begin(), line->end()) : QList<int>();
    _turn = state.table.ending || line ? -1 : state.turn;
    emit changed();
    if (isUndo) {
        emit undone();
    }
}

void TicTacToeModel::setHint(int cell) {
    if (std::exchange(_hint, cell) != cell) {
        emit hintChanged();
    }
}

bool TicTacToeModel::isMine(Seat seat) const {
    return _game && std::count(_game->seats().begin(), _game->seats().end(), seat) > 0;
}

} // namespace conquer::gui
