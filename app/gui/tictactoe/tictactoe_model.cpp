#include "app/gui/tictactoe/tictactoe_model.h"

#include "engine/tictactoe/ultimate.h"

#include <algorithm>

namespace conquer::gui {
namespace {

QList<int> ownersIn(const tictactoe::State& state) {
    QList<int> all;
    if (state.variant == tictactoe::Variant::Ultimate) {
        for (const std::optional<Seat>& owner : tictactoe::UltimateBoard(state).owners()) {
            all.append(owner.value_or(-1));
        }
    }
    return all;
}

} // namespace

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
                emit marked(move->seat, _state.cellOf(*move));
            }
        });
        connect(game, &GameModel::hinted, this, [this](const Action& action) {
            const int cell =
                action.holds<tictactoe::Action>()
                    ? _state.cellOf(std::get<tictactoe::Mark>(action.as<tictactoe::Action>()))
                    : -1;
            // The player may have moved while it was being thought of.
            setHint(_cells.value(cell).toInt() < 0 ? cell : -1);
        });
        show();
    }
    emit gameChanged();
}

void TicTacToeModel::mark(int cell) {
    if (_game && _turn >= 0 && !_game->seats().empty() && cell >= 0 && cell < _cells.size()) {
        _game->act(isMyTurn() ? _turn : _game->seats().front(),
                   Action::of(tictactoe::Action(_state.markAt(cell))));
    }
}

void TicTacToeModel::askForHint() {
    if (isMyTurn()) {
        _game->askForHint(_turn);
    }
}

bool TicTacToeModel::canUndo() const {
    return _turn >= 0 && std::any_of(_cells.begin(), _cells.end(),
                                     [this](const QVariant& seat) { return isMine(seat.toInt()); });
}

void TicTacToeModel::show() {
    const auto* shown = _game->shownAs<tictactoe::State>();
    if (!shown) {
        return;
    }
    const int sideBefore = side();
    const auto& state = _state = *shown;
    QVariantList cells;
    for (const std::optional<Seat>& seat : state.cells) {
        cells.append(seat.value_or(-1));
    }
    const std::vector<int> line = tictactoe::winningLine(state);
    const bool isUndo =
        _turn >= 0 && cells.size() == _cells.size() && cells.count(-1) > _cells.count(-1);
    if (std::exchange(_cells, cells) != cells) {
        setHint(-1);
    }
    const QList<int> lineBefore = std::exchange(_line, {line.begin(), line.end()});
    const QList<int> ownersBefore = std::exchange(_owners, ownersIn(state));
    _turn = state.table.ending || !line.empty() ? -1 : state.turn;
    const unsigned open =
        _owners.isEmpty() || _turn < 0 ? 0 : tictactoe::UltimateBoard(state).openBoards();
    _openBoards.clear();
    for (int board = 0; board < _owners.size(); ++board) {
        _openBoards.append((open >> board & 1U) != 0);
    }
    if (side() != sideBefore) {
        emit sideChanged();
    }
    if (_owners != ownersBefore) {
        emit ownersChanged();
    }
    emit changed();
    if (_line != lineBefore) {
        emit lineChanged();
    }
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
