#include "app/gui/dots/dot_list.h"

#include <algorithm>

namespace conquer::gui {
namespace {

enum Role { Column = Qt::UserRole, RowIndex, EntryRow, Colour, Power, Holder, Doomed, Present };

constexpr std::chrono::milliseconds oneFrame(16);

} // namespace

DotList::DotList(QObject* parent) : QAbstractListModel(parent) {
    _pause.setSingleShot(true);
    _pause.setInterval(oneFrame);
    connect(&_pause, &QTimer::timeout, this, &DotList::admitWaiting);
}

void DotList::clear() {
    beginResetModel();
    _rows.clear();
    _waiting.clear();
    _pause.stop();
    _newestDealt = 0;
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

void DotList::change(int at, const Row& row) {
    const Row before = std::exchange(_rows[at], row);
    // One role at a time and `present` last, so that a new dot appears with all else in place.
    for (int role = Column; role <= Present; ++role) {
        if (valueOf(before, role) != valueOf(row, role)) {
            emit dataChanged(index(at), index(at), {role});
        }
    }
}

void DotList::show(const dots::State& state) {
    _waiting = rowsOf(state);
    _newestDealt = state.lastDot;
    for (int at = 0; at < rowCount({}); ++at) {
        Row row = _rows[at];
        if (!row.present) {
            continue;
        }
        const auto same = std::find_if(_waiting.begin(), _waiting.end(),
                                       [&](const Row& other) { return other.id == row.id; });
        if (same == _waiting.end()) {
            row.present = false;
            _pause.start();
        } else {
            same->entryRow = row.entryRow;
            row = *same;
            _waiting.erase(same);
        }
        change(at, row);
    }
    if (!_pause.isActive()) {
        admitWaiting();
    }
}

void DotList::jumpTo(const dots::State& state) {
    // Each row takes the dot that is now in its cell, so that none has to move or be made anew.
    for (Row& row : _rows) {
        row.id = state.board.hasDot(row.cell) ? state.board.at(row.cell).id : 0;
    }
    _newestSeen = state.lastDot;
    _pause.stop();
    show(state);
}

void DotList::admitWaiting() {
    std::vector<Row> arrivals = std::exchange(_waiting, {});
    _newestSeen = std::max(_newestSeen, _newestDealt);
    const int count = rowCount({});
    for (int at = 0; at < count && !arrivals.empty(); ++at) {
        if (!_rows[at].present) {
            change(at, arrivals.back());
            arrivals.pop_back();
        }
    }
    if (!arrivals.empty()) {
        beginInsertRows({}, count, count + static_cast<int>(arrivals.size()) - 1);
        _rows.insert(_rows.end(), arrivals.begin(), arrivals.end());
        endInsertRows();
    }
}

int DotList::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(_rows.size());
}

QVariant DotList::data(const QModelIndex& index, int role) const {
    return checkIndex(index, CheckIndexOption::IndexIsValid) ? valueOf(_rows[index.row()], role)
                                                             : QVariant();
}

QVariant DotList::valueOf(const Row& row, int role) {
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
    case Present:
        return row.present;
    default:
        return {};
    }
}

QHash<int, QByteArray> DotList::roleNames() const {
    return {{Column, "atColumn"}, {RowIndex, "atRow"}, {EntryRow, "entryRow"},
            {Colour, "colour"},   {Power, "power"},    {Holder, "holder"},
            {Doomed, "doomed"},   {Present, "present"}};
}

} // namespace conquer::gui
