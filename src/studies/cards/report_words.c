/* The conclusions on cards, in sentences. */
#include "core/words.h"
#include "studies/cards/report.h"

#include <math.h>

enum { MOST_SENTENCES = 4 };

eh_strings eh_flagged(eh_pool *pool, eh_card_verdicts cards, eh_card_flag flag)
{
    eh_strings names = {0};

    EH_EACH (card, cards)
        if (eh_flag_of(card) == flag)
            EH_PUSH(pool, names, card->card);
    return names;
}

/* "24.7 points (24.3 to 25.0)" */
static const char *size_words(eh_pool *pool, eh_estimate size, unsigned style, const char *unit)
{
    size = eh_magnitude(size);
    return eh_format(pool, "%s %s (%s)", eh_mean_words(pool, size, style | EH_BRIEF), unit,
                     eh_interval_words(pool, size, style | EH_BRIEF));
}

static void conclude_power(eh_page *page, const eh_card_verdict *card, const char *lineup)
{
    eh_pool *pool = &page->pool;
    bool harmful = eh_flag_of(card) == EH_CARD_HARMFUL;
    eh_estimate one = card->power;
    bool by_all = harmful && !(one.high < 0);
    const char *size =
        size_words(pool, by_all ? card->total_power : one, EH_POINTS, "points of win share");

    eh_say(page, EH_CONCLUSION, "%s is %s with %s: %s %s.", card->card,
           eh_card_flag_name(eh_flag_of(card)), lineup,
           by_all    ? "together, its copies cost their user"
           : harmful ? "one copy costs its user"
                     : "one copy is worth",
           size);
}

static void conclude_strongest(eh_page *page, eh_card_verdicts cards, const char *lineup)
{
    eh_pool *pool = &page->pool;
    const eh_card_verdict *first = cards.at;
    eh_estimate power = first->power;
    bool clear = cards.count > 1;

    for (int i = 1; i < cards.count; i++)
        clear &= cards.at[i].power.high < power.low;
    eh_say(page, EH_CONCLUSION, "No card is shown to be dominant with %s.%s", lineup,
           power.low > 0 ? eh_format(pool, " One copy of %s is worth %s%s.", first->card,
                                     size_words(pool, power, EH_POINTS, "points of win share"),
                                     clear ? ", more than any other here" : "")
                         : "");
}

/* Of the cards that decide little, the one that moves the length most. */
static void conclude_length(eh_page *page, eh_card_verdicts cards, const char *lineup)
{
    const eh_card_verdict *found = NULL;
    eh_estimate most = {0};

    EH_EACH (card, cards) {
        eh_estimate change = card->length.difference;

        if (eh_has_moved(&card->length) && !eh_flag_of(card) &&
            fabs(card->total_power.mean) < 0.025 && fabs(change.mean) > fabs(most.mean)) {
            found = card;
            most = change;
        }
    }
    if (found)
        eh_say(page, EH_CONCLUSION,
               "%s changes the pace with %s: in one player's hands it makes "
               "games %s %s.",
               found->card, lineup, most.mean > 0 ? "longer by" : "shorter by",
               size_words(&page->pool, most, 0, "turns"));
}

static void conclude_doubts(eh_page *page, eh_card_verdicts cards, const char *lineup)
{
    eh_strings names = {0};
    double most = 0;

    EH_EACH (card, cards) {
        eh_estimate total = card->total_power;

        if (!eh_flag_of(card) && total.low <= 0 && total.high >= 0 &&
            card->total_verdict == EH_UNDECIDED) {
            EH_PUSH(&page->pool, names, card->card);
            most = fmax(most, total.high);
        }
    }
    if (names.count)
        eh_say(page, EH_CONCLUSION,
               "No power is shown with %s for %s, but up to %.1f points are not ruled out; more "
               "games would tell.",
               lineup, eh_join_words(&page->pool, names, "or"), ceil(1000 * most) / 10);
}

/* A rule that forgets to ask about a card looks the same as a card that nobody plays. */
static void conclude_unused(eh_page *page, eh_card_verdicts cards)
{
    eh_strings names = {0};

    EH_EACH (card, cards) {
        if (eh_flag_of(card) != EH_CARD_BLANK && card->uses.mean == 0 &&
            card->total_power.mean == 0)
            EH_PUSH(&page->pool, names, card->card);
    }
    if (names.count)
        eh_say(page, EH_CONCLUSION, EH_UNUSED_WORDS, eh_join_words(&page->pool, names, "or"));
}

void eh_conclude_cards(eh_page *page, eh_card_verdicts cards, const eh_cell_result *cell)
{
    eh_pool *pool = &page->pool;
    const char *lineup = eh_lineup_words(pool, cell);
    eh_strings dead = eh_flagged(pool, cards, EH_CARD_DEAD);
    eh_strings blank = eh_flagged(pool, cards, EH_CARD_BLANK);
    int count = cards.count;
    int withheld = 0;

    for (int i = 0; i < count; i++)
        withheld += cards.at[i].verdict == EH_WITHHELD;
    if (withheld)
        eh_say(page, EH_CONCLUSION, "Too many games with %s are unfinished to judge %s.", lineup,
               withheld == count ? "any card" : eh_counted(pool, withheld, "card"));
    if (withheld == count)
        return;
    if (!eh_flagged(pool, cards, EH_CARD_DOMINANT).count)
        conclude_strongest(page, cards, lineup);
    for (int i = 0, said = 0; i < count; i++)
        if (eh_flag_of(&cards.at[i]) == EH_CARD_DOMINANT && said++ < MOST_SENTENCES)
            conclude_power(page, &cards.at[i], lineup);
    for (int i = count, said = 0; i--;)
        if (eh_flag_of(&cards.at[i]) == EH_CARD_HARMFUL && said++ < MOST_SENTENCES)
            conclude_power(page, &cards.at[i], lineup);
    if (dead.count)
        eh_say(page, EH_CONCLUSION,
               "Dead with %s: %s. As a dud, %s costs under 1 point of win share, and no other "
               "figure is shown to move beyond its margin.",
               lineup, eh_join_words(pool, dead, "and"), dead.count > 1 ? "each" : "it");
    conclude_doubts(page, cards, lineup);
    conclude_unused(page, cards);
    conclude_length(page, cards, lineup);
    if (blank.count)
        eh_say(page, EH_CONCLUSION, "Blank by design, which is no fault: %s.",
               eh_join_words(pool, blank, "and"));
}
