// Generated from data/ by `make generate`. Do not edit.
// Lists are read-only by their types: frozen arrays would slow the loops that walk them.

export const MIN_SYSTEMS = 8;
export const MAX_SYSTEMS = 200;
export const MIN_EMPIRES = 2;
export const MAX_EMPIRES = 4;
export const MAX_ORBITS = 3;
export const MAX_ORDERS = 200;
export const MAX_RICHNESS = 5;
export const MAX_SHIPS = 999;
export const MAX_GRUDGE = 999;
export const MAX_COUNTER = 999999;
export const MAX_SCORE = 9999999;
export const MAX_ROUNDS = 6;
export const MAX_NEWS = 60;
export const MAX_UNDO = 100;
export const MAX_PROGRAM_WORDS = 256;
export const MAX_NAME_LENGTH = 24;
export const MAX_REGISTERS = 16;
export const MAX_STACK = 32;
export const MAX_STEPS = 1000;
export const MAX_LINE_BYTES = 4096;
export const MAX_SAVE_BYTES = 1048576;
export const PROSE_WIDTH = 60;
export const MAX_QUOTED = 40;
export const MAX_SUMMARY = 60;
export const MAX_DETAIL = 60;
export const MAX_PROBE_FORTS = 9;
export const MAX_PROBE_BONUS = 100;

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
export const EMPIRE_IDS = /** @type {const} */ ([
  "terran", "orion", "lyra", "vega",
]);
/** @typedef {(typeof EMPIRE_IDS)[number]} EmpireId */

export const Branch = Object.freeze({
  INDUSTRY: 0,
  MILITARY: 1,
  SCIENCE: 2,
});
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
export const FOG_IDS = /** @type {const} */ ([
  "off", "fleets", "explore", "full",
]);
/** @typedef {(typeof FOG_IDS)[number]} FogId */

export const Sight = Object.freeze({
  PUBLIC: 0,
  PLACE: 1,
  FLEETS: 2,
});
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
export const ARGUMENT_IDS = /** @type {const} */ ([
  "none", "number", "seat", "system", "planet", "tech",
  "resource", "building", "unit",
]);
/** @typedef {(typeof ARGUMENT_IDS)[number]} ArgumentId */

export const Alert = Object.freeze({
  NEVER: 0,
  INVOLVED: 1,
  TARGET: 2,
  RIVAL: 3,
});
export const ALERT_IDS = /** @type {const} */ ([
  "never", "involved", "target", "rival",
]);
/** @typedef {(typeof ALERT_IDS)[number]} AlertId */

export const Operand = Object.freeze({
  NONE: 0,
  LABEL: 1,
  REGISTER: 2,
});
export const OPERAND_IDS = /** @type {const} */ ([
  "none", "label", "register",
]);
/** @typedef {(typeof OPERAND_IDS)[number]} OperandId */

export const Special = Object.freeze({
  NONE: 0,
  STUN: 1,
  KNOCK_OUT: 2,
});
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
  NOTHING_TO_CANCEL: 26,
});
export const REFUSAL_IDS = /** @type {const} */ ([
  "none", "not_your_planet", "planet_busy", "top_level", "no_room", "too_poor",
  "needs_tech", "no_yard", "yard_busy", "yard_too_small", "tech_known", "tech_locked",
  "no_ships_there", "planet_taken", "enemy_there", "same_system", "too_few_ships", "too_many_orders",
  "no_orders", "self", "destroyed", "already_at_war", "truce", "not_at_war",
  "war_too_young", "peace_rejected", "nothing_to_cancel",
]);
/** @typedef {(typeof REFUSAL_IDS)[number]} RefusalId */

export const Rejection = Object.freeze({
  TOO_LONG: 0,
  NOT_TEXT: 1,
  UNKNOWN_COMMAND: 2,
  USAGE: 3,
  GAME_OVER: 4,
  BAD_NUMBER: 5,
  UNKNOWN_NAME: 6,
  AMBIGUOUS: 7,
  NOTHING_FITS: 8,
  UNEXPLORED: 9,
  NOTHING_TO_UNDO: 10,
  CANNOT_UNDO: 11,
  AUTOSAVE_SLOT: 12,
  NOT_SAVED: 13,
  NOT_LOADED: 14,
  BAD_SAVE: 15,
  BAD_DOCTRINE: 16,
});
export const REJECTION_IDS = /** @type {const} */ ([
  "too_long", "not_text", "unknown_command", "usage", "game_over", "bad_number",
  "unknown_name", "ambiguous", "nothing_fits", "unexplored", "nothing_to_undo", "cannot_undo",
  "autosave_slot", "not_saved", "not_loaded", "bad_save", "bad_doctrine",
]);
/** @typedef {(typeof REJECTION_IDS)[number]} RejectionId */

export const PlanetKind = Object.freeze({
  HOMEWORLD: 0,
  GARDEN: 1,
  DESERT: 2,
  GIANT: 3,
  ICE: 4,
  OCEAN: 5,
  VOLCANIC: 6,
});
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

export const Building = Object.freeze({
  MINE: 0,
  LAB: 1,
  YARD: 2,
  FORT: 3,
});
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

export const Unit = Object.freeze({
  INTERCEPTOR: 0,
  BOMBER: 1,
  FRIGATE: 2,
  CRUISER: 3,
  FORT: 4,
});
export const UNIT_IDS = /** @type {const} */ ([
  "interceptor", "bomber", "frigate", "cruiser", "fort",
]);
/** @typedef {(typeof UNIT_IDS)[number]} UnitId */
/**
 * @typedef {object} UnitRow
 * @property {UnitId} id
 * @property {readonly number[]} price
 * @property {number} turns
 * @property {number | null} needs
 * @property {number} hull
 * @property {number} strength
 * @property {readonly number[]} damage
 * @property {SensorId} sensor
 * @property {SensorId} enemySensor
 */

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
export const TECH_IDS = /** @type {const} */ ([
  "robotics", "logistics", "terraforming", "mining", "nanoforges", "beams",
  "alloys", "torpedoes", "drydocks", "plasma", "deflectors", "computers",
  "fusion", "quantum", "gravitics", "wormholes", "stargate",
]);
/** @typedef {(typeof TECH_IDS)[number]} TechId */
/**
 * @typedef {object} TechRow
 * @property {TechId} id
 * @property {BranchId} branch
 * @property {number} cost
 * @property {readonly number[]} requires
 * @property {EffectId} effect
 * @property {number} amount
 */

export const Personality = Object.freeze({
  WARLORD: 0,
  BUILDER: 1,
  SCHOLAR: 2,
});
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
 * @property {readonly number[]} guard
 * @property {string} doctrine
 */

export const Difficulty = Object.freeze({
  EASY: 0,
  NORMAL: 1,
  HARD: 2,
});
export const DIFFICULTY_IDS = /** @type {const} */ ([
  "easy", "normal", "hard",
]);
/** @typedef {(typeof DIFFICULTY_IDS)[number]} DifficultyId */
/**
 * @typedef {object} DifficultyRow
 * @property {DifficultyId} id
 * @property {number} councilTurns
 * @property {number} fleetTurns
 * @property {number} vigilance
 * @property {number} alarmTurns
 * @property {boolean} counters
 * @property {number} bonus
 */

