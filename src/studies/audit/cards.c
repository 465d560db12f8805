/* Which cards are dominant, harmful or dead? The flags are those of the `cards` study. */
#include "core/words.h"
#include "studies/audit/finding.h"
#include "studies/cards/report.h"
#include "studies/cards/verdicts.h"

#include <math.h>

enum { MOST_TRIALS = 2, WEIGHT = 10, CELLS_A_CARD = 3 };

/* Of a dominant card's power, as parts of the win share that its player has to lose. */
static const double high_above = 0.3;

typedef struct {
    eh_trial *trial;
    eh_card_powers cards;
    eh_card_verdicts verdicts;
} card_trial;

typedef EH_LIST(card_trial) card_trials; /* strongest agent first */

static bool add_trial(eh_audit *audit, card_trials *all, const eh_strength *strength,
                      eh_error *error)
{
    eh_recipe recipe = eh_audit_recipe(audit, audit->players, strength->agent, strength->agent);

    recipe.name = eh_format(audit->pool, "cards with %s", strength->agent);

    const eh_cell *cell = eh_card_powers_cell(audit->pool, recipe, (eh_changes){0}, error);

    if (!cell)
        return false;

    eh_trial *trial = eh_audit_trial(audit, cell, strength, WEIGHT);

    EH_PUSH(
        audit->pool, *all,
        (card_trial){trial, .cards = eh_card_powers_open(audit->pool, trial->job, trial->index)});
    return true;
}

static bool prepare(eh_audit *audit, void **own, eh_error *error)
{
    card_trials *all = *own = EH_NEW(audit->pool, card_trials, 1);

    if (!audit->main->cell->deck.count)
        return true;
    for (int i = audit->strengths.count - 1; i >= 0 && all->count < MOST_TRIALS; i--) {
        const eh_strength *strength = &audit->strengths.at[i];

        if ((strength == audit->judge || !(strength->random || strength->searches)) &&
            !add_trial(audit, all, strength, error))
            return false;
    }
    return true;
}

static const eh_card_verdict *verdict_on(const card_trial *at, const char *name)
{
    return &at->verdicts.at[eh_find_exact(EH_NAMES(at->verdicts.at, at->verdicts.count), name, 0)];
}

typedef struct {
    eh_card_flag flag;
    eh_card_measure measure; /* the power that shows it */
    const char *meaning; /* "With 2 greedy players, joker is FLAG: MEANING 5 points (4 to 6)." */
} fault;

static const fault faults[] = {
    {EH_CARD_DOMINANT, EH_POWER_OF_ONE, "one copy moves its player's win share by"},
    {EH_CARD_HARMFUL, EH_POWER_OF_ALL, "all copies together move their player's win share by"},
    {EH_CARD_DEAD, EH_POWER_OF_ALL, "all copies together move their player's win share by"},
};

static eh_severity severity_of(const eh_card_verdict *card, const fault *kind)
{
    eh_estimate power = eh_card_measure_of(card, kind->measure);

    if (eh_flag_of(card) != kind->flag)
        return EH_INFO;
    if (eh_flag_of(card) == EH_CARD_DOMINANT)
        return power.low > high_above * card->ceiling ? EH_HIGH : EH_MEDIUM;
    return power.high < -EH_SHARE_MARGIN ? EH_MEDIUM : EH_LOW;
}

static const char *power_words(eh_pool *pool, const eh_card_verdict *card, eh_card_measure measure)
{
    return eh_effect_words(pool, eh_card_measure_of(card, measure), EH_POINTS | EH_SIGNED);
}

