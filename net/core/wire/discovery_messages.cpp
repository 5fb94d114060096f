#include "net/core/wire/discovery_messages.h"

#include "net/core/wire/cbor.h"

namespace conquer::net {
namespace {

constexpr QByteArrayView magic("CNQD");

QByteArray write(const DiscoveryMessage& call) {
    return magic.toByteArray() + toCbor(toValue(call));
}

} // namespace

QByteArray writeQuery() {
    // Text of this length has its size written in two more bytes than none has.
    static const auto padding = static_cast<std::size_t>(queryBytes - write(Query{}).size() - 2);
    return write(Query{std::string(padding, ' ')});
}

QByteArray writeAdvert(const Advert& advert) {
    return write(advert);
}

std::optional<DiscoveryMessage> readDiscoveryMessage(const QByteArray& datagram) {
    try {
        require(datagram.startsWith(magic), "not ours");
        return fromValue<DiscoveryMessage>(fromCbor(datagram.mid(magic.size())));
    } catch (const Malformed&) {
        return std::nullopt;
    }
}

} // namespace conquer::net
