// The first screen, which works while the app is still on its way: a name, and Join.
/* exported element, Arrival */

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

class Arrival {
  /** @param {() => void} submitted */
  constructor(submitted) {
    this.nameInput = /** @type {HTMLInputElement} */ (element("name"));
    this.button = /** @type {HTMLButtonElement} */ (element("join"));
    this.progress = /** @type {HTMLProgressElement} */ (element("progress"));
    this.nameInput.value = storage.device.get("name");
    this.lingering = 0;
    this.nameInput.pattern = ".*\\S.*";
    element("trouble").className = "";
    element("trouble").hidden = true;
    element("form").hidden = false;
    element("retry").onclick = () => location.reload();
    element("form").onsubmit = event => {
      event.preventDefault();
      storage.device.set("name", this.nameInput.value.trim());
      this.setJoining(true);
      submitted();
    };
    // A tab that was in a room goes straight back there.
    this.setJoining(storage.tab.get("inApp") !== "" && this.nameInput.value !== "");
    if (!this.nameInput.value)
      this.nameInput.focus();
  }

  /** @param {boolean} isJoining */
  setJoining(isJoining) {
    this.isJoining = isJoining;
    this.button.disabled = this.nameInput.disabled = isJoining;
    storage.tab.set("inApp", isJoining ? "yes" : "");
    this.dress();
  }

  /** Takes on the theme and the language that were last chosen in the app. */
  dress() {
    setLanguage(storage.device.get("language") || "system");
    document.documentElement.className = storage.device.get("theme");
    const colour = getComputedStyle(document.documentElement).getPropertyValue("--top");
    /** @type {HTMLMetaElement} */ (document.querySelector("[name=theme-color]")).content = colour;
    const words = sentences();
    element("nameLabel").textContent = words.name;
    element("notice").textContent = words.notice;
    element("retry").textContent = words.retry;
    this.button.textContent = this.isJoining ? words.joining : words.join;
    this.progress.setAttribute("aria-label", words.download);
  }

  /** @param {boolean} isShown */
  show(isShown) {
    if (isShown) {
      clearTimeout(this.lingering);
      this.lingering = 0;
      element("arrival").hidden = false;
      this.setJoining(false);
    } else if (!this.lingering) {
      // Most rooms answer sooner, and the app's own screen for waiting would only flash by.
      this.lingering = setTimeout(() => this.hide(), 600);
    }
  }

  hide() {
    element("arrival").hidden = element("trouble").hidden;
  }

  /** @param {string} name */
  setName(name) {
    this.nameInput.value = name;
    storage.device.set("name", name);
  }

  /** @param {number} share */
  setProgress(share) {
    this.progress.value = share;
    this.progress.hidden = share >= 1;
  }

  /** @param {string} sentence @param {boolean} mayPass */
  fail(sentence, mayPass) {
    element("arrival").hidden = element("trouble").hidden = false;
    element("trouble").textContent = sentence;
    element("form").hidden = true;
    element("retry").hidden = !mayPass;
  }
}
