// Has the main thread do something for the radio's thread, which carries on when that is done.
#pragma once

#include <QCoreApplication>

#include <functional>
#include <memory>

namespace conquer::net {

using Latch = std::shared_ptr<QObject>;

/// Runs `work` on the main thread. Once that has let go of the latch, `then` runs on the waiter's
/// thread, unless the waiter is gone.
inline void viaMainThread(QObject* waiter, std::function<void(const Latch&)> work,
                          std::function<void()> then) {
    Latch latch = std::make_shared<QObject>();
    QObject::connect(latch.get(), &QObject::destroyed, waiter, std::move(then),
                     Qt::QueuedConnection);
    latch->moveToThread(qApp->thread());
    QMetaObject::invokeMethod(
        qApp, [work = std::move(work), latch = std::move(latch)] { work(latch); },
        Qt::QueuedConnection);
}

} // namespace conquer::net
