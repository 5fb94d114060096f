// Reading a skin: its tokens, its pictures, what guests get of it, and when its code may run.
#include "app/gui/skin/contrast.h"
#include "app/gui/skin/picture_check.h"
#include "app/gui/skin/skin_model.h"
#include "tests/app/gui/skin_folder.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QCborMap>
#include <QStringConverter>

namespace skin_test {

using namespace conquer;
using namespace conquer::gui;
using test::plainPicture;
using test::svgOf;

/// Written with single quotes.
QByteArray json(QByteArray text) {
    return text.replace('\'', '"');
}

QByteArray pngOf(const QSize& size) {
    QImage image(size, QImage::Format_RGB32);
    image.fill(Qt::red);
    QBuffer file;
    image.save(&file, "PNG");
    return file.data();
}

class SkinTest : public QObject {
    Q_OBJECT

    std::optional<test::SkinFolder> folder;
    QStringList problems;

    std::optional<Skin> read(const QByteArray& tokens) {
        problems.clear();
        folder->save("skin.json", json(tokens));
        return Skin::read(folder->path(), problems);
    }

    static QString colour(const Skin& skin, const char* token, const char* world, bool dark) {
        return skin.tokens(world, dark)[token].value<QColor>().name();
    }

private slots:
    void init() { folder.emplace(); }

    void theBuiltInSkinsAreOnlyDataAndEveryTextColourCanBeRead() {
        const QList<ShelvedSkin> all = SkinShelf(folder->path()).readAll();
        QCOMPARE(all.size(), 3);
        for (const ShelvedSkin& shelved : all) {
            QCOMPARE(shelved.problems, QStringList());
            QCOMPARE(shelved.skin->codeDigest(), "");
            QCOMPARE(poorContrastsIn(*shelved.skin), QStringList());
            const QVariantMap tokens = shelved.skin->tokens("arena", true);
            for (const QVariant& character : tokens["characters"].toList()) {
                QVERIFY(contrastOf(tokens["powerCore"].value<QColor>(),
                                   character.value<QColor>()) >= leastContrast);
            }
        }
        for (const QString& path : builtInFiles()) {
            QVERIFY2(!isPicture(path) || !refusePicture(path, builtInFile(path)), qPrintable(path));
        }
    }

    void aSkinsTokenBeatsAnyBuiltInOneAndItsOwnMoreParticularBeatsThat() {
        const auto skin = read("\xEF\xBB\xBF{'well': '#111', 'light': {'well': '#222'},\r\n"
                               "'worlds': {'arena': {'well': '#333', 'dark': {'well': 'red'}}}}");
        QCOMPARE(problems, QStringList());
        QCOMPARE(colour(*skin, "well", "bubbles", true), "#111111");
        QCOMPARE(colour(*skin, "well", "bubbles", false), "#222222");
        QCOMPARE(colour(*skin, "well", "arena", false), "#333333");
        QCOMPARE(colour(*skin, "well", "arena", true), "#ff0000");
        QCOMPARE(colour(*skin, "line", "arena", true), colour(Skin(), "line", "arena", true));
    }

    void tokensThatNotepadSavedAsUnicodeAreRead() {
        QStringEncoder encoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        const auto skin = read(encoder(QStringLiteral("{'name': 'Süß'}")));
        QCOMPARE(problems, QStringList());
        QCOMPARE(skin->tokenFile().about("name"), "Süß");
    }

    void aWrongTokenIsNamedWithItsLineAndLeftOut_data() {
        QTest::addColumn<QByteArray>("entry");
        QTest::addColumn<QString>("said");
        const auto add = [](const char* entry, const QString& said) {
            QTest::newRow(entry) << QByteArray(entry) << said;
        };
        add("'text': '#12G'", "text: “#12G” is not a colour");
        add("'text': 255", "text: “255” is not a colour");
        add("'txet': 'red'", "txet: There is no such token");
        add("'pieces': ['red']", "pieces: That must be a list of 8");
        add("'scenery': '../own.svg'", "scenery: The skin has no usable picture");
        add("'scenery': '/etc/x.png'", "scenery: The skin has no usable picture");
        add("'font': 'lost.ttf'", "font: The skin has no usable font");
        add("'music': '../x'", "music: That must be the name");
        add("'roundness': 9", "roundness: That must be a number from 0 to 1.5");
        add("'pieceOutlines': 'M0 0 L1 1<image/>'", "pieceOutlines: That is not an SVG path");
        add("'worlds': {'chess': {}}", "chess: There is no such world");
        add("'light': 'white'", "light: What belongs to it");
    }

