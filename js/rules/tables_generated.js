// Generated from data/rules.toml by `make generate`. Do not edit.
// Lists are read-only by their types: frozen arrays would slow the loops that walk them.

export const DEFAULT_SYSTEMS_LEAST = 12;
export const DEFAULT_SYSTEMS_SPREAD = 7;
export const FOUR_EMPIRES_CHANCE = 30;
export const EXTRA_LANE_CHANCE = 55;
export const EXTRA_LANE_LIMIT = 4;
export const BASE_SCIENCE = 3;
export const SHIPS_PER_YARD = 4;
export const COLONY_PRICE_STEP = 30;
export const STARGATE_HEAD_START = 100;
export const TURN_LIMIT = 150;
export const ECONOMIC_GOAL = 9800;
export const ECONOMIC_WARNING = 7840;
export const AI_COUNCIL_TURNS = 3;
export const AI_GARRISON_RATIO = 4;
export const AI_LEAST_PRIORITY = 40;
export const AI_SHIP_SCALE = 13;
export const AI_YARD_SCALE = 5;
export const PLAIN_ROLL = 6;
export const FOILED_PERCENT = 70;

/** @type {readonly number[]} */
export const ARENA_UNITS = [24, 16, 9, 4, 6];
/** @type {readonly number[]} */
export const START_RESOURCES = [120, 50, 30];
/** @type {readonly number[]} */
export const START_LEVELS = [2, 1, 1, 1];
/** @type {readonly number[]} */
export const START_SHIPS = [2, 0, 1, 0];
/** @type {readonly number[]} */
export const COLONY_PRICE = [30, 12, 6];
/** @type {readonly number[]} */
export const PLANETS_PER_SYSTEM_WEIGHTS = [6, 3, 1];

/** @type {readonly string[]} */
export const STAR_NAMES = [
  "Acamar", "Achernar", "Achird", "Acrab", "Acrux", "Acubens", "Adhafera", "Adhara",
  "Adhil", "Ain", "Aladfar", "Albali", "Albireo", "Alchiba", "Alcor", "Alcyone",
  "Aldhanab", "Aldhibah", "Alfirk", "Algedi", "Algenib", "Algieba", "Algol", "Algorab",
  "Alhena", "Alioth", "Aljanah", "Alkaid", "Alkes", "Almaaz", "Almach", "Alnair",
  "Alnasl", "Alnilam", "Alnitak", "Alniyat", "Alphard", "Alphecca", "Alrakis", "Alrescha",
  "Alsafi", "Alshain", "Altair", "Altais", "Alterf", "Aludra", "Alya", "Alzirr",
  "Ancha", "Ankaa", "Anser", "Antares", "Arcturus", "Arneb", "Ascella", "Asterope",
  "Atik", "Atlas", "Atria", "Avior", "Azha", "Baham", "Beid", "Botein",
  "Brachium", "Canopus", "Capella", "Caph", "Castor", "Cebalrai", "Celaeno", "Chara",
  "Chertan", "Cujam", "Cursa", "Dabih", "Deneb", "Denebola", "Diadem", "Diphda",
  "Dschubba", "Dubhe", "Edasich", "Electra", "Elnath", "Eltanin", "Enif", "Errai",
  "Fulu", "Furud", "Gacrux", "Giausar", "Gienah", "Gomeisa", "Grumium", "Hadar",
  "Hamal", "Hatysa", "Heze", "Homam", "Izar", "Jabbah", "Kaus", "Keid",
  "Kitalpha", "Kochab", "Kraz", "Kurhah", "Lesath", "Maasym", "Maia", "Marfik",
  "Markab", "Matar", "Mebsuta", "Megrez", "Meissa", "Mekbuda", "Menkar", "Menkent",
  "Merak", "Merga", "Merope", "Mimosa", "Mintaka", "Mira", "Mirach", "Miram",
  "Mirfak", "Mirzam", "Mizar", "Muliphen", "Muphrid", "Muscida", "Naos", "Nashira",
  "Nekkar", "Nihal", "Nunki", "Nusakan", "Okab", "Peacock", "Phact", "Phecda",
  "Pherkad", "Pleione", "Polaris", "Pollux", "Porrima", "Procyon", "Propus", "Proxima",
  "Rasalas", "Rastaban", "Regulus", "Rigel", "Rotanev", "Ruchbah", "Rukbat", "Sabik",
  "Sadr", "Saiph", "Sargas", "Sarin", "Sceptrum", "Scheat", "Schedar", "Segin",
  "Seginus", "Sham", "Shaula", "Sheliak", "Sheratan", "Sirius", "Situla", "Skat",
  "Spica", "Sualocin", "Subra", "Suhail", "Sulafat", "Syrma", "Tabit", "Talitha",
  "Tarazed", "Taygeta", "Tegmine", "Tejat", "Thuban", "Tiaki", "Toliman", "Tureis",
  "Wasat", "Wazn", "Wezen", "Yildun", "Zaniah", "Zaurak", "Zosma",
];

