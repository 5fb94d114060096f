#include "net/core/room/room_code.h"

#include "net/core/wire/cipher.h"
#include "net/core/wire/plain_text.h"

#include <QList>

namespace conquer::net {
namespace {

QByteArray secretOf(const std::string& code) {
    return folded(QString::fromStdString(code)).toUtf8();
}

} // namespace

Result<std::string> checkCode(const QString& code) {
    const QString trimmed = normalised(code).trimmed();
    if (trimmed.toUcs4().size() > maxCodeCharacters || plainText(trimmed) != trimmed) {
        return because("A room code is at most %1 ordinary characters.", maxCodeCharacters);
    }
    return trimmed.toStdString();
}

std::optional<Goodbye> RoomCodeCheck::refuse(const std::string& code, const std::string& guess,
                                             const QString& origin) {
    if (code.empty()) {
        return std::nullopt;
    }
    if (secretOf(guess).isEmpty()) {
        return Goodbye{because("That room has a code. Ask the host for it."), Goodbye::code};
    }
    TokenBucket& guesses = _byOrigin.of(origin);
    // The right code must wait too, or the wait itself would give the answer away.
    if (const Duration wait = std::max(guesses.wait(), _anyone.wait()); wait > 0s) {
        return Goodbye{
            because("There were too many wrong codes. Try again in %1 s.", wholeSecondsIn(wait)),
            Goodbye::code};
    }
    if (isSameSecret(secretOf(code), secretOf(guess))) {
        return std::nullopt;
    }
    guesses.take();
    _anyone.take();
    return Goodbye{because("That is not the room's code."), Goodbye::code};
}

} // namespace conquer::net
