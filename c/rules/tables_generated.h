/* Generated from data/rules.toml by `make generate`. Do not edit.
 * The tables are static so that the compiler can fold their numbers into the rules. */
/* clang-format off */
#ifndef COSMOS_RULES_TABLES_GENERATED_H
#define COSMOS_RULES_TABLES_GENERATED_H

enum {
    DEFAULT_SYSTEMS_LEAST = 12,
    DEFAULT_SYSTEMS_SPREAD = 7,
    FOUR_EMPIRES_CHANCE = 30,
    EXTRA_LANE_CHANCE = 55,
    EXTRA_LANE_LIMIT = 4,
    BASE_SCIENCE = 3,
    SHIPS_PER_YARD = 4,
    COLONY_PRICE_STEP = 30,
    STARGATE_HEAD_START = 100,
    TURN_LIMIT = 150,
    ECONOMIC_GOAL = 9800,
    ECONOMIC_WARNING = 7840,
    AI_COUNCIL_TURNS = 3,
    AI_GARRISON_RATIO = 4,
    AI_LEAST_PRIORITY = 40,
    AI_SHIP_SCALE = 13,
    AI_YARD_SCALE = 5,
    PLAIN_ROLL = 6,
    FOILED_PERCENT = 70,
    STAR_NAME_COUNT = 199
};

static const int ARENA_UNITS[5] = {24, 16, 9, 4, 6};
static const int START_RESOURCES[3] = {120, 50, 30};
static const int START_LEVELS[4] = {2, 1, 1, 1};
static const int START_SHIPS[4] = {2, 0, 1, 0};
static const int COLONY_PRICE[3] = {30, 12, 6};
static const int PLANETS_PER_SYSTEM_WEIGHTS[3] = {6, 3, 1};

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

enum {
    RESOURCE_METAL,
    RESOURCE_GAS,
    RESOURCE_CRYSTAL,
    RESOURCE_COUNT
};
static const char *const RESOURCE_IDS[RESOURCE_COUNT] = {
    "metal", "gas", "crystal",
};

enum {
    EMPIRE_TERRAN,
    EMPIRE_ORION,
    EMPIRE_LYRA,
    EMPIRE_VEGA,
    EMPIRE_COUNT
};
static const char *const EMPIRE_IDS[EMPIRE_COUNT] = {
    "terran", "orion", "lyra", "vega",
};

enum {
    BRANCH_INDUSTRY,
    BRANCH_MILITARY,
    BRANCH_SCIENCE,
    BRANCH_COUNT
};
static const char *const BRANCH_IDS[BRANCH_COUNT] = {
    "industry", "military", "science",
};

enum {
    EFFECT_NONE,
    EFFECT_INCOME,
    EFFECT_SCIENCE,
    EFFECT_WEAPONS,
    EFFECT_ARMOR,
    EFFECT_ROOM,
    EFFECT_COLONY_DISCOUNT,
    EFFECT_SHIP_DISCOUNT,
    EFFECT_COUNT
};
static const char *const EFFECT_IDS[EFFECT_COUNT] = {
    "none", "income", "science", "weapons", "armor", "room",
    "colony_discount", "ship_discount",
};

enum {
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
    PHASE_COUNT
};
static const char *const PHASE_IDS[PHASE_COUNT] = {
    "diplomacy", "orders", "movement", "battles", "conquest", "production",
    "queue", "event", "victory", "upkeep",
};

enum {
    VICTORY_CONQUEST,
    VICTORY_LOST,
    VICTORY_SCIENCE,
    VICTORY_ECONOMY,
    VICTORY_POINTS,
    VICTORY_COUNT
};
static const char *const VICTORY_IDS[VICTORY_COUNT] = {
    "conquest", "lost", "science", "economy", "points",
};

enum {
    FOG_OFF,
    FOG_FLEETS,
    FOG_EXPLORE,
    FOG_FULL,
    FOG_COUNT
};
static const char *const FOG_IDS[FOG_COUNT] = {
    "off", "fleets", "explore", "full",
};

