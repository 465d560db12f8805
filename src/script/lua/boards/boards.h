/* Boards, as the rest of a machine meets them; docs/boards.md is their author's side. */
#ifndef EH_SCRIPT_LUA_BOARDS_BOARDS_H
#define EH_SCRIPT_LUA_BOARDS_BOARDS_H

#include "script/lua/observer.h"

enum { EH_LONGEST_PLACE = 60, EH_MAX_LINKS = 8192 };

/* What a shape points to. It lies after the eh_script_rules of a script with boards. */
typedef struct eh_board_room {
    eh_board boards[EH_MAX_BOARDS];
    eh_board_space spaces[EH_MAX_SPACES];
    int neighbours[EH_MAX_LINKS];
    char names[EH_MAX_BOARDS + EH_MAX_SPACES][EH_LONGEST_PLACE + 1];
} eh_board_room;

static inline bool eh_is_of_board(const eh_thing *thing)
{
    return thing->kind == EH_BOARD_THING || thing->kind == EH_SPACE_THING ||
           thing->kind == EH_PIECE_THING;
}

/* In open.c. The first finds the table of game{} at index 1, and says whether it has boards. The
 * second makes them, once the players, the rules and the tables are there. */
bool eh_declare_boards(lua_State *lua);
void eh_open_boards(lua_State *lua, eh_machine *machine);

/* The rest is for a machine that has boards. */

/* In notes.c. The pick is on top of the stack. */
void eh_shape_boards(const eh_machine *machine, eh_board_room *room, eh_shape *shape);
void eh_note_picked_spaces(lua_State *lua, const eh_machine *machine);
void eh_note_held_spaces(const eh_machine *machine, eh_notes *notes);

/* In pieces.c. Like pieces on one space have one key, unless the script has written on them. */
uint64_t eh_piece_key(const eh_thing *thing);
/* The name of the space that the card at this index lies on, or NULL. */
const char *eh_place_of_card(lua_State *lua, int index);
/* Whether this zone is one that holds the cards on spaces. */
bool eh_is_board_zone(lua_State *lua, int id);

/* In plain.c. Replaces the board, space or piece on top of the stack with a table of its fields. */
void eh_make_plain(lua_State *lua);
/* By name; of those that each player has, the seat's. */
void eh_push_boards(lua_State *lua, int seat);

/* In drawing.c. */
void eh_push_board_name(lua_State *lua, const eh_thing *thing);
void eh_draw_boards(lua_State *lua, unsigned viewers, eh_text *text);

/* In observe.c. The name, followed by that of a board, space or piece. */
eh_feature eh_board_feature(const eh_observer *at, eh_feature name, const eh_thing *thing);
void eh_observe_boards(eh_observer *at);
/* Of a space or piece in an option, whose table is at this index. `row` is that of a card in the
 * same option, or -1. */
void eh_observe_surroundings(eh_observer *at, eh_feature name, int index, int row);

#endif
