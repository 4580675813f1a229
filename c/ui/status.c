/* The first screen, and the block that follows every turn. */
#include "ui/status.h"

#include "rules/diplomacy.h"
#include "rules/forecast.h"
#include "rules/tech.h"
#include "rules/victory.h"
#include "ui/empires.h"
#include "ui/map.h"
#include "ui/names.h"

/* The sizes are named even if the seed chose them, since giving those changes nothing. */
static void show_options(Screen *screen, const World *world) {
    const Galaxy *galaxy = &world->galaxy;
    print_prose(screen, translate(screen, MSG_WELCOME_AGAIN), 0);
    print_line(screen, CONCAT(screen, "  --edition=", numeral(screen, world->edition->number),
                              " --seed=", numeral(screen, galaxy->seed),
                              " --systems=", numeral(screen, galaxy->system_count),
                              " --empires=", numeral(screen, galaxy->empire_count),
                              " --difficulty=", DIFFICULTY_IDS[world->difficulty]));
}

void show_welcome(Screen *screen, const World *world) {
    const Galaxy *galaxy = &world->galaxy;
    int home = galaxy->seats[PLAYER].home;
    print_heading(screen, translate(screen, MSG_WELCOME_TITLE));
    SAY(screen, MSG_WELCOME_SEED, numeral(screen, galaxy->seed),
        numeral(screen, galaxy->system_count), numeral(screen, galaxy->empire_count));
    show_difficulty(screen, world);
    if (world->edition->skilled_rivals) {
        show_options(screen, world);
    }
    print_line(screen, "");
    show_map(screen, world, home, false);
    print_line(screen, "");
    SAY(screen, MSG_WELCOME_STORY, numeral(screen, world->goals.economy),
        numeral(screen, world->edition->turn_limit));
    SAY(screen, MSG_WELCOME_ADVICE, numeral(screen, galaxy->systems[home].planets[1] + 1),
        numeral(screen, home + 1), numeral(screen, galaxy->systems[home].lanes[0] + 1));
}

static void show_economy(Screen *screen, const World *world) {
    const Empire *empire = &world->empires[PLAYER];
    const char *values[2 * RESOURCE_COUNT];
    for (int resource = 0, place = 0; resource < RESOURCE_COUNT; resource++) {
        values[place++] = numeral(screen, empire->resources[resource]);
        values[place++] = numeral(screen, income(empire, resource));
    }
    print_line(screen, fill(screen, MSG_STATUS_RESOURCES, values));
    const char *progress = numeral(screen, empire->progress);
    const char *science = numeral(screen, science_income(world, PLAYER));
    int tech = empire->researching;
    if (tech == NONE) {
        SAY(screen, MSG_STATUS_NO_RESEARCH, progress, science);
    } else {
        SAY(screen, MSG_STATUS_RESEARCH, translate(screen, TECH_MESSAGES[tech]), progress,
            numeral(screen, tech_cost(world, tech)), science);
    }
    if (world->research_goal != NONE) {
        SAY(screen, MSG_STATUS_GOAL, translate(screen, TECH_MESSAGES[world->research_goal]));
    }
    SAY(screen, MSG_STATUS_PRODUCED, numeral(screen, empire->produced),
        numeral(screen, world->goals.economy));
}

static void warn(Screen *screen, const char *warning) {
    print_prose(screen, CONCAT(screen, paint(screen, STYLE_WARNING, "!"), " ", warning), 2);
}

static void warn_of_rival(Screen *screen, const World *world, int seat) {
    const Empire *rival = &world->empires[seat];
    const char *name = empire_name(screen, world, seat);
    if (at_war(world, PLAYER, seat)) {
        int message = has_offer(world, seat, PLAYER) ? MSG_STATUS_OFFER : MSG_STATUS_WAR;
        warn(screen, FILL(screen, message, name, small_letter(world, seat)));
    }
    if (rival->researching == TECH_STARGATE) {
        int percent = stargate_percent(world, seat);
        warn(screen, FILL(screen, MSG_STATUS_STARGATE, name, numeral(screen, percent)));
    }
    if (nears_economic_goal(world, seat)) {
        int percent = economic_percent(world, seat);
        warn(screen, FILL(screen, MSG_STATUS_RICHES, name, numeral(screen, percent)));
    }
}