/* `only` has the escaped names of the cards to dig into, or none for all. */
static void add(eh_audit *audit, const card_trial *at, const eh_card_verdict *card,
                eh_card_measure measure, eh_finding finding, eh_strings only)
{
    eh_pool *pool = audit->pool;
    int cells = at->trial->job->cells.count;
    const char *more = "";

    if (only.count) {
        cells = EH_MIN(cells, 1 + CELLS_A_CARD * only.count);
        more = eh_shell_flag(pool, "only", eh_join(pool, only, ","));
    }

    finding.trial = at->trial;
    finding.figure = EH_FIGURE(measure == EH_POWER_OF_ONE ? EH_CARD_POWER : EH_TOTAL_POWER,
                               .subject = card->card);
    finding.effect = eh_card_measure_of(card, measure);
    finding.evidence = measure == EH_POWER_OF_ONE ? "card-power" : "card-total-power";
    finding.command = eh_dig(audit, "cards", at->trial, cells, more);
    EH_PUSH(audit->pool, audit->findings, finding);
}

static void find_fault(eh_audit *audit, card_trials all, const char *name, const fault *kind)
{
    eh_pool *pool = audit->pool;
    const card_trial *lead = all.at;

    EH_EACH (at, all)
        if (severity_of(verdict_on(at, name), kind) > severity_of(verdict_on(lead, name), kind))
            lead = at;

    const eh_card_verdict *card = verdict_on(lead, name);
    eh_finding finding = {.check = eh_card_flag_name(kind->flag),
                          .severity =
                              eh_severity_among(lead->trial->strength, severity_of(card, kind))};

    if (!finding.severity)
        return;
    finding.text =
        eh_format(pool, "With %s, %s is %s: %s %s.", eh_table_words(audit, lead->trial), name,
                  finding.check, kind->meaning, power_words(pool, card, kind->measure));
    EH_EACH (at, all) {
        const eh_card_verdict *other = verdict_on(at, name);

        if (at == lead)
            continue;
        finding.depends_on_agents =
            eh_flag_of(other) != kind->flag && eh_apart(eh_card_measure_of(other, kind->measure),
                                                        eh_card_measure_of(card, kind->measure));
        finding.text =
            eh_format(pool, "%s %s is %s with %s.", finding.text,
                      finding.depends_on_agents ? "This depends on who plays: it" : "It",
                      power_words(pool, other, kind->measure), at->trial->strength->agent);
    }
    if (eh_flag_of(card) == EH_CARD_DEAD && card->uses.mean == 0)
        finding.text = eh_format(pool, "%s " EH_UNCOUNTED_WORDS, finding.text, name);
    add(audit, lead, card, kind->measure, finding,
        (eh_strings){(const char *[]){eh_escaped(pool, name)}, 1, 1});
}

/* What was measured, and how well: a card without a flag may only lack the games. */
static void find_range(eh_audit *audit, const card_trial *at)
{
    eh_pool *pool = audit->pool;
    const eh_card_verdict *top = at->verdicts.at;
    const char *text = eh_format(
        pool,
        "With %s, the highest power measured is that of %s: one copy moves its player's win share "
        "by %s. Each card's power is known to within %.1f points, so a smaller fault can be "
        "missed.",
        eh_table_words(audit, at->trial), top->card, power_words(pool, top, EH_POWER_OF_ONE),
        ceil(1000 * eh_card_powers_widest(&at->cards)) / 10);

    add(audit, at, top, EH_POWER_OF_ONE, (eh_finding){.check = "power", .text = text},
        (eh_strings){0});
}

/* Short of the games that `dead` takes, these are the cards to look at. */
static void find_weak(eh_audit *audit, card_trials all)
{
    eh_pool *pool = audit->pool;
    const card_trial *sharpest = all.at;
    const eh_card_verdict *highest = NULL;
    eh_strings names = {0};
    eh_strings escaped = {0};
    eh_strings unused = {0};

    if (!sharpest)
        return;
    EH_EACH (at, all)
        if (eh_card_powers_widest(&at->cards) < eh_card_powers_widest(&sharpest->cards))
            sharpest = at;
    EH_EACH (card, sharpest->verdicts) {
        const char *name = card->card;
        bool weak = true;

        EH_EACH (at, all)
            weak &=
                !eh_flag_of(verdict_on(at, name)) && !(verdict_on(at, name)->total_power.low > 0);
        if (!weak)
            continue;
        EH_PUSH(pool, names, name);
        if (card->uses.mean == 0)
            EH_PUSH(pool, unused, name);
        EH_PUSH(pool, escaped, eh_escaped(pool, name));
        if (!highest || card->total_power.high > highest->total_power.high)
            highest = card;
    }
    if (!highest)
        return;

    const char *text = eh_format(
        pool,
        "With %s, no power is shown for %s: with all its copies, %s is worth at most %.1f points. "
        "More games would tell whether %s dead.",
        eh_table_words(audit, sharpest->trial), eh_join_words(pool, names, "or"),
        names.count > 1 ? "each" : "it", ceil(1000 * fmax(0, highest->total_power.high)) / 10,
        names.count > 1 ? "they are" : "it is");

    if (unused.count)
        text = eh_format(pool, "%s " EH_UNCOUNTED_WORDS, text, eh_join_words(pool, unused, "or"));

    add(audit, sharpest, highest, EH_POWER_OF_ALL, (eh_finding){.check = "weak", .text = text},
        escaped);
}

