// A site's files, for the page and its worker. Their folders are named by their content.

/** Why the game cannot go on loading: the last part of a key under `page.site`. */
export class SiteFailure extends Error {
  /** @param {"updated" | "download" | "browser" | "fault"} reason */
  constructor(reason) {
    super(reason);
    this.reason = reason;
  }
}

/**
 * @param {string} path
 * @param {(bytes: number) => void} [onProgress] how many have come so far
 * @returns {Promise<ArrayBuffer>} unpacked, if it is a .bin
 */
export function download(path, onProgress = () => {}) {
  // What a cache holds may be the very thing that is wrong.
  return read(path, "force-cache", onProgress)
    .catch(() => read(path, "reload", onProgress))
    .catch((error) => {
      throw error instanceof SiteFailure ? error : new SiteFailure("download");
    });
}

const STALL = 30_000;

/** @param {string} path @param {RequestCache} cache @param {(bytes: number) => void} onProgress */
async function read(path, cache, onProgress) {
  const stalled = new AbortController();
  let timer = setTimeout(() => stalled.abort(), STALL);
  try {
    const address = new URL(`../../${path}`, import.meta.url);
    const answer = await fetch(address, { cache, signal: stalled.signal });
    if (!answer.ok || !answer.body) {
      throw new SiteFailure([403, 404, 410].includes(answer.status) ? "updated" : "download");
    }
    const reader = answer.body.getReader();
    const chunks = [];
    let bytes = 0;
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      clearTimeout(timer);
      timer = setTimeout(() => stalled.abort(), STALL);
      chunks.push(next.value);
      bytes += next.value.length;
      onProgress(bytes);
    }
    const whole = new Blob(chunks).stream();
    const packed = path.endsWith(".bin");
    return await new Response(
      packed ? whole.pipeThrough(new DecompressionStream("gzip")) : whole,
    ).arrayBuffer();
  } finally {
    clearTimeout(timer);
  }
}

/** @param {ArrayBuffer} content */
export const textOf = (content) => new TextDecoder().decode(content);
