// The only file that knows of Pyodide. It starts Python from a memory snapshot if the device has
// one, and otherwise starts it in full and keeps a snapshot for next time. Snapshots are not a
// public part of Pyodide, so each is named by its files, and a failure leads to a full start.

/** @import { Build } from "./types.js" */
/** @import { Files } from "./files.js" */

import { packed, unpacked } from "./snapshot.js";
import { unpacker } from "./unpacking.js";

/**
 * @typedef {object} Runtime
 * @property {(region: string) => void} setRegion
 * @property {(intent: string) => string} handle
 * @property {() => string} work
 * @property {() => boolean} isBusy
 * @property {() => boolean} isAwaited
 */

const WHEEL = "/raybox.whl";
const STARTUP = `
import gc, sys
sys.path.insert(0, "${WHEEL}")
from raybox.app import App
app = App()
gc.freeze()
gc.disable()  # The app collects when nobody waits: see app/runtime/garbage.py.
`;

/**
 * @param {{ build: Build, site: string, distrustsSnapshot: boolean, isIos: boolean }} options
 * @param {Files} files
 * @param {(received: number) => void} onProgress
 * @returns {Promise<Runtime>}
 */
export async function startRuntime({ build, site, distrustsSnapshot, isIos }, files, onProgress) {
  const get = unpacker(build, files, onProgress);

  if (isIos) refuseWasmGc();
  // A snapshot's memory says whether wasm-gc is in use, so each way has a snapshot of its own.
  const snapshotName = isIos ? `${build.snapshot}-ios` : build.snapshot;
  if (distrustsSnapshot) await files.forget(snapshotName);
  const [loader, glue, wasm, library, wheel, snapshot] = await Promise.all([
    get("loader").then(importBytes),
    get("glue").then(importBytes),
    compileOnArrival((onPart) => get("wasm", onPart)),
    get("library"),
    get("wheel"),
    files.cached(snapshotName).then(unpacked),
  ]);

  const pyodide = await new Promise((resolve, reject) => {
    serveFromMemory(wasm, library, reject);
    const options = {
      indexURL: new URL(".", site).href,
      lockFileContents: JSON.stringify(build.lock),
      createPyodideModule: glue.default,
      ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
    };
    loader.loadPyodide(options).then(resolve, reject);
  });
  pyodide.FS.writeFile(WHEEL, wheel); // A snapshot holds memory, but no files.
  if (!snapshot) {
    pyodide.runPython(STARTUP);
    keepSnapshot(pyodide, files, snapshotName);
  }
  const app = pyodide.globals.get("app");
  const [handle, work] = [app.handle.copy(), app.work.copy()];
  Object.assign(self, { pyodide }); // For benchmarks and the browser's console.
  return {
    setRegion: (region) => app.set_region(region),
    handle,
    work,
    isBusy: () => app.is_busy,
    isAwaited: () => app.is_awaited,
  };
}

/**
 * Pyodide has two tiny modules that use wasm-gc, which hangs or crashes on iOS
 * (https://bugs.webkit.org/show_bug.cgi?id=293113): a trampoline for calls to C, and a marker for
 * errors. Where they do not compile, it uses JavaScript in their place.
 */
function refuseWasmGc() {
  /** @param {BufferSource} bytes */
  const checked = (bytes) => {
    const isTiny = bytes.byteLength < 4096;
    if (isTiny && /trampoline_call|JsvError_Check/.test(new TextDecoder().decode(bytes)))
      throw new WebAssembly.CompileError("wasm-gc is not safe on iOS");
    return bytes;
  };
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => compile(checked(bytes));
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(checked(bytes)) });
}

/**
 * The checked bytes are what runs, whatever MIME type the host gives the file.
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
function importBytes(bytes) {
  return import(URL.createObjectURL(new Blob([bytes], { type: "text/javascript" })));
}

/**
 * Compile while the bytes arrive. The module is handed over only once they have passed their check.
 * @param {(onPart: (part: Uint8Array) => void) => Promise<Uint8Array<ArrayBuffer>>} get
 */
async function compileOnArrival(get) {
  const { readable, writable } = new TransformStream();
  const writer = writable.getWriter();
  const response = new Response(readable, { headers: { "Content-Type": "application/wasm" } });
  const streamed = (async () => WebAssembly.compileStreaming(response))().catch(() => null);
  const bytes = await get((part) => void writer.write(part).catch(() => {}));
  writer.close().catch(() => {});
  return (await streamed) ?? WebAssembly.compile(bytes);
}

/**
 * Pyodide fetches its own files, and hangs in silence if its WebAssembly cannot start. From here
 * on it gets them from memory, can fetch nothing else, and a failure is heard.
 * @param {WebAssembly.Module} module
 * @param {Uint8Array<ArrayBuffer>} library
 * @param {(error: unknown) => void} onFailure
 */
function serveFromMemory(module, library, onFailure) {
  self.fetch = async (url) => new Response(String(url).endsWith(".zip") ? library : null);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const starting = WebAssembly.instantiate(module, imports);
    starting.catch(onFailure);
    return { module, instance: await starting };
  };
}

/**
 * Cache a snapshot of Python's memory. It is taken before any intent, so it holds no game.
 * @param {import("pyodide").PyodideInterface} pyodide
 * @param {Files} files
 * @param {string} name
 */
function keepSnapshot(pyodide, files, name) {
  try {
    const memory = /** @type {Uint8Array<ArrayBuffer>} */ (pyodide.makeMemorySnapshot());
    files.keep(name, () => packed(memory));
  } catch (error) {
    console.warn("Later visits will start without a snapshot.", error);
  }
}
