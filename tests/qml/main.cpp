// Runs Qt Quick Tests on the real screens, with a silent app that keeps its data to itself.
#include "app/gui/common/runtime.h"
#include "app/gui/gallery/sample_match.h"
#include "app/gui/shell/app.h"
#include "engine/catalog.h"
#include "executor/threaded_executor.h"
#include "net/core/time/alarm.h"
#include "net/lan/lan_transport.h"
#include "tests/qml/radios.h"
#include "tests/qml/stepped_animations.h"
#include "tests/support/program.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QDir>
#include <QGlyphRun>
#include <QGuiApplication>
#include <QProcess>
#include <QQuickItem>
#include <QTemporaryDir>
#include <QTextLayout>
#include <QtQml/qqmlextensionplugin.h>
#include <QtQuickTest>

#include <csignal>
#include <future>
#include <map>

Q_IMPORT_QML_PLUGIN(ConquerPlugin)

namespace {

QString dataFolder;
QString documentsFolder;
conquer::gui::Archive* archive = nullptr;

/// Whatever a test does to the volume, no sound device is opened.
class Silence final : public conquer::audio::SoundPlayer {
public:
    void play(const QString& /*name*/) override {}
    void setMusic(const QString& /*name*/) override {}
    void setMusicPlaying(bool /*playing*/) override {}
    void setMusicVolume(double /*zeroToOne*/) override {}
    void setEffectsVolume(double /*zeroToOne*/) override {}
};

} // namespace

/// Another player in a process of their own, which a test can freeze or kill. It shares the app's
/// data folder, as an earlier start of the app would.
class Terminal : public QObject {
    Q_OBJECT
    Q_PROPERTY(bool canFreeze READ canFreeze CONSTANT)

public:
    ~Terminal() override { kill(); }

    Q_INVOKABLE void start(const QStringList& arguments) {
        _process.setStandardOutputFile(QProcess::nullDevice());
        _process.start(QCoreApplication::applicationDirPath() + "/conquer-cli",
                       arguments + QStringList{"--data-dir", dataFolder});
    }
    Q_INVOKABLE void type(const QString& line) { _process.write(line.toUtf8() + '\n'); }
    Q_INVOKABLE void kill() {
        _process.kill();
        _process.waitForFinished();
    }

#ifdef Q_OS_UNIX
    bool canFreeze() const { return true; }
#else
    bool canFreeze() const { return false; }
#endif
    Q_INVOKABLE void setFrozen([[maybe_unused]] bool frozen) {
#ifdef Q_OS_UNIX
        if (const auto id = static_cast<pid_t>(_process.processId()); id > 0) {
            ::kill(id, frozen ? SIGSTOP : SIGCONT);
        }
#endif
    }

private:
    QProcess _process;
};

class ServerProcess : public QObject {
    Q_OBJECT

public:
    /// Gives its invite, once it listens.
    Q_INVOKABLE QString start(const QString& flags) {
        _program.emplace("--json " + flags, "conquer-server");
        return _program->await("listening")["invite"].toString();
    }
    Q_INVOKABLE void stop() { _program.reset(); }

private:
    std::optional<conquer::test::Program> _program;
};

/// Every item that is visible and enabled, and that a screen reader would name.
void collectNamed(QQuickItem* item, QList<QObject*>& found) {
    if (!item->isVisible() || !item->isEnabled()) {
        return;
    }
    if (std::ranges::any_of(item->children(), [](const QObject* child) {
            return child->inherits("QQuickAccessibleAttached") &&
                   !child->property("name").toString().isEmpty() &&
                   !child->property("ignored").toBool();
        })) {
        found.append(item);
    }
    for (QQuickItem* child : item->childItems()) {
        collectNamed(child, found);
    }
}

