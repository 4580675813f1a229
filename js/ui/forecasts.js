// The command `forecast`: a plain battle at a system against each rival, which changes nothing.

import { range } from '../core/numbers.js';
import { battleWinner, countUnits, fight, survivors } from '../rules/combat.js';
import { expectedForce, joinShips } from '../rules/forecast.js';
import { PLAYER } from '../rules/limits.js';
import { idleShips } from '../rules/movement.js';
import { seesFleets } from '../rules/sight.js';
import { UNIT_IDS } from '../rules/tables_generated.js';
import { amounts } from './dump.js';
import { empireName, smallLetter, systemName } from './names.js';
import { showForces } from './reports.js';
import { takeSeenSystem, takeSystem } from './targets.js';

/** @import { Battle, Force } from '../rules/facts.js' */
/** @import { Empire } from '../rules/world.js' */
/** @import { Arguments } from './arguments.js' */
/** @import { Game, Handler } from './game.js' */

/** @typedef {{ rival: Empire, battle: Battle }} Forecast */
/** @typedef {{ battles: ReturnType<typeof describeForecast>[], sees_fleets: boolean }} Forecasts */

/** @type {(battle: Battle) => 'won' | 'lost' | 'drawn'} */
function outcomeOf(battle) {
  const winner = battleWinner(battle);
  if (winner === null) {
    return 'drawn';
  }
  return winner === 0 ? 'won' : 'lost';
}

/** @param {Force[]} sides */
function describeSides([own, theirs]) {
  return { yours: amounts(UNIT_IDS, own.units), theirs: amounts(UNIT_IDS, theirs.units) };
}

/** @param {Forecast} forecast */
function describeForecast({ rival, battle }) {
  return {
    against: smallLetter(rival),
    outcome: outcomeOf(battle),
    rounds: battle.forces.length - 1,
    before: describeSides(battle.forces[0]),
    after: describeSides([survivors(battle, 0), survivors(battle, 1)]),
  };
}

/** @type {(game: Game, system: number, forecast: Forecast) => void} */
function showForecast({ screen, world }, system, { rival, battle }) {
  const rounds = battle.forces.map(([own, theirs]) => ({ own: own.units, theirs: theirs.units }));
  screen.say('forecast.title', systemName(screen, world, system), empireName(screen, rival));
  showForces(screen, rounds, 'report.columns');
  screen.say(`forecast.${outcomeOf(battle)}`);
}

/**
 * What the player would have there, with the idle ships of each system that is named.
 * @type {(game: Game, args: Arguments, system: number) => { own: Force, isWholeNavy: boolean }}
 */
function musterForce(game, args, system) {
  const { screen, world } = game;
  const origins = new Set(range(args.count).map(() => takeSystem(game, args)));
  const expected = expectedForce(world, screen.fog, PLAYER, system);
  const isWholeNavy = origins.size === 0 && countUnits(expected) === 0;
  origins.delete(system);
  const added = isWholeNavy
    ? [world.empires[PLAYER].ships]
    : [...origins].map((from) => idleShips(world, PLAYER, from));
  const units = [...added.reduce(joinShips, expected.units)];
  return { own: { ...expected, units }, isWholeNavy };
}

/** @type {Handler} */
export function commandForecast(game, args) {
  const { screen, world } = game;
  const system = takeSeenSystem(game, args);
  const { own, isWholeNavy } = musterForce(game, args, system);
  const forecasts = world.empires
    .filter(({ seat }) => seat !== PLAYER)
    .map((rival) => ({ rival, theirs: expectedForce(world, screen.fog, rival.seat, system) }))
    .filter(({ theirs }) => countUnits(theirs) > 0)
    .map(({ rival, theirs }) => ({ rival, battle: fight(world.edition, own, theirs) }));
  const inSight = seesFleets(world, screen.fog, system);
  game.outcome.members = { battles: forecasts.map(describeForecast), sees_fleets: inSight };

  forecasts.forEach((forecast) => showForecast(game, system, forecast));
  if (forecasts.length === 0) {
    screen.say('forecast.nobody', systemName(screen, world, system));
  } else if (isWholeNavy) {
    screen.say('forecast.whole_navy', system + 1);
  }
  if (!inSight) {
    screen.say('forecast.unseen');
  }
  if (forecasts.length > 0 && world.doctrine !== null) {
    screen.say('forecast.tactics');
  }
}
