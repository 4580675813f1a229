/* Generated from data/ by `make generate`. Do not edit.
 * This holds what all editions share: the limits, the ids, and the shape of an edition. */
/* clang-format off */
#ifndef COSMOS_RULES_TABLES_GENERATED_H
#define COSMOS_RULES_TABLES_GENERATED_H

#include <stdbool.h>

enum {
    MIN_SYSTEMS = 8,
    MAX_SYSTEMS = 200,
    MIN_EMPIRES = 2,
    MAX_EMPIRES = 4,
    MAX_ORBITS = 3,
    MAX_ORDERS = 200,
    MAX_RICHNESS = 5,
    MAX_SHIPS = 999,
    MAX_GRUDGE = 999,
    MAX_COUNTER = 999999,
    MAX_SCORE = 9999999,
    MAX_ROUNDS = 6,
    MAX_NEWS = 60,
    MAX_UNDO = 100,
    MAX_PROGRAM_WORDS = 256,
    MAX_NAME_LENGTH = 24,
    MAX_REGISTERS = 16,
    MAX_STACK = 32,
    MAX_STEPS = 1000,
    MAX_LINE_BYTES = 4096,
    MAX_SAVE_BYTES = 1048576,
    PROSE_WIDTH = 60,
    MAX_QUOTED = 40,
    MAX_SUMMARY = 60,
    MAX_DETAIL = 60,
    MAX_PROBE_FORTS = 9,
    MAX_PROBE_BONUS = 100,
    MAX_TURN_LIMIT = 150, /* of any edition */
    STAR_NAME_COUNT = 199,
    EDITION_COUNT = 2
};

static const char *const STAR_NAMES[STAR_NAME_COUNT] = {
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
};

typedef enum {
    RESOURCE_METAL,
    RESOURCE_GAS,
    RESOURCE_CRYSTAL,
} ResourceId;
enum { RESOURCE_COUNT = 3 };
static const char *const RESOURCE_IDS[RESOURCE_COUNT] = {
    "metal", "gas", "crystal",
};

typedef enum {
    EMPIRE_TERRAN,
    EMPIRE_ORION,
    EMPIRE_LYRA,
    EMPIRE_VEGA,
} EmpireId;
enum { EMPIRE_COUNT = 4 };
static const char *const EMPIRE_IDS[EMPIRE_COUNT] = {
    "terran", "orion", "lyra", "vega",
};

typedef enum {
    BRANCH_INDUSTRY,
    BRANCH_MILITARY,
    BRANCH_SCIENCE,
} BranchId;
enum { BRANCH_COUNT = 3 };
static const char *const BRANCH_IDS[BRANCH_COUNT] = {
    "industry", "military", "science",
};

typedef enum {
    EFFECT_NONE,
    EFFECT_INCOME,
    EFFECT_SCIENCE,
    EFFECT_WEAPONS,
    EFFECT_ARMOR,
    EFFECT_ROOM,
    EFFECT_COLONY_DISCOUNT,
    EFFECT_SHIP_DISCOUNT,
} EffectId;
enum { EFFECT_COUNT = 8 };
static const char *const EFFECT_IDS[EFFECT_COUNT] = {
    "none", "income", "science", "weapons", "armor", "room",
    "colony_discount", "ship_discount",
};

typedef enum {
    PHASE_DIPLOMACY,
    PHASE_ORDERS,
    PHASE_MOVEMENT,
    PHASE_BATTLES,
    PHASE_CONQUEST,
    PHASE_PRODUCTION,
    PHASE_QUEUE,
    PHASE_EVENT,
    PHASE_VICTORY,
    PHASE_UPKEEP,
} PhaseId;
enum { PHASE_COUNT = 10 };
static const char *const PHASE_IDS[PHASE_COUNT] = {
    "diplomacy", "orders", "movement", "battles", "conquest", "production",
    "queue", "event", "victory", "upkeep",
};

