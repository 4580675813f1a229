const MODULUS = 1_000_000_007;

/**
 * Sums UTF-16 code units, which is what a string holds. The product needs 35 bits, so it is exact.
 * @type {(text: string) => number}
 */
export function checksum(text) {
  let total = 0;
  for (let index = 0; index < text.length; index++) {
    total = (total * 31 + text.charCodeAt(index)) % MODULUS;
  }
  return total;
}
