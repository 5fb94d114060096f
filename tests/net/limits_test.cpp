// Each limit on what one guest sends and reads, just under and just over, while two others play on.
#include "net/core/link/secure_link.h"
#include "net/core/wire/cbor.h"
#include "tests/net/ongoing_match.h"
#include "tests/support/suite.h"

namespace limits_test {

using namespace conquer;
using namespace conquer::net;
using namespace conquer::test;

class LimitsTest : public QObject {
    Q_OBJECT

private slots:
    void aMalformedMessageEndsThatConnectionWithAReason_data() {
        QTest::addColumn<QByteArray>("body");
        QTest::newRow("not CBOR") << QByteArray("\xff\xff");
        QTest::newRow("a second hello") << encode(Hello{});
        QTest::newRow("news") << encode(News{});
        QTest::newRow("not an action") << encode(Request{{}, toValue(Command(Act{{true}}))});
        QTest::newRow("a packet over the limit")
            << QByteArray(maxPacketBytes - Packet::headerBytes + 1, 'x');
    }

    void aMalformedMessageEndsThatConnectionWithAReason() {
        QFETCH(QByteArray, body);
        OngoingMatch match;
        RawGuest stranger(match.other);
        stranger.greet();
        stranger.say(body);
        QVERIFY(stranger.awaitGoodbye().find("could not") != std::string::npos);
        QVERIFY(match.isUndisturbed());
    }

    void aPacketOfTheLargestSizeArrivesWhole() {
        OngoingMatch match;
        RawGuest stranger(match.other);
        stranger.greet();
        // A message of an unknown kind, which is skipped: {99: "xx…"}.
        for (const qsizetype size : {maxPacketBytes, maxFrameBytes - tagBytes + 8}) {
            const auto length = static_cast<quint32>(size - Packet::headerBytes - 8);
            stranger.say(QByteArray::fromHex(
                             "a118637a" + QByteArray::number(length, 16).rightJustified(8, '0')) +
                         QByteArray(length, 'x'));
        }
        stranger.say(encode(Request{{}, toValue(Command(Sync{}))}));
        QVERIFY(until([&] { return stranger.received == 2 || stranger.fault; }));
        QVERIFY(!stranger.fault);
    }

    void aHelloThatCannotBeTakenIsToldWhy() {
        OngoingMatch match;
        const auto reply = [&](const Hello& hello) {
            const RawGuest stranger(match.other);
            stranger.greet(hello);
            return stranger.awaitGoodbye();
        };
        const std::string token(minTokenLength, 't');
        QVERIFY(reply({.token = token.substr(1)}).ends_with("(the token is too short)."));
        QCOMPARE(reply({.token = token, .names = {"A", "B"}}), "A guest can take only one seat.");
        QVERIFY(reply({.token = token, .names = {std::string(1025, 'n')}}).find("names") !=
                std::string::npos);
        QVERIFY(reply({.token = token, .games = {{"dots", 0}}}).starts_with("Your copy"));
        QVERIFY(reply({.token = token, .games = {{"dots", 99}}}).starts_with("The host's copy"));
        QVERIFY(match.isUndisturbed());
    }

