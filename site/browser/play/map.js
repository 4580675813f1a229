// The map that can be played on. It is one stop for Tab, and the arrow keys move within it.

import { drawChart } from '../drawing.js';

/** @import { Chart, Star } from '../chart.js' */

/** @type {Record<string, [number, number] | undefined>} */
const HEADINGS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * Left and right go by number, so that they reach every star. Up and down find the nearest.
 * @type {(stars: Star[], from: Star, heading: [number, number]) => Star | undefined}
 */
function nextStar(stars, from, [across, down]) {
  if (across !== 0) {
    return stars[stars.indexOf(from) + across];
  }
  const cost = (/** @type {Star} */ { column, row }) =>
    Math.abs(row - from.row) + 2 * Math.abs(column - from.column);
  const ahead = stars.filter(({ row }) => (row - from.row) * down > 0);
  return ahead.sort((first, second) => cost(first) - cost(second)).at(0);
}

export class GalaxyMap {
  #frame;
  #onChoose;

  /** @type {Map<number, SVGElement>} */
  #drawn = new Map();

  /**
   * @param {HTMLElement} frame
   * @param {(system: number) => void} onChoose
   */
  constructor(frame, onChoose) {
    this.#frame = frame;
    this.#onChoose = onChoose;
  }

  /**
   * @param {Chart} chart
   * @param {number} selected
   */
  show(chart, selected) {
    const hadFocus = this.#frame.contains(document.activeElement);
    const drawing = drawChart(chart);
    const groups = [...drawing.querySelectorAll('g')].filter((group) => group.dataset.system);
    this.#drawn = new Map(chart.stars.map(({ index }, place) => [index, groups[place]]));
    for (const [place, star] of chart.stars.entries()) {
      const group = groups[place];
      group.setAttribute('role', 'button');
      group.setAttribute('aria-pressed', String(star.index === selected));
      group.tabIndex = star.index === selected ? 0 : -1;
      group.addEventListener('click', () => this.#onChoose(star.index));
      group.addEventListener('keydown', (event) => this.#press(event, chart.stars, star));
    }
    this.#frame.replaceChildren(drawing);
    if (hadFocus) {
      this.#drawn.get(selected)?.focus({ preventScroll: true });
    }
  }

  /**
   * Scrolls a map that is larger than its frame, and not the page.
   * @param {number} system
   */
  centreOn(system) {
    const star = this.#drawn.get(system)?.getBoundingClientRect();
    const frame = this.#frame.getBoundingClientRect();
    if (star) {
      this.#frame.scrollBy(
        star.x + star.width / 2 - (frame.x + frame.width / 2),
        star.y + star.height / 2 - (frame.y + frame.height / 2),
      );
    }
  }

  /** @param {number} system */
  focusOn(system) {
    for (const [index, group] of this.#drawn) {
      group.tabIndex = index === system ? 0 : -1;
    }
    this.#drawn.get(system)?.focus();
  }

  /**
   * @param {KeyboardEvent} event
   * @param {Star[]} stars
   * @param {Star} star
   */
  #press(event, stars, star) {
    const heading = event.altKey ? undefined : HEADINGS[event.key];
    if (heading) {
      event.preventDefault();
      this.focusOn((nextStar(stars, star, heading) ?? star).index);
    } else if (event.key === 'Enter' || event.key === ' ') {
      event.preventDefault();
      this.#onChoose(star.index);
    }
  }
}
