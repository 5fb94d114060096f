#include "engine/core/random.h"
#include "tests/support/suite.h"

namespace random_test {

using namespace conquer;

class RandomTest : public QObject {
    Q_OBJECT

private slots:
    // The block with counter 1 in section 2.3.2 of RFC 8439.
    void itIsChaCha20() {
        const Seed key{{0x03020100, 0x07060504, 0x0b0a0908, 0x0f0e0d0c, 0x13121110, 0x17161514,
                        0x1b1a1918, 0x1f1e1d1c}};
        Random random(key, 0x09000000, 0x4a000000);
        std::vector<std::uint32_t> words(32);
        std::generate(words.begin(), words.end(), [&] { return random.next(); });
        QCOMPARE(words[16], 0xe4e7f110U);
        QCOMPARE(words[17], 0x15593bd1U);
        QCOMPARE(words[31], 0x4e3c50a2U);
    }

    void everyNumberBelowABoundIsAboutAsLikely() {
        Random random(Seed::fromNumber(1), 0, 0);
        std::array<int, 6> counts{};
        for (int roll = 0; roll < 60'000; ++roll) {
            ++counts.at(random.below(6));
        }
        for (const int count : counts) {
            QVERIFY(count > 9'700 && count < 10'300);
        }
    }
};

const bool added = test::addSuite<RandomTest>();

} // namespace random_test

#include "random_test.moc"
