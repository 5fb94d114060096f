#include "net/wire/messages.h"

#include "net/wire/cbor.h"

namespace conquer::net {

QByteArray encode(const Message& message) {
    return toCbor(toValue(message));
}

std::optional<Message> decode(const QByteArray& bytes) {
    try {
        return fromValue<Message>(fromCbor(bytes));
    } catch (const UnknownKind&) {
        return std::nullopt;
    }
}

} // namespace conquer::net
