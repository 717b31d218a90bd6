// Starts Pyodide with our program in it. It runs in the worker.

import { download, SiteFailure, textOf } from "./downloads.js";

/** As kami.publish lists them. @typedef {Record<string, {path: string, size: number}>} Downloads */

const DOWNLOAD_SHARE = 0.7; // of the wait, roughly

/** @param {Downloads} downloads @param {(fraction: number) => void} onProgress @returns {Promise<any>} */
export async function startPython(downloads, onProgress) {
  const files = await downloadAll(downloads, (part) => onProgress(DOWNLOAD_SHARE * part));
  // Pyodide would only warn of this, and then wait for ever.
  if (!WebAssembly.validate(files.interpreter)) throw new SiteFailure("browser");
  const [loader, glue] = await Promise.all([files.loader, files.glue].map(importScript));
  // It asks for these two by address. It gets them from here, and can reach nothing else.
  const headers = { "Content-Type": "application/wasm" };
  globalThis.fetch = async (address) =>
    new Response(String(address).endsWith(".wasm") ? files.interpreter : files.library, {
      headers,
    });
  const python = await loader.loadPyodide({
    indexURL: new URL(".", import.meta.url).href,
    createPyodideModule: glue.default,
    lockFileContents: textOf(files.lock),
    packageBaseUrl: new URL(".", import.meta.url).href,
    env: { PYTHONDONTWRITEBYTECODE: "1" },
  });
  onProgress(0.9);
  python.unpackArchive(files.program, "zip");
  python.runPython(`
    from kami import bots, native
    native.load_webassembly("./entries.wasm", bots.ENTRIES)
  `);
  for (const name of Object.keys(files)) delete files[name];
  return python;
}

/** @param {Downloads} downloads @param {(fraction: number) => void} onProgress */
async function downloadAll(downloads, onProgress) {
  const sum = (/** @type {number[]} */ numbers) => numbers.reduce((a, b) => a + b);
  const wanted = Object.entries(downloads);
  const total = sum(wanted.map(([, { size }]) => size));
  const arrived = wanted.map(() => 0);
  const files = wanted.map(async ([name, { path }], index) => {
    const content = await download(path, (bytes) => {
      arrived[index] = bytes;
      onProgress(sum(arrived) / total);
    });
    return /** @type {const} */ ([name, content]);
  });
  return Object.fromEntries(await Promise.all(files));
}

/** @param {ArrayBuffer} source */
async function importScript(source) {
  const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  return import(address).finally(() => URL.revokeObjectURL(address));
}
