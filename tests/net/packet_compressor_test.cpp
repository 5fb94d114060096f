// Squeezing packets for a narrow link, and reading them back.
#include "net/bluetooth/packet_compressor.h"
#include "net/core/wire/cbor.h"
#include "net/core/wire/limits.h"
#include "net/core/wire/packet.h"
#include "tests/net/noise.h"
#include "tests/support/suite.h"

#include <functional>
#include <limits>

namespace packet_compressor_test {

using namespace conquer;
using namespace conquer::net;
using namespace conquer::test;

class PacketCompressorTest : public QObject {
    Q_OBJECT

private slots:
    void whatIsCompressedComesBackTheSame() {
        Random random(Seed::fromNumber(2), 0, 0);
        const std::function<Value(int)> anything = [&](int depth) -> Value {
            List items;
            Record fields;
            for (int count = depth > 0 ? random.below(5) : 0; count > 0; --count) {
                items.push_back(anything(depth - 1));
                fields.push_back({(count * 7919) % 1000, {}, items.back()});
            }
            using Range = std::numeric_limits<std::int64_t>;
            return std::vector<Value>{{},
                                      {random.percent(50)},
                                      {Range::max() >> random.below(64)},
                                      {(Range::min() + 1) >> random.below(64)},
                                      {"ü" + noise(random, random.below(9)).toHex().toStdString()},
                                      {items},
                                      {fields}}[random.below(7)];
        };
        PacketCompressor writer;
        PacketCompressor reader;
        for (quint32 number = 0; number < 500; ++number) {
            const QByteArray body = number % 9 == 0 ? QByteArray() : toCbor(anything(3));
            const QByteArray packet = Packet{Packet::Type::Numbered, number, body, ~number}.write();
            QCOMPARE(reader.decompress(writer.compress(packet)), packet);
        }
    }

    void noiseIsRefusedOrReadsAsAPacketOfLimitedSize() {
        Random random(Seed::fromNumber(3), 0, 0);
        PacketCompressor reader;
        int refused = 0;
        for (int tried = 0; tried < 2000; ++tried) {
            try {
                const QByteArray packet = reader.decompress(noise(random, random.below(60)));
                QVERIFY(packet.size() <= Packet::headerBytes + maxPacketBytes);
            } catch (const Malformed&) {
                ++refused;
            }
        }
        QVERIFY(refused > 1000);
    }
};

const bool added = addSuite<PacketCompressorTest>();

} // namespace packet_compressor_test

#include "packet_compressor_test.moc"
