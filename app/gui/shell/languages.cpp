#include "app/gui/shell/languages.h"

#include <QCoreApplication>
#include <QDir>
#include <QLocale>
#include <QVariantMap>

namespace conquer::gui {
namespace {

constexpr QLatin1String folder(":/translations");

/// A translation says this of itself, so adding a language needs no C++.
constexpr const char* ownName = QT_TRANSLATE_NOOP("Language", "English");
//: Translate as "machine" until a person who speaks the language has checked the whole file.
constexpr const char* ownOrigin = QT_TRANSLATE_NOOP("Language", "original");

} // namespace

QVariantList Languages::available() {
    QVariantList languages;
    for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files, QDir::Name)) {
        if (QTranslator translator; translator.load(file.filePath())) {
            const QString name = translator.translate("Language", ownName);
            languages.append(QVariantMap{
                {"code", file.baseName().section(u'_', 1)},
                {"name", name.isEmpty() ? QString::fromUtf8(ownName) : name},
                {"machine", translator.translate("Language", ownOrigin) == u"machine"},
            });
        }
    }
    return languages;
}

void Languages::use(const QString& code) {
    QCoreApplication::removeTranslator(&_translator);
    const auto load = [this](const QLocale& locale) {
        return _translator.load(locale, QStringLiteral("conquer"), QStringLiteral("_"), folder);
    };
    // English has a file too, for its plurals.
    if (load(code == u"system" ? QLocale::system() : QLocale(code)) || load(QLocale::English)) {
        QCoreApplication::installTranslator(&_translator);
    }
}

} // namespace conquer::gui
