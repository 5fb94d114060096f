// A transport that can only dial, and whose every address leads through one Air.
#pragma once

#include "net/core/transport/transport.h"
#include "tests/support/air.h"

namespace conquer::test {

class AirTransport final : public net::Transport {
public:
    explicit AirTransport(Air& air) : _air(air) {}

    QString name() const override { return QStringLiteral("air"); }
    bool reaches(const net::Address& address) const override { return address.device.isEmpty(); }

    std::unique_ptr<net::Link> dial(const net::Address& /*address*/) override {
        return _air.dialBare();
    }

    Result<std::unique_ptr<net::Listener>> listen(std::optional<quint16> /*port*/,
                                                  Accept /*accept*/) override {
        return Reason{"An Air has its host already.", {}};
    }

    std::unique_ptr<net::Finder> find(const Catalog& /*catalog*/,
                                      std::function<void()> /*changed*/) override {
        return std::make_unique<NoRooms>();
    }

private:
    struct NoRooms final : net::Finder {
        QList<net::FoundRoom> rooms() const override { return {}; }
    };

    Air& _air;
};

} // namespace conquer::test
