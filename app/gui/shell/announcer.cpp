#include "app/gui/shell/announcer.h"

#include <QAccessible>
#include <QAccessibleObject>
#include <QGuiApplication>
#include <QWindow>

namespace conquer::gui {

#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)

void Announcer::say(const QString& sentence) {
    if (QWindow* window = QGuiApplication::focusWindow(); window && QAccessible::isActive()) {
        QAccessibleAnnouncementEvent event(window, sentence);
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

void Announcer::say(const QString& sentence) {
    if (!QAccessible::isActive()) {
        return;
    }
    if (children().size() == notificationsKept) {
        delete children().front();
    }
    auto* holder = new QObject(this);
    holder->setObjectName(sentence);
    // Qt deletes it along with its object.
    QAccessible::registerAccessibleInterface(new Notification(holder));
    QAccessibleEvent event(holder, QAccessible::ObjectShow);
    QAccessible::updateAccessibility(&event);
}

#endif

} // namespace conquer::gui