    void aWrongTokenIsNamedWithItsLineAndLeftOut() {
        QFETCH(const QByteArray, entry);
        QFETCH(const QString, said);
        const auto skin = read("{'dark': {'text': '#fff'},\n'well': '#111',\n" + entry + "\n}");
        QVERIFY2(problems.size() == 1 && problems[0].startsWith("skin.json:3: " + said),
                 qPrintable(problems.join(u'\n')));
        QVariantMap tokens = skin->tokens("dots", false);
        QVariantMap expected = Skin().tokens("dots", false);
        expected.insert({{"well", QColor("#111")}, {"skin", skin->digest()}});
        QCOMPARE(tokens, expected);
    }

    void whatIsNotJsonOrIsSaidTwiceGetsItsLine() {
        QVERIFY(!read("{\n'well': '#111'\n'line': '#222'\n}"));
        QVERIFY2(problems[0].startsWith("skin.json:3: This is not JSON"), qPrintable(problems[0]));
        QVERIFY(read("{\n'well': '#111',\n'well': '#222'\n}"));
        QCOMPARE(problems, QStringList{"skin.json:3: “well” is already on line 2."});
        QVERIFY(read("{'name': 'a\\\n', 'author': '}}', 'well': '#111'}"));
        QCOMPARE(problems, QStringList());
    }

    void poorContrastIsReportedAtTheTokenThatTheSkinSet() {
        const QStringList found = poorContrastsIn(*read("{'dark': {\n'accent': '#302060'}}"));
        QCOMPARE(found.size(), 1);
        QVERIFY(found[0].startsWith("skin.json:2: accentText on accent has a contrast of 1."));
    }

    void aPictureMayReferToNothingOutsideItself() {
        QVERIFY(
            !refusePicture("a.svg", svgOf(json("<linearGradient id='g'/><g id='p' fill='url(#g)'/>"
                                               "<use xlink:href='#p'/>"))));
        for (const char* inside :
             {"<image xlink:href='own.png'/>", "<use href='own.svg#p'/>",
              "<g fill='url(own.svg#g)'/>", "<style>@import 'own.css';</style>", "<script/>",
              "<?xml-stylesheet href='own.css'?>", "<g></a>"}) {
            QVERIFY2(
                refusePicture("a.svg", svgOf(json(inside))).value_or("").startsWith("a.svg:2: "),
                inside);
        }
        QVERIFY(refusePicture("a.svg", json("<!DOCTYPE svg [<!ENTITY e 'x'>]>") + svgOf("")));
        QVERIFY(!refusePicture("a.png", pngOf({40, 40})));
        QVERIFY(refusePicture("a.png", pngOf({40, 40}).left(60)));
        QVERIFY(refusePicture("a.png", pngOf({longestPictureSide + 1, 1})));
        QVERIFY(refusePicture("a.png", svgOf(json("<image xlink:href='own.png'/>"))));
    }

    void aSmallPictureThatRepeatsItselfEndlesslyIsRefused() {
        const auto repeated = [](int times) {
            return svgOf(json("<style/><g id='p'>" + QByteArray("<rect/>").repeated(300) + "</g>" +
                              QByteArray("<use href='#p'/>").repeated(times)));
        };
        QVERIFY(!refusePicture("a.svg", repeated(30)));
        QVERIFY(refusePicture("a.svg", repeated(3000)).value_or("").contains("at most 20000"));
    }

    void aPicturesNameIsNeverDrawnAsAPicture() {
        DrawingProvider provider(std::make_shared<DrawnSkins>());
        const auto middleOf = [&](const QVariantMap& recipe) {
            QSize size;
            const QString id = DrawingProvider::urlOf("plain", recipe).path().mid(1);
            return provider.requestImage(id, &size, {9, 9}).pixelColor(4, 4);
        };
        const QString red = QString::fromUtf8(plainPicture("red"));
        QCOMPARE(middleOf({{"svg", red}}), QColor(Qt::red));
        QCOMPARE(middleOf({{"layers", QStringList{red}}}).alpha(), 0);
    }

