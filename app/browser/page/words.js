// Every sentence of the page. They are translated with the app's, in resources/translations.
/* exported setLanguage, sentences */

/** @type {Record<string, string>} */
let translation = {};

/** @param {string} code A language's, or "system". */
function setLanguage(code) {
  const wanted = code === "system" ? navigator.languages : [code];
  const known = wanted.map(tag => tag.split("-")[0]).find(tag => tag in bundle.translations);
  document.documentElement.lang = known || "en";
  translation = bundle.translations[known || "en"];
}

/** @param {string} sentence */
function qsTr(sentence) {
  return translation[sentence] || sentence;
}

function sentences() {
  return {
    name: qsTr("Your name"),
    join: qsTr("Join"),
    joining: qsTr("Joining…"),
    download: qsTr("Loading the game"),
    done: qsTr("Done"),
    retry: qsTr("Try again"),
    notice: qsTr("Free software under the GPL 3, made with Qt"),
    oldBrowser: qsTr("This browser is too old for Conquer. It needs Chrome 95, Firefox 100, Safari 15.2 or later."),
    noWebAssembly: qsTr("WebAssembly is switched off in this browser, as it is in Lockdown Mode. Allow it for this page, or use another browser."),
    noWebGl: qsTr("This browser cannot draw the game, because WebGL is switched off or not available. Switch it on, or use another browser."),
    notLoaded: qsTr("The game could not be loaded. Are you still on the same Wi-Fi as the host?"),
    stopped: qsTr("Conquer has stopped. Try again to get back into the room.")
  };
}