typedef enum {
    VICTORY_CONQUEST,
    VICTORY_LOST,
    VICTORY_SCIENCE,
    VICTORY_ECONOMY,
    VICTORY_POINTS,
} VictoryId;
enum { VICTORY_COUNT = 5 };
static const char *const VICTORY_IDS[VICTORY_COUNT] = {
    "conquest", "lost", "science", "economy", "points",
};

typedef enum {
    FOG_OFF,
    FOG_FLEETS,
    FOG_EXPLORE,
    FOG_FULL,
} FogId;
enum { FOG_COUNT = 4 };
static const char *const FOG_IDS[FOG_COUNT] = {
    "off", "fleets", "explore", "full",
};

typedef enum {
    SIGHT_PUBLIC,
    SIGHT_PLACE,
    SIGHT_FLEETS,
} SightId;
enum { SIGHT_COUNT = 3 };
static const char *const SIGHT_IDS[SIGHT_COUNT] = {
    "public", "place", "fleets",
};

typedef enum {
    ARGUMENT_NONE,
    ARGUMENT_NUMBER,
    ARGUMENT_SEAT,
    ARGUMENT_SYSTEM,
    ARGUMENT_PLANET,
    ARGUMENT_TECH,
    ARGUMENT_RESOURCE,
    ARGUMENT_BUILDING,
    ARGUMENT_UNIT,
} ArgumentId;
enum { ARGUMENT_COUNT = 9 };
static const char *const ARGUMENT_IDS[ARGUMENT_COUNT] = {
    "none", "number", "seat", "system", "planet", "tech",
    "resource", "building", "unit",
};

typedef enum {
    ALERT_NEVER,
    ALERT_INVOLVED,
    ALERT_TARGET,
    ALERT_RIVAL,
} AlertId;
enum { ALERT_COUNT = 4 };
static const char *const ALERT_IDS[ALERT_COUNT] = {
    "never", "involved", "target", "rival",
};

typedef enum {
    OPERAND_NONE,
    OPERAND_LABEL,
    OPERAND_REGISTER,
} OperandId;
enum { OPERAND_COUNT = 3 };
static const char *const OPERAND_IDS[OPERAND_COUNT] = {
    "none", "label", "register",
};

typedef enum {
    SPECIAL_NONE,
    SPECIAL_STUN,
    SPECIAL_KNOCK_OUT,
} SpecialId;
enum { SPECIAL_COUNT = 3 };
static const char *const SPECIAL_IDS[SPECIAL_COUNT] = {
    "none", "stun", "knock_out",
};

typedef enum {
    SENSOR_ROUND,
    SENSOR_DAMAGE,
    SENSOR_STRENGTH,
    SENSOR_ENEMY_STRENGTH,
    SENSOR_ENEMY_TACTIC,
    SENSOR_INTERCEPTORS,
    SENSOR_BOMBERS,
    SENSOR_FRIGATES,
    SENSOR_CRUISERS,
    SENSOR_FORTS,
    SENSOR_ENEMY_INTERCEPTORS,
    SENSOR_ENEMY_BOMBERS,
    SENSOR_ENEMY_FRIGATES,
    SENSOR_ENEMY_CRUISERS,
    SENSOR_ENEMY_FORTS,
} SensorId;
enum { SENSOR_COUNT = 15 };
static const char *const SENSOR_IDS[SENSOR_COUNT] = {
    "round", "damage", "strength", "enemy_strength", "enemy_tactic", "interceptors",
    "bombers", "frigates", "cruisers", "forts", "enemy_interceptors", "enemy_bombers",
    "enemy_frigates", "enemy_cruisers", "enemy_forts",
};

typedef enum {
    OVERRUN_NONE,
    OVERRUN_STEPS,
    OVERRUN_FULL_STACK,
    OVERRUN_EMPTY_STACK,
} OverrunId;
enum { OVERRUN_COUNT = 4 };
static const char *const OVERRUN_IDS[OVERRUN_COUNT] = {
    "none", "steps", "full_stack", "empty_stack",
};

