/* The values here are those of agents/dogs/, scaled exactly, so the ties are the same. */
#include "kernels/vector/dogs_agents.h"

#include "agents/agents.h"
#include "agents/dogs/gain.h"
#include "engine/table.h"
#include "kernels/vector/dogs_territory.h"

#include <float.h>
#include <stdlib.h>

/* In dogs_lanes.agents, shifted left by the seat. A blocker weighs gain and territory. */
enum {
    WEIGHS_GAIN = 1,
    WEIGHS_TERRITORY = 1 << DOGS_MAX_PLAYERS,
    NOISY = 1 << 2 * DOGS_MAX_PLAYERS
};

/* No value passes this many times the cards in the deck times their points, signs ignored. */
enum { GREEDY_SPAN = 32, BLOCKER_SPAN = 4096 };

bool EH_THIS(dogs_agents_fit)(const eh_cell *cell)
{
    const dogs_rules *rules = cell->rules;
    int64_t scale = 0;

    if (rules->deck_size > MOST_COUNTED_CARDS || rules->rows > MOST_COUNTED_ROWS)
        return false;

    for (int row = 0; row < rules->rows; row++)
        scale += (int64_t)(rules->upto[row] - (row ? rules->upto[row - 1] : 0)) *
                 abs(rules->points[row]) * rules->deck_size;
    for (int entry = 0; entry < cell->players; entry++) {
        const eh_player *player = &cell->lineup[entry];
        int span = player->agent == &eh_greedy_agent    ? GREEDY_SPAN
                   : player->agent == &eh_blocker_agent ? BLOCKER_SPAN
                                                        : 0;

        if (player->agent != &eh_random_agent &&
            (!span || (rules->chain && rules->line) || scale * span > INT32_MAX))
            return false;
    }
    return true;
}

void EH_THIS(dogs_agents_seat)(const eh_cell *cell, const eh_block *rows, dogs_lanes *games)
{

    for (int entry = 0; entry < cell->players; entry++) {
        const eh_player *player = &cell->lineup[entry];
        int habits = WEIGHS_GAIN | (player->agent == &eh_blocker_agent ? WEIGHS_TERRITORY : 0) |
                     (player->noise ? NOISY : 0);

        /* A noise of 2^32 is random play too, and would not fit a lane. */
        if (player->agent == &eh_random_agent || player->noise > UINT32_MAX)
            continue;

        for (int seat = 0; seat < cell->players; seat++) {
            mask seated =
                lanes_are(lanes_load(eh_column(rows, cell->figures.seating + seat)), entry);

            games->agents |= lanes_keep(seated, lanes_of(habits << seat));
            games->noise[seat] |= lanes_keep(seated, lanes_of((int32_t)player->noise));
        }
    }
}

EH_INLINE mask mover_has(const dogs_lanes *games, int what)
{
    return lanes_are(lanes_right(games->agents, games->mover) & (uint32_t)what, what);
}

EH_INLINE lanes gather(const int32_t *values, lanes places)
{
    lanes found = {0};

    for (int lane = 0; lane < LANES; lane++)
        found[lane] = (uint32_t)values[places[lane]];
    return found;
}

/* Where `noise` leaves the coming choice to chance. */
static mask slips(dogs_form form, const dogs_lanes *games)
{
    lanes noise = of_mover(form, games, games->noise);
    lanes slipped = {0};

    for (int lane = 0; lane < LANES; lane++) {
        const lanes *word = games->choice.word;
        eh_rng choice = {{word[0][lane], word[1][lane], word[2][lane], word[3][lane]}};

        slipped[lane] = eh_slips(noise[lane], eh_rng_next(&choice));
    }
    return lanes_some(slipped);
}

/* A vector's decisions. */
typedef struct pondering {
    lanes options; /* none where the mover has no choice or no preference */
    mask blocks;
    lanes place; /* of the first option in the list of trials */
    lanes_odds odds;
} pondering;

EH_INLINE void ponder(dogs_form form, const dogs_layout *layout, const dogs_lanes *games,
                      pondering *mind, trial_list *list)
{
    mask thinks = lanes_some(games->options & (games->options - 1));
    mask moving = lanes_are(games->effect, DOGS_NONE);
    /* Without `chain`, only the blocker cares which card a `choose` flips. */
    mask matters =
        lanes_are(lanes_drop(lanes_are(games->effect, DOGS_CHOOSE), games->effect), DOGS_NONE);

    if (mask_any(mover_has(games, NOISY)))
        thinks = mask_but(thinks, slips(form, games));
    mind->blocks = mask_and(mask_and(thinks, mover_has(games, WEIGHS_TERRITORY)), matters);

    mask gains =
        mask_and(mask_and(thinks, mover_has(games, WEIGHS_GAIN)), form.chain ? matters : moving);
    lanes blocking = lanes_keep(mind->blocks, games->options);

    mind->options = blocking | lanes_keep(gains, games->options);
    mind->place = lanes_of(0);
    if (!mask_any(lanes_some(mind->options)))
        return;
    count_odds(form, layout, games, &mind->odds);
    if (mask_any(mind->blocks))
        mind->place = list_trials(form, layout, games, blocking, mind->odds.points, list);
}

