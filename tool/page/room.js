// The way to the room of a tric that hosts this page. tool/platform/browser/socket_uplink.hpp is the other half.

/** @import { Program } from "./tric.js" */

/** Beside index.html. A plain file host has a file there, which says that it does not host. */
const address = new URL("../table", import.meta.url);

/** @returns {Promise<boolean | undefined>} undefined if the server does not say */
export async function serverHosts() {
  try {
    const response = await fetch(address, { cache: "no-store" });
    /** @type {unknown} */
    const answer = await response.json();
    return answer instanceof Object && "hosting" in answer ? answer.hosting === true : undefined;
  } catch {
    return undefined;
  }
}

/** The one in the page's address, if any. */
export function codeInAddress() {
  return new URLSearchParams(location.hash.slice(1)).get("join");
}

export class Socket {
  /** @type {WebSocket | undefined} */
  #socket;
  #tell;

  /** @param {Program["heard"]} tell */
  constructor(tell) {
    this.#tell = tell;
  }

  open() {
    this.close();
    const socket = (this.#socket = new WebSocket(address.href.replace(/^http/, "ws")));
    socket.onopen = () => {
      this.#tell("opened", "");
    };
    socket.onmessage = ({ data }) => {
      if (typeof data === "string") this.#tell("message", data);
    };
    socket.onclose = () => {
      this.#tell("closed", "");
    };
  }

  close() {
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = undefined;
  }

  /** @param {string} message */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(message);
  }
}
