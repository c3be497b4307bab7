// What passes between the page's scripts and the WebAssembly. The class Page, in page.js, is what
// tool/platform/browser may call.

/** The class of the same name in main.cpp. Places are in the canvas's pixels. */
export interface Program {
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
  paste(text: string): void;
  drop(files: string[]): void;
  picked(file: string): void;
  follow(fragment: string): void;
  stopPresenting(): void;
  /** Another tab has written to the database. */
  noteNews(): void;
  refused(what: "copy" | "paste" | "file" | "keep"): void;
}

export interface FrameState {
  /** Seconds until the next frame, if one is needed without any input. */
  wait: number | null;
  typing: boolean;
  overText: boolean;
  unsaved: boolean;
  /** Changes when another match is put on the table. */
  opening: number;
}

export interface Module {
  Program: new () => Program;
  maxFileBytes: number;
  FS: {
    readFile(name: string): Uint8Array<ArrayBuffer>;
    writeFile(name: string, bytes: Uint8Array, options: { canOwn: boolean }): void;
    analyzePath(name: string): { exists: boolean };
  };
}

export type Outcome = "done" | "busy" | "full" | "refused";

/** The blocks of the database that have been written, and its size afterwards. */
export interface Change {
  size: number;
  blocks: { offset: number; bytes: Uint8Array }[];
}

export interface KeptFile {
  name: string;
  bytes: Uint8Array;
}

declare global {
  /** Defined by tric.js, which Emscripten writes. */
  function createTric(settings: object): Promise<Module>;
  /** For tests and scripts, once the first frame is drawn. */
  var tric: Program | undefined;
}
