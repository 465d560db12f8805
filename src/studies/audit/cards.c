/* Which cards are dominant, harmful or dead? The flags are those of the `cards` study. */
#include "core/words.h"
#include "studies/audit/finding.h"
#include "studies/cards/powers.h"

#include <math.h>
#include <string.h>

enum { MOST_TRIALS = 2, WEIGHT = 10, CELLS_A_CARD = 3 };

/* Of a dominant card's power, as parts of the win share that its player has to lose. */
static const double high_above = 0.3;

typedef struct {
    eh_trial *trial;
    eh_card_powers cards;
    json_t *verdicts; /* NULL if it cannot be judged */
} hearing;

typedef EH_LIST(hearing) hearings; /* strongest agent first */

static bool add_hearing(eh_audit *audit, hearings *all, const eh_strength *strength,
                        eh_error *error)
{
    eh_recipe recipe = eh_audit_recipe(audit, audit->players, strength->agent, strength->agent);

    recipe.name = eh_format(audit->pool, "cards with %s", strength->agent);

    const eh_cell *cell = eh_card_powers_cell(audit->pool, recipe, (eh_changes){0}, error);

    if (!cell)
        return false;

    eh_trial *trial = eh_audit_trial(audit, cell, strength, WEIGHT);

    EH_PUSH(audit->pool, *all,
            (hearing){trial, eh_card_powers_open(audit->pool, trial->job, trial->index), NULL});
    return true;
}

static bool prepare(eh_audit *audit, void **own, eh_error *error)
{
    hearings *all = *own = EH_NEW(audit->pool, hearings, 1);

    if (!audit->main->cell->deck.count)
        return true;
    for (int i = audit->strengths.count - 1; i >= 0 && all->count < MOST_TRIALS; i--) {
        const eh_strength *strength = &audit->strengths.at[i];

        if ((strength == audit->judge || !(strength->random || strength->searches)) &&
            !add_hearing(audit, all, strength, error))
            return false;
    }
    return true;
}

static bool has_flag(const json_t *card, const char *flag)
{
    const char *own = json_string_value(json_array_get(json_object_get(card, "flags"), 0));

    return own && strcmp(own, flag) == 0;
}

static const json_t *verdict_on(const hearing *at, const char *name)
{
    for (size_t i = 0; i < json_array_size(at->verdicts); i++)
        if (eh_text_is(json_array_get(at->verdicts, i), "card", name))
            return json_array_get(at->verdicts, i);
    return NULL;
}

typedef struct {
    const char *flag;
    const char *key;     /* of the power that shows it */
    const char *meaning; /* "With 2 greedy players, joker is FLAG: MEANING 5 points (4 to 6)." */
} fault;

static const fault faults[] = {
    {"dominant", "power", "one copy moves its player's win share by"},
    {"harmful", "total_power", "all copies together move their player's win share by"},
    {"dead", "total_power", "all copies together move their player's win share by"},
};

static eh_severity severity_of(const json_t *card, const fault *kind)
{
    eh_estimate power = eh_estimate_at(card, kind->key);

    if (!has_flag(card, kind->flag))
        return EH_INFO;
    if (has_flag(card, "dominant"))
        return power.low > high_above * eh_number_at(card, "ceiling") ? EH_HIGH : EH_MEDIUM;
    return power.high < -EH_SHARE_MARGIN ? EH_MEDIUM : EH_LOW;
}

static const char *power_words(eh_pool *pool, const json_t *card, const char *key)
{
    return eh_effect_words(pool, eh_estimate_at(card, key), EH_POINTS | EH_SIGNED);
}

/* `only` has the escaped names of the cards to dig into, or none for all. */
static void add(eh_audit *audit, const hearing *at, const json_t *card, const char *key,
                eh_finding finding, eh_strings only)
{
    eh_pool *pool = audit->pool;
    int cells = at->trial->job->cells.count;
    const char *more = "";

    if (only.count) {
        cells = EH_MIN(cells, 1 + CELLS_A_CARD * only.count);
        more = eh_shell_flag(pool, "only", eh_join(pool, only, ","));
    }

    finding.trial = at->trial;
    finding.figure = eh_format(audit->pool, "%s.%s", key, eh_text_at(card, "card"));
    finding.effect = eh_estimate_at(card, key);
    finding.evidence = strcmp(key, "power") == 0 ? "card-power" : "card-total-power";
    finding.command = eh_dig(audit, "cards", at->trial, cells, more);
    EH_PUSH(audit->pool, audit->findings, finding);
}

