// One turn, step by step.

import { firstEdition } from '../../../js/rules/edition.js';
import { all, byId, element, onSubmit } from '../dom.js';
import { drawChart } from '../drawing.js';
import { seedFrom, tryInput, wholeNumber } from '../fields.js';
import { legendOf } from '../legend.js';
import { filmTurn } from './film.js';

/** @import { Battle } from '../../../js/rules/facts.js' */
/** @import { Voyage } from '../chart.js' */
/** @import { Frame } from './film.js' */
/** @import { Call, Publication } from './wiretap.js' */

/** @type {(name: string, value: unknown) => string} */
function describeMember(name, value) {
  if (name === 'battle') {
    return `rounds=${/** @type {Battle} */ (value).forces.length - 1}`;
  }
  return `${name}=${value instanceof Object && 'id' in value ? value.id : value}`;
}

/** @type {(call: Call) => HTMLElement} */
function showCall({ subscriber, source, effects }) {
  const lines = effects.length > 0 ? effects : ['nothing to see'];
  const summary = element(
    'summary',
    {},
    element('code', { class: 'subscriber' }, subscriber),
    ...lines.map((line) => element('span', { class: effects.length ? 'effect' : 'quiet' }, line)),
  );
  return element('li', {}, element('details', {}, summary, element('pre', {}, source)));
}

/** @type {(publication: Publication) => HTMLElement} */
function showPublication({ kind, fact, calls }) {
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

/** @type {(frame: Frame) => string[]} */
function describeVoyages({ chart: { stars, leaving = [], arriving = [] } }) {
  /** @type {(voyage: Voyage) => string} */
  const fleet = ({ empire, ships }) => `${empire.toLowerCase()}${ships}`;
  return [
    ...leaving.map((each) => `${fleet(each)} leaves ${stars[each.from].name}`),
    ...arriving.map((each) => `${fleet(each)} reaches ${stars[each.to].name}`),
  ];
}

/** @type {(frame: Frame) => void} */
function showFrame(frame) {
  const { step, chart, publications, changes } = frame;
  for (const tab of all('[data-step]')) {
    tab.ariaCurrent = tab.dataset.step === step ? 'step' : null;
  }
  for (const panel of all('[data-panel]')) {
    panel.hidden = panel.dataset.panel !== step;
  }
  byId('map', HTMLElement).replaceChildren(drawChart(chart));
  byId('voyages', HTMLElement).textContent = describeVoyages(frame).join(' · ');
  byId('facts', HTMLElement).replaceChildren(...publications.map(showPublication));
  byId('no-facts', HTMLElement).hidden = publications.length > 0;
  byId('changed', HTMLElement).hidden = changes.length === 0;
  byId('change-count', HTMLElement).textContent = String(changes.length);
  byId('changes', HTMLElement).textContent = changes.join('\n');
}

class TurnPage {
  #seed = byId('seed', HTMLInputElement);
  #turn = byId('turn', HTMLInputElement);
  #complaint = byId('complaint', HTMLElement);
  #shown = { seed: 0, turn: 0 };
  #place = 0;

  /** @type {Frame[]} */
  #frames = [];

  open() {
    onSubmit(byId('choice', HTMLFormElement), () => this.#filmChoice());
    byId('back', HTMLElement).addEventListener('click', () => this.#move(-1));
    byId('next', HTMLElement).addEventListener('click', () => this.#move(1));
    for (const [place, tab] of all('[data-step]').entries()) {
      tab.addEventListener('click', () => this.#move(place - this.#place));
    }
    byId('stepper', HTMLElement).addEventListener('keydown', (event) => {
      if (!event.altKey && (event.key === 'ArrowLeft' || event.key === 'ArrowRight')) {
        event.preventDefault();
        this.#move(event.key === 'ArrowLeft' ? -1 : 1);
      }
    });
    this.#filmChoice();
  }

  #filmChoice() {
    tryInput(this.#complaint, () => {
      const seed = seedFrom(this.#seed.value);
      this.#film(seed, wholeNumber('The turn', this.#turn.value, 1, firstEdition().turnLimit), 0);
    });
  }

  /**
   * @param {number} seed
   * @param {number} turn
   * @param {number} place of the frame to show; -1 is the last
   */
  #film(seed, turn, place) {
    const { game, frames } = filmTurn(seed, turn);
    this.#frames = frames;
    this.#shown = { seed, turn };
    this.#seed.value = String(seed);
    this.#turn.value = String(turn);
    byId('legend', HTMLElement).replaceChildren(...legendOf(game.screen, game.world));
    for (const [index, badge] of all('[data-step] .badge').entries()) {
      badge.textContent = String(frames[index].publications.length || '');
    }
    this.#place = (place + frames.length) % frames.length;
    showFrame(frames[this.#place]);
  }

  /**
   * Past either end lies the neighbouring turn.
   * @param {number} steps
   */
  #move(steps) {
    const place = this.#place + steps;
    const { seed, turn } = this.#shown;
    tryInput(this.#complaint, () => {
      if (place >= this.#frames.length) {
        this.#film(seed, turn + 1, 0);
      } else if (place >= 0) {
        this.#place = place;
        showFrame(this.#frames[place]);
      } else if (turn > 1) {
        this.#film(seed, turn - 1, -1);
      }
    });
  }
}

export function mountTurn() {
  new TurnPage().open();
}
