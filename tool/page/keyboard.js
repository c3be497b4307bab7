// Keys and typing. While one of the program's fields is open, an unseen textarea has the focus:
// only that brings up an on-screen keyboard, and lets a dead key or an input method make a letter.

import { element } from "./cover.js";

/** @import { Mirror } from "./mirror.js" */
/** @import { Program } from "./tric.js" */

// An on-screen keyboard tells of Backspace only by deleting something.
const padding = "\u200b".repeat(8);
// With Control, these stay the browser's. V comes back as a paste.
const browsersLetters = "lnqrtvw";

/**
 * The letter, digit, + or - of a shortcut. Keys in other scripts bear the American letters too.
 * @param {KeyboardEvent} event
 * @returns {string}
 */
function shortcutOf({ key, code }) {
  if (key.length > 1) return key;
  if (code.startsWith("Digit")) return code.slice(-1);
  if (key >= "\u0370" && code.startsWith("Key")) return code.slice(-1).toLowerCase();
  return key === "=" ? "+" : key.toLowerCase();
}

export class Keyboard {
  #program;
  #wake;
  #field = element("textarea");
  #sent = padding;
  #typing = false;

  /**
   * @param {Program} program
   * @param {Mirror} mirror
   * @param {() => void} wake
   */
  constructor(program, mirror, wake) {
    this.#program = program;
    this.#wake = wake;
    document.addEventListener("keydown", (event) => {
      if (!event.isComposing && !mirror.keeps(event) && this.#take(event)) event.preventDefault();
      wake();
    });
    this.#field.addEventListener("input", (event) => {
      this.#sendChange();
      const composing = event instanceof InputEvent && event.isComposing;
      if (!composing && !this.#sent.startsWith(padding)) this.#clear();
    });
    addEventListener("pointerdown", () => {
      this.#clear();
    });
  }

  /**
   * @param {boolean} typing
   * @param {string} label of the program's field
   */
  setTyping(typing, label) {
    if (typing) this.#field.ariaLabel = label;
    if (this.#typing === typing) return;
    this.#typing = typing;
    this.#clear();
    this.#field.hidden = !typing;
    this.show();
  }

  /** An iPad or an iPhone obeys only during a tap. */
  show() {
    if (this.#typing) this.#field.focus({ preventScroll: true });
  }

  #clear() {
    this.#field.value = this.#sent = padding;
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} whether the browser should leave it alone
   */
  #take(event) {
    // AltGr, with which Polish letters are typed, can arrive as Control and Alt.
    const control = (event.ctrlKey && !event.altKey) || event.metaKey;
    const key = control ? shortcutOf(event) : event.key;
    if (!control && /^.$/u.test(key)) {
      if (document.activeElement === this.#field || (event.altKey && !event.ctrlKey)) return false;
      this.#program.type(key.codePointAt(0) ?? 0);
      return true;
    }
    const forDevelopers = event.shiftKey && "ij".includes(key);
    if (event.altKey || (control && (browsersLetters.includes(key) || forDevelopers))) return false;
    // Where frames are slower than a held key repeats, a backlog would run on after its release.
    if (event.repeat && this.#program.behind()) return true;
    const taken = this.#program.press(key, control, event.shiftKey);
    if (taken) this.#clear();
    return taken;
  }

  // A keyboard may go back and change what it has typed, as from ^ to ŵ.
  #sendChange() {
    const before = Array.from(this.#sent);
    const after = Array.from((this.#sent = this.#field.value));
    let same = 0;
    while (same < before.length && before[same] === after[same]) ++same;
    for (let gone = same; gone < before.length; ++gone) this.#program.press("Backspace", false, false);
    for (const character of after.slice(same)) {
      if (character === "\n") this.#program.press("Enter", false, false);
      else this.#program.type(character.codePointAt(0) ?? 0);
    }
    this.#wake();
  }
}
