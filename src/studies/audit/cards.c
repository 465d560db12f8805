/* Is any card too strong, or of no use? The flags are those of the `cards` study. */
#include "core/words.h"
#include "studies/audit/card_trials.h"
#include "studies/audit/finding.h"
#include "studies/cards/report.h"

#include <math.h>

enum { MOST_FINDINGS_A_FLAG = 6, MOST_PLOTTED = 40, CELLS_A_CARD = 4, CELLS_OF_RIVALS = 7 };

/* As parts of the ceiling: a dominant card's lead, and the harm of one that is meant to hurt. */
static const double high_above = 0.3;

/* A favourite is taken this often at least, and so many times as often as a good rival. */
static const double favourite_from = 0.15;
static const double favourite_times = 2.5;

typedef struct {
    eh_audit *audit;
    eh_pool *pool;
    const eh_card_trials *trials;
    eh_card_verdicts cards;
    const char *players; /* in words */
} hearing;

static const eh_evidence plots[EH_CARD_MEASURES] = {
    [EH_WORTH] = {"card-worth", "What each card is worth",
                  "Wins in 100 that a player loses who may not take it", true,
                  .reference = {"not needed", 0, EH_SHARE_MARGIN}},
    [EH_POWER_OF_ALL] = {"card-total-power", "The power of all copies of each card",
                         "Wins in 100 that a player loses when it does nothing", true,
                         .reference = {"no power", 0, EH_SHARE_MARGIN}},
    [EH_TAKE_RATE] = {"card-taken", "How often each card is taken",
                      "Of the turns in which it is on offer (%)", .share = true},
    [EH_USES_A_GAME] = {"card-uses", "How often each card is used",
                        .axis = "Uses a game, by all players"}};

static bool has(const eh_card_verdict *card, eh_card_measure measure)
{
    return !isnan(eh_card_measure_of(card, measure).mean);
}

/* Its name, once it is among the result's. Of many cards, it has the first and those with a flag.
 */
static const char *plot_of(const hearing *all, eh_card_measure measure)
{
    if (eh_evidence_named(all->audit->result, plots[measure].name))
        return plots[measure].name;

    eh_evidence *plot = eh_evidence_add(all->audit, plots[measure]);

    EH_EACH (card, all->cards)
        if (has(card, measure) && plot->points.count < MOST_PLOTTED * (eh_flag_of(card) ? 2 : 1))
            eh_evidence_add_point(all->audit, plot, card->card, NULL,
                                  eh_card_measure_of(card, measure));
    return plot->name;
}

/* `only` has the cards to dig into, or none for all. */
static void add(const hearing *all, const eh_card_verdict *card, eh_card_measure measure,
                eh_finding finding, eh_strings only)
{
    eh_pool *pool = all->pool;
    const eh_trial *survey = all->trials->survey;
    bool measured = measure == EH_WORTH || measure == EH_POWER_OF_ALL;
    eh_strings escaped = {0};

    EH_EACH (name, only)
        EH_PUSH(pool, escaped, eh_escaped(pool, *name));
    finding.trial = survey;
    finding.severity = eh_severity_among(survey->strength, finding.severity);
    finding.subject = (eh_subject){EH_OF_CARD, card->row, card->card};
    finding.figure =
        measure == EH_WORTH || (measured && eh_flag_of(card) == EH_CARD_DOMINANT)
            ? eh_leading_figure(pool, card)
            : EH_FIGURE(measured ? EH_TOTAL_POWER : EH_CARD_USES, .subject = card->card);
    finding.effect = measured ? eh_card_measure_of(card, measure) : card->uses;
    finding.evidence = plot_of(all, measure);
    finding.command =
        eh_dig(all->audit, "cards", survey,
               CELLS_OF_RIVALS + CELLS_A_CARD * (only.count ? only.count : all->cards.count),
               only.count ? eh_shell_flag(pool, "only", eh_join(pool, escaped, ",")) : "");
    if (finding.severity && survey->cell->lineup->learns && survey->cell->runs < 2)
        finding.text = eh_format(pool, "%s " EH_ONE_STRATEGY_WORDS, finding.text);
    EH_PUSH(pool, all->audit->findings, finding);
}

static eh_strings alone(eh_pool *pool, const eh_card_verdict *card)
{
    eh_strings names = {0};

    EH_PUSH(pool, names, card->card);
    return names;
}

/* Nobody chooses it, or its sheet has a number below 0. */
static bool is_meant_to_hurt(const hearing *all, const eh_card_verdict *card)
{
    const eh_deck *deck = &all->trials->survey->cell->deck;
    const eh_value *row = eh_deck_row(deck, card->row);
    bool meant = !card->taken;

    for (int column = 0; column < deck->column_count; column++)
        meant |= row[column].real < 0;
    return meant;
}

