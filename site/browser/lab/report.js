// The words for a failure: a crash with its line, or a difference with its turn, phase and field.

import { button, element } from '../dom.js';
import { toText } from './comparing.js';
import { material } from './material.js';

/** @import { Difference, Drift } from './comparing.js' */
/** @import { Case, Crash, Place } from './material.js' */

const MAX_FIELDS = 8;
const MAX_CALLERS = 4;

/** @type {(heading: string, differences: Difference[]) => HTMLElement} */
function contrast(heading, differences) {
  const titles = [heading, 'Expected', 'Yours'].map((title) =>
    element('th', { scope: 'col' }, title),
  );
  const rows = differences.map(({ name, expected, actual }) =>
    element(
      'tr',
      {},
      ...[name, expected, actual].map((text) => element('td', {}, element('code', {}, text))),
    ),
  );
  return element(
    'table',
    {},
    element('thead', {}, element('tr', {}, ...titles)),
    element('tbody', {}, ...rows),
  );
}

/** @type {(golden: Case) => boolean} */
export function isOneSimulation({ args }) {
  return args.includes('--simulate=1');
}

/**
 * Null if the stepper cannot show it: it shows the phases of a simulation, or of a loaded game.
 * @type {(id: string, drift: Drift) => HTMLElement | null}
 */
export function linkToStepper(id, { turn, phase, played }) {
  const golden = material.cases[id];
  const words = golden.args.map((word) => word.replace(/^--/, ''));
  const options = new URLSearchParams(words.join('&'));
  /** @type {(address: string, game: string) => HTMLElement} */
  const link = (address, game) =>
    element(
      'a',
      { href: `turn.html#${address}`, id: 'to-stepper' },
      `Open turn ${turn} of ${game} in the stepper, as it should go`,
    );
  if (isOneSimulation(golden)) {
    const game = [...options].filter(([name]) => ['seed', 'systems', 'empires'].includes(name));
    const place = { turn: `${turn}`, step: phase, mode: 'simulate', edition: '1' };
    const address = new URLSearchParams([...game, ...Object.entries(place)]);
    return link(`${address}`, `seed ${options.get('seed')}`);
  }
  const isShown = options.has('load') && phase !== 'command';
  return isShown ? link(`case=${id}&played=${played}&step=${phase}`, 'this case') : null;
}

/** @type {(name: string) => Node[]} */
function specOf(name) {
  const template = document.getElementById(`spec-of-${name}`);
  return template instanceof HTMLTemplateElement ? [template.content.cloneNode(true)] : [];
}

/** @type {(drift: Drift, golden: Case) => string} */
function describeStep({ phase, commands }, { stdin }) {
  if (phase !== 'command') {
    return `phase ${phase}`;
  }
  // A comment is no command, and has no step in the trace.
  const typed = toText(stdin)
    .split('\n')
    .filter((line) => !line.trimStart().startsWith('#'));
  return `after command ${commands + 1}, “${typed[commands]}”`;
}

/**
 * `leads` are the ways on from here: to the stepper, and to the code.
 * @type {(drift: Drift, golden: Case, leads: (HTMLElement | string)[]) => Node[]}
 */
export function describeDrift(drift, golden, leads) {
  const { turn, phase, fields } = drift;
  const remarks = [
    fields.length > MAX_FIELDS
      ? `Fields that differ and are not shown: ${fields.length - MAX_FIELDS}.`
      : '',
    fields.some(({ name }) => name === 'rng')
      ? 'The field rng is the state of the dice. It differs when a step draws too often or too seldom.'
      : '',
  ];
  return [
    element('h2', {}, `First difference: turn ${turn}, ${describeStep(drift, golden)}`),
    contrast('Field', fields.slice(0, MAX_FIELDS)),
    ...[...remarks, ...leads].filter(Boolean).map((each) => element('p', {}, each)),
    ...specOf(phase),
    ...specOf('fields'),
  ];
}

/** @type {(difference: Difference) => HTMLElement[]} */
export function describeDifference({ name, expected, actual }) {
  return [
    element('h2', {}, `${name} differs`),
    element('pre', { tabindex: 0 }, `expected: ${expected}\nyours:    ${actual}`),
  ];
}

/** @type {(golden: Case) => HTMLElement} */
export function describeCase({ args, stdin }) {
  const command = element('code', {}, ['cosmos', ...args].join(' '));
  const input = element('pre', { tabindex: 0 }, toText(stdin));
  return element(
    'details',
    {},
    element('summary', {}, 'What this case runs'),
    element('p', {}, command),
    stdin && input,
  );
}

/** @type {(crash: Crash, goTo: (place: Place) => void) => HTMLElement[]} */
export function describeCrash({ isEndless, message, places }, goTo) {
  const distinct = [
    ...new Map(places.map((place) => [`${place.path}, line ${place.line}`, place])),
  ];
  const [at, ...callers] = distinct
    .slice(0, 1 + MAX_CALLERS)
    .map(([label, place]) => button(label, () => goTo(place)));
  const endless = 'A loop does not end. It was stopped after far more steps than this run needs.';
  return [
    element('h2', {}, isEndless ? 'An endless loop' : 'The code stopped with an error'),
    element('p', {}, isEndless ? endless : element('code', {}, message)),
    ...(at ? [element('p', { id: 'crash-place' }, 'At ', at)] : []),
    ...(callers.length > 0
      ? [element('p', { class: 'quiet small' }, 'Called from ', ...callers)]
      : []),
  ];
}
