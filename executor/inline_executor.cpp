#include "executor/inline_executor.h"

#include <QCoreApplication>
#include <QPointer>

namespace conquer {

InlineExecutor::~InlineExecutor() {
    // A job may start another worker, whose context then joins the end of the list.
    // NOLINTNEXTLINE(modernize-loop-convert)
    for (qsizetype place = 0; place < _root.children().size(); ++place) {
        QCoreApplication::sendPostedEvents(_root.children()[place], QEvent::MetaCall);
    }
}

void InlineExecutor::run(std::function<void()> job) {
    QMetaObject::invokeMethod(&_root, std::move(job), Qt::QueuedConnection);
}

std::shared_ptr<QObject> InlineExecutor::makeContext(const ThreadOptions& /*options*/) {
    auto* context = new QObject(&_root);
    return {context, [alive = QPointer(context)](QObject* /*context*/) {
                if (alive) {
                    alive->deleteLater();
                }
            }};
}

} // namespace conquer
