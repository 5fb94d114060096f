#include "app/gui/skin/skin_model.h"

#include "net/core/wire/isolation.h"
#include "net/core/wire/plain_text.h"

#include <QDir>

namespace conquer::gui {
namespace {

/// In a checkout, the sounds are not beside the screens.
QString soundsOf(const QString& folder) {
    const QString own = folder + "/sounds";
    const QString project = QDir::cleanPath(folder + "/../resources/sounds");
    return !QFileInfo::exists(own) && QFileInfo::exists(project) ? project : own;
}

} // namespace

SkinModel::SkinModel(const QString& dataFolder, const Choice& choice)
    : _shelf(dataFolder), _choice(choice) {
    use(_shelf.read(choice.id));
}

QVariantMap SkinModel::tokens(const QString& world, bool dark) const {
    return _skin.tokens(world.isEmpty() ? worldNames().front() : world, dark);
}

QUrl SkinModel::drawing(const QString& skin, const QVariantMap& recipe) const {
    return DrawingProvider::urlOf(skin, recipe);
}

void SkinModel::look() {
    _listed = _shelf.readAll();
    offerForDrawing();
    emit listed();
}

void SkinModel::choose(const QString& id) {
    const auto found = std::ranges::find(std::as_const(_listed), id, &ShelvedSkin::id);
    if (!_isFixed && found != _listed.cend() && found->skin) {
        _choice = {id, found->skin->codeDigest()};
        use(*found);
        emit chose(_choice);
        emit listed();
    }
}

QUrl SkinModel::folder() const {
    QDir().mkpath(_shelf.folder());
    return QUrl::fromLocalFile(_shelf.folder());
}

QVariantList SkinModel::available() const {
    QVariantList all;
    for (const ShelvedSkin& shelved : _listed) {
        const Skin skin = shelved.skin.value_or(Skin());
        const QString code = skin.codeDigest();
        all.append(QVariantMap{
            {"id", shelved.id},
            {"name", shelved.name()},
            {"author", net::plainName(skin.tokenFile().about("author"))},
            {"usable", shelved.skin.has_value()},
            {"hasCode", !code.isEmpty()},
            {"asks", !code.isEmpty() && (shelved.id != _choice.id || code != _choice.trusted)},
            {"problem", net::plainLine(shelved.problems.value(0))},
            {"dark", skin.tokens(worldNames().front(), true)},
            {"light", skin.tokens(worldNames().front(), false)}});
    }
    return all;
}

void SkinModel::edit(const QString& folder) {
    const QString path = QDir(folder).absolutePath();
    const auto reread = [this, path] {
        ShelvedSkin edited{.id = {}, .folder = path, .skin = {}, .problems = {}};
        edited.skin = Skin::read(path, edited.problems);
        use(edited);
    };
    _isFixed = true;
    _skin = {};
    connect(&_watcher.emplace(QStringList{path, soundsOf(path)}), &FolderWatcher::changed, this,
            reread);
    reread();
}

void SkinModel::takeFromHost(const QByteArray& packed) {
    _isFixed = true;
    ShelvedSkin sent;
    sent.skin = Skin::fromHost(packed, sent.problems);
    use(sent);
}

void SkinModel::addProviderTo(QQmlEngine& engine) const {
    if (!engine.imageProvider(DrawingProvider::name)) {
        engine.addImageProvider(DrawingProvider::name, new DrawingProvider(_drawn));
    }
}

bool SkinModel::runsCode() const {
    const QString code = _skin.codeDigest();
    return !code.isEmpty() && (isBeingEdited() || code == _choice.trusted);
}

QString SkinModel::soundFolder() const {
    if (_folder.isEmpty()) {
        return QStringLiteral(":/sounds");
    }
    return isBeingEdited() ? soundsOf(_folder) : _folder + "/sounds";
}

void SkinModel::use(const ShelvedSkin& shelved) {
    _problems = shelved.problems;
    if (shelved.skin) {
        _skin = *shelved.skin;
        _folder = shelved.folder;
    }
    offerForDrawing();
    ++_revision;
    emit changed();
}

void SkinModel::offerForDrawing() {
    QList<Skin> skins{_skin};
    for (const ShelvedSkin& shelved : std::as_const(_listed)) {
        skins.append(shelved.skin.value_or(Skin()));
    }
    _drawn->set(skins);
}

} // namespace conquer::gui
