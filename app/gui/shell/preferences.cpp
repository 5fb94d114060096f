#include "app/gui/shell/preferences.h"

#include "app/store/data_folder.h"
#include "app/store/recorder.h"
#include "net/core/wire/plain_text.h"

#include <QDir>
#include <QJSValue>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRandomGenerator>

#include <array>

namespace conquer::gui {
namespace {

/// Something friendly to go by until the player picks a name. These read alike in many languages.
QString anyName() {
    constexpr std::array names{"Kiwi",  "Mango", "Panda", "Koala", "Puma", "Yeti",
                               "Pixel", "Tango", "Zebra", "Nova",  "Orca", "Gecko",
                               "Bongo", "Ibis",  "Lama",  "Dingo"};
    // The number keeps friends in one room from getting the same.
    return QLatin1String(names.at(QRandomGenerator::global()->bounded(quint32{names.size()}))) +
           QStringLiteral("%1").arg(QRandomGenerator::global()->bounded(10, 100));
}

} // namespace

Preferences::Preferences(const QString& folder)
    : _file(store::preferencesFile(folder), QSettings::IniFormat) {
    // A name that was edited in by hand and holds a comma is read as a list.
    setName(_file.value("name").toStringList().join(QStringLiteral(", ")));
    if (_name.isEmpty()) {
        setName(anyName());
    }
}

// Kept as JSON, which unlike an INI value knows a number from a string, and stays readable.
QVariant Preferences::recall(const QString& key, const QVariant& fallback) const {
    const QJsonArray kept = QJsonDocument::fromJson(_file.value(key).toString().toUtf8()).array();
    return kept.isEmpty() ? fallback : kept.first().toVariant();
}

void Preferences::remember(const QString& key, const QVariant& value) {
    const bool isScript = value.metaType() == QMetaType::fromType<QJSValue>();
    const QJsonArray kept{
        QJsonValue::fromVariant(isScript ? value.value<QJSValue>().toVariant() : value)};
    _file.setValue(key, QString::fromUtf8(QJsonDocument(kept).toJson(QJsonDocument::Compact)));
}

void Preferences::setName(const QString& name) {
    if (const QString plain = net::plainName(name); !plain.isEmpty()) {
        _name = plain;
        if (_file.value("name") != plain) {
            _file.setValue("name", plain);
        }
        emit nameChanged();
    }
}

void Preferences::setNameForThisRun(const QString& name) {
    if (const QString plain = net::plainName(name); !plain.isEmpty()) {
        _name = plain;
        emit nameChanged();
    }
}

QString Preferences::keeping() const {
    const store::Keeping keeping = store::parseKeeping(_file.value(store::keepingKey).toString());
    return QString::fromStdString(std::string(wordsOf(keeping)[static_cast<int>(keeping)]));
}

void Preferences::setKeeping(const QString& word) {
    set(store::keepingKey, word, &Preferences::keepingChanged);
}

qreal Preferences::volume(const char* key, qreal fallback) const {
    bool isNumber = false;
    const qreal kept = _file.value(key).toDouble(&isNumber);
    return isNumber && kept >= 0 && kept <= 1 ? kept : fallback;
}

void Preferences::set(const char* key, const QVariant& value, void (Preferences::*changed)()) {
    if (_file.value(key) != value) {
        _file.setValue(key, value);
        emit(this->*changed)();
    }
}

} // namespace conquer::gui
