/* Plays a block of games of Ambulance Dogs in batches, and records them. Each vector kernel
 * includes this for its size of board; it defines `accepts` and `play`. */
#include "kernels/kernels.h"
#include "kernels/vector/dogs_step.h"

#define VECTOR_LEVEL (LANES == 16 ? EH_KERNEL_AVX512 : EH_KERNEL_AVX2)

enum { BATCH = VECTORS * LANES };
_Static_assert(EH_BLOCK_SLACK % BATCH == 0, "the last batch must fit the block's slack");
_Static_assert((int)MOST_CARDS <= (int)EH_MAX_TURNS, "no game may pass the limit on turns");

typedef struct dogs_batch {
    dogs_layout layout;
    int steps; /* once all its games are over */

    dogs_lanes games[VECTORS];
    dogs_ledger ledgers[VECTORS];
    dogs_decks decks[VECTORS / 2];
    eh_block rows[VECTORS]; /* the part of the block that starts at each vector's games */
} dogs_batch;

static bool accepts(const eh_cell *cell)
{
    const dogs_rules *rules = cell->rules;

    if (rules->width * rules->height > BOARD_SQUARES || rules->deck_size > MOST_CARDS)
        return false;
#if BOARD_WORDS == 1
    return cell->all_random || EH_THIS(dogs_agents_fit)(cell);
#else
    return cell->all_random;
#endif
}

EH_INLINE dogs_form form_of(const eh_cell *cell, int players)
{
    const dogs_rules *rules = cell->rules;

    return (dogs_form){.players = players,
                       .quads = (rules->rows + 3) / 4,
                       .starter = rules->starter,
                       .chain = rules->chain,
                       .line = rules->line,
                       .guard = rules->guard,
                       .diagonal = rules->diagonal,
                       .restart_all = rules->restart_all,
                       .duds = cell->has_duds,
                       .skilled = BOARD_WORDS == 1 && !cell->all_random};
}