/// What a test cannot see on the screen.
class Device : public QObject {
    Q_OBJECT

public:
    /// Tests look for a name at nearly every step, and in JavaScript the search is far slower.
    Q_INVOKABLE QList<QObject*> namedItems(QQuickItem* root) const {
        QList<QObject*> found;
        collectNamed(root, found);
        return found;
    }
    /// The characters of a line in the order in which Qt draws them, from the left.
    Q_INVOKABLE QString asDrawn(const QString& text) const {
        QTextLayout layout(text);
        layout.beginLayout();
        const QTextLine line = layout.createLine();
        layout.endLayout();
        std::multimap<qreal, QChar> places;
        for (int at = 0; at < text.size(); ++at) {
            if (text[at].category() != QChar::Other_Format) {
                for (const QGlyphRun& run : line.glyphRuns(at, 1)) {
                    places.emplace(run.positions().front().x(), text[at]);
                }
            }
        }
        QString drawn;
        for (const auto& [x, letter] : places) {
            drawn += letter;
        }
        return drawn;
    }
    Q_INVOKABLE QString clipboard() const { return QGuiApplication::clipboard()->text(); }
    /// By game: its fewest and its most seats.
    Q_INVOKABLE QVariantMap seats() const {
        QVariantMap all;
        for (const conquer::Game* game : conquer::catalog()) {
            const conquer::GameInfo& info = game->info();
            all[QString::fromStdString(info.id)] = QVariantList{info.minSeats, info.maxSeats};
        }
        return all;
    }
    Q_INVOKABLE QString environment(const QString& name) const {
        return qEnvironmentVariable(qPrintable(name));
    }
    /// In one step, as a window does. Setting the width and then the height lays all out twice.
    Q_INVOKABLE void resize(QQuickItem* item, QSizeF size) const { item->setSize(size); }
    Q_INVOKABLE bool write(const QUrl& file, const QString& text) const {
        QDir().mkpath(QFileInfo(file.toLocalFile()).path());
        QFile target(file.toLocalFile());
        return target.open(QIODevice::WriteOnly) && target.write(text.toUtf8()) >= 0;
    }
    Q_INVOKABLE QString read(const QUrl& file) const {
        QFile source(file.toLocalFile());
        return source.open(QIODevice::ReadOnly) ? QString::fromUtf8(source.readAll()) : QString();
    }
    Q_INVOKABLE QUrl file(const QString& name) const {
        return QUrl::fromLocalFile(QDir(documentsFolder).filePath(name));
    }
    Q_INVOKABLE QString database() const { return dataFolder + "/history.sqlite"; }
    Q_INVOKABLE bool cutShort(const QUrl& file) const {
        return QFile::resize(file.toLocalFile(), QFileInfo(file.toLocalFile()).size() / 2);
    }
    Q_INVOKABLE void forgetMatches() const {
        archive->store().run([](conquer::store::Database& database) {
            database.write([&] {
                database.run("DELETE FROM steps");
                database.run("DELETE FROM matches");
            });
        });
        archive->unfinished()->withdraw();
    }
    Q_INVOKABLE void forgetLevelsAndDecks() const {
        archive->store().run([](conquer::store::Database& database) {
            database.write([&] { database.run("DELETE FROM items"); });
        });
    }
    Q_INVOKABLE void forgetServers() const {
        archive->store().run([](conquer::store::Database& database) {
            database.write([&] { database.run("DELETE FROM servers"); });
        });
        archive->profile().readServers();
    }
    /// As another copy of the app would.
    Q_INVOKABLE void storeServer(const QString& invite) const {
        archive->store().run([invite](conquer::store::Database& database) {
            changeServers(database, [&](conquer::store::Servers& servers) {
                return servers.add({*conquer::net::parseAddress(invite), {}});
            });
        });
    }
    /// Their invites, once all that is under way has been written.
    Q_INVOKABLE QString storedServers() const {
        std::promise<QString> all;
        archive->store().run([&](conquer::store::Database& database) {
            QString invites;
            for (const conquer::store::KnownServer& server : readServers(database).remembered()) {
                invites += server.address.invite() + ' ';
            }
            all.set_value(invites);
        });
        return all.get_future().get();
    }
    /// Wins against Kit.
    Q_INVOKABLE void addMatches(const QString& game, int count) const {
        using conquer::Level;
        const conquer::store::Progress match = conquer::gui::playOut(
            {game.toStdString(), {"Robin", "Kit"}, {Level::Hard, Level::Easy}});
        archive->store().run([=](conquer::store::Database& database) {
            for (int added = 0; added < count; ++added) {
                writeProgress(database, std::nullopt, true, match);
            }
        });
    }
    /// Hidden ones too, once all that is under way has been written.
    Q_INVOKABLE int storedMatches() const {
        std::promise<int> count;
        archive->store().run([&](conquer::store::Database& database) {
            int found = 0;
            database.read([&] {
                QSqlQuery rows = database.run("SELECT count(*) FROM matches");
                found = database.next(rows) ? rows.value(0).toInt() : 0;
            });
            count.set_value(found);
        });
        return count.get_future().get();
    }
    /// As a phone does when the player switches apps.
    Q_INVOKABLE void setInBackground(bool isThere) const {
        emit qGuiApp->applicationStateChanged(isThere ? Qt::ApplicationSuspended
                                                      : Qt::ApplicationActive);
    }
    /// As a phone does with a link that is tapped in another app.
    Q_INVOKABLE void openLink(const QUrl& link) const { QDesktopServices::openUrl(link); }
    /// Those of guests, or else those of hosts.
    Q_INVOKABLE int tickets(bool ofHosts = false) const {
        const QFileInfoList all = QDir(dataFolder + "/tickets").entryInfoList({"*.json"});
        return static_cast<int>(std::ranges::count_if(all, [ofHosts](const QFileInfo& ticket) {
            QFile file(ticket.filePath());
            return file.open(QIODevice::ReadOnly) &&
                   file.readAll().contains(R"("hosts": true)") == ofHosts;
        }));
    }
    Q_INVOKABLE void ageTickets(int seconds) const {
        const conquer::net::Duration found =
            conquer::net::timeNow() - std::chrono::seconds(seconds);
        for (const QFileInfo& ticket : QDir(dataFolder + "/tickets").entryInfoList({"*.json"})) {
            if (QFile note(ticket.filePath() + ".found"); note.open(QIODevice::WriteOnly)) {
                note.write(QByteArray::number(qint64{found.count()}));
            }
        }
    }
};

