/* What a game notes down as it is played. Notes are no part of the state, so a look-ahead neither
 * copies nor pays for them: pass each function `context->notes`, which may be NULL. */
#ifndef EVENHAND_NOTES_H
#define EVENHAND_NOTES_H

#include <evenhand/text.h>
#include <stdint.h>

typedef struct eh_card_notes {
    int64_t uses, value, successes;
    uint64_t users; /* a bit for each seat */
} eh_card_notes;

/* Each total must end below 2^31 in size, or the run fails. */
typedef struct eh_notes {
    eh_card_notes *cards;
    int64_t *metrics;
    int32_t *squares; /* for each map: 8 * square + seat, or -1 */
    eh_text *story;   /* NULL unless somebody is watching this game */
    int32_t *spaces;  /* the engine's own, for games in Lua */
} eh_notes;

static inline void eh_note_use(eh_notes *notes, int card, int seat)
{
    if (notes) {
        notes->cards[card].uses++;
        notes->cards[card].users |= 1U << seat;
    }
}

static inline void eh_note_value(eh_notes *notes, int card, int amount)
{
    if (notes)
        notes->cards[card].value += amount;
}

/* At most once for each use: whether it achieved anything. */
static inline void eh_note_success(eh_notes *notes, int card, bool achieved)
{
    if (notes)
        notes->cards[card].successes += achieved;
}

static inline void eh_note_add(eh_notes *notes, int metric, int amount)
{
    if (notes)
        notes->metrics[metric] += amount;
}

static inline void eh_note_set(eh_notes *notes, int metric, int value)
{
    if (notes)
        notes->metrics[metric] = value;
}

/* `square` is x + width * y. The first call in a game counts. */
static inline void eh_note_square(eh_notes *notes, int map, int square, int seat)
{
    if (notes && notes->squares[map] < 0)
        notes->squares[map] = 8 * square + seat;
}

/* Adds a line, in printf's format, to the story that every player hears. It holds no secret.
 * The arguments are evaluated only if somebody is watching. */
#define EH_TELL(notes, ...)                                                                        \
    do {                                                                                           \
        if (__builtin_expect((notes) && (notes)->story, 0)) {                                      \
            eh_text_add((notes)->story, __VA_ARGS__);                                              \
            eh_text_put((notes)->story, "\n", 1);                                                  \
        }                                                                                          \
    } while (0)

#endif
