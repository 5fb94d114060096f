#include "app/gui/shell/announcer.h"

#include <QAccessible>
#include <QAccessibleObject>
#include <QGuiApplication>
#include <QVariant>
#include <QWindow>

namespace conquer::gui {

Announcer::Announcer() {
    _gathering.setSingleShot(true);
    _gathering.setInterval(std::chrono::milliseconds(150));
    connect(&_gathering, &QTimer::timeout, this, &Announcer::sayWhatWasGathered);
    // Qt Quick does not say where the focus is when its window becomes the active one.
    const auto tellFocus = [] {
        if (QObject* focus = QGuiApplication::focusObject(); focus && QAccessible::isActive()) {
            QAccessibleEvent event(focus, QAccessible::Focus);
            QAccessible::updateAccessibility(&event);
        }
    };
    connect(qGuiApp, &QGuiApplication::focusWindowChanged, this, tellFocus, Qt::QueuedConnection);
    // Qt 6.4 leaves a new name out of its event, and Orca then says nothing.
    if constexpr (QT_VERSION < QT_VERSION_CHECK(6, 5, 0)) {
        connect(qGuiApp, &QGuiApplication::focusObjectChanged, this, &Announcer::followFocus);
    }
}

void Announcer::followFocus(QObject* focus) {
    if (const QObject* last = std::exchange(_focus, nullptr)) {
        last->disconnect(this);
    }
    for (QObject* part : focus ? focus->children() : QObjectList()) {
        if (part->inherits("QQuickAccessibleAttached")) {
            _focus = part;
            _nameOfFocus = part->property("name").toString();
            connect(part, SIGNAL(nameChanged()), this, SLOT(gather()));
        }
    }
}

void Announcer::say(const QString& sentence) {
    if (QAccessible::isActive()) {
        _sentences.append(sentence);
        gather();
    }
}

void Announcer::gather() {
    if (QAccessible::isActive() && !_gathering.isActive()) {
        _gathering.start();
    }
}

void Announcer::sayWhatWasGathered() {
    QStringList sentences = std::exchange(_sentences, {});
    if (const QString name = _focus ? _focus->property("name").toString() : QString();
        std::exchange(_nameOfFocus, name) != name) {
        sentences.append(name);
    }
    sentences.removeAll(QString());
    for (QString& sentence : sentences) {
        sentence += sentence.back().isPunct() ? "" : ".";
    }
    if (!sentences.isEmpty()) {
        deliver(sentences.join(u' '));
    }
}

#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)

void Announcer::deliver(const QString& words) {
    if (QWindow* window = QGuiApplication::focusWindow()) {
        QAccessibleAnnouncementEvent event(window, words);
        QAccessible::updateAccessibility(&event);
    }
}

#else

namespace {

/// Before Qt 6.8 there are no announcements, but a screen reader speaks a notification as it shows.
class Notification final : public QAccessibleObject {
public:
    using QAccessibleObject::QAccessibleObject;

    QAccessible::Role role() const override { return QAccessible::Notification; }
    QAccessible::State state() const override { return {}; }
    QString text(QAccessible::Text kind) const override {
        return kind == QAccessible::Name ? object()->objectName() : QString();
    }
    QWindow* window() const override { return QGuiApplication::topLevelWindows().value(0); }
    QAccessibleInterface* parent() const override {
        return QAccessible::queryAccessibleInterface(window());
    }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
};

/// A screen reader asks for the words some time after it has heard of them.
constexpr qsizetype notificationsKept = 64;

} // namespace

void Announcer::deliver(const QString& words) {
    if (children().size() == notificationsKept) {
        delete children().front();
    }
    auto* holder = new QObject(this);
    holder->setObjectName(words);
    // Qt deletes it along with its object.
    QAccessible::registerAccessibleInterface(new Notification(holder));
    QAccessibleEvent event(holder, QAccessible::ObjectShow);
    QAccessible::updateAccessibility(&event);
}

#endif

} // namespace conquer::gui
