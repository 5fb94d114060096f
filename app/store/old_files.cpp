#include "app/store/old_files.h"

#include "app/store/best_results.h"
#include "app/store/data_folder.h"
#include "app/store/ini_file.h"
#include "app/store/reason_json.h"
#include "app/store/servers.h"
#include "net/core/wire/plain_text.h"

#include <QDir>

#include <algorithm>
#include <map>

namespace conquer::store {
namespace {

QString oldServersPath(const QString& folder) {
    return QDir(folder).filePath(QStringLiteral("servers.ini"));
}

QString oldBestsPath(const QString& folder) {
    return QDir(folder).filePath(QStringLiteral("best.ini"));
}

/// Each server is a section, named by its address, with `added`, `invite` and `name`.
std::optional<Losses> importServers(const IniFile& ini, Connection& connection) {
    // That is how the first release leaves the file when its last server is removed.
    if (ini.isEmpty) {
        return std::nullopt;
    }
    std::vector<std::pair<QString, QMap<QString, QString>>> sections;
    for (const IniEntry& entry : ini.entries) {
        if (sections.empty() || sections.back().first != entry.section ||
            sections.back().second.contains(entry.key)) {
            sections.push_back({entry.section, {}});
        }
        sections.back().second[entry.key] = entry.text();
    }
    std::ranges::stable_sort(sections, std::less(), [](const auto& section) {
        return section.second.value("added").toLongLong();
    });
    Servers servers = Servers::readFrom(connection);
    Losses losses;
    losses.hasUnknownKeys = ini.isDamaged;
    for (const auto& [section, values] : sections) {
        const Result<net::Address> address = net::parseAddress(values.value("invite"));
        const bool isNamed = section != IniEntry::lostSection;
        // The name may be another spelling of the address, such as with a dot at its end.
        const Result<net::Address> named = net::parseAddress(section);
        if (address && !address->key.isEmpty() &&
            (!isNamed || (named && named->hostAndPort() == address->hostAndPort()))) {
            servers.pin({address->server(), net::plainName(values.value("name")).toStdString()},
                        false);
            losses.hasUnknownKeys |= values.contains("added") && !values.contains("name");
        } else {
            losses.hasUnknownKeys = true;
            if (isNamed && servers.loseKey(section)) {
                losses.serverKeys.append(section);
            }
        }
    }
    if (losses.hasUnknownKeys) {
        servers.loseKey(Servers::anyAddress);
    }
    servers.writeTo(connection);
    return losses.hasUnknownKeys ? std::optional(losses) : std::nullopt;
}

/// A game has the sections GAME for figures, about-GAME for titles and stars-GAME, each by
/// category.
std::optional<Losses> importBests(const IniFile& ini, Connection& connection) {
    std::map<std::pair<QString, QString>, Feat> feats;
    Losses losses;
    losses.hasUnknownThings = ini.isDamaged;
    for (const IniEntry& entry : ini.entries) {
        const bool isAbout = entry.section.startsWith(u"about-");
        const bool isStars = entry.section.startsWith(u"stars-");
        bool isNumber = false;
        const int number = entry.text().toInt(&isNumber);
        if (entry.section == IniEntry::lostSection || entry.section.isEmpty() ||
            (!isAbout && (!isNumber || number < 0))) {
            losses.hasUnknownThings = true;
            continue;
        }
        const std::string category = entry.key.toStdString();
        const QString game = isAbout || isStars ? entry.section.section(u'-', 1) : entry.section;
        Feat& feat = feats.try_emplace({game, entry.key}, Feat{category, -1, false, {category, {}}})
                         .first->second;
        if (isAbout) {
            feat.isTime = entry.parts.value(0) == u"time";
            feat.title = {entry.parts.value(1, entry.key).toStdString(), {}};
            for (const QString& detail : entry.parts.mid(2)) {
                feat.title.details.push_back(detail.toStdString());
            }
        } else {
            (isStars ? feat.stars : feat.figure) = number;
        }
    }
    for (auto& [key, feat] : feats) {
        if (feat.figure < 0) {
            losses.bests.append(nameOfBest(key.first, reasonToJson(feat.title)));
        }
        // Stars open levels, and are worth keeping without their score.
        if (feat.figure >= 0 || (feat.stars > 0 && !feat.isTime)) {
            feat.figure = std::max(feat.figure, 0);
            keepIfBest(connection, {key.first.toStdString(), feat});
        }
    }
    return losses.hasUnknownThings || !losses.bests.isEmpty() ? std::optional(losses)
                                                              : std::nullopt;
}

} // namespace

bool hasOldFiles(const QString& folder) {
    return hasOldServers(folder) || QFile::exists(oldBestsPath(folder));
}

bool hasOldServers(const QString& folder) {
    return QFile::exists(oldServersPath(folder));
}

std::vector<OldFile> importOldFiles(const QString& folder, Connection& connection) {
    std::vector<OldFile> files;
    for (const auto& [path, importer] : {std::pair(oldServersPath(folder), &importServers),
                                         std::pair(oldBestsPath(folder), &importBests)}) {
        // Asked afterwards, because another copy may be putting it away.
        if (const IniFile ini = readIni(path, false); QFile::exists(path)) {
            files.push_back({path, importer(ini, connection)});
        }
    }
    return files;
}

std::optional<Reason> putAway(const OldFile& file) {
    const QString kept = file.losses ? damagedName(file.path) : file.path + ".old";
    if (QFile::exists(file.path)) {
        QFile::remove(kept);
    }
    const bool isMoved = QFile::rename(file.path, kept);
    if (!file.losses || (!isMoved && !QFile::exists(file.path))) {
        return std::nullopt;
    }
    Reason notice =
        because("%1 was damaged, and all that could be read has been kept.", shownPath(file.path));
    notice.more = file.losses->sentences(namesInANotice);
    return notice.then(
        because("The damaged file is kept as %1.", shownPath(isMoved ? kept : file.path)));
}

} // namespace conquer::store
