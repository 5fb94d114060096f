// The SoundPlayer of a browser, which leaves decoding and mixing to Web Audio in page/sound.js.
#include "app/audio/mixer.h"
#include "app/audio/sound_player.h"
#include "app/browser/page.h"

namespace conquer::audio {
namespace {

class PageSpeaker final : public SoundPlayer {
public:
    void play(const QString& name) override {
        if (_levels.wantsEffects()) {
            page::call("play", {name});
        }
    }

    void setMusic(const QString& name) override { page::call("setMusic", {name}); }

    void setMusicPlaying(bool playing) override {
        _levels.musicPlaying = playing;
        sendLevels();
    }

    void setMusicVolume(double zeroToOne) override {
        _levels.music = zeroToOne;
        sendLevels();
    }

    void setEffectsVolume(double zeroToOne) override {
        _levels.effects = zeroToOne;
        sendLevels();
    }

private:
    void sendLevels() const {
        page::call("setGains",
                   {gainOf(_levels.effects), _levels.wantsMusic() ? gainOf(_levels.music) : 0});
    }

    Levels _levels;
};

} // namespace

std::unique_ptr<SoundPlayer> makeSoundPlayer(Executor& /*executor*/) {
    return std::make_unique<PageSpeaker>();
}

} // namespace conquer::audio
