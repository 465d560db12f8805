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

static json_t *judged(eh_test test)
{
    test.margin = small_gain;
    eh_judge(&(eh_test *){&test}, 1);
    return eh_with_test(json_object(), &test);
}

static json_t *curve_of(const eh_train_plan *own)
{
    json_t *points = json_array();

    for (int i = 0; i <= EH_MILESTONES; i++)
        eh_append(
            points,
            json_pack("{so so}", "games",
                      eh_json_count(i ? eh_games_at(own->runs.at[0].training, i - 1) : 0),
                      "win_share",
                      eh_json_estimate(eh_term_estimate(own->curve, first_agent(own->curve, i)))));
    return points;
}

static json_t *late_gain_of(const eh_train_plan *own)
{
    const eh_job *job = own->checks;

    if (!own->head_to_head)
        return judged(eh_term_difference(job, first_agent(job, 1), first_agent(job, 0)));

    eh_test behind = edge_of(job, 0);

    behind.difference = eh_negated(behind.difference);
    return judged(behind);
}

static json_t *reply_of(const eh_train_plan *own)
{
    if (!own->reply)
        return json_null();

    json_t *reply = judged(edge_of(own->checks, 1));

    eh_put(reply, "games", eh_json_count(own->reply->games));
    eh_put(reply, "win_share",
           eh_json_estimate(eh_term_estimate(own->checks, first_agent(own->checks, 1))));
    return reply;
}

static json_t *matches_of(eh_pool *pool, const eh_train_plan *own)
{
    json_t *list = json_array();
    int count = own->matches && own->head_to_head ? own->matches->cells.count : 0;
    eh_test **family = EH_NEW(pool, eh_test *, count);

    for (int i = 0; i < count; i++)
        *(family[i] = EH_NEW(pool, eh_test, 1)) = edge_of(own->matches, i);
    eh_judge(family, count);
    for (int run = 0, i = 0; i < count; run++)
        for (int other = run + 1; other < own->runs.count; other++, i++)
            eh_append(list,
                      eh_with_test(json_pack("{si si so}", "run", run + 1, "against", other + 1,
                                             "win_share",
                                             eh_json_estimate(eh_term_estimate(
                                                 own->matches, first_agent(own->matches, i)))),
                                   family[i]));
    return list;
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

static json_t *runs_of(eh_pool *pool, const eh_train_plan *own)
{
    int *leaders = EH_NEW(pool, int, own->runs.count);
    json_t *list = json_array();

    for (int run = 0; run < own->runs.count; run++) {
        const eh_run *each = &own->runs.at[run];
        const eh_strategy *first = &own->runs.at[0].strategy;

        leaders[run] = first_alike(pool, own, leaders, run);
        eh_append(
            list,
            json_pack("{so so sb si so so so so}", "seed", eh_json_wide(each->training->seed),
                      "model", eh_json_text(eh_model_name(pool, run)), "mixes",
                      each->strategy.model->mixes, "like", leaders[run] + 1, "adds",
                      eh_json_strings(eh_staples_apart(pool, &each->strategy, first)), "drops",
                      eh_json_strings(eh_staples_apart(pool, first, &each->strategy)), "win_share",
                      own->matches && !own->head_to_head
                          ? eh_json_estimate(
                                eh_term_estimate(own->matches, first_agent(own->matches, run)))
                          : json_null(),
                      "habits", eh_habits_json(pool, &each->strategy)));
    }
    return list;
}

json_t *eh_training_json(eh_study *study, const eh_train_plan *own)
{
    const eh_cell *cell = own->cell;

    return json_pack("{so so so so so so so}", "games", eh_json_count(own->games), "against",
                     study->plan->against ? eh_json_text(cell->lineup[1].text) : json_null(),
                     "runs", runs_of(study->pool, own), "matches", matches_of(study->pool, own),
                     "curve", curve_of(own), "late_gain", late_gain_of(own), "reply",
                     reply_of(own));
}
