#include "app/store/best_results.h"

#include "app/store/data_folder.h"

#include <QSettings>

namespace conquer::store {
namespace {

QString keyOf(const std::string& game, const std::string& category) {
    return QString::fromStdString(game + "/" + category);
}

/// Holds "time" or "score", then the title's text and its details.
QString aboutKeyOf(const std::string& game, const std::string& category) {
    return QStringLiteral("about-") + keyOf(game, category);
}

QString starsKeyOf(const std::string& game, const std::string& category) {
    return QStringLiteral("stars-") + keyOf(game, category);
}

} // namespace

BestResults::BestResults(const QString& folder)
    : _path(settingsFile(folder, QStringLiteral("best.ini"))) {}

std::optional<int> BestResults::best(const std::string& game, const std::string& category) const {
    bool isNumber = false;
    const int figure =
        QSettings(_path, QSettings::IniFormat).value(keyOf(game, category)).toInt(&isNumber);
    return isNumber && figure >= 0 ? std::optional(figure) : std::nullopt;
}

int BestResults::stars(const std::string& game, const std::string& category) const {
    return QSettings(_path, QSettings::IniFormat).value(starsKeyOf(game, category)).toInt();
}

std::vector<Best> BestResults::all(const std::string& game) const {
    QSettings file(_path, QSettings::IniFormat);
    file.beginGroup(QString::fromStdString(game));
    const QStringList categories = file.childKeys();
    file.endGroup();
    std::vector<Best> bests;
    for (const QString& key : categories) {
        const std::string category = key.toStdString();
        const QStringList about = file.value(aboutKeyOf(game, category)).toStringList();
        Reason title{about.value(1, key).toStdString(), {}};
        for (const QString& detail : about.mid(2)) {
            title.details.push_back(detail.toStdString());
        }
        if (const std::optional<int> figure = best(game, category)) {
            bests.push_back({game,
                             {category, *figure, about.value(0) == u"time", title,
                              file.value(starsKeyOf(game, category)).toInt()}});
        }
    }
    return bests;
}

std::vector<Best> BestResults::all(const Catalog& catalog, const std::string& game) const {
    std::vector<Best> bests;
    for (const Game* each : catalog) {
        if (game.empty() || game == each->info().id) {
            const std::vector<Best> its = all(each->info().id);
            bests.insert(bests.end(), its.begin(), its.end());
        }
    }
    return bests;
}

Result<bool> BestResults::offer(const std::string& game, const Feat& feat) const {
    const std::optional<int> before = best(game, feat.category);
    const bool isBest = !before || (feat.isTime ? feat.figure < *before : feat.figure > *before);
    const bool hasMoreStars = feat.stars > stars(game, feat.category);
    if (!isBest && !hasMoreStars) {
        return false;
    }
    QSettings file(_path, QSettings::IniFormat);
    file.setValue(keyOf(game, feat.category), isBest ? feat.figure : *before);
    if (hasMoreStars) {
        file.setValue(starsKeyOf(game, feat.category), feat.stars);
    }
    QStringList about{feat.isTime ? QStringLiteral("time") : QStringLiteral("score"),
                      QString::fromStdString(feat.title.text)};
    for (const std::string& detail : feat.title.details) {
        about.append(QString::fromStdString(detail));
    }
    file.setValue(aboutKeyOf(game, feat.category), about);
    file.sync();
    if (file.status() == QSettings::AccessError) {
        return because("Your best result could not be saved: %1 cannot be written.",
                       shownPath(_path));
    }
    return isBest;
}

QString spellFigure(int figure, bool isTime) {
    if (!isTime) {
        return QString::number(figure);
    }
    const int tenths = figure / 100;
    return QString::asprintf("%d:%02d.%d", tenths / 600, tenths / 10 % 60, tenths % 10);
}

} // namespace conquer::store
