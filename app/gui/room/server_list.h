// The player's servers and how each is doing, then those that announce themselves nearby. They are
// asked only while the nearby list is looking. docs/models.md describes what it offers to QML.
#pragma once

#include "app/gui/room/keyed_list_model.h"
#include "app/gui/room/server_rows.h"
#include "app/gui/source/room_directory.h"

#include <QtQml/qqmlregistration.h>

namespace conquer::gui {

class ServerList : public conquer::gui::KeyedListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The list comes from a GameModel.")

    Q_PROPERTY(int count READ rowCount NOTIFY changed)
    /// Changes with any row, for a binding that calls `get`.
    Q_PROPERTY(int revision READ revision NOTIFY changed)
    /// While it is true, none is asked.
    Q_PROPERTY(bool resting READ isResting WRITE setResting NOTIFY restingChanged)

public:
    enum Condition { Asking, Reachable, Unreachable, Full, KeyChanged };
    Q_ENUM(Condition)

    struct Choice {
        /// It may name the room to open.
        net::Address address;
        std::string code;
    };

    ServerList(RoomDirectory& directory, QObject* parent);

    /// A row's roles by name. Empty if there is no such row.
    Q_INVOKABLE QVariantMap get(const QString& serverId) const;
    /// Whether this is a server's own invite, which leads to no room.
    Q_INVOKABLE bool isInvite(const QString& text) const;
    /// Marks a server for GameModel::queue and GameModel::openRoom, with the new room's name and
    /// code. Gives a sentence if it cannot.
    Q_INVOKABLE QString choose(const QString& invite, const QString& room = {},
                               const QString& code = {});
    /// Each gives a sentence if it cannot. `keep` makes an announced server one of the player's.
    Q_INVOKABLE QString keep(const QString& serverId);
    Q_INVOKABLE QString remove(const QString& serverId);

    RoomDirectory& directory() const { return _directory; }
    const std::optional<Choice>& chosen() const { return _chosen; }
    /// Empty if it has never answered.
    QString knownName(const net::Address& address) const;
    /// Its name if that is known, and otherwise its address.
    QString nameOf(const net::Address& address) const;

    static Condition conditionOf(const net::FoundServer& server);

    bool isResting() const { return _isResting; }
    void setResting(bool isResting);
    int revision() const { return _revision; }
    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

signals:
    void changed();
    void restingChanged();
    /// A server or its key could not be saved.
    void forgot(const QString& sentence);

private:
    void show();
    int rowOf(const QString& serverId) const;

    RoomDirectory& _directory;
    QList<store::KnownServer> _own;
    QList<net::FoundServer> _found;
    /// By the server's key.
    QHash<QByteArray, int> _roomCounts;
    std::vector<ServerRow> _rows;
    std::optional<Choice> _chosen;
    int _revision = 0;
    bool _isResting = false;
};

} // namespace conquer::gui
