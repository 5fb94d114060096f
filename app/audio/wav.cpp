#include "app/audio/wav.h"

#include <QFile>
#include <QtEndian>

#include <algorithm>
#include <cmath>
#include <optional>

namespace conquer::audio {
namespace {

constexpr qint64 maxFileMebibytes = 128;
constexpr quint32 minRate = 1'000;
constexpr quint32 maxRate = 768'000;

constexpr qsizetype fileHeaderSize = 12;
constexpr qsizetype chunkHeaderSize = 8;
constexpr qsizetype plainFormatSize = 16;
constexpr qsizetype extensibleFormatSize = 40;

constexpr int integerEncoding = 1;
constexpr int floatEncoding = 3;
constexpr int extensibleEncoding = 0xfffe;

struct Format {
    int encoding;
    int channels;
    quint32 rate;
    int sampleBytes;
};

template <class Number>
Number numberAt(QByteArrayView bytes, qsizetype offset) {
    return qFromLittleEndian<Number>(bytes.data() + offset);
}

/// A chunk that claims more than the file holds is taken to its end, because a program that writes
/// to a pipe cannot go back to fill in the size.
std::optional<QByteArrayView> findChunk(QByteArrayView file, QByteArrayView name) {
    QByteArrayView rest = file.sliced(fileHeaderSize);
    while (rest.size() >= chunkHeaderSize) {
        const auto size = static_cast<qsizetype>(
            std::min<qint64>(numberAt<quint32>(rest, 4), rest.size() - chunkHeaderSize));
        if (rest.startsWith(name)) {
            return rest.sliced(chunkHeaderSize, size);
        }
        rest = rest.sliced(std::min(chunkHeaderSize + size + size % 2, rest.size()));
    }
    return std::nullopt;
}

Format formatOf(QByteArrayView chunk) {
    Format format{.encoding = numberAt<quint16>(chunk, 0),
                  .channels = numberAt<quint16>(chunk, 2),
                  .rate = numberAt<quint32>(chunk, 4),
                  .sampleBytes = (numberAt<quint16>(chunk, 14) + 7) / 8};
    if (format.encoding == extensibleEncoding && chunk.size() >= extensibleFormatSize) {
        format.encoding = numberAt<quint16>(chunk, 24);
    }
    return format;
}

std::optional<QString> faultIn(const Format& format) {
    if (format.encoding != integerEncoding && format.encoding != floatEncoding) {
        return QStringLiteral("it is compressed (format %1); save it as PCM").arg(format.encoding);
    }
    const int bytes = format.sampleBytes;
    if (format.encoding == floatEncoding ? bytes != 4 && bytes != 8 : bytes < 1 || bytes > 4) {
        return QStringLiteral("it has %1-bit samples; save it as 16-bit PCM").arg(8 * bytes);
    }
    if (format.channels == 0) {
        return QStringLiteral("it has no channels");
    }
    if (format.rate < minRate || format.rate > maxRate) {
        return QStringLiteral("its sample rate is %1 Hz; save it at 48000 Hz").arg(format.rate);
    }
    return std::nullopt;
}

float sampleAt(QByteArrayView data, qsizetype offset, const Format& format) {
    if (format.encoding == floatEncoding) {
        const double sample = format.sampleBytes == 4 ? numberAt<float>(data, offset)
                                                      : numberAt<double>(data, offset);
        // Editors let floats run somewhat past full scale, which the limiter can undo. It would
        // never recover from an infinity or a NaN.
        constexpr double headroom = 4;
        return std::isnan(sample) ? 0 : static_cast<float>(std::clamp(sample, -headroom, headroom));
    }
    quint32 bits = 0;
    for (int i = 0; i < format.sampleBytes; ++i) {
        bits = bits >> 8 | quint32{numberAt<quint8>(data, offset + i)} << 24;
    }
    if (format.sampleBytes == 1) {
        bits ^= 0x8000'0000; // Only 8-bit samples are unsigned.
    }
    return static_cast<float>(static_cast<qint32>(bits)) * 0x1p-31F;
}

} // namespace

SoundOrFault decodeWav(QByteArrayView bytes) {
    if (bytes.size() < fileHeaderSize || !bytes.startsWith("RIFF") ||
        !bytes.sliced(8).startsWith("WAVE")) {
        return QStringLiteral("it is not a WAV file");
    }
    const auto formatChunk = findChunk(bytes, "fmt ");
    if (!formatChunk || formatChunk->size() < plainFormatSize) {
        return QStringLiteral("its format chunk is missing or cut short");
    }
    const Format format = formatOf(*formatChunk);
    if (const auto fault = faultIn(format)) {
        return *fault;
    }
    const QByteArrayView data = findChunk(bytes, "data").value_or(QByteArrayView());
    const qsizetype frameBytes = qsizetype{format.channels} * format.sampleBytes;
    const qsizetype frames = data.size() / frameBytes;
    if (frames == 0) {
        return QStringLiteral("it holds no samples");
    }

    Sound sound{static_cast<int>(format.rate), std::min(format.channels, 2), {}};
    sound.samples.reserve(static_cast<std::size_t>(frames * sound.channels));
    for (qsizetype frame = 0; frame < frames; ++frame) {
        for (qsizetype channel = 0; channel < sound.channels; ++channel) {
            sound.samples.push_back(
                sampleAt(data, frame * frameBytes + channel * format.sampleBytes, format));
        }
    }
    return sound;
}

SoundOrFault readWav(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return file.errorString();
    }
    if (file.size() > maxFileMebibytes << 20) {
        return QStringLiteral("it is larger than %1 MiB").arg(maxFileMebibytes);
    }
    return decodeWav(file.read(file.size()));
}

} // namespace conquer::audio