typedef enum {
    MISTAKE_NONE,
    MISTAKE_EMPTY,
    MISTAKE_TOO_MANY_WORDS,
    MISTAKE_LONG_WORD,
    MISTAKE_NO_NAME,
    MISTAKE_BAD_NAME,
    MISTAKE_REPEATED_LABEL,
    MISTAKE_READ_ONLY,
    MISTAKE_TOO_MANY_REGISTERS,
    MISTAKE_BAD_NUMBER,
    MISTAKE_UNKNOWN_WORD,
    MISTAKE_UNKNOWN_LABEL,
    MISTAKE_UNKNOWN_REGISTER,
} MistakeId;
enum { MISTAKE_COUNT = 13 };
static const char *const MISTAKE_IDS[MISTAKE_COUNT] = {
    "none", "empty", "too_many_words", "long_word", "no_name", "bad_name",
    "repeated_label", "read_only", "too_many_registers", "bad_number", "unknown_word", "unknown_label",
    "unknown_register",
};

typedef enum {
    REFUSAL_NONE,
    REFUSAL_NOT_YOUR_PLANET,
    REFUSAL_PLANET_BUSY,
    REFUSAL_TOP_LEVEL,
    REFUSAL_NO_ROOM,
    REFUSAL_TOO_POOR,
    REFUSAL_NEEDS_TECH,
    REFUSAL_NO_YARD,
    REFUSAL_YARD_BUSY,
    REFUSAL_YARD_TOO_SMALL,
    REFUSAL_TECH_KNOWN,
    REFUSAL_TECH_LOCKED,
    REFUSAL_NO_SHIPS_THERE,
    REFUSAL_PLANET_TAKEN,
    REFUSAL_ENEMY_THERE,
    REFUSAL_SAME_SYSTEM,
    REFUSAL_TOO_FEW_SHIPS,
    REFUSAL_TOO_MANY_ORDERS,
    REFUSAL_NO_ORDERS,
    REFUSAL_SELF,
    REFUSAL_DESTROYED,
    REFUSAL_ALREADY_AT_WAR,
    REFUSAL_TRUCE,
    REFUSAL_NOT_AT_WAR,
    REFUSAL_WAR_TOO_YOUNG,
    REFUSAL_PEACE_REJECTED,
    REFUSAL_NOTHING_TO_CANCEL,
} RefusalId;
enum { REFUSAL_COUNT = 27 };
static const char *const REFUSAL_IDS[REFUSAL_COUNT] = {
    "none", "not_your_planet", "planet_busy", "top_level", "no_room", "too_poor",
    "needs_tech", "no_yard", "yard_busy", "yard_too_small", "tech_known", "tech_locked",
    "no_ships_there", "planet_taken", "enemy_there", "same_system", "too_few_ships", "too_many_orders",
    "no_orders", "self", "destroyed", "already_at_war", "truce", "not_at_war",
    "war_too_young", "peace_rejected", "nothing_to_cancel",
};

typedef enum {
    REJECTION_TOO_LONG,
    REJECTION_NOT_TEXT,
    REJECTION_UNKNOWN_COMMAND,
    REJECTION_USAGE,
    REJECTION_GAME_OVER,
    REJECTION_BAD_NUMBER,
    REJECTION_UNKNOWN_NAME,
    REJECTION_AMBIGUOUS,
    REJECTION_NOTHING_FITS,
    REJECTION_UNEXPLORED,
    REJECTION_NOTHING_TO_UNDO,
    REJECTION_CANNOT_UNDO,
    REJECTION_AUTOSAVE_SLOT,
    REJECTION_NOT_SAVED,
    REJECTION_NOT_LOADED,
    REJECTION_BAD_SAVE,
    REJECTION_BAD_DOCTRINE,
} RejectionId;
enum { REJECTION_COUNT = 17 };
static const char *const REJECTION_IDS[REJECTION_COUNT] = {
    "too_long", "not_text", "unknown_command", "usage", "game_over", "bad_number",
    "unknown_name", "ambiguous", "nothing_fits", "unexplored", "nothing_to_undo", "cannot_undo",
    "autosave_slot", "not_saved", "not_loaded", "bad_save", "bad_doctrine",
};

