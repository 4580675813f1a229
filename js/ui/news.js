// The interface's listeners: alerts, and news that is kept in the journal and shown at once.

import { bit, has, range, sum } from '../core/numbers.js';
import { battleWinner, unitsLost } from '../rules/combat.js';
import { newsArguments } from '../rules/journal.js';
import { MAX_NEWS, NONE, PLAYER } from '../rules/limits.js';
import { seesFleets, seesSystem } from '../rules/sight.js';
import {
  Argument,
  BUILDING_IDS,
  ECONOMIC_GOAL,
  FOG_COUNT,
  NEWS_IDS,
  NEWS_TABLE,
  Overrun,
  RESOURCE_IDS,
  Sight,
  UNIT_IDS,
} from '../rules/tables_generated.js';
import { empireName, planetName, systemName, techName } from './names.js';

/** @import { Battle, EventFact, Facts } from '../rules/facts.js' */
/** @import { NewsLine, Report } from '../rules/journal.js' */
/** @import { EventId, NewsId } from '../rules/tables_generated.js' */
/** @import { World } from '../rules/world.js' */
/** @import { View } from './commands.js' */
/** @import { Game } from './game.js' */
/** @import { Screen } from './screen.js' */

/**
 * Adds a line of news. The system is where it happened, which only news that fog can hide needs.
 * @typedef {(id: NewsId, values: number[], system?: number) => void} Tell
 */

const NEWS_INDENT = 4;

/** @type {(game: Game) => void} */
export function subscribeAlerts(game) {
  const { bus } = game.world;
  for (const kind of /** @type {const} */ (['battle', 'conquest', 'war'])) {
    bus.subscribe(kind, ({ seat, other }) => {
      game.alerted ||= seat === PLAYER || other === PLAYER;
    });
  }
  for (const kind of /** @type {const} */ (['siege', 'offer'])) {
    bus.subscribe(kind, ({ other }) => {
      game.alerted ||= other === PLAYER;
    });
  }
}

/** @type {(screen: Screen, world: World, argument: number, value: number) => string} */
function describeArgument(screen, world, argument, value) {
  switch (argument) {
    case Argument.SEAT:
      return empireName(screen, world.empires[value]);
    case Argument.SYSTEM:
      return systemName(world, value);
    case Argument.PLANET:
      return planetName(world, world.planets[value]);
    case Argument.TECH:
      return techName(screen, value);
    case Argument.RESOURCE:
      return screen.fill(`resource.${RESOURCE_IDS[value]}`);
    case Argument.BUILDING:
      return screen.fill(`building.${BUILDING_IDS[value]}`);
    case Argument.UNIT:
      return screen.fill(`unit.${UNIT_IDS[value]}`);
    default:
      return String(value);
  }
}

/** @type {(screen: Screen, world: World, line: NewsLine) => void} */
function showLine(screen, world, { turn, kind, values }) {
  const described = newsArguments(kind).map((argument, index) =>
    describeArgument(screen, world, argument, values[index]),
  );
  screen.printProse(`${turn}: ${screen.fill(`news.${NEWS_IDS[kind]}`, ...described)}`, NEWS_INDENT);
}

/** @type {View} */
export function showNews(screen, world) {
  const { news, fog } = world.journal;
  const heard = news.filter(({ hidden }) => !has(hidden, fog));
  for (const line of heard) {
    showLine(screen, world, line);
  }
  if (heard.length === 0) {
    screen.say('history.no_news');
  }
}

/**
 * Worked out for every mode, because a save may be loaded under another.
 * @type {(world: World, sight: number, system: number) => number}
 */
function hidingFogs(world, sight, system) {
  if (sight === Sight.PUBLIC) {
    return 0;
  }
  const sees = sight === Sight.PLACE ? seesSystem : seesFleets;
  return sum(range(FOG_COUNT).map((fog) => (sees(world, system, fog) ? 0 : bit(fog))));
}

/** @type {(screen: Screen, world: World, id: NewsId, values: number[], system: number) => void} */
function addLine(screen, world, id, values, system) {
  const { journal, turn } = world;
  const kind = NEWS_IDS.indexOf(id);
  const line = { turn, kind, hidden: hidingFogs(world, NEWS_TABLE[kind].sight, system), values };
  journal.news = [...journal.news, line].slice(-MAX_NEWS);
  if (!has(line.hidden, journal.fog)) {
    showLine(screen, world, line);
  }
}

