// Each limit on getting into a room, just under and just over, while two others play on.
#include "net/core/link/secure_link.h"
#include "tests/net/ongoing_match.h"
#include "tests/support/suite.h"

namespace admission_test {

using namespace conquer;
using namespace conquer::net;
using namespace conquer::test;

class AdmissionTest : public QObject {
    Q_OBJECT

private slots:
    void aHandshakeHasFiveSeconds() {
        OngoingMatch match;
        const RawGuest prompt(match.other);
        const RawGuest slow(match.other);
        match.time.pass(handshakeLimit - 10ms);
        prompt.greet();
        QCOMPARE(slow.awaitGoodbye(), "This app took too long to say hello.");
        QVERIFY(prompt.received > 0 && !prompt.goodbye && match.isUndisturbed());
    }

    void sixtyFourBehindOneAddressGetInAndAllReconnectAtOnce() {
        FastForward time;
        TestRoom room(planOf(dots::game(), 4));
        std::deque<Air> airs;
        std::deque<Visitor> guests;
        for (int count = 0; count < 64; ++count) {
            guests.emplace_back(airs.emplace_back(room),
                                count < 4 ? JoinRequest{{"Player"}} : JoinRequest{});
        }
        QVERIFY(guests.back().reaches(Phase::Playing));
        for (Air& air : airs) {
            air.reset();
        }
        for (Visitor& guest : guests) {
            QCOMPARE(guest.ask(Sync{}), "");
        }
        QVERIFY(
            std::all_of(airs.begin(), airs.end(), [](const Air& air) { return air.dials == 2; }));
    }

    void idleConnectionsMakeWayAndCannotKeepAPlayerOut() {
        OngoingMatch match;
        std::deque<RawGuest> idle;
        for (int count = 1; count < maxConnectionsPerAddress; ++count) {
            idle.emplace_back(match.other);
        }
        idle.emplace_back(match.other);
        match.time.pass(10ms);
        QCOMPARE(idle[0].fault, Fault::Crowded);
        QVERIFY(!idle[1].fault);
        match.air.reset();
        QCOMPARE(match.ben.ask(Sync{}), "");
        QCOMPARE(match.air.dials, 2);
    }

    void ofMoreThan256WhoHaveNotSaidHelloTheOldestMakesWay() {
        OngoingMatch match;
        std::deque<RawGuest> idle;
        for (int count = 0; count < 257; ++count) {
            match.other.origin = QString::number(count);
            idle.emplace_back(match.other);
        }
        match.time.pass(10ms);
        QCOMPARE(idle[0].fault, Fault::Crowded);
        QVERIFY(!idle[1].fault && !idle.back().fault && match.isUndisturbed());
    }

    void anAddressWhose128ConnectionsHaveAllSaidHelloGetsNoMore() {
        FastForward time;
        // A room has places for fewer than that, so these are kept by a door of their own.
        std::vector<std::unique_ptr<Link>> inside;
        Acceptor door([&](std::unique_ptr<Link> link, const Hello& /*hello*/) {
            inside.push_back(std::move(link));
        });
        const KeyPair identity = KeyPair::generate();
        Air outside(
            [&](std::unique_ptr<Link> link) {
                door.admit(SecureLink::asHost(std::move(link), identity));
            },
            identity);
        std::deque<RawGuest> guests;
        for (int count = 0; count < 128; ++count) {
            guests.emplace_back(outside).greet();
        }
        QVERIFY(until([&] { return inside.size() == 128; }));
        const RawGuest extra(outside);
        QVERIFY(until([&] { return extra.fault.has_value(); }));
        QCOMPARE(extra.fault, Fault::Crowded);
        QCOMPARE(door.links(), 128);
    }

    void theEightyFirstSpectatorIsRefused() {
        OngoingMatch match;
        std::deque<Visitor> watchers;
        for (int count = 0; count < 79; ++count) {
            watchers.emplace_back(match.room, JoinRequest{});
        }
        QVERIFY(watchers.emplace_back(match.other, JoinRequest{}).reaches(Phase::Playing));
        QCOMPARE(watchers.back().last.lobby.watchers.size(), 80U);
        QCOMPARE(match.watchWith(""), "That game has as many spectators as it can take.");
        QVERIFY(match.isUndisturbed());
    }

    void connectionsThatWereRefusedCannotKeepAPlayerOut() {
        OngoingMatch match("otter");
        std::deque<RawGuest> refused;
        for (int count = 0; count < maxConnectionsPerAddress; ++count) {
            refused.emplace_back(match.other).greet();
            match.time.pass(5ms);
        }
        QVERIFY(refused.back().goodbye);
        match.air.reset();
        QCOMPARE(match.ben.ask(Sync{}), "");
        QCOMPARE(match.air.dials, 2);
    }

    void aCrowdComingAndGoingIsLimitedAndIsToldInFewMessages() {
        OngoingMatch match;
        match.other.origin = "192.0.2.3";
        int updates = 0;
        connect(&match.ben.guest, &Guest::updated, this, [&] { ++updates; });
        int admitted = 0;
        // Each drops out without a goodbye, and makes way for the next once the room is full.
        for (bool isLetIn = true; isLetIn; admitted += isLetIn ? 1 : 0) {
            const RawGuest stranger(match.other);
            stranger.greet({.token = std::to_string(admitted) + std::string(minTokenLength, 't')});
            QVERIFY(until([&] { return stranger.received > 0 || stranger.goodbye; }));
            isLetIn = !stranger.goodbye;
        }
        QVERIFY(admitted >= arrivalsPerAddress.burst && admitted < arrivalsPerAddress.burst + 5);
        match.time.pass(1s);
        QCOMPARE(std::ssize(match.ben.last.lobby.watchers), maxWatchers);
        QVERIFY(updates < 15 && match.isUndisturbed());
    }

    void wrongCodesAreSlowedDownButNeverDelayARejoinOrAnotherAddress() {
        OngoingMatch match("otter");
        QVERIFY(match.hasBegun);
        QVERIFY(match.watchWith("").starts_with("That room has a code"));
        for (int guess = 0; guess < wrongCodesPerAddress.burst; ++guess) {
            QCOMPARE(match.watchWith(std::to_string(guess)), "That is not the room's code.");
        }
        QCOMPARE(match.watchWith("otter"), "There were too many wrong codes. Try again in 3 s.");
        match.air.reset();
        const Duration cut = timeNow();
        QCOMPARE(match.ben.ask(Sync{}), "");
        QVERIFY(timeNow() - cut < 300ms);
        const QString guesser = std::exchange(match.other.origin, "192.0.2.3");
        QCOMPARE(match.watchWith(" OTTER "), "");
        match.other.origin = guesser;
        match.time.pass(wrongCodesPerAddress.each);
        QCOMPARE(match.watchWith("otter"), "");
    }

    void guessesFromManyAddressesAreSlowedDownToo() {
        OngoingMatch match("otter");
        int looked = 0;
        for (int guess = 0; guess < 2 * wrongCodesPerRoom.burst; ++guess) {
            match.other.origin = QString::number(guess);
            looked += match.watchWith("stoat").starts_with("That is not") ? 1 : 0;
        }
        QCOMPARE(looked, wrongCodesPerRoom.burst);
    }
};

const bool added = addSuite<AdmissionTest>();

} // namespace admission_test

#include "admission_test.moc"
