// After a removal, newcomers wait for the leader's word.
#include "engine/arena/game.h"
#include "net/core/room/room_state_format.h"
#include "net/core/wire/cipher.h"
#include "tests/net/hosted_match.h"
#include "tests/net/ongoing_match.h"
#include "tests/net/test_server.h"
#include "tests/support/suite.h"

#include <list>

namespace waiting_list_test {

using namespace conquer;
using namespace conquer::net;
using namespace conquer::test;

/// A running Arena from which Ann has removed Ben, and in which Cat still plays.
struct GuardedRoom : HostedMatch {
    bool hasRemoved = remove(ben).empty();
    std::list<Air> airs;
    std::list<Visitor> callers;
    int toldToWait = 0;

    GuardedRoom() : HostedMatch(planOf(arena::game(), 3)) {}

    Visitor& call(const JoinRequest& request, const QString& origin = "192.0.2.9") {
        airs.emplace_back(room).origin = origin;
        Visitor& caller = callers.emplace_back(airs.back(), request);
        QObject::connect(&caller.guest, &Guest::waiting, [this] { ++toldToWait; });
        time.pass(100ms);
        return caller;
    }

    const std::vector<Newcomer>& waiting() const { return ann.last.lobby.newcomers; }
};

class WaitingListTest : public QObject {
    Q_OBJECT

private slots:
    void aRemovedTokenStaysOutWhateverItsHelloSaysEvenAfterARestartOfTheRoom() {
        GuardedRoom guarded;
        for (const bool isReturning : {false, true}) {
            const RawGuest again(guarded.bensAir);
            again.greet(
                {.token = guarded.ben.guest.token(), .names = {"Bo"}, .returning = isReturning});
            QCOMPARE(again.awaitGoodbye(), "The host has removed you from the room.");
        }
        QVERIFY(guarded.waiting().empty());
        QVERIFY(readRoomState(catalog(), writeRoomState(guarded.room.state()))
                    .keepsOut(hashOfToken(guarded.ben.guest.token())));
    }

    void aNewcomerIsToldToWaitSeesNothingAndGetsInOnTheLeadersWord() {
        for (const bool watches : {false, true}) {
            GuardedRoom guarded;
            const Visitor& dev = guarded.call(watches ? JoinRequest{.names = {}, .watcher = "Dev"}
                                                      : JoinRequest{{"Dev"}});
            guarded.time.pass(20s);
            QVERIFY(!dev.last.game && dev.ending.empty());
            QCOMPARE(guarded.toldToWait, 1);
            const Newcomer shown = guarded.waiting().at(0);
            QVERIFY(shown.name == "Dev" && shown.watches == watches);
            QVERIFY(guarded.cat->last.lobby.newcomers.empty());
            QCOMPARE(guarded.cat->ask(Admit{shown.id, true}), "Only the host can do that.");
            QCOMPARE(guarded.ann.ask(Admit{shown.id, true}), "");
            QVERIFY(guarded.waiting().empty() && dev.reaches(Phase::Playing));
            QCOMPARE(dev.last.lobby.seats.empty(), watches);
        }
    }

    void aNewcomerWhoIsTurnedAwayIsToldSo() {
        GuardedRoom guarded;
        const Visitor& dev = guarded.call({{"Dev"}});
        const int id = guarded.waiting().at(0).id;
        QCOMPARE(guarded.ann.ask(Admit{id, false}), "");
        QCOMPARE(guarded.ann.ask(Admit{id, true}), "They are no longer waiting.");
        QCOMPARE(dev.awaitEnding(), "The host has not let you in.");
    }

    void theLeadersWordIsOnlyForTheNameThatWasShown() {
        GuardedRoom guarded;
        const auto greetAs = [&](const std::string& name) {
            const RawGuest raw(guarded.bensAir);
            raw.greet({.token = std::string(minTokenLength, 't'), .names = {name}});
            return raw.awaitGoodbye();
        };
        QCOMPARE(greetAs("Dev"), "Waiting for the host to let you in.");
        QCOMPARE(guarded.ann.ask(Admit{guarded.waiting().at(0).id, true}), "");
        QCOMPARE(greetAs("Ben"), "Waiting for the host to let you in.");
    }

    void thoseWhoWereInRejoinFreely() {
        GuardedRoom guarded;
        guarded.catsAir.reset();
        QCOMPARE(guarded.cat->type("steer 1 0"), "");
        QVERIFY(guarded.call({.names = {}, .token = guarded.cat->guest.token()}).last.game);
    }

    void onlySoManyWaitAndOneWhoGivesUpMakesRoom() {
        GuardedRoom guarded;
        for (const char* origin : {"192.0.2.8", "192.0.2.9"}) {
            for (int count = 0; count < maxNewcomersPerAddress; ++count) {
                QCOMPARE(guarded.call({{"Dev"}}, origin).ending, "");
            }
            QVERIFY(guarded.call({{"Eve"}}, origin).ending.starts_with("Too many are waiting"));
        }
        QVERIFY(guarded.call({{"Eve"}}, "192.0.2.7").ending.starts_with("Too many are waiting"));
        guarded.callers.front().guest.leave();
        guarded.time.pass(15s);
        QCOMPARE(guarded.waiting().size(), maxNewcomers - 1);
        QCOMPARE(guarded.call({{"Eve"}}, "192.0.2.7").ending, "");
    }

    void onAServerTheWordPassesToTheNextLeaderAndNobodyWaitsForEver() {
        TestServer service;
        ServerGuest& ann = service.come({.names = {"Ann"}, .order = Order{"dots"}});
        ServerGuest& ben = service.join("Ben", "Ann");
        ServerGuest& cat = service.join("Cat", "Ann");
        QCOMPARE(ann->ask(Remove{ben->last.lobby.me()->id}), "");
        ServerGuest& dev =
            service.callers.emplace_back(service.server, service.games, service.identity,
                                         JoinRequest{.names = {"Dev"}, .room = "Ann"}, "192.0.2.2");
        ann->guest.leave();
        service.time.pass(5s);
        QCOMPARE(service.server.registry().guests(), 1);
        QCOMPARE(cat->ask(Admit{cat->last.lobby.newcomers.at(0).id, true}), "");
        QVERIFY(dev->reaches(Phase::Gathering));
        QCOMPARE(service.join("Eve", "Ann")->ending, "The host has not let you in.");
        QCOMPARE(service.types.count("refused"), 1);
    }
};

const bool added = addSuite<WaitingListTest>();

} // namespace waiting_list_test

#include "waiting_list_test.moc"
