// A chart as SVG. Every colour of an empire comes with its letter.

import { describeStar } from './chart.js';
import { shape } from './dom.js';

/** @import { Chart, Fleet, Star, Voyage } from './chart.js' */

/** @typedef {{ x: number, y: number }} Point */

const CELL = { width: 120, height: 116 };
const LEAST_CELLS = { columns: 5, rows: 3 };
const MOST_CELLS_AT_ONCE = 6;
const PLANET_SPACING = 19;
const STAR_TINTS = 4;

/** @type {(star: Star) => Point} */
function centreOf({ column, row }) {
  return { x: (column + 0.5) * CELL.width, y: (row + 0.45) * CELL.height };
}

/** @type {(from: Point, to: Point, share: number) => Point} */
function between(from, to, share) {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** @type {(from: Point, to: Point, style: string) => SVGElement} */
function line(from, to, style) {
  return shape('line', { x1: from.x, y1: from.y, x2: to.x, y2: to.y, class: style });
}

/** @type {(fleet: Fleet, at: Point) => SVGElement} */
function drawFleet({ empire, ships }, { x, y }) {
  const label = `${empire.toLowerCase()}${ships}`;
  const width = 7 + 9 * label.length;
  return shape(
    'g',
    { class: `fleet empire-${empire}`, transform: `translate(${x} ${y})` },
    shape('rect', { x: -width / 2, y: -9, width, height: 18, rx: 5 }),
    shape('text', { y: 4.5 }, label),
  );
}

/** @type {(star: Star) => SVGElement[]} */
function drawPlanets({ planets }) {
  return planets.map(({ owner, besieged }, orbit) => {
    const x = (orbit - (planets.length - 1) / 2) * PLANET_SPACING;
    const style = `planet ${owner ? `empire-${owner}` : 'free'}${besieged ? ' besieged' : ''}`;
    return shape(
      'g',
      { class: style, transform: `translate(${x} 44)` },
      shape('circle', { r: owner ? 9 : 5 }),
      shape('text', { y: 5 }, owner ?? ''),
    );
  });
}

/** @type {(star: Star) => SVGElement[]} */
function drawFleets({ fleets }) {
  return (fleets ?? []).map((fleet, place, present) => {
    const isPaired = (place ^ 1) < present.length;
    const x = isPaired ? (place % 2) * 38 - 19 : 0;
    return drawFleet(fleet, { x, y: -27 - 19 * Math.floor(place / 2) });
  });
}

/** @type {(chart: Chart, star: Star) => SVGElement} */
function drawStar(chart, star) {
  const { x, y } = centreOf(star);
  const owner = star.planets.find((planet) => planet.owner)?.owner;
  const styles = [
    `star tint-${star.index % STAR_TINTS}`,
    star.found ? '' : 'unfound',
    star.fleets === null ? 'unwatched' : '',
  ];
  const isBattle = chart.battles?.includes(star.index);
  return shape(
    'g',
    { class: styles.join(' '), transform: `translate(${x} ${y})`, 'data-system': star.index + 1 },
    shape('title', {}, describeStar(chart, star)),
    shape('rect', { class: 'target', x: -55, y: -48, width: 110, height: 106, rx: 14 }),
    shape('circle', { class: owner ? `realm empire-${owner}` : 'realm', r: 36 }),
    shape('circle', { class: 'halo', r: 13 }),
    shape('circle', { class: 'core', r: 6 }),
    ...(isBattle ? [shape('circle', { class: 'battle', r: 20 })] : []),
    shape('text', { class: 'name', y: 29 }, `${star.index + 1} ${star.name}`),
    ...drawPlanets(star),
    ...drawFleets(star),
  );
}

/** @type {(voyage: Voyage, from: Point, to: Point, style: string) => SVGElement} */
function drawVoyage(voyage, from, to, style) {
  const moving = shape('g', { class: style }, drawFleet(voyage, to));
  moving.style.setProperty('--from', `${from.x - to.x}px ${from.y - to.y}px`);
  return moving;
}

/**
 * Courses along one lane run side by side.
 * @type {(courses: Voyage[], at: (system: number) => Point) => SVGElement[]}
 */
function drawCourses(courses, at) {
  /** @type {(course: Voyage) => string} */
  const laneOf = ({ from, to }) => [from, to].sort().join();
  return courses.map((course) => {
    const crowd = courses.filter((other) => laneOf(other) === laneOf(course));
    const offset = 5 * (crowd.indexOf(course) - (crowd.length - 1) / 2);
    const [start, end] = [at(course.from), at(course.to)];
    const drawn = line(start, between(start, end, 0.8), `course empire-${course.empire}`);
    drawn.setAttribute('transform', `translate(${start.y === end.y ? `0 ${offset}` : offset})`);
    return drawn;
  });
}

/**
 * Fleets wait at the middle of their lane. Those that share a middle, on one lane or on two that
 * cross, stand abreast.
 * @type {(voyages: Voyage[], at: (system: number) => Point) => Point[]}
 */
function placesUnderWay(voyages, at) {
  const middles = voyages.map(({ from, to }) => between(at(from), at(to), 0.5));
  return middles.map((middle, index) => {
    const crowd = middles.filter(({ x, y }) => Math.hypot(x - middle.x, y - middle.y) < 1);
    const offset = crowd.indexOf(middle) - (crowd.length - 1) / 2;
    // Between two stars of a column, the only gap lies below the upper one's planets.
    return at(voyages[index].from).x === at(voyages[index].to).x
      ? { x: middle.x + offset * 45, y: middle.y + 8 }
      : { x: middle.x, y: middle.y + offset * 21 };
  });
}

/** @type {(chart: Chart, at: (system: number) => Point) => SVGElement[]} */
function drawVoyages({ leaving = [], arriving = [] }, at) {
  const places = placesUnderWay([...leaving, ...arriving], at);
  return [
    ...leaving.map((each, index) => drawVoyage(each, at(each.from), places[index], 'leaving')),
    ...arriving.map((each, index) =>
      drawVoyage(each, places[leaving.length + index], at(each.to), 'arriving'),
    ),
  ];
}

/**
 * The first cell and the count of cells along one axis. Only what is charted counts, since even
 * the galaxy's size is hidden by fog.
 * @type {(places: number[], least: number) => [number, number]}
 */
function span(places, least) {
  const count = Math.max(...places) - Math.min(...places) + 1;
  const margin = Math.max(0, least - count);
  return [Math.min(...places) - margin / 2, count + margin];
}

/** @type {(chart: Chart) => SVGElement} */
export function drawChart(chart) {
  const { stars, lanes, courses } = chart;
  const centres = new Map(stars.map((star) => [star.index, centreOf(star)]));
  const at = (/** @type {number} */ system) => /** @type {Point} */ (centres.get(system));
  const [left, columns] = span(
    stars.map(({ column }) => column),
    LEAST_CELLS.columns,
  );
  const [top, rows] = span(
    stars.map(({ row }) => row),
    LEAST_CELLS.rows,
  );
  const box = [left * CELL.width, top * CELL.height, columns * CELL.width, rows * CELL.height];
  const drawing = shape(
    'svg',
    { viewBox: box.join(' '), role: 'group', 'aria-label': 'Map of the galaxy' },
    ...lanes.map(([from, to]) => line(at(from), at(to), 'lane')),
    ...drawCourses(courses, at),
    ...stars.map((star) => drawStar(chart, star)),
    ...drawVoyages(chart, at),
  );
  drawing.classList.toggle('vast', Math.max(columns, rows) > MOST_CELLS_AT_ONCE);
  drawing.style.setProperty('--columns', String(columns));
  drawing.style.setProperty('--rows', String(rows));
  return drawing;
}
