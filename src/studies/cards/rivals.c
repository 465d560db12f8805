#include "studies/cards/rivals.h"

#include "catalog/dud.h"
#include "core/words.h"
#include "engine/repertoire.h"
#include "formats/columns.h"

#include <math.h>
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

static eh_card_list of_like_price(eh_stalls stalls, eh_card_list kin, double price)
{
    double nearest[FEWEST_RIVALS] = {(double)INFINITY, (double)INFINITY, (double)INFINITY};
    double reach = fmax(1, like_within * price);
    eh_card_list like = {kin.at, 0, kin.room};

    EH_EACH (card, kin) {
        double gap = fabs(stalls.at[*card].price - price);

        for (int i = 0; i < FEWEST_RIVALS; i++) {
            double further = EH_MAX(gap, nearest[i]);

            nearest[i] = EH_MIN(gap, nearest[i]);
            gap = further;
        }
    }
    if (kin.count > FEWEST_RIVALS)
        reach = fmax(reach, nearest[FEWEST_RIVALS - 1]);
    EH_EACH (card, kin)
        if (fabs(stalls.at[*card].price - price) <= reach)
            like.at[like.count++] = *card;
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
static int *markets_of(eh_pool *pool, const eh_cell *cell)
{
    int count = cell->deck.count;
    int *markets = EH_NEW(pool, int, count);
    const eh_repertoire *known = cell->repertoire;
    EH_LIST(struct offer {
        const char *question;
        int card;
    }) offers = {0};

    for (int i = 0; cell->counts_choices && i < known->options.count; i++) {
        const eh_phrase *phrase = &known->options.at[i].phrase;
        int card = phrase->cards[0];

        if (!phrase->card_count || !eh_is_chosen(cell, card) || !eh_phrase_takes(known, phrase, 0))
            continue;

        const char *question = known->kinds.at[known->options.at[i].kind].question;
        int offer = eh_find_exact(EH_NAMES(offers.at, offers.count), question, 0);

        markets[card] = markets[card] ? markets[card] : card + 1;
        if (offer < 0 || !offers.at)
            EH_PUSH(pool, offers, (struct offer){question, card});
        else
            join_markets(markets, count, markets[card], markets[offers.at[offer].card]);
    }
    /* One that only good play can afford goes with the first that were met. */
    for (int card = 0; card < count && offers.count; card++)
        if (!markets[card] && eh_is_chosen(cell, card))
            markets[card] = markets[offers.at->card];
    return markets;
}

eh_stalls eh_stalls_of(eh_pool *pool, const eh_cell *cell)
{
    const eh_deck *deck = &cell->deck;
    const int *markets = markets_of(pool, cell);
    eh_stalls stalls = {0};

    EH_RESERVE(pool, stalls, deck->count);
    for (int card = 0; card < deck->count; card++)
        EH_PUSH(pool, stalls,
                (eh_stall){markets[card], eh_price_of(deck, card), kind_of(deck, card),
                           eh_deck_row(deck, card)->whole && !cell->shape.blanks[card] &&
                               !eh_is_staple(deck, card)});
    return stalls;
}

eh_card_list eh_rivals_of(eh_pool *pool, eh_stalls stalls, int card)
{
    const eh_stall *own = &stalls.at[card];
    eh_card_list kin = {0};

    EH_RESERVE(pool, kin, stalls.count);
    /* Without prices any card costs the same one pick or draw, whatever its kind. */
    EH_EACH (other, stalls)
        if (other != own && own->competes && other->competes && other->market == own->market &&
            (isnan(own->price) || eh_same_name(own->kind, other->kind)))
            kin.at[kin.count++] = (int)(other - stalls.at);
    return isnan(own->price) ? kin : of_like_price(stalls, kin, own->price);
}