export const Scale = Object.freeze({
  USUAL: 0,
  LARGE: 1,
  HUGE: 2,
  LARGEST: 3,
});
export const SCALE_IDS = /** @type {const} */ ([
  "usual", "large", "huge", "largest",
]);
/** @typedef {(typeof SCALE_IDS)[number]} ScaleId */
/**
 * @typedef {object} ScaleRow
 * @property {ScaleId} id
 * @property {number} systems
 * @property {number} economy
 * @property {number} science
 * @property {number} appeal
 */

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
 * @property {number} news
 */

export const DamageType = Object.freeze({
  KINETIC: 0,
  SHRAPNEL: 1,
  BEAM: 2,
  BLAST: 3,
  ION: 4,
});
export const DAMAGE_TYPE_IDS = /** @type {const} */ ([
  "kinetic", "shrapnel", "beam", "blast", "ion",
]);
/** @typedef {(typeof DAMAGE_TYPE_IDS)[number]} DamageTypeId */
/**
 * @typedef {object} DamageTypeRow
 * @property {DamageTypeId} id
 * @property {readonly number[]} percents
 */

export const Tactic = Object.freeze({
  VOLLEY: 0,
  FLAK: 1,
  LANCE: 2,
  TORPEDO: 3,
  JAM: 4,
  BOARD: 5,
});
export const TACTIC_IDS = /** @type {const} */ ([
  "volley", "flak", "lance", "torpedo", "jam", "board",
]);
/** @typedef {(typeof TACTIC_IDS)[number]} TacticId */
/**
 * @typedef {object} TacticRow
 * @property {TacticId} id
 * @property {{ count: number, faces: number, bonus: number }} roll
 * @property {number} damageType
 * @property {number} speed
 * @property {number} foils
 * @property {SpecialId} special
 * @property {number} chance
 */

export const Operation = Object.freeze({
  ADD: 0,
  SUBTRACT: 1,
  MULTIPLY: 2,
  DIVIDE: 3,
  REMAINDER: 4,
  LESS: 5,
  AT_MOST: 6,
  GREATER: 7,
  AT_LEAST: 8,
  EQUAL: 9,
  UNEQUAL: 10,
  DUPLICATE: 11,
  DROP: 12,
  SWAP: 13,
  RANDOM: 14,
  END: 15,
  JUMP: 16,
  IF: 17,
  BRANCH: 18,
  STORE: 19,
  RECALL: 20,
  PUSH: 21,
});
export const OPERATION_IDS = /** @type {const} */ ([
  "add", "subtract", "multiply", "divide", "remainder", "less",
  "at_most", "greater", "at_least", "equal", "unequal", "duplicate",
  "drop", "swap", "random", "end", "jump", "if",
  "branch", "store", "recall", "push",
]);
/** @typedef {(typeof OPERATION_IDS)[number]} OperationId */
/**
 * @typedef {object} OperationRow
 * @property {OperationId} id
 * @property {string} word
 * @property {number} operands
 * @property {OperandId} operand
 */

export const Fact = Object.freeze({
  BATTLE: 0,
  COLONY: 1,
  TECH: 2,
  WAR: 3,
  PEACE: 4,
  OFFER: 5,
  SIEGE: 6,
  CONQUEST: 7,
  ELIMINATED: 8,
  EVENT: 9,
  WARNING: 10,
  BUILT: 11,
});
export const FACT_IDS = /** @type {const} */ ([
  "battle", "colony", "tech", "war", "peace", "offer",
  "siege", "conquest", "eliminated", "event", "warning", "built",
]);
/** @typedef {(typeof FACT_IDS)[number]} FactId */
/**
 * @typedef {object} FactRow
 * @property {FactId} id
 * @property {AlertId} alert
 */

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
 * @property {SightId} sight
 * @property {readonly ArgumentId[]} arguments
 */

export const Command = Object.freeze({
  HELP: 0,
  STATUS: 1,
  MAP: 2,
  SYSTEM: 3,
  PLANETS: 4,
  FLEET_LIST: 5,
  TECH: 6,
  RESEARCH: 7,
  BUILD: 8,
  SHIP: 9,
  GO: 10,
  STOP: 11,
  RALLY: 12,
  FORECAST: 13,
  COLONISE: 14,
  CANCEL: 15,
  UNDO: 16,
  EMPIRES: 17,
  WAR: 18,
  PEACE: 19,
  END: 20,
  WAIT: 21,
  AUTO: 22,
  BATTLE: 23,
  DOCTRINE: 24,
  NEWS: 25,
  HISTORY: 26,
  SAVE: 27,
  LOAD: 28,
  SLOTS: 29,
  DUMP: 30,
  QUIT: 31,
});
export const COMMAND_IDS = /** @type {const} */ ([
  "help", "status", "map", "system", "planets", "fleet_list",
  "tech", "research", "build", "ship", "go", "stop",
  "rally", "forecast", "colonise", "cancel", "undo", "empires",
  "war", "peace", "end", "wait", "auto", "battle",
  "doctrine", "news", "history", "save", "load", "slots",
  "dump", "quit",
]);
/** @typedef {(typeof COMMAND_IDS)[number]} CommandId */
/**
 * @typedef {object} CommandRow
 * @property {CommandId} id
 * @property {readonly string[]} words
 * @property {"help" | "status" | "map" | "sys" | "planets" | "fleets" | "tech" | "r" | "b" | "ship" | "go" | "stop" | "rally" | "forecast" | "col" | "cancel" | "undo" | "emp" | "war" | "peace" | "end" | "wait" | "auto" | "battle" | "doctrine" | "news" | "history" | "save" | "load" | "slots" | "dump" | "quit"} topic
 * @property {string} parameters
 * @property {number} required
 * @property {number} optional
 * @property {number} repeats
 * @property {boolean} shows
 * @property {boolean} acts
 * @property {boolean} path
 * @property {boolean} endsTurn
 * @property {boolean} answered
 */

/** @type {readonly Readonly<OperationRow>[]} */
export const OPERATION_TABLE = [
  { id: "add", word: "+", operands: 0, operand: "none" },
  { id: "subtract", word: "-", operands: 0, operand: "none" },
  { id: "multiply", word: "*", operands: 0, operand: "none" },
  { id: "divide", word: "/", operands: 0, operand: "none" },
  { id: "remainder", word: "%", operands: 0, operand: "none" },
  { id: "less", word: "<", operands: 0, operand: "none" },
  { id: "at_most", word: "<=", operands: 0, operand: "none" },
  { id: "greater", word: ">", operands: 0, operand: "none" },
  { id: "at_least", word: ">=", operands: 0, operand: "none" },
  { id: "equal", word: "=", operands: 0, operand: "none" },
  { id: "unequal", word: "!=", operands: 0, operand: "none" },
  { id: "duplicate", word: "dup", operands: 0, operand: "none" },
  { id: "drop", word: "drop", operands: 0, operand: "none" },
  { id: "swap", word: "swap", operands: 0, operand: "none" },
  { id: "random", word: "random", operands: 0, operand: "none" },
  { id: "end", word: "end", operands: 0, operand: "none" },
  { id: "jump", word: "jump", operands: 1, operand: "label" },
  { id: "if", word: "if", operands: 1, operand: "label" },
  { id: "branch", word: "branch", operands: 2, operand: "label" },
  { id: "store", word: "store", operands: 1, operand: "register" },
  { id: "recall", word: "recall", operands: 1, operand: "register" },
  { id: "push", word: "", operands: 0, operand: "none" },
];

