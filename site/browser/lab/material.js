// What the builder wrote into the page (site/cosmos_site/lab/material.py), and the lab's types.

import { byId } from '../dom.js';

/** @typedef {string} Bytes one character for each byte, so that `===` compares them */
/** @typedef {Record<string, string>} Sources text by path */
/** @typedef {{ path: string, line: number }} Place */

/**
 * One run of the program. A name in `given` that ends with a slash is a folder.
 * @typedef {{ args: string[], stdin: Bytes, given: Record<string, Bytes> }} Invocation
 */

/**
 * @typedef {Invocation & { stdout: Bytes, stderr: Bytes, status: number,
 *   written: Record<string, Bytes> }} Case
 */

/**
 * Why the code stopped, and where, from the innermost call outward.
 * @typedef {{ isEndless: boolean, message: string, places: Place[] }} Crash
 */

/**
 * `files` is all that the folder holds afterwards. `printed` is from `print` or `console.log`.
 * @typedef {{ stdout: Bytes, stderr: Bytes, status: number, files: Record<string, Bytes>,
 *   printed: string, crash?: Crash }} Outcome
 */

/**
 * What a worker offers. `allowance` counts how many ordinary cases' worth of steps a run may take.
 * @typedef {object} Machine
 * @property {(sources: Sources, driver: string) => Promise<void>} load
 * @property {(invocation: Invocation, allowance: number) => Promise<Outcome>} run
 */

/**
 * @typedef {object} PortMaterial
 * @property {Sources} files
 * @property {string[]} editable
 * @property {Record<string, { files: Sources, place: Place | null }>} tasks
 */

/**
 * @typedef {object} Material
 * @property {Record<string, PortMaterial>} ports
 * @property {Sources} spec
 * @property {Record<string, Case>} cases
 * @property {Record<string, string[]>} casesOf by exercise; the empty name is the whole port
 * @property {Record<string, string[]>} stateParts the names of a value's parts, by its key
 * @property {Record<string, string>} phaseFunctions the function of each phase, as C spells it
 * @property {{ options: string[], games: string }} balance the reference's games, as CSV
 * @property {string} jsWorker
 * @property {string} pythonDriver
 */

/** @type {Material} */
export const material = JSON.parse(byId('material', HTMLScriptElement).text);
