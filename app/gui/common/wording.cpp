#include "app/gui/common/wording.h"

#include "net/core/wire/isolation.h"
#include "net/core/wire/plain_text.h"

#include <QCryptographicHash>
#include <QGlyphRun>
#include <QGuiApplication>
#include <QTextBoundaryFinder>
#include <QTextLayout>
#include <QtEndian>

#include <algorithm>

namespace conquer::gui {
namespace {

/// Whether it would show no empty box. Qt takes each letter from whichever font has it.
bool canBeDrawn(const QString& text) {
    // A browser draws what Qt cannot. Laying out is slow, and waits for the fonts to be found.
    if (QGuiApplication::platformName() == u"wasm" ||
        std::ranges::all_of(text, [](QChar letter) { return letter.unicode() <= 0xff; })) {
        return true;
    }
    QTextLayout layout(text);
    layout.beginLayout();
    layout.createLine();
    layout.endLayout();
    return std::ranges::none_of(
        layout.glyphRuns(), [](const QGlyphRun& run) { return run.glyphIndexes().contains(0U); });
}

/// A letter and three digits, the same on every device.
QString tagOf(const QString& name) {
    // Without I and O, which pass for digits.
    constexpr QLatin1String letters("ABCDEFGHJKLMNPQRSTUVWXYZ");
    const QByteArray hash = QCryptographicHash::hash(name.toUtf8(), QCryptographicHash::Sha256);
    const auto number = qFromBigEndian<quint32>(hash.constData());
    return letters[number / 900 % letters.size()] + QString::number(100 + (number % 900));
}

} // namespace

QString shownText(const Reason& reason) {
    const QString translated = QCoreApplication::translate("Reason", reason.text.c_str());
    Reason shown{translated.toStdString(), reason.details};
    for (std::string& detail : shown.details) {
        // Nothing says which details are names, so any that could be one is shown as one.
        if (const QString text = QString::fromStdString(detail);
            !canBeDrawn(text) && net::plainName(text) == text) {
            detail = shownName(detail).toStdString();
        }
    }
    QString said = net::plainLine(QString::fromStdString(net::spellIsolated(shown)));
    for (const Reason& next : reason.more) {
        said += u' ' + shownText(next);
    }
    return said;
}

QString shownWords(const std::string& words) {
    return net::isolated(net::plainText(QString::fromStdString(words)));
}

QString shownName(const std::string& name) {
    const QString plain = net::plainName(QString::fromStdString(name));
    return (canBeDrawn(plain) ? QString() : u'#' + tagOf(plain) + u'\u00a0') + net::isolated(plain);
}

QString initialOf(const std::string& name) {
    const QString plain = net::plainName(QString::fromStdString(name));
    QTextBoundaryFinder characters(QTextBoundaryFinder::Grapheme, plain);
    const QString first = plain.left(characters.toNextBoundary()).toUpper();
    return canBeDrawn(first) ? first : tagOf(plain).left(1);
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
