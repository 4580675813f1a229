/* A battle in which a side has a doctrine. Each round both sides choose a tactic, the dice say
 * who opens, and the other side answers with the units that it has left.
 * Invariant: both choose before either strikes, so neither doctrine can read the other's move of
 * the same round.
 * Specification: docs/spec/doctrines.md, "A battle with tactics". */
#include "rules/tactics.h"

#include "core/numbers.h"
#include "rules/combat.h"

#include <stddef.h>

/* What a side carries from one round into the next. */
typedef struct {
    const Doctrine *doctrine;
    int32_t registers[REGISTER_COUNT];
    int wounds[UNIT_COUNT];
} Side;

/* Round 0 has moves too, in which nothing happened. */
static void read_sensors(const Edition *edition, int32_t *registers, const Battle *battle,
                         int round, int side) {
    const Force *own = &battle->forces[round - 1][side];
    const Force *enemy = &battle->forces[round - 1][1 - side];
    registers[SENSOR_ROUND] = round;
    registers[SENSOR_DAMAGE] =
        total_hull(edition, &battle->forces[0][side]) - total_hull(edition, own);
    registers[SENSOR_STRENGTH] = force_strength(edition, own);
    registers[SENSOR_ENEMY_STRENGTH] = force_strength(edition, enemy);
    registers[SENSOR_ENEMY_TACTIC] = battle->moves[round - 1][1 - side].tactic;
    for (int kind = 0; kind < UNIT_COUNT; kind++) {
        registers[edition->units[kind].sensor] = own->units[kind];
        registers[edition->units[kind].enemy_sensor] = enemy->units[kind];
    }
}

static bool is_stunned(const Edition *edition, const Battle *battle, int round, int side) {
    const Move *blow = &battle->moves[round - 1][1 - side];
    return blow->special && edition->tactics[blow->tactic].special == SPECIAL_STUN;
}

static Move choose_move(const Edition *edition, const Battle *battle, int round, int side,
                        Side *state, Dice *dice) {
    if (is_stunned(edition, battle, round, side)) {
        return (Move){.tactic = NONE};
    }
    if (state->doctrine == NULL) {
        return (Move){.tactic = 0};
    }
    read_sensors(edition, state->registers, battle, round, side);
    Decision decision = run_doctrine(state->doctrine, state->registers, dice);
    return (Move){decision.tactic, .overrun = decision.overrun};
}

static int speed_of(const Edition *edition, const Move *move) {
    return move->tactic == NONE ? 0 : edition->tactics[move->tactic].speed;
}

bool is_foiled(const Edition *edition, const Battle *battle, int round, int side) {
    int answer = battle->moves[round][1 - side].tactic;
    return answer != NONE && edition->tactics[answer].foils == battle->moves[round][side].tactic;
}

static int roll_damage(const TacticRow *tactic, Dice *dice) {
    int total = tactic->roll[2];
    for (int die = 0; die < tactic->roll[0]; die++) {
        total += 1 + below(dice, tactic->roll[1]);
    }
    return total;
}

/* Takes one unit of the kind with the heaviest hull. The target has at least one unit. */
static void knock_out(const Edition *edition, Force *target) {
    int heaviest = NONE;
    for (int kind = 0; kind < UNIT_COUNT; kind++) {
        if (target->units[kind] > 0 &&
            (heaviest == NONE || edition->units[kind].hull > edition->units[heaviest].hull)) {
            heaviest = kind;
        }
    }
    target->units[heaviest]--;
}

static void make_move(const Edition *edition, Battle *battle, int round, int side, Side *sides,
                      Dice *dice) {
    Move *move = &battle->moves[round][side];
    const Force *shooter = &battle->forces[round][side];
    Force *target = &battle->forces[round][1 - side];
    if (move->tactic == NONE || count_units(shooter) == 0) {
        return;
    }
    const TacticRow *tactic = &edition->tactics[move->tactic];
    move->roll = roll_damage(tactic, dice);
    int power = move->roll *
                (is_foiled(edition, battle, round, side) ? edition->foiled_percent : 100) /
                edition->plain_roll;
    int percents[UNIT_COUNT];
    for (int kind = 0; kind < UNIT_COUNT; kind++) {
        percents[kind] = power * edition->damage_types[tactic->damage_type].percents[kind] / 100;
    }
    *target = fire(edition, shooter, target, sides[1 - side].wounds, percents);
    move->special =
        tactic->special != SPECIAL_NONE && count_units(target) > 0 && chance(dice, tactic->chance);
    if (move->special && tactic->special == SPECIAL_KNOCK_OUT) {
        knock_out(edition, target);
    }
}

static void fight_round(const Edition *edition, Battle *battle, int round, Side *sides,
                        Dice *dice) {
    Move *moves = battle->moves[round];
    for (int side = 0; side < 2; side++) {
        battle->forces[round][side] = battle->forces[round - 1][side];
        moves[side] = choose_move(edition, battle, round, side, &sides[side], dice);
    }
    int opener =
        chance(dice, 50 + speed_of(edition, &moves[0]) - speed_of(edition, &moves[1])) ? 0 : 1;
    battle->openers[round] = opener;
    make_move(edition, battle, round, opener, sides, dice);
    make_move(edition, battle, round, 1 - opener, sides, dice);
}

void fight_with_tactics(const Edition *edition, Battle *battle, Force first, Force second,
                        const Doctrine *const *doctrines, Dice *dice) {
    Side sides[2] = {{.doctrine = doctrines[0]}, {.doctrine = doctrines[1]}};
    *battle = (Battle){.forces = {{first, second}},
                       .has_tactics = true,
                       .moves = {{{.tactic = NONE}, {.tactic = NONE}}}};
    while (goes_on(battle)) {
        fight_round(edition, battle, ++battle->rounds, sides, dice);
    }
}
