#include "studies/compare/judge/changed_cards.h"

#include "core/words.h"
#include "harness/checkpointer.h"
#include "studies/cards/worth.h"

enum {
    MOST_CARDS = 4,
    MOST_VARIANTS = 8,
    FIRST_LOOK = 240, /* games; each later look has twice as many */
    LAST_LOOK = 1920,
};

/* The baseline or a variant, and the cards that are judged in it. */
typedef struct {
    eh_variant variant;
    eh_strings cards;
    eh_card_powers powers;
} hearing;

typedef EH_LIST(hearing) hearings;

static int copies_of(const eh_cell *cell, const char *card, int *row)
{
    *row = eh_find(EH_NAMES(cell->deck.names, cell->deck.count), card);
    return *row < 0 ? 0 : (int)eh_deck_row(&cell->deck, *row)->whole;
}

/* Of those that are in the variant's deck. */
static eh_strings changed_in(eh_pool *pool, const eh_cell *baseline, const eh_cell *cell)
{
    eh_strings cards = {0};

    if (cell->deck.cells == baseline->deck.cells)
        return cards;

    eh_pool scratch = {0};
    eh_card_rows before = eh_rows_of(&scratch, &baseline->deck, true);
    eh_card_rows after = eh_rows_of(&scratch, &cell->deck, true);

    for (int card = 0; card < after.count; card++) {
        const eh_card_row *row = &after.at[card];
        int old = eh_find_exact(EH_NAMES(before.at, before.count), row->card, card);

        if (eh_deck_row(&cell->deck, card)->whole &&
            (old < 0 || !eh_same_rows(&before.at[old], row)))
            EH_PUSH(pool, cards, row->card);
    }
    eh_pool_free(&scratch);
    return cards;
}

/* The baseline first, with every card that any variant changes. */
static hearings hearings_of(eh_pool *pool, const eh_varied *varied)
{
    const eh_cell *const *cells = varied->job->cells.at;
    hearings all = {0};

    EH_PUSH(pool, all, (hearing){.variant = {cells[varied->baseline]->name, .place = ""}});
    EH_EACH (each, varied->cells) {
        const eh_cell *cell = cells[each->index];
        eh_strings cards = changed_in(pool, cells[varied->baseline], cell);

        EH_EACH (card, cards)
            if (eh_find(EH_NAMES(all.at->cards.at, all.at->cards.count), *card) < 0)
                EH_PUSH(pool, all.at->cards, *card);
        if (cards.count)
            EH_PUSH(pool, all, (hearing){{cell->name, "", each->changes}, .cards = cards});
    }
    return all;
}

static bool open_hearing(eh_study *study, eh_job *job, hearing *at, eh_error *error)
{
    eh_pool *pool = study->pool;
    eh_recipe recipe = study->recipe;
    eh_card_list cards = {0};

    recipe.adaptations = 1;
    if (!eh_apply_variant(study->plan, &at->variant, &recipe, error))
        return false;

    eh_cell *cell = eh_counting_cell(pool, recipe, error);

    if (!cell)
        return false;
    cell->companion = true;
    EH_EACH (card, at->cards) {
        int row = 0;

        if (copies_of(cell, *card, &row))
            EH_PUSH(pool, cards, row);
    }
    EH_EACH (card, cards)
        if (!eh_measure_leading(pool, cell, &recipe, *card, error))
            return false;
    if (!eh_measure_rivals(pool, cell, &recipe, cards, error))
        return false;
    at->powers = eh_card_powers_open(pool, job, eh_job_add(pool, job, cell));
    return true;
}

static eh_strength_verdict strength_of(const eh_card_verdict *card)
{
    if (eh_flag_of(card) == EH_CARD_DOMINANT)
        return EH_TOO_STRONG;
    if (card->total_verdict == EH_WITHHELD || (!card->rivals && !eh_flag_of(card)))
        return EH_STRENGTH_NOT_JUDGED;

    double bar = EH_DOMINANT_LEAD * card->ceiling;

    return card->rivals && eh_flag_of(card) != EH_CARD_UNUSED && card->rivals->lead.low <= bar &&
                   card->rivals->lead.high > bar
               ? EH_STRENGTH_UNDECIDED
               : EH_NOT_TOO_STRONG;
}

/* True if more games could change no verdict. */
static bool judge(eh_pool *pool, hearings all, eh_judgement *own)
{
    eh_card_verdicts before = eh_card_verdicts_of(pool, &all.at->powers);
    bool settled = true;

    own->changed_cards.count = 0;
    for (const hearing *at = all.at + 1; at < all.at + all.count; at++) {
        eh_card_verdicts after = eh_card_verdicts_of(pool, &at->powers);

        EH_EACH (card, at->cards) {
            eh_changed_card made = {at->variant.name, .before = eh_verdict_on(before, *card),
                                    .after = eh_verdict_on(after, *card)};

            if (!made.after)
                continue;
            made.was = made.before ? strength_of(made.before) : EH_STRENGTH_NOT_JUDGED;
            made.is = strength_of(made.after);
            settled &= made.was != EH_STRENGTH_UNDECIDED && made.is != EH_STRENGTH_UNDECIDED;
            EH_PUSH(pool, own->changed_cards, made);
        }
    }
    return settled;
}

/* Its games are at most a quarter of those of the comparison, but for the first look. */
static bool hear(eh_study *study, hearings all, uint64_t games, eh_judgement *own, eh_error *error)
{
    eh_job *job = eh_study_job(study);
    uint64_t last = EH_MIN(games, EH_MAX(FIRST_LOOK, EH_MIN(games / 4, LAST_LOOK)));

    EH_EACH (at, all)
        if (!open_hearing(study, job, at, error))
            return false;
    for (job->goal = EH_MIN(games, FIRST_LOOK); job->goal <= last; job->goal *= 2) {
        if (!eh_study_play(study, study->jobs.at, study->jobs.count, error))
            return false;
        /* Saved games that go beyond a look were not settled at it. */
        if (study->interrupted || (job->totals.games == job->goal && judge(study->pool, all, own)))
            break;
    }
    return true;
}

void eh_try_changed_cards(eh_study *study, const eh_varied *varied, eh_judgement *own)
{
    hearings all = hearings_of(study->pool, varied);
    eh_error error = {0};

    if (all.count == 1)
        return;
    study->runner.recorder = NULL;
    if (all.at->cards.count > MOST_CARDS || all.count - 1 > MOST_VARIANTS) {
        own->cards_not_judged = eh_format(
            study->pool,
            "that is done for up to %d cards in up to %d variants, and `evenhand cards` does it "
            "for a whole deck",
            MOST_CARDS, MOST_VARIANTS);
    } else if (study->checkpointer && study->checkpointer->outdated) {
        own->cards_not_judged = "the saved games are out of date";
    } else if (!hear(study, all, varied->job->totals.games, own, &error)) {
        eh_totals_free(&study->jobs.at[study->jobs.count - 1]->totals);
        own->changed_cards.count = 0;
        own->cards_not_judged = eh_copy(study->pool, error.message);
    }
}
