/* The listener that turns published facts into lines of news. */
#include "ui/news.h"

#include "rules/combat.h"
#include "rules/sight.h"
#include "ui/json.h"
#include "ui/names.h"

#include <string.h>

static const char *describe_argument(Screen *screen, const World *world, int argument, int value) {
    switch (argument) {
    case ARGUMENT_SEAT:
        return empire_name(screen, world, value);
    case ARGUMENT_SYSTEM:
        return system_name(screen, world, value);
    case ARGUMENT_PLANET:
        return planet_name(screen, world, value);
    case ARGUMENT_TECH:
        return translate(screen, TECH_MESSAGES[value]);
    case ARGUMENT_RESOURCE:
        return translate(screen, RESOURCE_MESSAGES[value]);
    case ARGUMENT_BUILDING:
        return translate(screen, BUILDING_MESSAGES[value]);
    case ARGUMENT_UNIT:
        return translate(screen, UNIT_MESSAGES[value]);
    default:
        return numeral(screen, value);
    }
}

/* Returns whether the fog let the line be shown. */
static bool show_line(Screen *screen, const World *world, const NewsLine *line) {
    if (has(line->hidden, screen->fog)) {
        return false;
    }
    const char *values[MAX_NEWS_ARGUMENTS];
    for (int place = 0; place < MAX_NEWS_ARGUMENTS; place++) {
        int argument = NEWS_TABLE[line->kind].arguments[place];
        values[place] = describe_argument(screen, world, argument, line->arguments[place]);
    }
    const char *text = fill(screen, NEWS_MESSAGES[line->kind], values);
    print_prose(screen, CONCAT(screen, numeral(screen, line->turn), ": ", text), 4);
    return true;
}

void show_news(Screen *screen, const World *world, const Journal *journal) {
    int shown = 0;
    for (int index = 0; index < journal->news_count; index++) {
        shown += show_line(screen, world, &journal->news[index]);
    }
    if (shown == 0) {
        say(screen, MSG_HISTORY_NO_NEWS);
    }
}

/* A line keeps the set of all fog modes that would have hidden it, because a save may be opened
 * in any mode. */
static int hiding_fogs(const World *world, int kind, int system) {
    int sight = NEWS_TABLE[kind].sight;
    int hidden = 0;
    for (int fog = 0; sight != SIGHT_PUBLIC && fog < FOG_COUNT; fog++) {
        bool seen = sight == SIGHT_PLACE ? sees_system(world, fog, system)
                                         : sees_fleets(world, fog, system);
        hidden |= seen ? 0 : bit(fog);
    }
    return hidden;
}

static void put_argument(Text *json, const World *world, const char *name, int argument,
                         int value) {
    static const char *const *const IDS[ARGUMENT_COUNT] = {[ARGUMENT_TECH] = TECH_IDS,
                                                           [ARGUMENT_RESOURCE] = RESOURCE_IDS,
                                                           [ARGUMENT_BUILDING] = BUILDING_IDS,
                                                           [ARGUMENT_UNIT] = UNIT_IDS};
    if (argument == ARGUMENT_SEAT) {
        put_string(json, name, small_letter(world, value));
    } else if (IDS[argument] != NULL) {
        put_string(json, name, IDS[argument][value]);
    } else {
        put_number(json, name, argument == ARGUMENT_NUMBER ? value : value + 1);
    }
}

static void put_line(Text *json, const World *world, const NewsLine *line) {
    put(json, NULL, "{");
    put_string(json, "kind", NEWS_IDS[line->kind]);
    put_number(json, "turn", line->turn);
    for (int place = 0; place < MAX_NEWS_ARGUMENTS; place++) {
        int argument = NEWS_TABLE[line->kind].arguments[place];
        if (argument != ARGUMENT_NONE) {
            put_argument(json, world, NEWS_ARGUMENT_NAMES[line->kind][place], argument,
                         line->arguments[place]);
        }
    }
    append(json, "}");
}

static void add_line(Reporter *reporter, const Fact *fact, int kind, const int *arguments) {
    Journal *journal = reporter->journal;
    if (journal->news_count == MAX_NEWS) {
        memmove(journal->news, journal->news + 1, --journal->news_count * sizeof(NewsLine));
    }
    NewsLine *line = &journal->news[journal->news_count++];
    *line = (NewsLine){
        reporter->world->turn, kind, hiding_fogs(reporter->world, kind, fact->system), {0}};
    memcpy(line->arguments, arguments, sizeof line->arguments);
    if (show_line(reporter->screen, reporter->world, line) && reporter->json) {
        put_line(&reporter->published, reporter->world, line);
    }
}

#define ADD_LINE(reporter, fact, kind, ...)                                                        \
    add_line(reporter, fact, kind, (const int[MAX_NEWS_ARGUMENTS]){__VA_ARGS__})

static void keep_report(Reporter *reporter, const Fact *fact, int enemy) {
    reporter->journal->report =
        (Report){reporter->world->turn, fact->system, {PLAYER, enemy}, *fact->battle};
    for (int round = 1; fact->battle->has_tactics && round <= fact->battle->rounds; round++) {
        if (fact->battle->moves[round][0].overrun != OVERRUN_NONE) {
            ADD_LINE(reporter, fact, NEWS_OVERRUN, fact->system);
            return;
        }
    }
}

