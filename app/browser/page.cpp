#include "app/browser/page.h"

#ifdef Q_OS_WASM
#include <QCoreApplication>
#include <QPointer>

#include <emscripten/bind.h>

namespace conquer::page {
namespace {

using emscripten::val;

struct Subscription {
    std::string event;
    QPointer<QObject> owner;
    std::function<void(const QVariantList&)> handler;
};

std::vector<Subscription> subscriptions;

/// Bytes are lent to the page, and are good only until the call returns.
val toScript(const QVariant& value) {
    switch (value.typeId()) {
    case QMetaType::UnknownType:
        return val::undefined();
    case QMetaType::Bool:
        return val(value.toBool());
    case QMetaType::QString:
        return val(value.toString().toStdString());
    case QMetaType::QByteArray: {
        const QByteArray bytes = value.toByteArray();
        return val(emscripten::typed_memory_view(
            bytes.size(), reinterpret_cast<const unsigned char*>(bytes.constData())));
    }
    default:
        return val(value.toDouble());
    }
}

QVariant fromScript(const val& value) {
    if (value.isUndefined() || value.isNull()) {
        return {};
    }
    if (value.isTrue() || value.isFalse()) {
        return value.isTrue();
    }
    if (value.isNumber()) {
        return value.as<double>();
    }
    return value.isString() ? QVariant(QString::fromStdString(value.as<std::string>()))
                            : QVariant(QByteArray::fromEcmaUint8Array(value));
}

/// Runs work as an event, because outside of one Qt never carries out a `deleteLater`.
class Work : public QObject {
public:
    explicit Work(std::function<void()> work) : _work(std::move(work)) {}

    bool event(QEvent* /*event*/) override {
        _work();
        return true;
    }

private:
    const std::function<void()> _work;
};

void tell(const std::string& event, const val& values) {
    QVariantList arguments;
    for (const val& value : emscripten::vecFromJSArray<val>(values)) {
        arguments.append(fromScript(value));
    }
    Work work([&] {
        // A copy, because a handler may subscribe.
        for (const Subscription& subscription : std::vector(subscriptions)) {
            if (subscription.owner && subscription.event == event) {
                subscription.handler(arguments);
            }
        }
    });
    QEvent start(QEvent::User);
    QCoreApplication::sendEvent(&work, &start);
    // Qt would leave these to a timer, which costs a frame, and in a hidden tab a second or more.
    QCoreApplication::sendPostedEvents();
}

EMSCRIPTEN_BINDINGS(page) {
    emscripten::function("tell", &tell);
}

} // namespace

QVariant call(const char* function, const QVariantList& arguments) {
    const val values = val::array();
    for (const QVariant& argument : arguments) {
        values.call<void>("push", toScript(argument));
    }
    return fromScript(val::module_property("serve")(val(function), values));
}

void on(const char* event, QObject* owner, std::function<void(const QVariantList&)> handler) {
    std::erase_if(subscriptions, [](const Subscription& old) { return !old.owner; });
    subscriptions.push_back({event, owner, std::move(handler)});
}

} // namespace conquer::page
#endif
