/* Whether a changed card is still too strong, in a sentence or two. */
#include "studies/cards/report.h"
#include "studies/compare/report.h"

#include <string.h>

static const char *verdict_words(const eh_changed_card *card)
{
    bool was = card->was == EH_TOO_STRONG;

    switch (card->is) {
    case EH_TOO_STRONG:
        return was                              ? "is still too strong"
               : card->was == EH_NOT_TOO_STRONG ? "has become too strong"
                                                : "is too strong";
    case EH_NOT_TOO_STRONG:
        return was                              ? "is no longer too strong"
               : card->was == EH_NOT_TOO_STRONG ? "is not too strong, and was not before"
                                                : "is not too strong";
    case EH_STRENGTH_UNDECIDED:
        return was ? "may still be too strong" : "may or may not be too strong";
    default:
        return card->after->total_verdict == EH_WITHHELD ? "cannot be judged"
               : card->after->staple ? "is a staple, so it is held against no other card"
                                     : "has no rival to be held against";
    }
}

/* What is left of a player's win share without the card. */
static const char *left_words(eh_pool *pool, const eh_card_verdict *card, double loss)
{
    return eh_format(pool, "%.0f%%", 100 * fmin(1, fmax(0, card->ceiling - loss)));
}

static double loss_of(const eh_card_verdict *card)
{
    return card ? eh_card_measure_of(card, eh_leading_measure(card)).mean : (double)NAN;
}

static const char *grounds_words(eh_pool *pool, const eh_changed_card *card)
{
    const eh_card_verdict *after = card->after;

    if (isnan(loss_of(after)) || after->total_verdict == EH_WITHHELD)
        return "";
    return eh_format(pool, " A player %s wins %s%s%s.",
                     after->chosen ? "who may not take it" : "for whom it does nothing",
                     left_words(pool, after, loss_of(after)),
                     isnan(loss_of(card->before))
                         ? ""
                         : eh_format(pool, ", against %s before",
                                     left_words(pool, card->before, loss_of(card->before))),
                     after->rivals && card->is != EH_NOT_TOO_STRONG
                         ? eh_format(pool, "; like for like, to lose %s would leave them %s",
                                     after->rivals->bar,
                                     left_words(pool, after, after->rivals->level))
                         : "");
}

/* A cure can go too far. */
static const char *fault_words(eh_pool *pool, const eh_card_verdict *card)
{
    eh_card_flag flag = eh_flag_of(card);

    return flag == EH_CARD_UNUSED || flag == EH_CARD_DEAD || flag == EH_CARD_HARMFUL
               ? eh_format(pool, " But %s.", eh_card_headline(pool, card))
               : "";
}

void eh_conclude_changed_cards(eh_page *page, const eh_judgement *own, const eh_cell_result *cell)
{
    eh_pool *pool = &page->pool;

    EH_EACH (card, own->changed_cards)
        if (strcmp(card->cell, cell->name) == 0)
            eh_say(page, EH_CONCLUSION, "%s: The card %s %s.%s%s%s", cell->name, card->after->card,
                   verdict_words(card), grounds_words(pool, card), fault_words(pool, card->after),
                   card->is == EH_STRENGTH_UNDECIDED ? " `evenhand cards` looks closer." : "");
}

void eh_qualify_changed_cards(eh_page *page, const eh_judgement *own,
                              const eh_cell_result *baseline)
{
    if (own->cards_not_judged)
        eh_say(page, EH_CONCLUSION, "The changed cards were not held against their rivals: %s.",
               own->cards_not_judged);
    else if (own->changed_cards.count && baseline->training && baseline->training->runs == 1)
        eh_say(page, EH_CONCLUSION,
               "What is said of cards holds for the one strategy that the "
               "learner found.");
}
