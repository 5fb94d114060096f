// Compresses packets for Bluetooth, with an adaptive arithmetic coder. It knows no message and no
// game: it learns which values usually stand at each place in a message, and codes those in few
// bits.
//
// It is used instead of zlib because packets are tiny and are mostly numbers that change a little,
// which zlib cannot match against earlier bytes. zlib's output is 1.8 to 3.5 times as large, which
// would put Arena over the radio's budget. docs/bluetooth.md has the figures.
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
