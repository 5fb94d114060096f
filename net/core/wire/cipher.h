// The few pieces of libsodium that links use, on Qt's types.
#pragma once

#include <QByteArray>
#include <QString>

#include <optional>
#include <string>

namespace conquer::net {

constexpr qsizetype keyBytes = 32;
/// What sealing adds.
constexpr qsizetype tagBytes = 16;

QByteArray randomBytes(qsizetype count);
/// Takes the same time wherever the two differ.
bool isSameSecret(const QByteArray& one, const QByteArray& other);
bool isSameToken(const std::string& one, const std::string& other);

/// A room keeps only these two of a guest's token. Neither tells the token, nor the other.
std::string hashOfToken(const std::string& token);
std::string sealKeyOfToken(const std::string& token);

/// Hides a text from whoever lacks that key, and roughly its length too. Equal texts look equal.
std::string sealFor(const std::string& sealKey, const QByteArray& text);
/// Gives nothing unless it was sealed for that key.
std::optional<QByteArray> unseal(const std::string& sealKey, const std::string& sealed);

/// Keys and tokens as text: base64 for URLs, unpadded.
QString spellKey(const QByteArray& key);
/// Empty unless it is a whole key.
QByteArray parseKey(const QString& text);

/// X25519.
struct KeyPair {
    QByteArray secret;
    QByteArray publicKey;

    static KeyPair generate();
    /// From `keyBytes` bytes.
    static KeyPair fromSecret(const QByteArray& secret);
    /// Throws Malformed for a key that would make the result predictable.
    QByteArray agreeWith(const QByteArray& otherPublicKey) const;
};

/// ChaCha20-Poly1305 with a counter for its nonce, as Noise defines it. No counter may be sealed
/// with twice.
class Cipher {
public:
    Cipher() = default;
    explicit Cipher(QByteArray key) : _key(std::move(key)) {}

    QByteArray seal(quint64 counter, QByteArrayView plain, QByteArrayView context = {}) const;
    /// Gives nothing for what was not sealed with this key, counter and context.
    std::optional<QByteArray> open(quint64 counter, QByteArrayView sealed,
                                   QByteArrayView context = {}) const;

private:
    QByteArray _key;
};

/// Lets each counter through once, in any order, unless it is 64 or more behind the newest.
class ReplayWindow {
public:
    bool admit(quint64 counter);
    bool isNewest(quint64 counter) const { return counter == _newest; }

private:
    quint64 _newest = 0;
    /// Bit n stands for the counter n before the newest.
    quint64 _seen = 0;
};

} // namespace conquer::net