enum {
    SIGHT_PUBLIC,
    SIGHT_PLACE,
    SIGHT_FLEETS,
    SIGHT_COUNT
};
static const char *const SIGHT_IDS[SIGHT_COUNT] = {
    "public", "place", "fleets",
};

enum {
    ARGUMENT_NONE,
    ARGUMENT_NUMBER,
    ARGUMENT_SEAT,
    ARGUMENT_SYSTEM,
    ARGUMENT_PLANET,
    ARGUMENT_TECH,
    ARGUMENT_RESOURCE,
    ARGUMENT_BUILDING,
    ARGUMENT_UNIT,
    ARGUMENT_COUNT
};
static const char *const ARGUMENT_IDS[ARGUMENT_COUNT] = {
    "none", "number", "seat", "system", "planet", "tech",
    "resource", "building", "unit",
};

enum {
    SPECIAL_NONE,
    SPECIAL_STUN,
    SPECIAL_KNOCK_OUT,
    SPECIAL_COUNT
};
static const char *const SPECIAL_IDS[SPECIAL_COUNT] = {
    "none", "stun", "knock_out",
};

enum {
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
    SENSOR_COUNT
};
static const char *const SENSOR_IDS[SENSOR_COUNT] = {
    "round", "damage", "strength", "enemy_strength", "enemy_tactic", "interceptors",
    "bombers", "frigates", "cruisers", "forts", "enemy_interceptors", "enemy_bombers",
    "enemy_frigates", "enemy_cruisers", "enemy_forts",
};

enum {
    OVERRUN_NONE,
    OVERRUN_STEPS,
    OVERRUN_FULL_STACK,
    OVERRUN_EMPTY_STACK,
    OVERRUN_COUNT
};
static const char *const OVERRUN_IDS[OVERRUN_COUNT] = {
    "none", "steps", "full_stack", "empty_stack",
};

enum {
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
    MISTAKE_COUNT
};
static const char *const MISTAKE_IDS[MISTAKE_COUNT] = {
    "none", "empty", "too_many_words", "long_word", "no_name", "bad_name",
    "repeated_label", "read_only", "too_many_registers", "bad_number", "unknown_word", "unknown_label",
    "unknown_register",
};

enum {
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
    REFUSAL_COUNT
};
static const char *const REFUSAL_IDS[REFUSAL_COUNT] = {
    "none", "not_your_planet", "planet_busy", "top_level", "no_room", "too_poor",
    "needs_tech", "no_yard", "yard_busy", "yard_too_small", "tech_known", "tech_locked",
    "no_ships_there", "planet_taken", "enemy_there", "same_system", "too_few_ships", "too_many_orders",
    "no_orders", "self", "destroyed", "already_at_war", "truce", "not_at_war",
    "war_too_young", "peace_rejected",
};

enum {
    PLANET_KIND_HOMEWORLD,
    PLANET_KIND_GARDEN,
    PLANET_KIND_DESERT,
    PLANET_KIND_GIANT,
    PLANET_KIND_ICE,
    PLANET_KIND_OCEAN,
    PLANET_KIND_VOLCANIC,
    PLANET_KIND_COUNT
};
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
static const PlanetKindRow PLANET_KIND_TABLE[PLANET_KIND_COUNT] = {
    {0, {4, 2, 2}, 12, 3}, /* homeworld */
    {2, {2, 1, 1}, 9, 3}, /* garden */
    {3, {4, 0, 0}, 6, 2}, /* desert */
    {2, {1, 3, 0}, 5, 2}, /* giant */
    {2, {1, 0, 2}, 5, 4}, /* ice */
    {1, {1, 1, 0}, 7, 5}, /* ocean */
    {2, {3, 1, 1}, 4, 1}, /* volcanic */
};

