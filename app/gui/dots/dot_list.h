// The dots on the board. A dot keeps its row, so a delegate can fall with it, and then leaves the
// row to a new dot, because making delegates in a cascade would cost frames.
#pragma once

#include "engine/dots/state.h"

#include <QAbstractListModel>
#include <QTimer>

namespace conquer::gui {

class DotList : public QAbstractListModel {
public:
    explicit DotList(QObject* parent = nullptr);

    /// Forgets the dots, so that the next board drops in whole.
    void clear();
    void show(const dots::State& state);
    /// Shows a board that does not follow from the last, with no dot falling.
    void jumpTo(const dots::State& state);

    int rowCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

private:
    struct Row {
        int id = 0;
        dots::Cell cell;
        /// Where it falls from: above the board for a new dot.
        int entryRow = 0;
        dots::Colour colour = dots::Colour::Red;
        dots::Power power = dots::Power::None;
        int holder = -1;
        /// A closed loop will take it too.
        bool doomed = false;
        /// Otherwise the dot has gone, and the row waits for another.
        bool present = true;
    };

    std::vector<Row> rowsOf(const dots::State& state) const;
    static QVariant valueOf(const Row& row, int role);
    void change(int at, const Row& row);
    void admitWaiting();

    std::vector<Row> _rows;
    /// On the board, but without a row until the pause ends.
    std::vector<Row> _waiting;
    /// Runs for a frame after dots have gone, so that a clear and its refill do not share one.
    QTimer _pause;
    int _newestDealt = 0;
    int _newestSeen = 0;
};

} // namespace conquer::gui
