#include "app/gui/common/wording.h"

#include "net/core/wire/plain_text.h"

#include <QCoreApplication>
#include <QTextBoundaryFinder>

namespace conquer::gui {

QString shownText(const Reason& reason) {
    const QString translated = QCoreApplication::translate("Reason", reason.text.c_str());
    QString said =
        net::plainText(QString::fromStdString(spell({translated.toStdString(), reason.details})));
    for (const Reason& next : reason.more) {
        said += u' ' + shownText(next);
    }
    return said;
}

QString shownName(const std::string& name) {
    return net::plainName(QString::fromStdString(name));
}

QString initialOf(const QString& name) {
    QTextBoundaryFinder characters(QTextBoundaryFinder::Grapheme, name);
    return name.left(characters.toNextBoundary()).toUpper();
}

Words botNames() {
    return {QCoreApplication::translate("Bots", "Easy bot").toStdString(),
            QCoreApplication::translate("Bots", "Medium bot").toStdString(),
            QCoreApplication::translate("Bots", "Hard bot").toStdString()};
}

Settings settingsFrom(const QVariantMap& map) {
    Settings settings;
    for (const auto& [key, value] : map.asKeyValueRange()) {
        settings[key.toStdString()] = value.toString().toStdString();
    }
    return settings;
}

QVariantMap mapFrom(const Settings& settings) {
    QVariantMap map;
    for (const auto& [key, value] : settings) {
        map[QString::fromStdString(key)] = QString::fromStdString(value);
    }
    return map;
}

} // namespace conquer::gui
