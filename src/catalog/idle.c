#include "catalog/idle.h"

#include "core/words.h"

#include <string.h>

static const char *text_at(const eh_deck *deck, eh_address at)
{
    return eh_deck_row(deck, at.card)[at.column].text;
}

static const char *why_idle(const eh_cell *cell, const eh_deck *deck, eh_address at, bool *always)
{
    eh_setup setup = {cell->game,  cell->players, cell->settings,
                      deck->count, deck->names,   deck->cells};

    *always = false;
    return text_at(deck, at)[0] ? cell->game->idle(&setup, at.card, at.column, always) : NULL;
}

static const char *complaint(eh_pool *pool, const eh_deck *deck, eh_address at, const char *reason)
{
    return eh_format(pool, "card.%s.%s=%s does nothing: %s", deck->names[at.card],
                     deck->columns[at.column].name, text_at(deck, at), reason);
}

static void note(eh_pool *pool, const eh_recipe *recipe, const char *text)
{
    eh_strings *notes = recipe->trainings ? recipe->trainings->notes : NULL;

    if (notes && eh_find_exact(EH_NAMES(notes->at, notes->count), text, 0) < 0)
        EH_PUSH(pool, *notes, text);
}

static void note_deck_file(eh_pool *pool, const eh_cell *cell, const eh_recipe *recipe)
{
    for (eh_address at = {0, 0}; at.card < recipe->deck->count; at.card++) {
        for (at.column = 0; at.column < recipe->deck->column_count; at.column++) {
            bool always = false;
            const char *reason = why_idle(cell, recipe->deck, at, &always);

            if (reason && always)
                note(pool, recipe,
                     eh_format(pool, "%s: %s", recipe->deck_path ? recipe->deck_path : "the deck",
                               complaint(pool, recipe->deck, at, reason)));
        }
    }
}

/* One choice may call for another: a trap that becomes a spell needs a new type, whichever it is.
 */
static bool follows_another_choice(const eh_deck *deck, const eh_deck *before, eh_address at)
{
    bool found = false;

    for (eh_address other = {at.card, 0}; other.column < deck->column_count; other.column++)
        found |= other.column != at.column && deck->columns[other.column].type == EH_CHOICE &&
                 strcmp(text_at(deck, other), text_at(before, other)) != 0;
    return found && deck->columns[at.column].type == EH_CHOICE;
}

/* NULL unless the change leaves the card doing what it did in `before`. */
static const char *why_in_vain(const eh_cell *cell, const eh_deck *before, eh_address at,
                               bool *always)
{
    const char *text = text_at(&cell->deck, at);
    const char *reason = why_idle(cell, &cell->deck, at, always);

    if (strcmp(text, text_at(before, at)) == 0 ||
        strcmp(text, cell->deck.columns[at.column].usual) == 0)
        return NULL;
    if (reason && (*always || !text_at(before, at)[0] || why_idle(cell, before, at, &(bool){0})))
        return reason;
    return at.column && !eh_deck_row(&cell->deck, at.card)->whole ? "the deck has no copies of it"
                                                                  : NULL;
}

/* A change to the baseline may be meant for a card of which this variant makes another. */
static bool is_for_the_baseline(const eh_deck *deck, eh_changes all, const eh_change *change,
                                int card)
{
    for (const eh_change *later = change + 1; later < all.at + all.count; later++) {
        eh_address at = eh_address_of(deck, later->key);

        if (at.card == card && deck->columns[at.column].type == EH_CHOICE &&
            strcmp(later->place, change->place) != 0)
            return true;
    }
    return false;
}

static bool check_changes(eh_pool *pool, const eh_cell *cell, const eh_recipe *recipe,
                          const eh_deck *before, eh_error *error)
{
    const eh_deck *deck = &cell->deck;

    EH_EACH (change, recipe->changes) {
        eh_address at = eh_address_of(deck, change->key);
        bool always = false;
        const char *reason = at.card < 0 ? NULL : why_in_vain(cell, before, at, &always);

        if (!reason)
            continue;
        if (always && !is_for_the_baseline(deck, recipe->changes, change, at.card) &&
            !follows_another_choice(deck, before, at))
            return EH_REFUSE(error, "%s", complaint(pool, deck, at, reason)) ||
                   EH_AT(error, "%s", change->place);
        note(pool, recipe, complaint(pool, deck, at, reason));
    }
    return true;
}

bool eh_check_idle_cells(eh_pool *pool, const eh_cell *cell, const eh_recipe *recipe,
                         eh_error *error)
{
    if (!cell->game->idle)
        return true;
    if (recipe->deck) {
        note_deck_file(pool, cell, recipe);
        return check_changes(pool, cell, recipe, recipe->deck, error);
    }

    eh_pool scratch = {0};
    eh_deck own = {0};
    bool sound = eh_deck_of_game(&scratch, cell->game, &own, error) &&
                 check_changes(pool, cell, recipe, &own, error);

    eh_pool_free(&scratch);
    return sound;
}
