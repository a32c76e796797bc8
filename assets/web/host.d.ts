// What the game calls, as `src/platform/browser/page.rs` declares it.

interface WorkerHost {
  /** The bytes of the file that was chosen or dropped last, unless it was too large. */
  chosenFile(): Uint8Array | undefined;
  /** `bytes` is the game's own memory, and lasts only for the call. */
  download(name: string, bytes: Uint8Array): void;
  /** How far the task has come, from 0 to 1. */
  reportShare(share: number): void;
}

interface PageHost extends Omit<WorkerHost, "reportShare"> {
  /** In CSS pixels. */
  width(): number;
  height(): number;
  startsWithTouch(): boolean;
  /** Whether the pointer that moved last was a pen. */
  usesStylus(): boolean;
  /** Colours the page around the game, and the browser's own bars. */
  showColour(red: number, green: number, blue: number): void;
  /** The language's fonts and messages go to the game's `fileArrived`. */
  showLanguage(tag: string): void;
  graphicsFailed(): void;
  frameDrawn(): void;
  /** Replaces any earlier delay. */
  wakeAfter(millis: number): void;
  printLine(line: string): void;
  playSound(samples: Float32Array, rate: number, loudness: number): void;

  /** The page's address, unless it is in a frame. */
  address(): string | undefined;
  /** What follows the address's `#`. */
  link(): string | undefined;
  /** Takes the link out of the address. If it stays in the history, Back leads to it again. */
  leaveLink(staysInHistory: boolean): void;
  /** While any dialogs or sheets are open, Back calls the game's `backPressed`. */
  showLayers(count: number): void;
  copy(text: string): void;
  /** The answer, if any, goes to the game's `pasted`. */
  askForPaste(): void;

  /** Lays the text field over the game's own. `text` is what that holds, if it has just said so. */
  showField(text: string | undefined, left: number, top: number, width: number, height: number, hasLines: boolean): void;
  hideField(): void;

  /** Takes an `Outline`. */
  showOutline(json: string): void;

  readSave(name: string): string | undefined;
  /** No text removes it. False if storage is full or blocked. */
  writeSave(name: string, text: string | undefined): boolean;
  /** The same for this tab alone. It outlasts a reload. */
  readTabSave(name: string): string | undefined;
  writeTabSave(name: string, text: string): void;
  /** Only the first call asks the browser. */
  askToKeepSaves(): void;
  mayForgetSaves(): boolean;
  /** Whether this is a home-screen app that cannot see the saves of the browser that installed it. */
  hasSeparateSaves(): boolean;

  /** The answer goes to the game's `fileChosen`. */
  chooseFile(): void;

  /** Returns the task's number. */
  startTask(name: string, input: string, writesPages: boolean): number;
  /** From 0 to 1, until the task has finished or failed. */
  taskShare(id: number): number | undefined;
  /** Stops it if it still runs, and returns its output if it has one. */
  endTask(id: number): string | undefined;
}

/** As in `src/platform/outline.rs`. */
interface Outline {
  board: string;
  controls: Control[];
  focus: string | null;
  speech: [number: number, words: string][];
}

interface Control {
  id: string;
  role: "Label" | "Image" | "Button" | "CheckBox" | "ComboBox" | "Slider" | "SpinButton" | "TextInput" | "MultilineTextInput";
  name: string;
  value: string | null;
  number: number | null;
  range: [least: number, most: number] | null;
  isOn: boolean | null;
  place: [left: number, top: number, width: number, height: number];
}

type LateFile = { name: string; bytes: Uint8Array };

type ToWorker =
  | { program: WebAssembly.Module }
  | { name: string; input: string; file: Uint8Array | undefined; lateFiles: LateFile[] };

type FromWorker =
  | { share: number }
  | { name: string; bytes: Uint8Array<ArrayBuffer> }
  | { output: string | undefined };

declare var host: PageHost | WorkerHost;
