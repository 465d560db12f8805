/* How far can the players be trusted? This topic has no findings: it fills in the result's trust.
 */
#include "core/words.h"
#include "learn/training.h"
#include "studies/audit/finding.h"

/* Gains in win share: one that matters, and one that makes the loser's play no guide at all. */
static const double clear_gain = 0.03;
static const double crushing_gain = 0.3;

/* `own` becomes the trial of the main agent as it was halfway through its training. */
static bool prepare(eh_audit *audit, void **own, eh_error *error)
{
    const eh_strength *judge = audit->judge;
    eh_recipe recipe = eh_audit_recipe(audit, audit->players, judge->agent, judge->agent);
    const eh_learner *whole = eh_learner_of(audit->main->cell->lineup);

    *own = NULL;
    if (!whole || !whole->trainings.at[0]->cell)
        return true;
    recipe.name = "halfway through its training";

    eh_cell *cell = eh_cell_make(audit->pool, &recipe, error);
    eh_learner *half = EH_NEW(audit->pool, eh_learner, 1);

    if (!cell)
        return false;
    *half = *whole;
    half->milestone = EH_HALFWAY;
    for (int entry = 0; entry < (eh_audit_one_side(audit, audit->players) ? cell->players : 1);
         entry++)
        cell->lineup[entry].shared = half;
    cell->companion = true;

    eh_trial *trial = *own = eh_audit_trial(audit, cell, judge, 0.25);

    trial->enough /= 4;
    return true;
}

/* Of that strength over the main agent; not defined if they have not met. */
static eh_estimate gain_over_judge(const eh_audit *audit, const eh_trial *table)
{
    if (eh_audit_one_side(audit, audit->players))
        return eh_gain_on_main(audit, table);
    EH_EACH (match, audit->matches)
        if (eh_trial_has_winners(*match) && (*match)->strength == table->strength &&
            (*match)->field == audit->judge)
            return eh_lone_edge(*match);
    EH_EACH (match, audit->matches)
        if (eh_trial_has_winners(*match) && (*match)->strength == audit->judge &&
            (*match)->field == table->strength)
            return eh_negated(eh_lone_edge(*match));
    return EH_NO_ESTIMATE;
}

typedef struct {
    eh_trust_level level;
    eh_strings sentences;
} verdict;

static void note(eh_pool *pool, verdict *so_far, eh_trust_level most, const char *sentence)
{
    so_far->level = EH_MIN(so_far->level, most);
    EH_PUSH(pool, so_far->sentences, sentence);
}

static void weigh_rivals(const eh_audit *audit, verdict *so_far)
{
    eh_pool *pool = audit->pool;
    eh_trials tables = eh_audit_tables(audit, audit->players);
    eh_strings beaten = {0};
    int thinkers = 0;

    EH_EACH (table, tables) {
        const eh_strength *other = (*table)->strength;
        eh_estimate gain = gain_over_judge(audit, *table);

        if (other == audit->judge)
            continue;
        thinkers += !other->random;
        if (gain.high < 0)
            EH_PUSH(pool, beaten, other->label);
        else if (gain.low > clear_gain)
            note(pool, so_far, gain.low > crushing_gain ? EH_TRUST_LOW : EH_TRUST_FAIR,
                 eh_format(pool, "They lose to %s, by %s%s.", other->label,
                           eh_amount_words(pool, gain, EH_IN_100),
                           other->random ? "" : ", but that is too slow to judge everything with"));
    }
    if (beaten.count)
        note(pool, so_far, EH_TRUST_HIGH,
             eh_format(pool, "They do better than %s.", eh_join_words(pool, beaten, "and")));
    else if (tables.count > 1)
        note(pool, so_far, thinkers ? EH_TRUST_FAIR : EH_TRUST_LOW,
             "They are not shown to do better than any other player.");
    if (!thinkers)
        note(pool, so_far, EH_TRUST_FAIR, "No other skilled player was there to check them.");
}

static void weigh_training(const eh_audit *audit, const eh_trial *half, verdict *so_far)
{
    if (!half || !eh_trial_has_winners(half))
        return;

    eh_estimate loss = eh_gain_on_main(audit, half);

    if (loss.high < 0 && loss.mean < -clear_gain)
        note(audit->pool, so_far, EH_TRUST_FAIR,
             "They were still improving, so better players may find otherwise.");
    else if (loss.low > -2 * clear_gain)
        note(audit->pool, so_far, EH_TRUST_HIGH, "They had stopped improving.");
}

static void weigh_players(const eh_audit *audit, const eh_trial *half, verdict *so_far)
{
    eh_pool *pool = audit->pool;
    const eh_trial *main = audit->main;
    const eh_learner *learner = eh_learner_of(main->cell->lineup);

    if (!eh_has_choices(main)) {
        note(pool, so_far, EH_TRUST_HIGH, "Nobody has a choice to make, so all players are alike.");
        return;
    }
    if (audit->judge->random) {
        note(pool, so_far, EH_TRUST_LOW,
             "The players chose at random, so people may well find otherwise.");
        return;
    }
    note(pool, so_far, EH_TRUST_HIGH,
         learner ? eh_format(pool, "The players taught themselves the game in %s.",
                             eh_counted(pool, learner->games, "game"))
                 : eh_format(pool, "The players are the agent %s.", audit->judge->label));
    weigh_rivals(audit, so_far);
    weigh_training(audit, half, so_far);
    EH_EACH (doubt, audit->doubts)
        note(pool, so_far, EH_TRUST_FAIR, *doubt);
}

/* A grade would otherwise seem to hold for every number of players. */
static void name_missing_counts(const eh_audit *audit, verdict *so_far)
{
    eh_pool *pool = audit->pool;
    eh_counts counts = eh_audit_counts(audit);
    eh_strings missing = {0};

    EH_EACH (players, counts)
        if (!eh_audit_tables(audit, *players).count)
            EH_PUSH(pool, missing, eh_grouped(pool, *players));
    if (missing.count)
        note(pool, so_far, EH_TRUST_HIGH,
             eh_format(pool,
                       "Nothing was judged at a table of %s: try --players %s, or more --effort.",
                       eh_join_words(pool, missing, "or"), missing.at[0]));
}

static void conclude(eh_audit *audit, void *own)
{
    const eh_trial *main = audit->main;
    eh_trust *trust = EH_NEW(audit->pool, eh_trust, 1);
    verdict so_far = {.level = EH_TRUST_HIGH};

    if (!eh_trial_judged(main))
        return;
    for (int seat = 0; seat < audit->players; seat++)
        trust->precision =
            fmax(trust->precision,
                 eh_half_width(eh_trial_figure(main, main->cell->figures.seat_shares + seat)));
    name_missing_counts(audit, &so_far);
    note(audit->pool, &so_far, EH_TRUST_HIGH,
         eh_format(audit->pool, "Win rates are at best good to about %.0f in 100.",
                   fmax(1, 100 * trust->precision)));
    weigh_players(audit, own, &so_far);
    *trust = (eh_trust){so_far.level, audit->judge->agent, audit->judge->learns, trust->precision,
                        eh_join(audit->pool, so_far.sentences, " ")};
    audit->result->trust = trust;
}

const eh_topic eh_trust_topic = {"trust", .prepare = prepare, .conclude = conclude};
