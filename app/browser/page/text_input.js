// A real input for the app's fields, since a phone's keyboard works badly with a canvas.
/* exported TextInput, copyText */

class TextInput {
  /** @param {(text: string) => void} typed */
  constructor(typed) {
    this.sheet = element("asking");
    this.input = /** @type {HTMLInputElement} */ (element("answer"));
    element("askingForm").onsubmit = event => {
      event.preventDefault();
      this.close();
      typed(this.input.value);
    };
    this.sheet.onpointerdown = event => {
      if (event.target === this.sheet)
        this.close();
    };
    this.sheet.onkeydown = event => {
      if (event.key === "Escape")
        this.close();
    };
  }

  /** @param {string} label @param {string} text @param {number} longest @param {boolean} isCode */
  ask(label, text, longest, isCode) {
    element("askingLabel").textContent = label;
    element("done").textContent = sentences().done;
    Object.assign(this.input, { value: text, maxLength: longest });
    this.input.setAttribute("autocapitalize", isCode ? "none" : "words");
    this.sheet.hidden = false;
    this.input.focus();
    this.input.select();
  }

  /** Tells whether it was open. */
  close() {
    const wasOpen = !this.sheet.hidden;
    this.input.blur();
    this.sheet.hidden = true;
    return wasOpen;
  }
}

/** A page from plain HTTP has no clipboard, but may copy what is selected.
 *  @param {string} text */
function copyText(text) {
  const holder = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  document.body.append(holder);
  holder.select();
  holder.setSelectionRange(0, text.length);
  // Qt's own listener would put its clipboard in place of the selection.
  holder.oncopy = event => event.stopPropagation();
  document.execCommand("copy");
  holder.remove();
}