typedef enum {
    PLANET_KIND_HOMEWORLD,
    PLANET_KIND_GARDEN,
    PLANET_KIND_DESERT,
    PLANET_KIND_GIANT,
    PLANET_KIND_ICE,
    PLANET_KIND_OCEAN,
    PLANET_KIND_VOLCANIC,
} PlanetKindId;
enum { PLANET_KIND_COUNT = 7 };
static const char *const PLANET_KIND_IDS[PLANET_KIND_COUNT] = {
    "homeworld", "garden", "desert", "giant", "ice", "ocean",
    "volcanic",
};
typedef struct {
    int weight;
    int richness[3];
    int room;
    int science;
} PlanetKindRow;

typedef enum {
    BUILDING_MINE,
    BUILDING_LAB,
    BUILDING_YARD,
    BUILDING_FORT,
} BuildingId;
enum { BUILDING_COUNT = 4 };
static const char *const BUILDING_IDS[BUILDING_COUNT] = {
    "mine", "lab", "yard", "fort",
};
typedef struct {
    int price[3];
    int turns;
    int top_level;
} BuildingRow;

typedef enum {
    UNIT_INTERCEPTOR,
    UNIT_BOMBER,
    UNIT_FRIGATE,
    UNIT_CRUISER,
    UNIT_FORT,
} UnitId;
enum { UNIT_COUNT = 5 };
static const char *const UNIT_IDS[UNIT_COUNT] = {
    "interceptor", "bomber", "frigate", "cruiser", "fort",
};
typedef struct {
    int price[3];
    int turns;
    int needs;
    int hull;
    int strength;
    int damage[5];
    int sensor;
    int enemy_sensor;
} UnitRow;

typedef enum {
    TECH_ROBOTICS,
    TECH_LOGISTICS,
    TECH_TERRAFORMING,
    TECH_MINING,
    TECH_NANOFORGES,
    TECH_BEAMS,
    TECH_ALLOYS,
    TECH_TORPEDOES,
    TECH_DRYDOCKS,
    TECH_PLASMA,
    TECH_DEFLECTORS,
    TECH_COMPUTERS,
    TECH_FUSION,
    TECH_QUANTUM,
    TECH_GRAVITICS,
    TECH_WORMHOLES,
    TECH_STARGATE,
} TechId;
enum { TECH_COUNT = 17 };
static const char *const TECH_IDS[TECH_COUNT] = {
    "robotics", "logistics", "terraforming", "mining", "nanoforges", "beams",
    "alloys", "torpedoes", "drydocks", "plasma", "deflectors", "computers",
    "fusion", "quantum", "gravitics", "wormholes", "stargate",
};
typedef struct {
    int branch;
    int cost;
    int requires;
    int effect;
    int amount;
} TechRow;

typedef enum {
    PERSONALITY_WARLORD,
    PERSONALITY_BUILDER,
    PERSONALITY_SCHOLAR,
} PersonalityId;
enum { PERSONALITY_COUNT = 3 };
static const char *const PERSONALITY_IDS[PERSONALITY_COUNT] = {
    "warlord", "builder", "scholar",
};
typedef struct {
    int attack;
    int peace;
    int wants[6];
    int war_wants[6];
    int studies[3];
    int caution;
    int guard[2];
    const char *doctrine;
} PersonalityRow;

