#include "app/gui/shell/preferences.h"

#include "app/store/recorder.h"
#include "net/core/wire/character.h"
#include "net/core/wire/plain_text.h"

#include <QJSValue>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRandomGenerator>

#include <array>
#include <utility>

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

/// In a colour that leaves the named bots theirs.
net::Character anyCharacter() {
    constexpr std::array colours{0, 2, 4, 5, 7, 8};
    QRandomGenerator& random = *QRandomGenerator::global();
    return net::characterOf(colours.at(random.bounded(quint32{colours.size()})),
                            random.bounded(net::characterHeadpieces));
}

} // namespace

Preferences::Preferences(store::SettingsFile& file) : _file(file) {
    _saving.setSingleShot(true);
    connect(&_saving, &QTimer::timeout, this, &Preferences::writeNow);
    setName(_file.value("name"));
    if (_name.isEmpty()) {
        setName(anyName());
    }
    if (_file.value("character").isEmpty()) {
        setCharacter(anyCharacter());
    }
}

Preferences::~Preferences() {
    _file.save();
}

// Kept as JSON, which unlike an INI value knows a number from a string, and stays readable.
QVariant Preferences::recall(const QString& key, const QVariant& fallback) const {
    // A switch that people may edit comes without its brackets.
    const QByteArray json = _file.value(key).toUtf8();
    const QJsonArray kept =
        QJsonDocument::fromJson(json.startsWith('[') ? json : '[' + json + ']').array();
    return kept.isEmpty() ? fallback : kept.first().toVariant();
}

void Preferences::remember(const QString& key, const QVariant& value) {
    const bool isScript = value.metaType() == QMetaType::fromType<QJSValue>();
    const QJsonArray kept{
        QJsonValue::fromVariant(isScript ? value.value<QJSValue>().toVariant() : value)};
    put(key, QString::fromUtf8(QJsonDocument(kept).toJson(QJsonDocument::Compact)));
}

void Preferences::setName(const QString& name) {
    if (const QString plain = net::plainName(name); !plain.isEmpty()) {
        _name = plain;
        put(QStringLiteral("name"), plain);
        emit nameChanged();
    }
}

void Preferences::setNameForThisRun(const QString& name) {
    if (const QString plain = net::plainName(name); !plain.isEmpty()) {
        _name = plain;
        emit nameChanged();
    }
}

int Preferences::character() const {
    return static_cast<int>(_file.value("character").toUInt() % net::characterCount);
}

QString Preferences::keeping() const {
    return _file.value(store::keepingKey);
}

void Preferences::setKeeping(const QString& word) {
    set(store::keepingKey, word, &Preferences::keepingChanged);
}

void Preferences::writeNow() {
    const std::optional<Reason> failure = _file.save();
    if (!std::exchange(_hasFailed, failure.has_value()) && failure) {
        emit notSaved(*failure);
    } else if (!failure) {
        emit saved();
    }
}

QVariant Preferences::get(const char* key, const QVariant& fallback) const {
    const QString kept = _file.value(key);
    return kept.isEmpty() ? fallback : kept;
}

bool Preferences::put(const QString& key, const QVariant& value) {
    const bool isChange = _file.set(key, value.toString());
    if (isChange) {
        _saving.start();
    }
    return isChange;
}

void Preferences::set(const char* key, const QVariant& value, void (Preferences::*changed)()) {
    if (put(key, value)) {
        emit(this->*changed)();
    }
}

} // namespace conquer::gui
