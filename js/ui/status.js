// The welcome, and the status that follows each turn.

import { maxBy } from '../core/numbers.js';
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
import { BUILDING_IDS, Building, TECH_IDS, Tech, Unit } from '../rules/tables_generated.js';
import { openTechs, scienceIncome, stargatePercent } from '../rules/tech.js';
import { economicPercent, nearsEconomicGoal } from '../rules/victory.js';
import { livingRivals, showEnding } from './empires.js';
import { showMap } from './map.js';
import { empireName, planetName, smallLetter, techName } from './names.js';
import { STYLE_WARNING, listed } from './screen.js';

/** @import { Empire, World } from '../rules/world.js' */
/** @import { Message } from './arguments.js' */
/** @import { Screen, View } from './screen.js' */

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
  screen.say('welcome.story', world.edition.economicGoal, world.edition.turnLimit);
  screen.say('welcome.advice', planets[1] + 1, home + 1, lanes[0] + 1);
}

/** @type {View} */
function showEconomy(screen, world) {
  const player = world.empires[PLAYER];
  const { resources, researching: tech, progress, produced } = player;
  const stocks = resources.flatMap((amount, resource) => [amount, income(player, resource)]);
  screen.printLine(screen.fill('status.resources', ...stocks));
  const science = scienceIncome(world, PLAYER);
  if (tech === null) {
    screen.say('status.no_research', progress, science);
  } else {
    screen.say(
      'status.research',
      techName(screen, tech),
      progress,
      world.edition.techs[tech].cost,
      science,
    );
  }
  screen.say('status.produced', produced, world.edition.economicGoal);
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
    warn(screen, 'status.stargate', name, stargatePercent(world, rival.seat));
  }
  if (nearsEconomicGoal(world, rival.seat)) {
    warn(screen, 'status.riches', name, economicPercent(world, rival.seat));
  }
}

/** @type {View} */
function showWarnings(screen, world) {
  for (const rival of livingRivals(world)) {
    warnOfRival(screen, world, rival);
  }
  for (const planet of world.empires[PLAYER].planets) {
    if (planet.besieged) {
      warn(screen, 'status.siege', planetName(screen, world, planet));
    }
  }
}

/** @type {(world: World, player: Empire) => string | undefined} */
function suggestResearch(world, player) {
  const open = player.researching === null ? openTechs(world, PLAYER) : [];
  if (open.length === 0) {
    return undefined;
  }
  const cheapest = maxBy(open, (tech) => -world.edition.techs[tech].cost);
  return `r ${TECH_IDS[cheapest]}`;
}

/** @type {(world: World, player: Empire) => string | undefined} */
function suggestColony(world, player) {
  const canPay = canAfford(player.resources, colonyPrice(world, PLAYER));
  const found = world.planets.find((planet) => canPay && !checkColony(world, PLAYER, planet));
  return found && `col ${found.index + 1}`;
}

/** @type {(world: World, player: Empire, building: number) => string | undefined} */
function suggestBuilding(world, player, building) {
  const found = player.planets.find(
    (planet) =>
      !checkBuilding(world, PLAYER, planet, building) &&
      canAfford(player.resources, buildingPrice(world, planet, building)),
  );
  return found && `b ${BUILDING_IDS[building]} ${found.index + 1}`;
}

/** @type {(world: World, player: Empire) => string | undefined} */
function suggestShip(world, player) {
  const canPay = canAfford(player.resources, shipPrice(world, PLAYER, Unit.FRIGATE, 1));
  const found = player.planets.find(
    (planet) => canPay && !checkShips(world, PLAYER, planet, Unit.FRIGATE, 1),
  );
  return found && `ship f 1 ${found.index + 1}`;
}

/** @type {View} */
function showSuggestions(screen, world) {
  const player = world.empires[PLAYER];
  const commands = [
    suggestResearch(world, player),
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
  showEconomy(screen, world);
  showWarnings(screen, world);
  showSuggestions(screen, world);
}
