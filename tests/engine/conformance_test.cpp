// What every game in the catalog must do, shown by bots and by random play.
#include "engine/core/referee.h"
#include "net/core/wire/cbor.h"
#include "tests/support/setup.h"
#include "tests/support/suite.h"
#include "tests/support/treasure.h"

#include <set>

namespace conformance_test {

using namespace conquer;

constexpr Tick anHour = 60 * 60 * ticksPerSecond;

Value overTheWire(const Value& value) {
    return net::fromCbor(net::toCbor(value));
}

/// A match in which bots play while every seat also tries things at random, and people come and go.
class Trial {
public:
    /// A copy of the match that is kept up from its events alone.
    struct Copy {
        /// Unset for one that sees everything.
        std::optional<Viewer> viewer;
        State state;
    };

    Trial(const Game& game, int seats, int seed)
        : _game(game), _random(Seed::fromNumber(seed), 99, 0), _copies(copiesFor(game)),
          _referee(game, test::setupOf(game, seats), levels(seats, seed), Seed::fromNumber(seed),
                   {.logged = [this](const State& before, const Entry& entry) {
                       pass(before, entry);
                   }}) {}

    const Match& match() const { return _referee.match(); }
    QByteArray bytesOf(const State& state) const { return net::toCbor(_game.write(state)); }

    /// Plays to the end, and calls `check` at many moments on the way.
    void run(const std::function<void()>& check) {
        while (!match().table().ending && match().table().tick < anHour &&
               !QTest::currentTestFailed()) {
            _referee.advance(match().table().tick + _random.between(1, 90));
            if (_game.info().allowsLateJoin && _random.percent(30)) {
                const Result<Seat> seat = _referee.match().join("Eve");
                if (seat && _random.percent(50)) {
                    _referee.match().leave(*seat, Presence::Left);
                }
            }
            check();
            const auto [seat, action] = anyAction();
            (void)_referee.match().act({seat, 0}, action);
        }
        check();
    }

    /// A move that a bot would make, tried from any seat, or any verb with any numbers.
    std::pair<Seat, Action> anyAction() {
        for (;;) {
            const Seat seat = _random.below(match().table().seats());
            const State seen = _game.view(match().state(), viewerOf({seat}));
            const Plan plan = _game.think(seen, seat, Level::Easy, _random);
            if (!plan.steps.empty() && _random.percent(50)) {
                return {_random.below(match().table().seats()),
                        plan.steps[_random.below(static_cast<int>(plan.steps.size()))].action};
            }
            const std::vector<Usage>& usage = _game.info().usage;
            Words words{split(usage[_random.below(static_cast<int>(usage.size()))].form).front()};
            for (int count = _random.below(5); count > 0; --count) {
                words.push_back(std::to_string(_random.between(-1, 8)));
            }
            if (const Result<Action> action = _game.parse(words)) {
                return {seat, *action};
            }
        }
    }

    Ruling decide(Seat seat, const Action& action) {
        return _game.decide(match().state(), seat, action, _random);
    }
    std::optional<Reason> act(Seat seat, const Action& action) {
        return _referee.match().act({seat, 0}, action);
    }

    void addSnapshot() {
        _copies.push_back({{}, _game.readState(overTheWire(_game.write(match().state())))});
    }

    void compareCopies(const std::function<bool(const Copy&)>& wanted) {
        for (Copy& copy : _copies) {
            if (wanted(copy)) {
                _game.passTime(copy.state, match().table().tick);
                const State& host = match().state();
                QCOMPARE(bytesOf(copy.state),
                         bytesOf(copy.viewer ? _game.view(host, *copy.viewer) : host));
            }
        }
    }

private:
    static std::vector<Level> levels(int seats, int seed) {
        std::vector<Level> all;
        for (int seat = 0; seat < seats; ++seat) {
            all.push_back(static_cast<Level>((seat + seed) % 3));
        }
        return all;
    }

    static std::vector<Copy> copiesFor(const Game& game) {
        std::vector<Copy> copies{{std::nullopt, game.blank()}, {Viewer(), game.blank()}};
        for (Seat seat = 0; seat < std::min(4, game.info().maxSeats); ++seat) {
            copies.push_back({viewerOf({seat}), game.blank()});
        }
        return copies;
    }

    void pass(const State& before, const Entry& entry) {
        for (Copy& copy : _copies) {
            const Event seen =
                copy.viewer ? _game.filter(before, entry.event, *copy.viewer) : entry.event;
            follow(_game, copy.state,
                   {entry.tick, {}, _game.readEvent(overTheWire(_game.write(seen)))});
            _game.check(copy.state);
        }
    }