static void tell_own_battle(Reporter *reporter, const Fact *fact) {
    const Battle *battle = fact->battle;
    int yours = count_units(&battle->forces[0][0]);
    int theirs = count_units(&battle->forces[0][1]);
    keep_report(reporter, fact, fact->other);
    ADD_LINE(reporter, fact, NEWS_BATTLE_START, fact->system, fact->other, yours, theirs);
    for (int round = 1; round <= battle->rounds; round++) {
        int your_losses = yours - count_units(&battle->forces[round][0]);
        int their_losses = theirs - count_units(&battle->forces[round][1]);
        ADD_LINE(reporter, fact, NEWS_BATTLE_ROUND, round, your_losses, their_losses);
        yours -= your_losses;
        theirs -= their_losses;
    }
    int winner = battle_winner(battle);
    if (winner == NONE) {
        ADD_LINE(reporter, fact, NEWS_BATTLE_DRAWN, yours, theirs);
    } else {
        ADD_LINE(reporter, fact, winner == 0 ? NEWS_BATTLE_WON : NEWS_BATTLE_LOST, yours + theirs);
    }
}

static void tell_pirates(Reporter *reporter, const Fact *fact) {
    if (fact->seat == PLAYER) {
        keep_report(reporter, fact, NONE);
    }
    if (battle_winner(fact->battle) == 0) {
        ADD_LINE(reporter, fact, NEWS_PIRATES_BEATEN, fact->seat, fact->system);
    } else {
        ADD_LINE(reporter, fact, NEWS_PIRATES, fact->system, fact->seat);
    }
}

/* The line's row says what it names, and each of those has its place in the fact. */
static void tell_event(Reporter *reporter, const Fact *fact) {
    if (fact->event == EVENT_PIRATES) {
        tell_pirates(reporter, fact);
        return;
    }
    const int values[ARGUMENT_COUNT] = {[ARGUMENT_SEAT] = fact->seat,
                                        [ARGUMENT_SYSTEM] = fact->system,
                                        [ARGUMENT_PLANET] = fact->subject,
                                        [ARGUMENT_NUMBER] = fact->amount,
                                        [ARGUMENT_RESOURCE] = fact->amount};
    int kind = reporter->world->edition->events[fact->event].news;
    int arguments[MAX_NEWS_ARGUMENTS];
    for (int place = 0; place < MAX_NEWS_ARGUMENTS; place++) {
        arguments[place] = values[NEWS_TABLE[kind].arguments[place]];
    }
    add_line(reporter, fact, kind, arguments);
}

static void tell_own_progress(Reporter *reporter, const Fact *fact) {
    if (fact->kind == FACT_TECH) {
        ADD_LINE(reporter, fact, NEWS_TECH, fact->subject);
    } else if (fact->project < BUILDING_COUNT) {
        ADD_LINE(reporter, fact, NEWS_BUILT, fact->subject, fact->project, fact->amount);
    } else {
        ADD_LINE(reporter, fact, NEWS_LAUNCHED, fact->subject, fact->project - BUILDING_COUNT,
                 fact->amount);
    }
}

static void tell(void *context, const void *published) {
    Reporter *reporter = context;
    const Fact *fact = published;
    switch (fact->kind) {
    case FACT_BATTLE:
        if (fact->seat == PLAYER) {
            tell_own_battle(reporter, fact);
        } else {
            ADD_LINE(reporter, fact, NEWS_BATTLE, fact->system, fact->seat,
                     units_lost(fact->battle, 0), fact->other, units_lost(fact->battle, 1));
        }
        break;
    case FACT_COLONY:
        ADD_LINE(reporter, fact, NEWS_COLONY, fact->seat, fact->subject);
        break;
    case FACT_WAR:
    case FACT_PEACE:
        ADD_LINE(reporter, fact, fact->kind == FACT_WAR ? NEWS_WAR : NEWS_PEACE, fact->seat,
                 fact->other);
        break;
    case FACT_OFFER:
    case FACT_ELIMINATED:
        ADD_LINE(reporter, fact, fact->kind == FACT_OFFER ? NEWS_OFFER : NEWS_ELIMINATED,
                 fact->seat);
        break;
    case FACT_SIEGE:
    case FACT_CONQUEST:
        ADD_LINE(reporter, fact, fact->kind == FACT_SIEGE ? NEWS_SIEGE : NEWS_CONQUEST, fact->seat,
                 fact->subject, fact->other);
        break;
    case FACT_EVENT:
        tell_event(reporter, fact);
        break;
    case FACT_WARNING:
        ADD_LINE(reporter, fact, fact->subject == VICTORY_SCIENCE ? NEWS_STARGATE : NEWS_RICHES,
                 fact->seat, reporter->world->empires[fact->seat].produced,
                 reporter->world->goals.economy);
        break;
    case FACT_TECH:
    case FACT_BUILT:
        if (fact->seat == PLAYER) {
            tell_own_progress(reporter, fact);
        }
    }
}

void subscribe_news(Reporter *reporter) {
    for (int kind = 0; kind < FACT_COUNT; kind++) {
        subscribe(&reporter->world->bus, kind, tell, reporter);
    }
}
