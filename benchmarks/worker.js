// One side of a comparison, in a worker of its own: the baseline, or Pyodide with the shipped wheel.

import { Enumerator } from "./enumerate.js";

/** @typedef {{ rays: [number, number][], pattern: [number, number][] }} Game */

/** @type {any} */
let pyodide;

/** @param {() => unknown} work */
function timed(work) {
  const start = performance.now();
  const result = work();
  return { ms: performance.now() - start, result };
}

/** @type {Record<string, (...parts: any[]) => unknown>} */
const TASKS = {
  /** @param {Game} game */
  baselineGame(game) {
    const { ms: setUp, result } = timed(() => new Enumerator(8, 8, 5));
    const enumerator = /** @type {Enumerator} */ (result);
    const rays = game.rays.map((ray) => {
      const { ms } = timed(() => enumerator.observe([ray]));
      return { ms, count: enumerator.count, lens: [...enumerator.lens] };
    });
    const proof = timed(() => new Enumerator(8, 8, 5).observe(game.pattern));
    const bytes = enumerator.survivors?.byteLength;
    return { setUp, rays, proof: { ms: proof.ms, count: proof.result }, bytes };
  },

  /**
   * @param {string} wheel
   * @param {string} source Python that defines what `call` may name.
   */
  async startPython(wheel, source) {
    const start = performance.now();
    const loader = "/node_modules/pyodide/pyodide.mjs";
    pyodide = await (await import(loader)).loadPyodide();
    pyodide.FS.writeFile("/raybox.whl", new Uint8Array(await (await fetch(wheel)).arrayBuffer()));
    const booted = performance.now();
    pyodide.runPython("import json, sys; sys.path.insert(0, '/raybox.whl')");
    pyodide.runPython(source);
    pyodide.runPython("import gc; gc.freeze(); gc.disable()"); // As the page does.
    return { boot: booted - start, imports: performance.now() - booted };
  },

  /**
   * @param {string} name
   * @param {string} parts JSON, which keeps large integers whole.
   */
  call(name, parts) {
    pyodide.globals.set("parts", parts);
    return pyodide.runPython(`json.dumps(${name}(*json.loads(parts)))`);
  },

  /** WebAssembly's memory never shrinks, so its size is the peak. */
  heap: () => pyodide._module.HEAP8.length,
};

self.onmessage = async ({ data: [task, ...parts] }) => {
  try {
    postMessage({ result: await TASKS[task](...parts) });
  } catch (error) {
    postMessage({ error: String(error) });
  }
};