static void find_unmeasured(eh_audit *audit, const card_trial *at)
{
    const eh_card_verdict *card = at->verdicts.at;
    const char *text =
        eh_format(audit->pool, EH_UNMEASURED_WORDS, eh_table_words(audit, at->trial));

    EH_PUSH(audit->pool, audit->findings,
            (eh_finding){.check = "unmeasured",
                         .text = text,
                         .trial = at->trial,
                         .figure = EH_FIGURE(EH_CARD_USES, .subject = card->card),
                         .effect = card->uses,
                         .evidence = "",
                         .command = eh_dig(audit, "run", at->trial, 1, "")});
}

/* Those that measured something. If none did, a finding says so. */
static card_trials judge_all(eh_audit *audit, card_trials planned)
{
    card_trials all = {0};
    card_trials silent = {0};

    EH_EACH (at, planned) {
        if (!eh_trial_has_winners(at->trial) || !at->cards.cards.count)
            continue;
        at->verdicts = eh_card_verdicts_of(audit->pool, &at->cards);

        card_trials *list = eh_flag_of(at->verdicts.at) == EH_CARD_UNMEASURED ? &silent : &all;

        EH_PUSH(audit->pool, *list, *at);
    }
    if (silent.count && !all.count)
        find_unmeasured(audit, silent.at);

    return all;
}

static void plot(eh_audit *audit, card_trials all, eh_card_measure measure, eh_evidence evidence)
{
    evidence.title = eh_format(audit->pool, "%s, with %s", evidence.title,
                               eh_counted(audit->pool, audit->players, "player"));

    eh_evidence *points = eh_evidence_add(audit, evidence);

    for (int i = 0; i < all.at->verdicts.count; i++) {
        const char *name = all.at->verdicts.at[i].card;

        for (int at = all.count - 1; at >= 0; at--)
            eh_evidence_add_point(audit, points, name, all.at[at].trial->strength->agent,
                                  eh_card_measure_of(verdict_on(&all.at[at], name), measure));
    }
}

static void conclude(eh_audit *audit, void *own)
{
    card_trials all = judge_all(audit, *(card_trials *)own);

    if (!all.at)
        return;
    plot(audit, all, EH_POWER_OF_ONE,
         (eh_evidence){"card-power", "What one copy of each card is worth",
                       "Power (points of win share)", true,
                       .reference = {"no power", 0, EH_SHARE_MARGIN}});
    plot(audit, all, EH_POWER_OF_ALL,
         (eh_evidence){"card-total-power", "What all copies of each card are worth",
                       "Total power (points of win share)", true,
                       .reference = {"no power", 0, EH_SHARE_MARGIN}});
    for (int kind = 0; kind < EH_COUNT(faults); kind++)
        for (int i = 0; i < all.at->verdicts.count; i++)
            find_fault(audit, all, all.at->verdicts.at[i].card, &faults[kind]);
    find_range(audit, all.at);
    find_weak(audit, all);
    audit->result->cards = all.at->verdicts;
    audit->result->cards_cell = all.at->trial->name;
}

const eh_topic eh_cards_topic = {"cards", .prepare = prepare, .conclude = conclude};
