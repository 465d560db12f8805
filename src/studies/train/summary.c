/* What the result document says about a training. */
#include "studies/train/train.h"

/* A gain in win share that is smaller than this is not worth more training. */
static const double small_gain = 0.05;

static eh_term first_agent(const eh_job *job, int index)
{
    return (eh_term){index, job->cells.at[index]->figures.agent_shares};
}

/* The first entry's win share, less the fair share. */
static eh_test edge_of(const eh_job *job, int index)
{
    eh_term terms[EH_MAX_PLAYERS];
    int players = job->cells.at[index]->players;

    for (int entry = 0; entry < players; entry++)
        terms[entry] = (eh_term){index, first_agent(job, index).column + entry};
    return eh_above_average(job, terms, players, 0);
}

static eh_test judged(eh_test test)
{
    test.margin = small_gain;
    eh_judge(&(eh_test *){&test}, 1);
    return test;
}

static eh_estimate share_in(const eh_job *job, int index)
{
    return eh_term_estimate(job, first_agent(job, index));
}

static eh_test late_gain_of(const eh_train_plan *own)
{
    const eh_job *job = own->checks;

    if (!own->head_to_head)
        return judged(eh_term_difference(job, first_agent(job, 1), first_agent(job, 0)));

    eh_test behind = edge_of(job, 0);

    behind.difference = eh_negated(behind.difference);
    return judged(behind);
}

static void add_matches(eh_pool *pool, const eh_train_plan *own, eh_training_result *result)
{
    EH_LIST(eh_test *) family = {0};

    for (int run = 0, i = 0; run < own->runs.count; run++)
        for (int other = run + 1; other < own->runs.count; other++, i++)
            EH_PUSH(pool, result->matches,
                    (eh_run_match){run + 1, other + 1, share_in(own->matches, i),
                                   edge_of(own->matches, i)});
    EH_EACH (match, result->matches)
        EH_PUSH(pool, family, &match->test);
    eh_judge(family.at, family.count);
}

/* The first earlier run from which it differs in no staple, or else itself. */
static int first_alike(eh_pool *pool, const eh_train_plan *own, const int *leaders, int run)
{
    const eh_strategy *mine = &own->runs.at[run].strategy;

    for (int earlier = 0; earlier < run; earlier++) {
        const eh_strategy *theirs = &own->runs.at[earlier].strategy;

        if (leaders[earlier] == earlier && !eh_staples_apart(pool, mine, theirs).count &&
            !eh_staples_apart(pool, theirs, mine).count)
            return earlier;
    }
    return run;
}

static void add_runs(eh_pool *pool, const eh_train_plan *own, eh_training_result *result)
{
    int *leaders = EH_NEW(pool, int, own->runs.count);
    eh_estimate *shares = EH_NEW(pool, eh_estimate, own->runs.count);
    bool alone = own->matches && !own->head_to_head;
    const eh_strategy *first = &own->runs.at[0].strategy;

    for (int run = 0; run < own->runs.count; run++) {
        const eh_run *each = &own->runs.at[run];

        leaders[run] = first_alike(pool, own, leaders, run);
        if (alone)
            shares[run] = share_in(own->matches, run);
        EH_PUSH(pool, result->runs,
                (eh_run_result){.seed = each->training->seed,
                                .model = eh_model_name(pool, run),
                                .mixes = each->strategy.model->mixes,
                                .like = leaders[run] + 1,
                                .adds = eh_staples_apart(pool, &each->strategy, first),
                                .drops = eh_staples_apart(pool, first, &each->strategy),
                                .win_share = alone ? &shares[run] : NULL,
                                .habits = eh_habits_of(pool, &each->strategy)});
    }
}

const eh_training_result *eh_summarise_training(eh_study *study, const eh_train_plan *own)
{
    eh_pool *pool = study->pool;
    eh_training_result *result = EH_NEW(pool, eh_training_result, 1);
    eh_reply *reply = own->reply ? EH_NEW(pool, eh_reply, 1) : NULL;

    *result =
        (eh_training_result){.games = own->games,
                             .against = own->options.against ? own->cell->lineup[1].text : NULL,
                             .late_gain = late_gain_of(own),
                             .reply = reply};
    add_runs(pool, own, result);
    if (own->head_to_head)
        add_matches(pool, own, result);
    for (int i = 0; i <= EH_MILESTONES; i++)
        EH_PUSH(pool, result->curve,
                (eh_curve_point){i ? eh_games_at(own->runs.at[0].training, i - 1) : 0,
                                 share_in(own->curve, i)});
    if (reply)
        *reply = (eh_reply){judged(edge_of(own->checks, 1)), own->reply->games,
                            share_in(own->checks, 1)};
    return result;
}
