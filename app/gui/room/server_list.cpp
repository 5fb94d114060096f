#include "app/gui/room/server_list.h"

#include "app/gui/common/wording.h"
#include "net/core/room/room_code.h"
#include "net/core/wire/plain_text.h"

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

QString sentenceFor(const std::optional<Reason>& failure) {
    return failure ? shownText(*failure) : QString();
}

} // namespace

ServerList::ServerList(RoomDirectory& directory, QObject* parent)
    : KeyedListModel(parent), _directory(directory) {
    connect(&directory, &RoomDirectory::restarted, this, [this] { _found.clear(); });
    connect(&directory, &RoomDirectory::ownServersChanged, this, [this] {
        _own = _directory.ownServers();
        show();
    });
    connect(&directory, &RoomDirectory::serversChanged, this,
            [this](const QList<net::FoundServer>& servers) {
                _found = servers;
                show();
            });
    connect(&directory, &RoomDirectory::roomsChanged, this,
            [this](const QList<net::FoundRoom>& rooms) {
                _roomCounts.clear();
                for (const net::FoundRoom& room : rooms) {
                    ++_roomCounts[room.address.key];
                }
                show();
            });
    connect(&directory, &RoomDirectory::serverNotPinned, this,
            [this](const Reason& sentence) { emit forgot(shownText(sentence)); });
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
    return isFull(server) ? Full : Unreachable;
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

bool ServerList::isInvite(const QString& text) const {
    const Result<net::Address> address = net::parseAddress(text);
    return address && address->isServer && address->room.isEmpty();
}

QString ServerList::choose(const QString& invite, const QString& room, const QString& code) {
    _chosen.reset();
    const Result<net::Address> address = net::parseAddress(invite);
    const Result<std::string> checked = net::checkCode(code);
    if (!address || !checked) {
        return shownText(address ? checked.reason() : address.reason());
    }
    _chosen = {address->server(), *checked};
    _chosen->address.room = net::plainName(room);
    return {};
}

QString ServerList::keep(const QString& serverId) {
    const int row = rowOf(serverId);
    if (row < 0) {
        return {};
    }
    const net::FoundServer& server = _rows[row].server;
    // An advert is no reason to trust a key in place of one that is remembered, or has been lost.
    if (const Result<net::Address> checked = _directory.withKey(server.address); !checked) {
        return shownText(checked.reason());
    }
    return sentenceFor(_directory.addServer({server.address, server.name}));
}

QString ServerList::remove(const QString& serverId) {
    const int row = rowOf(serverId);
    if (row < 0) {
        return {};
    }
    // A copy, because removing it changes the rows.
    const net::Address address = _rows[row].server.address;
    return sentenceFor(_directory.removeServer(address));
}

QString ServerList::knownName(const net::Address& address) const {
    if (const int row = rowOf(address.hostAndPort()); row >= 0) {
        return net::plainName(QString::fromStdString(_rows[row].server.name));
    }
    // There are no rows until the player has looked, and an invite can come before that.
    for (const store::KnownServer& own : _directory.ownServers()) {
        if (own.address.hostAndPort() == address.hostAndPort()) {
            return net::plainName(QString::fromStdString(own.name));
        }
    }
    return {};
}

QString ServerList::nameOf(const net::Address& address) const {
    const QString name = knownName(address);
    return name.isEmpty() ? address.server().text() : shownName(name.toStdString());
}

void ServerList::setResting(bool isResting) {
    if (std::exchange(_isResting, isResting) != isResting) {
        _directory.setServersResting(isResting);
        emit restingChanged();
    }
}

void ServerList::show() {
    const std::vector<ServerRow> rows = serverRows(_own, _found, _roomCounts);
    if (rows == _rows) {
        return;
    }
    showRows(_rows, rows);
    ++_revision;
    emit changed();
}

int ServerList::rowOf(const QString& serverId) const {
    const auto found = std::find_if(_rows.begin(), _rows.end(),
                                    [&](const ServerRow& row) { return row.id() == serverId; });
    return found == _rows.end() ? -1 : static_cast<int>(found - _rows.begin());
}

int ServerList::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(_rows.size());
}

QVariant ServerList::data(const QModelIndex& index, int role) const {
    if (!checkIndex(index, CheckIndexOption::IndexIsValid)) {
        return {};
    }
    const ServerRow& row = _rows[index.row()];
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
        return server.problem ? shownText(*server.problem) : QString();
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
