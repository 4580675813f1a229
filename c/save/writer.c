/* Writes a world and its journal as the lines of docs/spec/saves.md, "The format". */
#include "save/writer.h"

#include "core/checksum.h"
#include "rules/sight.h"
#include "rules/victory.h"

static void write_key(Text *text, const char *name, int index, const char *suffix) {
    append(text, name);
    if (index != NONE) {
        append_char(text, '.');
        append_number(text, index);
    }
    append(text, suffix);
    append_char(text, '=');
}

static void write_number(Text *text, const char *key, int64_t number) {
    write_key(text, key, NONE, "");
    append_number(text, number);
    append_char(text, '\n');
}

/* A value is written part by part, each with a comma after it, which this takes back. */
static void end_value(Text *text) {
    if (text->bytes[text->length - 1] == ',') {
        truncate_text(text, text->length - 1);
    } else {
        append_char(text, '-');
    }
    append_char(text, '\n');
}

static void put_name(Text *text, const char *name) {
    append(text, name);
    append_char(text, ',');
}

static void put_numbers(Text *text, const int *numbers, int count) {
    for (int index = 0; index < count; index++) {
        append_number(text, numbers[index]);
        append_char(text, ',');
    }
}

#define PUT(text, ...) put_numbers(text, (int[]){__VA_ARGS__}, COUNT_OF(((int[]){__VA_ARGS__})))

const char *project_id(int project) {
    return project < BUILDING_COUNT ? BUILDING_IDS[project] : UNIT_IDS[project - BUILDING_COUNT];
}

static void write_planets(Text *text, const World *world) {
    for (int index = 0; index < world->galaxy.planet_count; index++) {
        const Planet *planet = &world->planets[index];
        write_key(text, "planet", index, "");
        PUT(text, planet->owner);
        put_numbers(text, planet->levels, BUILDING_COUNT);
        PUT(text, planet->siege);
        put_numbers(text, planet->richness, RESOURCE_COUNT);
        end_value(text);
    }
}

static void write_research(Text *text, const Empire *empire, int seat) {
    write_key(text, "empire", seat, ".researching");
    if (empire->researching != NONE) {
        put_name(text, TECH_IDS[empire->researching]);
    }
    end_value(text);
    write_key(text, "empire", seat, ".techs");
    for (int tech = 0; tech < TECH_COUNT; tech++) {
        if (has(empire->techs, tech)) {
            put_name(text, TECH_IDS[tech]);
        }
    }
    end_value(text);
}

static void write_relations(Text *text, const Empire *empire, int seat, int empires) {
    write_key(text, "empire", seat, ".war");
    for (int other = 0; other < empires; other++) {
        PUT(text, has(empire->enemies, other));
    }
    end_value(text);
    write_key(text, "empire", seat, ".since");
    put_numbers(text, empire->since, empires);
    end_value(text);
    write_key(text, "empire", seat, ".grudge");
    put_numbers(text, empire->grudge, empires);
    end_value(text);
}

static void write_orders(Text *text, const Empire *empire, int seat) {
    write_key(text, "empire", seat, ".orders");
    for (int index = 0; index < empire->order_count; index++) {
        const Order *order = &empire->orders[index];
        append_numbers(text, (int[]){order->from, order->to, order->destination}, 3, ':');
        append_char(text, ':');
        append_numbers(text, order->ships, SHIP_COUNT, ':');
        append_char(text, ',');
    }
    end_value(text);
}

static void write_empire(Text *text, const World *world, int seat) {
    const Empire *empire = &world->empires[seat];
    write_key(text, "empire", seat, "");
    put_name(text, EMPIRE_IDS[empire->identity]);
    put_name(text, PERSONALITY_IDS[empire->personality]);
    PUT(text, is_alive(world, seat), empire->progress, empire->produced, empire->flare);
    put_numbers(text, empire->resources, RESOURCE_COUNT);
    end_value(text);
    write_research(text, empire, seat);
    write_relations(text, empire, seat, world->galaxy.empire_count);
    if (world->edition->skilled_rivals) {
        write_key(text, "empire", seat, ".wary");
        put_numbers(text, empire->wary_until, world->galaxy.empire_count);
        end_value(text);
    }
    write_orders(text, empire, seat);
}

static void write_fleets(Text *text, const World *world) {
    int count = 0;
    for (int system = 0; system < world->galaxy.system_count; system++) {
        count += count_members(world->systems[system].fleets);
    }
    write_number(text, "fleets", count);
    for (int system = 0, index = 0; index < count; system++) {
        for (int seat = 0; seat < world->galaxy.empire_count; seat++) {
            if (has(world->systems[system].fleets, seat)) {
                write_key(text, "fleet", index++, "");
                PUT(text, seat, system);
                put_numbers(text, world->systems[system].presence[seat].ships, SHIP_COUNT);
                end_value(text);
            }
        }
    }
}

static void write_queue(Text *text, const World *world) {
    write_number(text, "queue", world->queue_count);
    for (int index = 0; index < world->queue_count; index++) {
        const Construction *construction = &world->queue[index];
        write_key(text, "queue", index, "");
        PUT(text, construction->owner, construction->planet);
        put_name(text, project_id(construction->project));
        PUT(text, construction->count, construction->turns_left);
        end_value(text);
    }
}

