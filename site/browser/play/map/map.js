// The map's camera and its input. It is one stop for Tab, and the arrow keys move within it.

import { select } from 'd3-selection';
import { zoom, zoomIdentity } from 'd3-zoom';
import { render, svg } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { CELL, NAMED_SCALE, drawSky, placeOf } from './sky.js';

/** @import { D3ZoomEvent, ZoomBehavior } from 'd3-zoom' */
/** @import { Star } from '../../chart.js' */
/** @import { Controls } from '../controls.js' */

const SCALES = { least: 0.1, home: 0.9, mostFitted: 1.5, most: 2.2 };
const ZOOM_STEP = 1.4;

/** In pixels: around the outermost stars, at the right edge, and the most that a click may slip. */
const MARGIN = { x: 54, y: 36 };
const BUTTONS_WIDTH = 40;
const CLICK_SLIP = 6;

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

/** The SVG's origin is the middle of its frame, so a change of size keeps the middle in place. */
export class GalaxyMap {
  #frame;
  #controls;
  #onChoose;
  #camera = zoomIdentity;

  /** Until the player moves the camera, it adapts to the frame. */
  #isMoved = false;

  /** @type {ZoomBehavior<SVGSVGElement, unknown>} */
  #zoom = zoom();

  /**
   * @param {SVGSVGElement} frame
   * @param {() => Controls} controls
   * @param {(system: number) => void} onChoose
   */
  constructor(frame, controls, onChoose) {
    this.#frame = frame;
    this.#controls = controls;
    this.#onChoose = onChoose;
    // Only the middle of the frame is held within the galaxy.
    this.#zoom
      .extent([
        [0, 0],
        [0, 0],
      ])
      .scaleExtent([SCALES.least, SCALES.most])
      .clickDistance(CLICK_SLIP)
      .on('zoom', (/** @type {D3ZoomEvent<SVGSVGElement, unknown>} */ { transform }) => {
        this.#camera = transform;
        this.#isMoved = true;
        this.show();
      });
    select(frame).call(this.#zoom).on('dblclick.zoom', null);
    frame.addEventListener('click', (event) =>
      this.#withStar(event, ({ index }) => onChoose(index + 1)),
    );
    frame.addEventListener('keydown', (event) =>
      this.#withStar(event, (star) => this.#press(event, star)),
    );
    new ResizeObserver(() => this.#resize()).observe(frame);
  }

  get #stars() {
    return this.#controls().view.chart.stars;
  }

  show() {
    const { x, y, k: scale } = this.#camera;
    this.#zoom.translateExtent(this.#bounds());
    const controls = this.#controls();
    // Panning only slides what is drawn, which keeps a large galaxy smooth.
    const sky = guard([controls.view, controls.choices.selected, scale], () =>
      drawSky(controls, scale),
    );
    render(svg`<g transform="translate(${x} ${y})">${sky}</g>`, this.#frame);
  }

  /** The whole galaxy if its names can then be read, and else the region of the home system. */
  goHome() {
    const fitted = this.#fittedScale();
    if (fitted >= NAMED_SCALE) {
      this.showAll();
    } else {
      const isRoomy = this.#frame.clientHeight > 4 * CELL.height * SCALES.home;
      this.centreOn(this.#controls().view.home, isRoomy ? SCALES.home : NAMED_SCALE);
      this.#fillFrame();
    }
    this.#isMoved = false;
  }

  showAll() {
    const [[left, top], [right, bottom]] = this.#bounds();
    this.#aim((left + right) / 2, (top + bottom) / 2, this.#fittedScale());
  }

  /** @param {1 | -1} direction */
  step(direction) {
    this.#zoom.scaleBy(select(this.#frame), ZOOM_STEP ** direction);
  }

  /** @param {number} system */
  centreOn(system, scale = Math.max(this.#camera.k, NAMED_SCALE)) {
    const star = this.#stars.find(({ index }) => index === system - 1);
    if (star !== undefined) {
      const { x, y } = placeOf(star);
      this.#aim(x, y, scale);
    }
  }

  /**
   * Moves the camera only if the system is out of view.
   * @param {number} system
   */
  reveal(system) {
    const star = this.#starElement(system)?.getBoundingClientRect();
    const { left, right, top, bottom } = this.#frame.getBoundingClientRect();
    if (
      star &&
      (star.left < left || star.right > right || star.top < top || star.bottom > bottom)
    ) {
      this.centreOn(system, this.#camera.k);
    }
  }

  /** @param {number} system */
  focusOn(system) {
    this.reveal(system);
    this.#starElement(system)?.focus({ preventScroll: true });
  }

  /**
   * @param {number} system
   * @returns {SVGElement | null}
   */
  #starElement(system) {
    return this.#frame.querySelector(`[data-system="${system}"]`);
  }

  /**
   * Only what is charted counts, since even the galaxy's size is hidden by fog.
   * @returns {[[number, number], [number, number]]}
   */
  #bounds() {
    const places = this.#stars.map(placeOf);
    const [xs, ys] = [places.map(({ x }) => x), places.map(({ y }) => y)];
    return [
      [Math.min(...xs), Math.min(...ys)],
      [Math.max(...xs), Math.max(...ys)],
    ];
  }

  /** From the middle of the frame to where the outermost stars may stand. */
  #reach() {
    const { clientWidth, clientHeight } = this.#frame;
    const roomy = clientHeight > 3 * CELL.height ? 1.5 : 1;
    return [clientWidth / 2 - MARGIN.x * roomy, clientHeight / 2 - MARGIN.y * roomy];
  }

  #fittedScale() {
    const [[left, top], [right, bottom]] = this.#bounds();
    const [across, down] = this.#reach();
    const scale = Math.min((2 * across) / (right - left), (2 * down) / (bottom - top));
    return Math.max(SCALES.least, Math.min(SCALES.mostFitted, scale));
  }

  /** Slides the camera inward, so that a home at the galaxy's edge does not waste the frame. */
  #fillFrame() {
    const { k: scale } = this.#camera;
    const [least, most] = this.#bounds();
    const reach = this.#reach();
    const [x, y] = this.#camera.invert([0, 0]).map((middle, axis) => {
      const [low, high] = [least[axis] + reach[axis] / scale, most[axis] - reach[axis] / scale];
      return low > high ? (low + high) / 2 : Math.max(low, Math.min(high, middle));
    });
    this.#aim(x, y, scale);
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} scale
   */
  #aim(x, y, scale) {
    this.#zoom.transform(select(this.#frame), zoomIdentity.scale(scale).translate(-x, -y));
  }

  #resize() {
    const { clientWidth: width, clientHeight: height } = this.#frame;
    this.#frame.setAttribute(
      'viewBox',
      [(BUTTONS_WIDTH - width) / 2, -height / 2, width, height].join(' '),
    );
    if (!this.#isMoved) {
      this.goHome();
    }
  }

  /**
   * @param {Event} event
   * @param {(star: Star) => void} action
   */
  #withStar({ target }, action) {
    const number = /** @type {Element} */ (target).closest('.star')?.getAttribute('data-system');
    const star = this.#stars.find(({ index }) => index + 1 === Number(number));
    if (star !== undefined) {
      action(star);
    }
  }

  /**
   * @param {KeyboardEvent} event
   * @param {Star} star
   */
  #press(event, star) {
    if (event.altKey || event.ctrlKey || event.metaKey) {
      return;
    }
    const heading = HEADINGS[event.key];
    if (heading) {
      this.focusOn((nextStar(this.#stars, star, heading) ?? star).index + 1);
    } else if (event.key === 'Enter' || event.key === ' ') {
      this.#onChoose(star.index + 1);
    } else if (event.key === '+' || event.key === '-') {
      this.step(event.key === '+' ? 1 : -1);
    } else {
      return;
    }
    event.preventDefault();
  }
}
