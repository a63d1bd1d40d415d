// Python for the page: its parts, each checked against its hash, and the worker that runs them.

/**
 * @typedef {object} Pin
 * @property {string} file
 * @property {string[]} sha256 The hashes that the file may have.
 * @property {string} [library] Its name in the index. The other files are Pyodide's own.
 */
/** @typedef {Map<string, Uint8Array<ArrayBuffer>>} Parts */

/** A failure whose message is for the user. */
export class Trouble extends Error {}

/** @param {string} id */
const textOf = (id) => document.getElementById(id)?.textContent ?? "";

/** @type {{address: string, installer: Pin, parts: Pin[]}} */
const PINS = JSON.parse(textOf("pins"));
const NO_NETWORK =
  "The first start needs the internet, to fetch Python (17 MB), and that did not work. " +
  "Connect, and open this page again. Or ask someone for an offline copy.";

/** @param {Uint8Array<ArrayBuffer>} content */
export async function sha256(content) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The file that is packed into this page under a name. @param {string} name */
function packed(name) {
  const text = atob(textOf(name));
  const content = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) content[index] = text.charCodeAt(index);
  return content;
}

/** The browser's store, which a private window may not have. Other local pages can write to it. */
const store = Promise.resolve()
  .then(() => caches.open("xlfuncs"))
  .catch(() => undefined);

/** A part from an offline copy or from the store, if it is there and unaltered. @param {Pin} pin */
async function kept(pin) {
  const stored = async () => (await (await store)?.match(PINS.address + pin.file))?.arrayBuffer();
  const content = document.getElementById(pin.file)
    ? packed(pin.file)
    : new Uint8Array((await stored().catch(() => undefined)) ?? new ArrayBuffer(0));
  return pin.sha256.includes(await sha256(content)) ? content : undefined;
}

/** @param {string} url @param {HeadersInit} [headers] */
async function fetched(url, headers) {
  try {
    const response = await fetch(url, { headers, referrerPolicy: "no-referrer" });
    if (response.ok) return new Uint8Array(await response.arrayBuffer());
  } catch {
    // A browser does not say why.
  }
  throw new Trouble(NO_NETWORK);
}

/** @param {Pin} pin @param {string} url */
async function downloaded(pin, url) {
  const content = await fetched(url);
  if (!pin.sha256.includes(await sha256(content))) {
    throw new Trouble(
      `The download of ${pin.file} is not the file that xlfuncs expects, so it is not used. ` +
        "It may have been altered on the way. Try again on another network.",
    );
  }
  await (await store)?.put(PINS.address + pin.file, new Response(content)).catch(() => {});
  return content;
}

/** @param {Pin} pin @param {string} index */
async function addressInIndex(pin, index) {
  const page = `${index}/${pin.library}/`;
  const listing = await fetched(page, { Accept: "application/vnd.pypi.simple.v1+json" });
  /** @type {{filename: string, url: string}[]} */
  const files = await new Response(listing).json().then(
    (listed) => listed.files,
    () => [],
  );
  const found = files.find((file) => file.filename === pin.file);
  if (!found) throw new Trouble(NO_NETWORK);
  return new URL(found.url, page).href;
}

/**
 * All the parts. Those that are not kept yet are downloaded.
 * @param {(doing: string) => void} tell
 * @returns {Promise<Parts>}
 */
export async function allParts(tell) {
  /** @type {Parts} */
  const parts = new Map();
  /** @param {Pin[]} pins @param {(pin: Pin) => Promise<Uint8Array<ArrayBuffer> | undefined>} get */
  const add = (pins, get) =>
    Promise.all(
      pins.map(async (pin) => {
        const content = await get(pin);
        if (content) parts.set(pin.file, content);
      }),
    );
  const lacking = () => PINS.parts.filter((pin) => !parts.has(pin.file));

  await add(PINS.parts, kept);
  if (lacking().length) {
    tell("Fetching Python, only this once (17 MB)");
    const ofPyodide = [PINS.installer, ...lacking().filter((pin) => !pin.library)];
    await add(ofPyodide, (pin) => downloaded(pin, PINS.address + pin.file));
    tell("Fetching the libraries, only this once");
    const python = new Python();
    const [index] = await python.ask("index", parts).finally(() => python.stop());
    parts.delete(PINS.installer.file);
    await add(lacking(), async (pin) => downloaded(pin, await addressInIndex(pin, index)));
  }
  return parts;
}

/** From here on, neither the page nor a worker that it starts may fetch anything. */
export function closeTheNetwork() {
  const policy = document.createElement("meta");
  policy.httpEquiv = "Content-Security-Policy";
  policy.content = "connect-src 'none'";
  document.head.append(policy);
}

/** A worker, which is asked one thing at a time. */
export class Python {
  // On a page that is opened from the disk, a worker starts only from a data: address.
  #worker = new Worker(`data:text/javascript,${encodeURIComponent(textOf("worker"))}`, {
    type: "module",
  });
  /** @type {(error: Error) => void} */
  #fail = () => {};
  isStopped = false;

  /** A worker with our package loaded. @param {Parts} parts */
  static async started(parts) {
    const python = new Python();
    await python.ask("start", new Map([...parts, ["xlfuncs.zip", packed("xlfuncs.zip")]]));
    return python;
  }

  /** @param {string} call @param {unknown} [given] @returns {Promise<any[]>} */
  ask(call, given) {
    return new Promise((resolve, reject) => {
      this.#fail = reject;
      this.#worker.onerror = (event) => reject(new Error(event.message));
      this.#worker.onmessage = ({ data }) =>
        data.values ? resolve(data.values) : reject(new Error(data.failure));
      this.#worker.postMessage({ call, given });
    });
  }

  stop() {
    this.isStopped = true;
    this.#worker.terminate();
    this.#fail(new Trouble("Stopped."));
  }
}

/**
 * A page with the parts packed into it.
 * @param {HTMLElement} page As it was before anyone used it.
 * @param {Parts} parts
 * @param {string} notices
 */
export async function offlineCopy(page, parts, notices) {
  const copy = /** @type {HTMLElement} */ (page.cloneNode(true));
  const scripts = await Promise.all(
    Array.from(parts, async ([name, content]) => {
      const script = document.createElement("script");
      return Object.assign(script, { id: name, type: "text/plain", text: await base64(content) });
    }),
  );
  copy.querySelector("#parts")?.replaceChildren(...scripts);
  copy.querySelector("#notices")?.removeAttribute("hidden");
  copy.querySelector("#notices pre")?.replaceChildren(notices);
  return `<!DOCTYPE html>\n${copy.outerHTML}`;
}

/** @param {Uint8Array<ArrayBuffer>} content @returns {Promise<string>} */
function base64(content) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1]);
    reader.readAsDataURL(new Blob([content]));
  });
}
