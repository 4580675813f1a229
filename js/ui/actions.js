// The commands for research and diplomacy. Where an action publishes a fact, the news is its only
// confirmation.

import { atWar, declareWar, proposePeace } from '../rules/diplomacy.js';
import { PLAYER } from '../rules/limits.js';
import { aimResearch, researchTurns, techsOnTheWay, turnsToGoal } from '../rules/tech.js';
import { TECHS } from './choices.js';
import { listTechs, techName } from './names.js';
import { showTech } from './research.js';
import { takeSeat } from './targets.js';

/** @import { Game, Handler } from './game.js' */

/** @type {(game: Game, progressBefore: number) => void} */
function confirmResearch({ screen, world }, progressBefore) {
  const { researching: tech, progress } = world.empires[PLAYER];
  const goal = world.researchGoal;
  if (goal !== null) {
    const way = listTechs(techsOnTheWay(world, PLAYER, goal));
    screen.say('orders.goal', techName(screen, goal), way, turnsToGoal(world, goal));
  }
  if (tech !== null) {
    screen.say('research.started', techName(screen, tech), researchTurns(world, PLAYER, tech));
  }
  if (progress < progressBefore) {
    screen.say('research.head_start', world.edition.stargateHeadStart);
  }
}

/** @type {Handler} */
export function commandResearch(game, args) {
  if (args.onlyShow) {
    showTech(game.screen, game.world);
    return;
  }
  const { progress } = game.world.empires[PLAYER];
  args.join();
  if (game.accepted(aimResearch(game.world, args.takeChoice(TECHS)))) {
    confirmResearch(game, progress);
  }
}

/** @type {Handler} */
export function commandWar(game, args) {
  const { world } = game;
  const atPeace = world.living.filter((seat) => seat !== PLAYER && !atWar(world, PLAYER, seat));
  game.accepted(declareWar(world, PLAYER, takeSeat(game, args, atPeace)));
}

/** @type {Handler} */
export function commandPeace(game, args) {
  const { world } = game;
  game.accepted(proposePeace(world, PLAYER, takeSeat(game, args, world.livingEnemies(PLAYER))));
}
