// What passes between the page's scripts and the WebAssembly. The class Page, in page.js, is what
// tool/platform/browser may call.

/** The class of the same name in main.cpp. Places are in the canvas's pixels. */
export interface Program {
  /** Opens the database, and calls Page.ready(). */
  start(): void;
  frame(width: number, height: number, density: number): FrameState;
  /** As in the file that TRIC_PROBE names. */
  probe(): string;
  /** Whether anything is being worked out, read or stored. */
  busy(): boolean;
  /** Whether input waits for a frame. */
  behind(): boolean;

  move(x: number, y: number, finger: boolean): void;
  button(down: boolean, shift: boolean): void;
  wheel(notchesLeft: number, notchesUp: number): void;
  /** False if the key means nothing to it. */
  press(key: string, control: boolean, shift: boolean): boolean;
  type(codePoint: number): void;
  /** Does that to the control with that id. `value` is for "set". */
  act(kind: "press" | "focus" | "set", id: string, value: string): void;
  paste(text: string): void;
  drop(files: string[]): void;
  picked(file: string): void;
  follow(fragment: string): void;
  stopPresenting(): void;
  restoreGraphics(): void;
  bookmark(): Bookmark;
  returnTo(bookmark: Bookmark, fragment: string): void;
  refused(what: "copy" | "paste" | "file" | "store"): void;

  /** Call it if the page's server hosts. Without a code, it is the room of the last visit. */
  enterRoom(code: string, shown: boolean): void;
  /** From Page.socket. */
  heard(kind: "opened" | "message" | "closed", text: string): void;

  /** The store has changed, or holds another database. */
  takeStored(change: Change, replaced: boolean): void;
  /** These answer Page.protectStore() and Page.startAfresh(). */
  backupIsDue(): void;
  startedAfresh(): void;
}

/** Where the user is: see bookmark.cpp. It is plain data, and holds no hidden card. */
export type Bookmark = Record<string, unknown>;

export type RunTask = (task: number, pausable: boolean) => unknown;

/** What WebAssembly has where there is JSPI. */
export interface Pausing {
  Suspending: new (wait: unknown) => WebAssembly.ImportValue;
  promising: (run: RunTask) => RunTask;
}

export interface FrameState {
  /** Seconds until the next frame, if one is needed without any input. */
  wait: number | null;
  typing: boolean;
  overText: boolean;
  unsaved: boolean;
  /** Changes when another match is put on the table. */
  opening: number;
  /** Whether that match is in the database. */
  stored: boolean;
  language: string;
  /** Unless it is the last frame's. */
  tree: Tree | null;
}

/** As in tool/ui/tree.hpp. */
export interface Tree {
  nodes: TreeNode[];
  announcements: string[];
}

export interface TreeNode {
  role:
    | "text" | "heading" | "picture" | "panel" | "dialog"
    | "button" | "choice" | "checkbox" | "menu" | "field" | "lines" | "slider";
  id: string;
  label: string;
  hint: string;
  value: string;
  most: number;
  disabled: boolean;
  selected: boolean;
  focused: boolean;
  needed: boolean;
  parent: number;
  /** Left, top, width and height. */
  place: number[];
}

export interface Module {
  Program: new () => Program;
  FS: {
    readFile(name: string): Uint8Array<ArrayBuffer>;
    writeFile(name: string, bytes: Uint8Array, options: { canOwn: boolean }): void;
  };
}

export type Outcome = "done" | "busy" | "full" | "refused";

/** The blocks of the database that have been written, and its size afterwards. */
export interface Change {
  size: number;
  blocks: { offset: number; bytes: Uint8Array }[];
}

/** A lesson that version 1.1 kept beside the database. */
export interface OldFile {
  name: string;
  bytes: Uint8Array;
}

declare global {
  /** Defined by tric.js, which Emscripten writes. */
  function createTric(settings: object): Promise<Module>;
  /** For tests and scripts, once the first frame is drawn. */
  var tric: Program | undefined;
}
