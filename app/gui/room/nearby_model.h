// The rooms nearby and on servers, as a list that keeps still: a new room goes to the end, and one
// that has gone keeps its row for a moment, so that a finger on its way never lands on another.
#pragma once

#include "app/client/destination.h"
#include "app/gui/source/room_directory.h"

#include <QAbstractListModel>
#include <QTimer>
#include <QtQml/qqmlregistration.h>

namespace conquer::gui {

class NearbyModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The list comes from a GameModel.")

    /// Nothing touches a network while this is false.
    Q_PROPERTY(bool looking READ isLooking WRITE setLooking NOTIFY lookingChanged)
    /// No row is removed while this is true.
    Q_PROPERTY(bool held MEMBER _isHeld NOTIFY heldChanged)
    Q_PROPERTY(int count READ rowCount NOTIFY countChanged)

public:
    struct Choice {
        client::Destination room;
        bool watches = false;
    };

    NearbyModel(RoomDirectory& directory, QObject* parent);

    /// Marks a room for GameModel::joinNearby, which may come after the list has moved on.
    Q_INVOKABLE void choose(const QString& key, bool watches);
    const std::optional<Choice>& chosen() const { return _chosen; }

    bool isLooking() const { return _isLooking; }
    void setLooking(bool looking);
    void show(const QList<net::FoundRoom>& rooms);

    /// Empty for a room that is not on a server.
    const QString& serverIdAt(int row) const { return _rows[row].serverId; }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

signals:
    void lookingChanged();
    void heldChanged();
    void countChanged();
    /// Rooms that had gone have lost their rows.
    void swept();

private:
    struct Row {
        net::FoundRoom room;
        QString key;
        QString serverId;
        int tint = 0;
        bool gone = false;

        bool operator==(const Row&) const = default;
    };

    void clear();
    void sweep();

    RoomDirectory& _directory;
    std::vector<Row> _rows;
    std::optional<Choice> _chosen;
    QTimer _sweeper;
    int _seen = 0;
    bool _isLooking = false;
    bool _isHeld = false;
};

} // namespace conquer::gui
