/* Games are played a batch at a time, by any thread, and reported in order. So neither the output
 * nor the memory depends on how many there are of either. */
#include "cli/simulate.h"

#include "cli/console.h"
#include "cli/trace.h"
#include "rules/victory.h"
#include "ui/table.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

enum { BATCH_GAMES = 1000, MAX_THREADS = 32 };

typedef struct {
    uint32_t seed, state;
    int systems, empires;
    Victory victory;
} Outcome;

typedef struct {
    const Options *options;
    Trace *trace;
    int first, count;
    atomic_int next;
    Outcome outcomes[BATCH_GAMES];
} Batch;

typedef struct {
    Batch *batch;
    World *world;
    pthread_t thread;
} Worker;

typedef struct {
    int64_t seats[PERSONALITY_COUNT], wins[PERSONALITY_COUNT], winning_turns[PERSONALITY_COUNT];
    int64_t endings[VICTORY_COUNT];
    int64_t turns, systems;
} Totals;

static int personality_of(int game, int seat) {
    return (game + seat) % PERSONALITY_COUNT;
}

static Outcome simulate_game(World *world, const Options *options, Trace *trace, int game) {
    Setup setup = chosen_setup(options);
    setup.seed += (uint32_t)game;
    create_world(world, setup);
    for (int seat = 0; seat < world->galaxy.empire_count; seat++) {
        world->empires[seat].personality = personality_of(game, seat);
    }
    if (options->given[OPTION_TRACE]) {
        trace->game = game;
    }
    const Observer *observer = observer_of(trace);
    while (!is_over(world)) {
        play_turn(world, false, observer);
    }
    uint32_t state = options->numbers[OPTION_FORMAT] == FORMAT_CSV ? state_checksum(world) : 0;
    return (Outcome){setup.seed, state, world->galaxy.system_count, world->galaxy.empire_count,
                     world->victory};
}

static void *work(void *context) {
    const Worker *worker = context;
    Batch *batch = worker->batch;
    for (int index = batch->next++; index < batch->count; index = batch->next++) {
        batch->outcomes[index] =
            simulate_game(worker->world, batch->options, batch->trace, batch->first + index);
    }
    return NULL;
}

/* The caller is the first worker. If a thread cannot start, the others do its share. */
static void play_batch(Worker *workers, int count) {
    int started = 1;
    while (started < count &&
           pthread_create(&workers[started].thread, NULL, work, &workers[started]) == 0) {
        started++;
    }
    work(&workers[0]);
    while (--started > 0) {
        pthread_join(workers[started].thread, NULL);
    }
}

static void add_outcome(Totals *totals, int game, const Outcome *outcome) {
    for (int seat = 0; seat < outcome->empires; seat++) {
        totals->seats[personality_of(game, seat)]++;
    }
    int winner = personality_of(game, outcome->victory.winner);
    totals->wins[winner]++;
    totals->winning_turns[winner] += outcome->victory.turn;
    totals->endings[outcome->victory.kind]++;
    totals->turns += outcome->victory.turn;
    totals->systems += outcome->systems;
}

static void write_row(Text *text, int game, const Outcome *outcome) {
    append_number(text, outcome->seed);
    append_char(text, ',');
    append_number(text, outcome->systems);
    for (int seat = 0; seat < outcome->empires; seat++) {
        append_char(text, seat == 0 ? ',' : '+');
        append(text, PERSONALITY_IDS[personality_of(game, seat)]);
    }
    append_char(text, ',');
    append_number(text, outcome->victory.winner);
    append_char(text, ',');
    append(text, VICTORY_IDS[outcome->victory.kind]);
    append_char(text, ',');
    append_number(text, outcome->victory.turn);
    append_char(text, ',');
    append_number(text, outcome->state);
    append_char(text, '\n');
}

static const char *quotient(Screen *screen, int64_t dividend, int64_t divisor) {
    return numeral(screen, divisor == 0 ? 0 : dividend / divisor);
}

static void print_row(Screen *screen, const char *const *cells) {
    print_line(screen, CONCAT(screen, pad_right(screen, cells[0], 20),
                              pad_left(screen, cells[1], 10), pad_left(screen, cells[2], 10),
                              pad_left(screen, cells[3], 8), pad_left(screen, cells[4], 12)));
}