export const Resource = Object.freeze({
  METAL: 0,
  GAS: 1,
  CRYSTAL: 2,
});
export const RESOURCE_COUNT = 3;
export const RESOURCE_IDS = /** @type {const} */ ([
  "metal", "gas", "crystal",
]);
/** @typedef {(typeof RESOURCE_IDS)[number]} ResourceId */

export const Empire = Object.freeze({
  TERRAN: 0,
  ORION: 1,
  LYRA: 2,
  VEGA: 3,
});
export const EMPIRE_COUNT = 4;
export const EMPIRE_IDS = /** @type {const} */ ([
  "terran", "orion", "lyra", "vega",
]);
/** @typedef {(typeof EMPIRE_IDS)[number]} EmpireId */

export const Branch = Object.freeze({
  INDUSTRY: 0,
  MILITARY: 1,
  SCIENCE: 2,
});
export const BRANCH_COUNT = 3;
export const BRANCH_IDS = /** @type {const} */ ([
  "industry", "military", "science",
]);
/** @typedef {(typeof BRANCH_IDS)[number]} BranchId */

export const Effect = Object.freeze({
  NONE: 0,
  INCOME: 1,
  SCIENCE: 2,
  WEAPONS: 3,
  ARMOR: 4,
  ROOM: 5,
  COLONY_DISCOUNT: 6,
  SHIP_DISCOUNT: 7,
});
export const EFFECT_COUNT = 8;
export const EFFECT_IDS = /** @type {const} */ ([
  "none", "income", "science", "weapons", "armor", "room",
  "colony_discount", "ship_discount",
]);
/** @typedef {(typeof EFFECT_IDS)[number]} EffectId */

export const Phase = Object.freeze({
  DIPLOMACY: 0,
  ORDERS: 1,
  MOVEMENT: 2,
  BATTLES: 3,
  CONQUEST: 4,
  PRODUCTION: 5,
  QUEUE: 6,
  EVENT: 7,
  VICTORY: 8,
  UPKEEP: 9,
});
export const PHASE_COUNT = 10;
export const PHASE_IDS = /** @type {const} */ ([
  "diplomacy", "orders", "movement", "battles", "conquest", "production",
  "queue", "event", "victory", "upkeep",
]);
/** @typedef {(typeof PHASE_IDS)[number]} PhaseId */

export const Victory = Object.freeze({
  CONQUEST: 0,
  LOST: 1,
  SCIENCE: 2,
  ECONOMY: 3,
  POINTS: 4,
});
export const VICTORY_COUNT = 5;
export const VICTORY_IDS = /** @type {const} */ ([
  "conquest", "lost", "science", "economy", "points",
]);
/** @typedef {(typeof VICTORY_IDS)[number]} VictoryId */

export const Fog = Object.freeze({
  OFF: 0,
  FLEETS: 1,
  EXPLORE: 2,
  FULL: 3,
});
export const FOG_COUNT = 4;
export const FOG_IDS = /** @type {const} */ ([
  "off", "fleets", "explore", "full",
]);
/** @typedef {(typeof FOG_IDS)[number]} FogId */

export const Sight = Object.freeze({
  PUBLIC: 0,
  PLACE: 1,
  FLEETS: 2,
});
export const SIGHT_COUNT = 3;
export const SIGHT_IDS = /** @type {const} */ ([
  "public", "place", "fleets",
]);
/** @typedef {(typeof SIGHT_IDS)[number]} SightId */

