// The database on a thread of its own, so that no move and no frame waits for the disk. The thread
// starts with the first job, and jobs run in the order in which they were given.
#pragma once

#include "app/store/history.h"

#include <QPointer>
#include <QThread>

namespace conquer::store {

class Store : public QObject {
    Q_OBJECT

public:
    explicit Store(QString folder, QObject* parent = nullptr);
    /// Finishes the jobs that it has.
    ~Store() override;

    const QString& folder() const { return _folder; }

    void run(std::function<void(Database&)> job);

    /// `done` gets what `job` gave, on this object's thread, unless `owner` is gone by then.
    template <class Job, class Done>
    void run(const Job& job, QObject* owner, const Done& done) {
        run([this, job, owner = QPointer(owner), done](Database& database) {
            QMetaObject::invokeMethod(
                this,
                [owner, done, result = job(database)] {
                    if (owner) {
                        done(result);
                    }
                },
                Qt::QueuedConnection);
        });
    }

signals:
    /// A damaged database has been moved out of the way. The sentence says where to.
    void setAside(const conquer::Reason& sentence);

private:
    const QString _folder;
    QThread _thread;
    /// These two live on the thread.
    QObject _worker;
    std::optional<Database> _database;
};

} // namespace conquer::store
