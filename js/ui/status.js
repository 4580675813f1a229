// The welcome, and the status that follows each turn.

import { divide, range } from '../core/numbers.js';
import { atWar, hasOffer } from '../rules/diplomacy.js';
import {
  buildingPrice,
  canAfford,
  checkBuilding,
  checkColony,
  checkShips,
  colonyPrice,
  income,
  shipPrice,
} from '../rules/economy.js';
import { PLAYER } from '../rules/limits.js';
import {
  BUILDING_IDS,
  Building,
  ECONOMIC_GOAL,
  ECONOMIC_WARNING,
  TECH_COUNT,
  TECH_IDS,
  TECH_TABLE,
  TURN_LIMIT,
  Tech,
  Unit,
} from '../rules/tables_generated.js';
import { checkResearch, scienceIncome } from '../rules/tech.js';
import { livingRivals, showEnding } from './empires.js';
import { showMap } from './map.js';
import { empireName, planetName, smallLetter, techName } from './names.js';
import { STYLE_WARNING, listed } from './screen.js';

/** @import { Empire, World } from '../rules/world.js' */
/** @import { Message } from './arguments.js' */
/** @import { View } from './commands.js' */
/** @import { Screen } from './screen.js' */

/** @type {View} */
export function showWelcome(screen, world) {
  const { seed, systems, seats } = world.galaxy;
  const { home } = seats[PLAYER];
  const { planets, lanes } = systems[home];
  screen.printHeading(screen.fill('welcome.title'));
  screen.say('welcome.seed', seed, systems.length, seats.length);
  screen.printLine();
  showMap(screen, world, home);
  screen.printLine();
  screen.say('welcome.story', ECONOMIC_GOAL, TURN_LIMIT);
  screen.say('welcome.advice', planets[1] + 1, home + 1, lanes[0] + 1);
}

/** @type {(screen: Screen, player: Empire) => void} */
function showEconomy(screen, player) {
  const { resources, researching: tech, progress, produced } = player;
  const stocks = resources.flatMap((amount, resource) => [amount, income(player, resource)]);
  screen.printLine(screen.fill('status.resources', ...stocks));
  const science = scienceIncome(player);
  if (tech === null) {
    screen.say('status.no_research', progress, science);
  } else {
    screen.say('status.research', techName(screen, tech), progress, TECH_TABLE[tech].cost, science);
  }
  screen.say('status.produced', produced, ECONOMIC_GOAL);
}

/** @type {(screen: Screen, ...message: Message) => void} */
function warn(screen, ...message) {
  screen.printProse(`${screen.paint(STYLE_WARNING, '!')} ${screen.fill(...message)}`, 2);
}

/** @type {(screen: Screen, world: World, rival: Empire) => void} */
function warnOfRival(screen, world, rival) {
  const name = empireName(screen, rival);
  if (atWar(world, rival.seat, PLAYER)) {
    if (hasOffer(world, rival.seat, PLAYER)) {
      warn(screen, 'status.offer', name, smallLetter(rival));
    } else {
      warn(screen, 'status.war', name);
    }
  }
  if (rival.researching === Tech.STARGATE) {
    const percent = divide(100 * rival.progress, TECH_TABLE[Tech.STARGATE].cost);
    warn(screen, 'status.stargate', name, Math.min(99, percent));
  }
  if (rival.produced >= ECONOMIC_WARNING) {
    warn(screen, 'status.riches', name, divide(100 * rival.produced, ECONOMIC_GOAL));
  }
}

/** @type {View} */
function showWarnings(screen, world) {
  for (const rival of livingRivals(world)) {
    warnOfRival(screen, world, rival);
  }
  for (const planet of world.empires[PLAYER].planets) {
    if (planet.besieged) {
      warn(screen, 'status.siege', planetName(world, planet));
    }
  }
}

/** @type {(player: Empire) => string | undefined} */
function suggestResearch(player) {
  const cheapest = range(TECH_COUNT)
    .filter((tech) => player.researching === null && checkResearch(player, tech) === null)
    .sort((first, second) => TECH_TABLE[first].cost - TECH_TABLE[second].cost)
    .at(0);
  return cheapest === undefined ? undefined : `r ${TECH_IDS[cheapest]}`;
}

/** @type {(world: World, player: Empire) => string | undefined} */
function suggestColony(world, player) {
  const canPay = canAfford(player.resources, colonyPrice(player));
  const found = world.planets.find((planet) => canPay && !checkColony(world, PLAYER, planet));
  return found && `col ${found.index + 1}`;
}

/** @type {(world: World, player: Empire, building: number) => string | undefined} */
function suggestBuilding(world, player, building) {
  const found = player.planets.find(
    (planet) =>
      !checkBuilding(world, PLAYER, planet, building) &&
      canAfford(player.resources, buildingPrice(planet, building)),
  );
  return found && `b ${BUILDING_IDS[building]} ${found.index + 1}`;
}

/** @type {(world: World, player: Empire) => string | undefined} */
function suggestShip(world, player) {
  const canPay = canAfford(player.resources, shipPrice(player, Unit.FRIGATE, 1));
  const found = player.planets.find(
    (planet) => canPay && !checkShips(world, PLAYER, planet, Unit.FRIGATE, 1),
  );
  return found && `ship f 1 ${found.index + 1}`;
}

/** @type {View} */
function showSuggestions(screen, world) {
  const player = world.empires[PLAYER];
  const commands = [
    suggestResearch(player),
    suggestColony(world, player),
    suggestBuilding(world, player, Building.MINE),
    suggestBuilding(world, player, Building.LAB),
    suggestShip(world, player),
    'end',
  ].filter((command) => command !== undefined);
  screen.say('status.options', listed(commands.map((command) => `\`${command}\``)));
}

/** @type {View} */
export function showStatus(screen, world) {
  screen.printLine();
  if (world.victory !== null) {
    showEnding(screen, world, world.victory);
    return;
  }
  screen.printHeading(screen.fill('status.turn', world.turn));
  showEconomy(screen, world.empires[PLAYER]);
  showWarnings(screen, world);
  showSuggestions(screen, world);
}
