// Everyone in a room: the players of the next match, then the spectators.
#pragma once

#include "app/gui/room/keyed_list_model.h"
#include "net/core/wire/lobby.h"

namespace conquer::gui {

class AttendeeList : public KeyedListModel {
public:
    using KeyedListModel::KeyedListModel;

    struct Row {
        net::Attendee attendee;
        bool watches = false;
        /// See PlayerModel.
        int tint = 0;

        net::Character character() const;
        std::pair<int, bool> id() const { return {attendee.id, watches}; }
        bool operator==(const Row&) const = default;
    };

    void show(const net::Lobby& lobby);
    /// An empty one for someone who is not here.
    Row find(int attendee) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

private:
    static std::vector<Row> rowsOf(const net::Lobby& lobby);

    std::vector<Row> _rows;
};

} // namespace conquer::gui
