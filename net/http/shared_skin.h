// The host's skin, packed for browser guests. The window sets it, and the room's thread serves it.
#pragma once

#include <QByteArray>
#include <QMutex>

namespace conquer::http {

class SharedSkin {
public:
    struct File {
        /// It holds a hash of the bytes. Empty if the host has the usual look.
        QByteArray path;
        QByteArray bytes;
    };

    void set(const QByteArray& bytes);
    File file() const;

private:
    mutable QMutex _mutex;
    File _file;
};

} // namespace conquer::http