static eh_severity severity_of(const hearing *all, const eh_card_verdict *card)
{
    switch (eh_flag_of(card)) {
    case EH_CARD_DOMINANT:
        return card->rivals->lead.low > high_above * card->ceiling ? EH_HIGH : EH_MEDIUM;
    case EH_CARD_HARMFUL:
        if (card->staple)
            return EH_INFO;
        return -card->total_power.high >
                       (is_meant_to_hurt(all, card) ? high_above * card->ceiling : EH_SHARE_MARGIN)
                   ? EH_MEDIUM
                   : EH_LOW;
    case EH_CARD_REPLACEABLE:
        return EH_INFO;
    default:
        return EH_LOW;
    }
}

static void find_flagged(const hearing *all, eh_card_flag flag)
{
    eh_pool *pool = all->pool;
    int found = 0;

    for (int i = 0; i < all->cards.count; i++) {
        const eh_card_verdict *card =
            &all->cards.at[flag == EH_CARD_HARMFUL ? all->cards.count - 1 - i : i];
        bool leads = flag == EH_CARD_DOMINANT || flag == EH_CARD_REPLACEABLE;
        eh_card_measure measure = leads ? eh_leading_measure(card) : EH_POWER_OF_ALL;

        if (eh_flag_of(card) != flag || found++ >= MOST_FINDINGS_A_FLAG)
            continue;

        const char *headline = eh_format(pool, "%s.", eh_card_headline(pool, card));
        const char *text = eh_format(pool, "%s %s", headline, eh_card_grounds(pool, card));

        if (flag == EH_CARD_DOMINANT) {
            headline = eh_format(pool, "%s %s", headline, eh_card_loss_words(pool, card));
            text = eh_format(pool,
                             "%s With %s, its %s is %s. If it is meant to be needed, tick it in a "
                             "column \"staple\".",
                             text, all->players, card->chosen ? "worth" : "power",
                             eh_effect_words(pool, eh_card_measure_of(card, measure), EH_POINTS));
        } else {
            text = eh_format(pool, "%s That is with %s.", text, all->players);
        }
        add(all, card, measure,
            (eh_finding){.check = eh_card_flag_name(flag),
                         .severity = severity_of(all, card),
                         .headline = headline,
                         .text = text},
            alone(pool, card));
    }
}

/* Where there was no time for its worth, how often a card is taken must do. */
static void find_favourites(const hearing *all)
{
    eh_pool *pool = all->pool;
    int found = 0;

    EH_EACH (card, all->cards) {
        if (!card->chosen || card->worth || card->taken->rate.low < favourite_from)
            continue;

        eh_suspects rivals = eh_likely_rivals(pool, all->trials, all->cards, card);
        const eh_card_verdict *bar = rivals.count ? rivals.at[eh_bar_among(rivals.count)] : NULL;

        if (!bar || card->taken->rate.low < favourite_times * bar->taken->rate.high ||
            found++ >= MOST_FINDINGS_A_FLAG)
            continue;
        add(all, card, EH_TAKE_RATE,
            (eh_finding){
                .check = "favourite",
                .severity = EH_LOW,
                .headline =
                    eh_format(pool, "%s may be too strong: it is taken far more than its rivals.",
                              card->card),
                .text = eh_format(pool,
                                  "With %s, %s is taken %s of the times that it is on offer, and "
                                  "its rival %s %s. "
                                  "A higher --effort would measure its worth.",
                                  all->players, card->card,
                                  eh_amount_words(pool, card->taken->rate, EH_PERCENT), bar->card,
                                  eh_amount_words(pool, bar->taken->rate, EH_PERCENT))},
            alone(pool, card));
    }
}

/* Where most cards go untaken, that says more of the players than of any card. */
static void find_unused(const hearing *all)
{
    eh_pool *pool = all->pool;
    eh_strings names = eh_flagged(pool, all->cards, EH_CARD_UNUSED);
    bool most = names.count > MOST_FINDINGS_A_FLAG && 2 * names.count > all->cards.count;

    if (!names.count)
        return;

    const char *list = eh_card_names_words(pool, names, "or");
    const char *headline =
        most ? eh_format(
                   pool,
                   "These players leave %d of the %d cards untaken, so little is known of those.",
                   names.count, all->cards.count)
             : eh_format(pool, "Hardly anybody takes %s.", list);
    const char *text = eh_format(
        pool, "With %s, under 1 offer in 100 is taken of %s. %s", all->players, list,
        most ? "Better trained players, at a higher --effort, may find a use for them."
             : "Such a card may be too weak or too dear, or need a plan that these players lack.");

    add(all, eh_verdict_on(all->cards, names.at[0]), EH_TAKE_RATE,
        (eh_finding){.check = eh_card_flag_name(EH_CARD_UNUSED),
                     .severity = EH_LOW,
                     .headline = headline,
                     .text = text},
        (eh_strings){names.at, EH_MIN(names.count, MOST_FINDINGS_A_FLAG), 0});
}

