// A world as `key=value` lines, in the order of docs/spec/saves.md.

import { checksum } from '../core/checksum.js';
import { sum } from '../core/numbers.js';
import { formatVersion } from '../rules/edition.js';
import { PLAYER } from '../rules/limits.js';
import { remembersPlanets } from '../rules/sight.js';
import {
  EMPIRE_IDS,
  FOG_IDS,
  NEWS_IDS,
  PERSONALITY_IDS,
  TECH_IDS,
} from '../rules/tables_generated.js';
import { STAT_IDS } from '../rules/world.js';
import { EMPTY, HEADER, NO_INDEX } from './document.js';

/** @import { Edition } from '../rules/tables_generated.js' */
/** @import { Empire, World } from '../rules/world.js' */
/** @import { Journal } from './journal.js' */

/** @typedef {readonly (string | number)[]} Parts */

/** @type {(edition: Edition) => string} */
function writeHeader(edition) {
  const version = formatVersion(edition);
  const header = `${HEADER}\n${entry('version', [version])}`;
  return version === 1 ? header : header + entry('edition', [edition.number]);
}

/** @type {(key: string, parts: Parts) => string} */
function entry(key, parts) {
  return `${key}=${parts.length === 0 ? EMPTY : parts.join(',')}\n`;
}

/** @type {(key: string, rows: Parts[]) => string} */
function numberedEntries(key, rows) {
  return rows.map((parts, index) => entry(`${key}.${index}`, parts)).join('');
}

/** @type {(world: World) => string} */
function writePlanets({ planets }) {
  return numberedEntries(
    'planet',
    planets.map(({ owner, levels, besieged, richness }) => [
      owner ?? NO_INDEX,
      ...levels,
      Number(besieged),
      ...richness,
    ]),
  );
}

/** @type {(empire: Empire) => string} */
function writeResearch({ seat, researching, techs }) {
  const known = TECH_IDS.filter((_, tech) => techs.has(tech));
  return (
    entry(`empire.${seat}.researching`, researching === null ? [] : [TECH_IDS[researching]]) +
    entry(`empire.${seat}.techs`, known)
  );
}

/** @type {(empire: Empire) => string} */
function writeRelations({ seat, enemies, since, grudge }) {
  const wars = since.map((_, other) => Number(enemies.has(other)));
  return (
    entry(`empire.${seat}.war`, wars) +
    entry(`empire.${seat}.since`, since) +
    entry(`empire.${seat}.grudge`, grudge)
  );
}

/** @type {(empire: Empire) => string} */
function writeOrders({ seat, orders }) {
  return entry(
    `empire.${seat}.orders`,
    orders.map(({ from, to, destination, ships }) => [from, to, destination, ...ships].join(':')),
  );
}

/** @type {(world: World, empire: Empire) => string} */
function writeEmpire(world, empire) {
  const own = entry(`empire.${empire.seat}`, [
    EMPIRE_IDS[empire.identity],
    PERSONALITY_IDS[empire.personality],
    Number(world.isAlive(empire.seat)),
    empire.progress,
    empire.produced,
    Number(empire.flare),
    ...empire.resources,
  ]);
  const wary = world.edition.skilledRivals
    ? entry(`empire.${empire.seat}.wary`, empire.waryUntil)
    : '';
  return own + writeResearch(empire) + writeRelations(empire) + wary + writeOrders(empire);
}

/** @type {(world: World) => string} */
function writeFleets({ systems }) {
  const rows = systems.flatMap(({ index, fleets }) =>
    fleets.flatMap((fleet, seat) => (fleet === null ? [] : [[seat, index, ...fleet.ships]])),
  );
  return entry('fleets', [rows.length]) + numberedEntries('fleet', rows);
}

/** @type {(world: World) => string} */
function writeQueue({ queue }) {
  const rows = queue.map(({ owner, planet, project, count, turnsLeft }) => [
    owner,
    planet.index,
    project.id,
    count,
    turnsLeft,
  ]);
  return entry('queue', [rows.length]) + numberedEntries('queue', rows);
}

