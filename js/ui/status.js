// The welcome, and the status that follows each turn.

import { minBy } from '../core/numbers.js';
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
import { approachingStrength } from '../rules/forecast.js';
import { PLAYER } from '../rules/limits.js';
import { BUILDING_IDS, Building, TECH_IDS, Tech, Unit } from '../rules/tables_generated.js';
import { openTechs, scienceIncome, stargatePercent, techCost } from '../rules/tech.js';
import { economicPercent, nearsEconomicGoal } from '../rules/victory.js';
import { livingRivals, showDifficulty, showEnding } from './empires.js';
import { showMap } from './map.js';
import { empireName, planetName, smallLetter, systemName, techName } from './names.js';
import { STYLE_WARNING, listed } from './screen.js';

/** @import { Empire, World } from '../rules/world.js' */
/** @import { Message, Screen, View } from './screen.js' */

/**
 * The sizes are named even if the seed chose them, since giving those changes nothing.
 * @type {View}
 */
function showOptions(screen, { edition, galaxy, difficulty }) {
  const options = {
    edition: edition.number,
    seed: galaxy.seed,
    systems: galaxy.systems.length,
    empires: galaxy.seats.length,
    difficulty: difficulty.id,
  };
  const flags = Object.entries(options).map(([name, value]) => `--${name}=${value}`);
  screen.say('welcome.again');
  screen.printLine(`  ${flags.join(' ')}`);
}

/** @type {View} */
export function showWelcome(screen, world) {
  const { seed, systems, seats } = world.galaxy;
  const { home } = seats[PLAYER];
  const { planets, lanes } = systems[home];
  screen.printHeading(screen.fill('welcome.title'));
  screen.say('welcome.seed', seed, systems.length, seats.length);
  showDifficulty(screen, world);
  if (world.edition.skilledRivals) {
    showOptions(screen, world);
  }
  screen.printLine();
  showMap(screen, world, home);
  screen.printLine();
  screen.say('welcome.story', world.goals.economy, world.edition.turnLimit);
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
    screen.say('status.research', techName(screen, tech), progress, techCost(world, tech), science);
  }
  if (world.researchGoal !== null) {
    screen.say('status.goal', techName(screen, world.researchGoal));
  }
  screen.say('status.produced', produced, world.goals.economy);
}

/** @type {(screen: Screen, world: World, rival: Empire) => Generator<Message>} */
function* warningsOfRival(screen, world, rival) {
  const { seat } = rival;
  const name = empireName(screen, rival);
  if (atWar(world, seat, PLAYER)) {
    yield hasOffer(world, seat, PLAYER)
      ? ['status.offer', name, smallLetter(rival)]
      : ['status.war', name];
  }
  if (rival.researching === Tech.STARGATE) {
    yield ['status.stargate', name, stargatePercent(world, seat)];
  }
  if (nearsEconomicGoal(world, seat)) {
    yield ['status.riches', name, economicPercent(world, seat)];
  }
  for (const system of world.edition.decisionAids ? world.systems.keys() : []) {
    const strength = approachingStrength(world, screen.fog, seat, system);
    if (strength > 0) {
      yield ['status.approach', name, strength, systemName(screen, world, system), system + 1];
    }
  }
}

/** @type {(screen: Screen, world: World) => Message[]} */
export function listWarnings(screen, world) {
  /** @type {Message[]} */
  const sieges = world.empires[PLAYER].planets
    .filter(({ besieged }) => besieged)
    .map((planet) => ['status.siege', planetName(screen, world, planet)]);
  return [
    ...livingRivals(world).flatMap((rival) => [...warningsOfRival(screen, world, rival)]),
    ...sieges,
  ];
}

/** @type {View} */
function showWarnings(screen, world) {
  for (const warning of listWarnings(screen, world)) {
    screen.printProse(`${screen.paint(STYLE_WARNING, '!')} ${screen.fill(...warning)}`, 2);
  }
}

/** @type {(world: World, player: Empire) => string | undefined} */
function suggestResearch(world, player) {
  const open = player.researching === null ? openTechs(world, PLAYER) : [];
  if (open.length === 0) {
    return undefined;
  }
  const cheapest = minBy(open, (tech) => world.edition.techs[tech].cost);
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
