#include "app/gui/skin/skin_shelf.h"

#include "net/core/wire/plain_text.h"

#include <QDir>

namespace conquer::gui {
namespace {

constexpr QLatin1String builtInSkins(":/skins");

} // namespace

QString ShelvedSkin::name() const {
    const QString given = net::plainName(skin ? skin->tokenFile().about("name") : QString());
    return given.isEmpty() ? net::plainName(id) : given;
}

ShelvedSkin SkinShelf::read(const QString& id) const {
    if (id.isEmpty()) {
        return {id, {}, Skin(), {}};
    }
    const QString folder =
        id.startsWith(u':') ? builtInSkins + u'/' + id.mid(1) : _folder + u'/' + id;
    QStringList problems;
    std::optional<Skin> skin = Skin::read(folder, problems);
    if (skin && skin->files().isEmpty() && !QDir(folder).exists(QStringLiteral("sounds"))) {
        problems.append(QStringLiteral("Nothing in this folder differs from the usual look."));
    } else if (skin && !skin->files().contains(tokenFileName) &&
               !skin->files().keys().filter(u'/' + tokenFileName).isEmpty()) {
        problems.append(
            QStringLiteral("skin.json is in a folder inside this one. Move its files up."));
    }
    return {id, folder, std::move(skin), problems};
}

QList<ShelvedSkin> SkinShelf::readAll() const {
    constexpr QDir::Filters folders = QDir::Dirs | QDir::NoDotAndDotDot;
    QList<ShelvedSkin> all{read({})};
    for (const QString& name : QDir(builtInSkins).entryList(folders)) {
        all.append(read(u':' + name));
    }
    for (const QString& name : QDir(_folder).entryList(folders).mid(0, maxInstalled)) {
        all.append(read(name));
    }
    return all;
}

} // namespace conquer::gui
