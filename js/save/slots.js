// The files that a game can reach. Where they live is the caller's affair: on disk, in memory, in
// a recording or in a browser.

import { normaliseSave } from './document.js';

/** The numbered slots come first, each at its number. */
export const SLOTS = /** @type {const} */ (['0', '1', '2', '3', 'backup']);
export const AUTOSAVE = '0';
export const LAST_SLOT = 3;

/** `named` is the file that the user gave by its path. */
export const FILES = /** @type {const} */ ([...SLOTS, 'named']);
export const READ_STATUSES = /** @type {const} */ (['ok', 'missing', 'unreadable', 'too_large']);

/** @typedef {(typeof SLOTS)[number]} Slot */
/** @typedef {(typeof FILES)[number]} FileId */
/** @typedef {(typeof READ_STATUSES)[number]} ReadStatus */
/** @typedef {{ status: ReadStatus, bytes: Uint8Array }} ReadResult a failed read has no bytes */

/**
 * @typedef {object} Storage
 * @property {(file: FileId, path?: string) => ReadResult} read `doctrine` gives `named` a path
 * @property {(slot: Slot, bytes: Uint8Array) => boolean} write false if the slot is as it was
 */

/** @type {(status: ReadStatus) => ReadResult} */
export function failedRead(status) {
  return { status, bytes: new Uint8Array() };
}

/**
 * Copies the autosave, if there is one, to the backup. False if it could not be kept.
 * @type {(storage: Storage) => boolean}
 */
export function backUpAutosave(storage) {
  const { status, bytes } = storage.read(AUTOSAVE);
  return status === 'ok' ? storage.write('backup', bytes) : status === 'missing';
}

/**
 * The summary of a file that has not been validated, if it has one.
 * @type {(bytes: Uint8Array) => string | undefined}
 */
export function peekSummary(bytes) {
  const prefix = 'summary=';
  return normaliseSave(bytes)
    .find((line) => line?.startsWith(prefix))
    ?.slice(prefix.length);
}
