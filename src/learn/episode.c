#include "learn/episode.h"

#include "engine/record.h"
#include "engine/referee.h"

#include <stdlib.h>
#include <string.h>

enum { NONE = -1, MOST_KEPT_INPUTS = 1 << 17 };

static const float past_chance = 0.25F;

typedef struct {
    eh_episode *episode;
    const eh_practice *practice;
    eh_table *table;
    eh_policy *policy;
    eh_rng rng;
    const eh_model *models[EH_MAX_PLAYERS]; /* NULL for another agent's seat */
    int whims[EH_MAX_PLAYERS];
} session;

static bool happens(eh_rng *rng, float chance)
{
    return (float)(eh_rng_next(rng) >> 8) * 0x1p-24F < chance;
}

static void take_seats(session *game)
{
    const eh_practice *practice = game->practice;
    int players = game->table->cell->players;
    int old_hand = NONE;

    if (practice->past_count && practice->pupils > 1 && happens(&game->rng, past_chance))
        old_hand = eh_rng_below(&game->rng, players);
    for (int seat = 0; seat < players; seat++) {
        game->whims[seat] = NONE;
        if (game->table->seated[seat] >= practice->pupils)
            continue;
        if (seat == old_hand) {
            game->models[seat] = practice->past[eh_rng_below(&game->rng, practice->past_count)];
            continue;
        }
        game->models[seat] = practice->model;
        game->episode->learners++;
        if (happens(&game->rng, practice->whim_chance))
            game->whims[seat] = practice->whims[eh_rng_below(&game->rng, EH_WHIMS)];
    }
}

/* One of the actions that go by this row, or NONE. */
static int action_named(eh_choice choice, int row, eh_rng *rng)
{
    int found = NONE;

    for (int action = 0, alike = 0; action < choice.actions; action++)
        if (eh_action_row(choice, action) == row && !eh_rng_below(rng, ++alike))
            found = action;
    return found;
}

static void record(session *game, int seat, int picked, bool forced)
{
    eh_episode *episode = game->episode;
    const eh_policy *policy = game->policy;
    int size = eh_choice_size(policy->choice);

    if (episode->count == episode->room) {
        episode->room += episode->room / 2 + 64;
        episode->steps =
            eh_reallocate(episode->steps, (size_t)episode->room * sizeof *episode->steps);
    }

    eh_experience *step = &episode->steps[episode->count++];

    *step = (eh_experience){.first = episode->used,
                            .seat = seat,
                            .picked = picked,
                            .forced = forced,
                            .chance = policy->pass.chances[picked]};
    memcpy(step->values, policy->pass.values, sizeof step->values);
    episode->wanted += (size_t)size;
    if (episode->used + size > MOST_KEPT_INPUTS ||
        !(forced || happens(&game->rng, game->practice->kept_share)))
        return;
    if (episode->used + size > episode->list_room) {
        episode->list_room = EH_MIN(2 * (episode->used + size), MOST_KEPT_INPUTS);
        episode->lists =
            eh_reallocate(episode->lists, (size_t)episode->list_room * sizeof *episode->lists);
    }
    memcpy(episode->lists + episode->used, policy->choice.at, (size_t)size * sizeof(eh_input));
    episode->used += size;
    step->choice = policy->choice;
}

static eh_action decide(session *game, int seat, int count, eh_rng *choice)
{
    eh_table *table = game->table;
    const eh_model *model = game->models[seat];

    if (!model || count == 1)
        return eh_table_decide(table, seat, count, choice);

    const eh_action *actions =
        table->referee ? eh_referee_offer(table->referee, seat, &count) : table->actions;

    if (count == 1 || !eh_policy_run(game->policy, model, table->cell->game, &table->ahead,
                                     table->state, actions, count))
        return actions[0];

    int picked = eh_policy_draw(game->policy, eh_rng_next(choice));

    if (model != game->practice->model)
        return actions[picked];

    int whim = game->whims[seat] == NONE
                   ? NONE
                   : action_named(game->policy->choice, game->whims[seat], &game->rng);

    if (whim != NONE) {
        picked = whim;
        game->whims[seat] = NONE;
    }
    if (game->policy->features.spelling)
        eh_survey_count(&game->episode->survey, model, &game->policy->features);
    record(game, seat, picked, whim != NONE);
    return actions[picked];
}

static void note_ending(eh_episode *episode, eh_table *table)
{
    eh_judge_ending(table->cell->game, &table->context, table->state, episode->shares,
                    episode->leads);
    for (int i = 0; i < episode->count; i++)
        episode->steps[i].choice.at =
            episode->lists ? episode->lists + episode->steps[i].first : NULL;
}

bool eh_episode_play(eh_episode *episode, const eh_practice *practice, uint64_t index,
                     bool surveyed, eh_table *table, eh_policy *policy)
{
    const eh_game *rules = table->cell->game;
    eh_context *context = &table->context;
    eh_streams streams = eh_table_start(table, practice->seed, index);
    session game = {episode, practice, table, policy,
                    .rng = eh_streams_of(~practice->seed, index).choice};
    int seat = 0;

    episode->count = episode->used = episode->learners = episode->choices = 0;
    episode->wanted = 0;
    policy->features.spelling = surveyed;
    take_seats(&game);
    while ((seat = rules->mover(context, table->state)) != EH_OVER &&
           episode->choices++ < practice->most_choices) {
        int count = rules->actions(context, table->state, table->actions);
        eh_action action = context->error->status ? 0 : decide(&game, seat, count, &streams.choice);

        if (context->error->status || eh_table_stopping(table))
            return false;
        rules->apply(context, table->state, action, &streams.chance);
    }
    if (!context->error->status)
        note_ending(episode, table);
    return !context->error->status;
}

void eh_episode_free(eh_episode *episode)
{
    free(episode->steps);
    free(episode->lists);
    eh_survey_free(&episode->survey);
}
