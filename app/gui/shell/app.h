// The one object through which QML reaches the app. It outlives any QML engine, which is why a
// match carries on while a designer's changes are reloaded.
#pragma once

#include "app/audio/sound_player.h"
#include "app/gui/common/runtime.h"
#include "app/gui/device/device_model.h"
#include "app/gui/history/archive.h"
#include "app/gui/match/game_model.h"
#include "app/gui/match/personal_best.h"
#include "app/gui/shell/announcer.h"
#include "app/gui/shell/input_watcher.h"
#include "app/gui/shell/languages.h"
#include "app/gui/shell/preferences.h"
#include "app/gui/skin/skin_model.h"

#include <QPointF>
#include <QQmlEngine>

namespace conquer::gui {

class App : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

    Q_PROPERTY(conquer::gui::GameModel* game READ game CONSTANT)
    Q_PROPERTY(conquer::gui::Preferences* preferences READ preferences CONSTANT)
    Q_PROPERTY(conquer::gui::PersonalBest* best READ best CONSTANT)
    Q_PROPERTY(conquer::gui::Archive* archive READ archive CONSTANT)
    Q_PROPERTY(conquer::gui::DeviceModel* device READ device CONSTANT)
    Q_PROPERTY(conquer::gui::SkinModel* skin READ skin CONSTANT)
    Q_PROPERTY(QVariantList languages READ languages CONSTANT)
    Q_PROPERTY(bool dark READ isDark NOTIFY darkChanged)
    Q_PROPERTY(bool lively READ isLively NOTIFY livelyChanged)
    Q_PROPERTY(bool usesKeys READ usesKeys NOTIFY usesKeysChanged)
    Q_PROPERTY(
        bool musicPlaying READ isMusicPlaying WRITE setMusicPlaying NOTIFY musicPlayingChanged)
    /// The name of the sound that plays then.
    Q_PROPERTY(QString music MEMBER _music NOTIFY musicChanged)
    /// While it is true, `play`, `knock` and `announce` do nothing.
    Q_PROPERTY(bool hushed MEMBER _isHushed NOTIFY hushedChanged)
    Q_PROPERTY(bool fullScreen MEMBER _fullScreen NOTIFY fullScreenChanged)
    /// Whether the frame time and the traffic are shown.
    Q_PROPERTY(bool metering MEMBER _isMetering NOTIFY meteringChanged)
    /// The screens that are open, from the bottom of the stack.
    Q_PROPERTY(QStringList route MEMBER _route NOTIFY routeChanged)
    /// The port to host on, or -1 for the usual one.
    Q_PROPERTY(int port MEMBER _port NOTIFY portChanged)

public:
    /// Without a `speaker`, it plays through the system's.
    explicit App(const QString& dataFolder, std::unique_ptr<audio::SoundPlayer> speaker = {});
    ~App() override;

    static App* create(QQmlEngine* engine, QJSEngine* script);

    Q_INVOKABLE void play(const QString& sound);
    /// Haptics, if the player wants them.
    Q_INVOKABLE void knock(conquer::gui::DeviceModel::Force force);
    /// Has a screen reader say it.
    Q_INVOKABLE void announce(const QString& sentence);
    /// Plays the music for a moment, so that its volume can be judged.
    Q_INVOKABLE void previewMusic();
    Q_INVOKABLE void copy(const QString& text) const;
    Q_INVOKABLE QString pasted() const;
    /// Players' text, made so that it cannot reorder a sentence. `Words.fill` does this by itself.
    Q_INVOKABLE QString isolated(const QString& text) const;
    /// What `Words.fill` does.
    Q_INVOKABLE QString fill(const QString& sentence, const QVariantList& details) const;
    /// The direction of a key in the W, A, S or D position, whatever the layout. Else (0, 0).
    Q_INVOKABLE QPointF wasdDirection(int key, int scanCode) const;

    GameModel* game() { return &_game; }
    Preferences* preferences() { return &_preferences; }
    PersonalBest* best() { return &_best; }
    Archive* archive() { return &_archive; }
    DeviceModel* device() { return &_device; }
    SkinModel* skin() { return &_skin; }
    client::Profile& profile() { return _profile; }
    audio::SoundPlayer& speaker() { return *_speaker; }
    QVariantList languages() const { return Languages::available(); }
    bool isDark() const;
    bool isLively() const { return _input.isLively(); }
    bool usesKeys() const { return _input.usesKeys(); }
    bool isMusicPlaying() const { return _isMusicPlaying; }
    void setMusicPlaying(bool playing);
    bool isFullScreen() const { return _fullScreen; }
    QStringList route() const { return _route; }
    void setRoute(const QStringList& route) { _route = route; }
    void setPort(int port) { _port = port; }

signals:
    void played(const QString& sound);
    void knocked(conquer::gui::DeviceModel::Force force);
    void announced(const QString& sentence);
    void retranslate();
    void darkChanged();
    void livelyChanged();
    void usesKeysChanged();
    void musicPlayingChanged();
    void musicChanged();
    void hushedChanged();
    void fullScreenChanged();
    void meteringChanged();
    void routeChanged();
    void portChanged();

private:
    void keepBelongings();
    void keepBluetooth();
    void keepCharacter();
    void keepSkin();
    void followPresence();
    bool eventFilter(QObject* watched, QEvent* event) override;

    client::Profile _profile;
    Preferences _preferences;
    Languages _languages;
    SkinModel _skin;
    Announcer _announcer;
    Archive _archive;
    GameModel _game;
    PersonalBest _best;
    InputWatcher _input;
    DeviceModel _device;
    const std::unique_ptr<audio::SoundPlayer> _speaker;
    QTimer _preview;
    QString _music;
    bool _isMusicPlaying = false;
    bool _isHushed = false;
    bool _fullScreen = false;
    bool _isMetering = false;
    QStringList _route{QStringLiteral("Home")};
    int _port = -1;
};

} // namespace conquer::gui
