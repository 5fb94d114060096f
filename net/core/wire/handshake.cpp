#include "net/core/wire/handshake.h"

#include "engine/core/value.h"

#include <QMessageAuthenticationCode>

namespace conquer::net {
namespace {

/// It is exactly as long as a hash, so Noise takes it as it is.
constexpr char protocolName[] = "Noise_NX_25519_ChaChaPoly_SHA256";

QByteArray hmac(const QByteArray& key, const QByteArray& data) {
    return QMessageAuthenticationCode::hash(data, key, QCryptographicHash::Sha256);
}

} // namespace

Handshake::Handshake(const QByteArray& prologue)
    : _ephemeral(KeyPair::generate()), _chain(protocolName), _hash(protocolName) {
    mixHash(prologue);
}

QByteArray Handshake::open() {
    mixHash(_ephemeral.publicKey);
    mixHash({});
    return _ephemeral.publicKey;
}

std::pair<QByteArray, Agreement>
Handshake::reply(const QByteArray& opening, const KeyPair& identity, const QByteArray& payload) {
    const QByteArray guestKey = opening.left(keyBytes);
    mixHash(guestKey);
    mixHash(opening.mid(keyBytes));

    QByteArray message = _ephemeral.publicKey;
    mixHash(message);
    mixKey(_ephemeral.agreeWith(guestKey));
    message += sealAndHash(identity.publicKey);
    mixKey(identity.agreeWith(guestKey));
    message += sealAndHash(payload);
    const auto [toHost, toGuest] = derive({});
    return {message, {Cipher(toGuest), Cipher(toHost), identity.publicKey, payload}};
}

Agreement Handshake::readReply(const QByteArray& reply) {
    const QByteArray hostEphemeral = reply.left(keyBytes);
    mixHash(hostEphemeral);
    mixKey(_ephemeral.agreeWith(hostEphemeral));
    const QByteArray hostKey = openAndHash(reply.mid(keyBytes, keyBytes + tagBytes));
    mixKey(_ephemeral.agreeWith(hostKey));
    const QByteArray payload = openAndHash(reply.mid((2 * keyBytes) + tagBytes));
    const auto [toHost, toGuest] = derive({});
    return {Cipher(toHost), Cipher(toGuest), hostKey, payload};
}

void Handshake::mixHash(const QByteArray& data) {
    _hash = QCryptographicHash::hash(_hash + data, QCryptographicHash::Sha256);
}

void Handshake::mixKey(const QByteArray& material) {
    const auto [chain, key] = derive(material);
    _chain = chain;
    _cipher = Cipher(key);
}

// In this pattern each key seals one thing, so the counter is always 0.
QByteArray Handshake::sealAndHash(const QByteArray& plain) {
    const QByteArray sealed = _cipher.seal(0, plain, _hash);
    mixHash(sealed);
    return sealed;
}

QByteArray Handshake::openAndHash(const QByteArray& sealed) {
    const std::optional<QByteArray> plain = _cipher.open(0, sealed, _hash);
    require(plain.has_value(), "the handshake is not authentic");
    mixHash(sealed);
    return *plain;
}

std::pair<QByteArray, QByteArray> Handshake::derive(const QByteArray& material) const {
    const QByteArray secret = hmac(_chain, material);
    const QByteArray first = hmac(secret, QByteArray(1, '\1'));
    return {first, hmac(secret, first + '\2')};
}

} // namespace conquer::net
