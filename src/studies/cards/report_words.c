/* The conclusions on cards, in sentences. */
#include "core/words.h"
#include "studies/cards/report.h"

#include <math.h>
#include <string.h>

enum { MOST_SENTENCES = 4 };

const char *eh_flag_of(const json_t *card)
{
    const char *flag = json_string_value(json_array_get(json_object_get(card, "flags"), 0));

    return flag ? flag : "";
}

eh_strings eh_flagged(eh_pool *pool, const json_t *cards, const char *flag)
{
    eh_strings names = {0};

    for (size_t i = 0; i < json_array_size(cards); i++)
        if (strcmp(eh_flag_of(json_array_get(cards, i)), flag) == 0)
            EH_PUSH(pool, names, eh_text_at(json_array_get(cards, i), "card"));
    return names;
}

/* "24.7 points (24.3 to 25.0)" */
static const char *size_words(eh_pool *pool, eh_estimate size, unsigned style, const char *unit)
{
    size = eh_magnitude(size);
    return eh_format(pool, "%s %s (%s)", eh_mean_words(pool, size, style | EH_BRIEF), unit,
                     eh_interval_words(pool, size, style | EH_BRIEF));
}

static void conclude_power(eh_page *page, const json_t *card, const char *lineup)
{
    eh_pool *pool = &page->pool;
    bool harmful = strcmp(eh_flag_of(card), "harmful") == 0;
    eh_estimate one = eh_estimate_at(card, "power");
    bool by_all = harmful && !(one.high < 0);
    const char *size = size_words(pool, by_all ? eh_estimate_at(card, "total_power") : one,
                                  EH_POINTS, "points of win share");

    eh_say(page, EH_CONCLUSION, "%s is %s with %s: %s %s.", eh_text_at(card, "card"),
           eh_flag_of(card), lineup,
           by_all    ? "together, its copies cost their user"
           : harmful ? "one copy costs its user"
                     : "one copy is worth",
           size);
}

static void conclude_strongest(eh_page *page, const json_t *cards, const char *lineup)
{
    eh_pool *pool = &page->pool;
    const json_t *first = json_array_get(cards, 0);
    eh_estimate power = eh_estimate_at(first, "power");
    bool clear = json_array_size(cards) > 1;

    for (size_t i = 1; i < json_array_size(cards); i++)
        clear &= eh_estimate_at(json_array_get(cards, i), "power").high < power.low;
    eh_say(page, EH_CONCLUSION, "No card is shown to be dominant with %s.%s", lineup,
           power.low > 0
               ? eh_format(pool, " One copy of %s is worth %s%s.", eh_text_at(first, "card"),
                           size_words(pool, power, EH_POINTS, "points of win share"),
                           clear ? ", more than any other here" : "")
               : "");
}

/* Of the cards that decide little, the one that moves the length most. */
static void conclude_length(eh_page *page, const json_t *cards, const char *lineup)
{
    const json_t *found = NULL;
    eh_estimate most = {0};

    for (size_t i = 0; i < json_array_size(cards); i++) {
        const json_t *card = json_array_get(cards, i);
        const json_t *length = json_object_get(card, "length");
        eh_estimate change = eh_estimate_at(length, "difference");

        if (eh_says_moved(length) && !eh_flag_of(card)[0] &&
            fabs(eh_estimate_at(card, "total_power").mean) < 0.025 &&
            fabs(change.mean) > fabs(most.mean)) {
            found = card;
            most = change;
        }
    }
    if (found)
        eh_say(page, EH_CONCLUSION,
               "%s changes the pace with %s: in one player's hands it makes "
               "games %s %s.",
               eh_text_at(found, "card"), lineup, most.mean > 0 ? "longer by" : "shorter by",
               size_words(&page->pool, most, 0, "turns"));
}

static void conclude_doubts(eh_page *page, const json_t *cards, const char *lineup)
{
    eh_strings names = {0};
    double most = 0;

    for (size_t i = 0; i < json_array_size(cards); i++) {
        const json_t *card = json_array_get(cards, i);
        eh_estimate total = eh_estimate_at(card, "total_power");

        if (!eh_flag_of(card)[0] && total.low <= 0 && total.high >= 0 &&
            eh_text_is(card, "total_verdict", "undecided")) {
            EH_PUSH(&page->pool, names, eh_text_at(card, "card"));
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
static void conclude_unused(eh_page *page, const json_t *cards)
{
    eh_strings names = {0};

    for (size_t i = 0; i < json_array_size(cards); i++) {
        const json_t *card = json_array_get(cards, i);

        if (strcmp(eh_flag_of(card), "blank") != 0 && eh_estimate_at(card, "uses").mean == 0 &&
            eh_estimate_at(card, "total_power").mean == 0)
            EH_PUSH(&page->pool, names, eh_text_at(card, "card"));
    }
    if (names.count)
        eh_say(page, EH_CONCLUSION, EH_UNUSED_WORDS, eh_join_words(&page->pool, names, "or"));
}

void eh_conclude_cards(eh_page *page, const json_t *cards, const json_t *cell)
{
    eh_pool *pool = &page->pool;
    const char *lineup = eh_lineup_words(pool, cell);
    eh_strings dead = eh_flagged(pool, cards, "dead");
    eh_strings blank = eh_flagged(pool, cards, "blank");
    size_t count = json_array_size(cards);
    size_t withheld = 0;

    for (size_t i = 0; i < count; i++)
        withheld += eh_text_is(json_array_get(cards, i), "verdict", "withheld");
    if (withheld)
        eh_say(page, EH_CONCLUSION, "Too many games with %s are unfinished to judge %s.", lineup,
               withheld == count ? "any card" : eh_counted(pool, withheld, "card"));
    if (withheld == count)
        return;
    if (!eh_flagged(pool, cards, "dominant").count)
        conclude_strongest(page, cards, lineup);
    for (size_t i = 0, said = 0; i < count; i++)
        if (strcmp(eh_flag_of(json_array_get(cards, i)), "dominant") == 0 &&
            said++ < MOST_SENTENCES)
            conclude_power(page, json_array_get(cards, i), lineup);
    for (size_t i = count, said = 0; i--;)
        if (strcmp(eh_flag_of(json_array_get(cards, i)), "harmful") == 0 && said++ < MOST_SENTENCES)
            conclude_power(page, json_array_get(cards, i), lineup);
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
