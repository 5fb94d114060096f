#include "net/bluetooth/qt/permission.h"

#include "net/bluetooth/qt/latch.h"

#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
#if QT_CONFIG(permissions)
#include <QPermissions>
#define CONQUER_HAS_PERMISSIONS
#endif
#endif

namespace conquer::net {

#ifdef CONQUER_HAS_PERMISSIONS

namespace {

/// Qt takes requests only on the main thread. All who come while the prompt is up wait for it.
void request(const std::function<void(Qt::PermissionStatus)>& settle) {
    // Android reports a refusal as undetermined, and a radio in trouble tries again and again.
    static bool isAnswered = false;
    static std::vector<std::function<void(Qt::PermissionStatus)>> waiting;
    const Qt::PermissionStatus status = qApp->checkPermission(QBluetoothPermission{});
    if (status != Qt::PermissionStatus::Undetermined || isAnswered) {
        return settle(status);
    }
    waiting.push_back(settle);
    if (waiting.size() == 1) {
        qApp->requestPermission(QBluetoothPermission{}, qApp, [](const QPermission& asked) {
            isAnswered = true;
            for (const auto& each : std::exchange(waiting, {})) {
                each(asked.status());
            }
        });
    }
}

} // namespace

void askForBluetooth(QObject* asker, std::function<void(bool isGranted)> answer) {
    const auto isGranted = std::make_shared<bool>(false);
    const auto ask = [isGranted](const Latch& latch) {
        request([isGranted, latch](Qt::PermissionStatus status) {
            *isGranted = status == Qt::PermissionStatus::Granted;
        });
    };
    viaMainThread(asker, ask, [isGranted, answer = std::move(answer)] { answer(*isGranted); });
}

#else

void askForBluetooth(QObject* asker, std::function<void(bool isGranted)> answer) {
    // Qt asks by itself where it must, and a refusal comes as an error.
    QMetaObject::invokeMethod(
        asker, [answer = std::move(answer)] { answer(true); }, Qt::QueuedConnection);
}

#endif

} // namespace conquer::net
