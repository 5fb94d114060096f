#include "net/core/transport/transport.h"

#include "net/core/link/secure_link.h"

#include <algorithm>

namespace conquer::net {
namespace {

/// Stands for a link to an address that no transport reaches.
class DeadLink final : public Link {
public:
    DeadLink() {
        QMetaObject::invokeMethod(
            this, [this] { emit failed(Fault::Unreachable, {}); }, Qt::QueuedConnection);
    }

    void send(const QByteArray& /*packet*/, Lane /*lane*/) override {}
    bool isRemote() const override { return true; }
};

} // namespace

Transport* transportTo(const Transports& transports, const Address& address) {
    const auto found = std::ranges::find_if(
        transports, [&](const Transport* transport) { return transport->reaches(address); });
    return found == transports.end() ? nullptr : *found;
}

std::unique_ptr<Link> dialSecurely(const Transports& transports, const Address& address) {
    Transport* const transport = transportTo(transports, address);
    return SecureLink::asGuest(transport ? transport->dial(address) : std::make_unique<DeadLink>(),
                               address.key);
}

} // namespace conquer::net