EH_INLINE lanes best_options(dogs_form form, const dogs_layout *layout, const dogs_lanes *games,
                             const pondering *mind, const trial_list *list)
{
    lanes liked = games->options;
    lanes best = lanes_of(INT32_MIN);
    lanes place = mind->place;
    outlook view;

    if (!mask_any(lanes_some(mind->options)))
        return liked;
    look_at(form.line, layout, mind->odds.others,
            lanes_keep(lanes_are(games->effect, DOGS_NONE), unguarded(form, games)), &view);
    for (lanes rest = mind->options; mask_any(lanes_some(rest)); rest &= rest - 1, place += 1) {
        lanes square = lanes_first_bit(rest);
        mask trying = lanes_some(square);
        lanes value = weigh_reach(form.line, layout, &view, square);

        if (list->count) {
            lanes territory =
                gather(list->values, lanes_keep(mask_and(mind->blocks, trying), place));

            value = value * (uint32_t)(DOGS_CARD_WORTH * (form.players - 1)) +
                    lanes_keep(mind->blocks, territory);
        }
        value = lanes_choose(trying, value, best);
        liked = lanes_drop(lanes_above(value, best), liked) |
                lanes_drop(lanes_above(best, value), square);
        best = lanes_max(best, value);
    }
    return liked;
}

EH_INLINE void odds_of_lane(const lanes_odds *all, int lane, dogs_odds *odds)
{
    odds->points = (int32_t)all->points[lane];
    odds->unseen = all->unseen[lane];
    for (int effect = 0; effect < DOGS_EFFECTS; effect++) {
        odds->copies[effect] = all->copies[effect][lane];
        odds->others[effect] = (int32_t)all->others[effect][lane];
    }
}

/* Writes the lower and upper halves of each lane's dogs_board. Some processors' pdep is slow. */
EH_INLINE void spread_rows(const dogs_rules *rules, lanes squares, lanes *halves)
{
    halves[0] = halves[1] = lanes_of(0);
    for (int y = 0; y < rules->height; y++, squares >>= rules->width)
        halves[y / 4] |= (squares & ((1U << rules->width) - 1)) << y % 4 * 8;
}

/* Under `chain`, the scalar agents' formula values one game's options at a time. It fills its own
 * lanes with the cards that they could flip. */
static lanes best_chains(dogs_form form, const dogs_layout *layout, const dogs_lanes *games,
                         const pondering *mind, const trial_list *list)
{
    lanes flippable[2];
    lanes blocks = lanes_keep(mind->blocks, lanes_of(1));
    int32_t liked[LANES];

    spread_rows(layout->rules, unguarded(form, games), flippable);
    lanes_store(liked, games->options);
    EH_EACH_BIT (lane, mask_bits(lanes_some(mind->options))) {
        dogs_odds odds;
        eh_action squares[BOARD_SQUARES];
        double values[BOARD_SQUARES];
        double best = -DBL_MAX;
        int count = 0;

        odds_of_lane(&mind->odds, lane, &odds);
        EH_EACH_BIT (square, mind->options[lane])
            squares[count++] = layout->action[square];
        dogs_gains_among(layout->rules, &odds,
                         (dogs_board)flippable[1][lane] << 32 | flippable[0][lane],
                         games->effect[lane] != DOGS_NONE, squares, count, values);
        for (int i = 0; blocks[lane] && i < count; i++)
            values[i] = list->values[(int)mind->place[lane] + i] +
                        DOGS_CARD_WORTH * (form.players - 1) * values[i];
        for (int i = 0; i < count; i++)
            best = EH_MAX(best, values[i]);

        uint32_t rest = mind->options[lane];

        for (int i = 0; i < count; i++, rest &= rest - 1)
            liked[lane] ^= (int32_t)((uint32_t)(values[i] < best) << eh_first_bit(rest));
    }
    return lanes_load(liked);
}

EH_INLINE void favour(dogs_form form, const dogs_layout *layout, const dogs_lanes *batch,
                      trial_list *list, lanes *liked)
{
    pondering minds[VECTORS];

    list->count = 0;
    for (int i = 0; i < VECTORS; i++)
        ponder(form, layout, &batch[i], &minds[i], list);
    if (list->count)
        weigh_trials(form, layout, list);
    for (int i = 0; i < VECTORS; i++)
        liked[i] = form.chain ? best_chains(form, layout, &batch[i], &minds[i], list)
                              : best_options(form, layout, &batch[i], &minds[i], list);
}

/* With a constant count of players, the flood stays in registers. */
EH_INLINE void favour_among(int players, dogs_form form, const dogs_layout *layout,
                            const dogs_lanes *batch, trial_list *list, lanes *liked)
{
    dogs_form usual = {
        .players = players, .quads = 2, .guard = form.guard, .restart_all = form.restart_all};

    form.players = players;
    if (form.quads > 2 || form.chain || form.line || form.diagonal || form.duds)
        favour(form, layout, batch, list, liked);
    else
        favour(usual, layout, batch, list, liked);
}

void EH_THIS(dogs_agents_favour)(dogs_form form, const dogs_layout *layout, const dogs_lanes *batch,
                                 lanes *liked)
{
    trial_list list;

    if (form.players == 2)
        favour_among(2, form, layout, batch, &list, liked);
    else if (form.players == 3)
        favour_among(3, form, layout, batch, &list, liked);
    else
        favour_among(4, form, layout, batch, &list, liked);
}