class TestSetup : public QObject {
    Q_OBJECT

public:
    TestSetup() { conquer::gui::prepareQt(); }

public slots:
    void applicationAvailable() {
        // However the tests are started, their discovery never reaches a real network.
        if (!qEnvironmentVariableIsSet("CONQUER_PRIVATE_NETWORK")) {
            qputenv("CONQUER_INTERFACE", "lo");
        }
        // The tests drive Qt's own file dialog.
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        dataFolder = _data.path();
        documentsFolder = _documents.path();
        qmlRegisterType<Terminal>("Rig", 1, 0, "Terminal");
        qmlRegisterType<Device>("Rig", 1, 0, "Device");
        qmlRegisterType<ServerProcess>("Rig", 1, 0, "ServerProcess");
        qmlRegisterType<Radios>("Rig", 1, 0, "Radios");
        _animations.emplace();
        _executor.emplace();
        _runtime.emplace(*_executor,
                         std::vector{conquer::net::lanTransport(*_executor), simulatedBluetooth()});
        archive = _app.emplace(dataFolder, std::make_unique<Silence>()).archive();
        _app->preferences()->setName("Robin");
        _app->preferences()->setCharacter(0);
        _app->game()->session()->setSeed(1);
        _app->setPort(0);
        // A session makes its radio when it is first used, and the app's must be the first.
        _app->game()->bluetooth()->setOn(true);
        _app->game()->bluetooth()->setOn(false);
        awaitAppsRadio();
    }

    void qmlEngineAvailable(QQmlEngine* engine) { engine->addImportPath("qrc:/qt/qml"); }
    void cleanupTestCase() {
        _app.reset();
        _runtime.reset();
        _executor.reset();
        _animations.reset();
    }

private:
    QTemporaryDir _data;
    QTemporaryDir _documents;
    std::optional<SteppedAnimations> _animations;
    std::optional<conquer::ThreadedExecutor> _executor;
    std::optional<conquer::gui::Runtime> _runtime;
    std::optional<conquer::gui::App> _app;
};

QUICK_TEST_MAIN_WITH_SETUP(screens, TestSetup)

#include "main.moc"
