// Ears for the sound tests: measurements that stand in for listening.
#pragma once

#include "app/audio/sound.h"

#include <QDir>
#include <QFile>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <span>
#include <vector>

namespace conquer::audio::listening {

using Samples = std::span<const float>;

inline std::vector<float> leftOf(const Sound& sound) {
    std::vector<float> left;
    for (std::ptrdiff_t i = 0; i < std::ssize(sound.samples); i += sound.channels) {
        left.push_back(sound.samples.begin()[i]);
    }
    return left;
}

inline float peakOf(Samples samples) {
    float peak = 0;
    for (const float sample : samples) {
        peak = std::max(peak, std::abs(sample));
    }
    return peak;
}

/// The sharpest corner in a wave. A smooth tone has next to none, and a click is one.
inline float sharpestCorner(Samples samples) {
    float sharpest = 0;
    for (std::size_t i = 2; i < samples.size(); ++i) {
        sharpest = std::max(sharpest, std::abs(samples[i] - 2 * samples[i - 1] + samples[i - 2]));
    }
    return sharpest;
}

/// The RMS level of the loudest tenth of a second, in dBFS.
inline double loudnessOf(Samples samples, int rate) {
    const auto window = static_cast<std::size_t>(rate / 10);
    double energy = 0;
    double most = 0;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const float leaving = i < window ? 0 : samples[i - window];
        energy += samples[i] * samples[i] - leaving * leaving;
        most = std::max(most, energy);
    }
    return 10 * std::log10(most / static_cast<double>(window));
}

/// The strongest note within three octaves of A4, in semitones from it.
inline int noteOf(Samples samples, int rate) {
    int strongest = 0;
    double most = 0;
    for (int note = -36; note <= 36; ++note) {
        const double turn =
            2 * std::cos(2 * std::numbers::pi * 440 * std::exp2(note / 12.0) / rate);
        double last = 0;
        double before = 0;
        for (const float sample : samples) { // Goertzel's recurrence.
            const double next = sample + turn * last - before;
            before = last;
            last = next;
        }
        const double power = last * last + before * before - turn * last * before;
        if (power > most) {
            most = power;
            strongest = note;
        }
    }
    return strongest;
}

inline bool save(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size();
}

/// Puts a built-in sound in a folder under another name, as a designer's replacement.
inline bool replace(const QString& folder, const QString& name, const QString& builtIn) {
    QFile source(":/sounds/" + builtIn + ".wav");
    return source.open(QIODevice::ReadOnly) &&
           save(QDir(folder).filePath(name + ".wav"), source.readAll());
}

} // namespace conquer::audio::listening
