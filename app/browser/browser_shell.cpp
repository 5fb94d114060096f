#include "app/browser/browser_shell.h"

#include "app/browser/page.h"
#include "app/browser/page_transport.h"
#include "app/store/data_folder.h"
#include "app/store/tickets.h"

#include <QGuiApplication>
#include <QJsonDocument>
#include <QPalette>
#include <QQmlContext>
#include <QQmlExpression>

namespace conquer::browser {
namespace {

/// It is in memory, and so is gone with the page.
constexpr QLatin1String dataFolder("/data");
constexpr QLatin1String settingsPath("/data/settings.ini");

using namespace std::chrono_literals;

/// In seconds. The page has to load before the next round.
constexpr int shortestBreak = 5;
constexpr std::chrono::milliseconds timeForResult = 4s;

QString recall(const char* key) {
    return page::call("recall", {QString::fromLatin1(key)}).toString();
}

void remember(const char* key, const QString& value) {
    page::call("remember", {QString::fromLatin1(key), value});
}

QString restoredDataFolder() {
    if (const QString settings = recall("settings"); !settings.isEmpty()) {
        store::writePrivateFile(settingsPath, settings.toUtf8());
    }
    return dataFolder;
}

void followColourScheme() {
    QGuiApplication::setPalette(QPalette(page::call("isDark").toBool() ? Qt::black : Qt::white));
}

} // namespace

BrowserShell::BrowserShell()
    : _app(restoredDataFolder()), _place(*_app.game()->session(), [] {
          return store::ticketFrom(QJsonDocument::fromJson(recall("ticket").toUtf8()).object());
      }) {
    _app.setRoute({QStringLiteral("Browser")});
    if (const QByteArray skin = page::call("skin").toByteArray(); !skin.isEmpty()) {
        _app.skin()->takeFromHost(skin);
    }
    followColourScheme();
    followPage();
    followApp();
    openWindow();
}

void BrowserShell::followPage() {
    page::on("join", this, [this](const QVariantList& values) {
        _app.preferences()->setName(values[1].toString());
        emit _app.device()->invited(values[0].toString());
    });
    page::on("awake", this, [this](const QVariantList& /*values*/) {
        if (_app.game()->phase() != gui::GameModel::Idle) {
            _place.wake();
        }
    });
    page::on("back", this, [this](const QVariantList& /*values*/) { goBack(); });
    page::on("contextLost", this, [this](const QVariantList& /*values*/) { openWindow(); });
    page::on("schemeChanged", this, [](const QVariantList& /*values*/) { followColourScheme(); });
    page::on("evaluate", this,
             [this](const QVariantList& values) { evaluate(values[0].toString()); });
}

void BrowserShell::followApp() {
    const gui::Preferences* preferences = _app.preferences();
    connect(preferences, &gui::Preferences::saved, this, [] {
        if (QFile file(settingsPath); file.open(QIODevice::ReadOnly)) {
            remember("settings", QString::fromUtf8(file.readAll()));
        }
    });
    connect(preferences, &gui::Preferences::nameChanged, this,
            [preferences] { page::call("setName", {preferences->name()}); });
    const auto dressPage = [this, preferences] {
        page::call("dress", {_app.isDark(), preferences->language()});
    };
    connect(&_app, &gui::App::darkChanged, this, dressPage);
    connect(preferences, &gui::Preferences::languageChanged, this, dressPage);
    connect(&_place, &client::KeptPlace::ticketChanged, this, &BrowserShell::keepTicket);
    connect(_app.game()->session(), &client::PlayerSession::updated, this,
            &BrowserShell::moveToHost);
    connect(_app.game()->session(), &client::PlayerSession::entering, &_move, &QTimer::stop);
    _move.setSingleShot(true);
    connect(&_move, &QTimer::timeout, this, [this] {
        const gui::GameModel::Phase phase = _app.game()->phase();
        if (phase == gui::GameModel::Idle || phase == gui::GameModel::Failed) {
            return;
        }
        const net::Address address = _ticket->address;
        page::call("moveTo", {address.withPage(otherOriginOf(address).toStdString()).link()});
    });
    // Queued, because going from one room to another passes the bottom of the stack.
    connect(
        &_app, &gui::App::routeChanged, this,
        [this] {
            if (_app.route().filter(QStringLiteral("Room")).isEmpty() && !_serverLink.isEmpty()) {
                page::call("setLink", {std::exchange(_serverLink, {})});
            }
            page::call("showArrival", {_app.route().size() == 1});
        },
        Qt::QueuedConnection);
}

void BrowserShell::openWindow() {
    _window.emplace(_app, QStringLiteral("Main.qml"));
    _frames.follow(*_window);
    _window->setMinimumSize({});
    _window->setFlag(Qt::FramelessWindowHint);
    _window->showFullScreen();
    _window->requestActivate();
    _window->requestUpdate();
}

void BrowserShell::goBack() {
    // A swipe from the edge is easily made by mistake, and must not cost a player the room.
    const gui::GameModel::Phase phase = _app.game()->phase();
    if (_app.route().back() == u"Room" &&
        (phase == gui::GameModel::Gathering || phase == gui::GameModel::Over ||
         phase == gui::GameModel::Connecting)) {
        return;
    }
    for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
        QKeyEvent key(type, Qt::Key_Back, Qt::NoModifier);
        QCoreApplication::sendEvent(&*_window, &key);
    }
}

void BrowserShell::keepTicket(const std::optional<net::Ticket>& ticket) {
    if (!ticket) {
        return remember("ticket", {});
    }
    remember("ticket", QString::fromUtf8(QJsonDocument(store::toJson(*ticket)).toJson()));
    _ticket = ticket;
    const std::string origin = page::call("origin").toString().toStdString();
    // A reload must not lead to this page's host with the key of a later one.
    if (!otherOriginOf(ticket->address).isEmpty()) {
        return;
    }
    page::call("setLink", {ticket->address.withPage(origin).link()});
    _serverLink =
        ticket->address.isServer ? ticket->address.server().withPage(origin).link() : QString();
}

void BrowserShell::moveToHost(const net::Update& update) {
    const bool isBetweenMatches =
        update.party && update.party->isUnderWay()
            ? update.party->stage == net::Stage::Break && update.party->seconds >= shortestBreak
            : update.lobby.phase == net::Phase::Gathering ||
                  (update.party && !update.party->isUnderWay());
    const bool isPastResult = !update.party && update.lobby.phase == net::Phase::Over;
    const QString origin = _ticket ? otherOriginOf(_ticket->address) : QString();
    if (origin.isEmpty() || !update.lobby.page || update.reconnecting > 0 ||
        !(isBetweenMatches || isPastResult)) {
        return _move.stop();
    }
    if (!_move.isActive()) {
        _move.start(isPastResult || (update.party && update.party->stage == net::Stage::Podium)
                        ? timeForResult
                        : 0ms);
    }
}

void BrowserShell::evaluate(const QString& script) {
    QQmlExpression expression(qmlContext(_window->scene()), _window->scene(), script);
    const QVariant value = expression.evaluate();
    page::call("evaluated", {value.toString(), expression.error().description()});
}

} // namespace conquer::browser
