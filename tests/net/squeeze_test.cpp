// Squeezing packets for a narrow link, and reading them back.
#include "net/limits.h"
#include "net/wire/cbor.h"
#include "net/wire/packet.h"
#include "net/wire/squeeze.h"
#include "tests/net/noise.h"
#include "tests/support/suite.h"

#include <functional>
#include <limits>

using namespace conquer;
using namespace conquer::net;
using namespace conquer::test;

namespace {

class SqueezeTest : public QObject {
    Q_OBJECT

private slots:
    void whatIsSqueezedComesBackTheSame() {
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
        Squeezer writer;
        Squeezer reader;
        for (quint32 number = 0; number < 500; ++number) {
            const QByteArray body = number % 9 == 0 ? QByteArray() : toCbor(anything(3));
            const QByteArray packet = Packet{Packet::Type::Numbered, number, body, ~number}.write();
            QCOMPARE(reader.unsqueeze(writer.squeeze(packet)), packet);
        }
    }

    void noiseIsRefusedOrReadsAsAPacketOfLimitedSize() {
        Random random(Seed::fromNumber(3), 0, 0);
        Squeezer reader;
        int refused = 0;
        for (int tried = 0; tried < 2000; ++tried) {
            try {
                const QByteArray packet = reader.unsqueeze(noise(random, random.below(60)));
                QVERIFY(packet.size() <= Packet::headerBytes + maxPacketBytes);
            } catch (const Malformed&) {
                ++refused;
            }
        }
        QVERIFY(refused > 1000);
    }
};

const bool added = addSuite<SqueezeTest>();

} // namespace

#include "squeeze_test.moc"
