// The far end of a link, in the hands of a target: it hears all that is sent, and says anything.
#pragma once

#include "net/core/link/link.h"

#include <QPointer>

#include <memory>

namespace conquer::fuzz {

class Probe {
public:
    /// The near end, for the code under test. It must not outlast the probe.
    std::unique_ptr<net::Link> link() {
        auto end = std::make_unique<End>(*this);
        _end = end.get();
        return end;
    }

    void say(const QByteArray& bytes, net::Lane lane = net::Lane::Reliable) const {
        if (_end) {
            emit _end->received(bytes, lane);
        }
    }

    /// Says all that the other has heard on the reliable lane since the last time.
    void repeat(Probe& other) const {
        for (const QByteArray& bytes : std::exchange(other.heard, {})) {
            say(bytes);
        }
    }

    bool isNarrow = false;
    QList<QByteArray> heard;
    QList<QByteArray> heardUnreliable;

private:
    struct End final : net::Link {
        explicit End(Probe& owner) : probe(owner) {}

        void send(const QByteArray& packet, net::Lane lane) override {
            (lane == net::Lane::Reliable ? probe.heard : probe.heardUnreliable).append(packet);
        }
        bool isRemote() const override { return true; }
        bool isNarrow() const override { return probe.isNarrow; }
        bool hasUnreliableLane() const override { return !probe.isNarrow; }
        std::optional<quint32> openUnreliableLane(std::optional<quint32> /*number*/) override {
            return probe.isNarrow ? std::nullopt : std::optional<quint32>(1);
        }

        Probe& probe;
    };

    QPointer<net::Link> _end;
};

} // namespace conquer::fuzz
