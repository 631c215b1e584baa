import { analyse } from "chardet";

/** A file's bytes as text. Import it lazily in the browser, since chardet is large. */

/** chardet's other guesses can't be believed of a short list: many a Western one is called Czech. */
const BELIEVED = ["ASCII", "UTF-8", "UTF-16LE", "UTF-16BE"];
const SURE = 80;

/** chardet takes seconds over a large file, so it is shown this much, from where ASCII ends. */
const SAMPLE = 16_384;

export function encodingOf(bytes: Uint8Array): string {
  const start = Math.max(0, bytes.findIndex((byte) => byte > 127) - 256) & ~1;
  const best = analyse(bytes.subarray(start, start + SAMPLE)).find(
    ({ name, confidence }) => BELIEVED.includes(name) && confidence >= SURE,
  );
  return best?.name ?? "Windows-1252";
}

/** Drops a byte-order mark. Throws a `RangeError` if it is given an encoding that doesn't exist. */
export function decode(bytes: Uint8Array, encoding = encodingOf(bytes)): string {
  // Unless it streams, Node 20 reads Windows-1252 as Latin-1, and loses its quotes and dashes.
  return new TextDecoder(encoding).decode(bytes, { stream: true });
}