enum {
    BUILDING_MINE,
    BUILDING_LAB,
    BUILDING_YARD,
    BUILDING_FORT,
    BUILDING_COUNT
};
static const char *const BUILDING_IDS[BUILDING_COUNT] = {
    "mine", "lab", "yard", "fort",
};
typedef struct {
    int price[3];
    int turns;
    int top_level;
} BuildingRow;
static const BuildingRow BUILDING_TABLE[BUILDING_COUNT] = {
    {{14, 4, 0}, 2, 5}, /* mine */
    {{14, 0, 12}, 2, 4}, /* lab */
    {{30, 10, 5}, 3, 3}, /* yard */
    {{20, 5, 8}, 2, 3}, /* fort */
};

enum {
    UNIT_INTERCEPTOR,
    UNIT_BOMBER,
    UNIT_FRIGATE,
    UNIT_CRUISER,
    UNIT_FORT,
    UNIT_COUNT
};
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
} UnitRow;
static const UnitRow UNIT_TABLE[UNIT_COUNT] = {
    {{8, 3, 0}, 1, -1, 40, 4, {12, 30, 7, 9, 6}}, /* interceptor */
    {{10, 7, 2}, 2, 7, 60, 7, {9, 20, 20, 50, 60}}, /* bomber */
    {{20, 6, 2}, 2, -1, 110, 10, {48, 30, 28, 18, 24}}, /* frigate */
    {{40, 14, 10}, 3, 8, 280, 24, {60, 45, 115, 70, 70}}, /* cruiser */
    {{0, 0, 0}, 0, -1, 140, 12, {44, 24, 40, 36, 36}}, /* fort */
};

enum {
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
    TECH_COUNT
};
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
static const TechRow TECH_TABLE[TECH_COUNT] = {
    {0, 20, 0, 1, 10}, /* robotics */
    {0, 35, 0, 6, 25}, /* logistics */
    {0, 70, 2, 5, 2}, /* terraforming */
    {0, 90, 1, 1, 10}, /* mining */
    {0, 220, 12, 1, 15}, /* nanoforges */
    {1, 20, 0, 3, 15}, /* beams */
    {1, 30, 0, 4, 15}, /* alloys */
    {1, 45, 32, 0, 0}, /* torpedoes */
    {1, 75, 64, 0, 0}, /* drydocks */
    {1, 140, 128, 3, 25}, /* plasma */
    {1, 160, 256, 4, 25}, /* deflectors */
    {2, 25, 0, 2, 20}, /* computers */
    {2, 80, 2049, 7, 15}, /* fusion */
    {2, 130, 2048, 2, 25}, /* quantum */
    {2, 240, 4160, 4, 10}, /* gravitics */
    {2, 350, 24576, 2, 20}, /* wormholes */
    {2, 750, 32768, 0, 0}, /* stargate */
};

enum {
    PERSONALITY_WARLORD,
    PERSONALITY_BUILDER,
    PERSONALITY_SCHOLAR,
    PERSONALITY_COUNT
};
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
} PersonalityRow;
static const PersonalityRow PERSONALITY_TABLE[PERSONALITY_COUNT] = {
    {160, 40, {23, 5, 19, 1, 19, 27}, {12, 6, 24, 1, 36, 18}, {8, 31, 6}, 144}, /* warlord */
    {90, 120, {55, 8, 9, 3, 7, 34}, {35, 5, 12, 6, 25, 20}, {32, 8, 7}, 156}, /* builder */
    {56, 129, {24, 29, 10, 3, 8, 26}, {14, 25, 15, 6, 18, 16}, {7, 7, 38}, 181}, /* scholar */
};

enum {
    EVENT_METEOR,
    EVENT_VEIN,
    EVENT_PIRATES,
    EVENT_BREAKTHROUGH,
    EVENT_UNREST,
    EVENT_BOOM,
    EVENT_FLARE,
    EVENT_DERELICT,
    EVENT_COUNT
};
static const char *const EVENT_IDS[EVENT_COUNT] = {
    "meteor", "vein", "pirates", "breakthrough", "unrest", "boom",
    "flare", "derelict",
};
typedef struct {
    int weight;
    int from_turn;
} EventRow;
static const EventRow EVENT_TABLE[EVENT_COUNT] = {
    {20, 1}, /* meteor */
    {15, 1}, /* vein */
    {20, 6}, /* pirates */
    {15, 1}, /* breakthrough */
    {10, 5}, /* unrest */
    {15, 1}, /* boom */
    {10, 1}, /* flare */
    {8, 3}, /* derelict */
};