static void warn_of_approaches(Screen *screen, const World *world, int seat) {
    for (int system = 0; system < world->galaxy.system_count; system++) {
        int strength = approaching_strength(world, screen->fog, seat, system);
        if (strength > 0) {
            warn(screen, FILL(screen, MSG_STATUS_APPROACH, empire_name(screen, world, seat),
                              numeral(screen, strength), system_name(screen, world, system),
                              numeral(screen, system + 1)));
        }
    }
}

static void show_warnings(Screen *screen, const World *world) {
    const Empire *empire = &world->empires[PLAYER];
    for (int seat = PLAYER + 1; seat < world->galaxy.empire_count; seat++) {
        if (is_alive(world, seat)) {
            warn_of_rival(screen, world, seat);
        }
        if (world->edition->decision_aids) {
            warn_of_approaches(screen, world, seat);
        }
    }
    for (int place = 0; place < empire->planet_count; place++) {
        int index = empire->planets[place];
        if (world->planets[index].siege > 0) {
            warn(screen, FILL(screen, MSG_STATUS_SIEGE, planet_name(screen, world, index)));
        }
    }
}

/* Each of these names a command that would succeed now, or returns NULL. */

static const char *suggest_research(Screen *screen, const World *world) {
    const Empire *empire = &world->empires[PLAYER];
    int cheapest = NONE;
    for (int tech = 0; empire->researching == NONE && tech < TECH_COUNT; tech++) {
        if (check_research(world, PLAYER, tech) == REFUSAL_NONE &&
            (cheapest == NONE ||
             world->edition->techs[tech].cost < world->edition->techs[cheapest].cost)) {
            cheapest = tech;
        }
    }
    return cheapest == NONE ? NULL : CONCAT(screen, "r ", TECH_IDS[cheapest]);
}

static const char *suggest_colony(Screen *screen, const World *world) {
    const Empire *empire = &world->empires[PLAYER];
    for (int index = 0; index < world->galaxy.planet_count; index++) {
        if (check_colony(world, PLAYER, index) == REFUSAL_NONE &&
            can_afford(empire->resources, colony_price(world, PLAYER))) {
            return CONCAT(screen, "col ", numeral(screen, index + 1));
        }
    }
    return NULL;
}

static const char *suggest_building(Screen *screen, const World *world, int building) {
    const Empire *empire = &world->empires[PLAYER];
    for (int place = 0; place < empire->planet_count; place++) {
        int index = empire->planets[place];
        if (check_building(world, PLAYER, index, building) == REFUSAL_NONE &&
            can_afford(empire->resources, building_price(world, index, building))) {
            return CONCAT(screen, "b ", BUILDING_IDS[building], " ", numeral(screen, index + 1));
        }
    }
    return NULL;
}

static const char *suggest_ship(Screen *screen, const World *world) {
    const Empire *empire = &world->empires[PLAYER];
    for (int place = 0; place < empire->planet_count; place++) {
        int index = empire->planets[place];
        if (check_ships(world, PLAYER, index, UNIT_FRIGATE, 1) == REFUSAL_NONE &&
            can_afford(empire->resources, ship_price(world, PLAYER, UNIT_FRIGATE, 1))) {
            return CONCAT(screen, "ship f 1 ", numeral(screen, index + 1));
        }
    }
    return NULL;
}

static void show_suggestions(Screen *screen, const World *world) {
    const char *commands[] = {suggest_research(screen, world),
                              suggest_colony(screen, world),
                              suggest_building(screen, world, BUILDING_MINE),
                              suggest_building(screen, world, BUILDING_LAB),
                              suggest_ship(screen, world),
                              "end"};
    const char *list = "";
    for (int index = 0; index < COUNT_OF(commands); index++) {
        if (commands[index] != NULL) {
            list = extend_list(screen, list, CONCAT(screen, "`", commands[index], "`"));
        }
    }
    SAY(screen, MSG_STATUS_OPTIONS, list);
}

void show_status(Screen *screen, const World *world) {
    print_line(screen, "");
    if (is_over(world)) {
        show_ending(screen, world);
        return;
    }
    print_heading(screen, FILL(screen, MSG_STATUS_TURN, numeral(screen, world->turn)));
    show_economy(screen, world);
    show_warnings(screen, world);
    show_suggestions(screen, world);
}
