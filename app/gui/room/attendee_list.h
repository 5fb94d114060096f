// Everyone in a room: the players of the next match, then the spectators.
#pragma once

#include "app/gui/room/keyed_list_model.h"
#include "net/core/wire/lobby.h"

namespace conquer::gui {

class AttendeeList : public KeyedListModel {
public:
    using KeyedListModel::KeyedListModel;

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

        std::pair<int, bool> id() const { return {attendee.id, watches}; }
        bool operator==(const Row&) const = default;
    };

    static std::vector<Row> rowsOf(const net::Lobby& lobby);

    std::vector<Row> _rows;
};

} // namespace conquer::gui
