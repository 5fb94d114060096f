#include "net/http/shared_skin.h"

#include <QCryptographicHash>

namespace conquer::http {

void SharedSkin::set(const QByteArray& bytes) {
    const QByteArray hash = QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
    const QMutexLocker lock(&_mutex);
    _file = bytes.isEmpty() ? File() : File{"/files/skin-" + hash.left(8).toHex() + ".bin", bytes};
}

SharedSkin::File SharedSkin::file() const {
    const QMutexLocker lock(&_mutex);
    return _file;
}

} // namespace conquer::http
