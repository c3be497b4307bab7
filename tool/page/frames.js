// When to draw. Nothing runs until there is input, a result or a timer.

import { cover, element } from "./cover.js";

/** @import { FrameState, Program } from "./tric.js" */

export class Frames {
  /** @type {(state: FrameState) => void} */
  onframe = () => {};

  #program;
  #canvas = element("canvas");
  #asked = 0;
  #timer = 0;
  /** @type {Set<"stopped" | "no context" | "storing">} why nothing is drawn */
  #holds = new Set();

  /** @param {Program} program */
  constructor(program) {
    this.#program = program;
    addEventListener("resize", this.wake);
    this.#watchDensity();
    // An on-screen keyboard may lie over the page, rather than make it smaller.
    const view = visualViewport;
    view?.addEventListener("resize", () => {
      this.#canvas.style.maxHeight = `${String(Math.round(view.height * view.scale))}px`;
      this.wake();
    });
    // A phone takes the textures from a page that is out of sight.
    this.#canvas.addEventListener("webglcontextlost", (event) => {
      event.preventDefault();
      this.hold("no context");
    });
    this.#canvas.addEventListener("webglcontextrestored", () => {
      program.restoreGraphics();
      this.release("no context");
    });
  }

  wake = () => {
    this.#asked ||= requestAnimationFrame(this.draw);
  };

  draw = () => {
    cancelAnimationFrame(this.#asked);
    clearTimeout(this.#timer);
    this.#asked = 0;
    if (this.#holds.size > 0) return;
    const canvas = this.#canvas;
    const width = Math.round(canvas.clientWidth * devicePixelRatio);
    const height = Math.round(canvas.clientHeight * devicePixelRatio);
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    let state;
    try {
      state = this.#program.frame(width, height, devicePixelRatio);
    } catch (fault) {
      this.stop();
      throw fault;
    }
    if (state.wait === 0) this.wake();
    else if (state.wait !== null) this.#timer = window.setTimeout(this.wake, state.wait * 1000);
    canvas.style.cursor = state.overText ? "text" : "";
    this.onframe(state);
  };

  /** @param {"no context" | "storing"} cause */
  hold(cause) {
    this.#holds.add(cause);
  }

  /** @param {"no context" | "storing"} cause */
  release(cause) {
    this.#holds.delete(cause);
    this.wake();
  }

  stop() {
    this.#holds.add("stopped");
    cover("stopped");
  }

  #watchDensity() {
    const changed = () => {
      this.#watchDensity();
      this.wake();
    };
    const density = matchMedia(`(resolution: ${String(devicePixelRatio)}dppx)`);
    density.addEventListener("change", changed, { once: true });
  }
}
