// Two maps that are only looked at: the game on the home page, and the galaxy of any seed.

import { newestEdition } from '../../js/rules/edition.js';
import { createWorld } from '../../js/rules/setup.js';
import { playTurn } from '../../js/rules/turn.js';
import { isOver } from '../../js/rules/victory.js';
import { Screen } from '../../js/ui/screen.js';
import { chartOf } from './chart.js';
import { byId } from './dom.js';
import { drawChart } from './drawing.js';
import { seedFrom, tryInput } from './fields.js';
import { legendOf } from './legend.js';

/** @import { World } from '../../js/rules/world.js' */

const SHOWCASE = { seed: 19, sizes: { empires: 4 }, firstTurn: 12, turnMs: 1100 };

/** @type {(world: World) => void} */
function showWorld(world) {
  const screen = new Screen();
  const seats = world.empires.map(({ seat }) => seat);
  byId('map', HTMLElement).replaceChildren(drawChart(chartOf(screen, world, seats)));
  byId('legend', HTMLElement).replaceChildren(...legendOf(screen, world));
}

export function mountShowcase() {
  const toggle = byId('pause', HTMLElement);
  let isPaused = matchMedia('(prefers-reduced-motion: reduce)').matches;
  let world = createWorld(SHOWCASE.seed, SHOWCASE.sizes);
  while (world.turn < SHOWCASE.firstTurn) {
    playTurn(world, true);
  }

  function show() {
    showWorld(world);
    byId('caption', HTMLElement).textContent =
      `Seed ${world.galaxy.seed}, turn ${world.turn}: the AI against itself, live.`;
    toggle.textContent = isPaused ? 'Resume' : 'Pause';
  }

  toggle.addEventListener('click', () => {
    isPaused = !isPaused;
    show();
  });
  setInterval(() => {
    if (isPaused || document.hidden) {
      return;
    }
    if (isOver(world)) {
      world = createWorld(world.galaxy.seed + 1, SHOWCASE.sizes);
    } else {
      playTurn(world, true);
    }
    show();
  }, SHOWCASE.turnMs);
  show();
}

export function mountGalaxy() {
  const field = byId('seed', HTMLInputElement);
  const show = () =>
    tryInput(byId('complaint', HTMLElement), () => {
      const seed = seedFrom(field.value);
      showWorld(createWorld(seed));
      byId('play-seed', HTMLAnchorElement).search =
        `seed=${seed}&edition=${newestEdition().number}`;
    });
  field.addEventListener('input', show);
  show();
}
