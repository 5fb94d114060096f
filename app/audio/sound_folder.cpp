#include "app/audio/sound_folder.h"

#include "app/audio/wav.h"

#include <QDir>

namespace conquer::audio {
namespace {

std::shared_ptr<const Sound> readOrWarn(const QString& path) {
    SoundOrFault read = readWav(path);
    if (auto* sound = std::get_if<Sound>(&read)) {
        return std::make_shared<const Sound>(std::move(*sound));
    }
    qWarning("Cannot play %s: %s", qUtf8Printable(path), qUtf8Printable(std::get<QString>(read)));
    return nullptr;
}

} // namespace

SoundFolder::SoundFolder(QString path) : _path(std::move(path)) {}

std::shared_ptr<const Sound> SoundFolder::find(const QString& name) {
    const auto [entry, isNew] = _sounds.try_emplace(name);
    std::shared_ptr<const Sound>& sound = entry->second;
    if (isNew) {
        const QString file = name + QStringLiteral(".wav");
        const QString replacement = QDir(_path).filePath(file);
        if (QFile::exists(replacement)) {
            sound = readOrWarn(replacement);
        }
        if (!sound) {
            sound = readOrWarn(QDir(builtInFolder).filePath(file));
        }
    }
    return sound;
}

} // namespace conquer::audio
