// ServerList: its rows. Adding and removing servers is in server_list_edits.cpp.
#include "app/gui/room/server_list.h"

#include "app/gui/match/wording.h"

#include <algorithm>

namespace conquer::gui {
namespace {

enum ServerRole {
    IdRole = Qt::UserRole,
    NameRole,
    AddressRole,
    InviteRole,
    OwnRole,
    StateRole,
    ProblemRole,
    RoomsRole
};

} // namespace

ServerList::ServerList(net::Session& session, QObject* parent)
    : SteadyList(parent), _session(session) {
    connect(&session, &net::Session::serversChanged, this, &ServerList::takeServers);
    connect(&session, &net::Session::nearbyChanged, this, &ServerList::takeRooms);
}

ServerList::Condition ServerList::conditionOf(const net::FoundServer& server) {
    if (server.isReached) {
        return Reachable;
    }
    if (!server.problem) {
        return Asking;
    }
    if (server.hasOtherKey) {
        return KeyChanged;
    }
    return server.problem->text.starts_with("Server full") ? Full : Unreachable;
}

QVariantMap ServerList::get(const QString& serverId) const {
    QVariantMap values;
    if (const int row = rowOf(serverId); row >= 0) {
        const QHash<int, QByteArray> roles = roleNames();
        for (const auto& [role, name] : roles.asKeyValueRange()) {
            values[QString::fromLatin1(name)] = data(index(row), role);
        }
    }
    return values;
}

QString ServerList::nameOf(const net::Address& address) const {
    const int row = rowOf(address.hostAndPort());
    // There are no rows until the player has looked, and an invite can come before that.
    const std::optional<store::KnownServer> stored =
        row < 0 && _store ? _store->find(address) : std::nullopt;
    const QString name = shownName(row >= 0 ? _rows[row].server.name : stored ? stored->name : "");
    return name.isEmpty() ? address.server().text() : name;
}

void ServerList::refresh() {
    if (!_isPosed) {
        _sighted.clear();
        reload();
    }
}

void ServerList::pose(const QList<net::FoundServer>& servers, const QList<net::FoundRoom>& rooms) {
    _isPosed = true;
    _own.clear();
    for (const net::FoundServer& server : servers) {
        if (!server.isAnnounced) {
            _own.append({server.address, server.name});
        }
    }
    _sighted = servers;
    takeRooms(rooms);
}

void ServerList::takeServers(const QList<net::FoundServer>& servers) {
    _sighted = servers;
    // The name is kept for when the server cannot be reached.
    for (store::KnownServer& own : _own) {
        for (const net::FoundServer& server : servers) {
            if (server.isReached && server.address == own.address &&
                std::exchange(own.name, server.name) != server.name && _store &&
                _store->find(own.address)) {
                _store->add(own);
            }
        }
    }
    show();
}

void ServerList::takeRooms(const QList<net::FoundRoom>& rooms) {
    _rooms.clear();
    for (const net::FoundRoom& room : rooms) {
        ++_rooms[room.address.key];
    }
    show();
}

void ServerList::reload() {
    if (_store) {
        _own = _store->all();
        _session.setServers(_store->addresses());
    }
    show();
}

std::vector<ServerList::Row> ServerList::rowsNow() const {
    std::vector<Row> rows;
    const auto add = [&](const net::FoundServer& server) {
        rows.push_back({server, server.isReached ? _rooms.value(server.address.key) : 0});
    };
    for (const store::KnownServer& own : _own) {
        net::FoundServer server{own.address};
        // Of two ways to one server, only the first is reported.
        for (const net::FoundServer& sighted : _sighted) {
            if (sighted.address.key == own.address.key) {
                server = sighted;
            }
            if (sighted.address == own.address) {
                break;
            }
        }
        server.address = own.address;
        server.name = own.name;
        server.isAnnounced = false;
        add(server);
    }
    for (const net::FoundServer& sighted : _sighted) {
        const bool isListed = std::any_of(rows.begin(), rows.end(), [&](const Row& row) {
            return row.id() == sighted.address.hostAndPort() ||
                   row.server.address.key == sighted.address.key;
        });
        // An advert alone, which anyone can send, is not worth a row.
        if (sighted.isAnnounced && !isListed &&
            (sighted.isReached || conditionOf(sighted) == Full)) {
            add(sighted);
        }
    }
    return rows;
}

void ServerList::show() {
    const std::vector<Row> rows = rowsNow();
    if (rows == _rows) {
        return;
    }
    showRows(_rows, rows);
    ++_revision;
    emit changed();
}

int ServerList::rowOf(const QString& serverId) const {
    const auto found = std::find_if(_rows.begin(), _rows.end(),
                                    [&](const Row& row) { return row.id() == serverId; });
    return found == _rows.end() ? -1 : static_cast<int>(found - _rows.begin());
}

int ServerList::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(_rows.size());
}

QVariant ServerList::data(const QModelIndex& index, int role) const {
    if (!checkIndex(index, CheckIndexOption::IndexIsValid)) {
        return {};
    }
    const Row& row = _rows[index.row()];
    const net::FoundServer& server = row.server;
    switch (role) {
    case IdRole:
        return row.id();
    case NameRole:
        return nameOf(server.address);
    case AddressRole:
        return server.address.text();
    case InviteRole:
        return server.address.invite();
    case OwnRole:
        return !server.isAnnounced;
    case StateRole:
        return static_cast<int>(conditionOf(server));
    case ProblemRole:
        return server.problem ? say(*server.problem) : QString();
    case RoomsRole:
        return row.rooms;
    default:
        return {};
    }
}

QHash<int, QByteArray> ServerList::roleNames() const {
    return {{IdRole, "serverId"},     {NameRole, "name"},  {AddressRole, "address"},
            {InviteRole, "invite"},   {OwnRole, "own"},    {StateRole, "condition"},
            {ProblemRole, "problem"}, {RoomsRole, "rooms"}};
}

} // namespace conquer::gui
