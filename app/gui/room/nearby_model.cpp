#include "app/gui/room/nearby_model.h"

#include "app/gui/common/wording.h"
#include "engine/catalog.h"
#include "net/core/room/cast.h"
#include "net/core/wire/party_news.h"

namespace conquer::gui {
namespace {

constexpr std::chrono::seconds linger(2);
/// The colours that the theme has for other players.
constexpr int tints = 3;

enum Role {
    Key = Qt::UserRole,
    Name,
    Initial,
    Tint,
    LeadersCharacter,
    GameId,
    Players,
    FreeSeats,
    Playing,
    JoinsLate,
    Locked,
    Obstacle,
    Gone,
    Server,
    Bluetooth
};

const std::string& nameOf(const net::FoundRoom& room) {
    return room.address.isServer ? room.advert.room : room.advert.name;
}

QString serverIdOf(const net::FoundRoom& room) {
    return room.address.isServer ? room.address.hostAndPort() : QString();
}

} // namespace

NearbyModel::NearbyModel(RoomDirectory& directory, QObject* parent)
    : QAbstractListModel(parent), _directory(directory) {
    connect(&directory, &RoomDirectory::restarted, this, &NearbyModel::clear);
    connect(&directory, &RoomDirectory::roomsChanged, this, &NearbyModel::show);
    _sweeper.setInterval(linger);
    connect(&_sweeper, &QTimer::timeout, this, &NearbyModel::sweep);
}

void NearbyModel::choose(const QString& key, bool watches) {
    _chosen.reset();
    for (const Row& row : _rows) {
        if (row.key == key) {
            _chosen = {{.address = row.room.address,
                        .name = nameOf(row.room),
                        .hasCode = row.room.advert.locked},
                       watches};
        }
    }
}

void NearbyModel::setLooking(bool looking) {
    if (std::exchange(_isLooking, looking) != looking) {
        _directory.setLooking(looking);
        emit lookingChanged();
    }
}

void NearbyModel::show(const QList<net::FoundRoom>& rooms) {
    QHash<QString, const net::FoundRoom*> fresh;
    for (const net::FoundRoom& room : rooms) {
        fresh[room.address.roomId()] = &room;
    }
    for (int at = 0; at < rowCount(); ++at) {
        Row row = _rows[at];
        const net::FoundRoom* found = fresh.take(row.key);
        row.gone = found == nullptr;
        if (!row.gone) {
            row.room = *found;
            row.serverId = serverIdOf(*found);
        } else if (!_rows[at].gone) {
            _sweeper.start();
        }
        if (std::exchange(_rows[at], row) != row) {
            emit dataChanged(index(at), index(at));
        }
    }
    for (const net::FoundRoom& room : rooms) {
        if (const QString key = room.address.roomId(); fresh.remove(key)) {
            beginInsertRows({}, rowCount(), rowCount());
            _rows.push_back({room, key, serverIdOf(room), 1 + (_seen++ % tints)});
            endInsertRows();
            emit countChanged();
        }
    }
}

void NearbyModel::clear() {
    beginResetModel();
    _rows.clear();
    _seen = 0;
    endResetModel();
    emit countChanged();
}

void NearbyModel::sweep() {
    if (_isHeld && _isLooking) {
        return;
    }
    _sweeper.stop();
    for (int at = rowCount() - 1; at >= 0; --at) {
        if (_rows[at].gone) {
            beginRemoveRows({}, at, at);
            _rows.erase(_rows.begin() + at);
            endRemoveRows();
            emit countChanged();
        }
    }
    emit swept();
}

int NearbyModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(_rows.size());
}

QVariant NearbyModel::data(const QModelIndex& index, int role) const {
    if (!checkIndex(index, CheckIndexOption::IndexIsValid)) {
        return {};
    }
    const Row& row = _rows[index.row()];
    const net::Advert& advert = row.room.advert;
    switch (role) {
    case Key:
        return row.key;
    case Name:
        return shownName(nameOf(row.room));
    case Initial:
        return initialOf(nameOf(row.room));
    case Tint:
        return row.tint;
    case LeadersCharacter:
        return advert.character.value_or(net::characterFor(advert.name));
    case GameId:
        return QString::fromStdString(advert.party ? std::string(net::partyId) : advert.game);
    case Players:
        return advert.players;
    case FreeSeats:
        return advert.freeSeats;
    case Playing:
        return advert.playing;
    case JoinsLate: {
        const Result<const Game*> game = findGame(catalog(), advert.game);
        return advert.party || (game && (*game)->info().allowsLateJoin);
    }
    case Locked:
        return advert.locked;
    case Obstacle:
        return row.room.obstacle ? shownText(*row.room.obstacle) : QString();
    case Gone:
        return row.gone;
    case Server:
        return row.room.server.empty() ? row.serverId : shownName(row.room.server);
    case Bluetooth:
        return !row.room.address.device.isEmpty();
    default:
        return {};
    }
}

QHash<int, QByteArray> NearbyModel::roleNames() const {
    return {{Key, "key"},
            {Name, "name"},
            {Initial, "initial"},
            {Tint, "tint"},
            {LeadersCharacter, "character"},
            {GameId, "gameId"},
            {Players, "players"},
            {FreeSeats, "freeSeats"},
            {Playing, "playing"},
            {JoinsLate, "joinsLate"},
            {Locked, "locked"},
            {Obstacle, "obstacle"},
            {Gone, "gone"},
            {Server, "server"},
            {Bluetooth, "bluetooth"}};
}

} // namespace conquer::gui
