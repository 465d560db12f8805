/* What never changes of a board. It lives in the machine's pool, so no image copies it. */
#ifndef EH_SCRIPT_LUA_BOARDS_LAYOUT_H
#define EH_SCRIPT_LUA_BOARDS_LAYOUT_H

#include "core/board.h"
#include "script/lua/boards/boards.h"

enum { EH_DIRECTIONS = 8, EH_NOWHERE = -1 };

/* The opposite of direction d is d ^ 1. */
extern const char *const eh_direction_names[EH_DIRECTIONS];

/* A cell of a sheet. */
typedef struct eh_detail {
    const char *key, *text;
    int type; /* Lua's */
    bool whole;
    double number;
    eh_word trait; /* the key, and after it any text */
} eh_detail;

typedef EH_LIST(eh_detail) eh_details;

typedef struct eh_link {
    int to, length;
    eh_details details;
} eh_link;

typedef struct eh_place {
    eh_word name;
    int x, y;               /* on a grid, from 1 */
    int across;             /* from the left; hexes count in halves */
    char symbol;            /* in a grid's picture */
    EH_LIST(eh_link) links; /* in the order of the places that they lead to */
    int steps[EH_DIRECTIONS];
    eh_details details;
} eh_place;

typedef struct eh_layout {
    eh_word name;
    eh_board_kind kind;
    bool each; /* player has one */
    int width, height;
    int first_direction, end_direction; /* of those in which neighbours lie */
    EH_LIST(eh_place) places;           /* of a grid, row by row */
    int *grid;                          /* the place at each x and y */
    int first_note;
} eh_layout;

/* Each reads the board's declaration, which is at this index. */
void eh_read_layout(lua_State *lua, eh_machine *machine, int declared, eh_layout *layout);
void eh_read_places(lua_State *lua, eh_pool *pool, int declared, eh_layout *layout);

/* Raises an error that names the board. The format is that of lua_pushfstring. */
int eh_refuse_board(lua_State *lua, const eh_layout *layout, const char *format, ...);

/* EH_NOWHERE if there is none. */
int eh_place_at(const eh_layout *layout, lua_Integer x, lua_Integer y);
/* `where` starts the error if there is none. */
int eh_place_named(lua_State *lua, const eh_layout *layout, const char *name, const char *where);

const eh_link *eh_link_to(const eh_place *from, int to);
void eh_add_link(eh_pool *pool, eh_place *from, eh_link link);

/* Of the value on top of the stack. */
eh_detail eh_detail_at(eh_pool *pool, lua_State *lua, const char *key);
void eh_push_detail(lua_State *lua, const eh_detail *detail);

#endif
