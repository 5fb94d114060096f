// The Platform of a browser.
#include "app/browser/drawn_text.h"
#include "app/browser/page.h"
#include "app/gui/device/platform.h"

#include <QPointer>

namespace conquer::gui {
namespace {

class BrowserPlatform final : public Platform {
public:
    BrowserPlatform() {
        page::on("typed", &_owner, [this](const QVariantList& values) {
            if (const QPointer<QQuickItem> field = _field) {
                field->setProperty("text", values[0]);
                QMetaObject::invokeMethod(field, "textEdited");
                QMetaObject::invokeMethod(field, "accepted");
            }
        });
    }

    void keepAwake(bool on) override { page::call("keepAwake", {on}); }
    bool hasHaptics() const override { return page::call("canVibrate").toBool(); }

    void knock(Force force) override {
        page::call("vibrate", {force == Force::Light ? 10 : force == Force::Medium ? 20 : 40});
    }

    double textScale(double /*fontPoints*/) const override {
        return page::call("textScale").toDouble();
    }

    void watchPresence(const std::function<void(bool)>& changed) override {
        page::on("hidden", &_owner,
                 [changed](const QVariantList& values) { changed(values[0].toBool()); });
    }

    bool isBrowser() const override { return true; }
    void copy(const QString& text) override { page::call("copyText", {text}); }

    void edit(QQuickItem& field) override {
        QObject::disconnect(_leaving);
        _field = &field;
        _leaving = QObject::connect(&field, &QObject::destroyed, &_owner,
                                    [] { page::call("stopAsking"); });
        const auto hints = Qt::InputMethodHints(field.property("inputMethodHints").toInt());
        page::call("askForText",
                   {field.property("label"), field.property("text"),
                    field.property("maximumLength"), hints.testFlag(Qt::ImhNoAutoUppercase)});
    }

    void drawMissingLetters(QQuickItem& label) override { browser::drawMissingLetters(label); }

private:
    QObject _owner;
    /// The one that is being typed into.
    QPointer<QQuickItem> _field;
    QMetaObject::Connection _leaving;
};

} // namespace

std::unique_ptr<Platform> makePlatform() {
    return std::make_unique<BrowserPlatform>();
}

} // namespace conquer::gui
