// The facts of one step, each with the listeners that heard it, in the reader's language.

import { element } from '../dom.js';

/** @import { Battle } from '../../../js/rules/facts.js' */
/** @import { Call, Publication } from './wiretap.js' */

/** @type {(name: string, value: unknown) => string} */
function describeMember(name, value) {
  if (name === 'battle') {
    return `rounds=${/** @type {Battle} */ (value).forces.length - 1}`;
  }
  return `${name}=${value instanceof Object && 'id' in value ? value.id : value}`;
}

/**
 * The builder wrote each subscriber's name and code into the page, for every port.
 * @type {(call: Call) => HTMLElement}
 */
function showCall({ subscriber, effects }) {
  const template = document.getElementById(`subscriber-${subscriber}`);
  if (!(template instanceof HTMLTemplateElement)) {
    throw new Error(`the page has no code for the subscriber ${subscriber}`);
  }
  const item = element('li', {}, template.content.cloneNode(true));
  const lines = effects.length > 0 ? effects : ['nothing to see'];
  const style = effects.length > 0 ? 'effect' : 'quiet';
  item
    .querySelector('summary')
    ?.append(...lines.map((it) => element('span', { class: style }, it)));
  return item;
}

/** @type {(publication: Publication) => HTMLElement} */
export function showPublication({ kind, fact, calls }) {
  const members = Object.entries(fact)
    .filter(([, value]) => value !== null)
    .map(([name, value]) => describeMember(name, value));
  return element(
    'li',
    { class: 'fact', 'data-kind': kind },
    element('p', {}, element('b', {}, kind), ' ', element('code', {}, members.join(' '))),
    calls.length > 0 ? element('ol', {}, ...calls.map(showCall)) : 'Nobody listens.',
  );
}