export const Argument = Object.freeze({
  NONE: 0,
  NUMBER: 1,
  SEAT: 2,
  SYSTEM: 3,
  PLANET: 4,
  TECH: 5,
  RESOURCE: 6,
  BUILDING: 7,
  UNIT: 8,
});
export const ARGUMENT_COUNT = 9;
export const ARGUMENT_IDS = /** @type {const} */ ([
  "none", "number", "seat", "system", "planet", "tech",
  "resource", "building", "unit",
]);
/** @typedef {(typeof ARGUMENT_IDS)[number]} ArgumentId */

export const Special = Object.freeze({
  NONE: 0,
  STUN: 1,
  KNOCK_OUT: 2,
});
export const SPECIAL_COUNT = 3;
export const SPECIAL_IDS = /** @type {const} */ ([
  "none", "stun", "knock_out",
]);
/** @typedef {(typeof SPECIAL_IDS)[number]} SpecialId */

export const Sensor = Object.freeze({
  ROUND: 0,
  DAMAGE: 1,
  STRENGTH: 2,
  ENEMY_STRENGTH: 3,
  ENEMY_TACTIC: 4,
  INTERCEPTORS: 5,
  BOMBERS: 6,
  FRIGATES: 7,
  CRUISERS: 8,
  FORTS: 9,
  ENEMY_INTERCEPTORS: 10,
  ENEMY_BOMBERS: 11,
  ENEMY_FRIGATES: 12,
  ENEMY_CRUISERS: 13,
  ENEMY_FORTS: 14,
});
export const SENSOR_COUNT = 15;
export const SENSOR_IDS = /** @type {const} */ ([
  "round", "damage", "strength", "enemy_strength", "enemy_tactic", "interceptors",
  "bombers", "frigates", "cruisers", "forts", "enemy_interceptors", "enemy_bombers",
  "enemy_frigates", "enemy_cruisers", "enemy_forts",
]);
/** @typedef {(typeof SENSOR_IDS)[number]} SensorId */

export const Overrun = Object.freeze({
  NONE: 0,
  STEPS: 1,
  FULL_STACK: 2,
  EMPTY_STACK: 3,
});
export const OVERRUN_COUNT = 4;
export const OVERRUN_IDS = /** @type {const} */ ([
  "none", "steps", "full_stack", "empty_stack",
]);
/** @typedef {(typeof OVERRUN_IDS)[number]} OverrunId */

export const Mistake = Object.freeze({
  NONE: 0,
  EMPTY: 1,
  TOO_MANY_WORDS: 2,
  LONG_WORD: 3,
  NO_NAME: 4,
  BAD_NAME: 5,
  REPEATED_LABEL: 6,
  READ_ONLY: 7,
  TOO_MANY_REGISTERS: 8,
  BAD_NUMBER: 9,
  UNKNOWN_WORD: 10,
  UNKNOWN_LABEL: 11,
  UNKNOWN_REGISTER: 12,
});
export const MISTAKE_COUNT = 13;
export const MISTAKE_IDS = /** @type {const} */ ([
  "none", "empty", "too_many_words", "long_word", "no_name", "bad_name",
  "repeated_label", "read_only", "too_many_registers", "bad_number", "unknown_word", "unknown_label",
  "unknown_register",
]);
/** @typedef {(typeof MISTAKE_IDS)[number]} MistakeId */

export const Refusal = Object.freeze({
  NONE: 0,
  NOT_YOUR_PLANET: 1,
  PLANET_BUSY: 2,
  TOP_LEVEL: 3,
  NO_ROOM: 4,
  TOO_POOR: 5,
  NEEDS_TECH: 6,
  NO_YARD: 7,
  YARD_BUSY: 8,
  YARD_TOO_SMALL: 9,
  TECH_KNOWN: 10,
  TECH_LOCKED: 11,
  NO_SHIPS_THERE: 12,
  PLANET_TAKEN: 13,
  ENEMY_THERE: 14,
  SAME_SYSTEM: 15,
  TOO_FEW_SHIPS: 16,
  TOO_MANY_ORDERS: 17,
  NO_ORDERS: 18,
  SELF: 19,
  DESTROYED: 20,
  ALREADY_AT_WAR: 21,
  TRUCE: 22,
  NOT_AT_WAR: 23,
  WAR_TOO_YOUNG: 24,
  PEACE_REJECTED: 25,
});
export const REFUSAL_COUNT = 26;
export const REFUSAL_IDS = /** @type {const} */ ([
  "none", "not_your_planet", "planet_busy", "top_level", "no_room", "too_poor",
  "needs_tech", "no_yard", "yard_busy", "yard_too_small", "tech_known", "tech_locked",
  "no_ships_there", "planet_taken", "enemy_there", "same_system", "too_few_ships", "too_many_orders",
  "no_orders", "self", "destroyed", "already_at_war", "truce", "not_at_war",
  "war_too_young", "peace_rejected",
]);
/** @typedef {(typeof REFUSAL_IDS)[number]} RefusalId */

