#include "app/audio/mixer.h"
#include "tests/app/audio/listening.h"
#include "tests/support/suite.h"

namespace conquer::audio {

namespace mixer_test {

using namespace listening;

constexpr int rate = 48000;
constexpr Levels withMusic{.musicPlaying = true};

/// Well above the corners of the tones below, and well below those of a jump in one.
constexpr float click = 0.005F;

/// A4, for a whole number of waves, swelling and fading if it is to be an effect.
std::shared_ptr<const Sound> tone(float level, Ends ends, int toneRate = rate) {
    Sound sound{toneRate, 1, {}};
    for (int i = 0; i < toneRate / 2; ++i) {
        const double turns = 2 * std::numbers::pi * i / toneRate;
        const double swell = ends == Ends::Looped ? 1 : std::sin(turns);
        sound.samples.push_back(static_cast<float>(level * swell * std::sin(440 * turns)));
    }
    return std::make_shared<const Sound>(sound);
}

/// A sound whose every sample tells how many seconds into it that sample is.
std::shared_ptr<const Sound> stopwatch() {
    Sound sound{rate, 1, {}};
    for (int i = 0; i < rate * 9 / 10; ++i) {
        sound.samples.push_back(static_cast<float>(i) / rate);
    }
    return std::make_shared<const Sound>(sound);
}

struct Bench : Mixer {
    std::vector<float> heard;

    Samples listen(double seconds) {
        std::vector<Frame> frames(static_cast<std::size_t>(seconds * rate));
        render(frames, rate);
        for (const Frame& frame : frames) {
            heard.push_back(frame.left);
        }
        return Samples(heard).last(frames.size());
    }
};

class MixerTest : public QObject {
    Q_OBJECT

private slots:
    void anEffectPlaysOnceAndUnchanged() {
        Bench bench;
        const auto effect = tone(0.5F, Ends::Silent);
        QVERIFY(!bench.audible());
        bench.play(effect);
        QVERIFY(bench.audible());
        QVERIFY(std::ranges::equal(
            bench.listen(0.6).subspan(Limiter::delayFrames, effect->samples.size()),
            effect->samples, [](float a, float b) { return std::abs(a - b) < 1e-5F; }));
        QVERIFY(!bench.audible());
        QCOMPARE(peakOf(bench.listen(0.1)), 0.0F);
    }

    void aSoundKeepsItsPitchAtAnyRate() {
        for (const int fileRate : {8000, 22050, 44100, 96000}) {
            Bench bench;
            bench.play(tone(0.5F, Ends::Silent, fileRate));
            QCOMPARE(noteOf(bench.listen(0.6), rate), 0);
            QCOMPARE_LT(sharpestCorner(bench.heard), click);
        }
    }

    void stereoKeepsItsSides() {
        Mixer mixer;
        mixer.play(std::make_shared<const Sound>(Sound{rate, 2, {0.25F, -0.5F}}));
        std::vector<Frame> frames(Limiter::delayFrames + 1);
        mixer.render(frames, rate);
        QCOMPARE(frames.back().left, 0.25F);
        QCOMPARE(frames.back().right, -0.5F);
    }

    void anEffectOverlapsItselfInsteadOfRestarting() {
        Bench bench;
        const auto effect = tone(0.2F, Ends::Silent);
        bench.play(effect);
        bench.listen(0.025);
        bench.play(effect);
        QCOMPARE_GT(peakOf(bench.listen(0.6)), 0.38F);
    }

    void anEffectPlayedTwiceAtOnceIsNoLouder() {
        Bench bench;
        const auto effect = tone(0.2F, Ends::Silent);
        bench.play(effect);
        bench.play(effect);
        QCOMPARE_LT(peakOf(bench.listen(0.6)), 0.21F);
    }

    void aPileOfEffectsNeitherClipsNorCracklesNorLeavesTheNextOneQuiet() {
        Bench bench;
        for (std::size_t i = 0; i < 2 * Mixer::maxEffects; ++i) {
            bench.play(tone(0.8F, Ends::Silent));
        }
        QCOMPARE_LT(peakOf(bench.listen(1.5)), Limiter::ceiling + 0.001F);
        QCOMPARE_LT(sharpestCorner(bench.heard), 3 * click);
        bench.play(tone(0.5F, Ends::Silent));
        QCOMPARE_GT(peakOf(bench.listen(0.5)), 0.49F);
    }

