#include "app/audio/sound_folder.h"
#include "engine/catalog.h"
#include "tests/app/audio/listening.h"
#include "tests/support/suite.h"

#include <set>

namespace conquer::audio {

namespace built_in_sounds_test {

using namespace listening;

constexpr int links = 12;
const QStringList tunes{"music", "music-sea", "music-meadow", "music-desert", "music-chalkboard"};

QStringList sharedNames() {
    QStringList names = QString("down unlink up clear clear-big clear-other broken refused freeze "
                                "confuse shield shuffle count go win loss draw joined")
                            .split(' ');
    for (int link = 1; link <= links; ++link) {
        names << QString("link-%1").arg(link);
    }
    return names;
}

QFileInfoList filesOf(const Game& game) {
    return QDir(builtInFolder).entryInfoList({QString::fromStdString(game.info().id + "-*")});
}

QStringList effectNames() {
    QStringList names = sharedNames();
    for (const Game* game : catalog()) {
        for (const QFileInfo& file : filesOf(*game)) {
            names << file.completeBaseName();
        }
    }
    return names;
}

qint64 bytesIn(const QFileInfoList& files) {
    qint64 bytes = 0;
    for (const QFileInfo& file : files) {
        bytes += file.size();
    }
    return bytes;
}

class BuiltInSoundsTest : public QObject {
    Q_OBJECT

    SoundFolder _sounds;

    Samples samples(const QString& name) { return _sounds.find(name)->samples; }
    int rate(const QString& name) { return _sounds.find(name)->rate; }
    double loudness(const QString& name) { return loudnessOf(samples(name), rate(name)); }
    int note(const QString& name) { return noteOf(samples(name), rate(name)); }

private slots:
    void initTestCase() {
        for (const QString& name : effectNames() + tunes) {
            QVERIFY2(_sounds.find(name), qPrintable(name));
            QCOMPARE(_sounds.find(name)->channels, 1);
        }
    }

    void nothingElseIsEmbeddedAndTheWholeIsSmall() {
        const QFileInfoList files = QDir(builtInFolder).entryInfoList();
        QCOMPARE(files.size(), effectNames().size() + tunes.size());
        qint64 shared = bytesIn(files);
        for (const Game* game : catalog()) {
            QCOMPARE_LE(bytesIn(filesOf(*game)), 384 * 1024);
            shared -= bytesIn(filesOf(*game));
        }
        for (const QString& tune : tunes.mid(1)) {
            const qint64 bytes = QFileInfo(builtInFolder + u'/' + tune + ".wav").size();
            QCOMPARE_LE(bytes, 768 * 1024);
            shared -= bytes;
        }
        QCOMPARE_LE(shared, 1536 * 1024);
    }

    void noSoundComesNearClipping() {
        for (const QString& name : effectNames() + tunes) {
            QVERIFY2(peakOf(samples(name)) < 0.7F, qPrintable(name));
        }
    }

    void noEffectClicksAtItsStartOrEnd() {
        for (const QString& name : effectNames()) {
            QVERIFY2(peakOf(samples(name).first(3)) < 0.002F, qPrintable(name));
            QVERIFY2(peakOf(samples(name).last(24)) < 0.001F, qPrintable(name));
        }
    }

    void everyEffectSpeaksWithinTwentyMilliseconds() {
        for (const QString& name : effectNames()) {
            const Samples start = samples(name).first(static_cast<std::size_t>(rate(name) / 50));
            QVERIFY2(peakOf(start) > 0.01F, qPrintable(name));
        }
    }

    void effectsAreEvenlyLoud() {
        for (const QString& name : effectNames()) {
            QVERIFY2(std::abs(loudness(name) + 21) < 4.5, qPrintable(name));
        }
    }

    void linksClimbOnePentatonicScaleAtAnEvenLevel() {
        std::set<int> pitchClasses;
        for (int link = 2; link <= links; ++link) {
            const QString lower = QString("link-%1").arg(link - 1);
            const QString upper = QString("link-%1").arg(link);
            const int interval = note(upper) - note(lower);
            QVERIFY2(interval == 2 || interval == 3, qPrintable(upper));
            QVERIFY2(std::abs(loudness(upper) - loudness(lower)) < 1, qPrintable(upper));
            pitchClasses.insert((note(upper) + 36) % 12);
        }
        QCOMPARE(pitchClasses.size(), 5U);
    }

    void anOpponentsClearIsQuieterAndDullerThanYours() {
        const auto brightness = [this](const QString& name) {
            return sharpestCorner(samples(name)) / peakOf(samples(name));
        };
        QCOMPARE_LT(loudness("clear-other"), loudness("clear") - 5);
        QCOMPARE_LT(brightness("clear-other"), brightness("clear") / 2);
    }

    void musicStaysBehindThePlay() {
        for (const QString& tune : tunes) {
            QCOMPARE_LT(loudness(tune), loudness("link-1") - 2);
        }
    }

    void musicHasNoClickOrHoleAtItsSeam() {
        for (const QString& tune : tunes) {
            const Samples music = samples(tune);
            const auto tenth = static_cast<std::size_t>(rate(tune) / 10);
            QCOMPARE_GE(music.size(), 200 * tenth);
            const std::vector seam{music.end()[-2], music.back(), music[0], music[1]};
            QCOMPARE_LE(sharpestCorner(seam), 1.5F * sharpestCorner(music.last(tenth)));
            QCOMPARE_GT(loudnessOf(music.last(tenth), rate(tune)), loudness(tune) - 15);
        }
    }
};

const bool added = test::addSuite<BuiltInSoundsTest>();

} // namespace built_in_sounds_test
} // namespace conquer::audio

#include "built_in_sounds_test.moc"
