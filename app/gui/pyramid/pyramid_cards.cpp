#include "app/gui/pyramid/pyramid_cards.h"

#include "engine/pyramid/rules.h"
#include "net/core/wire/plain_text.h"

#include <QCoreApplication>
#include <QFile>
#include <QQmlFile>
#include <QRegularExpression>

#include <algorithm>

namespace conquer::gui {

QString plainCardName(const std::string& name) {
    return net::plainText(QString::fromStdString(name));
}

QString cardTitle(const std::string& name) {
    return QCoreApplication::translate("Cards", plainCardName(name).toUtf8().constData());
}

QVariantMap describeFace(const pyramid::Face& face) {
    QVariantList keywords;
    for (const pyramid::Keyword keyword : face.keywordList()) {
        keywords.append(pyramidWord(keyword));
    }
    return {{"name", plainCardName(face.name)},
            {"cost", face.cost},
            {"attack", face.attack},
            {"health", face.health},
            {"keywords", keywords},
            {"spell", face.isSpell},
            {"effect", face.power ? pyramidWord(face.power->effect) : QString()},
            {"amount", face.power ? face.power->amount : 0}};
}

QVariantMap describeChampion(const pyramid::Champion& champion) {
    QVariantList abilities;
    for (const pyramid::Ability& ability : champion.abilities) {
        abilities.append(QVariantMap{{"name", plainCardName(ability.name)},
                                     {"cost", ability.cost},
                                     {"effect", pyramidWord(ability.effect)},
                                     {"amount", ability.amount}});
    }
    return {{"name", plainCardName(champion.name)}, {"abilities", abilities}};
}

QUrl PyramidCards::pictureOf(const QUrl& folder, const QString& name) const {
    static const QRegularExpression unsafe(QStringLiteral("[^a-z0-9]+"));
    const auto urlOf = [&](const QString& slug) {
        QUrl url = folder;
        url.setPath(folder.path() + u'/' + slug + ".svg");
        return url;
    };
    const QUrl own = urlOf(name.toLower().replace(unsafe, QStringLiteral("-")));
    return QFile::exists(QQmlFile::urlToLocalFileOrQrc(own)) ? own : urlOf("unknown");
}

QVariantMap PyramidCards::champion(const QString& name) const {
    const pyramid::Champion* found = pyramid::cards().champion(name.toStdString());
    return found ? describeChampion(*found) : QVariantMap();
}

QString PyramidCards::usual(const QString& setting) const {
    for (const Setting& each : pyramid::settings()) {
        if (each.key == setting.toStdString()) {
            return QString::fromStdString(each.fallback);
        }
    }
    return {};
}

QVariantList PyramidCards::minions() const {
    // QML reads the whole property again for each item that it takes from it.
    static const QVariantList all = [] {
        QVariantList faces;
        for (const pyramid::Face& face : pyramid::cards().minions) {
            faces.append(describeFace(face));
        }
        return faces;
    }();
    return all;
}

QVariantList PyramidCards::champions() const {
    QVariantList all;
    for (const pyramid::Champion& each : pyramid::cards().champions) {
        all.append(describeChampion(each));
    }
    return all;
}

QStringList PyramidCards::keywords() const {
    QStringList all;
    for (std::size_t at = 0; at < wordsOf(pyramid::Keyword{}).size(); ++at) {
        all.append(pyramidWord(static_cast<pyramid::Keyword>(at)));
    }
    return all;
}

QVariantMap PyramidCards::limits() const {
    return {{"dust", pyramid::maxDust},
            {"mend", pyramid::mendAmount},
            {"smallestDeck", pyramid::minDeckSize},
            {"largestDeck", pyramid::maxDeckSize},
            {"copies", pyramid::maxCopies},
            {"shuffleCost", pyramid::shuffleCost}};
}

} // namespace conquer::gui
