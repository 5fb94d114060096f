// Effects and music, through Web Audio. The sounds are fetched once the player is in a room, so that
// they do not hold up the lobby, and are decoded once. A world's music is fetched when it is first played.
/* exported Sound */

const fadeSeconds = 0.03;

class Sound {
  constructor() {
    /** @type {Map<string, AudioBuffer>} */
    this.buffers = new Map();
    /** @type {{context: AudioContext, effects: GainNode, music: GainNode} | null} */
    this.output = null;
    /** @type {AudioBufferSourceNode | null} */
    this.music = null;
    /** Seconds of music so far. While it plays, the context's time has yet to be added. */
    this.musicPlace = 0;
    this.effectsGain = 1;
    this.musicGain = 0;
    this.isLoading = false;
    this.tuneName = "music";
    /** @type {Set<string>} */
    this.tunesAskedFor = new Set();
  }

  /** A browser lets sound start only from a tap or a key, and may stop it again at any time. */
  unlock() {
    if (!this.output && "AudioContext" in window) {
      const context = new AudioContext({ latencyHint: "interactive" });
      const limiter = new DynamicsCompressorNode(context, { threshold: -2, knee: 0, ratio: 20 });
      limiter.connect(context.destination);
      this.output = { context, effects: context.createGain(), music: context.createGain() };
      this.output.effects.connect(limiter);
      this.output.music.connect(limiter);
      this.setGains(this.effectsGain, this.musicGain);
    }
    if (this.output && this.output.context.state !== "running")
      this.output.context.resume().catch(console.warn);
  }

  async load() {
    if (this.isLoading || !("OfflineAudioContext" in window))
      return;
    this.isLoading = true;
    try {
      const all = await (await fetch(bundle.sounds)).arrayBuffer();
      let start = 0;
      await Promise.all(bundle.soundBytes.map(async ([name, bytes]) => {
        const file = all.slice(start, start += bytes);
        this.buffers.set(name, await decode(file));
      }));
    } catch (failure) {
      // The next sound tries again.
      this.isLoading = false;
    }
  }

  /** @param {string} name */
  async loadTune(name) {
    if (this.tunesAskedFor.has(name) || !("OfflineAudioContext" in window))
      return;
    this.tunesAskedFor.add(name);
    try {
      this.buffers.set(name, await decode(await (await fetch(bundle.music[name])).arrayBuffer()));
      this.setGains(this.effectsGain, this.musicGain);
    } catch (failure) {
      this.tunesAskedFor.delete(name);
    }
  }

  /** @param {string} name A skin's own music stays with the host. */
  setMusic(name) {
    const gain = this.musicGain;
    this.setGains(this.effectsGain, 0);
    this.tuneName = name in bundle.music ? name : "music";
    this.setGains(this.effectsGain, gain);
  }

  /** @param {string} name */
  play(name) {
    this.load();
    const buffer = this.buffers.get(name);
    // What a stopped context was given would all sound at once when it goes on.
    if (buffer && this.output && this.output.context.state === "running")
      startSound(buffer, this.output.effects, null);
  }

  /** @param {number} effects @param {number} music None stops it. */
  setGains(effects, music) {
    this.effectsGain = effects;
    this.musicGain = music;
    if (!this.output)
      return;
    const now = this.output.context.currentTime;
    this.output.effects.gain.setTargetAtTime(effects, now, fadeSeconds);
    this.output.music.gain.setTargetAtTime(music, now, fadeSeconds);
    if (music > 0)
      this.loadTune(this.tuneName);
    const tune = this.buffers.get(this.tuneName);
    if (music > 0 && tune && !this.music) {
      this.music = startSound(tune, this.output.music, this.musicPlace % tune.duration);
      this.musicPlace -= now;
    } else if (music === 0 && this.music) {
      this.music.stop(now + 5 * fadeSeconds);
      this.music = null;
      this.musicPlace += now;
    }
  }
}

/** At the rate of the files, which halves the memory that they take.
 *  @param {ArrayBuffer} file */
function decode(file) {
  return new OfflineAudioContext(1, 1, 24000).decodeAudioData(file);
}

/** @param {AudioBuffer} buffer @param {GainNode} gain
 *  @param {number | null} loopFrom In seconds, or null to play it once. */
function startSound(buffer, gain, loopFrom) {
  const source = new AudioBufferSourceNode(gain.context, { buffer, loop: loopFrom !== null });
  source.connect(gain);
  source.start(0, loopFrom || 0);
  return source;
}
