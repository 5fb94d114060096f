#include "net/room/thinker.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace conquer::net {

void thinkAside(QObject* owner, std::function<Plan()> think, std::function<void(Plan)> done) {
    auto* watcher = new QFutureWatcher<Plan>(owner);
    QObject::connect(watcher, &QFutureWatcherBase::finished, owner,
                     [watcher, done = std::move(done)] {
                         watcher->deleteLater();
                         done(watcher->result());
                     });
    watcher->setFuture(QtConcurrent::run(std::move(think)));
}

} // namespace conquer::net
