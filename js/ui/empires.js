// The empires side by side, during the game and at its end.

import { countMembers } from '../core/numbers.js';
import { PEACE_THRESHOLD, atWar, hasOffer, peaceWish } from '../rules/diplomacy.js';
import { empirePower } from '../rules/holdings.js';
import { PLAYER } from '../rules/limits.js';
import { PERSONALITY_IDS } from '../rules/tables_generated.js';
import { empireScore } from '../rules/victory.js';
import { STAT_IDS, isAlive } from '../rules/world.js';
import { empireName, letteredEmpire } from './names.js';
import { columnTitles, fixedRow, printTable } from './table.js';

/** @import { Victory } from '../rules/victory.js' */
/** @import { Empire, World } from '../rules/world.js' */
/** @import { View } from './commands.js' */
/** @import { Screen } from './screen.js' */

export const STANDING_WIDTHS = [26, 4, 4, 6];

/** @type {(world: World) => Empire[]} */
export function livingRivals(world) {
  return world.empires.filter(({ seat }) => seat !== PLAYER && isAlive(world, seat));
}

/** @type {(screen: Screen, world: World, empire: Empire) => string} */
function describeCharacter(screen, world, { seat, personality }) {
  if (!isAlive(world, seat)) {
    return screen.fill('empires.destroyed');
  }
  const id = PERSONALITY_IDS[personality];
  return screen.fill(seat === PLAYER ? 'empires.you' : `personality.${id}`);
}

/** @type {(screen: Screen, world: World, rival: Empire) => void} */
function showRelation(screen, world, rival) {
  const { seat, since } = rival;
  if (!atWar(world, seat, PLAYER)) {
    screen.say('empires.peace', empireName(screen, rival));
    return;
  }
  const isWilling =
    hasOffer(world, seat, PLAYER) || peaceWish(world, seat, PLAYER) >= PEACE_THRESHOLD;
  screen.say('empires.war', empireName(screen, rival), since[PLAYER]);
  screen.say(isWilling ? 'empires.willing' : 'empires.unwilling');
}

/** @type {View} */
function showWars(screen, world) {
  const rivals = livingRivals(world);
  for (const rival of rivals) {
    if (isAlive(world, PLAYER)) {
      showRelation(screen, world, rival);
    }
    for (const other of rivals) {
      if (other.seat > rival.seat && atWar(world, rival.seat, other.seat)) {
        screen.say('empires.other_war', empireName(screen, rival), empireName(screen, other));
      }
    }
  }
}

/** @type {View} */
export function showEmpires(screen, world) {
  const rows = world.empires.map((empire) => [
    letteredEmpire(screen, empire),
    describeCharacter(screen, world, empire),
    empire.planets.length,
    countMembers(empire.techs),
    empirePower(empire),
    empire.produced,
    empireScore(empire),
  ]);
  printTable(screen, 'empires.columns', 'llrrrrr', rows);
  showWars(screen, world);
}

/** @type {(screen: Screen, world: World, empire: Empire) => string} */
function standing(screen, world, empire) {
  const figures = [empire.planets.length, countMembers(empire.techs), empireScore(empire)];
  const row = fixedRow([letteredEmpire(screen, empire), ...figures], STANDING_WIDTHS);
  return isAlive(world, empire.seat) ? row : `${row}  ${screen.fill('empires.destroyed')}`;
}

/** @type {View} */
function showStandings(screen, world) {
  screen.printHeading(fixedRow(columnTitles(screen, 'ending.columns'), STANDING_WIDTHS));
  for (const empire of world.empires) {
    screen.printLine(standing(screen, world, empire));
  }
}

/** @type {(screen: Screen, world: World, victory: Victory) => void} */
export function showEnding(screen, world, { kind, winner, turn }) {
  screen.printHeading(screen.fill('ending.title', turn));
  screen.say(`victory.${kind}`, empireName(screen, world.empires[winner]));
  showStandings(screen, world);
  screen.say('ending.legend');
  screen.say('ending.totals', ...STAT_IDS.map((stat) => world.stats[stat]));
  screen.say('ending.leave');
}
