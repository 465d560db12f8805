/* The loop that plays a block of games, written once and included by each scalar kernel, which
 * first defines:
 *
 *   LOOP_GAME          the game's table (an expression that may use `table`)
 *   LOOP_CALL(name)    the game's function of that name
 *   LOOP_PLAYERS       optional: the number of players, if the game allows only one
 *   LOOP_PICK(context, state, choice)
 *                      optional: the action that `random` would take, found without listing them;
 *                      it may first apply others that the same player picks, if they need no chance
 *   LOOP_DECIDE(table, seat, choice, action)
 *                      optional: true if it has done the work of eh_table_decide without a list
 *   LOOP_LARGE         optional: the rules are too large to inline whole, so the compiler chooses
 *
 * It defines play_games, for eh_kernel.play. Built-in games cannot fail, so a loop with LOOP_PICK
 * does not look for errors between moves. */
#include "engine/diary.h"
#include "engine/kernel.h"
#include "engine/record.h"

#ifndef LOOP_PLAYERS
#define LOOP_PLAYERS table->cell->players
#endif

EH_INLINE eh_action next_action(eh_table *table, eh_context *context, int seat, eh_rng *choice,
                                bool all_random)
{
#ifdef LOOP_PICK
    if (all_random || table->agents[table->seated[seat]] == &eh_random_agent)
        return LOOP_PICK(context, table->state, choice);
#endif
#ifdef LOOP_DECIDE
    eh_action action;

    if (LOOP_DECIDE(table, seat, choice, &action))
        return action;
#endif
    (void)all_random;

    int count = LOOP_CALL(actions)(context, table->state, table->actions);

    return context->error->status ? 0 : eh_table_decide(table, seat, count, choice);
}

EH_INLINE int play_block(eh_table *table, eh_block *block, bool all_random, eh_autopilot *pilot)
{
    const eh_cell *cell = table->cell;
    void *state = table->state;
    /* Local copies, so that the compiler sees that there are notes and that there is no story. */
    eh_notes notes = {table->notes.cards, table->notes.metrics, table->notes.squares, NULL,
                      table->notes.spaces};
    eh_context context = table->context;
    bool followed = !all_random && table->diary;

    context.notes = &notes;
    for (int row = 0; row < block->count; row++) {
        eh_streams streams =
            eh_split_streams(&cell->split, block->seed, block->first + (uint64_t)row);
        eh_ending ending = {0};

        if (!all_random || cell->has_duds) {
            table->index = block->first + (uint64_t)row;
            for (int seat = 0; seat < LOOP_PLAYERS; seat++)
                table->seated[seat] = eh_column(block, cell->figures.seating + seat)[row];
            eh_table_seat(table);
        }
        for (int seat = 0; (LOOP_GAME)->role_count && seat < LOOP_PLAYERS; seat++)
            table->roles[seat] = eh_column(block, cell->figures.seat_roles + seat)[row];
        eh_table_clear_notes(table, LOOP_GAME);
        if (pilot)
            *pilot = (eh_autopilot){&streams.choice, INT32_MAX, INT32_MAX, table->stop};
        LOOP_CALL(start)(&context, state, &streams.chance);
        for (int seat; (seat = LOOP_CALL(mover)(&context, state)) != EH_OVER;) {
            if (__builtin_expect(followed, 0))
                eh_diary_follow(table);

            eh_action action = next_action(table, &context, seat, &streams.choice, all_random);

            if (!all_random && (context.error->status || eh_table_stopping(table)))
                return row;
            LOOP_CALL(apply)(&context, state, action, &streams.chance);
        }
        if (context.error->status || eh_table_stopping(table))
            return row;
        LOOP_CALL(outcome)(&context, state, &ending.outcome);
        LOOP_CALL(scores)(&context, state, ending.scores);
        ending.turns = LOOP_CALL(turns)(&context, state);
        eh_record(table, LOOP_GAME, LOOP_PLAYERS, &ending, block, row);
        if (context.error->status)
            return row;
        if (followed)
            eh_diary_finish(table, &ending.outcome);
    }
    return block->count;
}

#ifndef LOOP_LARGE
EH_FLATTEN
#endif
static int play_games(eh_table *table, eh_block *block)
{
#ifdef LOOP_PICK
    if (table->cell->all_random && !table->diary)
        return play_block(table, block, true, NULL);
    return play_block(table, block, false, NULL);
#else
    eh_autopilot pilot = {0};

    eh_table_autopilot(table, table->cell->all_random ? &pilot : NULL);

    int played = play_block(table, block, false, &pilot);

    eh_table_autopilot(table, NULL);
    return played;
#endif
}
