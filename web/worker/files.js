// The engine's large files: from the cache, or else downloaded, checked and then cached.

/** @import { Asset, DownloadFault } from "./types.js" */

const STALL_MS = 30_000;

export class DownloadError extends Error {
  /**
   * @param {string} url
   * @param {DownloadFault["cause"]} cause
   */
  constructor(url, cause) {
    super(`${url}: ${cause}`);
    /** @type {DownloadFault} */
    this.fault = { file: url.split("/").at(-1) ?? url, cause };
  }
}

export class Files {
  /** @type {[name: string, contents: () => BodyInit][]} */
  #unsaved = [];
  #site;
  #mayDownload;
  /** @type {Promise<Cache | undefined>} The one that the service worker serves from. */
  #cache;

  /**
   * @param {string} page
   * @param {Promise<unknown>} mayDownload
   */
  constructor(page, mayDownload) {
    this.#mayDownload = mayDownload;
    const site = (this.#site = new URL(".", page).href);
    this.#cache = (async () => caches.open(`raybox:${site}`))().catch(() => undefined);
  }

  /**
   * @param {Asset} asset
   * @param {(part: Uint8Array) => void} onPart
   * @returns {Promise<Uint8Array<ArrayBuffer>>}
   */
  async get(asset, onPart) {
    const cached = await this.cached(asset.url);
    if (cached?.length === asset.bytes) {
      onPart(cached);
      return cached;
    }
    if (cached) await this.forget(asset.url);
    await this.#mayDownload;
    try {
      const bytes = await download(this.#site + asset.url, asset, onPart);
      this.keep(asset.url, () => bytes);
      return bytes;
    } catch (error) {
      throw error instanceof DownloadError ? error : new DownloadError(asset.url, "connection");
    }
  }

  /** @param {string} name */
  async cached(name) {
    try {
      const response = await (await this.#cache)?.match(this.#site + name);
      return response && new Uint8Array(await response.arrayBuffer());
    } catch {
      return undefined;
    }
  }

  /**
   * Hold a file for `save`. Writing it now would slow Python's start.
   * @param {string} name
   * @param {() => BodyInit} contents
   */
  keep(name, contents) {
    this.#unsaved.push([name, contents]);
  }

  /** With no room, the game still runs: it only downloads again next time. */
  async save() {
    const cache = await this.#cache;
    for (const [name, contents] of this.#unsaved.splice(0)) {
      await cache?.put(this.#site + name, new Response(contents())).catch(() => {});
    }
  }

  /** @param {string} name */
  async forget(name) {
    await (await this.#cache)?.delete(this.#site + name).catch(() => {});
  }
}

/**
 * @param {string} url
 * @param {Asset} asset
 * @param {(part: Uint8Array) => void} onPart
 */
async function download(url, asset, onPart) {
  const stall = new AbortController();
  let timer = setTimeout(() => stall.abort(), STALL_MS);
  try {
    // The browser's own cache may hold an error page from an earlier try.
    const response = await fetch(url, { cache: "no-store", signal: stall.signal });
    if (!response.ok || !response.body) {
      throw new DownloadError(url, response.status);
    }
    const wrong = new DownloadError(url, "contents");
    const bytes = new Uint8Array(asset.bytes);
    const reader = response.body.getReader();
    let length = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      clearTimeout(timer);
      timer = setTimeout(() => stall.abort(), STALL_MS);
      if (length + part.value.length > bytes.length) throw wrong;
      bytes.set(part.value, length);
      length += part.value.length;
      onPart(part.value);
    }
    if (length !== bytes.length || !(await hasHash(bytes, asset.integrity))) throw wrong;
    return bytes;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Over plain HTTP browsers offer no hashing, and no cache either. There the length must do.
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {string} integrity
 */
async function hasHash(bytes, integrity) {
  if (!crypto.subtle) return true;
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return integrity === `sha256-${btoa(String.fromCharCode(...hash))}`;
}
