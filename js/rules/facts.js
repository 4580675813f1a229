// What the rules publish on a world's bus. Seats, systems, planets and technologies are indexes.
// Invariant: a fact is plain data that refers to no part of the world, so a listener may keep it.
// Specification: docs/spec/rules.md, "The bus".

/** @import { BuildingId, EventId, UnitId } from './tables_generated.js' */

/**
 * What can be built: a kind of building, or a kind of ship.
 * @typedef {{ isShip: boolean, kind: number, id: BuildingId | UnitId }} Project
 */

/**
 * @typedef {object} Force
 * @property {number[]} units a count of each kind
 * @property {number} weapons a bonus, in percent
 * @property {number} armor a bonus, in percent
 */

/**
 * What one side did in one round of a battle with tactics.
 * @typedef {object} Move
 * @property {number} tactic STUNNED if it had lost the round
 * @property {number} roll 0 if it did not strike
 * @property {boolean} special
 * @property {number} overrun
 * @property {number} [place] as in a doctrine's Decision; no save holds it
 * @property {number} [result] likewise
 */

/** @typedef {{ opener: number, moves: Move[] }} Exchange a round's moves, by side */

/**
 * @typedef {object} Battle
 * @property {[Force, Force][]} forces how the sides began, and what was left after each round
 * @property {Exchange[] | null} exchanges one a round; null in a plain battle
 */

/**
 * @typedef {object} EventFact
 * @property {EventId} event
 * @property {number} seat
 * @property {number} planet -1 if the event picks none
 * @property {number} system likewise
 * @property {number} amount its meaning depends on the event: see events.js
 * @property {Battle | null} battle of a pirate raid, with the empire as the first side
 */

/**
 * @typedef {object} BuiltFact
 * @property {number} seat
 * @property {number} system
 * @property {number} planet
 * @property {Project} project
 * @property {number} amount the new level, or the number of ships
 */

/** @typedef {{ seat: number, other: number }} PairFact */
/** @typedef {{ seat: number, other: number, system: number, planet: number }} AttackFact */

/**
 * @typedef {object} Facts
 * @property {PairFact & { system: number, battle: Battle }} battle seat, the lower, is the first side
 * @property {{ seat: number, system: number, planet: number }} colony
 * @property {{ seat: number, tech: number }} tech
 * @property {PairFact} war seat declares it on other
 * @property {PairFact} peace seat proposed it to other
 * @property {PairFact} offer seat offers peace to other
 * @property {AttackFact} siege seat besieges other
 * @property {AttackFact} conquest seat takes from other
 * @property {{ seat: number }} eliminated
 * @property {EventFact} event
 * @property {{ seat: number, victory: 'science' | 'economy' }} warning
 * @property {BuiltFact} built
 */

/** The tactic of a side that makes no move, as doctrines read it and saves write it. */
export const STUNNED = -1;
