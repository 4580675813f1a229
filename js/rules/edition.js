// An edition is one version of the rules, as a value: tables, constants, settings and command
// words. Every world points to the one that it is played by.
// Invariant: no rule looks at an edition's number. New behaviour hangs on a named setting.
// Specification: docs/spec/editions.md.

import { EDITIONS } from './tables_generated.js';

/** @import { Edition } from './tables_generated.js' */

/** @type {() => Edition} */
export function firstEdition() {
  return EDITIONS[0];
}

/** @type {() => Edition} */
export function newestEdition() {
  return EDITIONS[EDITIONS.length - 1];
}

/**
 * The edition whose number is written exactly so.
 * @type {(id: string | undefined) => Edition | undefined}
 */
export function findEdition(id) {
  return EDITIONS.find(({ number }) => String(number) === id);
}

/**
 * The version of the saves and recordings that its games write. Version 1 has no place for an
 * edition, so it always means the first.
 * @type {(edition: Edition) => 1 | 2}
 */
export function formatVersion(edition) {
  return edition === firstEdition() ? 1 : 2;
}
