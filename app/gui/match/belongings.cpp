#include "app/gui/match/belongings.h"

#include "app/gui/common/wording.h"
#include "engine/catalog.h"

namespace conquer::gui {

const Setting* findSeatSetting(const std::string& key) {
    for (const Game* game : catalog()) {
        for (const Setting& setting : game->info().settings) {
            if (setting.perSeat && setting.key == key) {
                return &setting;
            }
        }
    }
    return nullptr;
}

void Belongings::bring(const QString& key, const QString& value) {
    if (std::exchange(_held[key.toStdString()], value.toStdString()) != value.toStdString()) {
        emit changed();
    }
    emit chosen(key, value);
}

void Belongings::load(const QVariantMap& values) {
    for (const auto& [key, value] : settingsFrom(values)) {
        _held[key] = value;
    }
    emit changed();
}

void Belongings::follow(const ShelfChange& change) {
    const auto held = _held.find(change.collection->setting);
    const Setting* setting = findSeatSetting(change.collection->setting);
    // A bare word, such as "random", is the game's own and names nothing on the shelf.
    if (held == _held.end() || !setting || held->second.find('\n') == std::string::npos) {
        return;
    }
    const QString name = QString::fromStdString(labelOf(held->second));
    const auto isIt = [&](const std::string& other) {
        return !other.empty() &&
               name.compare(QString::fromStdString(other), Qt::CaseInsensitive) == 0;
    };
    if (isIt(change.gone) || (change.written.size() == 1 && isIt(change.written.front().name))) {
        bring(QString::fromStdString(setting->key),
              QString::fromStdString(change.written.empty() ? setting->fallback
                                                            : change.written.front().text()));
    }
}

Settings Belongings::valid() const {
    Settings valid = _held;
    std::erase_if(valid, [](const auto& held) {
        const Setting* setting = findSeatSetting(held.first);
        return !setting || !resolve({*setting}, Settings{held});
    });
    return valid;
}

QVariantMap Belongings::values() const {
    return mapFrom(valid());
}

QString Belongings::describe(const QString& gameId) const {
    const Result<const Game*> game = findGame(catalog(), gameId.toStdString());
    const Settings held = valid();
    QStringList names;
    for (const Setting& setting : game ? (*game)->info().seatSettings() : std::vector<Setting>()) {
        if (const auto found = held.find(setting.key);
            found != held.end() && found->second != setting.fallback) {
            const std::string label = labelOf(found->second);
            names.append(label == found->second ? shownText({label, {}}) : shownWords(label));
        }
    }
    return names.join(QStringLiteral(" · "));
}

} // namespace conquer::gui
