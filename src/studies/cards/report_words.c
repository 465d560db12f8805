/* The conclusions on cards, in sentences. */
#include "core/words.h"
#include "studies/cards/report.h"

#include <math.h>

enum { MOST_SENTENCES = 4, MOST_NAMES = 8 };

eh_strings eh_flagged(eh_pool *pool, eh_card_verdicts cards, eh_card_flag flag)
{
    eh_strings names = {0};

    EH_EACH (card, cards)
        if (eh_flag_of(card) == flag)
            EH_PUSH(pool, names, card->card);
    return names;
}

const char *eh_card_names_words(eh_pool *pool, eh_strings names, const char *last_word)
{
    eh_strings said = {0};

    for (int i = 0; i < names.count; i++)
        if (i < MOST_NAMES || names.count == MOST_NAMES + 1)
            EH_PUSH(pool, said, names.at[i]);
    if (said.count < names.count)
        EH_PUSH(pool, said, eh_format(pool, "%d more", names.count - said.count));
    return eh_join_words(pool, said, last_word);
}

/* "12 wins in 100" */
static const char *wins_words(eh_pool *pool, eh_estimate size)
{
    return eh_format(pool, "%s wins in 100", eh_amount_words(pool, eh_magnitude(size), EH_POINTS));
}

static const char *share_words(eh_pool *pool, double share)
{
    return eh_format(pool, "%.0f%%", 100 * fmin(1, fmax(0, share)));
}

const char *eh_card_headline(eh_pool *pool, const eh_card_verdict *card)
{
    static const char *const sayings[EH_CARD_FLAGS] = {
        [EH_CARD_UNFLAGGED] = "has no fault",
        [EH_CARD_DOMINANT] = "is too strong",
        [EH_CARD_HARMFUL] = "hurts the player who has it",
        [EH_CARD_DEAD] = "makes no difference",
        [EH_CARD_BLANK] = "is blank by design",
        [EH_CARD_UNMEASURED] = "cannot be measured",
        [EH_CARD_UNUSED] = "is on offer, but not taken",
        [EH_CARD_SWINGY] = "is rare, and decides the game when it comes",
        [EH_CARD_REPLACEABLE] = "is much used, but not needed"};

    return eh_format(pool, "%s %s", card->card, sayings[eh_flag_of(card)]);
}

const char *eh_card_loss_words(eh_pool *pool, const eh_card_verdict *card)
{
    double share = card->ceiling - eh_card_measure_of(card, eh_leading_measure(card)).mean;

    return eh_format(pool, "A player %s %s.",
                     card->chosen ? "who may not take it" : "for whom it does nothing",
                     share < 0.005 ? "hardly ever wins"
                                   : eh_format(pool, "wins only %s", share_words(pool, share)));
}

static const char *dominance_words(eh_pool *pool, const eh_card_verdict *card)
{
    const eh_card_rivalry *rivals = card->rivals;
    const char *own = eh_card_loss_words(pool, card);

    if (!rivals)
        return own;
    return eh_format(pool, "%s Like for like, to lose its rival %s would leave them %s.", own,
                     rivals->bar, share_words(pool, card->ceiling - rivals->level));
}

const char *eh_card_grounds(eh_pool *pool, const eh_card_verdict *card)
{
    bool by_one = card->power.high < 0 && (card->copies == 1 || !(card->total_power.high < 0));

    switch (eh_flag_of(card)) {
    case EH_CARD_DOMINANT:
        return dominance_words(pool, card);
    case EH_CARD_HARMFUL:
        return eh_format(pool, "%s them %s.",
                         by_one ? "One copy costs" : "Together, its copies cost",
                         wins_words(pool, by_one ? card->power : card->total_power));
    case EH_CARD_SWINGY:
        return !card->swing
                   ? ""
                   : eh_format(pool, "In the games in which a player uses it, it %s them %s.",
                               card->swing->mean > 0 ? "gains" : "costs",
                               wins_words(pool, *card->swing));
    case EH_CARD_REPLACEABLE:
        return eh_format(pool, "Without it, players turn to %s and do about as well.",
                         card->stand_in ? card->stand_in : "other cards");
    case EH_CARD_DEAD:
        return "If it did nothing, its player would lose under 1 win in 100, and no other figure "
               "would change much.";
    default:
        return "";
    }
}

static void conclude_flag(eh_page *page, eh_card_verdicts cards, eh_card_flag flag,
                          const char *lineup)
{
    eh_pool *pool = &page->pool;
    eh_strings rest = {0};

    for (int i = 0, said = 0; i < cards.count; i++) {
        const eh_card_verdict *card = &cards.at[flag == EH_CARD_HARMFUL ? cards.count - 1 - i : i];

        if (eh_flag_of(card) == flag && said++ < MOST_SENTENCES)
            eh_say(page, EH_CONCLUSION, "%s (%s), with %s. %s", eh_card_headline(pool, card),
                   eh_card_flag_name(flag), lineup, eh_card_grounds(pool, card));
        else if (eh_flag_of(card) == flag)
            EH_PUSH(pool, rest, card->card);
    }
    if (rest.count)
        eh_say(page, EH_CONCLUSION, "Also %s: %s.", eh_card_flag_name(flag),
               eh_card_names_words(pool, rest, "and"));
}

