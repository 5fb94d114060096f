// Reads WAV files as sound editors save them.
#pragma once

#include "app/audio/sound.h"

#include <QByteArrayView>
#include <QString>

#include <variant>

namespace conquer::audio {

/// The sound, or why there is none, in words for the person who saved the file.
using SoundOrFault = std::variant<Sound, QString>;

/// Takes 8 to 32-bit integers and 32 or 64-bit floats. Keeps the first two channels.
SoundOrFault decodeWav(QByteArrayView bytes);

SoundOrFault readWav(const QString& path);

} // namespace conquer::audio