typedef enum {
    DIFFICULTY_EASY,
    DIFFICULTY_NORMAL,
    DIFFICULTY_HARD,
} DifficultyId;
enum { DIFFICULTY_COUNT = 3 };
static const char *const DIFFICULTY_IDS[DIFFICULTY_COUNT] = {
    "easy", "normal", "hard",
};
typedef struct {
    int council_turns;
    int fleet_turns;
    int vigilance;
    int alarm_turns;
    bool counters;
    int bonus;
} DifficultyRow;

typedef enum {
    SCALE_USUAL,
    SCALE_LARGE,
    SCALE_HUGE,
    SCALE_LARGEST,
} ScaleId;
enum { SCALE_COUNT = 4 };
static const char *const SCALE_IDS[SCALE_COUNT] = {
    "usual", "large", "huge", "largest",
};
typedef struct {
    int systems;
    int economy;
    int science;
    int appeal;
} ScaleRow;

typedef enum {
    EVENT_METEOR,
    EVENT_VEIN,
    EVENT_PIRATES,
    EVENT_BREAKTHROUGH,
    EVENT_UNREST,
    EVENT_BOOM,
    EVENT_FLARE,
    EVENT_DERELICT,
} EventId;
enum { EVENT_COUNT = 8 };
static const char *const EVENT_IDS[EVENT_COUNT] = {
    "meteor", "vein", "pirates", "breakthrough", "unrest", "boom",
    "flare", "derelict",
};
typedef struct {
    int weight;
    int from_turn;
    int news;
} EventRow;

typedef enum {
    DAMAGE_TYPE_KINETIC,
    DAMAGE_TYPE_SHRAPNEL,
    DAMAGE_TYPE_BEAM,
    DAMAGE_TYPE_BLAST,
    DAMAGE_TYPE_ION,
} DamageTypeId;
enum { DAMAGE_TYPE_COUNT = 5 };
static const char *const DAMAGE_TYPE_IDS[DAMAGE_TYPE_COUNT] = {
    "kinetic", "shrapnel", "beam", "blast", "ion",
};
typedef struct {
    int percents[5];
} DamageTypeRow;

typedef enum {
    TACTIC_VOLLEY,
    TACTIC_FLAK,
    TACTIC_LANCE,
    TACTIC_TORPEDO,
    TACTIC_JAM,
    TACTIC_BOARD,
} TacticId;
enum { TACTIC_COUNT = 6 };
static const char *const TACTIC_IDS[TACTIC_COUNT] = {
    "volley", "flak", "lance", "torpedo", "jam", "board",
};
typedef struct {
    int roll[3];
    int damage_type;
    int speed;
    int foils;
    int special;
    int chance;
} TacticRow;

