#include "net/core/session/hosted_room.h"

#include "net/core/link/local_link.h"
#include "net/core/transport/racing_link.h"
#include "net/core/wire/cbor.h"

namespace conquer::net {
namespace {

constexpr Duration saveGap = 500ms;

struct StoredHost {
    std::string secret;
    std::string pass;
    int port = 0;
    Value room;
    std::string publicHost = {};
    int publicPort = 0;

    static void fields(auto& self, auto& field) {
        field(1, "secret", self.secret);
        field(2, "pass", self.pass);
        field(3, "port", self.port, {.max = 65'535});
        field(4, "room", self.room);
        field(5, "publicHost", self.publicHost);
        field(6, "publicPort", self.publicPort, {.max = 65'535});
    }
};

} // namespace

Result<ShelvedRoom> ShelvedRoom::read(const Catalog& catalog, const QByteArray& bytes) {
    try {
        const auto stored = fromValue<StoredHost>(fromCbor(bytes));
        const QByteArray secret = parseKey(QString::fromStdString(stored.secret));
        require(!secret.isEmpty(), "it has no key");
        const Address outside{QString::fromStdString(stored.publicHost),
                              static_cast<quint16>(stored.publicPort)};
        ShelvedRoom shelved{{KeyPair::fromSecret(secret), QByteArray::fromStdString(stored.pass)},
                            static_cast<quint16>(stored.port),
                            outside.host.isEmpty() ? std::nullopt : std::optional(outside),
                            readSavedRoom(catalog, stored.room)};
        require(!shelved.room.state.guests.empty(), "it has no host");
        return shelved;
    } catch (const Malformed& fault) {
        return because("Your room could not be opened again (%1).", fault.what());
    }
}

HostedRoom::~HostedRoom() {
    _listener.reset();
    // First, so that no restart can bring back a room that has been handed over.
    unshelve();
    _room.closeAsHostLeaves();
}

void HostedRoom::unshelve() {
    if (const std::shared_ptr<RoomShelf> shelf = std::exchange(_shelf, nullptr)) {
        _room.saveWith({}, {});
        shelf->discard(_name);
    }
}

Guest::Dial HostedRoom::localDial() const {
    return [&room = _room] {
        LinkPair link = makeLocalLink();
        room.admit(std::move(link.host));
        return std::move(link.guest);
    };
}

void HostedRoom::open(std::unique_ptr<RoomListener> listener, const Transports& transports) {
    _listener = std::move(listener);
    _listener->serve(_room);
    const auto dial = [transports](const Address& address) {
        return std::make_unique<RacingLink>(transports, address);
    };
    const Abilities own = abilitiesOf(transports);
    _room.seekHeir({dial, own});
    if (!own.bundle.empty() && !_room.state().succession.origins.empty()) {
        _room.setPage("");
    }
}

bool HostedRoom::keepOn(const std::shared_ptr<RoomShelf>& shelf, const std::string& name) {
    if (!shelf || std::exchange(_shelf, shelf)) {
        return false;
    }
    _name = name;
    const RoomIdentity& identity = _listener->identity();
    const Address outside = _listener->publicAddress().value_or(Address());
    const StoredHost host{spellKey(identity.keys.secret).toStdString(),
                          identity.pass.toStdString(),
                          _listener->port(),
                          {},
                          outside.host.toStdString(),
                          outside.port};
    const auto save = [shelf, name, host](const SavedRoom& room) {
        StoredHost stored = host;
        stored.room = writeSavedRoom(room);
        shelf->keep(name, toCbor(toValue(stored)));
    };
    _room.saveWith(save, saveGap);
    return true;
}

} // namespace conquer::net
