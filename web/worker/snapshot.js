// A snapshot of Python's memory, as the cache keeps it: in a sixth of the room. Half of it is
// zeros, which are left out, since inflating them again would slow every start.
//
// Before it is deflated, it is the memory's length, and then each other piece after its offset.

import { inflate } from "./unpacking.js";

const PIECE_BYTES = 1 << 17;
const NUMBER_BYTES = 4;

/** @param {number} number */
const bytesOf = (number) => new Uint8Array(Uint32Array.of(number).buffer);

/**
 * This takes the engine's thread, so taps are let in between the pieces.
 * @param {Uint8Array<ArrayBuffer>} memory
 */
export function packed(memory) {
  let offset = 0;
  /** @type {UnderlyingDefaultSource<BufferSource>} */
  const pieces = {
    start: (stream) => stream.enqueue(bytesOf(memory.length)),
    async pull(stream) {
      for (; offset < memory.length; offset += PIECE_BYTES) {
        await new Promise((resolve) => setTimeout(resolve));
        const piece = memory.subarray(offset, offset + PIECE_BYTES);
        if (!new Uint32Array(memory.buffer, offset, piece.length / 4).some(Boolean)) continue;
        stream.enqueue(bytesOf(offset));
        stream.enqueue(piece);
        offset += PIECE_BYTES;
        return;
      }
      stream.close();
    },
  };
  return new ReadableStream(pieces).pipeThrough(new CompressionStream("deflate"));
}

/**
 * @param {Uint8Array<ArrayBuffer> | undefined} file
 * @returns {Promise<Uint8Array | undefined>} Nothing, if the file is missing or damaged.
 */
export async function unpacked(file) {
  if (!file) return undefined;
  try {
    const pieces = await inflate(file);
    const numberAt = (/** @type {number} */ at) => new Uint32Array(pieces, at, 1)[0];
    const memory = new Uint8Array(numberAt(0));
    for (let at = NUMBER_BYTES; at < pieces.byteLength; at += NUMBER_BYTES + PIECE_BYTES)
      memory.set(new Uint8Array(pieces, at + NUMBER_BYTES).subarray(0, PIECE_BYTES), numberAt(at));
    return memory;
  } catch {
    return undefined;
  }
}
