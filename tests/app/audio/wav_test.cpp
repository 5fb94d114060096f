#include "app/audio/wav.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QtEndian>

#include <cmath>

namespace conquer::audio {

namespace wav_test {

template <class Number>
QByteArray little(Number number) {
    QByteArray bytes(sizeof number, 0);
    qToLittleEndian(number, bytes.data());
    return bytes;
}

QByteArray chunk(const QByteArray& name, const QByteArray& body) {
    return name + little(static_cast<quint32>(body.size())) + body + QByteArray(body.size() % 2, 0);
}

QByteArray fields(quint16 encoding, quint16 bits, quint16 channels = 1, quint32 rate = 44100) {
    const auto frameBytes = static_cast<quint16>(channels * bits / 8);
    return little(encoding) + little(channels) + little(rate) + little(rate * frameBytes) +
           little(frameBytes) + little(bits);
}

QByteArray extensible(quint16 encoding, quint16 bits) {
    return fields(0xfffe, bits) + little<quint16>(22) + little(bits) + little<quint32>(4) +
           little(encoding) + QByteArray::fromHex("000000001000800000aa00389b71");
}

QByteArray riff(const QByteArray& chunks) {
    return chunk("RIFF", "WAVE" + chunks);
}

QByteArray wav(const QByteArray& format, const QByteArray& hexSamples) {
    return riff(chunk("fmt ", format) + chunk("data", QByteArray::fromHex(hexSamples)));
}

class WavTest : public QObject {
    Q_OBJECT

private slots:
    void everyWayOfSavingGivesTheSameSamples_data() {
        const QByteArray format = chunk("fmt ", fields(1, 16));
        const QByteArray samples = QByteArray::fromHex("0040 0080");
        const QByteArray data = chunk("data", samples);
        QTest::addColumn<QByteArray>("file");
        QTest::newRow("8-bit") << wav(fields(1, 8), "c0 00");
        QTest::newRow("16-bit") << wav(fields(1, 16), "0040 0080");
        QTest::newRow("24-bit") << wav(fields(1, 24), "000040 000080");
        QTest::newRow("32-bit") << wav(fields(1, 32), "00000040 00000080");
        QTest::newRow("float") << wav(fields(3, 32), "0000003f 000080bf");
        QTest::newRow("double") << wav(fields(3, 64), "000000000000e03f 000000000000f0bf");
        QTest::newRow("extensible 24-bit") << wav(extensible(1, 24), "000040 000080");
        QTest::newRow("extensible float") << wav(extensible(3, 32), "0000003f 000080bf");
        QTest::newRow("extra chunks") << riff(chunk("JUNK", "odd") + format +
                                              chunk("bext", "data") + data + chunk("id3 ", "x"));
        QTest::newRow("data first") << riff(data + format);
        QTest::newRow("from a pipe") << riff(format + "data\xff\xff\xff\xff" + samples);
        QTest::newRow("half a sample over") << wav(fields(1, 16), "0040 0080 11");
    }

    void everyWayOfSavingGivesTheSameSamples() {
        QFETCH(QByteArray, file);
        const SoundOrFault read = decodeWav(file);
        QVERIFY(std::holds_alternative<Sound>(read));
        QCOMPARE(std::get<Sound>(read).rate, 44100);
        QCOMPARE(std::get<Sound>(read).samples, (std::vector{0.5F, -1.0F}));
    }

    void theFirstTwoChannelsAreKept() {
        const auto sound = std::get<Sound>(decodeWav(wav(fields(1, 8, 3), "c0 00 ff  40 80 ff")));
        QCOMPARE(sound.channels, 2);
        QCOMPARE(sound.samples, (std::vector{0.5F, -1.0F, -0.5F, 0.0F}));
    }

    void infinitiesAndNansNeverReachTheMixer() {
        const auto sound = std::get<Sound>(decodeWav(wav(fields(3, 32), "0000807f 0000c07f")));
        QVERIFY(std::isfinite(sound.samples[0]) && std::isfinite(sound.samples[1]));
    }

    void aBadFileIsRefusedWithItsCause_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("cause");
        QTest::newRow("empty") << QByteArray() << "not a WAV";
        QTest::newRow("an MP3") << QByteArray("ID3 and then some frames") << "not a WAV";
        QTest::newRow("no format") << riff(chunk("data", "xx")) << "format chunk";
        QTest::newRow("short format") << wav(fields(1, 16).left(10), "0000") << "format chunk";
        QTest::newRow("ADPCM") << wav(fields(2, 4), "0000") << "compressed";
        QTest::newRow("no bits") << wav(fields(1, 0), "0000") << "0-bit";
        QTest::newRow("half floats") << wav(fields(3, 16), "0000") << "16-bit samples";
        QTest::newRow("no channels") << wav(fields(1, 16, 0), "0000") << "no channels";
        QTest::newRow("no rate") << wav(fields(1, 16, 1, 0), "0000") << "0 Hz";
        QTest::newRow("no data") << riff(chunk("fmt ", fields(1, 16))) << "no samples";
    }

    void aBadFileIsRefusedWithItsCause() {
        QFETCH(QByteArray, file);
        QFETCH(QString, cause);
        const SoundOrFault read = decodeWav(file);
        QVERIFY(std::holds_alternative<QString>(read));
        QVERIFY2(std::get<QString>(read).contains(cause), qPrintable(std::get<QString>(read)));
    }

    void aRateMayBeFromOneTo768Kilohertz() {
        for (const quint32 rate : {1000, 768'000}) {
            QCOMPARE(std::get<Sound>(decodeWav(wav(fields(1, 16, 1, rate), "0000"))).rate,
                     static_cast<int>(rate));
        }
        for (const quint32 rate : {999, 768'001}) {
            QVERIFY(std::get<QString>(decodeWav(wav(fields(1, 16, 1, rate), "0000")))
                        .startsWith(QString("its sample rate is %1 Hz").arg(rate)));
        }
    }

    void aFileMayBe128Mebibytes() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("long.wav");
        constexpr qint64 most = qint64{128} * 1024 * 1024;
        QVERIFY(test::writeFile(path, wav(fields(1, 16), "0040")) && QFile::resize(path, most));
        QCOMPARE(std::get<Sound>(readWav(path)).samples, std::vector{0.5F});
        QVERIFY(QFile::resize(path, most + 1));
        QCOMPARE(std::get<QString>(readWav(path)), "it is larger than 128 MiB");
    }

    void aDamagedFileGivesAPlayableSoundOrAFault() {
        const QByteArray whole = wav(extensible(1, 24), "000040 000080");
        for (qsizetype at = 0; at < whole.size(); ++at) {
            for (const QByteArray& file : {whole.left(at), QByteArray(whole).replace(at, 1, "\xff"),
                                           QByteArray(whole).replace(at, 1, QByteArray(1, 0))}) {
                const SoundOrFault read = decodeWav(file);
                const auto* sound = std::get_if<Sound>(&read);
                QVERIFY(!sound || (sound->rate > 0 && sound->frames() > 0));
            }
        }
    }
};

const bool added = test::addSuite<WavTest>();

} // namespace wav_test
} // namespace conquer::audio

#include "wav_test.moc"
