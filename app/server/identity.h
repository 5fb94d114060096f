// The server's key, which players' apps remember, and which must therefore outlast a restart.
#pragma once

#include "engine/core/reason.h"
#include "net/core/wire/cipher.h"

namespace conquer::server {

/// Reads `server.key` in the folder, or makes it. One that is damaged is never replaced, nor
/// taken for another key.
Result<net::KeyPair> loadIdentity(const QString& folder);

} // namespace conquer::server
