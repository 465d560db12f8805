#include "catalog/sides.h"

#include "core/hash.h"
#include "engine/restriction.h"

/* In a round, each side adapts to the others as they were before it, so none has the last word. */
enum { MOST_ROUNDS = 2, SHORTEST_ROUND = 1000 };

typedef struct {
    eh_pool *pool;
    eh_trainings *trainings;
    const eh_cell *cell;
    eh_training *models[EH_MAX_PLAYERS]; /* by entry; NULL for another agent */
    /* A learner is not trained against another agent, so an unrestricted one takes that seat. */
    eh_training *stand_in;
} meeting;

bool eh_has_sides(const eh_cell *cell)
{
    for (int entry = 0; entry < cell->players; entry++)
        if (cell->lineup[entry].learns && cell->lineup[entry].restrictions.count)
            return true;
    return false;
}

static bool is_with(const meeting *all, int entry, int other)
{
    return all->models[entry] == all->models[other] &&
           eh_restrictions_key(&all->cell->lineup[entry]) ==
               eh_restrictions_key(&all->cell->lineup[other]);
}

static eh_player player_for(const meeting *all, int entry)
{
    eh_training *own = all->models[entry];
    eh_player player = eh_trained_player(all->pool, own ? own : all->stand_in, EH_FINAL, "learner");

    if (own)
        player.restrictions = all->cell->lineup[entry].restrictions;
    return player;
}

static eh_training *adapted(const meeting *all, int entry, uint64_t games, uint64_t seed)
{
    eh_cell practice = *all->cell;
    eh_training draft = {
        .cell = &practice, .games = games, .seed = seed, .from = all->models[entry], .brief = true};

    for (int other = 0; other < practice.players; other++)
        if (is_with(all, entry, other))
            practice.lineup[draft.pupils++] = player_for(all, other);
    for (int other = 0, next = draft.pupils; other < practice.players; other++)
        if (!is_with(all, entry, other))
            practice.lineup[next++] = player_for(all, other);
    return eh_plan_side(all->trainings, draft);
}

static void adapt_run(meeting all, int run, uint64_t games, eh_learner *const *learners)
{
    int players = all.cell->players;
    int rounds = games >= MOST_ROUNDS * SHORTEST_ROUND ? MOST_ROUNDS : 1;

    for (int round = 0; round < rounds; round++) {
        for (int entry = players - 1; entry >= 0; entry--) {
            all.models[entry] = learners[entry] ? learners[entry]->trainings.at[run] : NULL;
            if (!round && learners[entry])
                all.stand_in = all.models[entry];
        }
        for (int entry = 0; entry < players; entry++)
            if (learners[entry])
                learners[entry]->trainings.at[run] =
                    adapted(&all, entry, games / (uint64_t)rounds,
                            eh_hash(all.models[entry]->seed + (uint64_t)run, (uint64_t)round + 2));
    }
}

void eh_adapt_sides(eh_pool *pool, eh_trainings *trainings, eh_cell *cell)
{
    eh_learner *learners[EH_MAX_PLAYERS] = {0};
    uint64_t games = 0;

    for (int entry = 0; entry < cell->players; entry++) {
        if (!cell->lineup[entry].learns)
            continue;
        learners[entry] = EH_NEW(pool, eh_learner, 1);
        *learners[entry] = *eh_learner_of(&cell->lineup[entry]);
        cell->lineup[entry].shared = learners[entry];
        games = EH_MAX(games, learners[entry]->adapting_games);
    }
    for (int run = 0; run < EH_MAX(1, cell->runs); run++)
        adapt_run((meeting){pool, trainings, .cell = cell}, run, games, learners);
}
