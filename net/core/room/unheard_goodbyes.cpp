#include "net/core/room/unheard_goodbyes.h"

#include "net/core/wire/cipher.h"

#include <algorithm>

namespace conquer::net {

void UnheardGoodbyes::keep(const std::string& token, const Goodbye& goodbye) {
    _goodbyes.emplace_front(token, goodbye);
    _goodbyes.resize(std::min(_goodbyes.size(), _limit));
}

void UnheardGoodbyes::forget(const std::string& token) {
    std::erase_if(_goodbyes, [&](const auto& kept) { return kept.first == token; });
}

std::optional<Goodbye> UnheardGoodbyes::find(const std::string& token) const {
    for (const auto& [dismissed, goodbye] : _goodbyes) {
        if (isSameToken(dismissed, token)) {
            return goodbye;
        }
    }
    return std::nullopt;
}

} // namespace conquer::net
