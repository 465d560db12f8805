/* The vector kernel for Ambulance Dogs. A batch of games goes round by round, so
 * that all but the flips (dogs_step.h) happens in every lane at once. */
#include "kernels/kernels.h"
#include "kernels/vector/dogs_step.h"

enum { BATCH = VECTORS * LANES };
_Static_assert(EH_BLOCK_SLACK % BATCH == 0, "the last batch must fit the block's slack");

static bool accepts(const eh_cell *cell)
{
    const dogs_rules *rules = cell->rules;

    return rules->width * rules->height <= MOST_SQUARES && rules->deck_size <= MOST_CARDS &&
           rules->rows <= MOST_ROWS && EH_THIS(dogs_agents_fit)(cell);
}

static void lay_out(const dogs_rules *rules, dogs_layout *layout)
{
    *layout = (dogs_layout){
        .width = lanes_of(rules->width),
        .left = {[DOGS_EAST] = 1, [DOGS_SOUTH] = rules->width},
        .right = {[DOGS_NORTH] = rules->width, [DOGS_WEST] = 1},
        .around = {[DOGS_CHOOSE] = -1, [DOGS_CROSS] = -1, [DOGS_HOLLOW_CHOOSE] = -1},
    };
    for (int square = 0; square < rules->width * rules->height; square++) {
        layout->grid |= 1U << square;
        layout->has_east |= (uint32_t)(square % rules->width < rules->width - 1) << square;
        layout->has_west |= (uint32_t)(square % rules->width > 0) << square;
    }
    for (int row = 0; row < MOST_ROWS; row++) {
        layout->upto[row / 4] |= (uint32_t)(rules->upto[row] ^ BYTE_BIAS) << row % 4 * 8;
        layout->card[row] = rules->points[row] * 0x10000 + rules->effect[row];
    }
}

static lanes duds_in_seat(const eh_cell *cell, const eh_block *rows, int seat)
{
    lanes seated = lanes_load(eh_column(rows, cell->figures.seating + seat));
    lanes duds = {0};

    for (int entry = 0; entry < cell->players; entry++)
        EH_EACH (card, cell->lineup[entry].duds)
            duds |= lanes_keep(lanes_are(seated, entry), lanes_of(1 << *card));
    return duds;
}

/* `rows` is the part of the block that starts at these games. */
EH_INLINE void start(dogs_form form, const eh_cell *cell, const dogs_layout *layout,
                     dogs_lanes *games, const eh_block *rows)
{
    const dogs_rules *rules = cell->rules;
    mask everywhere = lanes_are(lanes_of(0), 0);

    memset(games, 0, offsetof(dogs_lanes, queue));
    games->unseen = lanes_of(rules->deck_size);
    memcpy(games->upto, layout->upto, sizeof games->upto);
    for (int lane = 0; lane < LANES; lane++) {
        eh_streams streams = eh_streams_of(rows->seed, rows->first + (uint64_t)lane);

        lanes_rng_set(&games->chance, lane, streams.chance);
        lanes_rng_set(&games->choice, lane, streams.choice);
    }
    for (int seat = 0; seat < form.players; seat++) {
        games->steps[seat] = layout->grid;
        games->score[seat] = lanes_of(rules->bonus[seat]);
        if (form.duds)
            games->duds[seat] = duds_in_seat(cell, rows, seat);
    }
    note_leader(form, games, everywhere);
    for (int row = 0; row < rules->rows; row++)
        lanes_store(eh_column(rows, cell->figures.values + row), lanes_of(0));

    if (form.skilled)
        EH_THIS(dogs_agents_seat)(cell, rows, games);
}

/* Looks ahead to the game's first choice. */
EH_INLINE void record_opening(dogs_form form, const eh_cell *cell, const dogs_layout *layout,
                              const dogs_lanes *games, const eh_block *rows)
{
    mask everywhere = lanes_are(lanes_of(0), 0);
    lanes_rng choice = games->choice;
    lanes liked = form.skilled ? EH_THIS(dogs_agents_favour)(form, layout, games) : layout->grid;
    lanes opening = lanes_rng_below(&choice, lanes_count_bits(liked), everywhere);

    if (form.skilled)
        opening = lanes_count_bits(lanes_nth_bit(liked, opening) - 1);

    lanes_store(eh_column(rows, cell->figures.squares + DOGS_OPENING_MAP), opening * 8);
}

