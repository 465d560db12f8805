#include "learn/training.h"

#include "core/added.h"
#include "core/hash.h"
#include "core/setting.h"
#include "engine/restriction.h"

#include <string.h>

uint64_t eh_games_at(const eh_training *training, int milestone)
{
    static const uint64_t sixteenths[EH_MILESTONES] = {1, 2, 4, 8, 12, 16};

    return (training->games * sixteenths[milestone] + 15) / 16;
}

static uint64_t with_text(uint64_t key, const char *text)
{
    return eh_hash_bytes(key, text, strlen(text));
}

static uint64_t with_values(uint64_t key, const eh_value *values, int count)
{
    for (int i = 0; i < count; i++)
        key = with_text(key, values[i].text);
    return key;
}

static uint64_t key_of_rules(const eh_cell *cell)
{
    const eh_deck *deck = &cell->deck;
    uint64_t key = eh_hash(1, EH_LEARNER_VERSION);

    key = with_text(with_text(key, cell->game->name), cell->game->title);
    key = eh_hash(eh_hash(key, cell->package->fingerprint), (uint64_t)cell->players);
    key = with_values(key, cell->settings, eh_rules_in_use(cell->game, cell->settings));
    for (int card = 0; card < deck->count; card++)
        key = with_values(with_text(key, deck->names[card]), eh_deck_row(deck, card),
                          eh_columns_in_use(cell->game, eh_deck_row(deck, card)));
    return key;
}

static uint64_t key_of_player(const eh_player *player)
{
    uint64_t key = with_text(player->fingerprint, player->fingerprint ? "" : player->agent->name);

    key = eh_hash(eh_hash(eh_hash(key, 1), player->noise), eh_learner_key(player));
    EH_EACH (dud, player->duds)
        key = eh_hash(key, (uint64_t)*dud);
    key ^= eh_restrictions_key(player);
    return with_values(key, player->options, player->agent->option_count);
}

/* Every seat and role in turn, and nothing measured beyond the result. */
static const eh_cell *practice_cell(eh_pool *pool, const eh_cell *rules)
{
    eh_cell *cell = EH_NEW(pool, eh_cell, 1);

    *cell = *rules;
    cell->fixed_seats = cell->fixed_roles = cell->all_random = false;
    cell->flags = NULL;
    cell->split = (eh_stream_split){0};
    cell->observed = true;
    cell->counts_choices = false;
    cell->repertoire = eh_is_restricted(cell) ? cell->repertoire : NULL;
    return cell;
}

static void release(void *training)
{
    for (int i = 0; i < EH_MILESTONES; i++)
        eh_model_free(((eh_training *)training)->models[i]);
}

static eh_training *find(const eh_trainings *trainings, uint64_t key)
{
    EH_EACH (known, trainings->all)
        if ((*known)->key == key)
            return *known;
    return NULL;
}

static eh_training *add(eh_trainings *trainings, eh_training draft)
{
    eh_training *training = EH_NEW(trainings->pool, eh_training, 1);

    *training = draft;
    eh_pool_defer(trainings->pool, release, training);
    EH_PUSH(trainings->pool, trainings->all, training);
    return training;
}

static eh_training *plan(eh_trainings *trainings, eh_training draft, uint64_t players)
{
    const uint64_t parts[] = {draft.games,
                              draft.seed,
                              draft.brief,
                              draft.from ? draft.from->key : 0,
                              draft.rival ? draft.rival->key : 0,
                              players};

    draft.key = key_of_rules(draft.cell);
    for (int i = 0; i < EH_COUNT(parts); i++)
        draft.key = eh_hash(draft.key, parts[i]);

    eh_training *known = find(trainings, draft.key);

    if (known)
        return known;
    draft.cell = practice_cell(trainings->pool, draft.cell);
    return add(trainings, draft);
}

eh_training *eh_plan_training(eh_trainings *trainings, eh_training draft, bool against)
{
    eh_cell cell = *draft.cell;
    const eh_player *last = &draft.cell->lineup[cell.players - 1];

    draft.cell = &cell;
    draft.pupils = against ? 1 : cell.players;
    for (int entry = 0; entry < cell.players; entry++)
        cell.lineup[entry] = entry < draft.pupils
                                 ? (eh_player){.text = "learner", .agent = &eh_random_agent}
                                 : *last;
    return plan(trainings, draft, against ? key_of_player(last) + cell.shared_turns : 0);
}

eh_training *eh_plan_side(eh_trainings *trainings, eh_training draft)
{
    eh_cell cell = *draft.cell;
    uint64_t key = (uint64_t)draft.pupils;

    draft.cell = &cell;
    for (eh_player *player = cell.lineup; player < cell.lineup + cell.players; player++) {
        if (player < cell.lineup + draft.pupils)
            *player = (eh_player){
                .text = "learner", .agent = &eh_random_agent, .restrictions = player->restrictions};
        key = eh_hash(key, key_of_player(player));
    }
    return plan(trainings, draft, key);
}

eh_training *eh_finished_training(eh_trainings *trainings, eh_model *model, uint64_t key)
{
    eh_training *known = find(trainings, key);

    if (known)
        eh_model_free(model);
    return known ? known : add(trainings, (eh_training){.key = key, .models[EH_FINAL] = model});
}

eh_player eh_trained_player(eh_pool *pool, eh_training *training, int milestone, const char *text)
{
    eh_learner *learner = EH_NEW(pool, eh_learner, 1);

    *learner = (eh_learner){.milestone = milestone, .runs = 1, .games = training->games};
    EH_PUSH(pool, learner->trainings, training);
    return (eh_player){.text = text,
                       .agent = &eh_learner_agent,
                       .options = eh_setting_defaults(pool, eh_learner_agent.options,
                                                      EH_LEARNER_OPTIONS, &(eh_error){0}),
                       .shared = learner,
                       .learns = true};
}

const eh_learner *eh_learner_of(const eh_player *player)
{
    return player->learns ? player->shared : NULL;
}

const eh_value *eh_learner_options(const eh_player *player)
{
    return player->learns ? player->options + player->agent->option_count - EH_LEARNER_OPTIONS
                          : NULL;
}

uint64_t eh_learner_key(const eh_player *player)
{
    const eh_learner *learner = eh_learner_of(player);
    uint64_t key = learner ? eh_hash((uint64_t)learner->milestone, EH_LEARNER_VERSION) : 0;

    for (int run = 0; learner && run < learner->trainings.count; run++)
        key = eh_hash(key, learner->trainings.at[run]->key);
    return learner && learner->borrows ? eh_hash(key, 1) : key;
}
