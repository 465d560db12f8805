#include "studies/cards/rivals.h"

#include "catalog/dud.h"
#include "core/words.h"
#include "engine/repertoire.h"
#include "formats/columns.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Where few cards have a like price, the nearest stand in, but only in a kind of more than that
 * many others. A smaller kind with prices far apart is a ladder, such as three sizes of coin. */
enum { FEWEST_RIVALS = 3 };

static const double like_within = 0.25; /* of a card's price, or else 1 */

static const char *const price_names[] = {"cost", "price", "mana"};
static const char *const kind_names[] = {"type", "kind", "category", "class"};

static int column_of(const eh_deck *deck, const char *name)
{
    return eh_find(EH_NAMES(deck->columns, deck->column_count), name);
}

bool eh_is_staple(const eh_deck *deck, int card)
{
    int column = column_of(deck, "staple");

    return column >= 0 && eh_is_ticked(eh_deck_row(deck, card)[column].text);
}

/* Such as "cost", "gold_cost" or "cost_in_wood". */
static bool is_price(const eh_setting *column)
{
    bool found = eh_find(EH_NAMES(price_names, EH_COUNT(price_names)), column->name) >= 0;
    const char *last = strrchr(column->name, '_');

    found |= eh_starts_with(column->name, "cost_") || (last && strcmp(last, "_cost") == 0);
    return found && (column->type == EH_WHOLE || column->type == EH_REAL);
}

double eh_price_of(const eh_deck *deck, int card)
{
    double price = (double)NAN;

    for (int column = 0; column < deck->column_count; column++)
        if (is_price(&deck->columns[column]))
            price = (isnan(price) ? 0 : price) + eh_deck_row(deck, card)[column].real;
    return price;
}

static const char *kind_of(const eh_deck *deck, int card)
{
    for (int i = 0; i < EH_COUNT(kind_names); i++) {
        int column = column_of(deck, kind_names[i]);

        if (column >= 0)
            return eh_deck_row(deck, card)[column].text;
    }
    return "";
}

static bool competes(const eh_cell *cell, int card)
{
    return eh_deck_row(&cell->deck, card)->whole && !cell->shape.blanks[card] &&
           !eh_is_staple(&cell->deck, card);
}

static int ascending(const void *first, const void *second)
{
    double gap = *(const double *)first - *(const double *)second;

    return (gap > 0) - (gap < 0);
}

static eh_card_list of_like_price(eh_pool *pool, const eh_deck *deck, eh_card_list kin,
                                  double price)
{
    double *gaps = EH_NEW(pool, double, kin.count);
    double reach = fmax(1, like_within * price);
    eh_card_list like = {0};

    for (int i = 0; i < kin.count; i++)
        gaps[i] = fabs(eh_price_of(deck, kin.at[i]) - price);
    if (kin.count > FEWEST_RIVALS) {
        qsort(gaps, (size_t)kin.count, sizeof *gaps, ascending);
        reach = fmax(reach, gaps[FEWEST_RIVALS - 1]);
    }
    EH_EACH (card, kin)
        if (fabs(eh_price_of(deck, *card) - price) <= reach)
            EH_PUSH(pool, like, *card);
    return like;
}

bool eh_is_chosen(const eh_cell *cell, int card)
{
    return cell->counts_choices && cell->repertoire->takings[card] == EH_ACQUIRED &&
           eh_can_be_barred(cell->lineup);
}

static void join_markets(int *markets, int count, int from, int to)
{
    for (int card = 0; card < count && from != to; card++)
        markets[card] = markets[card] == from ? to : markets[card];
}

/* A chosen card starts in a market of its own, which the questions that offer it then join. */
int *eh_markets_of(eh_pool *pool, const eh_cell *cell)
{
    int count = cell->deck.count;
    int *markets = EH_NEW(pool, int, count);
    const eh_repertoire *known = cell->repertoire;
    EH_LIST(struct stall {
        const char *question;
        int card;
    }) stalls = {0};

    for (int i = 0; cell->counts_choices && i < known->options.count; i++) {
        const eh_phrase *phrase = &known->options.at[i].phrase;
        int card = phrase->cards[0];

        if (!phrase->card_count || !eh_is_chosen(cell, card) || !eh_phrase_takes(known, phrase, 0))
            continue;

        const char *question = known->kinds.at[known->options.at[i].kind].question;
        int stall = eh_find_exact(EH_NAMES(stalls.at, stalls.count), question, 0);

        markets[card] = markets[card] ? markets[card] : card + 1;
        if (stall < 0 || !stalls.at)
            EH_PUSH(pool, stalls, (struct stall){question, card});
        else
            join_markets(markets, count, markets[card], markets[stalls.at[stall].card]);
    }
    /* One that only good play can afford goes with the first that were met. */
    for (int card = 0; card < count && stalls.count; card++)
        if (!markets[card] && eh_is_chosen(cell, card))
            markets[card] = markets[stalls.at->card];
    return markets;
}

eh_card_list eh_rivals_of(eh_pool *pool, const eh_cell *cell, const int *markets, int card)
{
    const eh_deck *deck = &cell->deck;
    double price = eh_price_of(deck, card);
    eh_card_list kin = {0};

    /* Without prices any card costs the same one pick or draw, whatever its kind. */
    for (int other = 0; other < deck->count && competes(cell, card); other++)
        if (other != card && competes(cell, other) && markets[other] == markets[card] &&
            (isnan(price) || eh_same_name(kind_of(deck, card), kind_of(deck, other))))
            EH_PUSH(pool, kin, other);
    return isnan(price) ? kin : of_like_price(pool, deck, kin, price);
}
