/* Generated from data/ by `make generate`. Do not edit. */
/* clang-format off */
#ifndef COSMOS_UI_CATALOGUE_GENERATED_H
#define COSMOS_UI_CATALOGUE_GENERATED_H

#include "rules/tables_generated.h"

enum {
    MSG_RESOURCE_METAL,
    MSG_RESOURCE_GAS,
    MSG_RESOURCE_CRYSTAL,
    MSG_EMPIRE_TERRAN,
    MSG_EMPIRE_ORION,
    MSG_EMPIRE_LYRA,
    MSG_EMPIRE_VEGA,
    MSG_PERSONALITY_WARLORD,
    MSG_PERSONALITY_BUILDER,
    MSG_PERSONALITY_SCHOLAR,
    MSG_PLANET_KIND_HOMEWORLD,
    MSG_PLANET_KIND_GARDEN,
    MSG_PLANET_KIND_DESERT,
    MSG_PLANET_KIND_GIANT,
    MSG_PLANET_KIND_ICE,
    MSG_PLANET_KIND_OCEAN,
    MSG_PLANET_KIND_VOLCANIC,
    MSG_BUILDING_MINE,
    MSG_BUILDING_LAB,
    MSG_BUILDING_YARD,
    MSG_BUILDING_FORT,
    MSG_UNIT_INTERCEPTOR,
    MSG_UNIT_BOMBER,
    MSG_UNIT_FRIGATE,
    MSG_UNIT_CRUISER,
    MSG_UNIT_FORT,
    MSG_TECH_ROBOTICS,
    MSG_TECH_LOGISTICS,
    MSG_TECH_TERRAFORMING,
    MSG_TECH_MINING,
    MSG_TECH_NANOFORGES,
    MSG_TECH_BEAMS,
    MSG_TECH_ALLOYS,
    MSG_TECH_TORPEDOES,
    MSG_TECH_DRYDOCKS,
    MSG_TECH_PLASMA,
    MSG_TECH_DEFLECTORS,
    MSG_TECH_COMPUTERS,
    MSG_TECH_FUSION,
    MSG_TECH_QUANTUM,
    MSG_TECH_GRAVITICS,
    MSG_TECH_WORMHOLES,
    MSG_TECH_STARGATE,
    MSG_BRANCH_INDUSTRY,
    MSG_BRANCH_MILITARY,
    MSG_BRANCH_SCIENCE,
    MSG_EFFECT_NONE,
    MSG_EFFECT_INCOME, /* amount */
    MSG_EFFECT_SCIENCE, /* amount */
    MSG_EFFECT_WEAPONS, /* amount */
    MSG_EFFECT_ARMOR, /* amount */
    MSG_EFFECT_ROOM, /* amount */
    MSG_EFFECT_COLONY_DISCOUNT, /* amount */
    MSG_EFFECT_SHIP_DISCOUNT, /* amount */
    MSG_VICTORY_CONQUEST, /* empire */
    MSG_VICTORY_LOST, /* empire */
    MSG_VICTORY_SCIENCE, /* empire */
    MSG_VICTORY_ECONOMY, /* empire */
    MSG_VICTORY_POINTS, /* empire */
    MSG_REFUSAL_NONE,
    MSG_REFUSAL_NOT_YOUR_PLANET,
    MSG_REFUSAL_PLANET_BUSY,
    MSG_REFUSAL_TOP_LEVEL,
    MSG_REFUSAL_NO_ROOM,
    MSG_REFUSAL_TOO_POOR,
    MSG_REFUSAL_NEEDS_TECH,
    MSG_REFUSAL_NO_YARD,
    MSG_REFUSAL_YARD_BUSY,
    MSG_REFUSAL_YARD_TOO_SMALL,
    MSG_REFUSAL_TECH_KNOWN,
    MSG_REFUSAL_TECH_LOCKED,
    MSG_REFUSAL_NO_SHIPS_THERE,
    MSG_REFUSAL_PLANET_TAKEN,
    MSG_REFUSAL_ENEMY_THERE,
    MSG_REFUSAL_SAME_SYSTEM,
    MSG_REFUSAL_TOO_FEW_SHIPS,
    MSG_REFUSAL_TOO_MANY_ORDERS,
    MSG_REFUSAL_NO_ORDERS,
    MSG_REFUSAL_SELF,
    MSG_REFUSAL_DESTROYED,
    MSG_REFUSAL_ALREADY_AT_WAR,
    MSG_REFUSAL_TRUCE,
    MSG_REFUSAL_NOT_AT_WAR,
    MSG_REFUSAL_WAR_TOO_YOUNG,
    MSG_REFUSAL_PEACE_REJECTED,
    MSG_REFUSAL_NOTHING_TO_CANCEL,
    MSG_NEWS_BATTLE, /* system, empire, losses, other, other_losses */
    MSG_NEWS_BATTLE_START, /* system, empire, yours, theirs */
    MSG_NEWS_BATTLE_ROUND, /* round, yours, theirs */
    MSG_NEWS_BATTLE_WON, /* left */
    MSG_NEWS_BATTLE_LOST, /* left */
    MSG_NEWS_BATTLE_DRAWN, /* yours, theirs */
    MSG_NEWS_COLONY, /* empire, planet */
    MSG_NEWS_TECH, /* tech */
    MSG_NEWS_WAR, /* empire, other */
    MSG_NEWS_PEACE, /* empire, other */
    MSG_NEWS_OFFER, /* empire */
    MSG_NEWS_SIEGE, /* empire, planet, owner */
    MSG_NEWS_CONQUEST, /* empire, planet, loser */
    MSG_NEWS_ELIMINATED, /* empire */
    MSG_NEWS_METEOR, /* planet, empire, amount */
    MSG_NEWS_VEIN, /* planet, empire, resource */
    MSG_NEWS_PIRATES, /* system, empire */
    MSG_NEWS_BREAKTHROUGH, /* empire, amount */
    MSG_NEWS_UNREST, /* planet, empire */
    MSG_NEWS_BOOM, /* empire */
    MSG_NEWS_FLARE, /* empire */
    MSG_NEWS_DERELICT, /* empire, system */
    MSG_NEWS_PIRATES_BEATEN, /* empire, system */
    MSG_NEWS_STARGATE, /* empire */
    MSG_NEWS_RICHES, /* empire, amount, goal */
    MSG_NEWS_BUILT, /* planet, building, level */
    MSG_NEWS_LAUNCHED, /* planet, unit, count */
    MSG_NEWS_OVERRUN, /* system */
    MSG_DIFFICULTY_EASY,
    MSG_DIFFICULTY_NORMAL,
    MSG_DIFFICULTY_HARD,
    MSG_WELCOME_TITLE,
    MSG_WELCOME_SEED, /* seed, systems, empires */
    MSG_WELCOME_DIFFICULTY, /* level */
    MSG_WELCOME_BONUS, /* level, percent */
    MSG_WELCOME_AGAIN,
    MSG_WELCOME_STORY, /* goal, limit */
    MSG_WELCOME_ADVICE, /* planet, home, neighbour */
    MSG_WELCOME_UNFINISHED, /* summary */
    MSG_STATUS_TURN, /* turn */
    MSG_STATUS_RESOURCES, /* metal, metal_income, gas, gas_income, crystal, crystal_income */
    MSG_STATUS_RESEARCH, /* tech, progress, cost, income */
    MSG_STATUS_NO_RESEARCH, /* progress, income */
    MSG_STATUS_PRODUCED, /* produced, goal */
    MSG_STATUS_WAR, /* empire */
    MSG_STATUS_OFFER, /* empire, letter */
    MSG_STATUS_SIEGE, /* planet */
    MSG_STATUS_STARGATE, /* empire, percent */
    MSG_STATUS_RICHES, /* empire, percent */
    MSG_STATUS_OPTIONS, /* commands */
    MSG_STATUS_GOAL, /* tech */
    MSG_STATUS_APPROACH, /* empire, strength, system, number */
    MSG_MAP_LEGEND,
    MSG_MAP_PARTIAL, /* system */
    MSG_MAP_STRENGTH_LEGEND,
    MSG_SYSTEM_UNKNOWN, /* number */
    MSG_SYSTEM_LANES, /* systems */
    MSG_SYSTEM_FLEET, /* empire, ships */
    MSG_SYSTEM_COLUMNS,
    MSG_SYSTEM_FLEETS_HIDDEN,
    MSG_SYSTEM_REMEMBERED,
    MSG_PLANETS_COLUMNS,
    MSG_PLANETS_LEGEND,
    MSG_PLANETS_CONSTRUCTION, /* planet, project, count, turns */
    MSG_PLANETS_FLEET, /* system, ships */
    MSG_PLANETS_ORDER, /* system, destination, ships */
    MSG_PLANETS_FREE_COLUMNS,
    MSG_PLANETS_HERE, /* planet */
    MSG_PLANETS_AWAY, /* lanes */
    MSG_PLANETS_COLONY_PRICE, /* price */
    MSG_PLANETS_MORE, /* count */
    MSG_PLANETS_NONE_FREE,
    MSG_SHOP_PRICE, /* metal, gas, crystal */
    MSG_SHOP_SHORTFALL, /* price, stock */
    MSG_SHOP_BUILDING_COLUMNS,
    MSG_SHOP_BUILDING_LEGEND, /* ships */
    MSG_SHOP_SHIP_COLUMNS,
    MSG_SHOP_SHIP_LEGEND,
    MSG_SHOP_YARD, /* planet, count, number */
    MSG_SHOP_YARD_BUSY, /* planet */
    MSG_SHOP_STARTED, /* planet, project, count, price, turns */
    MSG_SHOP_SENT, /* system, ships, turns */
    MSG_SHOP_STOPPED, /* system */
    MSG_RESEARCH_COLUMNS,
    MSG_RESEARCH_KNOWN,
    MSG_RESEARCH_CURRENT, /* turns */
    MSG_RESEARCH_OPEN, /* turns */
    MSG_RESEARCH_NEEDS, /* techs */
    MSG_RESEARCH_UNLOCKS, /* unit */
    MSG_RESEARCH_STARTED, /* tech, turns */
    MSG_RESEARCH_HEAD_START, /* amount */
    MSG_EMPIRES_COLUMNS,
    MSG_EMPIRES_YOU,
    MSG_EMPIRES_PEACE, /* empire */
    MSG_EMPIRES_WAR, /* empire, turn */
    MSG_EMPIRES_WILLING,
    MSG_EMPIRES_UNWILLING,
    MSG_EMPIRES_OTHER_WAR, /* empire, other */
    MSG_EMPIRES_DESTROYED,
    MSG_REPORT_NONE,
    MSG_REPORT_TITLE, /* system, turn, enemy */
    MSG_REPORT_PIRATES,
    MSG_REPORT_COLUMNS,
    MSG_REPORT_START,
    MSG_REPORT_LEGEND,
    MSG_HISTORY_NONE,
    MSG_HISTORY_TITLE, /* first, last */
    MSG_HISTORY_NO_NEWS,
    MSG_ENDING_TITLE, /* turn */
    MSG_ENDING_COLUMNS,
    MSG_ENDING_LEGEND,
    MSG_ENDING_TOTALS, /* battles, losses, colonies, techs, events */
    MSG_ENDING_LEAVE,
    MSG_ENDING_OVER,
    MSG_ENDING_GOODBYE,
    MSG_SLOT_SUMMARY, /* turn, empire, planets */
    MSG_SLOT_NAME, /* number */
    MSG_SLOT_AUTO,
    MSG_SLOT_BACKUP,
    MSG_SLOT_EMPTY,
    MSG_SLOT_NO_SUMMARY,
    MSG_SLOT_SAVED, /* slot */
    MSG_SLOT_LOADED, /* slot */
    MSG_SLOT_NOT_LOADED, /* slot, reason */
    MSG_SLOT_NOT_SAVED, /* slot */
    MSG_SLOT_NO_BACKUP,
    MSG_SLOT_AUTO_ONLY,
    MSG_SLOT_CORRUPTED, /* reason */
    MSG_SLOT_TOO_NEW, /* reason */
    MSG_FILE_OK,
    MSG_FILE_MISSING,
    MSG_FILE_UNREADABLE,
    MSG_FILE_TOO_LARGE,
    MSG_FILE_UNWRITABLE,
    MSG_FAULT_UTF16,
    MSG_FAULT_HEADER,
    MSG_FAULT_ENCODING, /* line */
    MSG_FAULT_SHAPE, /* line */
    MSG_FAULT_REPEATED, /* key */
    MSG_FAULT_VERSION, /* version */
    MSG_FAULT_LATER_VERSION, /* version */
    MSG_FAULT_EDITION, /* edition */
    MSG_FAULT_MISSING, /* key */
    MSG_FAULT_CHECKSUM, /* stored, computed */
    MSG_FAULT_VALUE, /* key */
    MSG_INPUT_TOO_LONG,
    MSG_INPUT_NOT_TEXT,
    MSG_INPUT_UNKNOWN_COMMAND, /* word */
    MSG_INPUT_UNKNOWN_NAME, /* word, names */
    MSG_INPUT_SUGGESTION, /* name */
    MSG_INPUT_USAGE, /* usage */
    MSG_INPUT_NUMBER, /* word, lowest, highest */
    MSG_INPUT_INTERRUPTED,
    MSG_INPUT_AMBIGUOUS, /* names */
    MSG_INPUT_UNKNOWN_SYSTEM, /* word */
    MSG_INPUT_UNKNOWN_PLANET, /* system, number */
    MSG_INPUT_UNKNOWN_TOPIC, /* word */
    MSG_INPUT_NOTHING_FITS,
    MSG_INPUT_OTHER_WORDS, /* words */
    MSG_HELP_HELP,
    MSG_HELP_MAP,
    MSG_HELP_SYS,
    MSG_HELP_PLANETS,
    MSG_HELP_TECH,
    MSG_HELP_R,
    MSG_HELP_B,
    MSG_HELP_SHIP,
    MSG_HELP_GO,
    MSG_HELP_STOP,
    MSG_HELP_COL,
    MSG_HELP_EMP,
    MSG_HELP_WAR,
    MSG_HELP_PEACE,
    MSG_HELP_END,
    MSG_HELP_WAIT,
    MSG_HELP_AUTO,
    MSG_HELP_BATTLE,
    MSG_HELP_DOCTRINE,
    MSG_HELP_NEWS,
    MSG_HELP_HISTORY,
    MSG_HELP_SAVE,
    MSG_HELP_LOAD,
    MSG_HELP_SLOTS,
    MSG_HELP_DUMP,
    MSG_HELP_QUIT,
    MSG_HELP_STATUS,
    MSG_HELP_FLEETS,
    MSG_HELP_RALLY,
    MSG_HELP_FORECAST,
    MSG_HELP_CANCEL,
    MSG_HELP_UNDO,
    MSG_MANUAL_HELP,
    MSG_MANUAL_MAP,
    MSG_MANUAL_SYS,
    MSG_MANUAL_PLANETS,
    MSG_MANUAL_TECH,
    MSG_MANUAL_R,
    MSG_MANUAL_B,
    MSG_MANUAL_SHIP,
    MSG_MANUAL_GO,
    MSG_MANUAL_STOP,
    MSG_MANUAL_COL,
    MSG_MANUAL_EMP,
    MSG_MANUAL_WAR,
    MSG_MANUAL_PEACE,
    MSG_MANUAL_END,
    MSG_MANUAL_WAIT,
    MSG_MANUAL_AUTO,
    MSG_MANUAL_BATTLE,
    MSG_MANUAL_DOCTRINE,
    MSG_MANUAL_NEWS,
    MSG_MANUAL_HISTORY,
    MSG_MANUAL_SAVE,
    MSG_MANUAL_LOAD,
    MSG_MANUAL_SLOTS,
    MSG_MANUAL_DUMP,
    MSG_MANUAL_QUIT,
    MSG_MANUAL_STATUS,
    MSG_MANUAL_FLEETS,
    MSG_MANUAL_RALLY,
    MSG_MANUAL_FORECAST,
    MSG_MANUAL_CANCEL,
    MSG_MANUAL_UNDO,
    MSG_ORDERS_UNDONE, /* command */
    MSG_ORDERS_NOTHING_TO_UNDO,
    MSG_ORDERS_CANNOT_UNDO,
    MSG_ORDERS_CANCELLED, /* planet, project, count, price */
    MSG_ORDERS_SENT, /* system, ships */
    MSG_ORDERS_RALLY, /* system */
    MSG_ORDERS_NO_RALLY,
    MSG_ORDERS_GOAL, /* tech, techs, turns */
    MSG_FLEETS_COLUMNS,
    MSG_FLEETS_LEGEND,
    MSG_PAYBACK_BUILDING_COLUMNS,
    MSG_PAYBACK_FREE_COLUMNS,
    MSG_PAYBACK_MINE,
    MSG_PAYBACK_COLONY,
    MSG_FORECAST_TITLE, /* system, empire */
    MSG_FORECAST_WON,
    MSG_FORECAST_LOST,
    MSG_FORECAST_DRAWN,
    MSG_FORECAST_NOBODY, /* system */
    MSG_FORECAST_WHOLE_NAVY, /* number */
    MSG_FORECAST_UNSEEN,
    MSG_FORECAST_TACTICS,
    MSG_ABOUT_MINE,
    MSG_ABOUT_LAB,
    MSG_ABOUT_YARD,
    MSG_ABOUT_FORT,
    MSG_ABOUT_BUILDING, /* price, turns, top, id */
    MSG_ABOUT_UNIT, /* hull, strength, damage */
    MSG_ABOUT_SHIP, /* price, turns, id */
    MSG_ABOUT_TECH, /* branch, cost, effect, state, id */
    MSG_ABOUT_NEEDS, /* tech, id */
    MSG_DOCTRINE_COLUMNS,
    MSG_DOCTRINE_LEGEND, /* roll, percent */
    MSG_DOCTRINE_CURRENT, /* words */
    MSG_DOCTRINE_NONE,
    MSG_DOCTRINE_SET,
    MSG_DOCTRINE_UNCHANGED,
    MSG_SPECIAL_NONE,
    MSG_SPECIAL_STUN, /* chance */
    MSG_SPECIAL_KNOCK_OUT, /* chance */
    MSG_MOVES_COLUMNS,
    MSG_MOVES_STUNNED,
    MSG_MOVES_TOO_LATE,
    MSG_MOVES_FOILED,
    MSG_MOVES_STUNS,
    MSG_MOVES_KNOCKS_OUT,
    MSG_MOVES_OVERRUN, /* round, side, reason, tactic */
    MSG_OVERRUN_NONE,
    MSG_OVERRUN_STEPS,
    MSG_OVERRUN_FULL_STACK,
    MSG_OVERRUN_EMPTY_STACK,
    MSG_MISTAKE_NONE,
    MSG_MISTAKE_EMPTY,
    MSG_MISTAKE_TOO_MANY_WORDS, /* word */
    MSG_MISTAKE_LONG_WORD, /* word */
    MSG_MISTAKE_NO_NAME, /* word */
    MSG_MISTAKE_BAD_NAME, /* word */
    MSG_MISTAKE_REPEATED_LABEL, /* word */
    MSG_MISTAKE_READ_ONLY, /* word */
    MSG_MISTAKE_TOO_MANY_REGISTERS, /* word */
    MSG_MISTAKE_BAD_NUMBER, /* word */
    MSG_MISTAKE_UNKNOWN_WORD, /* word */
    MSG_MISTAKE_UNKNOWN_LABEL, /* word */
    MSG_MISTAKE_UNKNOWN_REGISTER, /* word */
    MSG_ARENA_TITLE, /* games, seed */
    MSG_ARENA_FORCE_COLUMNS,
    MSG_ARENA_WON, /* letter */
    MSG_ARENA_DRAWN,
    MSG_ARENA_COLUMNS,
    MSG_ARENA_DRAWS, /* count */
    MSG_SIMULATION_TITLE, /* games, seed */
    MSG_SIMULATION_LIMITS, /* limit, goal */
    MSG_SIMULATION_COLUMNS,
    MSG_SIMULATION_ENDINGS, /* conquest, science, economy, points */
    MSG_SIMULATION_AVERAGES, /* turn, systems */
    MSG_USAGE_UNKNOWN, /* option */
    MSG_USAGE_NO_VALUE, /* option */
    MSG_USAGE_EXTRA_VALUE, /* option */
    MSG_USAGE_NUMBER, /* option, lowest, highest, value */
    MSG_USAGE_CHOICE, /* option, choices, value */
    MSG_USAGE_CONFLICT, /* option, other */
    MSG_USAGE_NO_DIFFICULTY,
    MSG_USAGE_NEEDS, /* option, other */
    MSG_USAGE_SAME_FILE, /* option, other */
    MSG_USAGE_TWO_FILES,
    MSG_USAGE_HINT,
    MSG_USAGE_STDIN,
    MSG_USAGE_STDOUT,
    MSG_USAGE_STDERR,
    MSG_USAGE_LINE, /* line */
    MSG_USAGE_BATTLE,
    MSG_USAGE_NOT_REPLAY,
    MSG_USAGE_BAD_REPLAY, /* line */
    MSG_USAGE_HELP,
    MSG_COUNT
};

