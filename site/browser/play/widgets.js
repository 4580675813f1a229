// The small parts that the panels are made of.

import {
  mdiBomb,
  mdiChessRook,
  mdiCircle,
  mdiCrane,
  mdiFlask,
  mdiMinus,
  mdiNavigation,
  mdiPickaxe,
  mdiPlus,
  mdiRhombus,
  mdiRocket,
  mdiSpaceStation,
  mdiSquareRounded,
} from '@mdi/js';
import { html, nothing } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { element, painted } from '../dom.js';
import { phrase } from '../phrases/phrase.js';
import { RESOURCES, canPay, present, systemName } from './holdings.js';

/** @import { TemplateResult } from 'lit-html' */
/** @import { Controls } from './controls.js' */
/** @import { Building, Counts, Price, Project, Unit } from './port/state.js' */

export const ICONS = {
  metal: mdiSquareRounded,
  gas: mdiCircle,
  crystal: mdiRhombus,
  science: mdiFlask,
  mine: mdiPickaxe,
  lab: mdiFlask,
  yard: mdiCrane,
  fort: mdiChessRook,
  interceptor: mdiNavigation,
  bomber: mdiBomb,
  frigate: mdiRocket,
  cruiser: mdiSpaceStation,
};

/**
 * Without a label it is decoration.
 * @type {(path: string, label?: string) => TemplateResult}
 */
export function icon(path, label) {
  return html`
    <svg
      class="icon"
      viewBox="0 0 24 24"
      role="img"
      aria-label=${label ?? nothing}
      aria-hidden=${label ? nothing : 'true'}
    >
      <path d=${path} />
    </svg>
  `;
}

/**
 * The game's prose, with its colours, and its `commands` set apart.
 * @type {(text: string) => unknown[]}
 */
export function prose(text) {
  return text
    .split('`')
    .map((part, place) => (place % 2 === 0 ? painted(part) : element('code', {}, part)));
}

/** @type {(controls: Controls, count: number) => string} */
export function turns({ say }, count) {
  return say('research.open', count);
}

/**
 * Amounts of the three resources. Those beyond the `stock` are marked.
 * @type {(controls: Controls, amounts: Price, stock?: Price) => TemplateResult}
 */
export function amountsOf({ say }, amounts, stock) {
  const parts = RESOURCES.filter((resource) => amounts[resource] > 0).map((resource) => {
    const isShort = stock !== undefined && stock[resource] < amounts[resource];
    return html`
      <span class="amount ${resource} ${isShort ? 'short' : ''}">
        ${icon(ICONS[resource], say(`resource.${resource}`))}${amounts[resource]}
      </span>
    `;
  });
  return html`
    <span class="amounts">${parts}</span>
  `;
}

/** @type {(controls: Controls, counts: Counts) => TemplateResult} */
export function unitsOf({ say }, counts) {
  const parts = present(counts).map(
    ([unit, count]) => html`
      <span class="amount" title=${say(`unit.${unit}`)}>
        ${icon(ICONS[unit], say(`unit.${unit}`))}${count}
      </span>
    `,
  );
  return html`
    <span class="amounts units">${parts.length > 0 ? parts : '–'}</span>
  `;
}

/** @type {(controls: Controls, letter: string) => string} */
export function empireName({ view, say }, letter) {
  const [{ id }] = view.empires.filter((empire) => empire.letter === letter);
  return say(`empire.${id}`);
}

/** @type {(controls: Controls, letter: string) => TemplateResult} */
export function empireTag(controls, letter) {
  const capital = letter.toUpperCase();
  return html`
    <span class="tag empire-${capital}">
      <b>${capital}</b>
      ${empireName(controls, letter)}
    </span>
  `;
}

/** @type {(controls: Controls, system: number, label?: string) => TemplateResult} */
export function systemLink({ view, look }, system, label = systemName(view, system)) {
  return html`
    <button class="link" @click=${() => look(system)}>${label}</button>
  `;
}

/**
 * A button that types a command. One that cannot work now keeps its place and can still be
 * pressed, so that the game says why.
 * @type {(controls: Controls, command: string, label: unknown, options?: { works?: boolean, style?: string }) => TemplateResult}
 */
export function order({ view, run }, command, label, { works = true, style = '' } = {}) {
  return html`
    <button
      class=${style}
      data-command=${command}
      aria-disabled=${!works}
      ?disabled=${view.victory !== null}
      @click=${() => run(command)}
    >
      ${label}
    </button>
  `;
}

/**
 * @typedef {object} Purchase
 * @property {string} command
 * @property {string} icon
 * @property {string} name
 * @property {string} [aside]
 * @property {Price} price
 * @property {boolean} fits whether it would work, but for the price
 * @property {string} [obstacle] shown in place of the price
 * @property {Project} [work] the construction that this button has started
 */

/** @type {(controls: Controls, purchase: Purchase) => TemplateResult} */
export function purchase(controls, { command, name, aside, price, fits, work, ...shown }) {
  const { view } = controls;
  const obstacle = work ? phrase('readyIn', turns(controls, work.turns)) : shown.obstacle;
  const label = html`
    <span class="what">
      ${icon(shown.icon)}
      <span>${name}</span>
      <small>${aside}</small>
    </span>
    ${
      obstacle
        ? html`
            <small>${obstacle}</small>
          `
        : amountsOf(controls, price, view.resources)
    }
  `;
  return order(controls, command, label, {
    works: fits && canPay(view, price),
    style: work ? 'purchase underway' : 'purchase',
  });
}

/** @type {(label: string, value: number, range: [number, number], set: (value: number) => void) => TemplateResult} */
export function stepper(label, value, [lowest, highest], set) {
  const clamp = (/** @type {number} */ wanted) => Math.max(lowest, Math.min(highest, wanted));
  /** @type {(step: number, name: string, path: string) => TemplateResult} */
  const button = (step, name, path) => html`
    <button
      data-repeats
      aria-label=${name}
      aria-disabled=${clamp(value + step) === value}
      @click=${() => set(clamp(value + step))}
    >
      ${icon(path)}
    </button>
  `;
  const slide = (/** @type {Event} */ { target }) =>
    set(/** @type {HTMLInputElement} */ (target).valueAsNumber);
  return html`
    <span class="stepper">
      <input
        type="range"
        aria-label=${label}
        min=${lowest}
        max=${highest}
        .value=${live(String(value))}
        @input=${slide}
      />
      ${button(-1, phrase('fewer', label), mdiMinus)}
      <b>${value}</b>
      ${button(1, phrase('more', label), mdiPlus)}
    </span>
  `;
}

/** @type {(project: Building | Unit) => project is Building} */
export function isBuilding(project) {
  return ['mine', 'lab', 'yard', 'fort'].includes(project);
}

/**
 * A construction, with the way to cancel it.
 * @type {(controls: Controls, project: Project) => TemplateResult}
 */
export function construction(controls, { planet, project, count, turns: left }) {
  const { say, view } = controls;
  const name = isBuilding(project)
    ? say(`building.${project}`)
    : `${say(`unit.${project}`)} ×${count}`;
  return html`
    <span class="grow building">${icon(ICONS[project])} ${name} · ${turns(controls, left)}</span>
    ${view.commands.has('cancel') ? order(controls, `cancel ${project} #${planet}`, phrase('cancel')) : nothing}
  `;
}

/** @type {(share: number) => TemplateResult} */
export function meter(share) {
  return html`
    <span class="meter" style="--share: ${Math.min(1, share)}"></span>
  `;
}
