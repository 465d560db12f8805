/* All that is kept of one cell's games. Tallies of separate games add up in any order. */
#ifndef EH_ENGINE_TALLY_H
#define EH_ENGINE_TALLY_H

#include "engine/block.h"
#include "engine/course.h"
#include "stats/histogram.h"
#include "stats/moments.h"

typedef enum {
    EH_SHORTEST,
    EH_LONGEST,
    EH_MOST_LOPSIDED,
    EH_FIRST_UNFINISHED,
    EH_NOTABLE_KINDS
} eh_notable_kind;

extern const char *const eh_notable_names[EH_NOTABLE_KINDS];

/* A game worth a look: of those with the extreme value, the one with the lowest index. */
typedef struct eh_notable {
    bool found;
    int32_t value;
    uint64_t index;
} eh_notable;

typedef struct eh_tally {
    /* One for each figure, then for each square of each map the win share of whoever picked it,
     * then who went to each space of each board, then the match-ups, then each figure again for
     * each of the cell's runs. */
    eh_moments *moments;
    int moment_count;
    eh_histogram turns;
    eh_notable notable[EH_NOTABLE_KINDS];
    eh_course course; /* of a cell that is followed; play adds to it, and not eh_tally_count */
} eh_tally;

eh_tally eh_tally_new(const eh_cell *cell);
void eh_tally_free(eh_tally *tally);

void eh_tally_count(eh_tally *tally, const eh_cell *cell, const eh_block *block);
void eh_tally_add(eh_tally *to, const eh_tally *from);

/* Where a map's squares start among the moments. */
int eh_map_start(const eh_cell *cell, int map);

enum {
    EH_USED_BY_WINNERS,
    EH_USED_BY_OTHERS,
    EH_HELD_BY_WINNERS,
    EH_HELD_BY_OTHERS,
    EH_SPACE_MOMENTS
};

/* Where those four of a space are among the moments. */
int eh_space_start(const eh_cell *cell, int space);

/* Where the win share of `role` is among the moments, in the games that have `other` too. */
int eh_matchup_at(const eh_cell *cell, int role, int other);

/* Where the figures of one run start among the moments. */
int eh_run_start(const eh_cell *cell, int run);

#endif
