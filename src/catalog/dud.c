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

const eh_cell *eh_cell_with_dud(eh_pool *pool, const eh_cell *cell, int card)
{
    const char *name = eh_deck_label(pool, &cell->deck, card);
    eh_cell *copy = companion_of(pool, cell, eh_format(pool, "%s, %s a dud", cell->name, name));

    EH_PUSH(pool, copy->lineup[0].duds, card);
    copy->lineup[0].text = eh_format(pool, "%s:dud=%s", cell->lineup[0].text, name);
    eh_cell_lay_out(pool, copy);
    return copy;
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
    eh_power made = {.card = card, .kind = total ? EH_TOTAL_POWER : EH_CARD_POWER};
    bool single = eh_deck_row(&cell->deck, card)->whole <= 1;

    EH_EACH (earlier, cell->powers) {
        if (earlier->card == card && single && earlier->kind != EH_CARD_WORTH)
            made.dud = earlier->dud;
    }
    if (!total && !single) {
        made.whole = with_copy_apart(pool, cell, card, error);
        if (!made.whole)
            return false;
    }
    if (!made.dud)
        made.dud = made.whole ? eh_cell_with_dud(pool, made.whole, card + 1)
                              : eh_cell_with_dud(pool, cell, card);
    EH_PUSH(pool, cell->powers, made);
    return true;
}

bool eh_can_be_barred(const eh_player *player)
{
    const eh_agent *agent = player->agent;

    return player->restrictions.count < EH_MOST_RESTRICTIONS &&
           eh_find(EH_NAMES(agent->options, agent->option_count), eh_restriction_names[EH_NEVER]) <
               0;
}

static bool add_worth(eh_pool *pool, eh_cell *cell, eh_recipe recipe, int card, eh_error *error)
{
    const char *name = cell->deck.names[card];

    if (!eh_can_be_barred(cell->lineup))
        return EH_REFUSE(error, "worth needs never=CARD, which %s cannot take; name another agent",
                         cell->lineup->text);
    recipe.name = eh_format(pool, "%s, never %s", cell->name, name);
    recipe.watched = recipe.followed = recipe.counts_choices = false;
    recipe.repertoire = cell->repertoire ? cell->repertoire : recipe.repertoire;
    recipe.wanted = recipe.agents = (eh_strings){0};
    recipe.agents_place = "";
    recipe.like = cell;
    EH_EACH (earlier, cell->powers)
        recipe.like = earlier->kind == EH_CARD_WORTH ? earlier->dud : recipe.like;
    EH_PUSH(pool, recipe.agents,
            eh_format(pool, "%s:never=%s", cell->lineup->text, eh_plain_words(pool, name)));
    for (int entry = 1; entry < cell->players; entry++)
        EH_PUSH(pool, recipe.agents, cell->lineup[entry].text);

    eh_cell *barred = eh_cell_make(pool, &recipe, error);

    if (!barred)
        return false;
    barred->companion = true;
    EH_PUSH(pool, cell->powers, (eh_power){card, EH_CARD_WORTH, .dud = barred});
    return true;
}

bool eh_cell_measure(eh_pool *pool, eh_cell *cell, const eh_recipe *recipe, int card,
                     eh_figure_kind kind, eh_error *error)
{
    EH_EACH (earlier, cell->powers)
        if (earlier->card == card && earlier->kind == kind)
            return true;
    return (kind == EH_CARD_WORTH ? add_worth(pool, cell, *recipe, card, error)
                                  : add_power(pool, cell, card, kind == EH_TOTAL_POWER, error)) ||
           EH_AT(error, "%s",
                 eh_figure_spelt(pool, EH_FIGURE(kind, .subject = cell->deck.names[card])).name);
}

bool eh_cell_add_power(eh_pool *pool, eh_cell *cell, const eh_recipe *recipe, const char *figure,
                       eh_error *error)
{
    static const char *const stems[] = {"power", "total_power", "worth"};
    const char *dot = strchr(figure, '.');
    int stem =
        dot ? eh_find(EH_NAMES(stems, EH_COUNT(stems)), eh_unescaped(pool, figure, dot)) : -1;
    int card = dot ? eh_find(EH_NAMES(cell->deck.names, cell->deck.count), dot + 1) : -1;

    return card < 0 || stem < 0 ||
           eh_cell_measure(pool, cell, recipe, card, EH_CARD_POWER + (unsigned)stem, error);
}
