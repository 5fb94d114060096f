// Keeps open rooms in a folder that only its owner can read. A room has two files, which are
// written in turn and in place, so that a process which is killed as it writes leaves the other one
// whole.
#pragma once

#include "net/core/room/saved_room.h"

#include <QHash>

namespace conquer::store {

class RoomFiles : public net::RoomShelf {
public:
    /// Hears of the first failure after each success. The room goes on without being saved.
    using Failed = std::function<void(const Reason&)>;

    RoomFiles(QString folder, Failed failed)
        : _folder(std::move(folder)), _failed(std::move(failed)) {}

    void keep(const std::string& name, const QByteArray& bytes) override;
    QByteArray find(const std::string& name) override;
    void discard(const std::string& name) override;

    /// Of all the rooms in the folder.
    Words names() const;
    /// The same as `discard`, for a room that no object of this class is keeping.
    static void remove(const QString& folder, const QString& name);

private:
    const QString _folder;
    const Failed _failed;
    /// By name: the number of the last write.
    std::map<std::string, quint64> _writes;
    bool _isFailing = false;
};

} // namespace conquer::store