    void onlyWhatQmlUsesAsAColourHasToBeOne() {
        QVERIFY(folder->save("Mine.qml", json("Item {\n"
                                              "color: mode === 'on' ? 'purpel' : 'red'\n"
                                              "property color rim: Qt.alpha('#12G', 1)\n"
                                              "color: 'tan'; text: on ? '#1st' : 'last'\n}")));
        QVERIFY(read("{}"));
        QCOMPARE(problems, (QStringList{"Mine.qml:2: “purpel” is not a colour.",
                                        "Mine.qml:3: “#12G” is not a colour."}));
    }

    void guestsGetTheTokensAndOnlyPicturesThatAreUsedValidSmallAndInside() {
        QVERIFY(folder->save("hill.svg", plainPicture("red")));
        QVERIFY(folder->save("cast/body.svg", plainPicture("blue")));
        QVERIFY(folder->save("holiday.png", pngOf({4, 4})));
        QVERIFY(folder->save("controls/Card.qml", "Item {}"));
        QVERIFY(folder->save("cast/face-calm.svg", svgOf(json("<image href='../holiday.png'/>"))));
        QVERIFY(folder->save("pictures/rays.svg", svgOf(QByteArray(maxGuestPictureBytes, ' '))));
        QVERIFY(folder->save("../private.svg", plainPicture("green")));
        QVERIFY(QFile::link(folder->outside("private.svg"), folder->path("pictures/crown.svg")));
        QStringList leftOut;
        const QByteArray sent = read("{'scenery': 'hill.svg'}")->forGuests(leftOut);
        QCOMPARE(problems.size(), 2);
        QVERIFY(leftOut.size() == 1 && leftOut[0].startsWith("pictures/rays.svg: "));
        QCOMPARE(QCborValue::fromCbor(sent).toMap().toVariantMap().keys(),
                 (QStringList{"cast/body.svg", "hill.svg", "skin.json"}));
        QCOMPARE(Skin::fromHost(sent, problems)->tokens("dots", true)["scenery"], "hill.svg");
        QCOMPARE(Skin().forGuests(leftOut), QByteArray());
    }

    void aGuestTakesNoCodeAndNoBadPictureWhateverItIsSent() {
        const QCborMap sent{{"Main.qml", QByteArray("Item {}")},
                            {"qmldir", QByteArray("plugin x")},
                            {"cast/body.svg", svgOf("<script/>")}};
        SkinModel model(folder->path(), {});
        model.takeFromHost(sent.toCborValue().toCbor());
        QVERIFY(model.skin().files().isEmpty() && !model.runsCode());
        QVERIFY(!Skin::fromHost("not a skin", problems));
    }

    void onlyTheCodeThatThePlayerAgreedToEverRuns() {
        QVERIFY(folder->save("skins/mine/skin.json", json("{'well': '#111'}")));
        SkinModel::Choice choice;
        SkinModel model(folder->path(), {});
        connect(&model, &SkinModel::chose, this,
                [&](const SkinModel::Choice& made) { choice = made; });
        const auto choose = [&] {
            model.look();
            model.choose("mine");
        };
        choose();
        for (const char* code : {"Item {}", "Item { id: changed }"}) {
            QVERIFY(folder->save("skins/mine/controls/Card.qml", code));
            const SkinModel later(folder->path(), choice);
            QVERIFY(!later.runsCode());
            QCOMPARE(colour(later.skin(), "well", "dots", true), "#111111");
            choose();
            QVERIFY(SkinModel(folder->path(), choice).runsCode());
        }
    }

    void aSkinThatHasGoneLeavesTheUsualLook() {
        const SkinModel model(folder->path(), {"gone", {}});
        QCOMPARE(model.tokens("dots", true), Skin().tokens("dots", true));
    }
};

const bool added = test::addSuite<SkinTest>();

} // namespace skin_test

#include "skin_test.moc"
