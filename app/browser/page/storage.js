// What the page keeps. It belongs to the host's address and port.
/* exported storage */

/** Where a browser refuses storage, values last as long as the page. */
class Kept {
  /** @param {() => Storage} open */
  constructor(open) {
    this.open = open;
    /** @type {Map<string, string>} */
    this.unsaved = new Map();
  }

  /** @param {string} key */
  get(key) {
    try {
      return this.unsaved.get(key) || this.open().getItem(`conquer.${key}`) || "";
    } catch (refusal) {
      return "";
    }
  }

  /** @param {string} key @param {string} value */
  set(key, value) {
    try {
      this.open().setItem(`conquer.${key}`, value);
      this.unsaved.delete(key);
    } catch (refusal) {
      this.unsaved.set(key, value);
    }
  }
}

const storage = {
  device: new Kept(() => localStorage),
  /** It outlasts a reload, and a tab that the system discards. */
  tab: new Kept(() => sessionStorage)
};
