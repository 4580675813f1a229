#include "ui/names.h"

#include "rules/sight.h"

const char *const EMPIRE_LETTERS[EMPIRE_COUNT] = {"a", "b", "c", "d"};

const char *in_colours_of(Screen *screen, const World *world, int seat, const char *string) {
    static const char *const STYLES[EMPIRE_COUNT] = {"36", "31", "32", "35"};
    return paint(screen, STYLES[world->empires[seat].identity], string);
}

const char *small_letter(const World *world, int seat) {
    return EMPIRE_LETTERS[world->empires[seat].identity];
}

const char *capital_letter(const World *world, int seat) {
    static const char *const CAPITALS[EMPIRE_COUNT] = {"A", "B", "C", "D"};
    return CAPITALS[world->empires[seat].identity];
}

const char *empire_name(Screen *screen, const World *world, int seat) {
    const char *name = translate(screen, EMPIRE_MESSAGES[world->empires[seat].identity]);
    return in_colours_of(screen, world, seat, name);
}

const char *lettered_empire(Screen *screen, const World *world, int seat) {
    return CONCAT(screen, capital_letter(world, seat), " ", empire_name(screen, world, seat));
}

const char *star_name(const Screen *screen, const World *world, int system) {
    bool seen = sees_system(world, screen->fog, system);
    return seen ? world->galaxy.systems[system].name : "?";
}

const char *system_name(Screen *screen, const World *world, int system) {
    return CONCAT(screen, star_name(screen, world, system), " (", numeral(screen, system + 1), ")");
}

const char *planet_name(Screen *screen, const World *world, int index) {
    static const char *const ORBITS[MAX_ORBITS] = {"I", "II", "III"};
    const GeneratedPlanet *generated = &world->galaxy.planets[index];
    return CONCAT(screen, star_name(screen, world, generated->system), " ",
                  ORBITS[generated->orbit], " #", numeral(screen, index + 1));
}

const char *project_name(const Screen *screen, int project) {
    return translate(screen, project < BUILDING_COUNT ? BUILDING_MESSAGES[project]
                                                      : UNIT_MESSAGES[project - BUILDING_COUNT]);
}

const char *numeral_or_dash(Screen *screen, int number) {
    return number == NONE ? "-" : numeral(screen, number);
}

const char *describe_ships(Screen *screen, const int *ships) {
    const char *list = "";
    for (int kind = 0; kind < SHIP_COUNT; kind++) {
        if (ships[kind] > 0) {
            const char *name = translate(screen, UNIT_MESSAGES[kind]);
            list =
                extend_list(screen, list, CONCAT(screen, name, " x", numeral(screen, ships[kind])));
        }
    }
    return list;
}

const char *describe_price(Screen *screen, const int *amounts) {
    return FILL(screen, MSG_SHOP_PRICE, numeral(screen, amounts[RESOURCE_METAL]),
                numeral(screen, amounts[RESOURCE_GAS]), numeral(screen, amounts[RESOURCE_CRYSTAL]));
}