/* What was measured, and how well: a card without a flag may only lack the games. */
static void find_range(const hearing *all, bool found_any)
{
    eh_pool *pool = all->pool;
    const eh_card_verdict *top = NULL;
    int measured = 0;
    int open = 0;
    bool screened = true;
    double widest = 0;

    EH_EACH (card, all->cards) {
        if (has(card, eh_leading_measure(card))) {
            top = top ? top : card;
            measured++;
            widest =
                fmax(widest, eh_half_width(eh_card_measure_of(card, eh_leading_measure(card))));
        } else if (!eh_flag_of(card)) {
            open++;
            screened &= card->chosen || card->uses.mean == 0;
        }
    }

    bool faulty = eh_flagged(pool, all->cards, EH_CARD_DOMINANT).count;
    const char *headline =
        !top     ? (screened && !found_any
                        ? "No card stands out by how often it is taken; more --effort measures "
                          "their worth."
                        : "There was no time to measure the cards.")
        : faulty ? "No other card is shown to be too strong."
        : open   ? eh_format(pool, "No card stands out among the %d likeliest.", measured)
                 : "No card is too strong beside its rivals.";
    const char *text =
        top ? eh_format(pool,
                        "With %s, %d of the %d cards were measured, each to within %.0f wins in "
                        "100, so a "
                        "smaller fault can be missed.",
                        all->players, measured, all->cards.count, ceil(100 * widest))
            : eh_format(pool, "With %s, no card's power or worth fitted in this effort.",
                        all->players);

    add(all, top ? top : all->cards.at,
        top                    ? eh_leading_measure(top)
        : all->cards.at->taken ? EH_TAKE_RATE
                               : EH_USES_A_GAME,
        (eh_finding){
            .check = "power", .headline = headline, .text = text, .unsure = !top && !screened},
        (eh_strings){0});
}

/* Short of the games that `dead` takes, these are the cards to look at. */
static void find_weak(const hearing *all)
{
    eh_pool *pool = all->pool;
    const eh_card_verdict *highest = NULL;
    eh_strings names = {0};
    eh_strings uncounted = {0};

    EH_EACH (card, all->cards) {
        if (eh_flag_of(card) || !(card->total_power.low <= 0 && card->total_power.high >= 0) ||
            (card->worth && card->worth->low > 0))
            continue;
        EH_PUSH(pool, names, card->card);
        if (card->uses.mean == 0)
            EH_PUSH(pool, uncounted, card->card);
        if (!highest || card->total_power.high > highest->total_power.high)
            highest = card;
    }
    if (!highest)
        return;

    const char *text = eh_format(pool,
                                 "With %s, all copies of %s bring at most %.1f wins in 100. More "
                                 "games would tell whether %s dead.",
                                 all->players, names.count > 1 ? "each" : "it",
                                 ceil(1000 * highest->total_power.high) / 10,
                                 names.count > 1 ? "they are" : "it is");

    if (uncounted.count)
        text = eh_format(pool, "%s " EH_UNCOUNTED_WORDS, text,
                         eh_card_names_words(pool, uncounted, "or"));
    add(all, highest, EH_POWER_OF_ALL,
        (eh_finding){.check = "weak",
                     .headline = eh_format(pool, "No power is shown for %s.",
                                           eh_card_names_words(pool, names, "or")),
                     .text = text},
        (eh_strings){names.at, EH_MIN(names.count, MOST_FINDINGS_A_FLAG), 0});
}

static void find_unmeasured(const hearing *all)
{
    const eh_trial *survey = all->trials->survey;

    EH_PUSH(all->pool, all->audit->findings,
            (eh_finding){.check = "unmeasured",
                         .headline = "The cards cannot be measured.",
                         .text = eh_format(all->pool, EH_UNMEASURED_WORDS, all->players),
                         .trial = survey,
                         .figure = EH_FIGURE(EH_CARD_USES, .subject = all->cards.at->card),
                         .effect = all->cards.at->uses,
                         .evidence = "",
                         .command = eh_dig(all->audit, "run", survey, 1, ""),
                         .unsure = true});
}

static void conclude(eh_audit *audit, void *own)
{
    const eh_card_trials *trials = own;

    if (!trials || !trials->survey || !eh_trial_has_winners(trials->survey))
        return;

    hearing all = {audit, audit->pool, trials, eh_card_verdicts_from(audit->pool, trials->sources),
                   eh_table_words(audit, trials->survey)};
    int earlier = audit->findings.count;

    if (!all.cards.count)
        return;
    if (eh_flag_of(all.cards.at) == EH_CARD_UNMEASURED) {
        find_unmeasured(&all);
        return;
    }
    find_flagged(&all, EH_CARD_DOMINANT);
    find_favourites(&all);
    find_flagged(&all, EH_CARD_HARMFUL);
    find_flagged(&all, EH_CARD_SWINGY);
    find_flagged(&all, EH_CARD_DEAD);
    find_unused(&all);
    find_range(&all, audit->findings.count > earlier);
    find_flagged(&all, EH_CARD_REPLACEABLE);
    find_weak(&all);
    audit->result->cards = all.cards;
    audit->result->cards_cell = trials->survey->name;
}

const eh_topic eh_cards_topic = {"cards", .prepare = eh_survey_cards, .follow = eh_measure_suspects,
                                 .conclude = conclude};
