// Checks the code that a room asks of newcomers, and limits how fast it can be guessed.
#pragma once

#include "net/core/wire/limits.h"
#include "net/core/wire/messages.h"

#include <QString>

namespace conquer::net {

/// Normalised and trimmed. Gives the reason if it is too long or is not plain text.
Result<std::string> checkCode(const QString& code);

class RoomCodeCheck {
public:
    /// Gives the refusal. Codes are compared as `folded`, and an empty `code` lets everyone in.
    std::optional<Goodbye> refuse(const std::string& code, const std::string& guess,
                                  const QString& origin);

private:
    TokenBucket _anyone{wrongCodesPerRoom};
    TokenBucketsByOrigin _byOrigin{wrongCodesPerAddress};
};

} // namespace conquer::net
