// What the host decides: the start, each action, and all that follows from them.
#include "engine/bubbles/rules.h"

#include <algorithm>

namespace conquer::bubbles {
namespace {

/// With this few left, every shot takes a colour that is on the grid.
constexpr int lastFew = 10;
constexpr int fewestToSend = 6;
constexpr int mostSent = 5;
constexpr Tick longestIdle = 60 * ticksPerSecond;
constexpr Tick warning = 2 * ticksPerSecond;

Bubble anyOf(const std::vector<Bubble>& colours, Random& random) {
    return colours[random.below(static_cast<int>(colours.size()))];
}

bool isAmong(const std::vector<Bubble>& colours, Bubble colour) {
    return std::find(colours.begin(), colours.end(), colour) != colours.end();
}

/// The bubble at this place in a player's supply.
Bubble drawBubble(const Level& level, const Grid& grid, int place, Random& random) {
    if (place < std::ssize(level.queue)) {
        return level.queue[place];
    }
    const std::vector<Bubble> present = grid.colours();
    if (!present.empty() && (grid.remaining() <= lastFew)) {
        return anyOf(present, random);
    }
    std::vector<Bubble> absent = level.palette();
    std::erase_if(absent, [&](Bubble colour) { return isAmong(present, colour); });
    const bool helps = absent.empty() || (!present.empty() && random.percent(level.helpful));
    return anyOf(helps ? present : absent, random);
}

std::optional<Loaded> reload(const State& state, Seat seat, Random& random) {
    const Field& field = state.copies[seat];
    Loaded loaded{{seat}, field.loaded, field.next};
    if (field.next == Bubble::None) {
        loaded.next = drawBubble(state.level, field.grid, state.fired(seat) + 1, random);
    }
    // A small puzzle keeps its queue until something has been removed.
    if (field.score > 0 && field.grid.remaining() <= lastFew) {
        const std::vector<Bubble> present = field.grid.colours();
        for (Bubble* bubble : {&loaded.loaded, &loaded.next}) {
            *bubble =
                present.empty() || isAmong(present, *bubble) ? *bubble : anyOf(present, random);
        }
    }
    return loaded.loaded != field.loaded || loaded.next != field.next ? std::optional(loaded)
                                                                      : std::nullopt;
}

Events settle(const State& state, Seat seat, const Shot& shot) {
    Grid grid = state.copies[seat].grid;
    const bool isZapped = shot.fate == Fate::Zapped;
    const std::optional<Cell> cell = isZapped ? std::nullopt : landingOf(grid, shot.at);
    if (!cell) {
        return {Missed{{seat}, shot.id, shot.at, shot.colour, isZapped}};
    }
    Removal removal = land(grid, *cell, shot.colour);
    const int count = removal.count();
    Events events;
    events.emplace_back(
        Landed{{seat}, shot.id, *cell, shot.colour, std::move(removal), count * pointsForABubble});
    if (count >= fewestToSend && state.table.seats() > 1 && state.table.isPlaying(seat) &&
        grid.remaining() > 0) {
        // Each further opponent sends too, so each sends less.
        const int sent = std::min(mostSent, count / 3) / (state.table.seats() > 2 ? 2 : 1);
        events.emplace_back(Sent{{seat}, sent, state.table.tick + warning});
    }
    return events;
}

Attached attach(const State& state, Seat seat, Random& random) {
    const Field& field = state.copies[seat];
    std::vector<Cell> free;
    for (const Cell cell : cellsIn(~field.grid.filled())) {
        if (field.grid.has(cell) && field.grid.isAttached(cell)) {
            free.push_back(cell);
        }
    }
    random.shuffle(free);
    std::stable_sort(free.begin(), free.end(),
                     [](Cell one, Cell other) { return one.y > other.y; });
    free.resize(std::min<std::size_t>(free.size(), field.threats.front().count));
    const std::vector<Bubble> present = field.grid.colours();
    Attached attached{{seat}, {}};
    for (const Cell cell : free) {
        attached.bubbles.push_back(
            {cell, anyOf(present.empty() ? state.level.palette() : present, random)});
    }
    return attached;
}

/// Whoever has used up their shots cannot be kept waiting by someone who never fires.
std::optional<Tick> idleDeadline(const State& state) {
    for (Seat seat = 0; seat < state.table.seats(); ++seat) {
        if (state.table.isPlaying(seat) && state.copies[seat].isSpent()) {
            return state.lastShot + longestIdle;
        }
    }
    return std::nullopt;
}

std::optional<Ended> ending(const State& state) {
    const Table& table = state.table;
    bool areAllSpent = true;
    for (Seat seat = 0; seat < table.seats(); ++seat) {
        areAllSpent = areAllSpent && (!table.isPlaying(seat) || state.copies[seat].isSpent());
    }
    if (std::optional<Ended> forfeited = forfeit(table)) {
        return forfeited;
    }
    const bool isLate =
        table.tick >= earliest(state.deadline(), idleDeadline(state)).value_or(table.tick + 1);
    if (!areAllSpent && !isLate) {
        return std::nullopt;
    }
    return Ended{table.seats() > 1 ? leader(table, scores(state)) : std::nullopt,
                 areAllSpent ? because("No shots are left.") : because("The time is up.")};
}

std::optional<Reason> refuseLevel(std::string_view value) {
    const Result<Item> item = levels().itemFor(value);
    return item ? std::nullopt : std::optional(item.reason());
}

} // namespace

std::vector<Setting> settings() {
    return {{.key = "level",
             .fallback = "First steps",
             .meaning = "a level's name, or a file",
             .check = refuseLevel}};
}

Event start(const Setup& setup, Random& random) {
    const Level level = *readLevel(levels().itemFor(setup.settings.at("level"))->text());
    Began began{.players = setup.players(), .level = level, .obstacles = level.obstacles};
    for (Obstacle& obstacle : began.obstacles) {
        obstacle.y += random.between(-obstacle.scatter, obstacle.scatter);
        obstacle.scatter = 0;
    }
    Grid grid = level.grid;
    grid.remove(grid.loose());
    began.loaded = drawBubble(level, grid, 0, random);
    began.next = drawBubble(level, grid, 1, random);
    began.headStarts = setup.headStarts();
    return began;
}

Result<Events> rule(const State& state, Seat seat, const Action& action) {
    const Field& field = state.copies[seat];
    const auto* shoot = std::get_if<Shoot>(&action);
    if (shoot && std::abs(shoot->angle) > maxAngle) {
        return because("The cannon turns at most 80 degrees to either side.");
    }
    if (field.shotsLeft == 0) {
        return because("You have no shots left.");
    }
    // A guest that is ahead of the host may not know its colours yet.
    if (field.loaded == Bubble::None || (!shoot && field.next == Bubble::None)) {
        return Events{};
    }
    if (!shoot) {
        return Events{Swapped{{seat}}};
    }
    Shot shot = launch(field.grid.columns(), shoot->angle);
    shot.id = state.fired(seat);
    shot.colour = field.loaded;
    return Events{Fired{{seat}, shoot->angle, shot}};
}

Events due(const State& state, Random& random) {
    const Table& table = state.table;
    for (Seat seat = 0; seat < table.seats(); ++seat) {
        const Field& field = state.copies[seat];
        if (field.score > 0 && table.isPlaying(seat) && field.grid.remaining() == 0) {
            return {Ended{seat, because("The grid is clear.")}};
        }
    }
    // Taking turns to go first keeps the lowest seat from winning every dead heat.
    for (int turn = 0; turn < table.seats(); ++turn) {
        const Seat seat = (turn + table.tick) % table.seats();
        const Field& field = state.copies[seat];
        if (const std::optional<Loaded> loaded = reload(state, seat, random)) {
            return {*loaded};
        }
        for (const Shot& shot : field.shots) {
            if (shot.fate != Fate::Flying) {
                return settle(state, seat, shot);
            }
        }
        if (!field.threats.empty() && field.threats.front().arrives <= table.tick) {
            return {attach(state, seat, random)};
        }
    }
    const std::optional<Ended> ended = ending(state);
    return ended ? Events{*ended} : Events{};
}

std::optional<Tick> nextDue(const State& state) {
    std::optional<Tick> when = earliest(state.deadline(), idleDeadline(state));
    for (const Field& field : state.copies) {
        when = field.threats.empty() ? when : earliest(when, field.threats.front().arrives);
    }
    return when;
}

std::optional<Tick> patience(const State& state, Seat seat) {
    if (state.copies[seat].shotsLeft == 0) {
        return std::nullopt;
    }
    bool canAnotherFire = false;
    for (Seat other = 0; other < state.table.seats(); ++other) {
        canAnotherFire = canAnotherFire || (other != seat && state.table.isPlaying(other) &&
                                            !state.copies[other].isSpent());
    }
    // Both are under `longestIdle`, or a player who is ahead could win by not firing.
    return (canAnotherFire ? 55 : 30) * ticksPerSecond;
}

int starsFor(const Level& level, int shotsLeft) {
    return 1 + std::min(2, shotsLeft * 5 / level.shots);
}

std::string categoryOf(const Level& level) {
    return "level-" + level.fingerprint();
}

std::optional<Feat> feat(const State& state) {
    const Table& table = state.table;
    if (table.seats() != 1 || (table.ending && !table.ending->winner)) {
        return std::nullopt;
    }
    const Field& field = state.copies.front();
    return Feat{categoryOf(state.level), field.score, false,
                because("Level “%1”", state.level.name), starsFor(state.level, field.shotsLeft)};
}

} // namespace conquer::bubbles
