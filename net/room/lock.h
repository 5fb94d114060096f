// A room's code, and the brake on guessing it.
#pragma once

#include "net/limits.h"
#include "net/wire/messages.h"

#include <QString>

namespace conquer::net {

/// Trimmed. Gives the reason if it is too long or is not plain text.
Result<std::string> checkCode(const QString& code);

class Lock {
public:
    /// Gives the refusal. Case does not matter, and an empty `code` lets everyone in.
    std::optional<Goodbye> refuse(const std::string& code, const std::string& guess,
                                  const QString& origin);

private:
    Allowance _anyone{wrongCodesPerRoom};
    AllowanceByOrigin _byOrigin{wrongCodesPerAddress};
};

} // namespace conquer::net