export const PlanetKind = Object.freeze({
  HOMEWORLD: 0,
  GARDEN: 1,
  DESERT: 2,
  GIANT: 3,
  ICE: 4,
  OCEAN: 5,
  VOLCANIC: 6,
});
export const PLANET_KIND_COUNT = 7;
export const PLANET_KIND_IDS = /** @type {const} */ ([
  "homeworld", "garden", "desert", "giant", "ice", "ocean",
  "volcanic",
]);
/** @typedef {(typeof PLANET_KIND_IDS)[number]} PlanetKindId */
/**
 * @typedef {object} PlanetKindRow
 * @property {PlanetKindId} id
 * @property {number} weight
 * @property {readonly number[]} richness
 * @property {number} room
 * @property {number} science
 */
/** @type {readonly Readonly<PlanetKindRow>[]} */
export const PLANET_KIND_TABLE = [
  { id: "homeworld", weight: 0, richness: [4, 2, 2], room: 12, science: 3 },
  { id: "garden", weight: 2, richness: [2, 1, 1], room: 9, science: 3 },
  { id: "desert", weight: 3, richness: [4, 0, 0], room: 6, science: 2 },
  { id: "giant", weight: 2, richness: [1, 3, 0], room: 5, science: 2 },
  { id: "ice", weight: 2, richness: [1, 0, 2], room: 5, science: 4 },
  { id: "ocean", weight: 1, richness: [1, 1, 0], room: 7, science: 5 },
  { id: "volcanic", weight: 2, richness: [3, 1, 1], room: 4, science: 1 },
];

export const Building = Object.freeze({
  MINE: 0,
  LAB: 1,
  YARD: 2,
  FORT: 3,
});
export const BUILDING_COUNT = 4;
export const BUILDING_IDS = /** @type {const} */ ([
  "mine", "lab", "yard", "fort",
]);
/** @typedef {(typeof BUILDING_IDS)[number]} BuildingId */
/**
 * @typedef {object} BuildingRow
 * @property {BuildingId} id
 * @property {readonly number[]} price
 * @property {number} turns
 * @property {number} topLevel
 */
/** @type {readonly Readonly<BuildingRow>[]} */
export const BUILDING_TABLE = [
  { id: "mine", price: [14, 4, 0], turns: 2, topLevel: 5 },
  { id: "lab", price: [14, 0, 12], turns: 2, topLevel: 4 },
  { id: "yard", price: [30, 10, 5], turns: 3, topLevel: 3 },
  { id: "fort", price: [20, 5, 8], turns: 2, topLevel: 3 },
];

export const Unit = Object.freeze({
  INTERCEPTOR: 0,
  BOMBER: 1,
  FRIGATE: 2,
  CRUISER: 3,
  FORT: 4,
});
export const UNIT_COUNT = 5;
export const UNIT_IDS = /** @type {const} */ ([
  "interceptor", "bomber", "frigate", "cruiser", "fort",
]);
/** @typedef {(typeof UNIT_IDS)[number]} UnitId */
/**
 * @typedef {object} UnitRow
 * @property {UnitId} id
 * @property {readonly number[]} price
 * @property {number} turns
 * @property {number} needs
 * @property {number} hull
 * @property {number} strength
 * @property {readonly number[]} damage
 */
/** @type {readonly Readonly<UnitRow>[]} */
export const UNIT_TABLE = [
  { id: "interceptor", price: [8, 3, 0], turns: 1, needs: -1, hull: 40, strength: 4, damage: [12, 30, 7, 9, 6] },
  { id: "bomber", price: [10, 7, 2], turns: 2, needs: 7, hull: 60, strength: 7, damage: [9, 20, 20, 50, 60] },
  { id: "frigate", price: [20, 6, 2], turns: 2, needs: -1, hull: 110, strength: 10, damage: [48, 30, 28, 18, 24] },
  { id: "cruiser", price: [40, 14, 10], turns: 3, needs: 8, hull: 280, strength: 24, damage: [60, 45, 115, 70, 70] },
  { id: "fort", price: [0, 0, 0], turns: 0, needs: -1, hull: 140, strength: 12, damage: [44, 24, 40, 36, 36] },
];

