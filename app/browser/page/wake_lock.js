// Keeps the screen on. A page from plain HTTP has no Wake Lock, but browsers also keep it on for a
// live video, so this plays one of a single pixel.
/* exported WakeLock */

class WakeLock {
  /** @param {HTMLVideoElement} video */
  constructor(video) {
    this.video = video;
    this.isWanted = false;
    /** @type {Promise<{release(): void} | void> | null} */
    this.lock = null;
  }

  /** @param {boolean} isWanted */
  set(isWanted) {
    this.isWanted = isWanted;
    const locks = /** @type {any} */ (navigator).wakeLock;
    if (locks) {
      if (this.lock)
        this.lock.then(held => held && held.release());
      this.lock = isWanted ? locks.request("screen").catch(() => { this.lock = null; }) : null;
    } else if (isWanted) {
      this.resume();
    } else {
      this.video.pause();
    }
  }

  /** A browser that saves power lets a video start, or gives a lock, only after a tap.
   *  @returns {void} */
  resume() {
    if (!this.isWanted || this.lock || !this.video.paused)
      return;
    if ("wakeLock" in navigator)
      return this.set(true);
    const canvas = document.createElement("canvas");
    canvas.width = canvas.height = 2;
    const pen = canvas.getContext("2d");
    if (pen && "captureStream" in canvas) {
      this.video.srcObject = canvas.captureStream();
      pen.fillRect(0, 0, 2, 2);
      // If it is refused, the next tap tries again.
      this.video.play().catch(() => undefined);
    }
  }
}
