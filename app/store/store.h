// The database in a worker of the executor, so that no move and no frame waits for the disk. The
// worker starts with the first job, and jobs run in the order in which they were given.
#pragma once

#include "app/store/history.h"
#include "executor/inbox.h"
#include "executor/worker.h"

#include <QPointer>

namespace conquer::store {

class Store : public QObject {
    Q_OBJECT

public:
    /// The jobs that it has when it is destroyed still run, so a job must own all that it uses.
    Store(const QString& folder, Executor& executor);

    const QString& folder() const { return _folder; }

    void run(std::function<void(Database&)> job) { _database.post(std::move(job)); }

    /// `done` gets what `job` gave, on this object's thread, unless `owner` is gone by then.
    template <class Job, class Done>
    void run(const Job& job, QObject* owner, const Done& done) {
        run([job, owner = QPointer(owner), done, sender = _inbox.sender()](Database& database) {
            sender.post([owner, done, result = job(database)] {
                if (owner) {
                    done(result);
                }
            });
        });
    }

    /// Calls `done` once the jobs that it has now have run, and their answers have come.
    void whenIdle(QObject* owner, const std::function<void()>& done);

signals:
    /// A damaged file has been replaced. The sentences say what was lost, and where it is kept.
    void setAside(const conquer::Reason& sentence);

private:
    const QString _folder;
    Inbox _inbox;
    Worker<Database> _database;
};

} // namespace conquer::store
