#include "engine/core/random.h"
#include "engine/geometry/geometry.h"
#include "tests/support/suite.h"

#include <cmath>
#include <numbers>

namespace geometry_test {

using namespace conquer;
using namespace conquer::geometry;

double distanceTo(Segment segment, double x, double y) {
    const double alongX = segment.to.x - segment.from.x;
    const double alongY = segment.to.y - segment.from.y;
    x -= segment.from.x;
    y -= segment.from.y;
    const double length = std::max(1.0, (alongX * alongX) + (alongY * alongY));
    const double place = std::clamp((x * alongX + y * alongY) / length, 0.0, 1.0);
    return std::hypot(x - (place * alongX), y - (place * alongY));
}

class GeometryTest : public QObject {
    Q_OBJECT

private slots:
    void aSquareRootRoundsDown() {
        for (const std::int64_t root : {1LL, 2LL, 3LL, 1000LL, 65'535LL, 2'000'000'000LL}) {
            QCOMPARE(squareRoot(root * root), root);
            QCOMPARE(squareRoot((root * root) - 1), root - 1);
        }
    }

    void theSineIsTheNearestWholeNumber() {
        for (int angle = -40'000; angle <= 40'000; angle += 7) {
            const double exact = 100'000 * std::sin(angle * std::numbers::pi / 18'000);
            QVERIFY(std::abs(sine(angle, 100'000) - exact) < 0.51);
        }
        QCOMPARE(heading(0, 10), (Point{0, -10}));
        QCOMPARE(heading(9000, 10), (Point{10, 0}));
    }

    void aCircleStopsWhereItFirstTouches() {
        const Circle still{{1000, 0}, 100};
        QCOMPARE(sweep({{0, 0}, 100}, {1600, 0}, still), whole / 2);
        QCOMPARE(sweep({{900, 0}, 100}, {-50, 0}, still), 0);
        QVERIFY(!sweep({{0, 0}, 100}, {700, 0}, still));
        QVERIFY(!sweep({{0, 200}, 100}, {1600, 0}, still));
        QVERIFY(!sweep({{700, 0}, 100}, {-1600, 0}, still));
    }

    void aSweepAgreesWithManySmallSteps() {
        Random random(Seed::fromNumber(1), 0, 0);
        const auto anywhere = [&] {
            return Point{random.between(-8000, 8000), random.between(-8000, 8000)};
        };
        int hits = 0;
        for (int trial = 0; trial < 2000; ++trial) {
            const Circle circle{anywhere(), random.between(50, 3000)};
            const Point motion = anywhere();
            const Point end = anywhere();
            const Segment segment{end, trial % 10 == 0 ? end : anywhere()};
            const auto gapAt = [&](double part) {
                return distanceTo(segment, circle.centre.x + (part * motion.x),
                                  circle.centre.y + (part * motion.y)) -
                       circle.radius;
            };
            const std::optional<Fraction> hit = sweep(circle, motion, segment);
            const double stop = static_cast<double>(hit.value_or(whole)) / whole;
            for (int step = 0; step < 100 && stop > 0; ++step) {
                QVERIFY(gapAt(stop * step / 100) > -4);
            }
            QVERIFY(!hit || gapAt(stop) < 4);
            hits += hit ? 1 : 0;
        }
        QVERIFY(hits > 200);
    }
};

const bool added = test::addSuite<GeometryTest>();

} // namespace geometry_test

#include "geometry_test.moc"
