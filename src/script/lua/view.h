/* What some seats may see of a position, for both its text and its scene. `viewers` has a bit for
 * each, and none for one who sees everything. All but the last are for use within a call. */
#ifndef EH_SCRIPT_LUA_VIEW_H
#define EH_SCRIPT_LUA_VIEW_H

#include "core/scene.h"
#include "script/lua/machine.h"

static inline unsigned eh_viewers_of(int viewer)
{
    return viewer == EH_SPECTATOR ? 0 : 1U << viewer;
}

static inline bool eh_is_hidden(const eh_card *card, unsigned viewers)
{
    return viewers & ~(unsigned)card->known;
}

/* The numbers, texts, switches and secrets that the script keeps on a player. */
eh_marks eh_player_marks(eh_pool *pool, lua_State *lua, int seat, unsigned viewers);
/* The numbers, texts, switches and things that it keeps on a card, piece or space, which is popped.
 */
eh_marks eh_thing_marks(eh_pool *pool, lua_State *lua, unsigned viewers);
/* What the script's `show` returns, line by line and without control characters. */
void eh_add_shown(lua_State *lua, int viewer, eh_text *text);
/* False if there is no prompt that the viewer may read. */
bool eh_push_prompt(lua_State *lua, int viewer);

/* In options.c. What the seat can see of the thing on top of the stack, which it pops. */
uint64_t eh_thing_key(lua_State *lua, int seat);

/* In scene.c. */
typedef struct eh_sketch {
    eh_pool *pool;
    eh_scene *scene;
    int viewer;
} eh_sketch;

void eh_sketch_position(lua_State *lua, const eh_sketch *sketch);
/* Each pops a thing. */
eh_scene_id eh_sketch_id(lua_State *lua, const eh_sketch *sketch);
eh_scene_item eh_sketch_card(lua_State *lua, const eh_sketch *sketch);

/* In boards/scene.c. */
void eh_sketch_boards(lua_State *lua, const eh_sketch *sketch);

/* In interface.c. */
eh_scene_maker eh_script_scene;

#endif
