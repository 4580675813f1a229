// What it takes to win by economy or by science in a galaxy of a given size.
// Invariant: the goals follow from the edition and the two sizes alone, so no save holds them.
// Specification: docs/spec/rivals.md, "Goals".

import { divide } from '../core/numbers.js';
import { MAX_COUNTER, Tech } from './tables_generated.js';

/** @import { Sizes } from './chart.js' */
/** @import { Edition } from './tables_generated.js' */

/**
 * @typedef {object} Goals
 * @property {number} economy what an empire must produce
 * @property {number} warning from which everyone is told of it
 * @property {number} stargate the cost of that technology
 * @property {number} primeAppeal from which the AI puts an investment before the ships that it lacks
 */

/**
 * A size between two rows of the table lies on the straight line that joins them.
 * @type {(edition: Edition, column: 'economy' | 'science' | 'appeal', sizes: Sizes) => number}
 */
function scalePercent(edition, column, { systems = 0, empires }) {
  if (!edition.scaledGoals) {
    return 100;
  }
  const above = edition.scales.findIndex((row, place) => place > 0 && row.systems >= systems);
  const [low, high] = edition.scales.slice(above - 1);
  const span = high.systems - low.systems;
  const pastLow = Math.max(0, systems - low.systems);
  const percent = divide(low[column] * (span - pastLow) + high[column] * pastLow, span);
  const { duelEconomyPercent: economy, duelSciencePercent: science } = edition;
  const inDuel = { economy, science, appeal: 100 }[column];
  return empires === 2 ? divide(percent * inDuel, 100) : percent;
}

/** @type {(amount: number, percent: number) => number} */
function percentOf(amount, percent) {
  return Math.min(MAX_COUNTER, divide(amount * percent, 100));
}

/**
 * Sizes that are left out count as the usual ones.
 * @type {(edition: Edition, sizes: Sizes) => Goals}
 */
export function scaleGoals(edition, sizes) {
  const economy = scalePercent(edition, 'economy', sizes);
  const science = scalePercent(edition, 'science', sizes);
  return {
    economy: Math.max(1, percentOf(edition.economicGoal, economy)),
    warning: percentOf(edition.economicWarning, economy),
    stargate: Math.max(1, percentOf(edition.techs[Tech.STARGATE].cost, science)),
    primeAppeal: percentOf(edition.aiPrimeAppeal, scalePercent(edition, 'appeal', sizes)),
  };
}
