/* Turns the text of a doctrine into instructions, in three passes: the source is cut into words,
 * labels and registers are collected, and the instructions are written.
 * Invariant: the first pass to meet a mistake reports it, and a mistake leaves the old doctrine
 * in force.
 * Specification: docs/spec/doctrines.md, "Compiling". */
#include "rules/compiler.h"

#include "core/numbers.h"
#include "core/unicode.h"
#include "core/words.h"

#include <string.h>

typedef struct {
    int count;
    Token tokens[MAX_PROGRAM_WORDS];
    char words[MAX_PROGRAM_WORDS][MAX_NAME_LENGTH + 2]; /* in lower case, without a label's colon */
    int label_count, register_count;
    const char *labels[MAX_PROGRAM_WORDS];
    int places[MAX_PROGRAM_WORDS];
    const char *registers[REGISTER_COUNT];
} Compiler;

static const Mistake NO_MISTAKE = {.kind = MISTAKE_NONE};

static bool is_label(const Token *token) {
    return token->start[token->length - 1] == ':';
}

static Mistake add_word(Compiler *compiler, Token token) {
    if (compiler->count == MAX_PROGRAM_WORDS) {
        return (Mistake){MISTAKE_TOO_MANY_WORDS, token};
    }
    size_t length = token.length - is_label(&token);
    if (length > MAX_NAME_LENGTH) {
        return (Mistake){MISTAKE_LONG_WORD, token};
    }
    for (size_t index = 0; index < length; index++) {
        compiler->words[compiler->count][index] = lower_case(token.start[index]);
    }
    compiler->tokens[compiler->count++] = token;
    return NO_MISTAKE;
}

static Mistake scan_words(Compiler *compiler, const char *source) {
    Token token = {source, 0, 1, 1};
    Mistake mistake = NO_MISTAKE;
    bool in_comment = false;
    for (int column = 1; mistake.kind == MISTAKE_NONE; column++) {
        int32_t character = next_character(&source);
        bool ends_line = character == '\n' || character == '\0';
        in_comment = !ends_line && (in_comment || character == '#');
        if (!ends_line && !in_comment && !is_space(character)) {
            token.length = (size_t)(source - token.start);
            continue;
        }
        mistake = token.length > 0 ? add_word(compiler, token) : NO_MISTAKE;
        if (character == '\0') {
            break;
        }
        column = ends_line ? 0 : column;
        token = (Token){source, 0, token.line + ends_line, column + 1};
    }
    return mistake;
}

static int find_operation(const char *word) {
    for (int operation = 0; operation < OPERATION_COUNT; operation++) {
        if (same(word, OPERATION_TABLE[operation].word)) {
            return operation;
        }
    }
    return NONE;
}

/* NONE for a label and for a word that pushes a value. */
static int operation_at(const Compiler *compiler, int index) {
    return is_label(&compiler->tokens[index]) ? NONE : find_operation(compiler->words[index]);
}

static int count_operands(int operation) {
    return operation == NONE ? 0 : OPERATION_TABLE[operation].operands;
}

static bool is_free_name(const char *word) {
    static const char LETTERS[] = "abcdefghijklmnopqrstuvwxyz_0123456789";
    return word[0] > '9' && word[strspn(word, LETTERS)] == '\0' && find_operation(word) == NONE &&
           find_name(word, TACTIC_IDS, TACTIC_COUNT) == NONE &&
           find_name(word, SENSOR_IDS, SENSOR_COUNT) == NONE;
}

static int declare_label(Compiler *compiler, const char *name, int place) {
    if (!is_free_name(name)) {
        return MISTAKE_BAD_NAME;
    }
    if (find_name(name, compiler->labels, compiler->label_count) != NONE) {
        return MISTAKE_REPEATED_LABEL;
    }
    compiler->labels[compiler->label_count] = name;
    compiler->places[compiler->label_count++] = place;
    return MISTAKE_NONE;
}

static int declare_register(Compiler *compiler, const char *name) {
    int known = find_name(name, compiler->registers, compiler->register_count);
    if (known != NONE) {
        return known < SENSOR_COUNT ? MISTAKE_READ_ONLY : MISTAKE_NONE;
    }
    if (!is_free_name(name)) {
        return MISTAKE_BAD_NAME;
    }
    if (compiler->register_count == REGISTER_COUNT) {
        return MISTAKE_TOO_MANY_REGISTERS;
    }
    compiler->registers[compiler->register_count++] = name;
    return MISTAKE_NONE;
}

