// Matches that come whole from elsewhere: snapshots, saved games and replays.
#include "app/store/replay.h"
#include "app/store/replay_file.h"
#include "app/store/saved_game.h"
#include "engine/catalog.h"
#include "net/core/wire/cbor.h"
#include "tests/fuzz/inputs.h"
#include "tests/fuzz/specimen.h"
#include "tests/fuzz/target.h"
#include "tests/support/files.h"
#include "tests/support/setup.h"

#include <QCryptographicHash>

namespace conquer::fuzz {
namespace {

/// A saved game is a snapshot with its room's plan, so it is both shown and played on.
bool readSnapshot(const QByteArray& input) {
    const List values = valuesOf(input);
    const std::optional<net::SavedGame> saved =
        values.empty() ? std::nullopt
                       : store::readSavedGame(catalog(), net::toCbor(values.front()));
    if (!saved) {
        return false;
    }
    const Game& game = *saved->plan.game;
    const State& state = *saved->match;
    expect(digest(game.write(game.readState(game.write(state)))) == digest(game.write(state)));
    useAsGuest(game, state);
    try {
        playOn(game, test::setupOf(game, game.table(state).seats()), &state);
    } catch (const Malformed&) {
        // The room closes with a message.
        return false;
    }
    return true;
}

QList<QByteArray> snapshotSeeds() {
    QList<QByteArray> seeds;
    for (const Specimen& specimen : specimens()) {
        if (specimen.game->table(specimen.before).seats() > 0) {
            net::RoomPlan plan = *net::planRoom(*specimen.game, 1, {Level::Easy}, {});
            const auto state = std::make_shared<const State>(specimen.before);
            seeds.append(
                asInput({net::fromCbor(store::writeSavedGame({plan, {{"Ann"}}, state}, 0))}));
        }
    }
    return seeds;
}

bool watch(const store::Recording& recording) {
    Result<store::Replay> opened = store::Replay::open(catalog(), recording);
    if (!opened) {
        return false;
    }
    store::Replay& replay = *opened;
    const Game& game = replay.game();
    net::Update played;
    while (replay.moment() < replay.length()) {
        played = *replay.playTo(replay.length());
        for (const net::AppliedEvent& applied : played.events) {
            game.narrate(*applied.after, applied.entry.event);
        }
    }
    useAsGuest(game, *played.state);
    useAsGuest(game, *replay.seek(replay.length() / 2)->state);
    expect(digest(game.write(*played.state)) ==
           digest(game.write(*replay.seek(replay.length())->state)));
    replay.facts().outcome();
    replay.facts().rival();
    return true;
}

store::Recording recordingOf(const List& values) {
    require(!values.empty(), "it has no facts");
    QList<QByteArray> steps;
    for (auto step = values.begin() + 1; step != values.end(); ++step) {
        steps.append(net::toCbor(*step));
    }
    return store::recordingOf(fromValue<store::MatchFacts>(values.front()), steps);
}

bool readReplay(const QByteArray& input) {
    store::Recording recording;
    try {
        recording = recordingOf(valuesOf(input));
    } catch (const Malformed&) {
        return false;
    }
    return watch(recording);
}

QList<QByteArray> replaySeeds() {
    QList<QByteArray> seeds;
    for (const auto& [game, before, entries, actions] : specimens()) {
        store::MatchFacts facts;
        facts.game = game->info().id;
        facts.players = {"Ann", "Ben"};
        facts.seats = {0};
        facts.scores = {0, 0};
        List values{toValue(facts)};
        if (game->table(before).seats() > 0) {
            values.push_back(toValue(store::Step{std::nullopt, game->write(before)}));
        }
        for (const Entry& entry : entries) {
            values.push_back(toValue(store::Step{
                net::WireEntry{entry.tick, entry.cause, game->write(entry.event)}, std::nullopt}));
        }
        seeds.append(asInput(values));
    }
    return seeds;
}

/// The input is also tried with its checksum added, which anyone who alters a file can work out.
bool readReplayFile(const QByteArray& input) {
    store::readReplayFile(fileWith(input));
    const Result<store::Recording> recording = store::readReplayFile(
        fileWith(input + QCryptographicHash::hash(input, QCryptographicHash::Sha256)));
    return recording && watch(*recording);
}

QList<QByteArray> replayFileSeeds() {
    QList<QByteArray> seeds;
    for (const QByteArray& seed : replaySeeds()) {
        const QString path = fileWith({}) + ".conquer";
        expect(!store::writeReplayFile({path}, recordingOf(valuesOf(seed))));
        seeds.append(test::bytesOf(path).chopped(32));
        QFile::remove(path);
    }
    return seeds;
}

} // namespace

std::vector<Target> matchTargets() {
    return {{"snapshots", readSnapshot, snapshotSeeds, Target::Form::Values},
            {"replays", readReplay, replaySeeds, Target::Form::Values},
            {"replay-files", readReplayFile, replayFileSeeds}};
}

} // namespace conquer::fuzz
