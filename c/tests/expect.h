#ifndef COSMOS_TESTS_EXPECT_H
#define COSMOS_TESTS_EXPECT_H

#include "rules/edition.h"
#include "rules/setup.h"

#include <stdint.h>

/* A failed expectation is printed with its place, and the tests go on. */
#define EXPECT(condition) EXPECT_NUMBER((condition) != 0, true)
#define EXPECT_NUMBER(actual, expected) expect_number(__FILE__, __LINE__, #actual, actual, expected)
#define EXPECT_TEXT(actual, expected) expect_text(__FILE__, __LINE__, #actual, actual, expected)

void expect_number(const char *file, int line, const char *what, int64_t actual, int64_t expected);

/* NULL equals only NULL. */
void expect_text(const char *file, int line, const char *what, const char *actual,
                 const char *expected);

/* A human's new game of 15 systems, for the caller to free. */
World *new_game(uint32_t seed, int empires);

void test_core(void);
void test_published_rules(void);
void test_invariants(void);
void test_saves(void);
void test_copies(void);
void test_doctrines(void);

#endif
