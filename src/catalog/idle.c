#include "catalog/idle.h"

#include "core/words.h"

#include <string.h>
#include <strings.h>

typedef struct {
    int card, column; /* -1 where the key is a rule's */
} address;

/* The change has been applied, so its names are sound. */
static address address_of(eh_pool *pool, const eh_deck *deck, const char *key)
{
    static const char start[] = "card.";

    if (strncasecmp(key, start, strlen(start)) != 0)
        return (address){-1, -1};
    key += strlen(start);

    const char *dot = strrchr(key, '.');

    return (address){
        eh_find(EH_NAMES(deck->names, deck->count), eh_format(pool, "%.*s", (int)(dot - key), key)),
        eh_find(EH_NAMES(deck->columns, deck->column_count), dot + 1)};
}

static const char *text_at(const eh_deck *deck, address at)
{
    return eh_deck_row(deck, at.card)[at.column].text;
}

static const char *why_idle(const eh_cell *cell, const eh_deck *deck, address at, bool *always)
{
    eh_setup setup = {cell->game,  cell->players, cell->settings,
                      deck->count, deck->names,   deck->cells};

    *always = false;
    return text_at(deck, at)[0] ? cell->game->idle(&setup, at.card, at.column, always) : NULL;
}

static const char *complaint(eh_pool *pool, const eh_deck *deck, address at, const char *reason)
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
    for (address at = {0, 0}; at.card < recipe->deck->count; at.card++) {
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
static bool follows_another_choice(const eh_deck *deck, const eh_deck *before, address at)
{
    bool found = false;

    for (address other = {at.card, 0}; other.column < deck->column_count; other.column++)
        found |= other.column != at.column && deck->columns[other.column].type == EH_CHOICE &&
                 strcmp(text_at(deck, other), text_at(before, other)) != 0;
    return found && deck->columns[at.column].type == EH_CHOICE;
}

/* NULL unless the change leaves the card doing what it did in `before`. */
static const char *why_in_vain(const eh_cell *cell, const eh_deck *before, address at, bool *always)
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

bool eh_check_idle_cells(eh_pool *pool, const eh_cell *cell, const eh_recipe *recipe,
                         eh_error *error)
{
    eh_deck before = {0};

    if (!cell->game->idle)
        return true;
    if (recipe->deck) {
        before = *recipe->deck;
        note_deck_file(pool, cell, recipe);
    } else if (!eh_deck_of_game(pool, cell->game, &before, error)) {
        return false;
    }
    EH_EACH (change, recipe->changes) {
        address at = address_of(pool, &cell->deck, change->key);
        bool always = false;
        const char *reason = at.card < 0 ? NULL : why_in_vain(cell, &before, at, &always);

        if (!reason)
            continue;
        /* It may be meant for the baseline, of which this variant makes another card. */
        for (const eh_change *later = change + 1;
             later < recipe->changes.at + recipe->changes.count; later++) {
            address other = address_of(pool, &cell->deck, later->key);

            always &= other.card != at.card || strcmp(later->place, change->place) == 0 ||
                      cell->deck.columns[other.column].type != EH_CHOICE;
        }
        if (always && !follows_another_choice(&cell->deck, &before, at)) {

            eh_error_set(error, EH_BAD_INPUT, "%s", complaint(pool, &cell->deck, at, reason));
            return EH_AT(error, "%s", change->place);
        }
        note(pool, recipe, complaint(pool, &cell->deck, at, reason));
    }
    return true;
}