export const Tech = Object.freeze({
  ROBOTICS: 0,
  LOGISTICS: 1,
  TERRAFORMING: 2,
  MINING: 3,
  NANOFORGES: 4,
  BEAMS: 5,
  ALLOYS: 6,
  TORPEDOES: 7,
  DRYDOCKS: 8,
  PLASMA: 9,
  DEFLECTORS: 10,
  COMPUTERS: 11,
  FUSION: 12,
  QUANTUM: 13,
  GRAVITICS: 14,
  WORMHOLES: 15,
  STARGATE: 16,
});
export const TECH_COUNT = 17;
export const TECH_IDS = /** @type {const} */ ([
  "robotics", "logistics", "terraforming", "mining", "nanoforges", "beams",
  "alloys", "torpedoes", "drydocks", "plasma", "deflectors", "computers",
  "fusion", "quantum", "gravitics", "wormholes", "stargate",
]);
/** @typedef {(typeof TECH_IDS)[number]} TechId */
/**
 * @typedef {object} TechRow
 * @property {TechId} id
 * @property {number} branch
 * @property {number} cost
 * @property {number} requires
 * @property {number} effect
 * @property {number} amount
 */
/** @type {readonly Readonly<TechRow>[]} */
export const TECH_TABLE = [
  { id: "robotics", branch: 0, cost: 20, requires: 0, effect: 1, amount: 10 },
  { id: "logistics", branch: 0, cost: 35, requires: 0, effect: 6, amount: 25 },
  { id: "terraforming", branch: 0, cost: 70, requires: 2, effect: 5, amount: 2 },
  { id: "mining", branch: 0, cost: 90, requires: 1, effect: 1, amount: 10 },
  { id: "nanoforges", branch: 0, cost: 220, requires: 12, effect: 1, amount: 15 },
  { id: "beams", branch: 1, cost: 20, requires: 0, effect: 3, amount: 15 },
  { id: "alloys", branch: 1, cost: 30, requires: 0, effect: 4, amount: 15 },
  { id: "torpedoes", branch: 1, cost: 45, requires: 32, effect: 0, amount: 0 },
  { id: "drydocks", branch: 1, cost: 75, requires: 64, effect: 0, amount: 0 },
  { id: "plasma", branch: 1, cost: 140, requires: 128, effect: 3, amount: 25 },
  { id: "deflectors", branch: 1, cost: 160, requires: 256, effect: 4, amount: 25 },
  { id: "computers", branch: 2, cost: 25, requires: 0, effect: 2, amount: 20 },
  { id: "fusion", branch: 2, cost: 80, requires: 2049, effect: 7, amount: 15 },
  { id: "quantum", branch: 2, cost: 130, requires: 2048, effect: 2, amount: 25 },
  { id: "gravitics", branch: 2, cost: 240, requires: 4160, effect: 4, amount: 10 },
  { id: "wormholes", branch: 2, cost: 350, requires: 24576, effect: 2, amount: 20 },
  { id: "stargate", branch: 2, cost: 750, requires: 32768, effect: 0, amount: 0 },
];

export const Personality = Object.freeze({
  WARLORD: 0,
  BUILDER: 1,
  SCHOLAR: 2,
});
export const PERSONALITY_COUNT = 3;
export const PERSONALITY_IDS = /** @type {const} */ ([
  "warlord", "builder", "scholar",
]);
/** @typedef {(typeof PERSONALITY_IDS)[number]} PersonalityId */
/**
 * @typedef {object} PersonalityRow
 * @property {PersonalityId} id
 * @property {number} attack
 * @property {number} peace
 * @property {readonly number[]} wants
 * @property {readonly number[]} warWants
 * @property {readonly number[]} studies
 * @property {number} caution
 */