    void thirtyTwoEffectsPlayAtOnceAndTheNextReplacesTheOldest() {
        for (const int others : {31, 32}) {
            Bench bench;
            bench.play(tone(0.5F, Ends::Silent));
            for (int i = 0; i < others; ++i) {
                bench.play(tone(0, Ends::Silent));
            }
            QCOMPARE(peakOf(bench.listen(0.5)) > 0.49F, others == 31);
        }
    }

    void aSuddenPeakDoesNotClip() {
        Bench bench;
        bench.play(std::make_shared<const Sound>(Sound{rate, 1, {4, -4}}));
        QCOMPARE_LT(peakOf(bench.listen(0.1)), Limiter::ceiling + 0.001F);
    }

    void musicLoopsWithNoGapOrClick() {
        Bench bench;
        bench.setMusic(tone(0.5F, Ends::Looped, 22050));
        bench.setLevels(withMusic);
        bench.listen(0.1);
        for (int i = 0; i < 300; ++i) {
            QCOMPARE_GT(peakOf(bench.listen(0.005)), 0.49F);
        }
        QCOMPARE_LT(sharpestCorner(bench.heard), click);
    }

    void musicResumesWhereItWasPaused() {
        Bench bench;
        bench.setMusic(stopwatch());
        bench.setLevels(withMusic);
        bench.listen(0.3);
        bench.setLevels({});
        bench.listen(0.1);
        QVERIFY(!bench.audible());
        QCOMPARE(peakOf(bench.listen(0.25)), 0.0F);
        bench.setLevels(withMusic);
        QCOMPARE_LT(std::abs(bench.listen(0.2).back() - (0.3 + Mixer::fadeSeconds + 0.2)), 0.005);
    }

    void editedMusicCarriesOnFromTheSamePlace() {
        Bench bench;
        bench.setMusic(tone(0.5F, Ends::Looped, 8000));
        bench.setLevels(withMusic);
        bench.listen(0.3);
        bench.setMusic(stopwatch());
        QCOMPARE_LT(std::abs(bench.listen(0.2).back() - 0.5), 0.005);
    }

    void noChangeOfLevelClicks() {
        Bench bench;
        bench.setMusic(tone(0.4F, Ends::Looped));
        bench.play(tone(0.4F, Ends::Silent));
        for (const Levels levels :
             {withMusic, Levels{0.2, 0.2, true}, Levels{}, Levels{0, 1, true}}) {
            bench.setLevels(levels);
            bench.listen(0.1003);
        }
        QCOMPARE_LT(sharpestCorner(bench.heard), click);
    }

    void eachVolumeMovesOnlyItsOwnSounds() {
        Bench bench;
        bench.setLevels({.effects = 0.5, .music = 1});
        bench.play(tone(0.8F, Ends::Silent));
        QCOMPARE_LT(std::abs(peakOf(bench.listen(0.6)) - 0.2F), 0.01F);
        bench.setMusic(tone(0.8F, Ends::Looped));
        bench.setLevels({.effects = 0, .music = 0.5, .musicPlaying = true});
        QCOMPARE_LT(std::abs(peakOf(bench.listen(0.6)) - 0.2F), 0.01F);
    }

    void muteIsSilentAndLetsTheDeviceRest() {
        Bench bench;
        bench.setMusic(tone(0.5F, Ends::Looped));
        bench.setLevels(withMusic);
        bench.play(tone(0.5F, Ends::Silent));
        bench.listen(0.1);
        bench.setLevels({.effects = 0, .music = 0, .musicPlaying = true});
        bench.listen(0.1);
        bench.play(tone(0.5F, Ends::Silent));
        QVERIFY(!bench.audible());
        QCOMPARE(peakOf(bench.listen(0.5)), 0.0F);
    }

    void effectsThatNobodyHeardAreNotPlayedLater() {
        Bench bench;
        bench.play(tone(0.5F, Ends::Silent));
        bench.listen(0.2);
        bench.cut();
        QCOMPARE(peakOf(bench.listen(0.5)), 0.0F);
    }
};

const bool added = test::addSuite<MixerTest>();

} // namespace mixer_test
} // namespace conquer::audio

#include "mixer_test.moc"
