// The Speaker of a browser, which leaves decoding and mixing to Web Audio in page/sound.js.
#include "app/audio/speaker.h"
#include "app/browser/page.h"

namespace conquer::audio {

struct Speaker::Playback {};

Speaker::Speaker(Executor& executor, SpeakerTimeouts timeouts)
    : _timeouts(timeouts), _playback(executor, {}, [](const auto& /*context*/) {
          return std::make_unique<Playback>();
      }) {}

Speaker::~Speaker() = default;

void Speaker::play(const QString& name) {
    if (_levels.wantsEffects()) {
        page::call("play", {name});
    }
}

void Speaker::setMusicPlaying(bool playing) {
    _levels.musicPlaying = playing;
    sendLevels();
}

void Speaker::setMusicVolume(double zeroToOne) {
    _levels.music = zeroToOne;
    sendLevels();
}

void Speaker::setEffectsVolume(double zeroToOne) {
    _levels.effects = zeroToOne;
    sendLevels();
}

void Speaker::setFolder(const QString& folder) {
    _folder = folder;
}

void Speaker::sendLevels() {
    page::call("setGains",
               {gainOf(_levels.effects), _levels.wantsMusic() ? gainOf(_levels.music) : 0});
}

} // namespace conquer::audio
