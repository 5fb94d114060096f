// Where a room stands with the device that would host it next. docs/hosts.md explains the steps.
#pragma once

#include "engine/core/table.h"
#include "engine/core/text.h"
#include "net/core/wire/limits.h"
#include "net/core/wire/will.h"

namespace conquer::net {

enum class Tenure {
    /// No other device can take the room.
    Sole,
    /// The rival is the heir, and has a copy.
    WithHeir,
    /// The rival was the heir, and may have taken the room already.
    Dismissing,
    /// The rival was the host, and may still have the room.
    Claiming,
};
constexpr auto wordsOf(Tenure /*tag*/) {
    return std::to_array<std::string_view>({"sole", "withHeir", "dismissing", "claiming"});
}

constexpr std::size_t maxOrigins = 32;

struct SuccessionState {
    Tenure tenure = Tenure::Sole;
    /// A guest's id.
    int rival = 0;
    std::string rivalInvite = {};
    /// The ids of the guests who decide between the two, as the newest copy has them, and as the
    /// copy before had, until the heir has confirmed the newest.
    std::vector<int> voters = {};
    std::vector<int> earlierVoters = {};
    /// Of the pages that its browsers have open, which earlier hosts may have served.
    Words origins = {};

    bool isInDoubt() const { return tenure == Tenure::Dismissing || tenure == Tenure::Claiming; }

    static void fields(auto& self, auto& field) {
        constexpr Limits everyone{.size = maxSeats + maxWatchers};
        field(1, "tenure", self.tenure);
        field(2, "rival", self.rival);
        field(3, "rivalInvite", self.rivalInvite, inviteLimits);
        field(4, "voters", self.voters, everyone);
        field(5, "earlierVoters", self.earlierVoters, everyone);
        field(6, "origins", self.origins, {.size = 300});
    }
    bool operator==(const SuccessionState&) const = default;
};

} // namespace conquer::net
