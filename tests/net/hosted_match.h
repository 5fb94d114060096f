// A match in virtual time that Ann hosts for Ben, and perhaps for Cat, who are on other devices.
#pragma once

#include "engine/dots/game.h"
#include "tests/net/visitor.h"

namespace conquer::test {

/// How the match ended for this guest: the winner's name, "draw", "void" or "goes on".
inline std::string resultFor(const Visitor& visitor) {
    const std::optional<Ended>& ending = visitor.table().ending;
    if (!ending) {
        return "goes on";
    }
    return ending->winner ? visitor.table().nameOf(*ending->winner)
                          : (ending->isVoid ? "void" : "draw");
}

struct HostedMatch {
    FastForward time;
    TestRoom room;
    Visitor ann{room, {{"Ann"}}};
    Air bensAir{room};
    Air catsAir{room};
    Visitor ben{bensAir, {{"Ben"}}};
    std::optional<Visitor> cat;

    explicit HostedMatch(const net::RoomPlan& plan) : room(plan) {
        time.pass(std::chrono::milliseconds(50));
        if (plan.people > 2) {
            cat.emplace(catsAir, net::JoinRequest{{"Cat"}});
        }
        time.pass(std::chrono::seconds(1));
    }

    /// Dots, with a pair to clear at the start of each row.
    explicit HostedMatch(int people = 2, const std::vector<Level>& bots = {})
        : HostedMatch(planOf(dots::game(), people,
                             "powerups=off target=1000 board=RRGG/BBYY/RRGG/BBYY", bots)) {}

    /// Scores two points, in a row below any that was used before.
    [[nodiscard]] bool score(Visitor& player) {
        const std::string row = std::to_string(_nextRow++);
        return player.type("link 0 " + row + " 1 " + row).empty();
    }

    void setHostCutOff(bool isCutOff) {
        bensAir.weather.isDown = catsAir.weather.isDown = isCutOff;
    }

    /// Gives the refusal, or nothing.
    std::string remove(const Visitor& other) {
        std::string refusal = ann.ask(net::Remove{other.last.lobby.me()->id});
        time.pass(std::chrono::milliseconds(50));
        return refusal;
    }

private:
    int _nextRow = 0;
};

} // namespace conquer::test
