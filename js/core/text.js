// Bytes, and their conversion to and from text.

export const LINE_FEED = 0x0a;
export const CARRIAGE_RETURN = 0x0d;

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** @type {(text: string) => Uint8Array} */
export function encode(text) {
  return encoder.encode(text);
}

/** @type {(first: Uint8Array, second: Uint8Array) => boolean} */
export function sameBytes(first, second) {
  return first.length === second.length && first.every((byte, index) => byte === second[index]);
}

/**
 * Null unless the bytes are well-formed UTF-8 with no NUL.
 * @type {(bytes: Uint8Array) => string | null}
 */
export function decodeText(bytes) {
  const text = decoder.decode(bytes);
  // The decoder turns what is malformed into U+FFFD, but that character may also be meant.
  const isMalformed = text.includes('\ufffd') && !sameBytes(encode(text), bytes);
  return isMalformed || text.includes('\0') ? null : text;
}

/** @type {(pieces: readonly Uint8Array[]) => Uint8Array} */
export function concatBytes(pieces) {
  return Uint8Array.from(pieces.flatMap((piece) => [...piece]));
}

/** @type {(bytes: Uint8Array) => string} */
export function toHex(bytes) {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** @type {(digits: string) => Uint8Array} */
export function fromHex(digits) {
  return Uint8Array.from(digits.match(/../g) ?? [], (pair) => parseInt(pair, 16));
}
