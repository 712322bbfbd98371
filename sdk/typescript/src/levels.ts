import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";

// Half of the smallest message limit that a service can have.
const CHUNK_BYTES = 32 << 10;

/** The name under which the service stores a level file. */
export async function levelHash(file: Uint8Array): Promise<string> {
  // The native hash is faster, but a page over plain HTTP lacks it, and it takes no shared memory.
  if (!(crypto.subtle && file.buffer instanceof ArrayBuffer)) return bytesToHex(sha256(file));
  const digest = await crypto.subtle.digest("SHA-256", file as Uint8Array<ArrayBuffer>);
  return bytesToHex(new Uint8Array(digest));
}

export function* chunksOf(file: Uint8Array): Generator<{ chunk: Uint8Array }> {
  for (let start = 0; start < file.length; start += CHUNK_BYTES) {
    yield { chunk: file.subarray(start, start + CHUNK_BYTES) };
  }
}
