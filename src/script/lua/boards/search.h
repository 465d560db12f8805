/* One question about a board. A filter may ask some of its own, so all that a search needs is on
 * the C stack. */
#ifndef EH_SCRIPT_LUA_BOARDS_SEARCH_H
#define EH_SCRIPT_LUA_BOARDS_SEARCH_H

#include "script/lua/boards/play.h"

typedef struct {
    lua_State *lua;
    const eh_surface *board;
    const eh_place *places;
    const eh_site *start; /* NULL for the whole board */
    eh_filter filter;
    const eh_site *like; /* if set, it stands in for the filter */
    int count;           /* in the list that is being made */
} eh_search;

/* Of the first argument. The filter starts at this index. */
eh_search eh_search_board(lua_State *lua, int filter);
eh_search eh_search_space(lua_State *lua, int filter);
bool eh_search_passes(const eh_search *at, int place);
/* Of the space that is the second argument. */
int eh_other_place(const eh_search *at);

/* The first pushes a list, to which the second adds. */
void eh_start_list(eh_search *at, int room);
void eh_list_place(eh_search *at, int place);

#endif