/** @type {readonly Readonly<PersonalityRow>[]} */
export const PERSONALITY_TABLE = [
  { id: "warlord", attack: 160, peace: 40, wants: [23, 5, 19, 1, 19, 27], warWants: [12, 6, 24, 1, 36, 18], studies: [8, 31, 6], caution: 144 },
  { id: "builder", attack: 90, peace: 120, wants: [55, 8, 9, 3, 7, 34], warWants: [35, 5, 12, 6, 25, 20], studies: [32, 8, 7], caution: 156 },
  { id: "scholar", attack: 56, peace: 129, wants: [24, 29, 10, 3, 8, 26], warWants: [14, 25, 15, 6, 18, 16], studies: [7, 7, 38], caution: 181 },
];

export const Event = Object.freeze({
  METEOR: 0,
  VEIN: 1,
  PIRATES: 2,
  BREAKTHROUGH: 3,
  UNREST: 4,
  BOOM: 5,
  FLARE: 6,
  DERELICT: 7,
});
export const EVENT_COUNT = 8;
export const EVENT_IDS = /** @type {const} */ ([
  "meteor", "vein", "pirates", "breakthrough", "unrest", "boom",
  "flare", "derelict",
]);
/** @typedef {(typeof EVENT_IDS)[number]} EventId */
/**
 * @typedef {object} EventRow
 * @property {EventId} id
 * @property {number} weight
 * @property {number} fromTurn
 */
/** @type {readonly Readonly<EventRow>[]} */
export const EVENT_TABLE = [
  { id: "meteor", weight: 20, fromTurn: 1 },
  { id: "vein", weight: 15, fromTurn: 1 },
  { id: "pirates", weight: 20, fromTurn: 6 },
  { id: "breakthrough", weight: 15, fromTurn: 1 },
  { id: "unrest", weight: 10, fromTurn: 5 },
  { id: "boom", weight: 15, fromTurn: 1 },
  { id: "flare", weight: 10, fromTurn: 1 },
  { id: "derelict", weight: 8, fromTurn: 3 },
];

export const DamageType = Object.freeze({
  KINETIC: 0,
  SHRAPNEL: 1,
  BEAM: 2,
  BLAST: 3,
  ION: 4,
});
export const DAMAGE_TYPE_COUNT = 5;
export const DAMAGE_TYPE_IDS = /** @type {const} */ ([
  "kinetic", "shrapnel", "beam", "blast", "ion",
]);
/** @typedef {(typeof DAMAGE_TYPE_IDS)[number]} DamageTypeId */
/**
 * @typedef {object} DamageTypeRow
 * @property {DamageTypeId} id
 * @property {readonly number[]} percents
 */
/** @type {readonly Readonly<DamageTypeRow>[]} */
export const DAMAGE_TYPE_TABLE = [
  { id: "kinetic", percents: [105, 100, 100, 100, 95] },
  { id: "shrapnel", percents: [150, 145, 75, 65, 60] },
  { id: "beam", percents: [70, 75, 155, 95, 80] },
  { id: "blast", percents: [60, 65, 85, 150, 155] },
  { id: "ion", percents: [85, 90, 100, 110, 120] },
];

export const Tactic = Object.freeze({
  VOLLEY: 0,
  FLAK: 1,
  LANCE: 2,
  TORPEDO: 3,
  JAM: 4,
  BOARD: 5,
});
export const TACTIC_COUNT = 6;
export const TACTIC_IDS = /** @type {const} */ ([
  "volley", "flak", "lance", "torpedo", "jam", "board",
]);
/** @typedef {(typeof TACTIC_IDS)[number]} TacticId */
/**
 * @typedef {object} TacticRow
 * @property {TacticId} id
 * @property {readonly number[]} roll
 * @property {number} damageType
 * @property {number} speed
 * @property {number} foils
 * @property {number} special
 * @property {number} chance
 */
/** @type {readonly Readonly<TacticRow>[]} */
export const TACTIC_TABLE = [
  { id: "volley", roll: [2, 4, 1], damageType: 0, speed: 10, foils: 5, special: 0, chance: 0 },
  { id: "flak", roll: [3, 3, 0], damageType: 1, speed: 15, foils: 0, special: 0, chance: 0 },
  { id: "lance", roll: [1, 9, 1], damageType: 2, speed: 10, foils: 1, special: 0, chance: 0 },
  { id: "torpedo", roll: [2, 5, 0], damageType: 3, speed: 0, foils: 2, special: 0, chance: 0 },
  { id: "jam", roll: [1, 4, 2], damageType: 4, speed: 20, foils: 3, special: 1, chance: 28 },
  { id: "board", roll: [1, 4, 2], damageType: 0, speed: 0, foils: 4, special: 2, chance: 60 },
];

