// The player's servers and how each is doing, then those that announce themselves nearby. They are
// asked only while the nearby list is looking. docs/models.md describes what it offers to QML.
#pragma once

#include "app/gui/room/approach.h"
#include "app/gui/room/steady_list.h"
#include "app/store/servers.h"
#include "net/core/session/session.h"

#include <QtQml/qqmlregistration.h>

namespace conquer::gui {

class ServerList : public conquer::gui::SteadyList {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The list comes from a GameModel.")

    Q_PROPERTY(int count READ rowCount NOTIFY changed)
    /// Changes with any row, for a binding that calls `get`.
    Q_PROPERTY(int revision READ revision NOTIFY changed)

public:
    enum Condition { Asking, Reachable, Unreachable, Full, KeyChanged };
    Q_ENUM(Condition)

    ServerList(net::Session& session, QObject* parent);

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

    /// Without this, the player has no servers of their own.
    void keepIn(const QString& dataFolder) { _store.emplace(dataFolder); }
    /// Forgets how the servers were doing, and takes up those that another program has added.
    void refresh();
    /// Shows these, and from now on never asks or stores a real one.
    void pose(const QList<net::FoundServer>& servers, const QList<net::FoundRoom>& rooms);
    bool isPosed() const { return _isPosed; }

    const std::optional<Approach>& chosen() const { return _chosen; }
    /// Its name if that is known, and otherwise its address.
    QString nameOf(const net::Address& address) const;
    bool knows(const net::Address& address) const { return _store && _store->find(address); }
    /// See store::Servers::withKey.
    Result<net::Address> withKey(const net::Address& address) const;
    /// Adds a server that has proved its key, in place of any with that key or at that address.
    std::optional<Reason> adopt(const store::KnownServer& server);
    /// Adds the server that the player has got into, unless it is known.
    void remember(const net::Address& address);

    static Condition conditionOf(const net::FoundServer& server);

    int revision() const { return _revision; }
    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

signals:
    void changed();
    /// The player has got into a server that could not be added.
    void forgot(const QString& sentence);

private:
    struct Row {
        net::FoundServer server;
        int rooms = 0;

        QString id() const { return server.address.hostAndPort(); }
        bool operator==(const Row&) const = default;
    };

    void takeServers(const QList<net::FoundServer>& servers);
    void takeRooms(const QList<net::FoundRoom>& rooms);
    void reload();
    std::vector<Row> rowsNow() const;
    void show();
    int rowOf(const QString& serverId) const;

    net::Session& _session;
    std::optional<store::Servers> _store;
    QList<store::KnownServer> _own;
    QList<net::FoundServer> _sighted;
    /// By the server's key.
    QHash<QByteArray, int> _rooms;
    std::vector<Row> _rows;
    std::optional<Approach> _chosen;
    int _revision = 0;
    bool _isPosed = false;
};

} // namespace conquer::gui
