#include "learn/fit.h"

#include "core/words.h"
#include "engine/table.h"
#include "learn/policy.h"

#include <string.h>

enum { MOST_GAMES = 16, MOST_CHOICES = 4000 };

/* The share of the actions that a model must know by name. */
static const double least_if_named = 0.25;
static const double least_otherwise = 0.8;
static const double usual_share = 0.98;

typedef struct {
    double actions, known;
    int choices;
} count;

static void play_game(eh_table *table, eh_policy *policy, const eh_model *model, uint64_t index,
                      count *seen)
{
    const eh_game *game = table->cell->game;
    const eh_features *features = &policy->features;
    eh_streams streams = eh_table_start(table, 1, index);

    while (seen->choices++ < MOST_CHOICES &&
           game->mover(&table->context, table->state) != EH_OVER) {
        int actions = game->actions(&table->context, table->state, table->actions);

        if (!eh_policy_run(policy, model, game, &table->ahead, table->state, table->actions,
                           actions))
            return;
        seen->actions += actions > 1 ? actions : 0;
        for (int i = 0; actions > 1 && i < actions; i++)
            seen->known += eh_vocabulary_find(&model->layers[EH_ACTIONS].names,
                                              features->at[features->starts[i]].name) >= 0;
        game->apply(&table->context, table->state,
                    table->actions[eh_policy_draw(policy, eh_rng_next(&streams.choice))],
                    &streams.chance);
    }
}

/* A game that fails here will fail in play too, with a better message. */
static double share_known(const eh_model *model, const eh_cell *rules)
{
    eh_cell cell = eh_with_random_players(rules);
    eh_policy *policy = eh_policy_new();
    eh_error error = {0};
    count seen = {0};
    eh_table table;

    cell.observed = true;
    eh_table_open(&table, &cell, NULL, &error);
    for (uint64_t index = 0; index < MOST_GAMES && !error.status; index++)
        play_game(&table, policy, model, index, &seen);
    eh_table_close(&table);
    eh_policy_free(policy);
    return seen.actions > 0 ? seen.known / seen.actions : 1;
}

bool eh_model_fits(eh_pool *pool, const eh_model *model, const eh_cell *cell, const char *path,
                   eh_strings *notes, eh_error *error)
{
    bool named = strncmp(model->game, cell->game->name, sizeof model->game - 1) == 0 ||
                 strncmp(model->title, cell->game->title, sizeof model->title - 1) == 0;
    const char *title = eh_tidy(pool, model->title);
    double known = share_known(model, cell);

    if (known < (named ? least_if_named : least_otherwise))
        return EH_REFUSE(
            error,
            "%s: this model is of another game: it was trained on %s, and knows %.0f%% "
            "of the options in %s; train one for this game",
            path, title, 100 * known, named ? "this one" : cell->game->title);
    if (notes && !named)
        EH_PUSH(pool, *notes,
                eh_format(pool, "%s was trained on %s, which is taken to be the same game as %s.",
                          path, title, cell->game->title));
    if (notes && model->players != cell->players)
        EH_PUSH(pool, *notes,
                eh_format(pool, "%s was trained with %d players, and may play worse with %d.", path,
                          model->players, cell->players));
    if (notes && known < usual_share)
        EH_PUSH(
            pool, *notes,
            eh_format(pool,
                      "%s has never met %.0f%% of the options on offer; `evenhand train --from` "
                      "teaches it those.",
                      path, 100 * (1 - known)));
    return true;
}
