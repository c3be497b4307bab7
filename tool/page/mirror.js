// A screen reader can't see into the canvas. So all that a frame shows is here too, as unseen
// elements in the same places, and what is done to them is passed on to the program.

import { element } from "./cover.js";

/** @import { Program, Tree, TreeNode } from "./tric.js" */

const announcementMs = 3000;

/** @type {Record<TreeNode["role"], [tag: string, attributes?: Record<string, string>]>} */
const forms = {
  text: ["p"],
  heading: ["h2"],
  picture: ["div"],
  panel: ["section"],
  dialog: ["div", { role: "dialog" }],
  button: ["button"],
  choice: ["button"],
  checkbox: ["button", { role: "checkbox" }],
  menu: ["button", { "aria-haspopup": "dialog" }],
  field: ["input", { autocomplete: "off" }],
  lines: ["textarea"],
  slider: ["input", { type: "range", min: "1" }],
};

/**
 * A screen reader takes every change for news, even to the same words.
 * @param {HTMLElement} shown
 * @param {Record<string, string | boolean | undefined>} attributes
 */
function setAttributes(shown, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || value === "") shown.removeAttribute(name);
    else if (shown.getAttribute(name) !== String(value)) shown.setAttribute(name, String(value));
  }
}

/**
 * @param {EventTarget | null} shown
 * @returns {shown is HTMLInputElement | HTMLTextAreaElement}
 */
function hasValue(shown) {
  return shown instanceof HTMLInputElement || shown instanceof HTMLTextAreaElement;
}

/**
 * @param {HTMLElement} shown
 * @param {TreeNode} node
 * @param {boolean} holdsOthers
 * @param {Set<string>} typed what the field with the focus has held, which the program may be behind
 */
function describe(shown, node, holdsOthers, typed) {
  const { role, label, value } = node;
  const place = node.place.map((pixels) => `${String(Math.round(pixels / devicePixelRatio))}px`);
  Object.assign(shown.style, { left: place[0], top: place[1], width: place[2], height: place[3] });
  setAttributes(shown, {
    "data-id": node.id,
    title: node.hint,
    "aria-description": node.hint,
    "aria-disabled": node.disabled || undefined,
    "aria-pressed": role === "choice" ? node.selected : undefined,
    "aria-checked": role === "checkbox" ? node.selected : undefined,
  });
  if (hasValue(shown)) {
    setAttributes(shown, { "aria-label": label, max: role === "slider" ? String(node.most) : undefined });
    const behind = shown === document.activeElement && role !== "slider" && typed.has(value);
    if (!behind && shown.value !== value) shown.value = value;
  } else if (role === "picture") {
    setAttributes(shown, { role: holdsOthers ? "group" : "img", "aria-label": label });
  } else if (role === "panel" || role === "dialog") {
    setAttributes(shown, { "aria-label": label });
  } else {
    const words = label.includes(value) ? label : `${label}: ${value}`;
    if (shown.textContent !== words) shown.textContent = words;
  }
}

/**
 * An element that is moved loses the focus, so those that are in order stay.
 * @param {HTMLElement} parent
 * @param {HTMLElement[]} children
 */
function setChildren(parent, children) {
  const wanted = new Set(/** @type {Element[]} */ (children));
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  children.forEach((child, index) => {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  });
}

export class Mirror {
  /** Whether it is what the user works with, rather than the canvas. Its fields then take the keys. */
  inUse = false;

  #root = element("main");
  #title = Object.assign(document.createElement("h1"), { textContent: "tric" });
  #voice = element("output");
  /** @type {Map<string, HTMLElement>} */
  #shown = new Map();
  /** @type {HTMLElement | undefined} what has the program's focus */
  #focused;
  /** @type {Set<string>} */
  #typed = new Set();