/** @type {(world: World) => string} */
function writeOffers({ empires }) {
  const offers = empires
    .filter(({ offerTurn }) => offerTurn !== null)
    .map(({ seat, offerTurn }) => `${seat}:${PLAYER}:${offerTurn}`);
  return entry('offers', offers);
}

/** @type {(world: World) => string} */
function writeRecords({ stats, victory, systems, empires }) {
  const counts = STAT_IDS.map((stat) => stats[stat]);
  const explored = systems.map((system) => Number(system.explored));
  const histories = empires.map((empire) => empire.history);
  return (
    entry('stats', counts) +
    entry('victory', victory ? [victory.kind, victory.winner, victory.turn] : []) +
    entry('explored', explored) +
    numberedEntries('history', histories)
  );
}

/** @type {(world: World) => string} */
function writeStandingOrders({ researchGoal, rally }) {
  const goal = researchGoal === null ? [] : [TECH_IDS[researchGoal]];
  return entry('goal', goal) + entry('rally', [rally ?? NO_INDEX]);
}

/** @type {(world: World) => string} */
function writeSeenLevels({ planets }) {
  const items = planets.map(({ seenLevels }) => seenLevels.join(':'));
  return entry('seen', items);
}

/** @type {(world: World) => string} */
function writeWorld(world) {
  return [
    entry('seed', [world.galaxy.seed]),
    entry('rng', [world.dice.state]),
    entry('turn', [world.turn]),
    entry('systems', [world.systems.length]),
    entry('planets', [world.planets.length]),
    entry('empires', [world.empires.length]),
    world.edition.skilledRivals ? entry('difficulty', [world.difficulty.id]) : '',
    writePlanets(world),
    ...world.empires.map((empire) => writeEmpire(world, empire)),
    writeFleets(world),
    writeQueue(world),
    writeOffers(world),
    writeRecords(world),
    world.edition.standingOrders ? writeStandingOrders(world) : '',
    remembersPlanets(world) ? writeSeenLevels(world) : '',
    world.doctrine ? entry('doctrine', [world.doctrine.source]) : '',
  ].join('');
}

/** @type {(journal: Journal) => string} */
function writeNews({ news }) {
  const rows = news.map(({ turn, kind, hiddenBy, values }) => {
    const hidden = sum([...hiddenBy].map((fog) => 2 ** FOG_IDS.indexOf(fog)));
    return [turn, NEWS_IDS[kind], hidden, ...values];
  });
  return entry('news', [rows.length]) + numberedEntries('news', rows);
}

/** @type {(journal: Journal) => string} */
function writeReport({ report }) {
  if (report === null) {
    return entry('report', []);
  }
  const { turn, system, enemy, rounds } = report;
  const rows = rounds.map(({ own, theirs }) => [...own, ...theirs]);
  return (
    entry('report', [turn, system, enemy ?? NO_INDEX, rows.length - 1]) +
    numberedEntries('report', rows)
  );
}

/** @type {(journal: Journal) => string} */
function writeMoves({ report }) {
  const entries = (report?.exchanges ?? []).map(({ opener, moves }, index) => {
    const parts = moves.flatMap(({ tactic, roll, special, overrun }) => [
      tactic,
      roll,
      Number(special),
      overrun,
    ]);
    return entry(`moves.${index + 1}`, [opener, ...parts]);
  });
  return entries.join('');
}

/**
 * All that the rules depend on: no language, fog mode or news.
 * @type {(world: World) => string}
 */
export function writeState(world) {
  return writeHeader(world.edition) + writeWorld(world);
}

/** @type {(saved: { world: World, journal: Journal }, summary: string) => string} */
export function writeSave({ world, journal }, summary) {
  const body = [
    writeHeader(world.edition),
    entry('summary', [summary]),
    writeWorld(world),
    entry('fog', [journal.fog]),
    writeNews(journal),
    writeReport(journal),
    writeMoves(journal),
  ].join('');
  return body + entry('checksum', [checksum(body)]);
}