typedef enum {
    OPERATION_ADD,
    OPERATION_SUBTRACT,
    OPERATION_MULTIPLY,
    OPERATION_DIVIDE,
    OPERATION_REMAINDER,
    OPERATION_LESS,
    OPERATION_AT_MOST,
    OPERATION_GREATER,
    OPERATION_AT_LEAST,
    OPERATION_EQUAL,
    OPERATION_UNEQUAL,
    OPERATION_DUPLICATE,
    OPERATION_DROP,
    OPERATION_SWAP,
    OPERATION_RANDOM,
    OPERATION_END,
    OPERATION_JUMP,
    OPERATION_IF,
    OPERATION_BRANCH,
    OPERATION_STORE,
    OPERATION_RECALL,
    OPERATION_PUSH,
} OperationId;
enum { OPERATION_COUNT = 22 };
static const char *const OPERATION_IDS[OPERATION_COUNT] = {
    "add", "subtract", "multiply", "divide", "remainder", "less",
    "at_most", "greater", "at_least", "equal", "unequal", "duplicate",
    "drop", "swap", "random", "end", "jump", "if",
    "branch", "store", "recall", "push",
};
typedef struct {
    const char *word;
    int operands;
    int operand;
} OperationRow;
static const OperationRow OPERATION_TABLE[OPERATION_COUNT] = {
    {"+", 0, OPERAND_NONE}, /* add */
    {"-", 0, OPERAND_NONE}, /* subtract */
    {"*", 0, OPERAND_NONE}, /* multiply */
    {"/", 0, OPERAND_NONE}, /* divide */
    {"%", 0, OPERAND_NONE}, /* remainder */
    {"<", 0, OPERAND_NONE}, /* less */
    {"<=", 0, OPERAND_NONE}, /* at_most */
    {">", 0, OPERAND_NONE}, /* greater */
    {">=", 0, OPERAND_NONE}, /* at_least */
    {"=", 0, OPERAND_NONE}, /* equal */
    {"!=", 0, OPERAND_NONE}, /* unequal */
    {"dup", 0, OPERAND_NONE}, /* duplicate */
    {"drop", 0, OPERAND_NONE}, /* drop */
    {"swap", 0, OPERAND_NONE}, /* swap */
    {"random", 0, OPERAND_NONE}, /* random */
    {"end", 0, OPERAND_NONE}, /* end */
    {"jump", 1, OPERAND_LABEL}, /* jump */
    {"if", 1, OPERAND_LABEL}, /* if */
    {"branch", 2, OPERAND_LABEL}, /* branch */
    {"store", 1, OPERAND_REGISTER}, /* store */
    {"recall", 1, OPERAND_REGISTER}, /* recall */
    {"", 0, OPERAND_NONE}, /* push */
};

typedef enum {
    FACT_BATTLE,
    FACT_COLONY,
    FACT_TECH,
    FACT_WAR,
    FACT_PEACE,
    FACT_OFFER,
    FACT_SIEGE,
    FACT_CONQUEST,
    FACT_ELIMINATED,
    FACT_EVENT,
    FACT_WARNING,
    FACT_BUILT,
} FactId;
enum { FACT_COUNT = 12 };
static const char *const FACT_IDS[FACT_COUNT] = {
    "battle", "colony", "tech", "war", "peace", "offer",
    "siege", "conquest", "eliminated", "event", "warning", "built",
};
typedef struct {
    int alert;
} FactRow;

