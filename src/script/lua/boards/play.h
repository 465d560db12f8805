/* Boards in play: what lies on each space. */
#ifndef EH_SCRIPT_LUA_BOARDS_PLAY_H
#define EH_SCRIPT_LUA_BOARDS_PLAY_H

#include "script/lua/boards/layout.h"

enum { EH_MAX_PIECE_KINDS = 64, EH_NOBODY = -1 };

/* What EH_SLOT_BOARDS holds. */
enum {
    EH_KEPT_DECLARATION = 1,
    EH_KEPT_GLOBAL, /* `board` or `boards` */
    EH_KEPT_MOVE,   /* the functions for cards in zones */
    EH_KEPT_WHERE,
    EH_KEPT_MAKERS,
    EH_KEPT_FACE_UP, /* the zones of the cards that lie on spaces, once there are any */
    EH_KEPT_FACE_DOWN,
    EH_KEPT_PIECE_METATABLE,
    EH_KEPT_BOARDS, /* by id, from 1 */
};

/* It is in the arena. A card on a space has one too, which the script never sees. */
typedef struct eh_piece {
    eh_thing thing;
    int8_t owner;
    uint8_t kind;
    bool marked; /* the script has written on it */
    const eh_card *card;
    struct eh_site *site; /* NULL off the board */
    struct eh_piece *below;
} eh_piece;

/* A space, in the arena. Its id is its position among those of all boards, from 1. */
typedef struct eh_site {
    eh_thing thing;
    int16_t place;
    uint8_t board;
    int8_t owner; /* who alone has the most pieces here */
    bool marked;
    eh_piece *top;
} eh_site;

/* A layout that each player has makes several of these. */
typedef struct eh_surface {
    eh_thing thing;
    const eh_layout *layout;
    int owner;
    eh_site *sites; /* by place */
} eh_surface;

typedef struct eh_boards {
    EH_LIST(eh_layout) layouts;
    EH_LIST(eh_surface) surfaces;
    eh_strings kinds;
    eh_word *kind_words;
    int *piece_count;          /* in the arena */
    struct eh_survey *surveys; /* for each surface; NULL until a learner looks */
} eh_boards;

static inline const eh_surface *eh_surface_of(const eh_machine *machine, const eh_site *site)
{
    return &machine->boards->surfaces.at[site->board];
}

static inline const eh_place *eh_place_of(const eh_machine *machine, const eh_site *site)
{
    return &eh_surface_of(machine, site)->layout->places.at[site->place];
}

static inline void eh_push_from(lua_State *lua, int slot, int id)
{
    lua_rawgeti(lua, LUA_REGISTRYINDEX, slot);
    lua_rawgeti(lua, -1, id);
    lua_replace(lua, -2);
}

static inline void eh_push_site(lua_State *lua, const eh_site *site)
{
    eh_push_from(lua, EH_SLOT_SPACES, site->thing.id);
}

/* For a card, the card. */
static inline void eh_push_piece(lua_State *lua, const eh_piece *piece)
{
    eh_push_from(lua, EH_SLOT_PIECES, piece->thing.id);
}

/* In fields.c. Those of boards, of spaces and of pieces. */
void eh_push_board_metatables(lua_State *lua);
/* Pushes the new table of a thing. */
void eh_push_handle(lua_State *lua, eh_thing *thing, int metatable, int items);
eh_site *eh_check_site(lua_State *lua, int index);
const eh_surface *eh_check_surface(lua_State *lua, int index);

/* In filter.c. What a script's arguments ask of a piece or a space. */
typedef struct eh_filter {
    lua_State *lua;
    int owner, kind;
    const char *card; /* one of the setup's names */
    bool empty;
    int test;          /* where a function or a table of values is on the stack, or 0 */
    lua_Integer count; /* a number among them, or -1 */
} eh_filter;

/* Of the arguments from this index on. Only with `counted` may one be a number. */
eh_filter eh_filter_from(lua_State *lua, int first, bool counted);
bool eh_piece_passes(const eh_filter *filter, const eh_piece *piece);
bool eh_site_passes(const eh_filter *filter, const eh_site *site);
int eh_check_kind(lua_State *lua, int index);

/* In pieces.c. */
extern const luaL_Reg eh_piece_methods[], eh_stack_methods[], eh_moving_functions[];
void eh_settle_owner(eh_site *site);
/* Those of the seats are counted in `counts`. Returns how many there are in all. */
int eh_count_pieces(const eh_site *site, int counts[static EH_MAX_PLAYERS]);

/* In search.c and routes.c. */
extern const luaL_Reg eh_board_methods[], eh_space_methods[];
extern const luaL_Reg eh_board_route_methods[], eh_route_methods[];

/* In drawing.c. False for a cell of the sheet that is empty, or that the script has written over.
 */
bool eh_is_worth_showing(lua_State *lua, const eh_site *site, const eh_detail *detail);

/* In notes.c. */
void eh_note_used_space(const eh_machine *machine, const eh_site *site, int seat);

#endif