static void lay_out(const eh_cell *cell, dogs_layout *layout)
{
    const dogs_rules *rules = cell->rules;
    uint64_t first_column = 0;
    char width = (char)rules->width;

    for (int y = 0; y < rules->height; y++)
        first_column |= eh_bit(y * width);

    uint64_t grid = first_column * (eh_bit(width) - 1);

    _Static_assert(DOGS_NORTH == 1 && DOGS_EAST == 2 && DOGS_SOUTH == 3 && DOGS_WEST == 4,
                   "the tables of shifts are in this order");
    *layout = (dogs_layout){
        .grid = board_of(grid),
        .first_column = board_of(first_column),
        .has_east = board_of(grid & ~(first_column << (width - 1))),
        .has_west = board_of(grid & ~first_column),
        .width = lanes_of(width),
        .over_width = lanes_of(0xffff / width + 1),
        .left = EVERY_16_BYTES(0, 0, 1, width, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
        .right = EVERY_16_BYTES(0, width, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
        .rules = rules,
    };
    for (int square = 0; square < width * rules->height; square++)
        layout->action[square] = (uint8_t)(square / width * 8 + square % width);
    for (int row = 0; row < rules->rows; row++)
        layout->face[row] = rules->points[row] * (1 << POINTS_SHIFT) + rules->effect[row];
    for (int entry = 0; entry < cell->players; entry++)
        EH_EACH (card, cell->lineup[entry].duds)
            layout->face[*card] |= FIRST_DUD << entry;
}

static void start(const eh_cell *cell, const dogs_layout *layout, dogs_lanes *games,
                  lanes_rng *chance, const eh_block *rows)
{
    const dogs_rules *rules = cell->rules;
    const eh_figures *at = &cell->figures;

    memset(games, 0, sizeof *games);
    games->cards = games->options = layout->grid;
    games->rounds_left = lanes_of(rules->rounds - 1);
    games->leader = lanes_of(-1);
    for (int lane = 0; lane < LANES; lane++) {
        eh_streams streams = eh_streams_of(rows->seed, rows->first + (uint64_t)lane);

        lanes_rng_set(chance, lane, streams.chance);
        lanes_rng_set(&games->choice, lane, streams.choice);
    }
    for (int seat = 0; seat < rules->players; seat++) {
        games->steps[seat] = layout->grid;
        games->standing[seat] = lanes_of(rules->bonus[seat] * (1 << SEAT_BITS) + seat);
        games->dud_bit[seat] =
            lanes_left(lanes_of(FIRST_DUD), lanes_load(eh_column(rows, at->seating + seat)));
    }
    note_leader(form_of(cell, rules->players), games, lanes_are(lanes_of(0), 0));

#if BOARD_WORDS == 1
    if (!cell->all_random) {
        count_in(rules, games);
        EH_THIS(dogs_agents_seat)(cell, rows, games);
    }
#endif
}

static void record_outcome(const eh_cell *cell, const dogs_lanes *games, const eh_block *rows)
{
    static const int32_t share_among[16] = {0, EH_WIN, EH_WIN / 2, EH_WIN / 3, EH_WIN / 4};
    const dogs_rules *rules = cell->rules;
    const eh_figures *at = &cell->figures;
    lanes best = lanes_of(INT32_MIN);
    lanes second = lanes_of(INT32_MIN);
    lanes winners = {0};

    for (int seat = 0; seat < rules->players; seat++)
        best = lanes_max(best, lanes_signed_right(games->standing[seat], SEAT_BITS));

    for (int seat = 0; seat < rules->players; seat++) {
        lanes score = lanes_signed_right(games->standing[seat], SEAT_BITS);
        mask leads = lanes_equal(score, best);

        second =
            lanes_choose(mask_and(leads, lanes_are(winners, 0)), second, lanes_max(second, score));
        winners |= lanes_keep(leads, lanes_of(1 << seat));
        lanes_store(eh_column(rows, at->seat_scores + seat), score);
    }
    if (rules->tiebreak == DOGS_EARLIER)
        winners = lanes_first_bit(winners);
    if (rules->tiebreak == DOGS_LATER)
        winners &= ~(winners >> 1 | winners >> 2 | winners >> 3);

    lanes count = lanes_count_bits(winners);
    lanes share = lanes_look_up(share_among, DOGS_MAX_PLAYERS + 1, count);

    for (int seat = 0; seat < rules->players; seat++)
        lanes_store(eh_column(rows, at->seat_shares + seat), share * (winners >> seat & 1));
    lanes_store(eh_column(rows, at->tie), lanes_min(count - 1, lanes_of(1)));
    lanes_store(eh_column(rows, at->unfinished), lanes_of(0));
    lanes_store(eh_column(rows, at->metrics + DOGS_WINNING_MARGIN), best - second);
}

static void record_counts(const eh_cell *cell, const dogs_lanes *games, int steps,
                          const eh_block *rows)
{
    const dogs_rules *rules = cell->rules;
    const eh_figures *at = &cell->figures;
    lanes dealt = lanes_of(rules->rounds * rules->width * rules->height);
    lanes flipped = lanes_of(steps) - games->idle;

    lanes_store(eh_column(rows, at->metrics + DOGS_CARDS_FLIPPED), flipped);
    lanes_store(eh_column(rows, at->metrics + DOGS_CARDS_LOST), dealt - flipped);
    lanes_store(eh_column(rows, at->metrics + DOGS_TURNS_SAT_OUT), games->turns_sat_out);
    lanes_store(eh_column(rows, at->metrics + DOGS_TURNS_WITH_CHOICE), games->turns_with_choice);
    /* The first leader took the lead from nobody. */
    lanes_store(eh_column(rows, at->metrics + DOGS_LEAD_CHANGES),
                lanes_max(games->new_leaders - 1, lanes_of(0)));
}

static void start_batch(const eh_cell *cell, dogs_batch *batch, const eh_block *block, int row)
{
    for (int i = 0; i < VECTORS; i++, row += LANES) {
        batch->rows[i] = (eh_block){block->seed,   block->first + (uint64_t)row, LANES,
                                    block->stride, block->values + row,          NULL};
        start(cell, &batch->layout, &batch->games[i], &batch->decks[i / 2].chance[i % 2],
              &batch->rows[i]);
    }
    for (int pair = 0; pair < VECTORS / 2; pair++)
        stack_decks(cell->rules, &batch->decks[pair]);
}

static void record_openings(const eh_cell *cell, const dogs_batch *batch)
{
    for (int i = 0; i < VECTORS; i++)
        lanes_store(eh_column(&batch->rows[i], cell->figures.squares + DOGS_OPENING_MAP),
                    board_index(batch->games[i].square) * 8);
}

static void draw(const dogs_rules *rules, dogs_batch *batch, int drawn)
{
    for (int i = 0; i < VECTORS; i += 2)
        draw_ahead(rules, &batch->layout, &batch->decks[i / 2], drawn, &batch->ledgers[i]);
}

EH_INLINE void play_steps(dogs_form form, const eh_cell *cell, dogs_batch *batch)
{
    int steps = 0;

    for (bool playing = true; playing;) {
        if (steps % DRAWN_AHEAD == 0)
            draw(cell->rules, batch, steps);
        playing = step(form, &batch->layout, batch->games, batch->ledgers, steps++ % LEDGER_FLIPS);
        if (steps == 1)
            record_openings(cell, batch);
        if (!playing || steps % LEDGER_FLIPS == 0)
            for (int i = 0; i < VECTORS; i++)
                record_ledger(cell, &batch->ledgers[i], (steps - 1) % LEDGER_FLIPS + 1,
                              &batch->rows[i]);
    }
    batch->steps = steps;
}

/* The usual rules have a copy of the steps to themselves. */
EH_INLINE void play_seats(int players, const eh_cell *cell, dogs_batch *batch)
{
    dogs_form form = form_of(cell, players);

    if (form.starter != DOGS_NEXT || form.chain || form.line || form.guard || form.diagonal ||
        !form.restart_all || form.duds || form.skilled)
        play_steps(form, cell, batch);
    else
        play_steps((dogs_form){.players = players, .starter = DOGS_NEXT, .restart_all = true}, cell,
                   batch);
}

static void clear_sums(const eh_cell *cell, const eh_block *block)
{
    const eh_figures *at = &cell->figures;
    size_t size = (size_t)(block->count + BATCH - 1) / BATCH * sizeof(int32_t[BATCH]);

    memset(eh_column(block, at->turns), 0, size);
    for (int row = 0; row < cell->deck.count; row++) {
        memset(eh_column(block, at->uses + row), 0, size);
        memset(eh_column(block, at->values + row), 0, size);
    }
}

static int play(eh_table *table, eh_block *block)
{
    const eh_cell *cell = table->cell;
    dogs_batch batch;

    lay_out(cell, &batch.layout);
    clear_sums(cell, block);
    for (int row = 0; row < block->count; row += BATCH) {
        if (eh_table_stopping(table))
            return row;
        start_batch(cell, &batch, block, row);
        if (cell->players == 2)
            play_seats(2, cell, &batch);
        else if (cell->players == 3)
            play_seats(3, cell, &batch);
        else
            play_seats(4, cell, &batch);
        for (int i = 0; i < VECTORS; i++) {
            record_outcome(cell, &batch.games[i], &batch.rows[i]);
            record_counts(cell, &batch.games[i], batch.steps, &batch.rows[i]);
        }
    }
    return block->count;
}
