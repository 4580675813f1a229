// Small questions about the view that several panels ask.

/** @import { Counts, Planet, Price, Resource, System, Unit } from './port/state.js' */
/** @import { View } from './port/view.js' */

/** The player's letter. */
export const YOU = 'a';

const ORBITS = ['I', 'II', 'III'];

/** @type {Resource[]} */
export const RESOURCES = ['metal', 'gas', 'crystal'];

/**
 * The kinds of which there are any.
 * @type {(counts: Counts) => [Unit, number][]}
 */
export function present(counts) {
  return /** @type {[Unit, number][]} */ (Object.entries(counts)).filter(([, count]) => count > 0);
}

/** @type {(counts: Record<string, number>) => number} */
export function total(counts) {
  return Object.values(counts).reduce((sum, count) => sum + count, 0);
}

/** @type {(view: View, price: Price) => boolean} */
export function canPay({ resources }, price) {
  return RESOURCES.every((resource) => price[resource] <= resources[resource]);
}

/** @type {(view: View, number: number) => System | undefined} */
export function findSystem({ systems }, number) {
  return systems.find((system) => system.number === number);
}

/** @type {(view: View, number: number) => string} */
export function systemName(view, number) {
  return `${findSystem(view, number)?.name ?? '?'} (${number})`;
}

/** @typedef {{ system: System, planet: Planet, name: string }} Place */

/** @type {(system: System) => Place[]} */
export function placesIn(system) {
  return system.planets.map((planet, orbit) => ({
    system,
    planet,
    name: `${system.name} ${ORBITS[orbit]}`,
  }));
}

/**
 * The ships that the selected system would send.
 * @type {(view: View, system: number, staying: Counts) => Counts}
 */
export function shipsToSend({ idleShips }, system, staying) {
  const idle = present(idleShips.get(system) ?? {});
  return Object.fromEntries(idle.map(([unit, count]) => [unit, count - (staying[unit] ?? 0)]));
}