    const Game& _game;
    Random _random;
    std::vector<Copy> _copies;
    Referee _referee;
};

class ConformanceTest : public QObject {
    Q_OBJECT

    const Game* game = nullptr;
    std::optional<Trial> trial;

private slots:
    void initTestCase_data() {
        QTest::addColumn<int>("index");
        QTest::addColumn<int>("seats");
        int index = 0;
        for (const Game* each : treasure::catalogWithTreasure()) {
            const GameInfo& info = each->info();
            for (const int seats :
                 std::set{info.minSeats, std::min(2, info.maxSeats), info.maxSeats}) {
                QTest::addRow("%s for %d", info.id.c_str(), seats) << index << seats;
            }
            ++index;
        }
    }

    void init() {
        QFETCH_GLOBAL(int, index);
        QFETCH_GLOBAL(int, seats);
        game = treasure::catalogWithTreasure()[index];
        // Each rule gets a match of its own.
        trial.emplace(*game, seats,
                      seats + static_cast<int>(qstrlen(QTest::currentTestFunction())));
    }

    void theLogRebuildsTheState() {
        trial->run([&] { trial->compareCopies([](const auto& copy) { return !copy.viewer; }); });
    }

    void aSnapshotAtAnyPointCarriesOnIdentically() {
        int moment = 0;
        trial->run([&] {
            if (moment++ % 8 == 0) {
                trial->addSnapshot();
            }
        });
        trial->compareCopies([](const auto& copy) { return !copy.viewer; });
    }

    void everySeatsFilteredLogMatchesItsFilteredState() {
        trial->run([&] {
            trial->compareCopies([](const auto& copy) { return copy.viewer.has_value(); });
        });
    }

    void aRefusedActionChangesNothing() {
        int refusals = 0;
        trial->run([&] {
            const QByteArray before = trial->bytesOf(trial->match().state());
            const int logged = trial->match().log().end();
            const auto [seat, action] = trial->anyAction();
            if (const std::optional<Reason> refusal = trial->act(seat, action)) {
                ++refusals;
                QVERIFY(!refusal->text.empty());
                QCOMPARE(trial->bytesOf(trial->match().state()), before);
                QCOMPARE(trial->match().log().end(), logged);
            }
        });
        QVERIFY(refusals > 0);
    }

    void whatIsPredictedIsWhatTheHostDecides() {
        trial->run([&] {
            const auto [seat, action] = trial->anyAction();
            const State& state = trial->match().state();
            const Ruling guess = game->predict(game->view(state, viewerOf({seat})), seat, action);
            const Ruling ruling = trial->decide(seat, action);
            QVERIFY(guess || !ruling);
            for (std::size_t at = 0; guess && ruling && at < guess->size(); ++at) {
                QCOMPARE(net::toCbor(game->write(guess->at(at))),
                         net::toCbor(
                             game->write(game->filter(state, ruling->at(at), viewerOf({seat})))));
            }
        });
    }

    void aNewHostCanDealAgainAndEachPlayerSeesWhatTheySaw() {
        Random random(Seed::fromNumber(1), 0, 0);
        trial->run([&] {
            const State& state = trial->match().state();
            State dealt = game->view(state, {});
            for (Seat seat = 0; seat < trial->match().table().seats(); ++seat) {
                const auto seenIn = [&](const State& one) {
                    return digest(game->write(game->view(one, viewerOf({seat}))));
                };
                game->redeal(dealt, seat, nullptr, random);
                const State own = game->secretsOf(state, seat);
                game->redeal(dealt, seat, &own, random);
                QCOMPARE(seenIn(dealt), seenIn(state));
                // So it says nothing of the order in which they were.
                QCOMPARE(
                    digest(game->write(game->secretsOf(game->hasSecrets() ? dealt : state, seat))),
                    digest(game->write(own)));
                if (!game->hasSecrets()) {
                    break;
                }
            }
        });
    }

    void anActionSurvivesTheWireAndTheKeyboard() {
        trial->run([&] {
            const Action action = trial->anyAction().second;
            const std::string line = game->spell(action);
            QCOMPARE(game->spell(game->readAction(overTheWire(game->write(action)))), line);
            QCOMPARE(game->spell(test::actionOf(*game, line)), line);
        });
    }

    void theMatchEnds() {
        trial->run([&] {
            // On a terminal of 24 rows, a message, the status and the prompt take the other four.
            const Drawing board = game->draw(trial->match().state(), {});
            QVERIFY(!board.empty() && board.size() <= 20);
        });
        QVERIFY(trial->match().table().ending);
        QCOMPARE(std::ssize(game->scores(trial->match().state())), trial->match().table().seats());
    }
};

const bool added = test::addSuite<ConformanceTest>();

} // namespace conformance_test

#include "conformance_test.moc"