/**
 * The player has the lowest seat, and so is always a battle's first side.
 * @type {(tell: Tell, world: World, system: number, enemy: number, battle: Battle) => Report}
 */
function keepReport(tell, world, system, enemy, { forces, exchanges }) {
  const rounds = forces.map(([own, theirs]) => ({ own: own.units, theirs: theirs.units }));
  world.journal.report = { turn: world.turn, system, enemy, rounds, exchanges };
  if (exchanges?.some(({ moves: [own] }) => own.overrun !== Overrun.NONE)) {
    tell('overrun', [system], system);
  }
  return world.journal.report;
}

/** @type {(tell: Tell, world: World, fact: Facts['battle']) => void} */
function tellOwnBattle(tell, world, { other, system, battle }) {
  const { rounds } = keepReport(tell, world, system, other, battle);
  const [start, ...later] = rounds.map(({ own, theirs }) => [sum(own), sum(theirs)]);
  tell('battle_start', [system, other, ...start]);
  let [own, theirs] = start;
  for (const [index, [ownLeft, theirsLeft]] of later.entries()) {
    tell('battle_round', [index + 1, own - ownLeft, theirs - theirsLeft]);
    [own, theirs] = [ownLeft, theirsLeft];
  }
  const winner = battleWinner(battle);
  if (winner === null) {
    tell('battle_drawn', [own, theirs]);
  } else if (winner === 0) {
    tell('battle_won', [own]);
  } else {
    tell('battle_lost', [theirs]);
  }
}

/** @type {(tell: Tell, world: World, fact: Facts['battle']) => void} */
function tellBattle(tell, world, fact) {
  const { seat, other, system, battle } = fact;
  if (seat === PLAYER) {
    tellOwnBattle(tell, world, fact);
  } else {
    tell('battle', [system, seat, unitsLost(battle, 0), other, unitsLost(battle, 1)], system);
  }
}

/** @type {(tell: Tell, world: World, fact: EventFact) => void} */
function tellEvent(tell, world, { event, seat, planet, system, amount, battle }) {
  if (battle !== null && seat === PLAYER) {
    keepReport(tell, world, system, NONE, battle);
  }
  if (battle !== null && battleWinner(battle) === 0) {
    tell('pirates_beaten', [seat, system], system);
    return;
  }
  /** @type {Record<EventId, number[]>} */
  const values = {
    meteor: [planet, seat, amount],
    vein: [planet, seat, amount],
    pirates: [system, seat],
    breakthrough: [seat, amount],
    unrest: [planet, seat],
    boom: [seat],
    flare: [seat],
    derelict: [seat, system],
  };
  tell(event, values[event], system);
}

/** @type {(tell: Tell, world: World, fact: Facts['warning']) => void} */
function tellWarning(tell, world, { seat, victory }) {
  if (victory === 'science') {
    tell('stargate', [seat]);
  } else {
    tell('riches', [seat, world.empires[seat].produced, ECONOMIC_GOAL]);
  }
}

/** @type {(screen: Screen, world: World) => void} */
export function subscribeNews(screen, world) {
  /** @type {Tell} */
  const tell = (id, values, system = NONE) => addLine(screen, world, id, values, system);
  const { bus } = world;
  bus.subscribe('battle', (fact) => tellBattle(tell, world, fact));
  bus.subscribe('event', (fact) => tellEvent(tell, world, fact));
  bus.subscribe('warning', (fact) => tellWarning(tell, world, fact));
  bus.subscribe('colony', ({ seat, planet, system }) => tell('colony', [seat, planet], system));
  bus.subscribe('war', ({ seat, other }) => tell('war', [seat, other]));
  bus.subscribe('peace', ({ seat, other }) => tell('peace', [seat, other]));
  bus.subscribe('offer', ({ seat }) => tell('offer', [seat]));
  bus.subscribe('eliminated', ({ seat }) => tell('eliminated', [seat]));
  for (const kind of /** @type {const} */ (['siege', 'conquest'])) {
    bus.subscribe(kind, (fact) => tell(kind, [fact.seat, fact.planet, fact.other], fact.system));
  }
  bus.subscribe('tech', ({ seat, tech }) => {
    if (seat === PLAYER) {
      tell('tech', [tech]);
    }
  });
  bus.subscribe('built', ({ seat, planet, project, amount }) => {
    if (seat === PLAYER) {
      tell(project.isShip ? 'launched' : 'built', [planet, project.kind, amount]);
    }
  });
}