EH_INLINE lanes seat_after(dogs_form form, lanes seat)
{
    return lanes_drop(lanes_are(seat, form.players - 1), seat + 1);
}

EH_INLINE void pass_to_trailing(dogs_form form, dogs_lanes *games)
{
    lanes trailing = games->mover;
    lanes lowest = lanes_of(INT32_MAX);

    for (int turn = 0; turn < form.players; turn++) {
        games->mover = seat_after(form, games->mover);

        lanes score = of_mover(form, games, games->score);

        trailing = lanes_choose(lanes_above(lowest, score), games->mover, trailing);
        lowest = lanes_min(lowest, score);
    }
    games->mover = trailing;
}

/* Rounds count from 0. */
EH_INLINE void deal(dogs_form form, const dogs_rules *rules, const dogs_layout *layout,
                    dogs_lanes *games, int round)
{
    if (!round || rules->starter == DOGS_FIRST)
        games->mover = lanes_of(0);
    else if (rules->starter == DOGS_ROTATE)
        games->mover = lanes_of(round % form.players);
    else if (rules->starter == DOGS_TRAILING)
        pass_to_trailing(form, games);
    else
        games->mover = seat_after(form, games->mover);

    lanes dog = of_mover(form, games, games->dog);

    games->cards = layout->grid;
    games->options = lanes_choose(lanes_are(dog, 0), open_cards(form, games), dog);
}

EH_INLINE void record_round(const eh_cell *cell, dogs_lanes *games, const eh_block *rows)
{
    for (int row = 0; row < cell->deck.count; row++) {
        int32_t *total = eh_column(rows, cell->figures.values + row);
        lanes pair = games->values[row / 2];

        /* A negative lower half has borrowed from the upper one. */
        lanes_store(total,
                    lanes_load(total) + lanes_upper_half(row % 2 ? pair + 0x8000 : pair << 16));
    }
    memset(games->values, 0, sizeof games->values);
}

EH_INLINE void record_outcome(dogs_form form, const eh_cell *cell, const dogs_lanes *games,
                              const eh_block *rows)
{
    static const int32_t share_among[16] = {0, EH_WIN, EH_WIN / 2, EH_WIN / 3, EH_WIN / 4};
    const dogs_rules *rules = cell->rules;
    const eh_figures *at = &cell->figures;
    lanes winners = leaders_of(form, games);
    lanes earliest = lanes_first_bit(winners);
    lanes second = lanes_of(INT32_MIN);

    if (rules->tiebreak == DOGS_EARLIER)
        winners = earliest;
    if (rules->tiebreak == DOGS_LATER)
        winners &= ~(winners >> 1 | winners >> 2 | winners >> 3);

    lanes count = lanes_count_bits(winners);
    lanes share = lanes_look_up(share_among, DOGS_MAX_PLAYERS + 1, count);

    for (int seat = 0; seat < form.players; seat++) {
        lanes score = games->score[seat];

        lanes_store(eh_column(rows, at->seat_shares + seat), share * (winners >> seat & 1));
        lanes_store(eh_column(rows, at->seat_scores + seat), score);
        second = lanes_choose(lanes_are(earliest, 1 << seat), second, lanes_max(second, score));
    }
    lanes_store(eh_column(rows, at->tie), lanes_min(count - 1, lanes_of(1)));
    lanes_store(eh_column(rows, at->unfinished), lanes_of(0));
    lanes_store(eh_column(rows, at->metrics + DOGS_WINNING_MARGIN),
                best_score(form, games) - second);
}

