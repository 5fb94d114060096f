#include "app/store/store.h"

namespace conquer::store {

Store::Store(QString folder, QObject* parent) : QObject(parent), _folder(std::move(folder)) {
    _thread.setObjectName(QStringLiteral("conquer-store"));
    _worker.moveToThread(&_thread);
}

Store::~Store() {
    if (_thread.isRunning()) {
        QMetaObject::invokeMethod(&_worker, [this] {
            _database.reset();
            _thread.quit();
        });
        _thread.wait();
    }
}

void Store::run(std::function<void(Database&)> job) {
    QMetaObject::invokeMethod(&_worker, [this, job = std::move(job)] {
        if (!_database) {
            _database.emplace(_folder, [this](const Reason& sentence) {
                QMetaObject::invokeMethod(this, [this, sentence] { emit setAside(sentence); });
            });
        }
        job(*_database);
    });
    if (!_thread.isRunning()) {
        _thread.start();
    }
}

} // namespace conquer::store
