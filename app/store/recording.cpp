#include "app/store/recording.h"

#include "net/core/room/cast.h"
#include "net/core/wire/cbor.h"

#include <algorithm>

namespace conquer::store {

Outcome MatchFacts::outcome() const {
    if (forfeited) {
        return Outcome::Loss;
    }
    if (!finished) {
        return Outcome::Unfinished;
    }
    if (seats.size() != 1 || players.size() < 2) {
        return Outcome::Other;
    }
    if (!winner) {
        return Outcome::Draw;
    }
    return *winner == seats.front() ? Outcome::Win : Outcome::Loss;
}

std::string MatchFacts::rival() const {
    return seats.size() == 1 && players.size() == 2 && !isParty() ? players[1 - seats.front()]
                                                                  : std::string();
}

std::vector<net::Character> MatchFacts::cast() const {
    return characters && characters->size() == players.size() ? *characters
                                                              : net::charactersFor(players);
}

void MatchFacts::check() const {
    const auto isSeat = [this](Seat seat) { return seat < std::ssize(players); };
    require(std::all_of(seats.begin(), seats.end(), isSeat) && isSeat(winner.value_or(0)) &&
                scores.size() == players.size() && (!awards || awards->size() == players.size()),
            "the seats do not match the players");
}

void StepBatch::add(const QByteArray& step) {
    steps.append(step);
    bytes += step.size();
}

bool StepBatch::isFull() const {
    constexpr qsizetype mostSteps = 512;
    constexpr qsizetype mostBytes = qsizetype{256} * 1024;
    return steps.size() >= mostSteps || bytes >= mostBytes;
}

Recording recordingOf(MatchFacts facts, QList<QByteArray> steps) {
    return {std::move(facts), [steps = std::move(steps)](qint64 place) {
                StepBatch batch;
                while (place < steps.size() && !batch.isFull()) {
                    batch.add(steps.at(place++));
                }
                batch.next = place < steps.size() ? std::optional(place) : std::nullopt;
                return Result(batch);
            }};
}

std::optional<MatchFacts> readFacts(const QByteArray& bytes) {
    try {
        return fromValue<MatchFacts>(net::fromCbor(bytes));
    } catch (const Malformed&) {
        return std::nullopt;
    }
}

Reason damagedReplay(const Malformed& fault) {
    return because("That replay is damaged (%1).", fault.what());
}

std::string itemNamedIn(const GameInfo& game, const std::vector<net::Choice>& settings) {
    for (const auto& [key, name] : settings) {
        // Another device chose the name, and facts with one too long could not be read back.
        if (game.collection && key == game.collection->setting && name.size() <= maxItemNameBytes) {
            const Item* builtIn = game.collection->findBuiltIn(name);
            return builtIn ? builtIn->name : name;
        }
    }
    return {};
}

} // namespace conquer::store
