/* The empires side by side, during the game and at its end. */
#include "ui/empires.h"

#include "rules/diplomacy.h"
#include "rules/holdings.h"
#include "rules/victory.h"
#include "ui/names.h"
#include "ui/table.h"

static const char *describe_character(const Screen *screen, const World *world, int seat) {
    if (!is_alive(world, seat)) {
        return translate(screen, MSG_EMPIRES_DESTROYED);
    }
    int personality = PERSONALITY_MESSAGES[world->empires[seat].personality];
    return translate(screen, seat == PLAYER ? MSG_EMPIRES_YOU : personality);
}

static void show_relation(Screen *screen, const World *world, int seat) {
    const char *name = empire_name(screen, world, seat);
    if (!at_war(world, PLAYER, seat)) {
        SAY(screen, MSG_EMPIRES_PEACE, name);
        return;
    }
    bool willing = would_accept_peace(world, seat, PLAYER);
    SAY(screen, MSG_EMPIRES_WAR, name, numeral(screen, world->empires[PLAYER].since[seat]));
    say(screen, willing ? MSG_EMPIRES_WILLING : MSG_EMPIRES_UNWILLING);
}

static void show_wars(Screen *screen, const World *world) {
    for (int seat = PLAYER + 1; seat < world->galaxy.empire_count; seat++) {
        if (!is_alive(world, seat)) {
            continue;
        }
        if (is_alive(world, PLAYER)) {
            show_relation(screen, world, seat);
        }
        for (int other = seat + 1; other < world->galaxy.empire_count; other++) {
            if (has(living_enemies(world, seat), other)) {
                SAY(screen, MSG_EMPIRES_OTHER_WAR, empire_name(screen, world, seat),
                    empire_name(screen, world, other));
            }
        }
    }
}

void show_difficulty(Screen *screen, const World *world) {
    if (!world->edition->skilled_rivals) {
        return;
    }
    const char *name = translate(screen, DIFFICULTY_MESSAGES[world->difficulty]);
    int bonus = world->edition->difficulties[world->difficulty].bonus;
    if (bonus == 0) {
        SAY(screen, MSG_WELCOME_DIFFICULTY, name);
    } else {
        SAY(screen, MSG_WELCOME_BONUS, name, numeral(screen, bonus));
    }
}

void show_empires(Screen *screen, const World *world) {
    Table table = start_table(screen, MSG_EMPIRES_COLUMNS, "llrrrrr");
    for (int seat = 0; seat < world->galaxy.empire_count; seat++) {
        const Empire *empire = &world->empires[seat];
        ADD_ROW(&table, lettered_empire(screen, world, seat),
                describe_character(screen, world, seat), numeral(screen, empire->planet_count),
                numeral(screen, count_members(empire->techs)),
                numeral(screen, empire_power(world, seat)), numeral(screen, empire->produced),
                numeral(screen, empire_score(world, seat)));
    }
    print_table(&table);
    show_difficulty(screen, world);
    show_wars(screen, world);
}

static const char *standing(Screen *screen, const char *const *cells) {
    return CONCAT(screen, pad_right(screen, cells[0], 26), pad_left(screen, cells[1], 4),
                  pad_left(screen, cells[2], 4), pad_left(screen, cells[3], 6));
}

static void show_standings(Screen *screen, const World *world) {
    const char *titles[4];
    for (int column = 0; column < COUNT_OF(titles); column++) {
        titles[column] = column_title(screen, MSG_ENDING_COLUMNS, column);
    }
    print_heading(screen, standing(screen, titles));
    for (int seat = 0; seat < world->galaxy.empire_count; seat++) {
        const Empire *empire = &world->empires[seat];
        const char *row = standing(screen, LIST(lettered_empire(screen, world, seat),
                                                numeral(screen, empire->planet_count),
                                                numeral(screen, count_members(empire->techs)),
                                                numeral(screen, empire_score(world, seat))));
        const char *fate = is_alive(world, seat) ? "" : translate(screen, MSG_EMPIRES_DESTROYED);
        print_line(screen, CONCAT(screen, row, "  ", fate));
    }
}

void show_ending(Screen *screen, const World *world) {
    print_heading(screen, FILL(screen, MSG_ENDING_TITLE, numeral(screen, world->victory.turn)));
    SAY(screen, VICTORY_MESSAGES[world->victory.kind],
        empire_name(screen, world, world->victory.winner));
    show_standings(screen, world);
    say(screen, MSG_ENDING_LEGEND);
    const char *totals[STAT_COUNT];
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        totals[stat] = numeral(screen, world->stats[stat]);
    }
    print_prose(screen, fill(screen, MSG_ENDING_TOTALS, totals), 0);
    say(screen, MSG_ENDING_LEAVE);
}