static void write_offers(Text *text, const World *world) {
    write_key(text, "offers", NONE, "");
    for (int seat = 0; seat < world->galaxy.empire_count; seat++) {
        if (world->empires[seat].offer_turn != 0) {
            append_numbers(text, (int[]){seat, PLAYER, world->empires[seat].offer_turn}, 3, ':');
            append_char(text, ',');
        }
    }
    end_value(text);
}

static void write_records(Text *text, const World *world) {
    write_key(text, "stats", NONE, "");
    put_numbers(text, world->stats, STAT_COUNT);
    end_value(text);
    write_key(text, "victory", NONE, "");
    if (is_over(world)) {
        put_name(text, VICTORY_IDS[world->victory.kind]);
        PUT(text, world->victory.winner, world->victory.turn);
    }
    end_value(text);
    write_key(text, "explored", NONE, "");
    for (int system = 0; system < world->galaxy.system_count; system++) {
        PUT(text, world->systems[system].explored);
    }
    end_value(text);
    for (int seat = 0; seat < world->galaxy.empire_count; seat++) {
        write_key(text, "history", seat, "");
        for (int index = 0; index < world->history_count; index++) {
            PUT(text, world->history[index][seat]);
        }
        end_value(text);
    }
}

static void write_standing_orders(Text *text, const World *world) {
    write_key(text, "goal", NONE, "");
    if (world->research_goal != NONE) {
        put_name(text, TECH_IDS[world->research_goal]);
    }
    end_value(text);
    write_number(text, "rally", world->rally);
}

static void write_seen_levels(Text *text, const World *world) {
    write_key(text, "seen", NONE, "");
    for (int index = 0; index < world->galaxy.planet_count; index++) {
        append_numbers(text, world->seen_levels[index], BUILDING_COUNT, ':');
        append_char(text, ',');
    }
    end_value(text);
}

static void write_world(Text *text, const World *world) {
    write_number(text, "seed", world->galaxy.seed);
    write_number(text, "rng", world->dice.state);
    write_number(text, "turn", world->turn);
    write_number(text, "systems", world->galaxy.system_count);
    write_number(text, "planets", world->galaxy.planet_count);
    write_number(text, "empires", world->galaxy.empire_count);
    if (world->edition->skilled_rivals) {
        write_key(text, "difficulty", NONE, "");
        put_name(text, DIFFICULTY_IDS[world->difficulty]);
        end_value(text);
    }
    write_planets(text, world);
    for (int seat = 0; seat < world->galaxy.empire_count; seat++) {
        write_empire(text, world, seat);
    }
    write_fleets(text, world);
    write_queue(text, world);
    write_offers(text, world);
    write_records(text, world);
    if (world->edition->standing_orders) {
        write_standing_orders(text, world);
    }
    if (remembers_planets(world)) {
        write_seen_levels(text, world);
    }
    if (world->doctrine.in_force) {
        write_key(text, "doctrine", NONE, "");
        put_name(text, world->doctrine.source);
        end_value(text);
    }
}

static void write_news(Text *text, const Journal *journal) {
    write_number(text, "news", journal->news_count);
    for (int index = 0; index < journal->news_count; index++) {
        const NewsLine *line = &journal->news[index];
        write_key(text, "news", index, "");
        PUT(text, line->turn);
        put_name(text, NEWS_IDS[line->kind]);
        PUT(text, line->hidden);
        for (int place = 0; place < MAX_NEWS_ARGUMENTS; place++) {
            if (NEWS_TABLE[line->kind].arguments[place] != ARGUMENT_NONE) {
                PUT(text, line->arguments[place]);
            }
        }
        end_value(text);
    }
}

static void write_report(Text *text, const Report *report) {
    write_key(text, "report", NONE, "");
    if (report->turn != 0) {
        PUT(text, report->turn, report->system, report->seats[1], report->battle.rounds);
    }
    end_value(text);
    for (int round = 0; report->turn != 0 && round <= report->battle.rounds; round++) {
        write_key(text, "report", round, "");
        put_numbers(text, report->battle.forces[round][0].units, UNIT_COUNT);
        put_numbers(text, report->battle.forces[round][1].units, UNIT_COUNT);
        end_value(text);
    }
}

static void write_moves(Text *text, const Battle *battle) {
    for (int round = 1; battle->has_tactics && round <= battle->rounds; round++) {
        write_key(text, "moves", round, "");
        PUT(text, battle->openers[round]);
        for (int side = 0; side < 2; side++) {
            const Move *move = &battle->moves[round][side];
            PUT(text, move->tactic, move->roll, move->special, move->overrun);
        }
        end_value(text);
    }
}

static void write_header(Text *text, const Edition *edition) {
    append(text, "format=COSMOS\n");
    write_number(text, "version", format_version(edition));
    if (format_version(edition) > 1) {
        write_number(text, "edition", edition->number);
    }
}

void write_state(Text *text, const World *world) {
    write_header(text, world->edition);
    write_world(text, world);
}

void write_save(Text *text, const World *world, const Journal *journal, const char *summary) {
    write_header(text, world->edition);
    append(text, "summary=");
    append(text, summary);
    append_char(text, '\n');
    write_world(text, world);
    write_key(text, "fog", NONE, "");
    put_name(text, FOG_IDS[journal->fog]);
    end_value(text);
    write_news(text, journal);
    write_report(text, &journal->report);
    if (journal->report.turn != 0) {
        write_moves(text, &journal->report.battle);
    }
    write_number(text, "checksum", checksum(string_of(text)));
}