static void find_fault(eh_audit *audit, hearings all, const char *name, const fault *kind)
{
    eh_pool *pool = audit->pool;
    const hearing *lead = all.at;

    EH_EACH (at, all)
        if (severity_of(verdict_on(at, name), kind) > severity_of(verdict_on(lead, name), kind))
            lead = at;

    const json_t *card = verdict_on(lead, name);
    eh_finding finding = {.check = kind->flag,
                          .severity =
                              eh_severity_among(lead->trial->strength, severity_of(card, kind))};

    if (!finding.severity)
        return;
    finding.text = eh_format(pool, "With %s, %s is %s: %s %s.", eh_table_words(audit, lead->trial),
                             name, kind->flag, kind->meaning, power_words(pool, card, kind->key));
    EH_EACH (at, all) {
        const json_t *other = verdict_on(at, name);

        if (at == lead)
            continue;
        finding.depends = !has_flag(other, kind->flag) && eh_apart(eh_estimate_at(other, kind->key),
                                                                   eh_estimate_at(card, kind->key));
        finding.text = eh_format(pool, "%s %s is %s with %s.", finding.text,
                                 finding.depends ? "This depends on who plays: it" : "It",
                                 power_words(pool, other, kind->key), at->trial->strength->agent);
    }
    if (has_flag(card, "dead") && eh_estimate_at(card, "uses").mean == 0)
        finding.text = eh_format(pool, "%s " EH_UNUSED_WORDS, finding.text, name);
    add(audit, lead, card, kind->key, finding,
        (eh_strings){(const char *[]){eh_escaped(pool, name)}, 1, 1});
}

/* What was measured, and how well: a card without a flag may only lack the games. */
static void find_range(eh_audit *audit, const hearing *at)
{
    eh_pool *pool = audit->pool;
    const json_t *top = json_array_get(at->verdicts, 0);
    const char *text = eh_format(
        pool,
        "With %s, the highest power measured is that of %s: one copy moves its player's win share "
        "by %s. Each card's power is known to within %.1f points, so a smaller fault can be "
        "missed.",
        eh_table_words(audit, at->trial), eh_text_at(top, "card"), power_words(pool, top, "power"),
        ceil(1000 * eh_card_powers_widest(&at->cards)) / 10);

    add(audit, at, top, "power", (eh_finding){.check = "power", .text = text}, (eh_strings){0});
}

/* Short of the games that `dead` takes, these are the cards to look at. */
static void find_weak(eh_audit *audit, hearings all)
{
    eh_pool *pool = audit->pool;
    const hearing *sharpest = all.at;
    const json_t *highest = NULL;
    eh_strings names = {0};
    eh_strings escaped = {0};
    eh_strings unused = {0};

    EH_EACH (at, all)
        if (eh_card_powers_widest(&at->cards) < eh_card_powers_widest(&sharpest->cards))
            sharpest = at;
    for (size_t i = 0; i < json_array_size(sharpest->verdicts); i++) {
        const json_t *card = json_array_get(sharpest->verdicts, i);
        const char *name = eh_text_at(card, "card");
        bool weak = true;

        EH_EACH (at, all)
            weak &= !json_array_size(json_object_get(verdict_on(at, name), "flags")) &&
                    !(eh_estimate_at(verdict_on(at, name), "total_power").low > 0);
        if (!weak)
            continue;
        EH_PUSH(pool, names, name);
        if (eh_estimate_at(card, "uses").mean == 0)
            EH_PUSH(pool, unused, name);
        EH_PUSH(pool, escaped, eh_escaped(pool, name));
        if (!highest ||
            eh_estimate_at(card, "total_power").high > eh_estimate_at(highest, "total_power").high)
            highest = card;
    }
    if (!highest)
        return;

    const char *text = eh_format(
        pool,
        "With %s, no power is shown for %s: with all its copies, %s is worth at most %.1f points. "
        "More games would tell whether %s dead.",
        eh_table_words(audit, sharpest->trial), eh_join_words(pool, names, "or"),
        names.count > 1 ? "each" : "it",
        ceil(1000 * fmax(0, eh_estimate_at(highest, "total_power").high)) / 10,
        names.count > 1 ? "they are" : "it is");

    if (unused.count)
        text = eh_format(pool, "%s " EH_UNUSED_WORDS, text, eh_join_words(pool, unused, "or"));

    add(audit, sharpest, highest, "total_power", (eh_finding){.check = "weak", .text = text},
        escaped);
}

