#include "net/core/room/waiting_list.h"

#include "net/core/wire/cipher.h"
#include "net/core/wire/limits.h"

#include <algorithm>

namespace conquer::net {
namespace {

/// Longer than it takes to dial again over Bluetooth.
constexpr Duration newcomerSilence = 12s;

} // namespace

bool WaitingList::has(const std::string& token) const {
    return std::ranges::any_of(_entries,
                               [&](const Entry& entry) { return isSameToken(entry.token, token); });
}

std::optional<Goodbye> WaitingList::ask(const Hello& hello, const QString& origin) {
    const Duration now = timeNow();
    auto entry = std::ranges::find_if(
        _entries, [&](const Entry& held) { return isSameToken(held.token, hello.token); });
    Newcomer newcomer = RoomState::describeNewcomer(hello);
    if (entry == _entries.end()) {
        if (_entries.size() >= maxNewcomers ||
            std::ranges::count(_entries, origin, &Entry::origin) >= maxNewcomersPerAddress) {
            return Goodbye{because("Too many are waiting to be let in. Try again in a while.")};
        }
        entry = _entries.insert(_entries.end(), {{}, hello.token, origin, now});
    }
    // The leader's word is for whom they were shown, and not for whoever has the token.
    if (entry->newcomer.id == 0 || entry->newcomer.watches != newcomer.watches ||
        entry->newcomer.name != newcomer.name) {
        newcomer.id = ++_state.lastId;
        entry->newcomer = std::move(newcomer);
        entry->isLetIn.reset();
    }
    entry->lastAsked = now;
    const std::optional<bool> isLetIn = entry->isLetIn;
    if (!isLetIn && now < entry->firstAsked + stretched(longestWaitToEnter)) {
        return Goodbye{.reason = because("Waiting for the host to let you in."),
                       .topic = Goodbye::retry,
                       .waits = true};
    }
    _entries.erase(entry);
    return isLetIn.value_or(false)
               ? std::nullopt
               : std::optional(Goodbye{because("The host has not let you in.")});
}

Refusal WaitingList::answer(int id, bool letsIn) {
    const auto entry = std::ranges::find_if(
        _entries, [id](const Entry& held) { return held.newcomer.id == id && !held.isLetIn; });
    if (entry == _entries.end()) {
        return because("They are no longer waiting.");
    }
    entry->isLetIn = letsIn;
    return std::nullopt;
}

std::vector<Newcomer> WaitingList::unanswered() const {
    std::vector<Newcomer> newcomers;
    for (const Entry& entry : _entries) {
        if (!entry.isLetIn) {
            newcomers.push_back(entry.newcomer);
        }
    }
    return newcomers;
}

void WaitingList::dropSilent() {
    std::erase_if(_entries, [](const Entry& entry) {
        return timeNow() >= entry.lastAsked + stretched(newcomerSilence);
    });
}

std::optional<Duration> WaitingList::untilOneIsSilent() const {
    std::optional<Duration> soonest;
    for (const Entry& entry : _entries) {
        soonest = shorter(soonest, entry.lastAsked + stretched(newcomerSilence) - timeNow());
    }
    return soonest;
}

} // namespace conquer::net
