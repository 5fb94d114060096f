// The server's key, which players' apps remember, and which must therefore outlast a restart.
#pragma once

#include "engine/core/reason.h"
#include "net/core/wire/cipher.h"

namespace conquer::server {

/// Reads `server.key` in the folder, or makes it. A file that is not a key is never replaced.
Result<net::KeyPair> loadIdentity(const QString& folder);

} // namespace conquer::server
