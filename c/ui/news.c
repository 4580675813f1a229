/* The listeners that turn published facts into alerts and lines of news. */
#include "ui/news.h"

#include "rules/battle.h"
#include "rules/sight.h"
#include "ui/names.h"

#include <string.h>

static void raise_alert(void *context, const void *published) {
    Game *game = context;
    const Fact *fact = published;
    if (fact->other == PLAYER || (fact->seat == PLAYER && fact->kind != FACT_SIEGE)) {
        game->alerted = true;
    }
}

void subscribe_alerts(Game *game) {
    static const FactKind KINDS[] = {FACT_BATTLE, FACT_CONQUEST, FACT_WAR, FACT_SIEGE, FACT_OFFER};
    for (int index = 0; index < COUNT_OF(KINDS); index++) {
        subscribe(&game->world->bus, (int)KINDS[index], raise_alert, game);
    }
}

static const char *describe_argument(Screen *screen, const World *world, int argument, int value) {
    switch (argument) {
    case ARGUMENT_SEAT:
        return empire_name(screen, world, value);
    case ARGUMENT_SYSTEM:
        return system_name(screen, world, value);
    case ARGUMENT_PLANET:
        return planet_name(screen, world, value);
    case ARGUMENT_TECH:
        return translate(screen, MSG_TECH_ROBOTICS + value);
    case ARGUMENT_RESOURCE:
        return translate(screen, MSG_RESOURCE_METAL + value);
    case ARGUMENT_BUILDING:
        return translate(screen, MSG_BUILDING_MINE + value);
    case ARGUMENT_UNIT:
        return translate(screen, MSG_UNIT_INTERCEPTOR + value);
    default:
        return numeral(screen, value);
    }
}

/* Returns whether the fog let the line be shown. */
static bool show_line(Screen *screen, const World *world, const NewsLine *line) {
    if (has(line->hidden, world->journal.fog)) {
        return false;
    }
    const char *values[MAX_NEWS_ARGUMENTS];
    for (int place = 0; place < MAX_NEWS_ARGUMENTS; place++) {
        int argument = NEWS_TABLE[line->kind].arguments[place];
        values[place] = describe_argument(screen, world, argument, line->arguments[place]);
    }
    const char *text = fill(screen, MSG_NEWS_BATTLE + line->kind, values);
    print_prose(screen, CONCAT(screen, numeral(screen, line->turn), ": ", text), 4);
    return true;
}

void show_news(Screen *screen, const World *world) {
    int shown = 0;
    for (int index = 0; index < world->journal.news_count; index++) {
        shown += show_line(screen, world, &world->journal.news[index]);
    }
    if (shown == 0) {
        say(screen, MSG_HISTORY_NO_NEWS);
    }
}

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

static void add_line(Game *game, const Fact *fact, int kind, const int *arguments) {
    Journal *journal = &game->world->journal;
    if (journal->news_count == MAX_NEWS) {
        memmove(journal->news, journal->news + 1, --journal->news_count * sizeof(NewsLine));
    }
    NewsLine *line = &journal->news[journal->news_count++];
    *line = (NewsLine){game->world->turn, kind, hiding_fogs(game->world, kind, fact->system), {0}};
    memcpy(line->arguments, arguments, sizeof line->arguments);
    show_line(game->screen, game->world, line);
}

#define ADD_LINE(game, fact, kind, ...)                                                            \
    add_line(game, fact, kind, (const int[MAX_NEWS_ARGUMENTS]){__VA_ARGS__})

static void keep_report(Game *game, const Fact *fact, int enemy) {
    World *world = game->world;
    world->journal.report = (Report){world->turn, fact->system, {PLAYER, enemy}, *fact->battle};
    for (int round = 1; fact->battle->has_tactics && round <= fact->battle->rounds; round++) {
        if (fact->battle->moves[round][0].overrun != OVERRUN_NONE) {
            ADD_LINE(game, fact, NEWS_OVERRUN, fact->system);
            return;
        }
    }
}

