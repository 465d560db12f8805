#include "catalog/dud.h"

#include "core/words.h"
#include "engine/restriction.h"

#include <string.h>

static eh_cell *companion_of(eh_pool *pool, const eh_cell *cell, const char *name)
{
    eh_cell *copy = EH_NEW(pool, eh_cell, 1);

    *copy = *cell;
    copy->name = name;
    copy->companion = true;
    copy->watched = copy->followed = false;
    copy->counts_choices = false;
    copy->repertoire = eh_is_restricted(cell) ? cell->repertoire : NULL;
    copy->powers = (eh_powers){0};
    /* So that adding a dud makes a new list. */
    copy->lineup[0].duds.room = copy->lineup[0].duds.count;
    return copy;
}

const eh_cell *eh_cell_with_dud(eh_pool *pool, const eh_cell *cell, int card, eh_error *error)
{
    const char *name = eh_deck_label(pool, &cell->deck, card);
    eh_cell *copy = companion_of(pool, cell, eh_format(pool, "%s, %s a dud", cell->name, name));

    EH_PUSH(pool, copy->lineup[0].duds, card);
    copy->lineup[0].text = eh_format(pool, "%s:dud=%s", cell->lineup[0].text, name);
    return eh_cell_prepare(pool, copy, error) ? copy : NULL;
}

/* The copy's row follows its parent's, so that most games deal the same cards as before. */
static const eh_cell *with_copy_apart(eh_pool *pool, const eh_cell *cell, int card, eh_error *error)
{
    eh_cell *copy = companion_of(
        pool, cell, eh_format(pool, "%s, one %s apart", cell->name, cell->deck.names[card]));

    if (cell->deck.count == EH_MAX_CARDS && !cell->game->large_deck) {
        eh_error_set(error, EH_BAD_INPUT,
                     "one copy needs a row of its own, and the card table has all %d; remove one",
                     EH_MAX_CARDS);
        return NULL;
    }
    copy->deck = eh_deck_split(pool, &cell->deck, card);
    for (int entry = 0; entry < cell->players; entry++) {
        eh_player *player = &copy->lineup[entry];

        memset(&player->duds, 0, sizeof player->duds);
        EH_EACH (dud, cell->lineup[entry].duds) {
            if (*dud <= card)
                EH_PUSH(pool, player->duds, *dud);
            if (*dud >= card)
                EH_PUSH(pool, player->duds, *dud + 1);
        }
    }
    return eh_cell_prepare(pool, copy, error) ? copy : NULL;
}

eh_figure_id eh_power_figure(eh_pool *pool, const char *card, bool total)
{
    return eh_figure_spelt(pool,
                           EH_FIGURE(total ? EH_TOTAL_POWER : EH_CARD_POWER, .subject = card));
}

static bool add_power(eh_pool *pool, eh_cell *cell, int card, bool total, eh_error *error)
{
    eh_power made = {.card = card, .total = total};
    bool single = eh_deck_row(&cell->deck, card)->whole <= 1;

    EH_EACH (earlier, cell->powers) {
        if (earlier->card == card && earlier->total == total)
            return true;
        if (earlier->card == card && single)
            made.dud = earlier->dud;
    }
    if (!total && !single) {
        made.whole = with_copy_apart(pool, cell, card, error);
        if (!made.whole)
            return false;
    }
    if (!made.dud)
        made.dud = made.whole ? eh_cell_with_dud(pool, made.whole, card + 1, error)
                              : eh_cell_with_dud(pool, cell, card, error);
    EH_PUSH(pool, cell->powers, made);
    return made.dud;
}

bool eh_cell_add_power(eh_pool *pool, eh_cell *cell, const char *figure, eh_error *error)
{
    const char *dot = strchr(figure, '.');
    const char *kind = dot ? eh_unescaped(pool, figure, dot) : "";
    bool total = eh_same_name(kind, "total_power");
    int card = dot ? eh_find(EH_NAMES(cell->deck.names, cell->deck.count), dot + 1) : -1;

    if (card < 0 || !(total || eh_same_name(kind, "power")))
        return true;
    return add_power(pool, cell, card, total, error) || EH_AT(error, "%s", figure);
}