/* Sizes that the seed chooses are the usual ones, whose goal is not scaled. */
static int goal_of(const Options *options) {
    Setup setup = chosen_setup(options);
    return scale_goals(setup.edition, setup.systems, setup.empires).economy;
}

static void show_totals(Screen *screen, const Options *options, const Totals *totals) {
    int64_t games = options->numbers[OPTION_SIMULATE];
    print_line(screen, FILL(screen, MSG_SIMULATION_TITLE, numeral(screen, games),
                            numeral(screen, seed_or_default(options))));
    print_line(screen, FILL(screen, MSG_SIMULATION_LIMITS,
                            numeral(screen, chosen_edition(options)->turn_limit),
                            numeral(screen, goal_of(options))));
    const char *titles[5];
    for (int column = 0; column < COUNT_OF(titles); column++) {
        titles[column] = column_title(screen, MSG_SIMULATION_COLUMNS, column);
    }
    print_row(screen, titles);
    for (int kind = 0; kind < PERSONALITY_COUNT; kind++) {
        const char *share = quotient(screen, 100 * totals->wins[kind], totals->seats[kind]);
        print_row(screen, LIST(translate(screen, PERSONALITY_MESSAGES[kind]),
                               numeral(screen, totals->seats[kind]),
                               numeral(screen, totals->wins[kind]), CONCAT(screen, share, "%"),
                               quotient(screen, totals->winning_turns[kind], totals->wins[kind])));
    }
    print_line(screen, FILL(screen, MSG_SIMULATION_ENDINGS,
                            numeral(screen, totals->endings[VICTORY_CONQUEST]),
                            numeral(screen, totals->endings[VICTORY_SCIENCE]),
                            numeral(screen, totals->endings[VICTORY_ECONOMY]),
                            numeral(screen, totals->endings[VICTORY_POINTS])));
    print_line(screen, FILL(screen, MSG_SIMULATION_AVERAGES, quotient(screen, totals->turns, games),
                            quotient(screen, totals->systems, games)));
}

/* The last batch wipes the line. */
static void show_progress(Screen *screen, int done, int games) {
    if (games > BATCH_GAMES && isatty(STDERR_FILENO)) {
        Text text = {0};
        const char *count = CONCAT(screen, numeral(screen, done), " / ", numeral(screen, games));
        append(&text, CONCAT(screen, pad_right(screen, done < games ? count : "", 24), "\r"));
        write_all(STDERR_FILENO, &text);
        free_text(&text);
    }
}

static void play_all(Screen *screen, Batch *batch, Worker *workers, int threads) {
    const Options *options = batch->options;
    int games = (int)options->numbers[OPTION_SIMULATE];
    bool csv = options->numbers[OPTION_FORMAT] == FORMAT_CSV;
    Totals totals = {0};
    append(&screen->out, csv ? "seed,systems,seats,winner,kind,turn,state\n" : "");
    for (batch->first = 0; batch->first < games; batch->first += BATCH_GAMES) {
        batch->count = min(BATCH_GAMES, games - batch->first);
        batch->next = 0;
        play_batch(workers, threads);
        for (int index = 0; index < batch->count; index++) {
            add_outcome(&totals, batch->first + index, &batch->outcomes[index]);
            if (csv) {
                write_row(&screen->out, batch->first + index, &batch->outcomes[index]);
            }
        }
        flush_screen(screen);
        show_progress(screen, batch->first + batch->count, games);
    }
    if (!csv) {
        show_totals(screen, options, &totals);
    }
}

int simulate(Screen *screen, const Options *options) {
    Trace trace;
    if (open_trace(&trace, screen, options) != EXIT_DONE) {
        return EXIT_REFUSED;
    }
    int jobs = options->given[OPTION_TRACE] ? 1 : (int)options->numbers[OPTION_JOBS];
    int threads = max(1, min(jobs, MAX_THREADS));
    Batch *batch = reallocate(NULL, sizeof *batch);
    batch->options = options;
    batch->trace = &trace;
    Worker workers[MAX_THREADS];
    for (int index = 0; index < threads; index++) {
        workers[index] = (Worker){batch, .world = reallocate(NULL, sizeof(World))};
    }
    play_all(screen, batch, workers, threads);
    for (int index = 0; index < threads; index++) {
        free(workers[index].world);
    }
    free(batch);
    flush_screen(screen);
    return close_trace(&trace, screen);
}