    void aHelloMayFillEachOfItsFields() {
        OngoingMatch match;
        const auto reply = [&](const Hello& hello) {
            const RawGuest stranger(match.other);
            stranger.greet(hello);
            const bool isAnswered =
                until([&] { return stranger.received > 0 || stranger.goodbye; });
            return stranger.goodbye ? spell(stranger.goodbye->reason) : isAnswered ? "" : "none";
        };
        std::vector<Choice> choices(32, {"deck", "d"});
        choices.front().value.resize(65'536, 'd');
        const decltype(Hello::games) games(256, {"dots", dots::game().info().rulesVersion});
        const Hello full{.token = std::string(64, 't'),
                         .choices = choices,
                         .watcher = std::string(1024, 'n'),
                         .games = games};
        Hello token = full;
        Hello choice = full;
        Hello name = full;
        token.token += 't';
        choice.choices.front().value += 'd';
        name.watcher += 'n';
        QVERIFY(reply(token).find("token") != std::string::npos);
        QVERIFY(reply(choice).find("value") != std::string::npos);
        QVERIFY(reply(name).find("watcher") != std::string::npos);
        Hello moreChoices = full;
        Hello moreGames = full;
        moreChoices.choices.push_back(choices.back());
        moreGames.games.push_back(games.back());
        QVERIFY(reply(moreChoices).find("choices") != std::string::npos);
        QVERIFY(reply(moreGames).find("games") != std::string::npos);
        QCOMPARE(reply(full), "");
        QVERIFY(match.isUndisturbed());
        QCOMPARE(match.ann.last.lobby.watchers.at(0).name, std::string(20, 'n'));
    }

    void aValueMayNest23Deep() {
        const QByteArray deepest = QByteArray("\x81").repeated(23) + "\x01";
        QCOMPARE(toCbor(fromCbor(deepest)), deepest);
        QVERIFY_THROWS_EXCEPTION(Malformed, fromCbor("\x81" + deepest));
    }

    void largeMessagesAndLargePacketsCountForMore_data() {
        QTest::addColumn<bool>("isMessage");
        QTest::addColumn<int>("bytes");
        QTest::addColumn<int>("count");
        QTest::newRow("16 messages that count as 256") << true << 255 * 256 << 16;
        QTest::newRow("512 packets that count as 64") << false << 63 * 1024 << 512;
    }

    void largeMessagesAndLargePacketsCountForMore() {
        QFETCH(bool, isMessage);
        QFETCH(int, bytes);
        QFETCH(int, count);
        OngoingMatch match;
        RawGuest stranger(match.other);
        stranger.greet();
        // Both are skipped: a message of an unknown kind, and a packet of an unknown type.
        const QByteArray body = QByteArray::fromHex("a1186379" + QByteArray::number(bytes, 16)) +
                                QByteArray(bytes, 'x');
        const auto send = [&] {
            isMessage ? stranger.say(body) : stranger.send(Packet::Type{99}, 0, body);
        };
        for (int sent = 0; sent < count; ++sent) {
            send();
        }
        match.time.pass(5ms);
        QVERIFY(stranger.received > 0 && !stranger.goodbye);
        send();
        QCOMPARE(stranger.awaitGoodbye(), "This app sent the host too many messages at once.");
        QVERIFY(match.isUndisturbed());
    }

    void only256MessagesAreOnTheirWayAtOnce() {
        const FastForward time;
        quint32 last = 0;
        UnreliableLane quick;
        Outbox outbox([&](const Packet& packet, Lane /*lane*/) { last = packet.number; });
        const auto lastSentOf = [&](int more) {
            for (int count = 0; count < more; ++count) {
                outbox.add("x");
            }
            outbox.pump(quick, nullptr);
            return last;
        };
        QCOMPARE(lastSentOf(256), 256U);
        QCOMPARE(lastSentOf(2), 256U);
        outbox.acknowledge(1);
        QCOMPARE(lastSentOf(0), 257U);
    }

    void aGuestMayStartEightTimesAtOnceAndThenOnceInTwoSeconds() {
        OngoingMatch match;
        Hello hello{.token = std::string(minTokenLength, 't')};
        const auto start = [&] {
            const RawGuest stranger(match.other);
            ++hello.run;
            stranger.greet(hello);
            match.time.pass(10ms);
            return stranger.goodbye ? stranger.goodbye->topic : stranger.received > 0 ? "in" : "";
        };
        // The first is its arrival.
        for (int count = 0; count <= 8; ++count) {
            QCOMPARE(start(), "in");
        }
        QCOMPARE(start(), Goodbye::retry);
        match.time.pass(2s);
        QCOMPARE(start(), "in");
        QCOMPARE(start(), Goodbye::retry);
        QVERIFY(match.isUndisturbed());
    }

    void aGuestIsAwayAfterTwoSecondsOfSilenceAndDialsAgainAfterFour() {
        OngoingMatch match;
        match.time.pass(1s);
        QCOMPARE(match.ben.ask(Sync{}), "");
        // Silence is counted in heartbeats, so each of these may be off by one of them.
        match.air.weather.isDown = true;
        match.time.pass(2s - 10ms);
        QVERIFY(!match.ann.last.lobby.paused);
        match.time.pass(heartbeat + 20ms);
        QVERIFY(match.ann.last.lobby.paused);
        match.time.pass(1s - 20ms);
        QCOMPARE(match.air.dials, 1);
        match.time.pass(heartbeat + 300ms);
        QCOMPARE(match.air.dials, 2);
    }

    void aFloodIsEndedJustPastTheBurst() {
        OngoingMatch match;
        RawGuest stranger(match.other);
        stranger.greet();
        const QByteArray unknown = QByteArray::fromHex("a11863a0");
        for (int count = 0; count < messageRate.burst; ++count) {
            stranger.say(unknown);
        }
        match.time.pass(3ms);
        QCOMPARE(match.ann.last.lobby.watchers.size(), 1U);
        stranger.say(unknown);
        stranger.say(unknown);
        QCOMPARE(stranger.awaitGoodbye(), "This app sent the host too many messages at once.");
        QVERIFY(match.isUndisturbed());
    }

    void anHonestGuestsBurstAfterAnOutageIsAllAnswered() {
        OngoingMatch match;
        match.air.weather.isDown = true;
        for (int count = 0; count < messageRate.burst + 1000; ++count) {
            match.ben.post(Sync{});
        }
        match.time.pass(10s);
        match.air.weather.isDown = false;
        QCOMPARE(match.ben.ask(Sync{}), "");
        QCOMPARE(std::ssize(match.ben.answers), match.ben.lastId);
    }

    void aSlowReaderLosesItsConnectionButKeepsItsSeat() {
        FastForward time;
        TestRoom room(planOf(dots::game(), 2));
        const Visitor ann(room, {{"Ann"}});
        Air air(room);
        const Hello hello{.token = std::string(minTokenLength, 't'), .names = {"Ben"}};
        RawGuest slow(air);
        slow.greet(hello);
        // It asks for a great deal and acknowledges nothing, at a rate that is allowed.
        const QByteArray request = encode(Resync{});
        while (!slow.goodbye && slow.sent < 100'000) {
            slow.say(request);
            time.pass(3ms);
        }
        QCOMPARE(spell(slow.goodbye.value().reason), "This app fell too far behind the host.");
        QCOMPARE(slow.goodbye->topic, Goodbye::retry);
        QVERIFY(ann.last.lobby.attendees.at(1).away > 0);
        const Visitor back(air, {.names = {}, .token = hello.token});
        QVERIFY(back.reaches(Phase::Playing));
        QCOMPARE(back.last.lobby.seats, std::vector{1});
    }

    void aGuestThatMissedTooMuchGetsASnapshotInItsPlace() {
        FastForward time;
        RoomPlan plan = planOf(dots::game(), 2);
        plan.startsWhenFull = false;
        const std::string longName = QString("\U0001F600\u0301").repeated(20).toStdString();
        TestRoom room(plan);
        Visitor ann(room, {{longName, longName, longName}});
        Air air(room);
        Visitor ben(air, {{longName}});
        QVERIFY(ben.reaches(Phase::Gathering));
        air.weather.isDown = true;
        // Each change sends the whole lobby, which is over 600 bytes.
        for (int count = 0; count < maxBacklogBytes / 600; ++count) {
            QCOMPARE(ann.ask(Arrange{.code = std::to_string(count)}), "");
        }
        QVERIFY(ann.last.lobby.attendees.back().away > 0);
        air.weather.isDown = false;
        QVERIFY(until([&] { return ann.last.lobby.attendees.back().away == 0; }));
        QCOMPARE(ann.ask(Start{}), "");
        QCOMPARE(ann.type("down 0 0"), "");
        QVERIFY(ben.reaches(Phase::Playing));
        QVERIFY(ben.entries.empty());
        QCOMPARE(ben.digest(), ann.digest());
        QCOMPARE(ben.last.lobby.code, ann.last.lobby.code);
    }

    void forgedAndReplayedDatagramsChangeNothingAndCloseNothing() {
        OngoingMatch match;
        match.time.pass(1s);
        match.air.sent.clear();
        QCOMPARE(match.ben.type("down 3 3"), "");
        QCOMPARE(match.ben.type("drop"), "");
        const std::size_t events = match.ann.entries.size();
        const std::vector<Air::Sent> recorded = std::exchange(match.air.sent, {});
        QVERIFY(!recorded.empty());
        for (const Air::Sent& sent : recorded) {
            QCOMPARE(sent.lane, Lane::Unreliable);
            match.air.inject(sent.bytes, Lane::Unreliable);
            for (qsizetype at = 0; at < sent.bytes.size(); ++at) {
                QByteArray forged = sent.bytes;
                forged[at] = static_cast<char>(forged[at] ^ 1);
                match.air.inject(forged, Lane::Unreliable);
                match.air.inject(sent.bytes.left(at), Lane::Unreliable);
            }
        }
        // Not even an acknowledgement comes back.
        match.time.pass(10ms);
        QVERIFY(std::count_if(match.air.sent.begin(), match.air.sent.end(),
                              [](const Air::Sent& sent) { return !sent.toHost; }) == 0);
        QCOMPARE(match.ann.entries.size(), events);
        QVERIFY(match.isUndisturbed());
    }

    void aTamperedFrameCostsTheConnectionButNotTheSeat() {
        OngoingMatch match;
        match.air.inject(QByteArray(40, 'x'), Lane::Reliable);
        QCOMPARE(match.ben.type("down 0 0"), "");
        QCOMPARE(match.air.dials, 2);
    }
};

const bool added = addSuite<LimitsTest>();

} // namespace limits_test

#include "limits_test.moc"
