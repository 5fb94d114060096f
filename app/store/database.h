// The SQLite file, and all that can go wrong with it. Other copies of the app may have it open too.
// It is opened at first use, on the thread that then keeps using it.
#pragma once

#include "engine/core/reason.h"

#include <QSqlDatabase>
#include <QSqlQuery>

#include <functional>
#include <optional>

namespace conquer::store {

/// Each raises the version by one. Never change one that has been released.
QList<QStringList> migrations();

class Database {
public:
    /// `setAside` hears that a damaged file has been moved out of the way, and where to.
    Database(const QString& folder, std::function<void(const Reason&)> setAside,
             QList<QStringList> steps = migrations());
    Database(const Database&) = delete;
    ~Database();

    const QString& folder() const { return _folder; }

    /// Each runs `work` as one transaction, and gives the reason if it failed. `read` makes no
    /// file, and runs nothing if there is none. `work` runs again if the file has to be replaced.
    std::optional<Reason> read(const std::function<void()>& work);
    std::optional<Reason> write(const std::function<void()>& work);

    /// Lets go of the file, until the next use.
    void close();

    /// Only inside `work`, which a failure ends.
    QSqlQuery run(const QString& statement, const QVariantList& values = {});
    /// Moves to the next row, and tells whether there is one.
    bool next(QSqlQuery& query) const;

private:
    struct Failure;

    std::optional<Reason> transact(const std::function<void()>& work, bool writes);
    void connect();
    void prepare();
    /// Tells whether there is now room for a new file.
    bool setAside();
    int version();

    const QString _folder;
    const QString _path;
    const std::function<void(const Reason&)> _setAside;
    const QList<QStringList> _migrations;
    const QString _name;
    QSqlDatabase _connection;
    /// Of the file that is open.
    quint64 _identity = 0;
};

} // namespace conquer::store
