// The engine's files come in Brotli, and are unpacked as they arrive. The unpacked copies are kept
// too, so a return visit needs no decoder.

/** @import { Asset, Build } from "./types.js" */
/** @import { Files } from "./files.js" */

import startDecoder, { BrotliDecStream, BrotliStreamResultCode } from "brotli-dec-wasm/web";

/** @typedef {(part: Uint8Array) => void} OnPart */

const PROGRESS_MS = 200;
const PART_BYTES = 1 << 18;

/**
 * @param {Build} build
 * @param {Files} files
 * @param {(received: number) => void} onProgress
 * @returns {(role: keyof Build["files"], onPart?: OnPart) => Promise<Uint8Array<ArrayBuffer>>}
 *   Gets a file, unpacked. Its parts are passed on before it is checked, and the whole only after.
 */
export function unpacker(build, files, onProgress) {
  let [received, timer] = [0, 0];
  /** @type {Promise<unknown> | undefined} */
  let decoder;

  /** @param {number} bytes */
  function count(bytes) {
    received += bytes;
    timer ||= setTimeout(() => {
      timer = 0;
      onProgress(received);
    }, PROGRESS_MS);
  }

  /** @type {(asset: Asset, onPart?: OnPart) => Promise<Uint8Array<ArrayBuffer>>} */
  const getPacked = (asset, onPart) =>
    files.get(asset, (part) => {
      count(part.length);
      onPart?.(part);
    });

  return async (role, onPart) => {
    const asset = build.files[role];
    // The service worker keeps whatever is named after the snapshot, for as long as the snapshot.
    const name = `${build.snapshot}/${role}`;
    const cached = await files.cached(name);
    if (cached?.length === asset.unpackedBytes) {
      count(asset.bytes);
      onPart?.(cached);
      return cached;
    }
    decoder ??= getPacked(build.files.decoder)
      .then(inflate)
      .then((wasm) => startDecoder({ module_or_path: wasm }));
    const bytes = new Uint8Array(asset.unpackedBytes);
    // A failure is heard after the download, since a bad one has the better explanation.
    let stream = decoder.then(() => new BrotliDecStream());
    stream.catch(() => {});
    await getPacked(asset, (part) => {
      stream = stream.then((own) => decode(own, part, bytes, onPart));
      stream.catch(() => {});
    });
    (await stream).free();
    files.keep(name, () => bytes);
    return bytes;
  };
}

/**
 * @param {BrotliDecStream} stream
 * @param {Uint8Array} input
 * @param {Uint8Array} output The whole file, which is filled from where the stream has got to.
 * @param {OnPart | undefined} onPart
 */
function decode(stream, input, output, onPart) {
  for (let isFull = true; isFull;) {
    const start = stream.total_out();
    const result = stream.dec(input, PART_BYTES);
    const part = result.buf;
    output.set(part, start);
    if (part.length) onPart?.(part);
    input = input.subarray(result.input_offset);
    isFull = result.code === BrotliStreamResultCode.NeedsMoreOutput;
    result.free();
  }
  return stream;
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
export function inflate(bytes) {
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream).arrayBuffer();
}
