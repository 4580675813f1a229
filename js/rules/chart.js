// The types of a galaxy. Systems lie on a grid and are numbered in reading order.
// Invariant: nothing here changes during a game, so copies of a world share their galaxy.
// Specification: docs/spec/galaxy.md.

/** @import { PlanetKindRow } from './tables_generated.js' */

/**
 * A size that is left out is chosen by the seed.
 * @typedef {{ systems?: number, empires?: number }} Sizes
 */

/**
 * @typedef {object} System
 * @property {string} name
 * @property {number} column
 * @property {number} row
 * @property {number[]} lanes its neighbours, in ascending order
 * @property {number[]} planets by orbit
 */

/**
 * @typedef {object} Layout
 * @property {number} columns
 * @property {number} rows
 * @property {System[]} systems
 * @property {number[][]} distance in lanes, between any two systems
 * @property {number[][]} nearest from each system, all in breadth-first order
 */

/** @typedef {{ kind: PlanetKindRow, richness: readonly number[] }} Nature */
/** @typedef {Nature & { system: number, orbit: number }} GeneratedPlanet */

/**
 * A place at the table: which empire plays there, in what manner, and from which system.
 * @typedef {{ identity: number, personality: number, home: number }} Seat
 */

/**
 * Seat N's homeworld is planet N.
 * @typedef {Layout & { seed: number, seats: Seat[], planets: GeneratedPlanet[] }} Galaxy
 */

export {};
