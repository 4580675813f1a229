/* Reads the part of a save that is only for the player's eyes: fog, news and the last battle. */
#include "save/journal.h"

static int highest_argument(const World *world, int argument) {
    const int counts[ARGUMENT_COUNT] = {
        [ARGUMENT_NUMBER] = MAX_COUNTER + 1,
        [ARGUMENT_SEAT] = world->galaxy.empire_count,
        [ARGUMENT_SYSTEM] = world->galaxy.system_count,
        [ARGUMENT_PLANET] = world->galaxy.planet_count,
        [ARGUMENT_TECH] = TECH_COUNT,
        [ARGUMENT_RESOURCE] = RESOURCE_COUNT,
        [ARGUMENT_BUILDING] = BUILDING_COUNT,
        [ARGUMENT_UNIT] = UNIT_COUNT,
    };
    return counts[argument] - 1;
}

static void read_news_line(Document *document, const World *world, NewsLine *line, int index) {
    Parts parts = open_value(document, "news", index, "");
    *line = (NewsLine){.turn = take_number(&parts, 1, world->turn)};
    line->kind = take_name(&parts, NEWS_IDS, NEWS_COUNT);
    line->hidden = take_number(&parts, 0, bit(FOG_COUNT) - 1);
    require(&parts, !has(line->hidden, FOG_OFF));
    for (int place = 0; place < MAX_NEWS_ARGUMENTS; place++) {
        int argument = NEWS_TABLE[line->kind].arguments[place];
        if (argument != ARGUMENT_NONE) {
            line->arguments[place] = take_number(&parts, 0, highest_argument(world, argument));
        }
    }
    close_value(&parts);
}

static void read_round(Document *document, Battle *battle, int round) {
    Parts parts = open_value(document, "report", round, "");
    for (int side = 0; side < 2; side++) {
        battle->forces[round][side] = (Force){0};
        for (int kind = 0; kind < UNIT_COUNT; kind++) {
            int before = round == 0 ? MAX_SHIPS : battle->forces[round - 1][side].units[kind];
            battle->forces[round][side].units[kind] = take_number(&parts, 0, before);
        }
    }
    close_value(&parts);
}

static void read_moves(Document *document, Battle *battle, int round) {
    Parts parts = open_value(document, "moves", round, "");
    battle->openers[round] = take_number(&parts, 0, 1);
    for (int side = 0; side < 2; side++) {
        Move *move = &battle->moves[round][side];
        move->tactic = take_number(&parts, NONE, TACTIC_COUNT - 1);
        bool stunned = move->tactic == NONE;
        move->roll = take_number(&parts, 0, stunned ? 0 : MAX_COUNTER);
        bool may_be_special = !stunned && move->roll > 0 &&
                              document->edition->tactics[move->tactic].special != SPECIAL_NONE;
        move->special = take_number(&parts, 0, may_be_special) == 1;
        move->overrun = take_number(&parts, 0, OVERRUN_COUNT - 1);
    }
    close_value(&parts);
}

static void read_report(Document *document, const World *world, Report *report) {
    Parts parts = open_list(document, "report", NONE, "");
    if (!has_more(&parts)) {
        return;
    }
    report->turn = take_number(&parts, 1, world->turn);
    report->system = take_number(&parts, 0, world->galaxy.system_count - 1);
    report->seats[0] = PLAYER;
    report->seats[1] = take_number(&parts, NONE, world->galaxy.empire_count - 1);
    report->battle.rounds = take_number(&parts, 0, MAX_ROUNDS);
    require(&parts, report->seats[1] != PLAYER);
    close_value(&parts);
    for (int round = 0; round <= report->battle.rounds; round++) {
        read_round(document, &report->battle, round);
    }
    report->battle.has_tactics = has_key(document, "moves.1");
    for (int round = 1; report->battle.has_tactics && round <= report->battle.rounds; round++) {
        read_moves(document, &report->battle, round);
    }
}

void read_journal(Document *document, const World *world, Journal *journal) {
    *journal = (Journal){0};
    Parts fog = open_value(document, "fog", NONE, "");
    journal->fog = take_name(&fog, FOG_IDS, FOG_COUNT);
    close_value(&fog);
    Parts news = open_value(document, "news", NONE, "");
    journal->news_count = take_number(&news, 0, MAX_NEWS);
    close_value(&news);
    for (int index = 0; index < journal->news_count; index++) {
        read_news_line(document, world, &journal->news[index], index);
    }
    read_report(document, world, &journal->report);
}
