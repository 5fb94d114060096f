// Whole recordings, for tests.
#pragma once

#include "app/store/replay.h"
#include "engine/catalog.h"
#include "net/core/wire/cbor.h"

namespace conquer::test {

inline QByteArray stepOf(const Game& game, const Entry& entry) {
    return net::toCbor(
        toValue(store::Step{net::WireEntry{entry.tick, entry.cause, game.write(entry.event)}, {}}));
}

/// Empty unless every one can be read.
inline QList<QByteArray> stepsOf(const Result<store::Recording>& recording) {
    QList<QByteArray> steps;
    for (std::optional<qint64> place = 0; recording && place;) {
        const Result<store::StepBatch> batch = recording->readSteps(*place);
        if (!batch) {
            return {};
        }
        steps += batch->steps;
        place = batch->next;
    }
    return steps;
}

/// The public digest of the state that a replay ends in, or why it cannot be replayed.
inline std::string endOf(const Result<store::Recording>& recording) {
    Result<store::Replay> replay =
        recording ? store::Replay::open(catalog(), *recording) : recording.reason();
    const Result<net::Update> end = replay ? (*replay).seek(replay->length()) : replay.reason();
    return end ? end->game->publicDigest(*end->state) : spell(end.reason());
}

} // namespace conquer::test
