// Makes packets several times smaller, for a narrow link. It knows no message and no game: it
// learns, for each place in a message, what tends to stand there, and spends bits only on surprise.
#pragma once

#include "net/core/link/compressor.h"

#include <QByteArray>

#include <cstdint>
#include <vector>

namespace conquer::net {

class PacketCompressor final : public Compressor {
public:
    /// How likely a bit is to be set, in 65,536ths, and on how many bits that rests.
    struct Odds {
        std::uint16_t ofOne = 1U << 15U;
        std::uint8_t seen = 0;
    };
    /// The last number at a place, and how long numbers and their differences have lately been.
    struct Trend {
        std::uint64_t last = 0;
        int plainBits = 0;
        int stepBits = 0;
    };

    PacketCompressor();

    QByteArray compress(const QByteArray& packet) override;
    QByteArray decompress(const QByteArray& compressed) override;

private:
    std::vector<Odds> _odds;
    std::vector<Trend> _trends;
};

} // namespace conquer::net