/** @type {readonly Readonly<NewsRow>[]} */
export const NEWS_TABLE = [
  { id: "battle", sight: "fleets", arguments: ["system", "seat", "number", "seat", "number"] },
  { id: "battle_start", sight: "public", arguments: ["system", "seat", "number", "number"] },
  { id: "battle_round", sight: "public", arguments: ["number", "number", "number"] },
  { id: "battle_won", sight: "public", arguments: ["number"] },
  { id: "battle_lost", sight: "public", arguments: ["number"] },
  { id: "battle_drawn", sight: "public", arguments: ["number", "number"] },
  { id: "colony", sight: "place", arguments: ["seat", "planet"] },
  { id: "tech", sight: "public", arguments: ["tech"] },
  { id: "war", sight: "public", arguments: ["seat", "seat"] },
  { id: "peace", sight: "public", arguments: ["seat", "seat"] },
  { id: "offer", sight: "public", arguments: ["seat"] },
  { id: "siege", sight: "fleets", arguments: ["seat", "planet", "seat"] },
  { id: "conquest", sight: "place", arguments: ["seat", "planet", "seat"] },
  { id: "eliminated", sight: "public", arguments: ["seat"] },
  { id: "meteor", sight: "place", arguments: ["planet", "seat", "number"] },
  { id: "vein", sight: "place", arguments: ["planet", "seat", "resource"] },
  { id: "pirates", sight: "fleets", arguments: ["system", "seat"] },
  { id: "breakthrough", sight: "public", arguments: ["seat", "number"] },
  { id: "unrest", sight: "place", arguments: ["planet", "seat"] },
  { id: "boom", sight: "public", arguments: ["seat"] },
  { id: "flare", sight: "public", arguments: ["seat"] },
  { id: "derelict", sight: "fleets", arguments: ["seat", "system"] },
  { id: "pirates_beaten", sight: "fleets", arguments: ["seat", "system"] },
  { id: "stargate", sight: "public", arguments: ["seat"] },
  { id: "riches", sight: "public", arguments: ["seat", "number", "number"] },
  { id: "built", sight: "public", arguments: ["planet", "building", "number"] },
  { id: "launched", sight: "public", arguments: ["planet", "unit", "number"] },
  { id: "overrun", sight: "public", arguments: ["system"] },
];

/**
 * @typedef {object} Edition
 * @property {number} number
 * @property {boolean} skilledRivals
 * @property {boolean} rivalDoctrines
 * @property {boolean} strongestBesieges
 * @property {boolean} scaledGoals
 * @property {boolean} plainArguments
 * @property {boolean} keepsOrders
 * @property {boolean} standingOrders
 * @property {boolean} decisionAids
 * @property {boolean} strictFog
 * @property {number} defaultSystemsLeast
 * @property {number} defaultSystemsSpread
 * @property {number} fourEmpiresChance
 * @property {number} extraLaneChance
 * @property {number} extraLaneLimit
 * @property {number} baseScience
 * @property {number} shipsPerYard
 * @property {number} colonyPriceStep
 * @property {number} stargateHeadStart
 * @property {number} captureMineLoss
 * @property {number} truceTurns
 * @property {number} shortestWar
 * @property {number} offerTurns
 * @property {number} peaceThreshold
 * @property {number} peaceRatioCap
 * @property {number} peaceWeaknessDivisor
 * @property {number} peacePerOtherWar
 * @property {number} peacePerGrudge
 * @property {number} warThreshold
 * @property {number} warChance
 * @property {number} warRatioCap
 * @property {number} warAttackDivisor
 * @property {number} warStrengthDivisor
 * @property {number} warWeaknessDivisor
 * @property {number} warPerOwnWar
 * @property {number} neighbourLanes
 * @property {number} neighbourBonus
 * @property {number} aiShortestWar
 * @property {number} aiShortestPeace
 * @property {number} battleGrudge
 * @property {number} refusalGrudge
 * @property {number} conquestGrudge
 * @property {number} grudgeFadeTurns
 * @property {number} eventChance
 * @property {number} meteorMetal
 * @property {number} meteorSpread
 * @property {number} pirateGrowthTurns
 * @property {number} pirateBountyMetal
 * @property {number} pirateBountyGas
 * @property {number} pirateLootDivisor
 * @property {number} breakthroughProgress
 * @property {number} breakthroughSpread
 * @property {number} boomGas
 * @property {number} boomCrystal
 * @property {number} derelictFrigates
 * @property {number} scorePerPlanet
 * @property {number} scorePerTech
 * @property {number} scorePowerDivisor
 * @property {number} scoreProducedDivisor
 * @property {number} turnLimit
 * @property {number} economicGoal
 * @property {number} economicWarning
 * @property {number} aiCouncilTurns
 * @property {number} aiGarrisonRatio
 * @property {number} aiLeastPriority
 * @property {number} aiShipScale
 * @property {number} aiYardScale
 * @property {number} aiOwnedOffset
 * @property {number} waryTurns
 * @property {number} aiLeastAppeal
 * @property {number} aiPrimeAppeal
 * @property {number} aiReserve
 * @property {number} aiScouts
 * @property {number} aiPlanetsPerScout
 * @property {number} aiHomeLanes
 * @property {number} aiDecoyDivisor
 * @property {number} aiLeaderPercent
 * @property {number} aiSurePercent
 * @property {number} duelEconomyPercent
 * @property {number} duelSciencePercent
 * @property {number} plainRoll
 * @property {number} foiledPercent
 * @property {readonly number[]} arenaUnits
 * @property {readonly number[]} startResources
 * @property {readonly number[]} startLevels
 * @property {readonly number[]} startShips
 * @property {readonly number[]} colonyPrice
 * @property {readonly number[]} planetsPerSystemWeights
 * @property {readonly number[]} pirateShips
 * @property {readonly number[]} pirateSizeDivisors
 * @property {readonly Readonly<PlanetKindRow>[]} planetKinds
 * @property {readonly Readonly<BuildingRow>[]} buildings
 * @property {readonly Readonly<UnitRow>[]} units
 * @property {readonly Readonly<TechRow>[]} techs
 * @property {readonly Readonly<PersonalityRow>[]} personalities
 * @property {readonly Readonly<DifficultyRow>[]} difficulties
 * @property {readonly Readonly<ScaleRow>[]} scales
 * @property {readonly Readonly<EventRow>[]} events
 * @property {readonly Readonly<DamageTypeRow>[]} damageTypes
 * @property {readonly Readonly<TacticRow>[]} tactics
 * @property {readonly Readonly<FactRow>[]} facts
 * @property {readonly Readonly<CommandRow>[]} commands
 */

