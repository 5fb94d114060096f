// The dots on the board. A row lives as long as its dot, so a delegate can fall with it.
#pragma once

#include "engine/dots/state.h"

#include <QAbstractListModel>

namespace conquer::gui {

class DotList : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    /// Forgets the dots, so that the next board drops in whole.
    void clear();
    void show(const dots::State& state);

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

        bool operator==(const Row&) const = default;
    };

    std::vector<Row> rowsOf(const dots::State& state) const;

    std::vector<Row> _rows;
    int _newestSeen = 0;
};

} // namespace conquer::gui
