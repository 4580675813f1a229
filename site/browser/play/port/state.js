// Names for the parts of what `--json` reports, which docs/spec/protocol.md explains. Systems and
// planets are numbers from 1, and an empire is its small letter.

/** @typedef {import('../../../../js/ui/protocol.js').State} State */
/** @typedef {import('../../../../js/rules/tables_generated.js').ResourceId} Resource */
/** @typedef {import('../../../../js/rules/tables_generated.js').BuildingId} Building */
/** @typedef {import('../../../../js/rules/tables_generated.js').UnitId} Unit */
/** @typedef {import('../../../../js/ui/forecasts.js').Forecasts['battles'][number]} Battle */

/** @typedef {Record<Resource, number>} Price */
/** @typedef {Partial<Record<Unit, number>>} Counts */
/** @typedef {{ yours: Counts, theirs: Counts }} Sides */
/** @typedef {State['orders'][number]} Order */
/** @typedef {State['queue'][number]} Project */
/** @typedef {State['systems'][number]} System */
/** @typedef {System['planets'][number]} Planet */
/** @typedef {State['empires'][number]} Empire */
/** @typedef {State['relations'][number]} Relation */

export {};
