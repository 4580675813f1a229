/* Generated from data/ by `make generate`. Do not edit. */
/* clang-format off */
#include "rules/tables_generated.h"

#include <stddef.h>

const Edition EDITIONS[EDITION_COUNT] = {
    {
        .number = 1,
        .skilled_rivals = false,
        .rival_doctrines = false,
        .strongest_besieges = false,
        .scaled_goals = false,
        .plain_arguments = false,
        .keeps_orders = false,
        .standing_orders = false,
        .decision_aids = false,
        .strict_fog = false,
        .default_systems_least = 12,
        .default_systems_spread = 7,
        .four_empires_chance = 30,
        .extra_lane_chance = 55,
        .extra_lane_limit = 4,
        .base_science = 3,
        .ships_per_yard = 4,
        .colony_price_step = 30,
        .stargate_head_start = 100,
        .capture_mine_loss = 1,
        .truce_turns = 4,
        .shortest_war = 2,
        .offer_turns = 3,
        .peace_threshold = 90,
        .peace_ratio_cap = 150,
        .peace_weakness_divisor = 2,
        .peace_per_other_war = 15,
        .peace_per_grudge = 3,
        .war_threshold = 95,
        .war_chance = 40,
        .war_ratio_cap = 300,
        .war_attack_divisor = 2,
        .war_strength_divisor = 4,
        .war_weakness_divisor = 2,
        .war_per_own_war = 30,
        .neighbour_lanes = 3,
        .neighbour_bonus = 25,
        .ai_shortest_war = 3,
        .ai_shortest_peace = 6,
        .battle_grudge = 1,
        .refusal_grudge = 1,
        .conquest_grudge = 3,
        .grudge_fade_turns = 5,
        .event_chance = 40,
        .meteor_metal = 8,
        .meteor_spread = 8,
        .pirate_growth_turns = 6,
        .pirate_bounty_metal = 20,
        .pirate_bounty_gas = 10,
        .pirate_loot_divisor = 5,
        .breakthrough_progress = 6,
        .breakthrough_spread = 7,
        .boom_gas = 20,
        .boom_crystal = 10,
        .derelict_frigates = 2,
        .score_per_planet = 10,
        .score_per_tech = 6,
        .score_power_divisor = 10,
        .score_produced_divisor = 40,
        .turn_limit = 150,
        .economic_goal = 9800,
        .economic_warning = 7840,
        .ai_council_turns = 3,
        .ai_garrison_ratio = 4,
        .ai_least_priority = 40,
        .ai_ship_scale = 13,
        .ai_yard_scale = 5,
        .ai_owned_offset = 2,
        .wary_turns = 12,
        .ai_least_appeal = 20,
        .ai_prime_appeal = 400,
        .ai_reserve = 60,
        .ai_scouts = 2,
        .ai_planets_per_scout = 4,
        .ai_home_lanes = 2,
        .ai_decoy_divisor = 3,
        .ai_leader_percent = 120,
        .ai_sure_percent = 200,
        .duel_economy_percent = 100,
        .duel_science_percent = 100,
        .plain_roll = 6,
        .foiled_percent = 70,
        .arena_units = {24, 16, 9, 4, 6},
        .start_resources = {120, 50, 30},
        .start_levels = {2, 1, 1, 1},
        .start_ships = {2, 0, 1, 0},
        .colony_price = {30, 12, 6},
        .planets_per_system_weights = {6, 3, 1},
        .pirate_ships = {2, 0, 0, 0},
        .pirate_size_divisors = {1, 2, 3, 0},
        .planet_kinds = {
            {0, {4, 2, 2}, 12, 3}, /* homeworld */
            {2, {2, 1, 1}, 9, 3}, /* garden */
            {3, {4, 0, 0}, 6, 2}, /* desert */
            {2, {1, 3, 0}, 5, 2}, /* giant */
            {2, {1, 0, 2}, 5, 4}, /* ice */
            {1, {1, 1, 0}, 7, 5}, /* ocean */
            {2, {3, 1, 1}, 4, 1}, /* volcanic */
        },
        .buildings = {
            {{14, 4, 0}, 2, 5}, /* mine */
            {{14, 0, 12}, 2, 4}, /* lab */
            {{30, 10, 5}, 3, 3}, /* yard */
            {{20, 5, 8}, 2, 3}, /* fort */
        },
        .units = {
            {{8, 3, 0}, 1, -1, 40, 4, {12, 30, 7, 9, 6}, SENSOR_INTERCEPTORS, SENSOR_ENEMY_INTERCEPTORS}, /* interceptor */
            {{10, 7, 2}, 2, TECH_TORPEDOES, 60, 7, {9, 20, 20, 50, 60}, SENSOR_BOMBERS, SENSOR_ENEMY_BOMBERS}, /* bomber */
            {{20, 6, 2}, 2, -1, 110, 10, {48, 30, 28, 18, 24}, SENSOR_FRIGATES, SENSOR_ENEMY_FRIGATES}, /* frigate */
            {{40, 14, 10}, 3, TECH_DRYDOCKS, 280, 24, {60, 45, 115, 70, 70}, SENSOR_CRUISERS, SENSOR_ENEMY_CRUISERS}, /* cruiser */
            {{0, 0, 0}, 0, -1, 140, 12, {44, 24, 40, 36, 36}, SENSOR_FORTS, SENSOR_ENEMY_FORTS}, /* fort */
        },
        .techs = {
            {BRANCH_INDUSTRY, 20, 0, EFFECT_INCOME, 10}, /* robotics */
            {BRANCH_INDUSTRY, 35, 0, EFFECT_COLONY_DISCOUNT, 25}, /* logistics */
            {BRANCH_INDUSTRY, 70, 2, EFFECT_ROOM, 2}, /* terraforming */
            {BRANCH_INDUSTRY, 90, 1, EFFECT_INCOME, 10}, /* mining */
            {BRANCH_INDUSTRY, 220, 12, EFFECT_INCOME, 15}, /* nanoforges */
            {BRANCH_MILITARY, 20, 0, EFFECT_WEAPONS, 15}, /* beams */
            {BRANCH_MILITARY, 30, 0, EFFECT_ARMOR, 15}, /* alloys */
            {BRANCH_MILITARY, 45, 32, EFFECT_NONE, 0}, /* torpedoes */
            {BRANCH_MILITARY, 75, 64, EFFECT_NONE, 0}, /* drydocks */
            {BRANCH_MILITARY, 140, 128, EFFECT_WEAPONS, 25}, /* plasma */
            {BRANCH_MILITARY, 160, 256, EFFECT_ARMOR, 25}, /* deflectors */
            {BRANCH_SCIENCE, 25, 0, EFFECT_SCIENCE, 20}, /* computers */
            {BRANCH_SCIENCE, 80, 2049, EFFECT_SHIP_DISCOUNT, 15}, /* fusion */
            {BRANCH_SCIENCE, 130, 2048, EFFECT_SCIENCE, 25}, /* quantum */
            {BRANCH_SCIENCE, 240, 4160, EFFECT_ARMOR, 10}, /* gravitics */
            {BRANCH_SCIENCE, 350, 24576, EFFECT_SCIENCE, 20}, /* wormholes */
            {BRANCH_SCIENCE, 750, 32768, EFFECT_NONE, 0}, /* stargate */
        },
        .personalities = {
            {160, 40, {23, 5, 19, 1, 19, 27}, {12, 6, 24, 1, 36, 18}, {8, 31, 6}, 144, {0, 0}, ""}, /* warlord */
            {90, 120, {55, 8, 9, 3, 7, 34}, {35, 5, 12, 6, 25, 20}, {32, 8, 7}, 156, {0, 0}, ""}, /* builder */
            {56, 129, {24, 29, 10, 3, 8, 26}, {14, 25, 15, 6, 18, 16}, {7, 7, 38}, 181, {0, 0}, ""}, /* scholar */
        },
        .difficulties = {
            {3, 3, 50, 0, false, 0}, /* easy */
            {2, 1, 100, 15, true, 0}, /* normal */
            {1, 1, 110, 20, true, 10}, /* hard */
        },
        .scales = {
            {18, 100, 100, 100}, /* usual */
            {60, 100, 100, 100}, /* large */
            {150, 100, 100, 100}, /* huge */
            {200, 100, 100, 100}, /* largest */
        },
        .events = {
            {20, 1, NEWS_METEOR}, /* meteor */
            {15, 1, NEWS_VEIN}, /* vein */
            {20, 6, NEWS_PIRATES}, /* pirates */
            {15, 1, NEWS_BREAKTHROUGH}, /* breakthrough */
            {10, 5, NEWS_UNREST}, /* unrest */
            {15, 1, NEWS_BOOM}, /* boom */
            {10, 1, NEWS_FLARE}, /* flare */
            {8, 3, NEWS_DERELICT}, /* derelict */
        },
        .damage_types = {
            {{105, 100, 100, 100, 95}}, /* kinetic */
            {{150, 145, 75, 65, 60}}, /* shrapnel */
            {{70, 75, 155, 95, 80}}, /* beam */
            {{60, 65, 85, 150, 155}}, /* blast */
            {{85, 90, 100, 110, 120}}, /* ion */
        },
        .tactics = {
            {{2, 4, 1}, DAMAGE_TYPE_KINETIC, 10, TACTIC_BOARD, SPECIAL_NONE, 0}, /* volley */
            {{3, 3, 0}, DAMAGE_TYPE_SHRAPNEL, 15, TACTIC_VOLLEY, SPECIAL_NONE, 0}, /* flak */
            {{1, 9, 1}, DAMAGE_TYPE_BEAM, 10, TACTIC_FLAK, SPECIAL_NONE, 0}, /* lance */
            {{2, 5, 0}, DAMAGE_TYPE_BLAST, 0, TACTIC_LANCE, SPECIAL_NONE, 0}, /* torpedo */
            {{1, 4, 2}, DAMAGE_TYPE_ION, 20, TACTIC_TORPEDO, SPECIAL_STUN, 28}, /* jam */
            {{1, 4, 2}, DAMAGE_TYPE_KINETIC, 0, TACTIC_JAM, SPECIAL_KNOCK_OUT, 60}, /* board */
        },
        .facts = {
            {ALERT_INVOLVED}, /* battle */
            {ALERT_NEVER}, /* colony */
            {ALERT_NEVER}, /* tech */
            {ALERT_INVOLVED}, /* war */
            {ALERT_NEVER}, /* peace */
            {ALERT_TARGET}, /* offer */
            {ALERT_TARGET}, /* siege */
            {ALERT_INVOLVED}, /* conquest */
            {ALERT_NEVER}, /* eliminated */
            {ALERT_NEVER}, /* event */
            {ALERT_NEVER}, /* warning */
            {ALERT_NEVER}, /* built */
        },
        .commands = {
            {{"help", NULL}, "help", "[COMMAND]", 1, 0, 0, true, false, false, false, false}, /* help */
            {{NULL}, "status", "", 0, 0, 0, true, false, false, false, false}, /* status */
            {{"map", NULL}, "map", "[N]", 1, 0, 0, true, false, false, false, false}, /* map */
            {{"sys", NULL}, "sys", "N", 1, 0, 0, false, false, false, false, false}, /* system */
            {{"planets", NULL}, "planets", "", 0, 0, 0, true, false, false, false, false}, /* planets */
            {{NULL}, "fleets", "", 0, 0, 0, true, false, false, false, false}, /* fleet_list */
            {{"tech", NULL}, "tech", "", 0, 0, 0, true, false, false, false, false}, /* tech */
            {{"r", NULL}, "r", "TECH", 1, 0, 0, true, true, false, false, false}, /* research */
            {{"b", NULL}, "b", "mine|lab|yard|fort PLANET", 2, 0, 0, true, true, false, false, false}, /* build */
            {{"ship", NULL}, "ship", "KIND COUNT PLANET", 3, 0, 0, true, true, false, false, false}, /* ship */
            {{"go", NULL}, "go", "FROM TO [KIND COUNT]...", 2, 0, 2, false, true, false, false, false}, /* go */
            {{"stop", NULL}, "stop", "N", 1, 0, 0, false, true, false, false, false}, /* stop */
            {{NULL}, "rally", "SYSTEM|off", 0, 0, 1, true, true, false, false, false}, /* rally */
            {{NULL}, "forecast", "SYSTEM [FROM]...", 1, 0, 1, false, false, false, false, false}, /* forecast */
            {{"col", NULL}, "col", "PLANET", 1, 0, 0, true, true, false, false, false}, /* colonise */
            {{NULL}, "cancel", "[KIND] [PLANET]...", 0, 0, 1, false, true, false, false, false}, /* cancel */
            {{NULL}, "undo", "", 0, 0, 0, false, true, false, false, false}, /* undo */
            {{"emp", NULL}, "emp", "", 0, 0, 0, true, false, false, false, false}, /* empires */
            {{"war", NULL}, "war", "LETTER", 1, 0, 0, false, true, false, false, false}, /* war */
            {{"peace", NULL}, "peace", "LETTER", 1, 0, 0, false, true, false, false, true}, /* peace */
            {{"end", NULL}, "end", "", 0, 0, 0, false, true, false, true, false}, /* end */
            {{"wait", NULL}, "wait", "N", 1, 0, 0, false, true, false, true, false}, /* wait */
            {{"auto", NULL}, "auto", "N", 1, 0, 0, false, true, false, true, false}, /* auto */
            {{"battle", NULL}, "battle", "", 0, 0, 0, true, false, false, false, false}, /* battle */
            {{"doctrine", NULL}, "doctrine", "FILE|off", 1, 0, 0, true, true, true, false, false}, /* doctrine */
            {{"news", NULL}, "news", "", 0, 0, 0, true, false, false, false, false}, /* news */
            {{"history", NULL}, "history", "", 0, 0, 0, true, false, false, false, false}, /* history */
            {{"save", NULL}, "save", "N", 1, 0, 0, false, false, false, false, false}, /* save */
            {{"load", NULL}, "load", "N|backup", 1, 0, 0, false, false, false, false, false}, /* load */
            {{"slots", NULL}, "slots", "", 0, 0, 0, false, false, false, false, false}, /* slots */
            {{"dump", NULL}, "dump", "", 0, 0, 0, true, false, false, false, false}, /* dump */
            {{"quit", NULL}, "quit", "", 0, 0, 0, false, false, false, false, false}, /* quit */
        },
    },
    {
        .number = 2,
        .skilled_rivals = true,
        .rival_doctrines = true,
        .strongest_besieges = false,
        .scaled_goals = true,
        .plain_arguments = true,
        .keeps_orders = true,
        .standing_orders = true,
        .decision_aids = true,
        .strict_fog = true,
        .default_systems_least = 12,
        .default_systems_spread = 7,
        .four_empires_chance = 30,
        .extra_lane_chance = 55,
        .extra_lane_limit = 4,
        .base_science = 3,
        .ships_per_yard = 4,
        .colony_price_step = 30,
        .stargate_head_start = 100,
        .capture_mine_loss = 1,
        .truce_turns = 4,
        .shortest_war = 2,
        .offer_turns = 3,
        .peace_threshold = 90,
        .peace_ratio_cap = 150,
        .peace_weakness_divisor = 2,
        .peace_per_other_war = 15,
        .peace_per_grudge = 3,
        .war_threshold = 95,
        .war_chance = 40,
        .war_ratio_cap = 300,
        .war_attack_divisor = 2,
        .war_strength_divisor = 4,
        .war_weakness_divisor = 2,
        .war_per_own_war = 30,
        .neighbour_lanes = 3,
        .neighbour_bonus = 25,
        .ai_shortest_war = 3,
        .ai_shortest_peace = 6,
        .battle_grudge = 1,
        .refusal_grudge = 1,
        .conquest_grudge = 3,
        .grudge_fade_turns = 5,
        .event_chance = 40,
        .meteor_metal = 8,
        .meteor_spread = 8,
        .pirate_growth_turns = 6,
        .pirate_bounty_metal = 20,
        .pirate_bounty_gas = 10,
        .pirate_loot_divisor = 5,
        .breakthrough_progress = 6,
        .breakthrough_spread = 7,
        .boom_gas = 20,
        .boom_crystal = 10,
        .derelict_frigates = 2,
        .score_per_planet = 10,
        .score_per_tech = 6,
        .score_power_divisor = 10,
        .score_produced_divisor = 40,
        .turn_limit = 150,
        .economic_goal = 9800,
        .economic_warning = 7840,
        .ai_council_turns = 3,
        .ai_garrison_ratio = 4,
        .ai_least_priority = 40,
        .ai_ship_scale = 13,
        .ai_yard_scale = 5,
        .ai_owned_offset = 2,
        .wary_turns = 12,
        .ai_least_appeal = 5,
        .ai_prime_appeal = 1168,
        .ai_reserve = 20,
        .ai_scouts = 3,
        .ai_planets_per_scout = 9,
        .ai_home_lanes = 1,
        .ai_decoy_divisor = 2,
        .ai_leader_percent = 168,
        .ai_sure_percent = 210,
        .duel_economy_percent = 86,
        .duel_science_percent = 59,
        .plain_roll = 6,
        .foiled_percent = 70,
        .arena_units = {24, 16, 9, 4, 6},
        .start_resources = {110, 55, 45},
        .start_levels = {2, 1, 1, 1},
        .start_ships = {2, 0, 1, 0},
        .colony_price = {26, 13, 11},
        .planets_per_system_weights = {6, 3, 1},
        .pirate_ships = {2, 0, 0, 0},
        .pirate_size_divisors = {1, 2, 3, 0},
        .planet_kinds = {
            {0, {4, 2, 2}, 12, 3}, /* homeworld */
            {2, {2, 1, 1}, 9, 3}, /* garden */
            {3, {4, 0, 0}, 6, 2}, /* desert */
            {2, {1, 3, 0}, 5, 2}, /* giant */
            {2, {1, 0, 2}, 5, 4}, /* ice */
            {1, {1, 1, 0}, 7, 5}, /* ocean */
            {2, {3, 1, 1}, 4, 1}, /* volcanic */
        },
        .buildings = {
            {{12, 6, 4}, 2, 5}, /* mine */
            {{10, 4, 10}, 2, 4}, /* lab */
            {{24, 12, 10}, 3, 3}, /* yard */
            {{12, 6, 12}, 2, 3}, /* fort */
        },
        .units = {
            {{6, 4, 1}, 1, -1, 40, 4, {12, 30, 9, 19, 8}, SENSOR_INTERCEPTORS, SENSOR_ENEMY_INTERCEPTORS}, /* interceptor */
            {{8, 5, 6}, 2, TECH_TORPEDOES, 60, 7, {9, 20, 24, 50, 60}, SENSOR_BOMBERS, SENSOR_ENEMY_BOMBERS}, /* bomber */
            {{16, 7, 5}, 2, -1, 110, 10, {48, 30, 28, 18, 24}, SENSOR_FRIGATES, SENSOR_ENEMY_FRIGATES}, /* frigate */
            {{32, 17, 17}, 3, TECH_DRYDOCKS, 280, 24, {60, 45, 115, 70, 70}, SENSOR_CRUISERS, SENSOR_ENEMY_CRUISERS}, /* cruiser */
            {{0, 0, 0}, 0, -1, 140, 12, {44, 24, 40, 36, 36}, SENSOR_FORTS, SENSOR_ENEMY_FORTS}, /* fort */
        },
        .techs = {
            {BRANCH_INDUSTRY, 20, 0, EFFECT_INCOME, 10}, /* robotics */
            {BRANCH_INDUSTRY, 35, 0, EFFECT_COLONY_DISCOUNT, 25}, /* logistics */
            {BRANCH_INDUSTRY, 70, 2, EFFECT_ROOM, 2}, /* terraforming */
            {BRANCH_INDUSTRY, 90, 1, EFFECT_INCOME, 10}, /* mining */
            {BRANCH_INDUSTRY, 220, 12, EFFECT_INCOME, 15}, /* nanoforges */
            {BRANCH_MILITARY, 20, 0, EFFECT_WEAPONS, 15}, /* beams */
            {BRANCH_MILITARY, 30, 0, EFFECT_ARMOR, 15}, /* alloys */
            {BRANCH_MILITARY, 45, 32, EFFECT_NONE, 0}, /* torpedoes */
            {BRANCH_MILITARY, 75, 64, EFFECT_NONE, 0}, /* drydocks */
            {BRANCH_MILITARY, 140, 128, EFFECT_WEAPONS, 25}, /* plasma */
            {BRANCH_MILITARY, 160, 256, EFFECT_ARMOR, 25}, /* deflectors */
            {BRANCH_SCIENCE, 25, 0, EFFECT_SCIENCE, 20}, /* computers */
            {BRANCH_SCIENCE, 80, 2049, EFFECT_SHIP_DISCOUNT, 15}, /* fusion */
            {BRANCH_SCIENCE, 130, 2048, EFFECT_SCIENCE, 25}, /* quantum */
            {BRANCH_SCIENCE, 240, 4160, EFFECT_ROOM, 2}, /* gravitics */
            {BRANCH_SCIENCE, 350, 24576, EFFECT_SCIENCE, 20}, /* wormholes */
            {BRANCH_SCIENCE, 860, 32768, EFFECT_NONE, 0}, /* stargate */
        },
        .personalities = {
            {238, 78, {31, 14, 11, 8, 573, 134}, {45, 6, 10, 10, 505, 76}, {23, 31, 3}, 114, {137, 200}, "random 3 % if strike board end strike: enemy_frigates 2 * enemy_interceptors enemy_bombers + < if light enemy_frigates enemy_cruisers 3 * enemy_forts + > if medium torpedo end medium: lance end light: flak"}, /* warlord */
            {168, 112, {26, 17, 8, 15, 54, 34}, {20, 5, 12, 34, 83, 150}, {35, 5, 7}, 123, {72, 121}, "enemy_tactic 0 >= random 3 % * if foil jam random 2 % + end foil: enemy_tactic 1 + 6 %"}, /* builder */
            {132, 116, {33, 71, 24, 15, 90, 79}, {18, 80, 6, 11, 138, 61}, {3, 3, 38}, 123, {33, 109}, "enemy_tactic 0 >= random 4 % 0 = * if foil enemy_interceptors 2 * enemy_bombers 3 * + store light enemy_frigates 5 * store medium enemy_cruisers 14 * enemy_forts 8 * + dup recall light > swap recall medium > * if heavy recall light recall medium > if swarm lance end swarm: flak end heavy: torpedo end foil: enemy_tactic 1 + 6 %"}, /* scholar */
        },
        .difficulties = {
            {5, 5, 40, 0, false, 0}, /* easy */
            {2, 1, 100, 35, true, 0}, /* normal */
            {1, 1, 110, 35, true, 10}, /* hard */
        },
        .scales = {
            {18, 100, 100, 100}, /* usual */
            {60, 820, 640, 79}, /* large */
            {150, 1340, 1360, 57}, /* huge */
            {200, 1480, 1560, 57}, /* largest */
        },
        .events = {
            {20, 1, NEWS_METEOR}, /* meteor */
            {15, 1, NEWS_VEIN}, /* vein */
            {20, 6, NEWS_PIRATES}, /* pirates */
            {15, 1, NEWS_BREAKTHROUGH}, /* breakthrough */
            {10, 5, NEWS_UNREST}, /* unrest */
            {15, 1, NEWS_BOOM}, /* boom */
            {10, 1, NEWS_FLARE}, /* flare */
            {8, 3, NEWS_DERELICT}, /* derelict */
        },
        .damage_types = {
            {{105, 100, 100, 100, 95}}, /* kinetic */
            {{150, 145, 75, 65, 60}}, /* shrapnel */
            {{70, 75, 155, 95, 80}}, /* beam */
            {{60, 65, 85, 150, 155}}, /* blast */
            {{85, 90, 100, 110, 120}}, /* ion */
        },
        .tactics = {
            {{2, 4, 1}, DAMAGE_TYPE_KINETIC, 10, TACTIC_BOARD, SPECIAL_NONE, 0}, /* volley */
            {{3, 3, 0}, DAMAGE_TYPE_SHRAPNEL, 15, TACTIC_VOLLEY, SPECIAL_NONE, 0}, /* flak */
            {{1, 9, 1}, DAMAGE_TYPE_BEAM, 10, TACTIC_FLAK, SPECIAL_NONE, 0}, /* lance */
            {{2, 5, 0}, DAMAGE_TYPE_BLAST, 0, TACTIC_LANCE, SPECIAL_NONE, 0}, /* torpedo */
            {{1, 4, 2}, DAMAGE_TYPE_ION, 20, TACTIC_TORPEDO, SPECIAL_STUN, 28}, /* jam */
            {{1, 4, 2}, DAMAGE_TYPE_KINETIC, 0, TACTIC_JAM, SPECIAL_KNOCK_OUT, 60}, /* board */
        },
        .facts = {
            {ALERT_INVOLVED}, /* battle */
            {ALERT_NEVER}, /* colony */
            {ALERT_NEVER}, /* tech */
            {ALERT_INVOLVED}, /* war */
            {ALERT_NEVER}, /* peace */
            {ALERT_TARGET}, /* offer */
            {ALERT_TARGET}, /* siege */
            {ALERT_INVOLVED}, /* conquest */
            {ALERT_NEVER}, /* eliminated */
            {ALERT_NEVER}, /* event */
            {ALERT_RIVAL}, /* warning */
            {ALERT_NEVER}, /* built */
        },
        .commands = {
            {{"help", "?", NULL}, "help", "[TOPIC]", 1, 0, 1, true, false, false, false, false}, /* help */
            {{"status", NULL}, "status", "", 0, 0, 0, true, false, false, false, false}, /* status */
            {{"map", NULL}, "map", "[SYSTEM] [strength]", 1, 0, 1, true, false, false, false, false}, /* map */
            {{"sys", "system", NULL}, "sys", "SYSTEM", 1, 0, 1, false, false, false, false, false}, /* system */
            {{"planets", NULL}, "planets", "", 0, 0, 0, true, false, false, false, false}, /* planets */
            {{"fleets", NULL}, "fleets", "", 0, 0, 0, true, false, false, false, false}, /* fleet_list */
            {{"tech", NULL}, "tech", "", 0, 0, 0, true, false, false, false, false}, /* tech */
            {{"r", "research", NULL}, "r", "TECH", 1, 0, 1, true, true, false, false, false}, /* research */
            {{"b", "build", NULL}, "b", "BUILDING [PLANET]...", 1, 0, 1, true, true, false, false, false}, /* build */
            {{"ship", "ships", NULL}, "ship", "KIND [COUNT] [PLANET]...", 1, 0, 1, true, true, false, false, false}, /* ship */
            {{"go", "move", "send", NULL}, "go", "[FROM] TO [KIND COUNT]...", 1, 0, 1, false, true, false, false, false}, /* go */
            {{"stop", NULL}, "stop", "[SYSTEM]", 0, 0, 1, false, true, false, false, false}, /* stop */
            {{"rally", NULL}, "rally", "SYSTEM|off", 0, 0, 1, true, true, false, false, false}, /* rally */
            {{"forecast", NULL}, "forecast", "SYSTEM [FROM]...", 1, 0, 1, false, false, false, false, false}, /* forecast */
            {{"col", "colonize", "colonise", "settle", NULL}, "col", "PLANET...", 1, 0, 1, true, true, false, false, false}, /* colonise */
            {{"cancel", NULL}, "cancel", "[KIND] [PLANET]...", 0, 0, 1, false, true, false, false, false}, /* cancel */
            {{"undo", NULL}, "undo", "", 0, 0, 0, false, true, false, false, false}, /* undo */
            {{"emp", "empires", NULL}, "emp", "", 0, 0, 0, true, false, false, false, false}, /* empires */
            {{"war", NULL}, "war", "[EMPIRE]", 0, 0, 1, false, true, false, false, false}, /* war */
            {{"peace", NULL}, "peace", "[EMPIRE]", 0, 0, 1, false, true, false, false, true}, /* peace */
            {{"end", NULL}, "end", "", 0, 0, 0, false, true, false, true, false}, /* end */
            {{"wait", NULL}, "wait", "N", 1, 0, 0, false, true, false, true, false}, /* wait */
            {{"auto", NULL}, "auto", "N", 1, 0, 0, false, true, false, true, false}, /* auto */
            {{"battle", NULL}, "battle", "", 0, 0, 0, true, false, false, false, false}, /* battle */
            {{"doctrine", NULL}, "doctrine", "FILE|off", 1, 0, 0, true, true, true, false, false}, /* doctrine */
            {{"news", NULL}, "news", "", 0, 0, 0, true, false, false, false, false}, /* news */
            {{"history", NULL}, "history", "", 0, 0, 0, true, false, false, false, false}, /* history */
            {{"save", NULL}, "save", "N", 1, 0, 0, false, false, false, false, false}, /* save */
            {{"load", NULL}, "load", "N|backup", 1, 0, 0, false, false, false, false, false}, /* load */
            {{"slots", NULL}, "slots", "", 0, 0, 0, false, false, false, false, false}, /* slots */
            {{"dump", NULL}, "dump", "", 0, 0, 0, true, false, false, false, false}, /* dump */
            {{"quit", "exit", NULL}, "quit", "", 0, 0, 0, false, false, false, false, false}, /* quit */
        },
    },
};
