// Where a path leads, found without touching any file.

import { attempt, fs } from './system.js';

/** @import { Slot } from '../save/slots.js' */

/** @import { BigIntStats } from 'node:fs' */

const MAX_LINKS = 40;

/** @type {(directory: string, slot: Slot) => string} */
export function slotPath(directory, slot) {
  return `${directory}/${slot === 'backup' ? slot : `slot${slot}`}.sav`;
}

/**
 * Up to and with the last slash. `node:path` would resolve `..` by its text.
 * @type {(path: string) => string}
 */
export function directoryOf(path) {
  return path.slice(0, path.lastIndexOf('/') + 1);
}

/** @type {(path: string) => BigIntStats | null} */
function lookUp(path) {
  return attempt(() => fs.statSync(path, { bigint: true }));
}

/**
 * Where a file would be created: links are followed even if they lead to nothing yet.
 * @type {(given: string) => { directory: string, name: string }}
 */
function findPlace(given) {
  let path = given;
  for (let links = 0; links < MAX_LINKS; links++) {
    const target = attempt(() => fs.readlinkSync(path));
    if (target === null) {
      break;
    }
    path = target.startsWith('/') ? target : directoryOf(path) + target;
  }
  return { directory: `${directoryOf(path)}.`, name: path.slice(directoryOf(path).length) };
}

/** @type {(first: string, second: string) => boolean} */
function isSameNode(first, second) {
  const [one, other] = [first, second].map(lookUp);
  return !!one && !!other && one.dev === other.dev && one.ino === other.ino;
}

/**
 * Also for a file that does not exist yet. Never for a device, which holds nothing to lose.
 * @type {(first: string, second: string) => boolean}
 */
export function isSameFile(first, second) {
  const facts = lookUp(first);
  if (facts !== null) {
    return !facts.isCharacterDevice() && isSameNode(first, second);
  }
  const [one, other] = [first, second].map(findPlace);
  return (
    first === second || (one.name === other.name && isSameNode(one.directory, other.directory))
  );
}

/** @type {(path: string) => boolean} */
export function isRegularFile(path) {
  return lookUp(path)?.isFile() ?? false;
}

/** @type {(path: string) => boolean} */
export function canWrite(path) {
  const facts = lookUp(path);
  const changed = facts === null ? findPlace(path).directory : path;
  return !facts?.isDirectory() && attempt(() => fs.accessSync(changed, fs.constants.W_OK)) !== null;
}
