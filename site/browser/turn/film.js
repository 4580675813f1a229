// Plays one turn of the real game, and keeps a frame for each step of it.

import { sum } from '../../../js/core/numbers.js';
import { createWorld } from '../../../js/rules/setup.js';
import { PERSONALITY_IDS } from '../../../js/rules/tables_generated.js';
import { playTurn } from '../../../js/rules/turn.js';
import { isOver } from '../../../js/rules/victory.js';
import { failedRead } from '../../../js/save/slots.js';
import { writeState } from '../../../js/save/writer.js';
import { Game } from '../../../js/ui/game.js';
import { capitalLetter } from '../../../js/ui/names.js';
import { Screen, quoted } from '../../../js/ui/screen.js';
import { chartOf } from '../chart.js';
import { BadInput } from '../fields.js';
import { turnsOf } from './scripts.js';
import { Wiretap } from './wiretap.js';

/** @import { World } from '../../../js/rules/world.js' */
/** @import { Chart, Voyage } from '../chart.js' */
/** @import { Choice } from './address.js' */
/** @import { Script } from './scripts.js' */
/** @import { Publication, Witness } from './wiretap.js' */

/**
 * @typedef {object} Frame
 * @property {string} step `start`, a phase, or the two halves of movement, `depart` and `arrive`
 * @property {Chart} chart
 * @property {Publication[]} publications
 * @property {string[]} changes to the lines of the state
 */

/** @typedef {{ game: Game, turn: number, frames: Frame[], typed: string[] }} Film */
/** @typedef {Map<string, string>} State */

const NO_FILES = { read: () => failedRead('missing'), write: () => false };

/** @type {(world: World) => State} */
function stateOf(world) {
  const lines = writeState(world).trimEnd().split('\n');
  return new Map(lines.map((line) => /** @type {[string, string]} */ (line.split('='))));
}

/** @type {(before: State, after: State) => string[]} */
function changesBetween(before, after) {
  return [...new Set([...before.keys(), ...after.keys()])]
    .filter((key) => before.get(key) !== after.get(key))
    .map((key) => `${key}: ${before.get(key) ?? 'absent'} → ${after.get(key) ?? 'absent'}`);
}

/** @type {(game: Game) => Witness} */
function witnessOf(game) {
  return (listen) => {
    const before = stateOf(game.world);
    game.alerted = false;
    game.screen.take();
    listen();
    const printed = game.screen.take().replace(/\n +/g, ' ').split('\n').filter(Boolean);
    return [
      ...changesBetween(before, stateOf(game.world)),
      ...(game.alerted ? ['raises the alert that stops “wait”'] : []),
      ...printed.map((line) => `prints “${line}”`),
    ];
  };
}

/**
 * The orders as they stand now. The result tells afterwards who really left, because departing
 * writes that into each order's own list of ships.
 * @type {(world: World) => () => Voyage[]}
 */
function watchOrders({ empires }) {
  const orders = empires.flatMap((empire) =>
    empire.orders.map(({ from, to, ships }) => ({
      empire: capitalLetter(empire),
      from,
      to,
      ships,
    })),
  );
  return () =>
    orders.map((order) => ({ ...order, ships: sum(order.ships) })).filter(({ ships }) => ships > 0);
}

/** @type {(chart: Chart, leaving: Voyage[]) => Chart} */
function afterDeparture(chart, leaving) {
  const stars = chart.stars.map((star) => {
    const fleets = (star.fleets ?? []).map(({ empire, ships }) => {
      const gone = leaving.filter((each) => each.from === star.index && each.empire === empire);
      return { empire, ships: ships - sum(gone.map((each) => each.ships)) };
    });
    return { ...star, fleets: fleets.filter(({ ships }) => ships > 0) };
  });
  return { ...chart, stars, leaving };
}

/** @type {(publications: Publication[]) => number[]} */
function battlefields(publications) {
  return publications.flatMap(({ fact }) =>
    'battle' in fact && fact.battle && 'system' in fact ? [Number(fact.system)] : [],
  );
}

/** @type {(game: Game, autopilot: boolean) => Frame[]} */
function filmNextTurn(game, autopilot) {
  const { screen, world } = game;
  const seats = world.empires.map(({ seat }) => seat);
  /** @type {Frame[]} */
  const frames = [
    { step: 'start', chart: chartOf(screen, world, seats), publications: [], changes: [] },
  ];
  let state = stateOf(world);
  let departures = watchOrders(world);
  const tap = new Wiretap(world.bus, witnessOf(game));
  playTurn(world, autopilot, (_world, _turn, phase) => {
    const publications = tap.take();
    const chart = { ...chartOf(screen, world, seats), battles: battlefields(publications) };
    const changes = changesBetween(state, stateOf(world));
    if (phase === 'movement') {
      const voyages = departures();
      const emptied = afterDeparture(frames[frames.length - 1].chart, voyages);
      frames.push(
        { step: 'depart', chart: emptied, publications: [], changes: [] },
        { step: 'arrive', chart: { ...chart, arriving: voyages }, publications, changes },
      );
    } else {
      frames.push({ step: phase, chart, publications, changes });
    }
    state = stateOf(world);
    departures = watchOrders(world);
  });
  return frames;
}

/** @type {(choice: Choice) => World} */
function worldOf({ seed, mode, game, edition, systems, empires }) {
  if (mode === 'auto') {
    return createWorld(seed, { edition, systems, empires, hasHuman: true });
  }
  // A simulation has no human, and moves the characters one seat along with each game.
  const world = createWorld((seed + game) >>> 0, { edition, systems, empires });
  for (const empire of world.empires) {
    empire.personality = (game + empire.seat) % PERSONALITY_IDS.length;
  }
  return world;
}

/** @type {(id: string, played: number, scripts: Record<string, Script>) => Film} */
function filmCase(id, played, scripts) {
  if (!Object.hasOwn(scripts, id)) {
    throw new BadInput(`The lab has no case with typed commands that is named "${quoted(id)}".`);
  }
  const turns = turnsOf(scripts[id]);
  if (played > turns.length) {
    throw new BadInput(`Turns that the case ${id} plays: ${turns.length}.`);
  }
  const { world, autopilot, typed } = turns[played - 1];
  const game = new Game({ screen: new Screen(), storage: NO_FILES }, world);
  return { game, turn: world.turn, frames: filmNextTurn(game, autopilot), typed };
}

/**
 * Unless a golden case is chosen, the AI plays every seat up to and through that turn.
 * @type {(choice: Choice, scripts: Record<string, Script>) => Film}
 */
export function filmTurn(choice, scripts) {
  if (choice.golden) {
    return filmCase(choice.golden.id, choice.golden.played, scripts);
  }
  const game = new Game({ screen: new Screen(), storage: NO_FILES }, worldOf(choice));
  while (game.world.turn < choice.turn && !isOver(game.world)) {
    playTurn(game.world, true);
  }
  const { victory } = game.world;
  if (victory !== null) {
    throw new BadInput(`The game of seed ${choice.seed} ends with turn ${victory.turn}.`);
  }
  return { game, turn: choice.turn, frames: filmNextTurn(game, true), typed: [] };
}
