#include "engine/tally.h"

#include "engine/columns.h"

#include <stdlib.h>

const char *const eh_notable_names[EH_NOTABLE_KINDS] = {"shortest", "longest", "most_lopsided",
                                                        "unfinished"};

int eh_map_start(const eh_cell *cell, int map)
{
    int start = cell->figures.list.count;

    for (const eh_map *before = cell->shape.maps; before < cell->shape.maps + map; before++)
        start += before->width * before->height;
    return start;
}

int eh_space_start(const eh_cell *cell, int space)
{
    return eh_map_start(cell, cell->figures.map_count) + space * EH_SPACE_MOMENTS;
}

int eh_matchup_at(const eh_cell *cell, int role, int other)
{
    return eh_space_start(cell, cell->figures.space_count) + role * cell->game->role_count + other;
}

int eh_run_start(const eh_cell *cell, int run)
{
    return eh_matchup_at(cell, cell->game->role_count, 0) + run * cell->figures.list.count;
}

eh_tally eh_tally_new(const eh_cell *cell)
{
    int count = eh_run_start(cell, cell->runs);

    return (eh_tally){.moments = eh_allocate((size_t)count, sizeof(eh_moments)),
                      .moment_count = count};
}

void eh_tally_free(eh_tally *tally)
{
    free(tally->moments);
    eh_histogram_free(&tally->turns);
    eh_course_free(&tally->course);
    *tally = (eh_tally){0};
}

static void offer(eh_tally *tally, eh_notable_kind kind, eh_notable game)
{
    eh_notable *best = &tally->notable[kind];
    bool beyond = kind == EH_SHORTEST ? game.value < best->value : game.value > best->value;

    if (game.found &&
        (!best->found || beyond || (game.value == best->value && game.index < best->index)))
        *best = game;
}

static void offer_first(eh_tally *tally, eh_notable_kind kind, const eh_block *block, int column,
                        int32_t value)
{
    const int32_t *values = eh_column(block, column);
    int game = 0;

    while (values[game] != value)
        game++;
    offer(tally, kind, (eh_notable){true, value, block->first + (uint64_t)game});
}

static void count_map(eh_moments *squares, const eh_figures *at, int map, const eh_block *block)
{
    const int32_t *picks = eh_column(block, at->squares + map);

    for (int game = 0; game < block->count; game++)
        if (picks[game] >= 0)
            eh_moments_count(&squares[picks[game] >> 3],
                             eh_column(block, at->seat_shares + (picks[game] & 7))[game]);
}

/* Each game counts once for its winners and once for the others, as the share of them that went
 * there. Between rivals, a game that lacks either says nothing of the difference. */
static void count_spaces(eh_moments *spaces, const eh_cell *cell, const eh_block *block, int game)
{
    const eh_figures *at = &cell->figures;
    unsigned seats[2] = {0, 0};

    for (int seat = 0; seat < cell->players; seat++)
        seats[!eh_column(block, at->seat_shares + seat)[game]] |= 1U << seat;
    if (eh_column(block, at->unfinished)[game] ||
        (!cell->game->cooperative && !(seats[0] && seats[1])))
        return;
    for (int space = 0; space < at->space_count; space++, spaces += EH_SPACE_MOMENTS) {
        unsigned noted = (unsigned)eh_column(block, at->spaces + space)[game];

        for (int side = 0; side < 2; side++) {
            if (!seats[side])
                continue;

            int64_t each = EH_WIN / __builtin_popcount(seats[side]);

            eh_moments_count(&spaces[EH_USED_BY_WINNERS + side],
                             each * __builtin_popcount(noted & seats[side]));
            eh_moments_count(&spaces[EH_HELD_BY_WINNERS + side],
                             each * __builtin_popcount(noted >> 8 & seats[side]));
        }
    }
}

static void count_matchups(eh_tally *tally, const eh_cell *cell, const eh_block *block)
{
    const eh_figures *at = &cell->figures;

    for (int seat = 0; seat < cell->players; seat++) {
        const int32_t *roles = eh_column(block, at->seat_roles + seat);
        const int32_t *shares = eh_column(block, at->seat_shares + seat);

        for (int other = 0; other < cell->players; other++) {
            const int32_t *others = eh_column(block, at->seat_roles + other);

            for (int game = 0; other != seat && game < block->count; game++)
                eh_moments_count(&tally->moments[eh_matchup_at(cell, roles[game], others[game])],
                                 shares[game]);
        }
    }
}

static void count_runs(eh_tally *tally, const eh_cell *cell, const eh_block *block)
{
    for (int game = 0; game < block->count; game++) {
        int run = eh_run_of(cell, block->first + (uint64_t)game);
        eh_moments *moments = tally->moments + eh_run_start(cell, run);

        for (int figure = 0; figure < cell->figures.list.count; figure++)
            if (eh_column(block, figure)[game] != EH_ABSENT)
                eh_moments_count(&moments[figure], eh_column(block, figure)[game]);
    }
}

void eh_tally_count(eh_tally *tally, const eh_cell *cell, const eh_block *block)
{
    const eh_column_loops *loops = EH_BEST(eh_columns);
    const eh_figures *at = &cell->figures;
    const int32_t *turns = eh_column(block, at->turns);
    eh_span length = loops->span(turns, block->count);
    int32_t widest = loops->span(eh_column(block, at->gap), block->count).high;

    for (int figure = 0; figure < at->list.count; figure++)
        loops->add_moments(eh_column(block, figure), block->count, &tally->moments[figure]);
    for (int map = 0; map < at->map_count; map++)
        count_map(tally->moments + eh_map_start(cell, map), at, map, block);
    for (int game = 0; at->space_count && game < block->count; game++)
        count_spaces(tally->moments + eh_space_start(cell, 0), cell, block, game);
    if (cell->game->role_count)
        count_matchups(tally, cell, block);
    if (cell->runs)
        count_runs(tally, cell, block);

    eh_histogram_cover(&tally->turns, length.low, length.high);
    for (int game = 0; game < block->count; game++)
        tally->turns.counts[turns[game] - tally->turns.low]++;

    offer_first(tally, EH_SHORTEST, block, at->turns, length.low);
    offer_first(tally, EH_LONGEST, block, at->turns, length.high);
    offer_first(tally, EH_MOST_LOPSIDED, block, at->gap, widest);
    if (loops->span(eh_column(block, at->unfinished), block->count).high)
        offer_first(tally, EH_FIRST_UNFINISHED, block, at->unfinished, 1);
}

void eh_tally_add(eh_tally *to, const eh_tally *from)
{
    for (int i = 0; i < to->moment_count; i++)
        eh_moments_add(&to->moments[i], &from->moments[i]);
    eh_histogram_add(&to->turns, &from->turns);
    eh_course_add(&to->course, &from->course);
    for (int kind = 0; kind < EH_NOTABLE_KINDS; kind++)
        offer(to, (eh_notable_kind)kind, from->notable[kind]);
}
