#include "engine/columns.h"

/* A block of values below this size has squares and products that add up within 31 bits. */
enum { SMALL = 1024 };
_Static_assert(EH_BLOCK_GAMES <= INT32_MAX / SMALL / SMALL, "a block's products must fit 31 bits");

static void gather(int32_t *restrict to, const int32_t *from, const int32_t *seating, int entry,
                   int count)
{
    for (int game = 0; game < count; game++) {
        int32_t value = from[game];

        to[game] = seating[game] == entry ? value : to[game];
    }
}

static void derive_gap(const eh_cell *cell, eh_block *block)
{
    int32_t best[EH_BLOCK_GAMES];
    int32_t *gap = eh_column(block, cell->figures.gap);
    const int32_t *first = eh_column(block, cell->figures.seat_scores);
    int count = block->count;

    /* Until the last loop, `gap` holds the second best score. */
    for (int game = 0; game < count; game++) {
        best[game] = first[game];
        gap[game] = cell->players > 1 ? INT32_MIN : first[game];
    }
    for (int seat = 1; seat < cell->players; seat++) {
        const int32_t *scores = eh_column(block, cell->figures.seat_scores + seat);

        for (int game = 0; game < count; game++) {
            int32_t lower = EH_MIN(best[game], scores[game]);

            best[game] = EH_MAX(best[game], scores[game]);
            gap[game] = EH_MAX(gap[game], lower);
        }
    }
    for (int game = 0; game < count; game++) {
        uint32_t difference = (uint32_t)best[game] - (uint32_t)gap[game];

        gap[game] = (int32_t)EH_MIN(difference, (uint32_t)INT32_MAX);
    }
}

static void derive_roles(const eh_cell *cell, eh_block *block)
{
    const eh_figures *at = &cell->figures;

    for (int role = 0; role < cell->game->role_count; role++) {
        int32_t *shares = eh_column(block, at->role_shares + role);

        for (int game = 0; game < block->count; game++)
            shares[game] = EH_ABSENT;
        for (int seat = 0; seat < cell->players; seat++)
            gather(shares, eh_column(block, at->seat_shares + seat),
                   eh_column(block, at->seat_roles + seat), role, block->count);
    }
}

static void derive(const eh_cell *cell, eh_block *block)
{
    const eh_figures *at = &cell->figures;

    for (int entry = 0; entry < cell->players; entry++) {
        for (int seat = 0; seat < cell->players; seat++) {
            const int32_t *seating = eh_column(block, at->seating + seat);

            gather(eh_column(block, at->agent_shares + entry),
                   eh_column(block, at->seat_shares + seat), seating, entry, block->count);
            gather(eh_column(block, at->agent_scores + entry),
                   eh_column(block, at->seat_scores + seat), seating, entry, block->count);
        }
    }
    derive_roles(cell, block);
    derive_gap(cell, block);
}

/* Each sum is tried in 32 bits, wrapping harmlessly, and done again if a value was large or
 * absent. */
static void add_moments(const int32_t *x, int count, eh_moments *moments)
{
    uint32_t sum = 0;
    uint32_t squares = 0;
    uint32_t zeros = 0;
    uint32_t size = 0;

    for (int game = 0; game < count; game++) {
        uint32_t value = (uint32_t)x[game];

        sum += value;
        squares += value * value;
        zeros += value == 0;
        size |= value + SMALL;
    }
    if (size < 2 * SMALL) {
        eh_moments_add(moments, &(eh_moments){(uint64_t)count, (uint32_t)count - zeros,
                                              (int32_t)sum, squares});
        return;
    }

    eh_moments exact = {0};

    for (int game = 0; game < count; game++)
        if (x[game] != EH_ABSENT)
            eh_moments_count(&exact, x[game]);
    eh_moments_add(moments, &exact);
}

static void add_products(const int32_t *x, const int32_t *y, int count, eh_products *products)
{
    uint32_t x_sum = 0;
    uint32_t y_sum = 0;
    uint32_t xy_sum = 0;
    uint32_t equal = 0;
    uint32_t size = 0;

    for (int game = 0; game < count; game++) {
        uint32_t a = (uint32_t)x[game];
        uint32_t b = (uint32_t)y[game];

        x_sum += a;
        y_sum += b;
        xy_sum += a * b;
        equal += a == b;
        size |= (a + SMALL) | (b + SMALL);
    }
    if (size < 2 * SMALL) {
        eh_products_add(products, &(eh_products){(uint64_t)count, (uint32_t)count - equal,
                                                 (int32_t)x_sum, (int32_t)y_sum, (int32_t)xy_sum});
        return;
    }

    eh_products exact = {0};

    for (int game = 0; game < count; game++)
        if (x[game] != EH_ABSENT && y[game] != EH_ABSENT)
            eh_products_add(&exact, &(eh_products){1, x[game] != y[game], x[game], y[game],
                                                   (eh_wide)x[game] * y[game]});
    eh_products_add(products, &exact);
}

static eh_span span(const int32_t *x, int count)
{
    int32_t low = INT32_MAX;
    int32_t high = INT32_MIN;

    for (int game = 0; game < count; game++) {
        low = EH_MIN(low, x[game]);
        high = EH_MAX(high, x[game]);
    }
    return (eh_span){low, high};
}

static const eh_column_loops loops = {derive, add_moments, add_products, span};
const eh_column_loops *const EH_THIS(eh_columns) = &loops;
