// As much of a Node process as the port's cli/system.js asks for, with its files in memory.

import { fs } from '@zenfs/core';
import { strFromU8, strToU8 } from 'fflate';

/** @import { Bytes, Invocation } from './material.js' */

const FOLDER = '/work';
const STREAMS = ['/stdin', '/stdout', '/stderr'];
const MAX_PRINTED = 20_000;

export class Exit extends Error {}

/** @type {(path: string) => Bytes} */
function readBytes(path) {
  return strFromU8(fs.readFileSync(path), true);
}

/** @type {(path: string) => string} */
function inFolder(path) {
  return path.startsWith('/') ? path : `${FOLDER}/${path}`;
}

/** @type {(value: unknown) => string} */
function show(value) {
  if (typeof value !== 'object' || value instanceof Error) {
    return String(value);
  }
  try {
    return JSON.stringify(value, (_, each) =>
      each instanceof Set || each instanceof Map ? [...each] : each,
    );
  } catch {
    return '(an object that refers to itself)';
  }
}

export class Process {
  env = {};
  pid = 1;
  exitCode = 0;
  #printed = '';

  /** @type {Set<number>} */
  #open = new Set();

  /** @param {Invocation} invocation */
  constructor({ stdin, given }) {
    fs.rmSync(FOLDER, { recursive: true, force: true });
    fs.mkdirSync(FOLDER);
    for (const [name, content] of Object.entries(given)) {
      fs.mkdirSync(inFolder(name).replace(/\/[^/]*$/, ''), { recursive: true });
      if (!name.endsWith('/')) {
        fs.writeFileSync(inFolder(name), strToU8(content, true));
      }
    }
    fs.writeFileSync(STREAMS[0], strToU8(stdin, true));
    // Nothing else is open, so these get the numbers 0, 1 and 2.
    STREAMS.forEach((path, number) => this.#open.add(fs.openSync(path, number ? 'w' : 'r')));
  }

  /** @param {number} status */
  exit(status) {
    this.exitCode = status;
    throw new Exit();
  }

  kill() {
    return true;
  }

  /** The port writes to the descriptors, so this is free for the learner's own notes. */
  get console() {
    /** @type {(...values: unknown[]) => void} */
    const log = (...values) => {
      if (this.#printed.length < MAX_PRINTED) {
        this.#printed = `${this.#printed}${values.map(show).join(' ')}\n`.slice(0, MAX_PRINTED);
      }
    };
    return { log, info: log, warn: log, error: log, debug: log };
  }

  /** Node's `fs`, with paths read from the case's folder. */
  get fs() {
    const byPath = /** @type {const} */ ([
      'accessSync',
      'mkdirSync',
      'readdirSync',
      'readlinkSync',
      'statSync',
      'unlinkSync',
    ]);
    /** @type {(call: Function) => (path: string, ...rest: unknown[]) => unknown} */
    const placed =
      (call) =>
      (path, ...rest) =>
        call(inFolder(path), ...rest);
    return {
      ...fs,
      ...Object.fromEntries(byPath.map((name) => [name, placed(fs[name])])),
      /** @type {(from: string, to: string) => void} */
      renameSync: (from, to) => fs.renameSync(inFolder(from), inFolder(to)),
      /** @type {(descriptor: number, buffer: Uint8Array) => number} */
      readSync: (descriptor, buffer) => fs.readSync(descriptor, buffer, 0, buffer.length, null),
      /** @type {(descriptor: number, bytes: Uint8Array, offset: number) => number} */
      writeSync: (descriptor, bytes, offset = 0) =>
        fs.writeSync(descriptor, bytes.subarray(offset)),
      /** @type {(path: string, flags: string) => number} */
      openSync: (path, flags) => {
        const descriptor = fs.openSync(inFolder(path), flags);
        this.#open.add(descriptor);
        return descriptor;
      },
      /** @type {(descriptor: number) => void} */
      closeSync: (descriptor) => {
        this.#open.delete(descriptor);
        fs.closeSync(descriptor);
      },
    };
  }

  /** Closes what is still open, and gives all that the process left behind. */
  end() {
    this.#open.forEach((descriptor) => fs.closeSync(descriptor));
    const names = /** @type {string[]} */ (fs.readdirSync(FOLDER, { recursive: true }));
    const files = names.filter((name) => fs.statSync(inFolder(name)).isFile());
    return {
      stdout: readBytes(STREAMS[1]),
      stderr: readBytes(STREAMS[2]),
      status: this.exitCode,
      files: Object.fromEntries(files.map((name) => [name, readBytes(inFolder(name))])),
      printed: this.#printed,
    };
  }
}
