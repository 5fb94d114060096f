// Finds sounds by name, in a designer's folder first and then among the built-in ones.
#pragma once

#include "app/audio/sound.h"

#include <QString>

#include <map>
#include <memory>

namespace conquer::audio {

inline constexpr QLatin1StringView builtInFolder(":/sounds");

class SoundFolder {
public:
    explicit SoundFolder(QString path = builtInFolder);

    /// Null if there is no such sound. Each name is read once, so a bad file warns only once.
    std::shared_ptr<const Sound> find(const QString& name);

private:
    QString _path;
    std::map<QString, std::shared_ptr<const Sound>> _sounds;
};

} // namespace conquer::audio
