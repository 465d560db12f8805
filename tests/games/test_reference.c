/* Random play agrees with other programs. Each case in tests/data/random-play-*.tsv is a test. */
#include "support/check.h"

#include "core/words.h"

#include <glob.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { GAME, SETTINGS, FIGURE, MEAN, SE, FIELDS };

typedef struct {
    const char *name;
    uint64_t games;
    EH_LIST(eh_strings) rows;
} reference;

typedef EH_LIST(reference) references;

static void agrees_with_the_reference(void **state)
{
    const reference *expected = *state;
    const eh_strings *first = expected->rows.at;
    const eh_cell *cell = make_cell(first->at[GAME], "random", first->at[SETTINGS]);
    const eh_tally *tally = play_cell(cell, expected->games);
    int misses = 0;

    EH_EACH (row, expected->rows) {
        measure ours = measure_of(cell, tally, row->at[FIGURE]);
        double mean = strtod(row->at[MEAN], NULL);
        double allowed = 4.5 * hypot(strtod(row->at[SE], NULL), ours.se);

        if (fabs(ours.mean - mean) <= allowed)
            continue;
        print_error("%s is %g, not within %g of %g\n", row->at[FIGURE], ours.mean, allowed, mean);
        misses++;
    }
    assert_int_equal(misses, 0);
}

static bool read_cases(const char *path, references *cases)
{
    FILE *file = fopen(path, "r");
    char line[1024];
    uint64_t games = 0;
    bool sound = true;

    if (!file)
        return false;
    while (fgets(line, sizeof line, file)) {
        eh_strings row = eh_split(test_pool, line, '\t');

        if (line[0] == '#')
            continue;
        if (strcmp(row.at[0], "games") == 0 && row.count == 2) {
            games = strtoull(row.at[1], NULL, 10);
            continue;
        }
        sound = row.count == FIELDS && games;
        if (!sound)
            break;

        const char *name = eh_format(test_pool, "%s %s", row.at[GAME], row.at[SETTINGS]);

        if (!cases->count || strcmp(cases->at[cases->count - 1].name, name) != 0)
            EH_PUSH(test_pool, *cases, (reference){.name = name, .games = games});
        EH_PUSH(test_pool, cases->at[cases->count - 1].rows, row);
    }
    fclose(file);
    return sound;
}

int main(void)
{
    references cases = {0};
    EH_LIST(struct CMUnitTest) tests = {0};
    glob_t files = {0};
    bool sound = glob(SOURCE_DIR "/tests/data/random-play-*.tsv", 0, NULL, &files) == 0;

    for (size_t i = 0; sound && i < files.gl_pathc; i++)
        sound = read_cases(files.gl_pathv[i], &cases);
    globfree(&files);
    if (!sound || !cases.count) {
        print_error("tests/data/random-play-*.tsv is missing, or a row lacks a field\n");
        return 1;
    }
    EH_EACH (each, cases)
        EH_PUSH(test_pool, tests,
                (struct CMUnitTest){each->name, agrees_with_the_reference, .initial_state = each});
    return _cmocka_run_group_tests("reference", tests.at, (size_t)tests.count, NULL, NULL);
}
