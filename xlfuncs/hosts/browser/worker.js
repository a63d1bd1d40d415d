// Runs Python beside the page, so that the page never freezes. It gets all its parts from the page.

/** @typedef {Map<string, Uint8Array<ArrayBuffer>>} Parts */

/** Python compiles a zipped module just to find its file name. With this it compiles it once. */
const SITECUSTOMIZE = `
from zipimport import zipimporter

def get_filename(self, name):
    path = f"{self.archive}/{self.prefix}{name.rpartition('.')[2]}"
    return f"{path}/__init__.py" if self.is_package(name) else f"{path}.py"

zipimporter.get_filename = get_filename
`;
const CHOSEN = "/chosen";

/** @type {any} Pyodide's interface. */
let pyodide;

/** @param {Parts} parts */
async function startPython(parts) {
  /** @param {string} name @param {string} type */
  const blob = (name, type) => new Blob([parts.get(name) ?? ""], { type });
  /** @param {string} name */
  const module = (name) => import(URL.createObjectURL(blob(name, "text/javascript")));
  self.fetch = async (url) =>
    new Response(blob(String(url).split("/").pop() ?? "", "application/wasm"));

  const [loader, runtime] = await Promise.all([module("pyodide.mjs"), module("pyodide.asm.mjs")]);
  pyodide = await loader.loadPyodide({
    indexURL: "https://parts.invalid/",
    createPyodideModule: runtime.default,
    lockFileContents: { info: { abi_version: "2026_0" }, packages: {} },
    fsInit: (/** @type {any} */ FS, /** @type {{sitePackages: string}} */ { sitePackages }) =>
      FS.writeFile(`${sitePackages}/sitecustomize.py`, SITECUSTOMIZE),
  });
  const { path } = pyodide.pyimport("sys");
  for (const [name, content] of parts) {
    // A wheel of pure Python runs as it is. The others hold files that are opened by their paths.
    if (name.endsWith("-any.whl")) {
      pyodide.FS.writeFile(`/${name}`, content);
      path.append(`/${name}`);
    } else if (name.endsWith(".whl") || name === "xlfuncs.zip") {
      pyodide.unpackArchive(content, "zip", { extractDir: "/unpacked" });
    }
  }
  path.append("/unpacked");
}

/** What the page may ask for. Each gives a list. @type {Record<string, (given: any) => any>} */
const CALLS = {
  /** The address of the index where Pyodide's installer looks for libraries. */
  async index(/** @type {Parts} */ parts) {
    await startPython(parts);
    return [pyodide.pyimport("micropip.package_index").DEFAULT_INDEX_URLS.get(0)];
  },

  async start(/** @type {Parts} */ parts) {
    await startPython(parts);
    pyodide.FS.mkdir(CHOSEN);
    return inPython("prepare", null);
  },

  /** FIDE's list is too large for memory, so Python reads it from the disk. */
  answer(/** @type {{fideList?: File}} */ request) {
    const { FS } = pyodide;
    FS.mount(
      FS.filesystems.WORKERFS,
      { files: request.fideList ? [request.fideList] : [] },
      CHOSEN,
    );
    FS.chdir(CHOSEN);
    try {
      return inPython("answer", request);
    } finally {
      FS.chdir("/");
      FS.unmount(CHOSEN);
    }
  },

  notices: () => inPython("notices", null),
};

/** @param {string} name @param {unknown} given */
function inPython(name, given) {
  const result = pyodide.pyimport("xlfuncs.hosts.browser.bridge")[name](given);
  try {
    return result.toJs();
  } finally {
    result.destroy();
  }
}

self.onmessage = async ({ data: { call, given } }) => {
  try {
    self.postMessage({ values: await CALLS[call](given) });
  } catch (error) {
    self.postMessage({ failure: String(error) });
  }
};
