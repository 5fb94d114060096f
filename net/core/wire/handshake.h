// The handshake Noise_NX_25519_ChaChaPoly_SHA256, in which the guest learns the host's key:
//
//     guest -> e
//     host  <- e, ee, s, es
#pragma once

#include "net/core/wire/cipher.h"

namespace conquer::net {

/// What a finished handshake leaves one side with.
struct Agreement {
    Cipher sending;
    Cipher receiving;
    QByteArray hostKey;
    /// What the host sealed into its reply.
    QByteArray payload;
};

/// For one use. Both sides must give the same prologue. Reading throws Malformed.
class Handshake {
public:
    explicit Handshake(const QByteArray& prologue);

    // The guest's side.
    QByteArray open();
    Agreement readReply(const QByteArray& reply);

    // The host's side.
    std::pair<QByteArray, Agreement> reply(const QByteArray& opening, const KeyPair& identity,
                                           const QByteArray& payload);

private:
    void mixHash(const QByteArray& data);
    void mixKey(const QByteArray& material);
    QByteArray sealAndHash(const QByteArray& plain);
    QByteArray openAndHash(const QByteArray& sealed);
    std::pair<QByteArray, QByteArray> derive(const QByteArray& material) const;

    KeyPair _ephemeral;
    QByteArray _chain;
    QByteArray _hash;
    Cipher _cipher;
};

} // namespace conquer::net