enum { LANGUAGE_COUNT = 4 };

extern const char *const LANGUAGE_IDS[LANGUAGE_COUNT];
extern const char *const CATALOGUE[MSG_COUNT][LANGUAGE_COUNT];

/* The message of each row of a table. */
extern const int RESOURCE_MESSAGES[RESOURCE_COUNT];
extern const int EMPIRE_MESSAGES[EMPIRE_COUNT];
extern const int BRANCH_MESSAGES[BRANCH_COUNT];
extern const int EFFECT_MESSAGES[EFFECT_COUNT];
extern const int VICTORY_MESSAGES[VICTORY_COUNT];
extern const int SPECIAL_MESSAGES[SPECIAL_COUNT];
extern const int OVERRUN_MESSAGES[OVERRUN_COUNT];
extern const int MISTAKE_MESSAGES[MISTAKE_COUNT];
extern const int REFUSAL_MESSAGES[REFUSAL_COUNT];
extern const int PLANET_KIND_MESSAGES[PLANET_KIND_COUNT];
extern const int BUILDING_MESSAGES[BUILDING_COUNT];
extern const int UNIT_MESSAGES[UNIT_COUNT];
extern const int TECH_MESSAGES[TECH_COUNT];
extern const int PERSONALITY_MESSAGES[PERSONALITY_COUNT];
extern const int DIFFICULTY_MESSAGES[DIFFICULTY_COUNT];
extern const int NEWS_MESSAGES[NEWS_COUNT];
extern const int HELP_MESSAGES[COMMAND_COUNT];
extern const int MANUAL_MESSAGES[COMMAND_COUNT];

/* The names of the placeholders in each line of news, which --json gives to its values. */
extern const char *const NEWS_ARGUMENT_NAMES[NEWS_COUNT][5];

/* A message that one edition words differently. */
typedef struct {
    int edition, message;
    const char *texts[LANGUAGE_COUNT];
} Rewording;

extern const Rewording REWORDINGS[]; /* ends with edition 0 */

#endif
