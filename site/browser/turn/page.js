// One turn, step by step.

import { all, byId, onSubmit } from '../dom.js';
import { drawChart } from '../drawing.js';
import { oneOf, tryInput, wholeNumber } from '../fields.js';
import { showChosenPort } from '../language.js';
import { legendOf } from '../legend.js';
import { commandFor, neighbourOf, readChoice, writeAddress } from './address.js';
import { showPublication } from './facts.js';
import { filmTurn } from './film.js';

/** @import { Chart, Voyage } from '../chart.js' */
/** @import { Choice } from './address.js' */
/** @import { Frame } from './film.js' */
/** @import { Script } from './scripts.js' */

/** @type {(frame: Frame) => string[]} */
function describeVoyages({ chart: { stars, leaving = [], arriving = [] } }) {
  /** @type {(voyage: Voyage) => string} */
  const fleet = ({ empire, ships }) => `${empire.toLowerCase()}${ships}`;
  return [
    ...leaving.map(
      (each) => `${fleet(each)} leaves ${stars[each.from].name} for ${stars[each.to].name}`,
    ),
    ...arriving.map((each) => `${fleet(each)} reaches ${stars[each.to].name}`),
  ];
}

/**
 * A map that is larger than its frame is scrolled to where something happens.
 * @type {(chart: Chart) => void}
 */
function showMap(chart) {
  const map = byId('map', HTMLElement);
  map.replaceChildren(drawChart(chart));
  const system = chart.battles?.[0] ?? chart.leaving?.[0]?.from ?? chart.arriving?.[0]?.to;
  const star = map.querySelector(`[data-system="${(system ?? -1) + 1}"]`)?.getBoundingClientRect();
  if (star) {
    const { left, top, width, height } = map.getBoundingClientRect();
    map.scrollBy(
      star.x - left - (width - star.width) / 2,
      star.y - top - (height - star.height) / 2,
    );
  }
}

/** @type {(frame: Frame) => void} */
function showFrame(frame) {
  const { step, chart, publications, changes } = frame;
  for (const tab of all('[data-step]')) {
    tab.ariaCurrent = tab.dataset.step === step ? 'step' : null;
  }
  // On a phone the steps are one row that scrolls.
  const [row, [current]] = [byId('steps', HTMLElement), all('[data-step][aria-current]')];
  row.scrollLeft += current.getBoundingClientRect().left - row.getBoundingClientRect().left - 40;
  for (const panel of all('[data-panel]')) {
    panel.hidden = panel.dataset.panel !== step;
  }
  showMap(chart);
  byId('voyages', HTMLElement).textContent = describeVoyages(frame).join(' · ');
  byId('facts', HTMLElement).replaceChildren(...publications.map(showPublication));
  showChosenPort(byId('facts', HTMLElement));
  byId('no-facts', HTMLElement).hidden = publications.length > 0;
  byId('changed', HTMLElement).hidden = changes.length === 0;
  byId('change-count', HTMLElement).textContent = String(changes.length);
  byId('changes', HTMLElement).textContent = changes.join('\n');
}

/**
 * A step is given by its name or its number. A trace's `movement` is the state after arrival.
 * @type {(text: string | null) => number}
 */
function placeOf(text) {
  const names = all('[data-step]').map((tab) => tab.dataset.step ?? '');
  if (!text || /^\d+$/.test(text)) {
    return wholeNumber('The step', text || '0', 0, names.length - 1);
  }
  return names.indexOf(oneOf('The step', text === 'movement' ? 'arrive' : text, names));
}

class TurnPage {
  #form = byId('choice', HTMLFormElement);
  #complaint = byId('complaint', HTMLElement);
  #shown = readChoice(new URLSearchParams());
  #place = 0;

  /** @type {Record<string, Script>} */
  #scripts = JSON.parse(byId('scripts', HTMLScriptElement).text);

  /** @type {Frame[]} */
  #frames = [];

  open() {
    onSubmit(this.#form, () => {
      const typed = [...new FormData(this.#form)].map(([name, value]) => [name, String(value)]);
      tryInput(this.#complaint, () => this.#film(readChoice(new URLSearchParams(typed)), 0));
    });
    byId('back', HTMLElement).addEventListener('click', () => this.#move(-1));
    byId('next', HTMLElement).addEventListener('click', () => this.#move(1));
    for (const [place, tab] of all('[data-step]').entries()) {
      tab.addEventListener('click', () => this.#move(place - this.#place));
    }
    document.addEventListener('keydown', (event) => this.#press(event));
    window.addEventListener('hashchange', () => this.#followAddress());
    this.#followAddress();
  }

  #followAddress() {
    const values = new URLSearchParams(location.hash.slice(1));
    const isAnchor = document.getElementById(location.hash.slice(1)) !== null;
    const isShown =
      !isAnchor &&
      tryInput(this.#complaint, () => this.#film(readChoice(values), placeOf(values.get('step'))));
    if (!isShown) {
      this.#film(this.#shown, this.#place);
    }
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const last = this.#frames.length - 1;
    /** @type {Record<string, number | undefined>} */
    const moves = { ArrowLeft: -1, ArrowRight: 1 };
    const target = event.target instanceof Element ? event.target : document.body;
    if (target.closest('#stepper')) {
      Object.assign(moves, { Home: -this.#place, End: last - this.#place });
    }
    const steps = moves[event.key];
    const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (steps === undefined || isModified || target.closest('input, select, pre, .map')) {
      return;
    }
    event.preventDefault();
    this.#move(steps);
    if (target.closest('[data-step]')) {
      all('[data-step]')[this.#place].focus();
    }
  }

  /**
   * @param {Choice} choice
   * @param {number} place of the frame to show; -1 is the last
   */
  #film(choice, place) {
    const { game, turn, frames, typed } = filmTurn(choice, this.#scripts);
    this.#frames = frames;
    this.#shown = choice;
    const { golden, ...fields } = { ...choice, turn, edition: choice.edition.number };
    for (const [name, value] of Object.entries(golden ? { ...fields, seed: '' } : fields)) {
      const field = /** @type {HTMLInputElement} */ (this.#form.elements.namedItem(name));
      field.value = String(value ?? '');
    }
    byId('script', HTMLElement).hidden = !golden;
    byId('seeded', HTMLElement).hidden = Boolean(golden);
    byId('case', HTMLElement).textContent = golden?.id ?? '';
    byId('typed', HTMLElement).textContent = typed.join('\n');
    byId('same-game', HTMLElement).textContent = commandFor(choice);
    byId('legend', HTMLElement).replaceChildren(...legendOf(game.screen, game.world));
    for (const [index, badge] of all('[data-step] .badge').entries()) {
      badge.textContent = String(frames[index].publications.length || '');
    }
    this.#show((place + frames.length) % frames.length);
  }

  /** @param {number} place */
  #show(place) {
    this.#place = place;
    showFrame(this.#frames[place]);
    history.replaceState(null, '', writeAddress(this.#shown, this.#frames[place].step));
  }

  /**
   * Past either end lies the neighbouring turn.
   * @param {number} steps
   */
  #move(steps) {
    const place = this.#place + steps;
    const neighbour = neighbourOf(this.#shown, place < 0 ? -1 : 1);
    tryInput(this.#complaint, () => {
      if (place >= 0 && place < this.#frames.length) {
        this.#show(place);
      } else if (neighbour) {
        this.#film(neighbour, place < 0 ? -1 : 0);
      }
    });
  }
}

export function mountTurn() {
  new TurnPage().open();
}
