// Fetches the programs, fonts and translations. They are packed with Brotli and unpacked here, so the download is
// small whatever the host does. Nothing in their names or their first bytes tempts a host to relabel them.

import init, { Unpacker } from "./unpack.js";

const unpackerReady = init();

/**
 * A response whose body is the file, unpacked as it arrives.
 * @param {string} name
 * @param {(received: number) => void} report Gets the number of packed bytes so far.
 */
export async function fetchPacked(name, report = () => {}) {
  const [response] = await Promise.all([fetch(new URL(`${name}.bin`, import.meta.url)), unpackerReady]);
  if (!response.ok || !response.body) throw new Error(`${name} is missing (${response.status})`);
  const unpacker = Unpacker.start();
  let received = 0;
  const unpacking = new TransformStream({
    transform(piece, out) {
      report((received += piece.length));
      out.enqueue(unpacker.take(piece));
    },
    flush: (out) => out.enqueue(unpacker.finish()),
  });
  // Only a program's type is ever looked at.
  return new Response(response.body.pipeThrough(unpacking), { headers: { "Content-Type": "application/wasm" } });
}
