// What the page keeps. It belongs to the host's address and port.
/* exported storage, withLuggage */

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

/** What a player takes along when the room moves to a host with another address. */
const luggage = ["name", "theme", "language", "settings", "ticket"];
const luggageMark = "/with=";

/** It goes in the fragment, which a browser does not send.
 *  @param {string} link */
function withLuggage(link) {
  const values = luggage.map(key => storage.device.get(key));
  return link + luggageMark + encodeURIComponent(JSON.stringify(values));
}

function unpackLuggage() {
  const [link, packed] = location.href.split(luggageMark);
  if (!packed)
    return;
  history.replaceState(null, "", link);
  try {
    const values = JSON.parse(decodeURIComponent(packed));
    luggage.forEach((key, at) => storage.device.set(key, String(values[at] || "")));
    storage.tab.set("inApp", "yes");
  } catch (damage) {
    console.error(damage);
  }
}

unpackLuggage();