static void find_unmeasured(eh_audit *audit, const hearing *at)
{
    const json_t *card = json_array_get(at->verdicts, 0);
    const char *text =
        eh_format(audit->pool, EH_UNMEASURED_WORDS, eh_table_words(audit, at->trial));

    EH_PUSH(audit->pool, audit->findings,
            (eh_finding){.check = "unmeasured",
                         .text = text,
                         .trial = at->trial,
                         .figure = eh_format(audit->pool, "uses.%s", eh_text_at(card, "card")),
                         .effect = eh_estimate_at(card, "uses"),
                         .evidence = "",
                         .command = eh_dig(audit, "run", at->trial, 1, "")});
}

/* Those that measured something. If none did, a finding says so. */
static hearings hear(eh_audit *audit, hearings planned)
{
    hearings all = {0};
    hearings silent = {0};

    EH_EACH (at, planned) {
        if (!eh_trial_has_winners(at->trial) || !at->cards.cards.count)
            continue;
        at->verdicts = eh_card_powers_json(audit->pool, &at->cards);

        hearings *list = has_flag(json_array_get(at->verdicts, 0), "unmeasured") ? &silent : &all;

        EH_PUSH(audit->pool, *list, *at);
    }
    if (silent.count && !all.count)
        find_unmeasured(audit, silent.at);
    EH_EACH (at, silent)
        json_decref(at->verdicts);
    return all;
}

static void plot(eh_audit *audit, hearings all, const char *key, eh_evidence evidence)
{
    evidence.title = eh_format(audit->pool, "%s, with %s", evidence.title,
                               eh_counted(audit->pool, (uint64_t)audit->players, "player"));

    json_t *points = eh_evidence_add(audit, evidence);

    for (size_t i = 0; i < json_array_size(all.at->verdicts); i++) {
        const char *name = eh_text_at(json_array_get(all.at->verdicts, i), "card");

        for (int at = all.count - 1; at >= 0; at--)
            eh_evidence_point(points, name, all.at[at].trial->strength->agent,
                              eh_estimate_at(verdict_on(&all.at[at], name), key));
    }
}

static void conclude(eh_audit *audit, void *own)
{
    hearings all = hear(audit, *(hearings *)own);

    if (!all.count)
        return;
    plot(audit, all, "power",
         (eh_evidence){"card-power", "What one copy of each card is worth",
                       "Power (points of win share)", true, "no power", 0, EH_SHARE_MARGIN});
    plot(audit, all, "total_power",
         (eh_evidence){"card-total-power", "What all copies of each card are worth",
                       "Total power (points of win share)", true, "no power", 0, EH_SHARE_MARGIN});
    for (int kind = 0; kind < EH_COUNT(faults); kind++)
        for (size_t i = 0; i < json_array_size(all.at->verdicts); i++)
            find_fault(audit, all, eh_text_at(json_array_get(all.at->verdicts, i), "card"),
                       &faults[kind]);
    find_range(audit, all.at);
    find_weak(audit, all);
    eh_put(audit->study->result, "cards", json_incref(all.at->verdicts));
    eh_put(audit->study->result, "cards_cell", eh_json_text(all.at->trial->name));
    EH_EACH (at, all)
        json_decref(at->verdicts);
}

const eh_topic eh_cards_topic = {"cards", prepare, conclude};