EH_INLINE void record_counts(const eh_cell *cell, const dogs_lanes *games, const eh_block *rows)
{
    const dogs_rules *rules = cell->rules;
    const eh_figures *at = &cell->figures;
    lanes flipped = lanes_of(rules->deck_size) - games->unseen;
    lanes dealt = lanes_of(rules->rounds * rules->width * rules->height);
    lanes turns = {0};

    for (int row = 0; row < rules->rows; row++) {
        lanes upto = games->uses_upto[row / 4] >> row % 4 * 8 & 0xff;

        lanes_store(eh_column(rows, at->uses + row), upto - turns);
        turns = upto;
    }
    lanes_store(eh_column(rows, at->turns), turns);
    lanes_store(eh_column(rows, at->metrics + DOGS_CARDS_FLIPPED), flipped);
    lanes_store(eh_column(rows, at->metrics + DOGS_CARDS_LOST), dealt - flipped);
    lanes_store(eh_column(rows, at->metrics + DOGS_TURNS_SAT_OUT), games->turns_sat_out);
    lanes_store(eh_column(rows, at->metrics + DOGS_TURNS_WITH_CHOICE), games->turns_with_choice);
    /* The first leader took the lead from nobody. */
    lanes_store(eh_column(rows, at->metrics + DOGS_LEAD_CHANGES),
                lanes_max(games->new_leaders - 1, lanes_of(0)));
}

EH_INLINE void play_batch(dogs_form form, const eh_cell *cell, const dogs_layout *layout,
                          dogs_lanes *batch, const eh_block *block, int first_row)
{
    const dogs_rules *rules = cell->rules;
    eh_block rows[VECTORS];

    for (int i = 0; i < VECTORS; i++) {
        int row = first_row + i * LANES;

        rows[i] = (eh_block){block->seed, block->first + (uint64_t)row, LANES, block->stride,
                             block->values + row};
        start(form, cell, layout, &batch[i], &rows[i]);
    }
    for (int round = 0; round < rules->rounds; round++) {
        for (int i = 0; i < VECTORS; i++)
            deal(form, rules, layout, &batch[i], round);
        for (int i = 0; !round && i < VECTORS; i++)
            record_opening(form, cell, layout, &batch[i], &rows[i]);
        while (step(form, layout, batch))
            continue;
        for (int i = 0; i < VECTORS; i++)
            record_round(cell, &batch[i], &rows[i]);
    }
    for (int i = 0; i < VECTORS; i++) {
        record_outcome(form, cell, &batch[i], &rows[i]);
        record_counts(cell, &batch[i], &rows[i]);
    }
}

EH_INLINE int play_form(dogs_form form, const eh_table *table, const eh_block *block)
{
    dogs_lanes batch[VECTORS] = {0};
    dogs_layout layout;

    lay_out(table->cell->rules, &layout);
    for (int row = 0; row < block->count; row += BATCH) {
        if (eh_table_stopping(table))
            return row;
        play_batch(form, table->cell, &layout, batch, block, row);
    }
    return block->count;
}

EH_INLINE dogs_form usual_form(int players)
{
    return (dogs_form){.players = players, .quads = 2, .restart_all = true};
}

static int play(eh_table *table, eh_block *block)
{
    const dogs_rules *rules = table->cell->rules;
    dogs_form form = {.players = rules->players,
                      .quads = (rules->rows + 3) / 4,
                      .chain = rules->chain,
                      .line = rules->line,
                      .guard = rules->guard,
                      .diagonal = rules->diagonal,
                      .restart_all = rules->restart_all,
                      .duds = table->cell->has_duds,
                      .skilled = !table->cell->all_random};

    if (form.quads > 2 || form.chain || form.line || form.guard || form.diagonal ||
        !form.restart_all || form.duds || form.skilled)
        return play_form(form, table, block);
    if (form.players == 2)
        return play_form(usual_form(2), table, block);
    if (form.players == 3)
        return play_form(usual_form(3), table, block);
    return play_form(usual_form(4), table, block);
}

const eh_kernel EH_THIS(eh_dogs_vector) = {
    .level = LANES == 16 ? EH_KERNEL_AVX512 : EH_KERNEL_AVX2, .accepts = accepts, .play = play};
