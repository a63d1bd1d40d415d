// The user's files. They are read afresh for each action, and never written to.

import { sha256, Trouble } from "./runtime.js";

/** One byte past the limit, so that Python refuses a larger file without our reading all of it. */
const MOST_BYTES = 100 * 2 ** 20 + 1;

/** @param {string} name */
export const unreadable = (name) =>
  new Trouble(
    `${name} has been saved anew or moved, or another program has locked it. Choose it again.`,
  );

export class ChosenFile {
  /** The file's time and hash at the last reading, and when that was. */
  #seen = { time: 0, hash: "", readAt: 0 };
  /** Firefox gives a file's new content with its old time. It was then saved after this. */
  #savedAfter = 0;

  /**
   * @param {File} file
   * @param {FileSystemFileHandle} [handle] With one, the file can be followed as it is saved anew.
   */
  constructor(file, handle) {
    this.name = file.name;
    this.current = async () => (handle ? handle.getFile() : file);
  }

  /** The file as Python takes it. */
  async read() {
    try {
      const file = await this.current();
      // Firefox would cut any slice at the size that the file had when it was chosen.
      const wanted = file.size > MOST_BYTES ? file.slice(0, MOST_BYTES) : file;
      const content = new Uint8Array(await wanted.arrayBuffer());
      return { name: this.name, content, saved: await this.#whenSaved(file, content) };
    } catch {
      throw unreadable(this.name);
    }
  }

  /** @param {File} file @param {Uint8Array<ArrayBuffer>} content */
  async #whenSaved(file, content) {
    const now = { time: file.lastModified, hash: await sha256(content), readAt: Date.now() };
    if (now.time !== this.#seen.time) this.#savedAfter = 0;
    else if (now.hash !== this.#seen.hash) this.#savedAfter = this.#seen.readAt;
    this.#seen = now;
    if (this.#savedAfter) return `after ${timeInWords(this.#savedAfter)}`;
    return `at ${timeInWords(now.time)}`;
  }
}

/** Such as "19:42 today". @param {number} time */
function timeInWords(time) {
  const when = new Date(time);
  const clock = when.toLocaleTimeString(undefined, { timeStyle: "short" });
  if (when.toDateString() === new Date().toDateString()) return `${clock} today`;
  return `${clock} on ${when.toLocaleDateString("en-GB", { dateStyle: "long" })}`;
}

/**
 * Have a file input, and dropping on the page, give their files to `take`.
 * @param {HTMLInputElement} input
 * @param {(files: ChosenFile[]) => void} take
 */
export function onChoosing(input, take) {
  input.addEventListener("change", () => {
    const files = Array.from(input.files ?? [], (file) => new ChosenFile(file));
    input.value = "";
    if (files.length) take(files);
  });
  input.addEventListener("click", async (event) => {
    // Only Chrome and Edge have this picker, whose handles follow a file.
    const picker = /** @type {any} */ (window).showOpenFilePicker;
    if (!picker) return;
    event.preventDefault();
    /** @type {FileSystemFileHandle[]} */
    const handles = await picker({ multiple: true }).catch((/** @type {Error} */ error) => {
      if (error.name !== "AbortError") input.showPicker(); // A school or an office may forbid it.
      return [];
    });
    const files = handles.map(async (handle) => new ChosenFile(await handle.getFile(), handle));
    if (files.length) take(await Promise.all(files));
  });
}

/** @param {(files: ChosenFile[]) => void} take */
export function onDropping(take) {
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", async (event) => {
    // An option's own input, as for FIDE's list, takes what is dropped on it.
    if (event.target instanceof HTMLInputElement && event.target.type === "file") return;
    event.preventDefault();
    const files = Array.from(event.dataTransfer?.items ?? [], async (item) => {
      const file = item.getAsFile();
      const handle = await /** @type {any} */ (item).getAsFileSystemHandle?.().catch(() => null);
      return file ? [new ChosenFile(file, handle?.kind === "file" ? handle : undefined)] : [];
    });
    const dropped = (await Promise.all(files)).flat();
    if (dropped.length) take(dropped);
  });
}

/** Hand a file to the browser's downloads. @param {string} name @param {BlobPart} content */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