  /**
   * @param {Program} program
   * @param {() => void} wake
   */
  constructor(program, wake) {
    /**
     * @param {Parameters<Program["act"]>[0]} kind
     * @param {EventTarget | null} target
     * @param {string} ending
     */
    const pass = (kind, target, ending = "") => {
      if (!(target instanceof HTMLElement) || !target.dataset.id) return;
      this.inUse = true;
      program.act(kind, target.dataset.id, hasValue(target) ? target.value + ending : "");
      wake();
    };
    this.#root.addEventListener("click", ({ target }) => {
      if (!(target instanceof HTMLButtonElement)) return;
      if (target.ariaDisabled) this.#announce(target.title);
      else pass("press", target);
    });
    this.#root.addEventListener("focusin", ({ target }) => {
      this.#typed = new Set(hasValue(target) ? [target.value] : []);
      if (target !== this.#focused) pass("focus", target);
    });
    this.#root.addEventListener("input", ({ target }) => {
      if (hasValue(target)) this.#typed.add(target.value);
      pass("set", target);
    });
    this.#root.addEventListener("keydown", ({ target, key, isComposing }) => {
      if (key !== "Enter" || isComposing || !(target instanceof HTMLInputElement) || target.type !== "text") return;
      this.#typed = new Set([target.value]);
      pass("set", target, "\n");
    });
    element("canvas").addEventListener("pointerdown", () => (this.inUse = false));
  }

  get focusedLabel() {
    return this.#focused?.ariaLabel ?? "tric";
  }

  /** @param {EventTarget | null} target */
  isField(target) {
    return hasValue(target) && this.#root.contains(target);
  }

  /**
   * Whether a key is for the field that it was pressed in.
   * @param {KeyboardEvent} event
   */
  keeps({ target, key, ctrlKey, metaKey }) {
    const leaves = key === "Tab" || key === "Escape" || (key === "Enter" && (ctrlKey || metaKey));
    return this.isField(target) && !leaves;
  }

  /** @param {Tree} tree */
  show({ nodes, announcements }) {
    const held = document.activeElement;
    const parents = new Set(nodes.map((node) => node.parent));
    const elements = this.#elementsFor(nodes);
    /** @type {Map<HTMLElement, HTMLElement[]>} */
    const families = new Map([[this.#root, /** @type {HTMLElement[]} */ ([this.#title])]]);
    for (const [index, [node, shown]] of elements.entries()) {
      describe(shown, node, parents.has(index), this.#typed);
      families.set(shown, []);
      families.get(elements[node.parent]?.[1] ?? this.#root)?.push(shown);
    }
    for (const [parent, children] of families) setChildren(parent, children);
    this.#placeFocus(elements, held);
    for (const words of announcements) this.#announce(words);
  }

  /**
   * The same thing keeps its element, and a screen reader its place.
   * @param {TreeNode[]} nodes
   * @returns {[TreeNode, HTMLElement][]}
   */
  #elementsFor(nodes) {
    const before = this.#shown;
    /** @type {Map<string, number>} */
    const counts = new Map();
    this.#shown = new Map();
    return nodes.map((node) => {
      const kind = `${node.role} ${node.id || `in ${nodes[node.parent]?.id ?? ""}`}`;
      const count = (counts.get(kind) ?? 0) + 1;
      const key = `${kind} ${String(count)}`;
      const [tag, attributes = {}] = forms[node.role];
      const shown = before.get(key) ?? document.createElement(tag);
      setAttributes(shown, attributes);
      counts.set(kind, count);
      this.#shown.set(key, shown);
      return [node, shown];
    });
  }

  /**
   * It follows the program's. When its control has gone, it moves to what is needed next.
   * @param {[TreeNode, HTMLElement][]} elements
   * @param {Element | null} held what had it before the change
   */
  #placeFocus(elements, held) {
    const before = this.#focused;
    const focused = (this.#focused = elements.find(([node]) => node.focused)?.[1]);
    let next;
    if (focused !== before && focused && (this.inUse || !hasValue(focused))) {
      next = focused;
    } else if (this.inUse && !this.#root.contains(document.activeElement)) {
      const controls = elements.filter(([node, shown]) => shown.tabIndex === 0 && !node.disabled);
      const wanted = elements.find(([, shown]) => shown === held) ?? controls.find(([node]) => node.needed);
      next = wanted?.[1] ?? this.#root;
    }
    next?.focus({ preventScroll: true });
  }

  /** @param {string} words */
  #announce(words) {
    const line = Object.assign(document.createElement("span"), { textContent: `${words} ` });
    this.#voice.append(line);
    // It may name a card that the next player must not know.
    setTimeout(() => {
      line.remove();
    }, announcementMs);
  }
}