typedef enum {
    NEWS_BATTLE,
    NEWS_BATTLE_START,
    NEWS_BATTLE_ROUND,
    NEWS_BATTLE_WON,
    NEWS_BATTLE_LOST,
    NEWS_BATTLE_DRAWN,
    NEWS_COLONY,
    NEWS_TECH,
    NEWS_WAR,
    NEWS_PEACE,
    NEWS_OFFER,
    NEWS_SIEGE,
    NEWS_CONQUEST,
    NEWS_ELIMINATED,
    NEWS_METEOR,
    NEWS_VEIN,
    NEWS_PIRATES,
    NEWS_BREAKTHROUGH,
    NEWS_UNREST,
    NEWS_BOOM,
    NEWS_FLARE,
    NEWS_DERELICT,
    NEWS_PIRATES_BEATEN,
    NEWS_STARGATE,
    NEWS_RICHES,
    NEWS_BUILT,
    NEWS_LAUNCHED,
    NEWS_OVERRUN,
} NewsId;
enum { NEWS_COUNT = 28 };
static const char *const NEWS_IDS[NEWS_COUNT] = {
    "battle", "battle_start", "battle_round", "battle_won", "battle_lost", "battle_drawn",
    "colony", "tech", "war", "peace", "offer", "siege",
    "conquest", "eliminated", "meteor", "vein", "pirates", "breakthrough",
    "unrest", "boom", "flare", "derelict", "pirates_beaten", "stargate",
    "riches", "built", "launched", "overrun",
};
typedef struct {
    int sight;
    int arguments[5];
} NewsRow;
static const NewsRow NEWS_TABLE[NEWS_COUNT] = {
    {SIGHT_FLEETS, {3, 2, 1, 2, 1}}, /* battle */
    {SIGHT_PUBLIC, {3, 2, 1, 1, 0}}, /* battle_start */
    {SIGHT_PUBLIC, {1, 1, 1, 0, 0}}, /* battle_round */
    {SIGHT_PUBLIC, {1, 0, 0, 0, 0}}, /* battle_won */
    {SIGHT_PUBLIC, {1, 0, 0, 0, 0}}, /* battle_lost */
    {SIGHT_PUBLIC, {1, 1, 0, 0, 0}}, /* battle_drawn */
    {SIGHT_PLACE, {2, 4, 0, 0, 0}}, /* colony */
    {SIGHT_PUBLIC, {5, 0, 0, 0, 0}}, /* tech */
    {SIGHT_PUBLIC, {2, 2, 0, 0, 0}}, /* war */
    {SIGHT_PUBLIC, {2, 2, 0, 0, 0}}, /* peace */
    {SIGHT_PUBLIC, {2, 0, 0, 0, 0}}, /* offer */
    {SIGHT_FLEETS, {2, 4, 2, 0, 0}}, /* siege */
    {SIGHT_PLACE, {2, 4, 2, 0, 0}}, /* conquest */
    {SIGHT_PUBLIC, {2, 0, 0, 0, 0}}, /* eliminated */
    {SIGHT_PLACE, {4, 2, 1, 0, 0}}, /* meteor */
    {SIGHT_PLACE, {4, 2, 6, 0, 0}}, /* vein */
    {SIGHT_FLEETS, {3, 2, 0, 0, 0}}, /* pirates */
    {SIGHT_PUBLIC, {2, 1, 0, 0, 0}}, /* breakthrough */
    {SIGHT_PLACE, {4, 2, 0, 0, 0}}, /* unrest */
    {SIGHT_PUBLIC, {2, 0, 0, 0, 0}}, /* boom */
    {SIGHT_PUBLIC, {2, 0, 0, 0, 0}}, /* flare */
    {SIGHT_FLEETS, {2, 3, 0, 0, 0}}, /* derelict */
    {SIGHT_FLEETS, {2, 3, 0, 0, 0}}, /* pirates_beaten */
    {SIGHT_PUBLIC, {2, 0, 0, 0, 0}}, /* stargate */
    {SIGHT_PUBLIC, {2, 1, 1, 0, 0}}, /* riches */
    {SIGHT_PUBLIC, {4, 7, 1, 0, 0}}, /* built */
    {SIGHT_PUBLIC, {4, 8, 1, 0, 0}}, /* launched */
    {SIGHT_PUBLIC, {3, 0, 0, 0, 0}}, /* overrun */
};

typedef enum {
    COMMAND_HELP,
    COMMAND_STATUS,
    COMMAND_MAP,
    COMMAND_SYSTEM,
    COMMAND_PLANETS,
    COMMAND_FLEET_LIST,
    COMMAND_TECH,
    COMMAND_RESEARCH,
    COMMAND_BUILD,
    COMMAND_SHIP,
    COMMAND_GO,
    COMMAND_STOP,
    COMMAND_RALLY,
    COMMAND_FORECAST,
    COMMAND_COLONISE,
    COMMAND_CANCEL,
    COMMAND_UNDO,
    COMMAND_EMPIRES,
    COMMAND_WAR,
    COMMAND_PEACE,
    COMMAND_END,
    COMMAND_WAIT,
    COMMAND_AUTO,
    COMMAND_BATTLE,
    COMMAND_DOCTRINE,
    COMMAND_NEWS,
    COMMAND_HISTORY,
    COMMAND_SAVE,
    COMMAND_LOAD,
    COMMAND_SLOTS,
    COMMAND_DUMP,
    COMMAND_QUIT,
} CommandId;
enum { COMMAND_COUNT = 32 };
static const char *const COMMAND_IDS[COMMAND_COUNT] = {
    "help", "status", "map", "system", "planets", "fleet_list",
    "tech", "research", "build", "ship", "go", "stop",
    "rally", "forecast", "colonise", "cancel", "undo", "empires",
    "war", "peace", "end", "wait", "auto", "battle",
    "doctrine", "news", "history", "save", "load", "slots",
    "dump", "quit",
};
typedef struct {
    const char *words[5] /* ends in NULL */;
    const char *topic;
    const char *parameters;
    int required;
    int optional;
    int repeats;
    bool shows;
    bool acts;
    bool path;
    bool ends_turn;
    bool answered;
} CommandRow;

