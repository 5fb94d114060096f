#include "app/gui/dots/dots_hand.h"

#include "app/gui/dots/swipe.h"
#include "engine/dots/rules.h"

#include <algorithm>

namespace conquer::gui {
namespace {

using dots::Cell;

constexpr std::chrono::milliseconds edgeStepEvery(220);

QPointF middleOf(Cell cell) {
    return {cell.x + 0.5, cell.y + 0.5};
}

} // namespace

DotsHand::DotsHand(QObject* parent) : QObject(parent) {
    connect(this, &DotsHand::seatChanged, this, &DotsHand::cursorChanged);
    connect(this, &DotsHand::homeChanged, this, &DotsHand::cursorChanged);
    _edgeTimer.setInterval(edgeStepEvery);
    connect(&_edgeTimer, &QTimer::timeout, this, &DotsHand::stepAtEdge);
}

void DotsHand::setBoard(DotsModel* board) {
    if (_board) {
        _board->disconnect(this);
    }
    _board = board;
    if (board) {
        connect(board, &DotsModel::termsChanged, this, &DotsHand::cursorChanged);
        connect(board, &DotsModel::gameChanged, this, &DotsHand::followGame);
    }
    followGame();
    emit boardChanged();
    emit cursorChanged();
}

void DotsHand::followGame() {
    disconnect(_resumption);
    if (_board && _board->game()) {
        // A chain can outlast its finger: through a pause, a lost connection or a killed app.
        _resumption = connect(_board->game(), &GameModel::resumed, this, [this] {
            if (chain()) {
                cancel();
            }
        });
    }
}

void DotsHand::press(int point, QPointF position) {
    // A second finger leaves a chain alone, but takes over from a palm that has started none.
    if (isDragging() || !state() || !isHome(cellUnder(position))) {
        return;
    }
    // A chain that is held without a finger was begun with the keys.
    cancel();
    _point = point;
    _finger = position;
    _beyond = {};
    _hasBegun = begin(cellUnder(position), !state()->board.contains(cellUnder(position)));
    emit fingerChanged();
}

void DotsHand::drag(int point, QPointF position) {
    if (point != _point) {
        return;
    }
    const QPointF from = std::exchange(_finger, position);
    for (const Cell cell : cellsCrossed(from + _beyond, position + _beyond)) {
        // A finger that landed beside the board, or while frozen, starts as soon as it can.
        if (_hasBegun) {
            moveToward(cell);
        } else {
            _hasBegun = isHome(cell) && begin(cell, true);
        }
    }
    emit fingerChanged();
}

void DotsHand::release(int point) {
    if (point == _point) {
        lift();
    }
}

void DotsHand::setEdge(QPointF edge) {
    if (std::exchange(_edge, edge) == edge) {
        return;
    }
    if (edge.isNull()) {
        _edgeTimer.stop();
    } else {
        _edgeTimer.start();
    }
    emit edgeChanged();
}

void DotsHand::stepAtEdge() {
    if (!isDragging() || !chain()->mirrored) {
        return;
    }
    const Cell tip = chain()->mirror(chain()->tip());
    for (const Cell next :
         {Cell{tip.x + qRound(_edge.x()), tip.y}, Cell{tip.x, tip.y + qRound(_edge.y())}}) {
        // Holding still only ever draws on: it never eats the chain.
        if (chain()->mirror(next) != chain()->previous() && moveToward(next)) {
            _beyond = middleOf(next) - _finger;
            emit fingerChanged();
            return;
        }
    }
}

QPointF DotsHand::pull() const {
    const QPointF pointer = _finger + _beyond;
    return chain() && chain()->mirrored ? (2 * middleOf(chain()->cells.front())) - pointer
                                        : pointer;
}

void DotsHand::step(int dx, int dy) {
    if (!state() || isDragging()) {
        return;
    }
    if (chain()) {
        const Cell tip = chain()->mirror(chain()->tip());
        moveToward({tip.x + dx, tip.y + dy});
        _cursor = chain()->tip();
    } else {
        const Cell now = cellUnder(cursor());
        const Cell next{now.x + dx, now.y + dy};
        _cursor = state()->board.contains(next) ? next : now;
    }
    emit cursorChanged();
}

void DotsHand::toggle() {
    if (!state() || isDragging()) {
        return;
    }
    if (chain()) {
        lift();
    } else {
        begin(cellUnder(cursor()), false);
    }
}

void DotsHand::choose(QPointF cell) {
    _cursor = cellUnder(cell);
    emit cursorChanged();
    if (chain() && chain()->tip() != _cursor) {
        moveToward(chain()->mirror(*_cursor));
    } else {
        toggle();
    }
}

QPointF DotsHand::cursor() const {
    if (!state()) {
        return {};
    }
    const dots::Board& board = state()->board;
    const QRectF area = _home.isEmpty() ? QRectF(0, 0, board.width, board.height) : _home;
    const Cell cell = _cursor.value_or(cellUnder(area.center() - QPointF(0.25, 0.25)));
    return QPointF(std::clamp(cell.x, 0, board.width - 1), std::clamp(cell.y, 0, board.height - 1));
}

void DotsHand::lift() {
    end(dots::Up{});
}

bool DotsHand::cancel() {
    return end(dots::Drop{});
}

bool DotsHand::end(const dots::Action& action) {
    const bool ended = chain() && act(action);
    _point = -1;
    setEdge({});
    emit fingerChanged();
    return ended;
}

const dots::State* DotsHand::state() const {
    const dots::State* shown = _board ? _board->state() : nullptr;
    return shown && _seat >= 0 && _seat < shown->table.seats() ? shown : nullptr;
}

const dots::Chain* DotsHand::chain() const {
    return state() && !state()->hands[_seat].chain.isEmpty() ? &state()->hands[_seat].chain
                                                             : nullptr;
}

bool DotsHand::isHome(Cell cell) const {
    if (_home.isEmpty() || !state()) {
        return true;
    }
    // The margin around the board belongs to the nearer half.
    const dots::Board& board = state()->board;
    return _home.contains(middleOf(
        {std::clamp(cell.x, 0, board.width - 1), std::clamp(cell.y, 0, board.height - 1)}));
}

bool DotsHand::act(const dots::Action& action) {
    return _board->game()->act(_seat, Action::of(action));
}

bool DotsHand::begin(Cell cell, bool quietly) {
    if (!state() || !state()->board.hasDot(cell)) {
        return false;
    }
    const dots::Down down{{cell, state()->board.at(cell).id}};
    return (!quietly || dots::predict(*state(), _seat, down)) && act(down);
}

bool DotsHand::moveToward(Cell pointed) {
    if (!state()) {
        return false;
    }
    const std::vector<dots::Move> moves = movesToward(*state(), _seat, pointed);
    return !moves.empty() && std::all_of(moves.begin(), moves.end(),
                                         [this](const dots::Move& move) { return act(move); });
}

} // namespace conquer::gui