static void conclude_strongest(eh_page *page, eh_card_verdicts cards, const char *lineup)
{
    eh_pool *pool = &page->pool;
    const eh_card_verdict *first = cards.at;
    eh_estimate size = first->chosen && first->worth ? *first->worth : first->power;

    if (first->chosen && !eh_any_card_has(cards, EH_WORTH)) {
        eh_say(page, EH_CONCLUSION,
               "These games do not measure worth, so no card is held against its rivals.");
        return;
    }
    eh_say(page, EH_CONCLUSION, "No card is shown to be too strong beside its rivals, with %s.%s",
           lineup,
           !(size.low > 0) ? ""
           : first->chosen ? eh_format(pool, " A player who may not take %s loses %s.", first->card,
                                       wins_words(pool, size))
                           : eh_format(pool, " One copy of %s brings its player %s.", first->card,
                                       wins_words(pool, size)));
}

static void conclude_idle(eh_page *page, eh_card_verdicts cards, const eh_cell_result *cell)
{
    eh_pool *pool = &page->pool;
    const char *lineup = eh_lineup_words(pool, cell);
    eh_strings unused = eh_flagged(pool, cards, EH_CARD_UNUSED);
    eh_strings dead = eh_flagged(pool, cards, EH_CARD_DEAD);

    if (unused.count)
        eh_say(page, EH_CONCLUSION, "On offer but not taken (unused), with %s: %s. %s", lineup,
               eh_card_names_words(pool, unused, "and"),
               cell->training
                   ? "Too weak or too dear, perhaps, or part of a plan that was not found."
                   : "These players may just not look far enough ahead: try --agents learner.");
    if (dead.count)
        eh_say(page, EH_CONCLUSION, "Used, but to no effect (dead), with %s: %s. %s", lineup,
               eh_card_names_words(pool, dead, "and"),
               eh_card_grounds(pool, eh_verdict_on(cards, dead.at[0])));
}

/* What the verdicts owe to the players. */
static void conclude_players(eh_page *page, eh_card_verdicts cards, const eh_cell_result *cell)
{
    eh_pool *pool = &page->pool;
    eh_strings adopted = {0};
    eh_strings overrated = {0};

    EH_EACH (card, cards) {
        if (card->adopted)
            EH_PUSH(pool, adopted, card->card);
        else if (card->chosen && card->worth && card->worth->high < -0.1 * card->ceiling)
            EH_PUSH(pool, overrated, card->card);
    }
    if (adopted.count)
        eh_say(page, EH_CONCLUSION,
               "A learner that was kept from %s found a better strategy. All players took it up, "
               "and worth was measured again. A longer training may find more.",
               eh_join_words(pool, adopted, "or"));
    if (overrated.count)
        eh_say(page, EH_CONCLUSION,
               "A player who may not take %s wins more, so these players take %s too readily.",
               eh_card_names_words(pool, overrated, "or"), overrated.count > 1 ? "them" : "it");
    if (cell->training && cell->training->runs < 2)
        eh_say(page, EH_CONCLUSION,
               EH_ONE_STRATEGY_WORDS " With learner:runs=3 it rests on three trainings.");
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
               "%s changes the pace with %s: in one player's hands it makes games %s turns %s.",
               found->card, lineup, eh_amount_words(&page->pool, eh_magnitude(most), 0),
               most.mean > 0 ? "longer" : "shorter");
}

static void conclude_doubts(eh_page *page, eh_card_verdicts cards, const char *lineup)
{
    eh_strings names = {0};
    double most = 0;

    EH_EACH (card, cards) {
        eh_estimate total = card->total_power;

        if (!eh_flag_of(card) && !card->chosen && total.low <= 0 && total.high >= 0 &&
            card->total_verdict == EH_UNDECIDED) {
            EH_PUSH(&page->pool, names, card->card);
            most = fmax(most, total.high);
        }
    }
    if (names.count)
        eh_say(
            page, EH_CONCLUSION,
            "No power is shown with %s for %s, but up to %.1f wins in 100 are not ruled out; more "
            "games would tell.",
            lineup, eh_card_names_words(&page->pool, names, "or"), ceil(1000 * most) / 10);
}

/* A rule that forgets to ask about a card looks the same as a card that nobody plays. */
static void conclude_uncounted(eh_page *page, eh_card_verdicts cards)
{
    eh_strings names = {0};

    EH_EACH (card, cards) {
        if (eh_flag_of(card) != EH_CARD_BLANK && eh_flag_of(card) != EH_CARD_UNUSED &&
            card->uses.mean == 0 && card->total_power.mean == 0)
            EH_PUSH(&page->pool, names, card->card);
    }
    if (names.count)
        eh_say(page, EH_CONCLUSION, EH_UNCOUNTED_WORDS,
               eh_card_names_words(&page->pool, names, "or"));
}

void eh_conclude_cards(eh_page *page, eh_card_verdicts cards, const eh_cell_result *cell)
{
    eh_pool *pool = &page->pool;
    const char *lineup = eh_lineup_words(pool, cell);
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
    conclude_flag(page, cards, EH_CARD_DOMINANT, lineup);
    conclude_flag(page, cards, EH_CARD_HARMFUL, lineup);
    conclude_flag(page, cards, EH_CARD_SWINGY, lineup);
    conclude_idle(page, cards, cell);
    conclude_flag(page, cards, EH_CARD_REPLACEABLE, lineup);
    conclude_doubts(page, cards, lineup);
    conclude_uncounted(page, cards);
    conclude_length(page, cards, lineup);
    if (blank.count)
        eh_say(page, EH_CONCLUSION, "Blank by design, which is no fault: %s.",
               eh_card_names_words(pool, blank, "and"));
    conclude_players(page, cards, cell);
}
