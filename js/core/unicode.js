// A character is a code point, which is what spreading a string gives.

export const BYTE_ORDER_MARK = [0xef, 0xbb, 0xbf];

/* eslint-disable no-control-regex -- control characters are what these look for */
const COLOUR_CODE = /\x1b[^m]*m?/g;
const UNPRINTABLE = /[\0-\x08\n-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g;
/* eslint-enable no-control-regex */

/** @type {(bytes: Uint8Array) => boolean} */
export function looksLikeUtf16(bytes) {
  const [first, second] = bytes;
  const isMarked = (first === 0xff && second === 0xfe) || (first === 0xfe && second === 0xff);
  return bytes.length >= 2 && (isMarked || (first === 0) !== (second === 0));
}

/** @type {(bytes: Uint8Array) => number} */
export function byteOrderMarkLength(bytes) {
  const isMarked = BYTE_ORDER_MARK.every((byte, index) => bytes[index] === byte);
  return isMarked ? BYTE_ORDER_MARK.length : 0;
}

/** @type {(text: string) => number} */
export function widthOf(text) {
  return [...text.replace(COLOUR_CODE, '')].length;
}

/**
 * Text from outside, cut short and made harmless to a terminal.
 * @type {(text: string, limit: number) => string}
 */
export function printable(text, limit) {
  const characters = [...text];
  const shown = characters.slice(0, limit).join('').replace(UNPRINTABLE, '\ufffd');
  return characters.length > limit ? `${shown}...` : shown;
}
