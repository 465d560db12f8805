/* The boards of a game in Lua, as far as its figures and reports need them. */
#ifndef EH_CORE_BOARD_H
#define EH_CORE_BOARD_H

#include <evenhand/game.h>

enum {
    EH_MAX_BOARDS = 8,
    EH_MAX_SPACES = 1024, /* of all boards together */
};

typedef enum { EH_SQUARES, EH_HEXES, EH_PLACES } eh_board_kind;

typedef struct eh_board_space {
    const char *name;
    int x, y;              /* on a grid, from the top left; for hexes, x counts in halves of one */
    const int *neighbours; /* of a named place: positions among its board's spaces */
    int neighbour_count;
} eh_board_space;

/* A heat map of where the winners went (see eh_note_used). */
typedef struct eh_board {
    const char *name;
    eh_board_kind kind;
    int space_count;
    const eh_board_space *spaces;
} eh_board;

/* `space` counts on through eh_shape.boards. The seat went there, or holds it as the game ends.
 * A space's note has a bit for each seat that used it, and 8 up for holding it. */
static inline void eh_note_used(eh_notes *notes, int space, int seat)
{
    if (notes)
        notes->spaces[space] |= 1 << seat;
}

static inline void eh_note_held(eh_notes *notes, int space, int seat)
{
    if (notes)
        notes->spaces[space] |= 256 << seat;
}

#endif
