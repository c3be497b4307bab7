// The mouse, a pen or one finger.

import { element } from "./cover.js";

/** @import { Program } from "./tric.js" */

const outside = -1e6;
// In a notch of the wheel, by the event's deltaMode: pixels, lines or pages.
const notches = [100, 3, 0.2];

/**
 * @param {Program} program
 * @param {() => void} wake
 */
export function followPointer(program, wake) {
  const canvas = element("canvas");
  let down = false;

  /** @param {PointerEvent} event */
  function follow(event) {
    if (!event.isPrimary) return;
    const finger = event.pointerType !== "mouse";
    if (event.type === "pointercancel" || (event.type === "pointerleave" && !finger && !down)) {
      program.move(outside, outside, finger);
    } else if (event.type !== "pointerleave") {
      program.move(event.offsetX * devicePixelRatio, event.offsetY * devicePixelRatio, finger);
    }
    if (down !== ((event.buttons & 1) === 1) && (down || event.type === "pointerdown")) {
      down = !down;
      if (down) canvas.setPointerCapture(event.pointerId);
      program.button(down, event.shiftKey);
    }
    wake();
  }

  for (const kind of /** @type {const} */ (["down", "move", "up", "leave", "cancel"])) {
    canvas.addEventListener(`pointer${kind}`, follow);
  }
  // The first would take the keys from a field, and the second comes of a long press.
  for (const kind of ["mousedown", "contextmenu"]) {
    canvas.addEventListener(kind, (event) => {
      event.preventDefault();
    });
  }
  // With that prevented, a page in a frame would never get the keys.
  canvas.addEventListener("pointerdown", () => {
    if (!document.hasFocus()) window.focus();
  });
  canvas.addEventListener("wheel", (event) => {
    if (event.ctrlKey) return;
    event.preventDefault();
    const notch = notches[event.deltaMode] ?? 1;
    program.wheel(-event.deltaX / notch, -event.deltaY / notch);
    wake();
  });
}
