// The screen. Python writes each answer with its controls, and this passes on what was entered.

import { ChosenFile, download, onChoosing, onDropping, unreadable } from "./files.js";
import { allParts, closeTheNetwork, offlineCopy, Python, Trouble } from "./runtime.js";

/** The page before it shows anything of the user's, for the offline copy. */
const UNUSED_PAGE = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const screen = /** @type {HTMLFormElement} */ (element("screen"));
const actions = Array.from(element("actions").querySelectorAll("button"));

/** @type {ChosenFile[]} */
let files = [];
let isExample = false;
let action = "";
/** What was entered for these files, by the controls' names. @type {Record<string, unknown>} */
let entered = {};
/** The files that were chosen for options. @type {Record<string, File | undefined>} */
let attached = {};

const parts = allParts(tell).then((all) => {
  closeTheNetwork();
  return all;
});
let python = parts.then(Python.started);
/** The work so far. More waits for it. */
let queue = Promise.resolve();

/** Say what is going on, or with nothing, that all is done. @param {string} doing */
function tell(doing) {
  element("status").textContent = doing ? `${doing}…` : "Ready.";
  element("progress").hidden = !doing;
}

/**
 * Do some work when its turn comes. Until it is done, the last answer cannot be used.
 * @param {string} doing
 * @param {(python: Python) => Promise<void>} work
 */
function perform(doing, work) {
  queue = queue.then(async () => {
    screen.inert = true;
    if (element("progress").hidden) tell("Starting");
    const worker = await python.catch(showFailure);
    if (worker) {
      tell(doing);
      element("stop").hidden = false;
      await work(worker).catch((error) => {
        showFailure(error);
        // A Python that was stopped, or has failed, is not asked again.
        if (error instanceof Trouble && !worker.isStopped) return;
        worker.stop();
        python = parts.then(Python.started);
      });
    }
    tell("");
    if (!worker) element("status").textContent = "Not started.";
    element("stop").hidden = true;
    screen.inert = false;
    if (action) screen.querySelector("h2")?.focus();
  });
}

/** @param {unknown} error */
function showFailure(error) {
  const message = document.createElement("p");
  message.className = "refusal";
  message.role = "alert";
  message.textContent =
    error instanceof Trouble
      ? error.message
      : "That did not work, and your file is unchanged. It may be damaged or too large for a " +
        `browser, or the browser too old. The fault was: ${String(error).trim().split("\n").pop()}`;
  screen.replaceChildren(message);
}

/** @param {string} name An action. @param {string} [save] The value of a Save button. */
function run(name, save = "") {
  action = name;
  for (const button of actions) button.ariaPressed = String(button.textContent === name);
  Object.assign(entered, Object.fromEntries(new FormData(screen)));
  const request = { action, save, isExample, entered: JSON.stringify(entered, textsOnly) };
  const [sources, { fide_list: fideList, prizes }] = [files, attached];
  perform(save ? "Making the file" : "Working", async (worker) => {
    await checkAttached();
    const [html, fileName, content] = await worker.ask("answer", {
      ...request,
      files: await Promise.all(sources.map((file) => file.read())),
      prizes: prizes && (await new ChosenFile(prizes).read()),
      fideList,
    });
    // An answer on files that are no longer the chosen ones would bring their options back.
    if (sources === files) screen.innerHTML = html;
    if (fileName) download(fileName, content);
  });
}

/** Let go of an option's file that can no longer be read, or no action could ever work again. */
async function checkAttached() {
  for (const [name, file] of Object.entries(attached)) {
    try {
      await file?.slice(0, 1).arrayBuffer();
    } catch {
      attached = { ...attached, [name]: undefined };
      throw unreadable(file?.name ?? "");
    }
  }
}

/** @param {string} _name @param {unknown} value */
const textsOnly = (_name, value) => (value instanceof File ? undefined : value);

/** @param {ChosenFile[]} chosen None, for the example. */
function choose(chosen) {
  const names = chosen.map((file) => file.name).join(", ") || "The example";
  // Some browsers need a file chosen again after each save. Its options then stay.
  if (names !== element("chosen").textContent) {
    entered = {};
    attached = {};
    screen.replaceChildren();
  }
  files = chosen;
  isExample = !chosen.length;
  element("chosen").textContent = names;
  element("more").hidden = isExample;
  const stays = actions.some((button) => button.textContent === action);
  if (chosen.length > 1) run("Season");
  else run(stays ? action : "Standings");
}

/** @param {HTMLElement} button One that holds what is to be copied. */
function copy(button) {
  const { html = "", text = "", then = "" } = button.dataset;
  /** @param {ClipboardEvent} event */
  const fill = (event) => {
    event.clipboardData?.setData("text/html", html);
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  // The newer navigator.clipboard drops the marks that keep a cell's text from being reread.
  document.addEventListener("copy", fill);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  const output = button.parentElement?.querySelector("output");
  if (output) output.value = isCopied ? then : "The browser did not let this page copy.";
}

onChoosing(/** @type {HTMLInputElement} */ (element("file")), choose);
onChoosing(/** @type {HTMLInputElement} */ (element("another")), (more) =>
  choose([...files, ...more]),
);
onDropping(choose);
element("example").onclick = () => choose([]);
element("stop").onclick = async () => (await python).stop();
for (const button of [...actions, element("extension")]) {
  button.onclick = () => run(button.textContent ?? "");
}
element("offline").onclick = () =>
  perform("Making the copy", async (worker) => {
    const [notices] = await worker.ask("notices");
    download("xlfuncs-offline.html", await offlineCopy(UNUSED_PAGE, await parts, notices));
  });

screen.onsubmit = (event) => {
  event.preventDefault();
  run(action, /** @type {HTMLButtonElement} */ (event.submitter).value);
};
screen.onchange = ({ target }) => {
  if (!(target instanceof HTMLInputElement && target.files?.length)) return;
  attached = { ...attached, [target.name]: target.files[0] };
  run(action);
};
screen.onclick = ({ target }) => {
  if (!(target instanceof HTMLButtonElement)) return;
  if ("html" in target.dataset) copy(target);
  if ("print" in target.dataset) print();
  if (target.dataset.detach) {
    attached = { ...attached, [target.dataset.detach]: undefined };
    run(action);
  }
};

tell("Starting");
perform("Starting", async () => {});
