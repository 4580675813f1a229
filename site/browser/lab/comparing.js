// Where an outcome first differs from a case, and where a game first drifts from a sound one.

import { strFromU8, strToU8 } from 'fflate';
import { material } from './material.js';

/** @import { Bytes, Case, Invocation, Outcome } from './material.js' */

/** @typedef {{ name: string, expected: string, actual: string }} Difference */
/** @typedef {{ turn: number, phase: string, head: string, state: Bytes }} Step */

/**
 * `commands` counts those that were finished before it, and `played` the turns that were begun.
 * @typedef {{ turn: number, phase: string, commands: number, played: number,
 *   fields: Difference[] }} Drift
 */

const TRACE = 'lab-trace.txt';
const PROBE = /^--(rng|checksum|galaxy|battle|verify-save|arena)\b/;
const STEP_HEAD = /^(\d+ (\d+) ([a-z_]+) \S+ \S+)\n/m;
const NOTHING = '(nothing)';

/** @type {(bytes: Bytes) => string} */
export function toText(bytes) {
  return strFromU8(strToU8(bytes, true));
}

/** @type {(what: string, expected?: Bytes, actual?: Bytes) => Difference | null} */
function compareLines(what, expected, actual) {
  if (expected === actual) {
    return null;
  }
  if (expected === undefined || actual === undefined) {
    const [should, does] = [expected, actual].map((each) =>
      each === undefined ? 'absent' : 'present',
    );
    return { name: what, expected: should, actual: does };
  }
  const [right, yours] = [expected, actual].map((bytes) => bytes.split(/(?<=\n)/));
  const differing = right.findIndex((line, index) => line !== yours[index]);
  const index = differing < 0 ? right.length : differing;
  /** @type {(line?: Bytes) => string} */
  const shown = (line) =>
    line ? toText(line).replace(/\n?$/, (end) => (end ? '' : ' (no line end)')) : NOTHING;
  return {
    name: `${what}, line ${index + 1}`,
    expected: shown(right[index]),
    actual: shown(yours[index]),
  };
}

/**
 * Null only if every byte of every stream and file is as the case expects.
 * @type {(golden: Case, outcome: Outcome) => Difference | null}
 */
export function firstDifference(golden, outcome) {
  const files = { ...golden.given, ...golden.written };
  const names = Object.keys({ ...files, ...outcome.files }).filter((name) => !name.endsWith('/'));
  const status = {
    name: 'The exit status',
    expected: `${golden.status}`,
    actual: `${outcome.status}`,
  };
  const differences = [
    compareLines('The output', golden.stdout, outcome.stdout),
    compareLines('The error output', golden.stderr, outcome.stderr),
    golden.status === outcome.status ? null : status,
    ...names.map((name) => compareLines(`The file ${name}`, files[name], outcome.files[name])),
  ];
  return differences.find((each) => each !== null) ?? null;
}

/**
 * The same run with the whole state written after every step, or null if it plays no game.
 * @type {(golden: Case) => Invocation | null}
 */
export function traced(golden) {
  const untraced = golden.args.filter((word) => !word.startsWith('--trace'));
  const args = [...untraced, `--trace=${TRACE}`, '--trace-state'];
  return args.some((word) => PROBE.test(word)) ? null : { ...golden, args };
}

/** @type {(outcome: Outcome) => Step[]} */
function stepsOf(outcome) {
  const [, ...pieces] = (outcome.files[TRACE] ?? '').split(STEP_HEAD);
  return Array.from({ length: pieces.length / 4 }, (_, index) => {
    const [head, turn, phase, state] = pieces.slice(4 * index, 4 * index + 4);
    return { head, turn: Number(turn), phase, state };
  });
}

/** @type {(step: Step) => Map<string, string>} */
function fieldsOf({ state }) {
  return new Map(
    [...toText(state).matchAll(/^([^=\n]+)=(.*)$/gm)].map(([, key, value]) => [key, value]),
  );
}

/** @type {(key: string, expected?: string, actual?: string) => Difference[]} */
function compareField(key, expected = NOTHING, actual = NOTHING) {
  const names = material.stateParts[key.replace(/\.\d+/, '.N')] ?? [];
  const [right, yours] = [expected, actual].map((value) => value.split(','));
  const hasParts = right.length === names.length && yours.length === names.length;
  const parts = hasParts
    ? names.map((name, at) => ({ name: `${key}: ${name}`, expected: right[at], actual: yours[at] }))
    : [{ name: key, expected, actual }];
  return parts.filter((part) => part.expected !== part.actual);
}

/**
 * Both outcomes are of a `traced` run. Null if all the steps that both took agree.
 * @type {(sound: Outcome, outcome: Outcome) => Drift | null}
 */
export function firstDrift(sound, outcome) {
  const [right, yours] = [sound, outcome].map(stepsOf);
  const index = right
    .slice(0, yours.length)
    .findIndex(({ head, state }, at) => head !== yours[at].head || state !== yours[at].state);
  if (index < 0) {
    return null;
  }
  const [expected, actual] = [right[index], yours[index]];
  const [before, after] = [expected, actual].map(fieldsOf);
  const keys = [...new Set([...before.keys(), ...after.keys()])];
  const fields = keys.flatMap((key) => compareField(key, before.get(key), after.get(key)));
  const head = { name: 'step, dice and checksum', expected: expected.head, actual: actual.head };
  return {
    turn: expected.turn,
    phase: expected.phase,
    commands: right.slice(0, index).filter(({ phase }) => phase === 'command').length,
    played: right.slice(0, index).filter(({ phase }) => phase === 'upkeep').length + 1,
    fields: fields.length > 0 ? fields : [head],
  };
}