/** @type {readonly Readonly<Edition>[]} the oldest first */
export const EDITIONS = [
  {
    number: 1,
    skilledRivals: false,
    rivalDoctrines: false,
    strongestBesieges: false,
    scaledGoals: false,
    plainArguments: false,
    keepsOrders: false,
    standingOrders: false,
    decisionAids: false,
    strictFog: false,
    defaultSystemsLeast: 12,
    defaultSystemsSpread: 7,
    fourEmpiresChance: 30,
    extraLaneChance: 55,
    extraLaneLimit: 4,
    baseScience: 3,
    shipsPerYard: 4,
    colonyPriceStep: 30,
    stargateHeadStart: 100,
    captureMineLoss: 1,
    truceTurns: 4,
    shortestWar: 2,
    offerTurns: 3,
    peaceThreshold: 90,
    peaceRatioCap: 150,
    peaceWeaknessDivisor: 2,
    peacePerOtherWar: 15,
    peacePerGrudge: 3,
    warThreshold: 95,
    warChance: 40,
    warRatioCap: 300,
    warAttackDivisor: 2,
    warStrengthDivisor: 4,
    warWeaknessDivisor: 2,
    warPerOwnWar: 30,
    neighbourLanes: 3,
    neighbourBonus: 25,
    aiShortestWar: 3,
    aiShortestPeace: 6,
    battleGrudge: 1,
    refusalGrudge: 1,
    conquestGrudge: 3,
    grudgeFadeTurns: 5,
    eventChance: 40,
    meteorMetal: 8,
    meteorSpread: 8,
    pirateGrowthTurns: 6,
    pirateBountyMetal: 20,
    pirateBountyGas: 10,
    pirateLootDivisor: 5,
    breakthroughProgress: 6,
    breakthroughSpread: 7,
    boomGas: 20,
    boomCrystal: 10,
    derelictFrigates: 2,
    scorePerPlanet: 10,
    scorePerTech: 6,
    scorePowerDivisor: 10,
    scoreProducedDivisor: 40,
    turnLimit: 150,
    economicGoal: 9800,
    economicWarning: 7840,
    aiCouncilTurns: 3,
    aiGarrisonRatio: 4,
    aiLeastPriority: 40,
    aiShipScale: 13,
    aiYardScale: 5,
    aiOwnedOffset: 2,
    waryTurns: 12,
    aiLeastAppeal: 20,
    aiPrimeAppeal: 400,
    aiReserve: 60,
    aiScouts: 2,
    aiPlanetsPerScout: 4,
    aiHomeLanes: 2,
    aiDecoyDivisor: 3,
    aiLeaderPercent: 120,
    aiSurePercent: 200,
    duelEconomyPercent: 100,
    duelSciencePercent: 100,
    plainRoll: 6,
    foiledPercent: 70,
    arenaUnits: [24, 16, 9, 4, 6],
    startResources: [120, 50, 30],
    startLevels: [2, 1, 1, 1],
    startShips: [2, 0, 1, 0],
    colonyPrice: [30, 12, 6],
    planetsPerSystemWeights: [6, 3, 1],
    pirateShips: [2, 0, 0, 0],
    pirateSizeDivisors: [1, 2, 3, 0],
    planetKinds: [
      { id: "homeworld", weight: 0, richness: [4, 2, 2], room: 12, science: 3 },
      { id: "garden", weight: 2, richness: [2, 1, 1], room: 9, science: 3 },
      { id: "desert", weight: 3, richness: [4, 0, 0], room: 6, science: 2 },
      { id: "giant", weight: 2, richness: [1, 3, 0], room: 5, science: 2 },
      { id: "ice", weight: 2, richness: [1, 0, 2], room: 5, science: 4 },
      { id: "ocean", weight: 1, richness: [1, 1, 0], room: 7, science: 5 },
      { id: "volcanic", weight: 2, richness: [3, 1, 1], room: 4, science: 1 },
    ],
    buildings: [
      { id: "mine", price: [14, 4, 0], turns: 2, topLevel: 5 },
      { id: "lab", price: [14, 0, 12], turns: 2, topLevel: 4 },
      { id: "yard", price: [30, 10, 5], turns: 3, topLevel: 3 },
      { id: "fort", price: [20, 5, 8], turns: 2, topLevel: 3 },
    ],
    units: [
      { id: "interceptor", price: [8, 3, 0], turns: 1, needs: null, hull: 40, strength: 4, damage: [12, 30, 7, 9, 6], sensor: "interceptors", enemySensor: "enemy_interceptors" },
      { id: "bomber", price: [10, 7, 2], turns: 2, needs: Tech.TORPEDOES, hull: 60, strength: 7, damage: [9, 20, 20, 50, 60], sensor: "bombers", enemySensor: "enemy_bombers" },
      { id: "frigate", price: [20, 6, 2], turns: 2, needs: null, hull: 110, strength: 10, damage: [48, 30, 28, 18, 24], sensor: "frigates", enemySensor: "enemy_frigates" },
      { id: "cruiser", price: [40, 14, 10], turns: 3, needs: Tech.DRYDOCKS, hull: 280, strength: 24, damage: [60, 45, 115, 70, 70], sensor: "cruisers", enemySensor: "enemy_cruisers" },
      { id: "fort", price: [0, 0, 0], turns: 0, needs: null, hull: 140, strength: 12, damage: [44, 24, 40, 36, 36], sensor: "forts", enemySensor: "enemy_forts" },
    ],
    techs: [
      { id: "robotics", branch: "industry", cost: 20, requires: [], effect: "income", amount: 10 },
      { id: "logistics", branch: "industry", cost: 35, requires: [], effect: "colony_discount", amount: 25 },
      { id: "terraforming", branch: "industry", cost: 70, requires: [Tech.LOGISTICS], effect: "room", amount: 2 },
      { id: "mining", branch: "industry", cost: 90, requires: [Tech.ROBOTICS], effect: "income", amount: 10 },
      { id: "nanoforges", branch: "industry", cost: 220, requires: [Tech.TERRAFORMING, Tech.MINING], effect: "income", amount: 15 },
      { id: "beams", branch: "military", cost: 20, requires: [], effect: "weapons", amount: 15 },
      { id: "alloys", branch: "military", cost: 30, requires: [], effect: "armor", amount: 15 },
      { id: "torpedoes", branch: "military", cost: 45, requires: [Tech.BEAMS], effect: "none", amount: 0 },
      { id: "drydocks", branch: "military", cost: 75, requires: [Tech.ALLOYS], effect: "none", amount: 0 },
      { id: "plasma", branch: "military", cost: 140, requires: [Tech.TORPEDOES], effect: "weapons", amount: 25 },
      { id: "deflectors", branch: "military", cost: 160, requires: [Tech.DRYDOCKS], effect: "armor", amount: 25 },
      { id: "computers", branch: "science", cost: 25, requires: [], effect: "science", amount: 20 },
      { id: "fusion", branch: "science", cost: 80, requires: [Tech.ROBOTICS, Tech.COMPUTERS], effect: "ship_discount", amount: 15 },
      { id: "quantum", branch: "science", cost: 130, requires: [Tech.COMPUTERS], effect: "science", amount: 25 },
      { id: "gravitics", branch: "science", cost: 240, requires: [Tech.ALLOYS, Tech.FUSION], effect: "armor", amount: 10 },
      { id: "wormholes", branch: "science", cost: 350, requires: [Tech.QUANTUM, Tech.GRAVITICS], effect: "science", amount: 20 },
      { id: "stargate", branch: "science", cost: 750, requires: [Tech.WORMHOLES], effect: "none", amount: 0 },
    ],
    personalities: [
      { id: "warlord", attack: 160, peace: 40, wants: [23, 5, 19, 1, 19, 27], warWants: [12, 6, 24, 1, 36, 18], studies: [8, 31, 6], caution: 144, guard: [0, 0], doctrine: "" },
      { id: "builder", attack: 90, peace: 120, wants: [55, 8, 9, 3, 7, 34], warWants: [35, 5, 12, 6, 25, 20], studies: [32, 8, 7], caution: 156, guard: [0, 0], doctrine: "" },
      { id: "scholar", attack: 56, peace: 129, wants: [24, 29, 10, 3, 8, 26], warWants: [14, 25, 15, 6, 18, 16], studies: [7, 7, 38], caution: 181, guard: [0, 0], doctrine: "" },
    ],
    difficulties: [
      { id: "easy", councilTurns: 3, fleetTurns: 3, vigilance: 50, alarmTurns: 0, counters: false, bonus: 0 },
      { id: "normal", councilTurns: 2, fleetTurns: 1, vigilance: 100, alarmTurns: 15, counters: true, bonus: 0 },
      { id: "hard", councilTurns: 1, fleetTurns: 1, vigilance: 110, alarmTurns: 20, counters: true, bonus: 10 },
    ],
    scales: [
      { id: "usual", systems: 18, economy: 100, science: 100, appeal: 100 },
      { id: "large", systems: 60, economy: 100, science: 100, appeal: 100 },
      { id: "huge", systems: 150, economy: 100, science: 100, appeal: 100 },
      { id: "largest", systems: 200, economy: 100, science: 100, appeal: 100 },
    ],
    events: [
      { id: "meteor", weight: 20, fromTurn: 1, news: News.METEOR },
      { id: "vein", weight: 15, fromTurn: 1, news: News.VEIN },
      { id: "pirates", weight: 20, fromTurn: 6, news: News.PIRATES },
      { id: "breakthrough", weight: 15, fromTurn: 1, news: News.BREAKTHROUGH },
      { id: "unrest", weight: 10, fromTurn: 5, news: News.UNREST },
      { id: "boom", weight: 15, fromTurn: 1, news: News.BOOM },
      { id: "flare", weight: 10, fromTurn: 1, news: News.FLARE },
      { id: "derelict", weight: 8, fromTurn: 3, news: News.DERELICT },
    ],
    damageTypes: [
      { id: "kinetic", percents: [105, 100, 100, 100, 95] },
      { id: "shrapnel", percents: [150, 145, 75, 65, 60] },
      { id: "beam", percents: [70, 75, 155, 95, 80] },
      { id: "blast", percents: [60, 65, 85, 150, 155] },
      { id: "ion", percents: [85, 90, 100, 110, 120] },
    ],
    tactics: [
      { id: "volley", roll: { count: 2, faces: 4, bonus: 1 }, damageType: DamageType.KINETIC, speed: 10, foils: Tactic.BOARD, special: "none", chance: 0 },
      { id: "flak", roll: { count: 3, faces: 3, bonus: 0 }, damageType: DamageType.SHRAPNEL, speed: 15, foils: Tactic.VOLLEY, special: "none", chance: 0 },
      { id: "lance", roll: { count: 1, faces: 9, bonus: 1 }, damageType: DamageType.BEAM, speed: 10, foils: Tactic.FLAK, special: "none", chance: 0 },
      { id: "torpedo", roll: { count: 2, faces: 5, bonus: 0 }, damageType: DamageType.BLAST, speed: 0, foils: Tactic.LANCE, special: "none", chance: 0 },
      { id: "jam", roll: { count: 1, faces: 4, bonus: 2 }, damageType: DamageType.ION, speed: 20, foils: Tactic.TORPEDO, special: "stun", chance: 28 },
      { id: "board", roll: { count: 1, faces: 4, bonus: 2 }, damageType: DamageType.KINETIC, speed: 0, foils: Tactic.JAM, special: "knock_out", chance: 60 },
    ],
    facts: [
      { id: "battle", alert: "involved" },
      { id: "colony", alert: "never" },
      { id: "tech", alert: "never" },
      { id: "war", alert: "involved" },
      { id: "peace", alert: "never" },
      { id: "offer", alert: "target" },
      { id: "siege", alert: "target" },
      { id: "conquest", alert: "involved" },
      { id: "eliminated", alert: "never" },
      { id: "event", alert: "never" },
      { id: "warning", alert: "never" },
      { id: "built", alert: "never" },
    ],
    commands: [
      { id: "help", words: ["help"], topic: "help", parameters: "[COMMAND]", required: 1, optional: 0, repeats: 0, shows: true, acts: false, path: false, endsTurn: false, answered: false },
      { id: "status", words: [], topic: "status", parameters: "", required: 0, optional: 0, repeats: 0, shows: true, acts: false, path: false, endsTurn: false, answered: false },
      { id: "map", words: ["map"], topic: "map", parameters: "[N]", required: 1, optional: 0, repeats: 0, shows: true, acts: false, path: false, endsTurn: false, answered: false },
      { id: "system", words: ["sys"], topic: "sys", parameters: "N", required: 1, optional: 0, repeats: 0, shows: false, acts: false, path: false, endsTurn: false, answered: false },
      { id: "planets", words: ["planets"], topic: "planets", parameters: "", required: 0, optional: 0, repeats: 0, shows: true, acts: false, path: false, endsTurn: false, answered: false },
      { id: "fleet_list", words: [], topic: "fleets", parameters: "", required: 0, optional: 0, repeats: 0, shows: true, acts: false, path: false, endsTurn: false, answered: false },
      { id: "tech", words: ["tech"], topic: "tech", parameters: "", required: 0, optional: 0, repeats: 0, shows: true, acts: false, path: false, endsTurn: false, answered: false },
      { id: "research", words: ["r"], topic: "r", parameters: "TECH", required: 1, optional: 0, repeats: 0, shows: true, acts: true, path: false, endsTurn: false, answered: false },
      { id: "build", words: ["b"], topic: "b", parameters: "mine|lab|yard|fort PLANET", required: 2, optional: 0, repeats: 0, shows: true, acts: true, path: false, endsTurn: false, answered: false },
      { id: "ship", words: ["ship"], topic: "ship", parameters: "KIND COUNT PLANET", required: 3, optional: 0, repeats: 0, shows: true, acts: true, path: false, endsTurn: false, answered: false },
      { id: "go", words: ["go"], topic: "go", parameters: "FROM TO [KIND COUNT]...", required: 2, optional: 0, repeats: 2, shows: false, acts: true, path: false, endsTurn: false, answered: false },
      { id: "stop", words: ["stop"], topic: "stop", parameters: "N", required: 1, optional: 0, repeats: 0, shows: false, acts: true, path: false, endsTurn: false, answered: false },
      { id: "rally", words: [], topic: "rally", parameters: "SYSTEM|off", required: 0, optional: 0, repeats: 1, shows: true, acts: true, path: false, endsTurn: false, answered: false },
      { id: "forecast", words: [], topic: "forecast", parameters: "SYSTEM [FROM]...", required: 1, optional: 0, repeats: 1, shows: false, acts: false, path: false, endsTurn: false, answered: false },
      { id: "colonise", words: ["col"], topic: "col", parameters: "PLANET", required: 1, optional: 0, repeats: 0, shows: true, acts: true, path: false, endsTurn: false, answered: false },
      { id: "cancel", words: [], topic: "cancel", parameters: "[KIND] [PLANET]...", required: 0, optional: 0, repeats: 1, shows: false, acts: true, path: false, endsTurn: false, answered: false },
      { id: "undo", words: [], topic: "undo", parameters: "", required: 0, optional: 0, repeats: 0, shows: false, acts: true, path: false, endsTurn: false, answered: false },
      { id: "empires", words: ["emp"], topic: "emp", parameters: "", required: 0, optional: 0, repeats: 0, shows: true, acts: false, path: false, endsTurn: false, answered: false },
      { id: "war", words: ["war"], topic: "war", parameters: "LETTER", required: 1, optional: 0, repeats: 0, shows: false, acts: true, path: false, endsTurn: false, answered: false },
      { id: "peace", words: ["peace"], topic: "peace", parameters: "LETTER", required: 1, optional: 0, repeats: 0, shows: false, acts: true, path: false, endsTurn: false, answered: true },
      { id: "end", words: ["end"], topic: "end", parameters: "", required: 0, optional: 0, repeats: 0, shows: false, acts: true, path: false, endsTurn: true, answered: false },
      { id: "wait", words: ["wait"], topic: "wait", parameters: "N", required: 1, optional: 0, repeats: 0, shows: false, acts: true, path: false, endsTurn: true, answered: false },
      { id: "auto", words: ["auto"], topic: "auto", parameters: "N", required: 1, optional: 0, repeats: 0, shows: false, acts: true, path: false, endsTurn: true, answered: false },
      { id: "battle", words: ["battle"], topic: "battle", parameters: "", required: 0, optional: 0, repeats: 0, shows: true, acts: false, path: false, endsTurn: false, answered: false },
      { id: "doctrine", words: ["doctrine"], topic: "doctrine", parameters: "FILE|off", required: 1, optional: 0, repeats: 0, shows: true, acts: true, path: true, endsTurn: false, answered: false },
      { id: "news", words: ["news"], topic: "news", parameters: "", required: 0, optional: 0, repeats: 0, shows: true, acts: false, path: false, endsTurn: false, answered: false },
      { id: "history", words: ["history"], topic: "history", parameters: "", required: 0, optional: 0, repeats: 0, shows: true, acts: false, path: false, endsTurn: false, answered: false },
      { id: "save", words: ["save"], topic: "save", parameters: "N", required: 1, optional: 0, repeats: 0, shows: false, acts: false, path: false, endsTurn: false, answered: false },
      { id: "load", words: ["load"], topic: "load", parameters: "N|backup", required: 1, optional: 0, repeats: 0, shows: false, acts: false, path: false, endsTurn: false, answered: false },
      { id: "slots", words: ["slots"], topic: "slots", parameters: "", required: 0, optional: 0, repeats: 0, shows: false, acts: false, path: false, endsTurn: false, answered: false },
      { id: "dump", words: ["dump"], topic: "dump", parameters: "", required: 0, optional: 0, repeats: 0, shows: true, acts: false, path: false, endsTurn: false, answered: false },
      { id: "quit", words: ["quit"], topic: "quit", parameters: "", required: 0, optional: 0, repeats: 0, shows: false, acts: false, path: false, endsTurn: false, answered: false },
    ],
  },
  {
    number: 2,
    skilledRivals: true,
    rivalDoctrines: true,
    strongestBesieges: false,
    scaledGoals: true,
    plainArguments: true,
    keepsOrders: true,
    standingOrders: true,
    decisionAids: true,
    strictFog: true,
    defaultSystemsLeast: 12,
    defaultSystemsSpread: 7,
    fourEmpiresChance: 30,
    extraLaneChance: 55,
    extraLaneLimit: 4,
    baseScience: 3,
    shipsPerYard: 4,
    colonyPriceStep: 30,
    stargateHeadStart: 100,
    captureMineLoss: 1,
    truceTurns: 4,
    shortestWar: 2,
    offerTurns: 3,
    peaceThreshold: 90,
    peaceRatioCap: 150,
    peaceWeaknessDivisor: 2,
    peacePerOtherWar: 15,
    peacePerGrudge: 3,
    warThreshold: 95,
    warChance: 40,
    warRatioCap: 300,
    warAttackDivisor: 2,
    warStrengthDivisor: 4,
    warWeaknessDivisor: 2,
    warPerOwnWar: 30,
    neighbourLanes: 3,
    neighbourBonus: 25,
    aiShortestWar: 3,
    aiShortestPeace: 6,
    battleGrudge: 1,
    refusalGrudge: 1,
    conquestGrudge: 3,
    grudgeFadeTurns: 5,
    eventChance: 40,
    meteorMetal: 8,
    meteorSpread: 8,
    pirateGrowthTurns: 6,
    pirateBountyMetal: 20,
    pirateBountyGas: 10,
    pirateLootDivisor: 5,
    breakthroughProgress: 6,
    breakthroughSpread: 7,
    boomGas: 20,
    boomCrystal: 10,
    derelictFrigates: 2,
    scorePerPlanet: 10,
    scorePerTech: 6,
    scorePowerDivisor: 10,
    scoreProducedDivisor: 40,
    turnLimit: 150,
    economicGoal: 9800,
    economicWarning: 7840,
    aiCouncilTurns: 3,
    aiGarrisonRatio: 4,
    aiLeastPriority: 40,
    aiShipScale: 13,
    aiYardScale: 5,
    aiOwnedOffset: 2,
    waryTurns: 12,
    aiLeastAppeal: 5,
    aiPrimeAppeal: 1168,
    aiReserve: 20,
    aiScouts: 3,
    aiPlanetsPerScout: 9,
    aiHomeLanes: 1,
    aiDecoyDivisor: 2,
    aiLeaderPercent: 168,
    aiSurePercent: 210,
    duelEconomyPercent: 86,
    duelSciencePercent: 59,
    plainRoll: 6,
    foiledPercent: 70,
    arenaUnits: [24, 16, 9, 4, 6],
    startResources: [110, 55, 45],
    startLevels: [2, 1, 1, 1],
    startShips: [2, 0, 1, 0],
    colonyPrice: [26, 13, 11],
    planetsPerSystemWeights: [6, 3, 1],
    pirateShips: [2, 0, 0, 0],
    pirateSizeDivisors: [1, 2, 3, 0],
    planetKinds: [
      { id: "homeworld", weight: 0, richness: [4, 2, 2], room: 12, science: 3 },
      { id: "garden", weight: 2, richness: [2, 1, 1], room: 9, science: 3 },
      { id: "desert", weight: 3, richness: [4, 0, 0], room: 6, science: 2 },
      { id: "giant", weight: 2, richness: [1, 3, 0], room: 5, science: 2 },
      { id: "ice", weight: 2, richness: [1, 0, 2], room: 5, science: 4 },
      { id: "ocean", weight: 1, richness: [1, 1, 0], room: 7, science: 5 },
      { id: "volcanic", weight: 2, richness: [3, 1, 1], room: 4, science: 1 },
    ],
    buildings: [
      { id: "mine", price: [12, 6, 4], turns: 2, topLevel: 5 },
      { id: "lab", price: [10, 4, 10], turns: 2, topLevel: 4 },
      { id: "yard", price: [24, 12, 10], turns: 3, topLevel: 3 },
      { id: "fort", price: [12, 6, 12], turns: 2, topLevel: 3 },
    ],
    units: [
      { id: "interceptor", price: [6, 4, 1], turns: 1, needs: null, hull: 40, strength: 4, damage: [12, 30, 9, 19, 8], sensor: "interceptors", enemySensor: "enemy_interceptors" },
      { id: "bomber", price: [8, 5, 6], turns: 2, needs: Tech.TORPEDOES, hull: 60, strength: 7, damage: [9, 20, 24, 50, 60], sensor: "bombers", enemySensor: "enemy_bombers" },
      { id: "frigate", price: [16, 7, 5], turns: 2, needs: null, hull: 110, strength: 10, damage: [48, 30, 28, 18, 24], sensor: "frigates", enemySensor: "enemy_frigates" },
      { id: "cruiser", price: [32, 17, 17], turns: 3, needs: Tech.DRYDOCKS, hull: 280, strength: 24, damage: [60, 45, 115, 70, 70], sensor: "cruisers", enemySensor: "enemy_cruisers" },
      { id: "fort", price: [0, 0, 0], turns: 0, needs: null, hull: 140, strength: 12, damage: [44, 24, 40, 36, 36], sensor: "forts", enemySensor: "enemy_forts" },
    ],
    techs: [
      { id: "robotics", branch: "industry", cost: 20, requires: [], effect: "income", amount: 10 },
      { id: "logistics", branch: "industry", cost: 35, requires: [], effect: "colony_discount", amount: 25 },
      { id: "terraforming", branch: "industry", cost: 70, requires: [Tech.LOGISTICS], effect: "room", amount: 2 },
      { id: "mining", branch: "industry", cost: 90, requires: [Tech.ROBOTICS], effect: "income", amount: 10 },
      { id: "nanoforges", branch: "industry", cost: 220, requires: [Tech.TERRAFORMING, Tech.MINING], effect: "income", amount: 15 },
      { id: "beams", branch: "military", cost: 20, requires: [], effect: "weapons", amount: 15 },
      { id: "alloys", branch: "military", cost: 30, requires: [], effect: "armor", amount: 15 },
      { id: "torpedoes", branch: "military", cost: 45, requires: [Tech.BEAMS], effect: "none", amount: 0 },
      { id: "drydocks", branch: "military", cost: 75, requires: [Tech.ALLOYS], effect: "none", amount: 0 },
      { id: "plasma", branch: "military", cost: 140, requires: [Tech.TORPEDOES], effect: "weapons", amount: 25 },
      { id: "deflectors", branch: "military", cost: 160, requires: [Tech.DRYDOCKS], effect: "armor", amount: 25 },
      { id: "computers", branch: "science", cost: 25, requires: [], effect: "science", amount: 20 },
      { id: "fusion", branch: "science", cost: 80, requires: [Tech.ROBOTICS, Tech.COMPUTERS], effect: "ship_discount", amount: 15 },
      { id: "quantum", branch: "science", cost: 130, requires: [Tech.COMPUTERS], effect: "science", amount: 25 },
      { id: "gravitics", branch: "science", cost: 240, requires: [Tech.ALLOYS, Tech.FUSION], effect: "room", amount: 2 },
      { id: "wormholes", branch: "science", cost: 350, requires: [Tech.QUANTUM, Tech.GRAVITICS], effect: "science", amount: 20 },
      { id: "stargate", branch: "science", cost: 860, requires: [Tech.WORMHOLES], effect: "none", amount: 0 },
    ],
    personalities: [
      { id: "warlord", attack: 238, peace: 78, wants: [31, 14, 11, 8, 573, 134], warWants: [45, 6, 10, 10, 505, 76], studies: [23, 31, 3], caution: 114, guard: [137, 200], doctrine: "random 3 % if strike board end strike: enemy_frigates 2 * enemy_interceptors enemy_bombers + < if light enemy_frigates enemy_cruisers 3 * enemy_forts + > if medium torpedo end medium: lance end light: flak" },
      { id: "builder", attack: 168, peace: 112, wants: [26, 17, 8, 15, 54, 34], warWants: [20, 5, 12, 34, 83, 150], studies: [35, 5, 7], caution: 123, guard: [72, 121], doctrine: "enemy_tactic 0 >= random 3 % * if foil jam random 2 % + end foil: enemy_tactic 1 + 6 %" },
      { id: "scholar", attack: 132, peace: 116, wants: [33, 71, 24, 15, 90, 79], warWants: [18, 80, 6, 11, 138, 61], studies: [3, 3, 38], caution: 123, guard: [33, 109], doctrine: "enemy_tactic 0 >= random 4 % 0 = * if foil enemy_interceptors 2 * enemy_bombers 3 * + store light enemy_frigates 5 * store medium enemy_cruisers 14 * enemy_forts 8 * + dup recall light > swap recall medium > * if heavy recall light recall medium > if swarm lance end swarm: flak end heavy: torpedo end foil: enemy_tactic 1 + 6 %" },
    ],
    difficulties: [
      { id: "easy", councilTurns: 5, fleetTurns: 5, vigilance: 40, alarmTurns: 0, counters: false, bonus: 0 },
      { id: "normal", councilTurns: 2, fleetTurns: 1, vigilance: 100, alarmTurns: 35, counters: true, bonus: 0 },
      { id: "hard", councilTurns: 1, fleetTurns: 1, vigilance: 110, alarmTurns: 35, counters: true, bonus: 10 },
    ],
    scales: [
      { id: "usual", systems: 18, economy: 100, science: 100, appeal: 100 },
      { id: "large", systems: 60, economy: 820, science: 640, appeal: 79 },
      { id: "huge", systems: 150, economy: 1340, science: 1360, appeal: 57 },
      { id: "largest", systems: 200, economy: 1480, science: 1560, appeal: 57 },
    ],
    events: [
      { id: "meteor", weight: 20, fromTurn: 1, news: News.METEOR },
      { id: "vein", weight: 15, fromTurn: 1, news: News.VEIN },
      { id: "pirates", weight: 20, fromTurn: 6, news: News.PIRATES },
      { id: "breakthrough", weight: 15, fromTurn: 1, news: News.BREAKTHROUGH },
      { id: "unrest", weight: 10, fromTurn: 5, news: News.UNREST },
      { id: "boom", weight: 15, fromTurn: 1, news: News.BOOM },
      { id: "flare", weight: 10, fromTurn: 1, news: News.FLARE },
      { id: "derelict", weight: 8, fromTurn: 3, news: News.DERELICT },
    ],
    damageTypes: [
      { id: "kinetic", percents: [105, 100, 100, 100, 95] },
      { id: "shrapnel", percents: [150, 145, 75, 65, 60] },
      { id: "beam", percents: [70, 75, 155, 95, 80] },
      { id: "blast", percents: [60, 65, 85, 150, 155] },
      { id: "ion", percents: [85, 90, 100, 110, 120] },
    ],
    tactics: [
      { id: "volley", roll: { count: 2, faces: 4, bonus: 1 }, damageType: DamageType.KINETIC, speed: 10, foils: Tactic.BOARD, special: "none", chance: 0 },
      { id: "flak", roll: { count: 3, faces: 3, bonus: 0 }, damageType: DamageType.SHRAPNEL, speed: 15, foils: Tactic.VOLLEY, special: "none", chance: 0 },
      { id: "lance", roll: { count: 1, faces: 9, bonus: 1 }, damageType: DamageType.BEAM, speed: 10, foils: Tactic.FLAK, special: "none", chance: 0 },
      { id: "torpedo", roll: { count: 2, faces: 5, bonus: 0 }, damageType: DamageType.BLAST, speed: 0, foils: Tactic.LANCE, special: "none", chance: 0 },
      { id: "jam", roll: { count: 1, faces: 4, bonus: 2 }, damageType: DamageType.ION, speed: 20, foils: Tactic.TORPEDO, special: "stun", chance: 28 },
      { id: "board", roll: { count: 1, faces: 4, bonus: 2 }, damageType: DamageType.KINETIC, speed: 0, foils: Tactic.JAM, special: "knock_out", chance: 60 },
    ],
    facts: [
      { id: "battle", alert: "involved" },
      { id: "colony", alert: "never" },
      { id: "tech", alert: "never" },
      { id: "war", alert: "involved" },
      { id: "peace", alert: "never" },
      { id: "offer", alert: "target" },
      { id: "siege", alert: "target" },
      { id: "conquest", alert: "involved" },
      { id: "eliminated", alert: "never" },
      { id: "event", alert: "never" },
      { id: "warning", alert: "rival" },
      { id: "built", alert: "never" },
    ],
    commands: [
      { id: "help", words: ["help", "?"], topic: "help", parameters: "[TOPIC]", required: 1, optional: 0, repeats: 1, shows: true, acts: false, path: false, endsTurn: false, answered: false },
      { id: "status", words: ["status"], topic: "status", parameters: "", required: 0, optional: 0, repeats: 0, shows: true, acts: false, path: false, endsTurn: false, answered: false },
      { id: "map", words: ["map"], topic: "map", parameters: "[SYSTEM] [strength]", required: 1, optional: 0, repeats: 1, shows: true, acts: false, path: false, endsTurn: false, answered: false },
      { id: "system", words: ["sys", "system"], topic: "sys", parameters: "SYSTEM", required: 1, optional: 0, repeats: 1, shows: false, acts: false, path: false, endsTurn: false, answered: false },
      { id: "planets", words: ["planets"], topic: "planets", parameters: "", required: 0, optional: 0, repeats: 0, shows: true, acts: false, path: false, endsTurn: false, answered: false },
      { id: "fleet_list", words: ["fleets"], topic: "fleets", parameters: "", required: 0, optional: 0, repeats: 0, shows: true, acts: false, path: false, endsTurn: false, answered: false },
      { id: "tech", words: ["tech"], topic: "tech", parameters: "", required: 0, optional: 0, repeats: 0, shows: true, acts: false, path: false, endsTurn: false, answered: false },
      { id: "research", words: ["r", "research"], topic: "r", parameters: "TECH", required: 1, optional: 0, repeats: 1, shows: true, acts: true, path: false, endsTurn: false, answered: false },
      { id: "build", words: ["b", "build"], topic: "b", parameters: "BUILDING [PLANET]...", required: 1, optional: 0, repeats: 1, shows: true, acts: true, path: false, endsTurn: false, answered: false },
      { id: "ship", words: ["ship", "ships"], topic: "ship", parameters: "KIND [COUNT] [PLANET]...", required: 1, optional: 0, repeats: 1, shows: true, acts: true, path: false, endsTurn: false, answered: false },
      { id: "go", words: ["go", "move", "send"], topic: "go", parameters: "[FROM] TO [KIND COUNT]...", required: 1, optional: 0, repeats: 1, shows: false, acts: true, path: false, endsTurn: false, answered: false },
      { id: "stop", words: ["stop"], topic: "stop", parameters: "[SYSTEM]", required: 0, optional: 0, repeats: 1, shows: false, acts: true, path: false, endsTurn: false, answered: false },
      { id: "rally", words: ["rally"], topic: "rally", parameters: "SYSTEM|off", required: 0, optional: 0, repeats: 1, shows: true, acts: true, path: false, endsTurn: false, answered: false },
      { id: "forecast", words: ["forecast"], topic: "forecast", parameters: "SYSTEM [FROM]...", required: 1, optional: 0, repeats: 1, shows: false, acts: false, path: false, endsTurn: false, answered: false },
      { id: "colonise", words: ["col", "colonize", "colonise", "settle"], topic: "col", parameters: "PLANET...", required: 1, optional: 0, repeats: 1, shows: true, acts: true, path: false, endsTurn: false, answered: false },
      { id: "cancel", words: ["cancel"], topic: "cancel", parameters: "[KIND] [PLANET]...", required: 0, optional: 0, repeats: 1, shows: false, acts: true, path: false, endsTurn: false, answered: false },
      { id: "undo", words: ["undo"], topic: "undo", parameters: "", required: 0, optional: 0, repeats: 0, shows: false, acts: true, path: false, endsTurn: false, answered: false },
      { id: "empires", words: ["emp", "empires"], topic: "emp", parameters: "", required: 0, optional: 0, repeats: 0, shows: true, acts: false, path: false, endsTurn: false, answered: false },
      { id: "war", words: ["war"], topic: "war", parameters: "[EMPIRE]", required: 0, optional: 0, repeats: 1, shows: false, acts: true, path: false, endsTurn: false, answered: false },
      { id: "peace", words: ["peace"], topic: "peace", parameters: "[EMPIRE]", required: 0, optional: 0, repeats: 1, shows: false, acts: true, path: false, endsTurn: false, answered: true },
      { id: "end", words: ["end"], topic: "end", parameters: "", required: 0, optional: 0, repeats: 0, shows: false, acts: true, path: false, endsTurn: true, answered: false },
      { id: "wait", words: ["wait"], topic: "wait", parameters: "N", required: 1, optional: 0, repeats: 0, shows: false, acts: true, path: false, endsTurn: true, answered: false },
      { id: "auto", words: ["auto"], topic: "auto", parameters: "N", required: 1, optional: 0, repeats: 0, shows: false, acts: true, path: false, endsTurn: true, answered: false },
      { id: "battle", words: ["battle"], topic: "battle", parameters: "", required: 0, optional: 0, repeats: 0, shows: true, acts: false, path: false, endsTurn: false, answered: false },
      { id: "doctrine", words: ["doctrine"], topic: "doctrine", parameters: "FILE|off", required: 1, optional: 0, repeats: 0, shows: true, acts: true, path: true, endsTurn: false, answered: false },
      { id: "news", words: ["news"], topic: "news", parameters: "", required: 0, optional: 0, repeats: 0, shows: true, acts: false, path: false, endsTurn: false, answered: false },
      { id: "history", words: ["history"], topic: "history", parameters: "", required: 0, optional: 0, repeats: 0, shows: true, acts: false, path: false, endsTurn: false, answered: false },
      { id: "save", words: ["save"], topic: "save", parameters: "N", required: 1, optional: 0, repeats: 0, shows: false, acts: false, path: false, endsTurn: false, answered: false },
      { id: "load", words: ["load"], topic: "load", parameters: "N|backup", required: 1, optional: 0, repeats: 0, shows: false, acts: false, path: false, endsTurn: false, answered: false },
      { id: "slots", words: ["slots"], topic: "slots", parameters: "", required: 0, optional: 0, repeats: 0, shows: false, acts: false, path: false, endsTurn: false, answered: false },
      { id: "dump", words: ["dump"], topic: "dump", parameters: "", required: 0, optional: 0, repeats: 0, shows: true, acts: false, path: false, endsTurn: false, answered: false },
      { id: "quit", words: ["quit", "exit"], topic: "quit", parameters: "", required: 0, optional: 0, repeats: 0, shows: false, acts: false, path: false, endsTurn: false, answered: false },
    ],
  },
];
