// Which game, turn and step the page shows. The address holds it all, so a link shows the same.

import { findEdition } from '../../../js/rules/edition.js';
import {
  EDITIONS,
  MAX_EMPIRES,
  MAX_SYSTEMS,
  MIN_EMPIRES,
  MIN_SYSTEMS,
} from '../../../js/rules/tables_generated.js';
import { oneOf, seedFrom, wholeNumber } from '../fields.js';

/** @import { Edition } from '../../../js/rules/tables_generated.js' */

/**
 * @typedef {object} Choice
 * @property {number} seed
 * @property {number} turn
 * @property {Edition} edition
 * @property {'auto' | 'simulate'} mode a person's game under `auto`, or one of `--simulate`
 * @property {number} game which of a simulation's games, from 0
 * @property {number} [systems]
 * @property {number} [empires]
 * @property {{ id: string, played: number }} [golden] instead of all those: a golden case with typed
 *   commands, and which of the turns that it plays, from 1
 */

const DEFAULTS = { seed: '12', turn: '8', edition: '1', mode: 'auto', game: '0', played: '1' };
const MAX_GAME = 999_999;

/**
 * Throws BadInput. A value that is absent or empty takes its default.
 * @type {(values: URLSearchParams) => Choice}
 */
export function readChoice(values) {
  /** @type {(name: keyof typeof DEFAULTS) => string} */
  const text = (name) => values.get(name) || DEFAULTS[name];
  /** @type {(name: string, lowest: number, highest: number) => number | undefined} */
  const size = (name, lowest, highest) => {
    const given = values.get(name);
    return given ? wholeNumber(`The number of ${name}`, given, lowest, highest) : undefined;
  };
  const numbers = EDITIONS.map(({ number }) => String(number));
  const edition = /** @type {Edition} */ (
    findEdition(oneOf('The edition', text('edition'), numbers))
  );
  const id = values.get('case');
  return {
    golden: id ? { id, played: wholeNumber('The turn', text('played'), 1, MAX_GAME) } : undefined,
    seed: seedFrom(text('seed')),
    turn: wholeNumber('The turn', text('turn'), 1, edition.turnLimit),
    edition,
    mode: oneOf('The mode', text('mode'), ['auto', 'simulate']),
    game: wholeNumber('The game', text('game'), 0, MAX_GAME),
    systems: size('systems', MIN_SYSTEMS, MAX_SYSTEMS),
    empires: size('empires', MIN_EMPIRES, MAX_EMPIRES),
  };
}

/** @type {(choice: Choice) => [string, number][]} those that are options of the program too */
function unusualOptions({ systems, empires, edition }) {
  const number = String(edition.number) === DEFAULTS.edition ? undefined : edition.number;
  return Object.entries({ systems, empires, edition: number }).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, value]],
  );
}

/** @type {(choice: Choice, step: string) => string} */
export function writeAddress(choice, step) {
  const { seed, turn, mode, game, golden } = choice;
  if (golden) {
    return `#case=${golden.id}&played=${golden.played}&step=${step}`;
  }
  const pairs = [['seed', seed], ['turn', turn], ['step', step], ...unusualOptions(choice)];
  if (mode === 'simulate') {
    pairs.push(['mode', mode], ...(game > 0 ? [['game', game]] : []));
  }
  return `#${pairs.map((pair) => pair.join('=')).join('&')}`;
}

/**
 * The command that plays the same game, and writes this turn into a trace.
 * @type {(choice: Choice) => string}
 */
export function commandFor(choice) {
  const { seed, turn, mode, game, golden } = choice;
  if (golden) {
    return `(cd "$COSMOS" && conform run --port c ${golden.id})`;
  }
  const options = [['seed', seed], ...unusualOptions(choice), ['trace', 'trace.txt']]
    .map(([name, value]) => `--${name}=${value}`)
    .join(' ');
  return mode === 'simulate'
    ? `cosmos --simulate=${game + 1} ${options}`
    : `echo 'auto ${turn}' | cosmos --memory-saves ${options}`;
}

/**
 * The turn before or after, or null before the first.
 * @type {(choice: Choice, turns: 1 | -1) => Choice | null}
 */
export function neighbourOf(choice, turns) {
  const { turn, golden } = choice;
  const next = (golden?.played ?? turn) + turns;
  if (next < 1) {
    return null;
  }
  return golden ? { ...choice, golden: { ...golden, played: next } } : { ...choice, turn: next };
}
