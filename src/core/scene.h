/* A scene: a position as one viewer sees it, as data from which a table can be drawn. It holds
 * nothing that is hidden from that viewer. Seats count from 1 here, and 0 is nobody. */
#ifndef EH_CORE_SCENE_H
#define EH_CORE_SCENE_H

#include "core/board.h"
#include "core/pool.h"

#include <evenhand/game.h>

/* What options point at. It is never 0, it tells no more than the viewer sees, and things that the
 * chooser cannot tell apart share one. */
typedef uint64_t eh_scene_id;

typedef struct eh_mark {
    const char *name;
    const char *value; /* NULL for a switch that is on */
} eh_mark;

typedef EH_LIST(eh_mark) eh_marks;

/* A card or a piece. */
typedef struct eh_scene_item {
    eh_scene_id id;   /* 0 if no option can be about it */
    const char *name; /* NULL for a card that is face down */
    bool card;
    int owner, count;
    eh_marks marks;
} eh_scene_item;

/* From the top down. */
typedef EH_LIST(eh_scene_item) eh_scene_items;

typedef enum { EH_SCENE_HAND, EH_SCENE_PILE, EH_SCENE_TABLE } eh_scene_zone_kind;

typedef struct eh_scene_zone {
    eh_scene_id id; /* may be 0 */
    const char *name;
    eh_scene_zone_kind kind;
    int owner;
    eh_scene_items cards;
} eh_scene_zone;

typedef struct eh_scene_road {
    int to; /* among its board's spaces, from 0 */
    int length;
} eh_scene_road;

typedef struct eh_scene_space {
    eh_scene_id id;
    const char *name;
    int x, y; /* as in eh_board_space */
    bool dark;
    eh_marks marks;
    eh_scene_items items;
    EH_LIST(eh_scene_road) roads; /* of a named place */
} eh_scene_space;

typedef struct eh_scene_board {
    const char *name;
    eh_board_kind kind;
    int owner;
    EH_LIST(eh_scene_space) spaces;
} eh_scene_board;

typedef struct eh_scene_player {
    eh_scene_id id; /* may be 0 */
    eh_marks marks;
} eh_scene_player;

typedef struct eh_scene_option {
    eh_action action;
    const char *text;
    EH_LIST(eh_scene_id) about;
} eh_scene_option;

typedef struct eh_scene {
    const char *text;   /* may be NULL: what only words tell, in lines of a fixed width */
    const char *prompt; /* may be NULL */
    EH_LIST(eh_scene_player) players;
    EH_LIST(eh_scene_zone) zones;
    EH_LIST(eh_scene_board) boards;
    EH_LIST(eh_scene_option) options; /* none unless the viewer moves, or sees everything */
} eh_scene;

/* A game's own. It is given a scene with blank players, and with options that are about nothing
 * yet. A failure goes to the context. */
typedef void eh_scene_maker(eh_pool *pool, eh_context *context, const void *state, int viewer,
                            eh_scene *scene);

#endif