typedef struct {
    int number;
    bool skilled_rivals;
    bool rival_doctrines;
    bool strongest_besieges;
    bool scaled_goals;
    bool plain_arguments;
    bool keeps_orders;
    bool standing_orders;
    bool decision_aids;
    bool strict_fog;
    int default_systems_least;
    int default_systems_spread;
    int four_empires_chance;
    int extra_lane_chance;
    int extra_lane_limit;
    int base_science;
    int ships_per_yard;
    int colony_price_step;
    int stargate_head_start;
    int capture_mine_loss;
    int truce_turns;
    int shortest_war;
    int offer_turns;
    int peace_threshold;
    int peace_ratio_cap;
    int peace_weakness_divisor;
    int peace_per_other_war;
    int peace_per_grudge;
    int war_threshold;
    int war_chance;
    int war_ratio_cap;
    int war_attack_divisor;
    int war_strength_divisor;
    int war_weakness_divisor;
    int war_per_own_war;
    int neighbour_lanes;
    int neighbour_bonus;
    int ai_shortest_war;
    int ai_shortest_peace;
    int battle_grudge;
    int refusal_grudge;
    int conquest_grudge;
    int grudge_fade_turns;
    int event_chance;
    int meteor_metal;
    int meteor_spread;
    int pirate_growth_turns;
    int pirate_bounty_metal;
    int pirate_bounty_gas;
    int pirate_loot_divisor;
    int breakthrough_progress;
    int breakthrough_spread;
    int boom_gas;
    int boom_crystal;
    int derelict_frigates;
    int score_per_planet;
    int score_per_tech;
    int score_power_divisor;
    int score_produced_divisor;
    int turn_limit;
    int economic_goal;
    int economic_warning;
    int ai_council_turns;
    int ai_garrison_ratio;
    int ai_least_priority;
    int ai_ship_scale;
    int ai_yard_scale;
    int ai_owned_offset;
    int wary_turns;
    int ai_least_appeal;
    int ai_prime_appeal;
    int ai_reserve;
    int ai_scouts;
    int ai_planets_per_scout;
    int ai_home_lanes;
    int ai_decoy_divisor;
    int ai_leader_percent;
    int ai_sure_percent;
    int duel_economy_percent;
    int duel_science_percent;
    int plain_roll;
    int foiled_percent;
    int arena_units[5];
    int start_resources[3];
    int start_levels[4];
    int start_ships[4];
    int colony_price[3];
    int planets_per_system_weights[3];
    int pirate_ships[4];
    int pirate_size_divisors[4];
    PlanetKindRow planet_kinds[PLANET_KIND_COUNT];
    BuildingRow buildings[BUILDING_COUNT];
    UnitRow units[UNIT_COUNT];
    TechRow techs[TECH_COUNT];
    PersonalityRow personalities[PERSONALITY_COUNT];
    DifficultyRow difficulties[DIFFICULTY_COUNT];
    ScaleRow scales[SCALE_COUNT];
    EventRow events[EVENT_COUNT];
    DamageTypeRow damage_types[DAMAGE_TYPE_COUNT];
    TacticRow tactics[TACTIC_COUNT];
    FactRow facts[FACT_COUNT];
    CommandRow commands[COMMAND_COUNT];
} Edition;

extern const Edition EDITIONS[EDITION_COUNT]; /* the oldest first */
static const char *const EDITION_IDS[EDITION_COUNT] = {"1", "2"};

#endif
