#include "tools/check/survey.h"

#include "engine/table.h"
#include "script/lua/machine.h"

/* At the start and end of the first games, the optional functions are called too, since they may
 * read rules. */
enum { SHOWN_GAMES = 10, SHOWN_MOVES = 4 };

static void look_at(eh_table *table, int seat, bool closely, eh_habits *habits)
{
    const eh_game *game = table->cell->game;
    int32_t scores[EH_MAX_PLAYERS] = {0};
    double values[EH_MAX_PLAYERS];

    if (!habits->scores_in_play)
        game->scores(&table->context, table->state, scores);
    for (int other = 0; other < table->cell->players; other++)
        habits->scores_in_play |= scores[other] != 0;
    if (eh_script_of(game))
        habits->marks_turns |= ((const eh_machine *)table->context.local)->world->turns > 0;
    if (closely)
        game->position_text(&table->ahead, table->state, seat, table->notes.story);
    if (closely && game->value)
        game->value(&table->ahead, table->state, values);
}

static void see_end(eh_table *table, uint64_t moves, eh_survey *survey, eh_habits *habits)
{
    const eh_game *game = table->cell->game;
    eh_outcome outcome = {0};
    int32_t scores[EH_MAX_PLAYERS];
    int turns = game->turns(&table->context, table->state);
    bool somebody_lost = false;

    game->outcome(&table->context, table->state, &outcome);
    game->scores(&table->context, table->state, scores);
    if (survey->games < SHOWN_GAMES)
        game->position_text(&table->ahead, table->state, EH_SPECTATOR, table->notes.story);
    for (int seat = 0; seat < table->cell->players; seat++)
        somebody_lost |= !outcome.share[seat];
    habits->shared_wins += outcome.tie && somebody_lost;
    habits->other_endings += !outcome.tie && !outcome.unfinished && table->cell->players > 2;
    habits->marks_turns |= (uint64_t)turns != moves;
    for (int card = 0; card < table->cell->deck.count; card++)
        habits->used[card] |= table->notes.cards[card].uses > 0;
    if (outcome.unfinished && !survey->unfinished++) {
        survey->first_unfinished = survey->games;
        survey->unfinished_turns = turns;
    }
}

static void play(eh_table *table, uint64_t seed, uint64_t longest, eh_survey *survey,
                 eh_habits *habits)
{
    const eh_game *game = table->cell->game;
    eh_streams streams = eh_table_start(table, seed, survey->games);
    uint64_t moves = 0;

    for (int seat; (seat = game->mover(&table->context, table->state)) != EH_OVER; moves++) {
        int count = game->actions(&table->context, table->state, table->actions);

        survey->cut_short = moves == longest;
        if (survey->cut_short)
            break;
        habits->choices += count > 1;
        look_at(table, seat, survey->games < SHOWN_GAMES && moves < SHOWN_MOVES, habits);
        eh_text_clear(table->notes.story);

        eh_action action = eh_table_decide(table, seat, count, &streams.choice);

        if (survey->error.status)
            break;
        game->apply(&table->context, table->state, action, &streams.chance);
    }
    if (!survey->error.status && !survey->cut_short)
        see_end(table, moves, survey, habits);
    /* A game without choices takes time too. */
    survey->moves += moves ? moves : 1 + (uint64_t)game->turns(&table->context, table->state) / 4;
    survey->games++;
}

eh_survey eh_survey_cell(const eh_cell *cell, uint64_t seed, eh_allowance allowed,
                         eh_habits *habits)
{
    eh_survey survey = {0};
    eh_text story = {0};
    eh_table table;

    if (eh_table_open(&table, cell, cell->package->specialists, &survey.error)) {
        eh_machine *machine = eh_script_of(cell->game) ? table.context.local : NULL;

        if (machine)
            eh_watch_misses(machine, &habits->misses, &survey.error);
        table.notes.story = &story;
        while (survey.games < allowed.games && survey.moves < allowed.moves &&
               !survey.error.status && !survey.cut_short)
            play(&table, seed, allowed.longest, &survey, habits);
        for (int rule = 0; machine && rule < cell->game->rule_count; rule++)
            habits->read[rule] |= machine->rule_was_read[rule];
    }
    eh_table_close(&table);
    eh_text_free(&story);
    return survey;
}
