// All that the program uses of Node. To run it elsewhere, put another module in place of this one.
// Input and output block. The game is synchronous, and Node's streams are not: they would queue
// without limit for a slow reader, and report a closed pipe only later.

import { createRequire } from 'node:module';

// Importing these would also load all of Node's streams, which slows every start.
const require = createRequire(import.meta.url);

/**
 * @type {Pick<typeof import('node:fs'), 'accessSync' | 'closeSync' | 'constants' | 'fstatSync'
 *   | 'fsyncSync' | 'mkdirSync' | 'openSync' | 'readSync' | 'readdirSync' | 'readlinkSync'
 *   | 'renameSync' | 'statSync' | 'unlinkSync' | 'writeSync'>}
 */
export const fs = require('node:fs');

export const environment = process.env;
export const processId = process.pid;

export const STDIN = 0;
export const STDOUT = 1;
export const STDERR = 2;

const LONGEST_PAUSE_MS = 20;

/**
 * The code of an error that the operating system reported. Any other error is a bug, and goes on.
 * @type {(error: unknown) => string}
 */
export function systemCode(error) {
  if (error instanceof Error && 'syscall' in error && 'code' in error) {
    return String(error.code);
  }
  throw error;
}

/**
 * The action's result, or null if the operating system refused it.
 * @type {<T>(action: () => T) => T | null}
 */
export function attempt(action) {
  try {
    return action();
  } catch (error) {
    systemCode(error);
    return null;
  }
}

/**
 * Repeats a transfer while a non-blocking descriptor is not ready. Node has no way to poll one.
 * @type {(transfer: () => number) => number}
 */
function whenReady(transfer) {
  for (let pause = 1; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    try {
      return transfer();
    } catch (error) {
      if (!['EAGAIN', 'EINTR'].includes(systemCode(error))) {
        throw error;
      }
    }
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
  }
}

/**
 * The count of bytes read, which is 0 only at the end.
 * @type {(descriptor: number, buffer: Uint8Array) => number}
 */
export function readSome(descriptor, buffer) {
  return whenReady(() => fs.readSync(descriptor, buffer));
}

/** @type {(descriptor: number, bytes: Uint8Array) => void} */
export function writeAll(descriptor, bytes) {
  let written = 0;
  while (written < bytes.length) {
    written += whenReady(() => fs.writeSync(descriptor, bytes, written));
  }
}

/** @type {(descriptor: number) => boolean} */
export function isTerminal(descriptor) {
  const isDevice = attempt(() => fs.fstatSync(descriptor).isCharacterDevice()) ?? false;
  return isDevice && require('node:tty').isatty(descriptor);
}

/** @type {(id: number) => boolean} */
export function isRunning(id) {
  try {
    return process.kill(id, 0);
  } catch (error) {
    return systemCode(error) !== 'ESRCH';
  }
}

/**
 * The status that the program will end with.
 * @type {(status: number) => void}
 */
export function setExitStatus(status) {
  process.exitCode = status;
}

/** @type {(status: number) => never} */
export function exit(status) {
  process.exit(status);
}
