#include "net/core/wire/cipher.h"

#include "engine/core/value.h"

#include <QCryptographicHash>
#include <QtEndian>

#include <array>
#include <sodium.h>

namespace conquer::net {
namespace {

constexpr auto keyEncoding = QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals;

const unsigned char* bytesOf(QByteArrayView view) {
    return reinterpret_cast<const unsigned char*>(view.data());
}

unsigned char* roomIn(QByteArray& array) {
    return reinterpret_cast<unsigned char*>(array.data());
}

/// Every use of libsodium begins with a key, so it is enough to call this wherever one is made.
void startSodium() {
    static const bool isReady = sodium_init() >= 0;
    if (!isReady) {
        qFatal("libsodium cannot be started.");
    }
}

auto nonceFor(quint64 counter) {
    std::array<unsigned char, crypto_aead_chacha20poly1305_ietf_NPUBBYTES> nonce{};
    qToLittleEndian(counter, nonce.data() + 4);
    return nonce;
}

constexpr qsizetype padStep = 1024;
constexpr char padMark = '.';

QByteArray sha256(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
}

} // namespace

QByteArray randomBytes(qsizetype count) {
    startSodium();
    QByteArray bytes(count, '\0');
    randombytes_buf(bytes.data(), count);
    return bytes;
}

bool isSameToken(const std::string& one, const std::string& other) {
    return isSameSecret(QByteArray::fromRawData(one.data(), std::ssize(one)),
                        QByteArray::fromRawData(other.data(), std::ssize(other)));
}

bool isSameSecret(const QByteArray& one, const QByteArray& other) {
    // Comparing hashes hides the lengths too.
    const QByteArray first = QCryptographicHash::hash(one, QCryptographicHash::Sha256);
    const QByteArray second = QCryptographicHash::hash(other, QCryptographicHash::Sha256);
    return sodium_memcmp(first.constData(), second.constData(), first.size()) == 0;
}

QString spellKey(const QByteArray& key) {
    return QString::fromLatin1(key.toBase64(keyEncoding));
}

QByteArray parseKey(const QString& text) {
    const QByteArray key = QByteArray::fromBase64(text.toLatin1(), keyEncoding);
    return key.size() == keyBytes && spellKey(key) == text ? key : QByteArray();
}

std::string hashOfToken(const std::string& token) {
    return spellKey(sha256("place " + QByteArray::fromStdString(token))).toStdString();
}

std::string sealKeyOfToken(const std::string& token) {
    return spellKey(sha256("seal " + QByteArray::fromStdString(token))).toStdString();
}

std::string sealFor(const std::string& sealKey, const QByteArray& text) {
    const QByteArray key = sha256(QByteArray::fromStdString(sealKey));
    const QByteArray padded =
        (text + padMark).leftJustified((text.size() / padStep + 1) * padStep, '\0');
    const QByteArray nonce = sha256(key + padded).first(sizeof(quint64));
    return (nonce + Cipher(key).seal(qFromBigEndian<quint64>(nonce.data()), padded))
        .toBase64()
        .toStdString();
}

std::optional<QByteArray> unseal(const std::string& sealKey, const std::string& sealed) {
    const QByteArray bytes = QByteArray::fromBase64(QByteArray::fromStdString(sealed));
    if (bytes.size() < qsizetype{sizeof(quint64)}) {
        return std::nullopt;
    }
    const std::optional<QByteArray> padded =
        Cipher(sha256(QByteArray::fromStdString(sealKey)))
            .open(qFromBigEndian<quint64>(bytes.data()), bytes.sliced(sizeof(quint64)));
    return padded ? std::optional(padded->left(padded->lastIndexOf(padMark))) : std::nullopt;
}

KeyPair KeyPair::generate() {
    return fromSecret(randomBytes(keyBytes));
}

KeyPair KeyPair::fromSecret(const QByteArray& secret) {
    startSodium();
    KeyPair pair{secret, QByteArray(keyBytes, '\0')};
    crypto_scalarmult_base(roomIn(pair.publicKey), bytesOf(pair.secret));
    return pair;
}

QByteArray KeyPair::agreeWith(const QByteArray& otherPublicKey) const {
    QByteArray shared(keyBytes, '\0');
    require(otherPublicKey.size() == keyBytes &&
                crypto_scalarmult(roomIn(shared), bytesOf(secret), bytesOf(otherPublicKey)) == 0,
            "a key is not valid");
    return shared;
}

QByteArray Cipher::seal(quint64 counter, QByteArrayView plain, QByteArrayView context) const {
    Q_ASSERT(_key.size() == keyBytes);
    QByteArray sealed(plain.size() + tagBytes, Qt::Uninitialized);
    crypto_aead_chacha20poly1305_ietf_encrypt(roomIn(sealed), nullptr, bytesOf(plain), plain.size(),
                                              bytesOf(context), context.size(), nullptr,
                                              nonceFor(counter).data(), bytesOf(_key));
    return sealed;
}

std::optional<QByteArray> Cipher::open(quint64 counter, QByteArrayView sealed,
                                       QByteArrayView context) const {
    if (_key.size() != keyBytes || sealed.size() < tagBytes) {
        return std::nullopt;
    }
    QByteArray plain(sealed.size() - tagBytes, Qt::Uninitialized);
    const int status = crypto_aead_chacha20poly1305_ietf_decrypt(
        roomIn(plain), nullptr, nullptr, bytesOf(sealed), sealed.size(), bytesOf(context),
        context.size(), nonceFor(counter).data(), bytesOf(_key));
    return status == 0 ? std::optional(plain) : std::nullopt;
}

bool ReplayWindow::admit(quint64 counter) {
    constexpr quint64 width = 64;
    if (counter > _newest) {
        _seen = counter - _newest < width ? _seen << (counter - _newest) : 0;
        _newest = counter;
    }
    const quint64 age = _newest - counter;
    if (age >= width || ((_seen >> age) & 1U) != 0) {
        return false;
    }
    _seen |= quint64{1} << age;
    return true;
}

} // namespace conquer::net