static void tell_own_battle(Game *game, const Fact *fact) {
    const Battle *battle = fact->battle;
    int yours = count_units(&battle->forces[0][0]);
    int theirs = count_units(&battle->forces[0][1]);
    keep_report(game, fact, fact->other);
    ADD_LINE(game, fact, NEWS_BATTLE_START, fact->system, fact->other, yours, theirs);
    for (int round = 1; round <= battle->rounds; round++) {
        int your_losses = yours - count_units(&battle->forces[round][0]);
        int their_losses = theirs - count_units(&battle->forces[round][1]);
        ADD_LINE(game, fact, NEWS_BATTLE_ROUND, round, your_losses, their_losses);
        yours -= your_losses;
        theirs -= their_losses;
    }
    int winner = battle_winner(battle);
    if (winner == NONE) {
        ADD_LINE(game, fact, NEWS_BATTLE_DRAWN, yours, theirs);
    } else {
        ADD_LINE(game, fact, winner == 0 ? NEWS_BATTLE_WON : NEWS_BATTLE_LOST, yours + theirs);
    }
}

static void tell_pirates(Game *game, const Fact *fact) {
    if (fact->seat == PLAYER) {
        keep_report(game, fact, NONE);
    }
    if (battle_winner(fact->battle) == 0) {
        ADD_LINE(game, fact, NEWS_PIRATES_BEATEN, fact->seat, fact->system);
    } else {
        ADD_LINE(game, fact, NEWS_PIRATES, fact->system, fact->seat);
    }
}

static void tell_event(Game *game, const Fact *fact) {
    int kind = NEWS_METEOR + fact->event;
    switch (fact->event) {
    case EVENT_PIRATES:
        tell_pirates(game, fact);
        break;
    case EVENT_METEOR:
    case EVENT_VEIN:
    case EVENT_UNREST:
        ADD_LINE(game, fact, kind, fact->subject, fact->seat, fact->amount);
        break;
    case EVENT_DERELICT:
        ADD_LINE(game, fact, kind, fact->seat, fact->system);
        break;
    default:
        ADD_LINE(game, fact, kind, fact->seat, fact->amount);
    }
}

static void tell_own_progress(Game *game, const Fact *fact) {
    if (fact->kind == FACT_TECH) {
        ADD_LINE(game, fact, NEWS_TECH, fact->subject);
    } else if (fact->project < BUILDING_COUNT) {
        ADD_LINE(game, fact, NEWS_BUILT, fact->subject, fact->project, fact->amount);
    } else {
        ADD_LINE(game, fact, NEWS_LAUNCHED, fact->subject, fact->project - BUILDING_COUNT,
                 fact->amount);
    }
}

static void tell(void *context, const void *published) {
    Game *game = context;
    const Fact *fact = published;
    switch (fact->kind) {
    case FACT_BATTLE:
        if (fact->seat == PLAYER) {
            tell_own_battle(game, fact);
        } else {
            ADD_LINE(game, fact, NEWS_BATTLE, fact->system, fact->seat, units_lost(fact->battle, 0),
                     fact->other, units_lost(fact->battle, 1));
        }
        break;
    case FACT_COLONY:
        ADD_LINE(game, fact, NEWS_COLONY, fact->seat, fact->subject);
        break;
    case FACT_WAR:
    case FACT_PEACE:
        ADD_LINE(game, fact, fact->kind == FACT_WAR ? NEWS_WAR : NEWS_PEACE, fact->seat,
                 fact->other);
        break;
    case FACT_OFFER:
    case FACT_ELIMINATED:
        ADD_LINE(game, fact, fact->kind == FACT_OFFER ? NEWS_OFFER : NEWS_ELIMINATED, fact->seat);
        break;
    case FACT_SIEGE:
    case FACT_CONQUEST:
        ADD_LINE(game, fact, fact->kind == FACT_SIEGE ? NEWS_SIEGE : NEWS_CONQUEST, fact->seat,
                 fact->subject, fact->other);
        break;
    case FACT_EVENT:
        tell_event(game, fact);
        break;
    case FACT_WARNING:
        ADD_LINE(game, fact, fact->subject == VICTORY_SCIENCE ? NEWS_STARGATE : NEWS_RICHES,
                 fact->seat, game->world->empires[fact->seat].produced, ECONOMIC_GOAL);
        break;
    default:
        if (fact->seat == PLAYER) {
            tell_own_progress(game, fact);
        }
    }
}

void subscribe_news(Game *game) {
    for (int kind = 0; kind < FACT_COUNT; kind++) {
        subscribe(&game->world->bus, kind, tell, game);
    }
}
