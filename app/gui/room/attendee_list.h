// Everyone in a room: the players of the next match, then the spectators. A row lives for as long
// as its person stays, so that a finger or the keyboard's focus stays with them.
#pragma once

#include "net/wire/lobby.h"

#include <QAbstractListModel>

namespace conquer::gui {

class AttendeeList : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    void show(const net::Lobby& lobby);
    /// The place of their colour in the theme.
    int tintOf(int attendee) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

private:
    struct Row {
        net::Attendee attendee;
        bool watches = false;
        int tint = 0;

        bool isSamePerson(const Row& other) const { return attendee.id == other.attendee.id; }
        bool operator==(const Row&) const = default;
    };

    static std::vector<Row> rowsOf(const net::Lobby& lobby);
    void remove(int row);

    std::vector<Row> _rows;
};

} // namespace conquer::gui
