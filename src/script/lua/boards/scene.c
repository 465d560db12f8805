/* Boards in a scene. */
#include "script/lua/boards/play.h"
#include "script/lua/view.h"

static eh_scene_item sketch_piece(lua_State *lua, const eh_sketch *sketch, const eh_piece *piece)
{
    eh_scene_item item = {.count = 1};

    eh_push_piece(lua, piece);
    if (piece->card) {
        item = eh_sketch_card(lua, sketch);
    } else {
        item.name =
            eh_format(sketch->pool, "%s", eh_machine_of(lua)->boards->kinds.at[piece->kind]);
        lua_pushvalue(lua, -1);
        item.marks = eh_thing_marks(sketch->pool, lua, eh_viewers_of(sketch->viewer));
        item.id = eh_sketch_id(lua, sketch);
    }
    item.owner = piece->owner + 1;
    return item;
}

static eh_marks marks_of(lua_State *lua, const eh_sketch *sketch, const eh_site *site)
{
    eh_pool *pool = sketch->pool;
    eh_marks marks = {0};

    EH_EACH (detail, eh_place_of(eh_machine_of(lua), site)->details)
        if (eh_is_worth_showing(lua, site, detail))
            EH_PUSH(pool, marks,
                    (eh_mark){eh_format(pool, "%s", detail->key),
                              detail->type == LUA_TBOOLEAN ? NULL
                                                           : eh_format(pool, "%s", detail->text)});
    eh_push_site(lua, site);

    eh_marks written = eh_thing_marks(pool, lua, eh_viewers_of(sketch->viewer));

    EH_EACH (mark, written)
        EH_PUSH(pool, marks, *mark);
    return marks;
}

static eh_scene_space sketch_site(lua_State *lua, const eh_sketch *sketch, const eh_site *site)
{
    const eh_machine *machine = eh_machine_of(lua);
    const eh_place *place = eh_place_of(machine, site);
    eh_scene_space space = {.name = eh_format(sketch->pool, "%s", place->name.text),
                            .x = place->across,
                            .y = EH_MAX(0, place->y - 1),
                            .marks = marks_of(lua, sketch, site)};

    eh_push_site(lua, site);
    space.id = eh_sketch_id(lua, sketch);
    for (const eh_piece *piece = site->top; piece; piece = piece->below)
        EH_PUSH(sketch->pool, space.items, sketch_piece(lua, sketch, piece));
    if (eh_surface_of(machine, site)->layout->kind == EH_PLACES)
        EH_EACH (link, place->links)
            EH_PUSH(sketch->pool, space.roads, (eh_scene_road){link->to, link->length});
    return space;
}

void eh_sketch_boards(lua_State *lua, const eh_sketch *sketch)
{
    EH_EACH (surface, eh_machine_of(lua)->boards->surfaces) {
        const eh_layout *layout = surface->layout;
        eh_scene_board board = {eh_format(sketch->pool, "%s", layout->name.text), layout->kind,
                                .owner = surface->owner + 1};

        for (int place = 0; place < layout->places.count; place++)
            EH_PUSH(sketch->pool, board.spaces, sketch_site(lua, sketch, &surface->sites[place]));
        EH_PUSH(sketch->pool, sketch->scene->boards, board);
    }
}
