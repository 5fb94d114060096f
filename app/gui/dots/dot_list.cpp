#include "app/gui/dots/dot_list.h"

#include <algorithm>

namespace conquer::gui {
namespace {

enum Role { Column = Qt::UserRole, RowIndex, EntryRow, Colour, Power, Holder, Doomed };

} // namespace

void DotList::clear() {
    beginResetModel();
    _rows.clear();
    _newestSeen = 0;
    endResetModel();
}

std::vector<DotList::Row> DotList::rowsOf(const dots::State& state) const {
    const dots::Board& board = state.board;
    std::array<int, dots::maxSide> arrivals{};
    for (int index = 0; index < board.size(); ++index) {
        arrivals.at(board.cellAt(index).x) += board.dots[index].id > _newestSeen ? 1 : 0;
    }
    std::bitset<dots::maxCells> doomed;
    for (const dots::Hand& hand : state.hands) {
        for (const dots::Cell cell : dots::cellsClearedBy(state, hand.chain)) {
            doomed[(cell.y * board.width) + cell.x] = hand.chain.loop.has_value();
        }
    }
    std::vector<Row> rows;
    for (int index = 0; index < board.size(); ++index) {
        const dots::Dot& dot = board.dots[index];
        const dots::Cell cell = board.cellAt(index);
        if (!dot.isGap()) {
            // A dot that a refused clear gives back reappears where it was.
            const int drop = dot.id > _newestSeen ? arrivals.at(cell.x) : 0;
            rows.push_back({dot.id, cell, cell.y - drop, dot.colour, dot.power,
                            state.holder(cell).value_or(-1), doomed[index]});
        }
    }
    return rows;
}

void DotList::show(const dots::State& state) {
    std::vector<Row> wanted = rowsOf(state);
    for (int at = static_cast<int>(_rows.size()) - 1; at >= 0; --at) {
        const auto same = std::find_if(wanted.begin(), wanted.end(),
                                       [&](const Row& row) { return row.id == _rows[at].id; });
        if (same == wanted.end()) {
            beginRemoveRows({}, at, at);
            _rows.erase(_rows.begin() + at);
            endRemoveRows();
            continue;
        }
        same->entryRow = _rows[at].entryRow;
        if (std::exchange(_rows[at], *same) != *same) {
            emit dataChanged(index(at), index(at));
        }
        wanted.erase(same);
    }
    if (!wanted.empty()) {
        const int first = static_cast<int>(_rows.size());
        beginInsertRows({}, first, first + static_cast<int>(wanted.size()) - 1);
        _rows.insert(_rows.end(), wanted.begin(), wanted.end());
        endInsertRows();
    }
    _newestSeen = std::max(_newestSeen, state.lastDot);
}

int DotList::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(_rows.size());
}

QVariant DotList::data(const QModelIndex& index, int role) const {
    if (!checkIndex(index, CheckIndexOption::IndexIsValid)) {
        return {};
    }
    const Row& row = _rows[index.row()];
    switch (role) {
    case Column:
        return row.cell.x;
    case RowIndex:
        return row.cell.y;
    case EntryRow:
        return row.entryRow;
    case Colour:
        return static_cast<int>(row.colour);
    case Power:
        return static_cast<int>(row.power);
    case Holder:
        return row.holder;
    case Doomed:
        return row.doomed;
    default:
        return {};
    }
}

QHash<int, QByteArray> DotList::roleNames() const {
    return {{Column, "atColumn"}, {RowIndex, "atRow"}, {EntryRow, "entryRow"}, {Colour, "colour"},
            {Power, "power"},     {Holder, "holder"},  {Doomed, "doomed"}};
}

} // namespace conquer::gui
