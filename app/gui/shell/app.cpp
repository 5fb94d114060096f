#include "app/gui/shell/app.h"

#include "app/gui/common/runtime.h"
#include "app/gui/common/wording.h"
#include "app/gui/device/keys.h"
#include "net/core/wire/isolation.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPalette>
#include <QStyleHints>

namespace conquer::gui {
namespace {

App* instance = nullptr;

bool systemIsDark() {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const auto scheme = QGuiApplication::styleHints()->colorScheme();
        scheme != Qt::ColorScheme::Unknown) {
        return scheme == Qt::ColorScheme::Dark;
    }
#endif
    const QPalette palette = QGuiApplication::palette();
    return palette.window().color().lightness() < palette.windowText().color().lightness();
}

SkinModel::Choice rememberedSkin(const Preferences& preferences) {
    const QVariantMap kept = preferences.recall(QStringLiteral("skin"), {}).toMap();
    return {kept["id"].toString(), kept["trusted"].toString()};
}

} // namespace

App::App(const QString& dataFolder, std::unique_ptr<audio::SoundPlayer> speaker)
    : _profile(dataFolder, Runtime::current().executor()), _preferences(_profile.settings()),
      _skin(dataFolder, rememberedSkin(_preferences)), _best(_game, _profile),
      _speaker(speaker ? std::move(speaker)
                       : audio::makeSoundPlayer(Runtime::current().executor())) {
    instance = this;
    _archive.setProfile(_profile);
    _game.session()->setProfile(&_profile);
    keepBelongings();
    keepBluetooth();
    keepCharacter();
    keepSkin();
    connect(this, &App::musicChanged, this, [this] { _speaker->setMusic(_music); });
    const auto setKeeping = [this] {
        _profile.recorder().setKeeping(store::parseKeeping(_preferences.keeping()));
    };
    const auto setVolumes = [this] {
        _speaker->setMusicVolume(_preferences.musicVolume());
        _speaker->setEffectsVolume(_preferences.effectsVolume());
    };
    const auto setLanguage = [this] {
        _languages.use(_preferences.language());
        emit retranslate();
    };
    setVolumes();
    setLanguage();
    connect(&_preferences, &Preferences::notSaved, &_archive,
            [this](const Reason& sentence) { emit _archive.failed(shownText(sentence)); });
    connect(&_preferences, &Preferences::keepingChanged, this, setKeeping);
    connect(&_preferences, &Preferences::volumeChanged, this, setVolumes);
    connect(&_preferences, &Preferences::languageChanged, this, setLanguage);
    connect(&_preferences, &Preferences::themeChanged, this, &App::darkChanged);
    connect(&_input, &InputWatcher::livelyChanged, this, &App::livelyChanged);
    connect(&_input, &InputWatcher::usesKeysChanged, this, &App::usesKeysChanged);
    connect(&_device, &DeviceModel::awayChanged, this, &App::followPresence);
    _preview.setSingleShot(true);
    connect(&_preview, &QTimer::timeout, this,
            [this] { _speaker->setMusicPlaying(_isMusicPlaying); });
    qGuiApp->installEventFilter(this);
}

App::~App() {
    instance = nullptr;
}

void App::keepBelongings() {
    const auto kept = [this] { return _preferences.recall(QStringLiteral("brought"), {}).toMap(); };
    Belongings* belongings = _game.belongings();
    belongings->load(kept());
    connect(&_archive, &Archive::shelfChanged, belongings, &Belongings::follow);
    connect(belongings, &Belongings::chosen, this,
            [this, kept](const QString& key, const QString& value) {
                QVariantMap values = kept();
                values[key] = value;
                _preferences.remember(QStringLiteral("brought"), values);
            });
}

void App::keepBluetooth() {
    BluetoothSwitch* bluetooth = _game.bluetooth();
    bluetooth->setOn(_preferences.recall(QStringLiteral("bluetooth"), false).toBool());
    connect(bluetooth, &BluetoothSwitch::switched, this, [this, bluetooth] {
        _preferences.remember(QStringLiteral("bluetooth"), bluetooth->isOn());
    });
}

void App::keepCharacter() {
    const auto follow = [this] { _game.setProperty("character", _preferences.character()); };
    connect(&_preferences, &Preferences::characterChanged, this, follow);
    follow();
}

void App::keepSkin() {
    const auto followSounds = [this] { _speaker->setFolder(_skin.soundFolder()); };
    connect(&_skin, &SkinModel::changed, this, followSounds);
    followSounds();
    connect(&_skin, &SkinModel::chose, this, [this](const SkinModel::Choice& choice) {
        _preferences.remember(QStringLiteral("skin"),
                              QVariantMap{{"id", choice.id}, {"trusted", choice.trusted}});
    });
}

void App::followPresence() {
    // A phone may end an app that is in the background without another word.
    if (_device.isAway()) {
        _game.setPaused(true);
        _profile.recorder().writeNow();
        _preferences.writeNow();
    }
}

App* App::create(QQmlEngine* engine, QJSEngine* /*script*/) {
    QQmlEngine::setObjectOwnership(instance, QQmlEngine::CppOwnership);
    connect(instance, &App::retranslate, engine, &QQmlEngine::retranslate);
    instance->_skin.addProviderTo(*engine);
    return instance;
}

void App::play(const QString& sound) {
    if (!_isHushed && !_device.isAway()) {
        _speaker->play(sound);
        emit played(sound);
    }
}

void App::knock(DeviceModel::Force force) {
    if (!_isHushed && !_device.isAway() && !_game.isReplay() && _preferences.wantsHaptics()) {
        _device.knock(force);
        emit knocked(force);
    }
}

void App::announce(const QString& sentence) {
    if (!_isHushed && !sentence.isEmpty()) {
        _announcer.say(sentence);
        emit announced(sentence);
    }
}

void App::previewMusic() {
    _speaker->setMusicPlaying(true);
    _preview.start(std::chrono::seconds(2));
}

void App::copy(const QString& text) const {
    _device.copy(text);
}

QString App::pasted() const {
    return QGuiApplication::clipboard()->text();
}

QString App::isolated(const QString& text) const {
    return net::isolated(text);
}

QString App::fill(const QString& sentence, const QVariantList& details) const {
    Reason reason{sentence.toStdString(), {}};
    for (const QVariant& detail : details) {
        reason.details.push_back(detail.toString().toStdString());
    }
    return QString::fromStdString(net::spellIsolated(reason));
}

QPointF App::wasdDirection(int key, int scanCode) const {
    return gui::wasdDirection(key, scanCode);
}

bool App::isDark() const {
    const QString theme = _preferences.theme();
    return theme == u"system" ? systemIsDark() : theme != u"light";
}

void App::setMusicPlaying(bool playing) {
    if (std::exchange(_isMusicPlaying, playing) != playing) {
        _speaker->setMusicPlaying(playing);
        emit musicPlayingChanged();
    }
}

bool App::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::ApplicationPaletteChange || event->type() == QEvent::ThemeChange) {
        emit darkChanged();
    }
    return false;
}

} // namespace conquer::gui