/* Names are collected before any code is written, so that a jump may lead forward. */
static Mistake collect_names(Compiler *compiler) {
    for (int index = 0, place = 0; index < compiler->count; index++) {
        int operation = operation_at(compiler, index);
        int kind = MISTAKE_NONE;
        if (is_label(&compiler->tokens[index])) {
            kind = declare_label(compiler, compiler->words[index], place);
        } else {
            place++;
        }
        Token first = compiler->tokens[index];
        for (int left = count_operands(operation); left > 0; left--) {
            index++;
            if (index == compiler->count || is_label(&compiler->tokens[index])) {
                return (Mistake){MISTAKE_NO_NAME, first};
            }
        }
        if (operation == OPERATION_STORE) {
            kind = declare_register(compiler, compiler->words[index]);
        }
        if (kind != MISTAKE_NONE) {
            return (Mistake){kind, compiler->tokens[index]};
        }
    }
    return NO_MISTAKE;
}

static int compile_value(Instruction *instruction, const char *word) {
    int sensor = find_name(word, SENSOR_IDS, SENSOR_COUNT);
    int64_t number = find_name(word, TACTIC_IDS, TACTIC_COUNT);
    if (sensor != NONE) {
        *instruction = (Instruction){OPERATION_RECALL, {sensor}};
    } else if (number != NONE || parse_number(word, INT32_MIN, INT32_MAX, &number)) {
        *instruction = (Instruction){OPERATION_PUSH, {(int32_t)number}};
    } else {
        char digit = word[word[0] == '-'];
        return digit >= '0' && digit <= '9' ? MISTAKE_BAD_NUMBER : MISTAKE_UNKNOWN_WORD;
    }
    return MISTAKE_NONE;
}

static int compile_operand(const Compiler *compiler, int operation, const char *word,
                           int32_t *operand) {
    if (OPERATION_TABLE[operation].operand == OPERAND_REGISTER) {
        *operand = find_name(word, compiler->registers, compiler->register_count);
        return *operand == NONE ? MISTAKE_UNKNOWN_REGISTER : MISTAKE_NONE;
    }
    int label = find_name(word, compiler->labels, compiler->label_count);
    if (label == NONE) {
        return MISTAKE_UNKNOWN_LABEL;
    }
    *operand = compiler->places[label];
    return MISTAKE_NONE;
}

static Mistake write_code(const Compiler *compiler, Doctrine *doctrine) {
    for (int index = 0; index < compiler->count; index++) {
        if (is_label(&compiler->tokens[index])) {
            continue;
        }
        Instruction *instruction = &doctrine->code[doctrine->length++];
        int operation = operation_at(compiler, index);
        int kind = MISTAKE_NONE;
        if (operation == NONE) {
            kind = compile_value(instruction, compiler->words[index]);
        } else {
            instruction->operation = (OperationId)operation;
        }
        for (int place = 0; kind == MISTAKE_NONE && place < count_operands(operation); place++) {
            kind = compile_operand(compiler, operation, compiler->words[++index],
                                   &instruction->operands[place]);
        }
        if (kind != MISTAKE_NONE) {
            return (Mistake){kind, compiler->tokens[index]};
        }
    }
    return NO_MISTAKE;
}

/* A save holds a doctrine as these words, and the loader compiles them again. */
static void keep_source(const Compiler *compiler, Doctrine *doctrine) {
    char *end = doctrine->source;
    for (int index = 0; index < compiler->count; index++) {
        const Token *token = &compiler->tokens[index];
        for (size_t at = 0; at < token->length; at++) {
            *end++ = lower_case(token->start[at]);
        }
        *end++ = index + 1 < compiler->count ? ' ' : '\0';
    }
}

Mistake compile_doctrine(Doctrine *doctrine, const char *source) {
    Compiler compiler = {.register_count = SENSOR_COUNT};
    Doctrine compiled = {.in_force = true};
    memcpy((void *)compiler.registers, (const void *)SENSOR_IDS, sizeof SENSOR_IDS);
    Mistake mistake = scan_words(&compiler, source);
    if (compiler.count == 0 && mistake.kind == MISTAKE_NONE) {
        mistake = (Mistake){MISTAKE_EMPTY, {source, 0, 1, 1}};
    }
    if (mistake.kind == MISTAKE_NONE) {
        mistake = collect_names(&compiler);
    }
    if (mistake.kind == MISTAKE_NONE) {
        mistake = write_code(&compiler, &compiled);
    }
    if (mistake.kind == MISTAKE_NONE) {
        keep_source(&compiler, &compiled);
        *doctrine = compiled;
    }
    /* NOLINTNEXTLINE(clang-analyzer-core.StackAddressEscape): a token points into the source */
    return mistake;
}
