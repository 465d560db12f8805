/* What every test needs: cmocka, a pool, and cells from a line of text. */
#ifndef TESTS_SUPPORT_CHECK_H
#define TESTS_SUPPORT_CHECK_H

#include "engine/runner.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define TEST(name) static void name(void **unused __attribute__((unused)))

/* The games for a test of agreement within its own standard errors. The release build plays them
 * all; the sanitizers look for other faults, and are ten times slower. */
#ifdef EH_SANITIZED
#define SAMPLE_OF(games) ((games) / 8)
#else
#define SAMPLE_OF(games) (games)
#endif

/* Lives as long as the test program. */
extern eh_pool *const test_pool;

/* Fails for NaN too. */
#define assert_near(actual, expected, tolerance)                                                   \
    check_near(actual, expected, tolerance, #actual, __FILE__, __LINE__)
#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)

void check_near(double actual, double expected, double tolerance, const char *what,
                const char *file, int line);
void check_contains(const char *text, const char *part, const char *file, int line);

/* As in try_cell("dogs", "blocker,random", "width=4 card.joker.copies=2", &error). */
eh_cell *try_cell(const char *game, const char *agents, const char *settings, eh_error *error);

/* The same, but an error fails the test. */
eh_cell *make_cell(const char *game, const char *agents, const char *settings);

/* The totals of games 0 to games - 1 with seed 1, on all cores. They last as long as the pool. */
const eh_tally *play_cell(const eh_cell *cell, uint64_t games);

typedef struct {
    double mean, se;
} measure;

measure measure_of(const eh_cell *cell, const eh_tally *tally, const char *figure);

#endif