enum {
    DAMAGE_TYPE_KINETIC,
    DAMAGE_TYPE_SHRAPNEL,
    DAMAGE_TYPE_BEAM,
    DAMAGE_TYPE_BLAST,
    DAMAGE_TYPE_ION,
    DAMAGE_TYPE_COUNT
};
static const char *const DAMAGE_TYPE_IDS[DAMAGE_TYPE_COUNT] = {
    "kinetic", "shrapnel", "beam", "blast", "ion",
};
typedef struct {
    int percents[5];
} DamageTypeRow;
static const DamageTypeRow DAMAGE_TYPE_TABLE[DAMAGE_TYPE_COUNT] = {
    {{105, 100, 100, 100, 95}}, /* kinetic */
    {{150, 145, 75, 65, 60}}, /* shrapnel */
    {{70, 75, 155, 95, 80}}, /* beam */
    {{60, 65, 85, 150, 155}}, /* blast */
    {{85, 90, 100, 110, 120}}, /* ion */
};

enum {
    TACTIC_VOLLEY,
    TACTIC_FLAK,
    TACTIC_LANCE,
    TACTIC_TORPEDO,
    TACTIC_JAM,
    TACTIC_BOARD,
    TACTIC_COUNT
};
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
static const TacticRow TACTIC_TABLE[TACTIC_COUNT] = {
    {{2, 4, 1}, 0, 10, 5, 0, 0}, /* volley */
    {{3, 3, 0}, 1, 15, 0, 0, 0}, /* flak */
    {{1, 9, 1}, 2, 10, 1, 0, 0}, /* lance */
    {{2, 5, 0}, 3, 0, 2, 0, 0}, /* torpedo */
    {{1, 4, 2}, 4, 20, 3, 1, 28}, /* jam */
    {{1, 4, 2}, 0, 0, 4, 2, 60}, /* board */
};

enum {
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
    NEWS_COUNT
};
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
    {2, {3, 2, 1, 2, 1}}, /* battle */
    {0, {3, 2, 1, 1, 0}}, /* battle_start */
    {0, {1, 1, 1, 0, 0}}, /* battle_round */
    {0, {1, 0, 0, 0, 0}}, /* battle_won */
    {0, {1, 0, 0, 0, 0}}, /* battle_lost */
    {0, {1, 1, 0, 0, 0}}, /* battle_drawn */
    {1, {2, 4, 0, 0, 0}}, /* colony */
    {0, {5, 0, 0, 0, 0}}, /* tech */
    {0, {2, 2, 0, 0, 0}}, /* war */
    {0, {2, 2, 0, 0, 0}}, /* peace */
    {0, {2, 0, 0, 0, 0}}, /* offer */
    {2, {2, 4, 2, 0, 0}}, /* siege */
    {1, {2, 4, 2, 0, 0}}, /* conquest */
    {0, {2, 0, 0, 0, 0}}, /* eliminated */
    {1, {4, 2, 1, 0, 0}}, /* meteor */
    {1, {4, 2, 6, 0, 0}}, /* vein */
    {2, {3, 2, 0, 0, 0}}, /* pirates */
    {0, {2, 1, 0, 0, 0}}, /* breakthrough */
    {1, {4, 2, 0, 0, 0}}, /* unrest */
    {0, {2, 0, 0, 0, 0}}, /* boom */
    {0, {2, 0, 0, 0, 0}}, /* flare */
    {2, {2, 3, 0, 0, 0}}, /* derelict */
    {2, {2, 3, 0, 0, 0}}, /* pirates_beaten */
    {0, {2, 0, 0, 0, 0}}, /* stargate */
    {0, {2, 1, 1, 0, 0}}, /* riches */
    {0, {4, 7, 1, 0, 0}}, /* built */
    {0, {4, 8, 1, 0, 0}}, /* launched */
    {0, {3, 0, 0, 0, 0}}, /* overrun */
};

#endif
