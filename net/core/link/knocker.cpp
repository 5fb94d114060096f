#include "net/core/link/knocker.h"

#include "net/core/wire/packet.h"

namespace conquer::net {
namespace {

constexpr Duration knockGap = 250ms;
constexpr Duration knockPatience = 1500ms;

} // namespace

Knocker::Knocker(Dial dial, std::string tokenHash, Answered answered)
    : _dial(std::move(dial)), _tokenHash(std::move(tokenHash)), _answered(std::move(answered)) {
    _next.ringIn(0ms);
}

void Knocker::knock() {
    if (const std::optional<Goodbye> answer = std::exchange(_answer, std::nullopt)) {
        _link.reset();
        _next.ringIn(knockGap);
        const Answered answered = _answered;
        return answered(*answer);
    }
    _next.ringIn(stretched(knockPatience));
    if (_link && _link->isNarrow() && _link->isConnecting()) {
        return;
    }
    _link = _dial();
    connect(_link.get(), &Link::received, this, &Knocker::take);
    connect(_link.get(), &Link::failed, this, [this] { _next.ringIn(_answer ? 0ms : knockGap); });
    const Hello hello{.token = _tokenHash, .knocks = true};
    _link->send(Packet{Packet::Type::Aside, 0, encode(hello)}.write(), Lane::Reliable);
}

void Knocker::take(const QByteArray& bytes) {
    try {
        const std::optional<Message> message = decode(Packet::read(bytes).body);
        require(message && std::holds_alternative<Goodbye>(*message), "that is no answer");
        _answer = std::get<Goodbye>(*message);
        _next.ringIn(0ms);
    } catch (const Malformed&) {
        _next.ringIn(knockGap);
    }
}

} // namespace conquer::net
