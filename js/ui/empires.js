// The empires side by side, during the game and at its end.

import { atWar, wouldAcceptPeace } from '../rules/diplomacy.js';
import { empirePower } from '../rules/holdings.js';
import { PLAYER } from '../rules/limits.js';
import { PERSONALITY_IDS } from '../rules/tables_generated.js';
import { empireScore } from '../rules/victory.js';
import { STAT_IDS } from '../rules/world.js';
import { empireName, letteredEmpire } from './names.js';
import { columnTitles, fixedRow, printTable } from './table.js';

/** @import { Empire, Victory, World } from '../rules/world.js' */
/** @import { Screen, View } from './screen.js' */

export const STANDING_WIDTHS = [26, 4, 4, 6];

/** @type {(world: World) => Empire[]} */
export function livingRivals(world) {
  return world.empires.filter(({ seat }) => seat !== PLAYER && world.isAlive(seat));
}

/** @type {(screen: Screen, world: World, empire: Empire) => string} */
function describeCharacter(screen, world, { seat, personality }) {
  if (!world.isAlive(seat)) {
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
  const isWilling = wouldAcceptPeace(world, seat, PLAYER);
  screen.say('empires.war', empireName(screen, rival), since[PLAYER]);
  screen.say(isWilling ? 'empires.willing' : 'empires.unwilling');
}

/** @type {View} */
function showWars(screen, world) {
  const rivals = livingRivals(world);
  for (const rival of rivals) {
    if (world.isAlive(PLAYER)) {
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
export function showDifficulty(screen, { edition, difficulty: { id, bonus } }) {
  if (edition.skilledRivals) {
    screen.say(
      bonus === 0 ? 'welcome.difficulty' : 'welcome.bonus',
      screen.fill(`difficulty.${id}`),
      bonus,
    );
  }
}

/** @type {View} */
export function showEmpires(screen, world) {
  const rows = world.empires.map((empire) => [
    letteredEmpire(screen, empire),
    describeCharacter(screen, world, empire),
    empire.planets.length,
    empire.techs.size,
    empirePower(world, empire.seat),
    empire.produced,
    empireScore(world, empire.seat),
  ]);
  printTable(screen, 'empires.columns', 'llrrrrr', rows);
  showDifficulty(screen, world);
  showWars(screen, world);
}

/** @type {(screen: Screen, world: World, empire: Empire) => string} */
function standing(screen, world, empire) {
  const figures = [empire.planets.length, empire.techs.size, empireScore(world, empire.seat)];
  const row = fixedRow([letteredEmpire(screen, empire), ...figures], STANDING_WIDTHS);
  return world.isAlive(empire.seat) ? row : `${row}  ${screen.fill('empires.destroyed')}`;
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
