#include "app/store/best_results.h"

#include <QDir>
#include <QSettings>

namespace conquer::store {
namespace {

QString keyOf(const std::string& game, const std::string& category) {
    return QString::fromStdString(game + "/" + category);
}

} // namespace

BestResults::BestResults(const QString& folder)
    : _path(QDir(folder).filePath(QStringLiteral("best.ini"))) {}

std::optional<int> BestResults::best(const std::string& game, const std::string& category) const {
    bool isNumber = false;
    const int figure =
        QSettings(_path, QSettings::IniFormat).value(keyOf(game, category)).toInt(&isNumber);
    return isNumber && figure >= 0 ? std::optional(figure) : std::nullopt;
}

Result<bool> BestResults::offer(const std::string& game, const Feat& feat) const {
    const std::optional<int> before = best(game, feat.category);
    if (before && (feat.isTime ? feat.figure >= *before : feat.figure <= *before)) {
        return false;
    }
    QSettings file(_path, QSettings::IniFormat);
    file.setValue(keyOf(game, feat.category), feat.figure);
    file.sync();
    if (file.status() == QSettings::AccessError) {
        return because("Your best result could not be saved: %1 cannot be written.",
                       QDir::toNativeSeparators(_path).toStdString());
    }
    return true;
}

QString spellFigure(int figure, bool isTime) {
    if (!isTime) {
        return QString::number(figure);
    }
    const int tenths = figure / 100;
    return QString::asprintf("%d:%02d.%d", tenths / 600, tenths / 10 % 60, tenths % 10);
}

} // namespace conquer::store