export const News = Object.freeze({
  BATTLE: 0,
  BATTLE_START: 1,
  BATTLE_ROUND: 2,
  BATTLE_WON: 3,
  BATTLE_LOST: 4,
  BATTLE_DRAWN: 5,
  COLONY: 6,
  TECH: 7,
  WAR: 8,
  PEACE: 9,
  OFFER: 10,
  SIEGE: 11,
  CONQUEST: 12,
  ELIMINATED: 13,
  METEOR: 14,
  VEIN: 15,
  PIRATES: 16,
  BREAKTHROUGH: 17,
  UNREST: 18,
  BOOM: 19,
  FLARE: 20,
  DERELICT: 21,
  PIRATES_BEATEN: 22,
  STARGATE: 23,
  RICHES: 24,
  BUILT: 25,
  LAUNCHED: 26,
  OVERRUN: 27,
});
export const NEWS_COUNT = 28;
export const NEWS_IDS = /** @type {const} */ ([
  "battle", "battle_start", "battle_round", "battle_won", "battle_lost", "battle_drawn",
  "colony", "tech", "war", "peace", "offer", "siege",
  "conquest", "eliminated", "meteor", "vein", "pirates", "breakthrough",
  "unrest", "boom", "flare", "derelict", "pirates_beaten", "stargate",
  "riches", "built", "launched", "overrun",
]);
/** @typedef {(typeof NEWS_IDS)[number]} NewsId */
/**
 * @typedef {object} NewsRow
 * @property {NewsId} id
 * @property {number} sight
 * @property {readonly number[]} arguments
 */
/** @type {readonly Readonly<NewsRow>[]} */
export const NEWS_TABLE = [
  { id: "battle", sight: 2, arguments: [3, 2, 1, 2, 1] },
  { id: "battle_start", sight: 0, arguments: [3, 2, 1, 1, 0] },
  { id: "battle_round", sight: 0, arguments: [1, 1, 1, 0, 0] },
  { id: "battle_won", sight: 0, arguments: [1, 0, 0, 0, 0] },
  { id: "battle_lost", sight: 0, arguments: [1, 0, 0, 0, 0] },
  { id: "battle_drawn", sight: 0, arguments: [1, 1, 0, 0, 0] },
  { id: "colony", sight: 1, arguments: [2, 4, 0, 0, 0] },
  { id: "tech", sight: 0, arguments: [5, 0, 0, 0, 0] },
  { id: "war", sight: 0, arguments: [2, 2, 0, 0, 0] },
  { id: "peace", sight: 0, arguments: [2, 2, 0, 0, 0] },
  { id: "offer", sight: 0, arguments: [2, 0, 0, 0, 0] },
  { id: "siege", sight: 2, arguments: [2, 4, 2, 0, 0] },
  { id: "conquest", sight: 1, arguments: [2, 4, 2, 0, 0] },
  { id: "eliminated", sight: 0, arguments: [2, 0, 0, 0, 0] },
  { id: "meteor", sight: 1, arguments: [4, 2, 1, 0, 0] },
  { id: "vein", sight: 1, arguments: [4, 2, 6, 0, 0] },
  { id: "pirates", sight: 2, arguments: [3, 2, 0, 0, 0] },
  { id: "breakthrough", sight: 0, arguments: [2, 1, 0, 0, 0] },
  { id: "unrest", sight: 1, arguments: [4, 2, 0, 0, 0] },
  { id: "boom", sight: 0, arguments: [2, 0, 0, 0, 0] },
  { id: "flare", sight: 0, arguments: [2, 0, 0, 0, 0] },
  { id: "derelict", sight: 2, arguments: [2, 3, 0, 0, 0] },
  { id: "pirates_beaten", sight: 2, arguments: [2, 3, 0, 0, 0] },
  { id: "stargate", sight: 0, arguments: [2, 0, 0, 0, 0] },
  { id: "riches", sight: 0, arguments: [2, 1, 1, 0, 0] },
  { id: "built", sight: 0, arguments: [4, 7, 1, 0, 0] },
  { id: "launched", sight: 0, arguments: [4, 8, 1, 0, 0] },
  { id: "overrun", sight: 0, arguments: [3, 0, 0, 0, 0] },
];
