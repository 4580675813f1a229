// The words for a failure: a crash with its line, or a difference with its turn, phase and field.

import { button, element } from '../dom.js';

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

/**
 * The stepper plays simulated games, but cannot start from a save or follow commands.
 * @type {(golden: Case) => boolean}
 */
export function suitsStepper({ args }) {
  return args.includes('--simulate=1');
}

/** @type {(golden: Case, drift: Drift) => HTMLElement} */
function linkToStepper({ args }, { turn, phase }) {
  const options = new URLSearchParams(args.map((word) => word.replace(/^--/, '')).join('&'));
  const game = [...options].filter(([name]) => ['seed', 'systems', 'empires'].includes(name));
  const place = { turn: `${turn}`, step: phase, mode: 'simulate', edition: '1' };
  const href = `turn.html#${new URLSearchParams([...game, ...Object.entries(place)])}`;
  const label = `Open turn ${turn} of seed ${options.get('seed')} in the stepper, as it should go`;
  return element('a', { href, id: 'to-stepper' }, label);
}

/**
 * `shown` is a drift of the same code that suits the stepper, if one was found.
 * @type {(drift: Drift, shown: { golden: Case, drift: Drift } | null) => HTMLElement[]}
 */
export function describeDrift(drift, shown) {
  const { turn, phase, commands, fields } = drift;
  const step = phase === 'command' ? `after command ${commands + 1}` : `phase ${phase}`;
  const remarks = [
    fields.length > MAX_FIELDS
      ? `Fields that differ and are not shown: ${fields.length - MAX_FIELDS}. `
      : '',
    shown?.drift === drift ? '' : 'The stepper cannot follow the typed commands of this case. ',
    shown && shown.drift !== drift ? 'A simulated game drifts too. ' : '',
    shown ? linkToStepper(shown.golden, shown.drift) : 'No simulated game of the lab drifts.',
  ];
  return [
    element('h2', {}, `First difference: turn ${turn}, ${step}`),
    contrast('Field', fields.slice(0, MAX_FIELDS)),
    element('p', {}, ...remarks),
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
  const input = element(
    'pre',
    { tabindex: 0 },
    new TextDecoder().decode(Uint8Array.from(stdin, (each) => each.charCodeAt(0))),
  );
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
