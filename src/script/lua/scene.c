/* A position as a scene. */
#include "script/lua/boards/boards.h"
#include "script/lua/view.h"

enum { DEEPEST = 4 };

/* Whoever sees everything is shown the mover's options, so things get the mover's keys. */
eh_scene_id eh_sketch_id(lua_State *lua, const eh_sketch *sketch)
{
    int mover = eh_machine_of(lua)->world->mover;

    return eh_thing_key(lua, sketch->viewer == EH_SPECTATOR ? EH_MAX(0, mover) : sketch->viewer);
}

eh_scene_item eh_sketch_card(lua_State *lua, const eh_sketch *sketch)
{
    const eh_card *card = eh_check_card(lua, -1);
    unsigned viewers = eh_viewers_of(sketch->viewer);
    eh_scene_item item = {.card = true, .count = 1};

    if (!eh_is_hidden(card, viewers)) {
        item.name = eh_machine_of(lua)->setup->card_names[card->row];
        lua_pushvalue(lua, -1);
        item.marks = eh_thing_marks(sketch->pool, lua, viewers);
    }
    item.id = eh_sketch_id(lua, sketch);
    return item;
}

static eh_scene_zone sketch_zone(lua_State *lua, const eh_sketch *sketch, int id)
{
    static const eh_scene_zone_kind kinds[] = {
        [EH_HAND] = EH_SCENE_HAND, [EH_PILE] = EH_SCENE_PILE, [EH_ON_TABLE] = EH_SCENE_TABLE};
    const eh_zone *zone = eh_push_zone(lua, id);
    eh_scene_zone seen = {.name = eh_format(sketch->pool, "%s", zone->name.text),
                          .kind = kinds[zone->kind],
                          .owner = zone->owner + 1};

    for (int position = zone->count; position; position--) {
        lua_rawgeti(lua, -1, position);
        EH_PUSH(sketch->pool, seen.cards, eh_sketch_card(lua, sketch));
    }
    seen.id = eh_sketch_id(lua, sketch);
    return seen;
}

/* Pops a part of an option. As in its text, a table with a `name` is looked into no further. */
static void add_subjects(lua_State *lua, const eh_sketch *sketch, eh_scene_option *option,
                         int depth)
{
    int part = lua_gettop(lua);

    if (eh_thing_at(lua, part)) {
        EH_PUSH(sketch->pool, option->about, eh_sketch_id(lua, sketch));
    } else if (lua_istable(lua, part) && depth < DEEPEST) {
        lua_pushliteral(lua, "name");
        if (lua_rawget(lua, part) != LUA_TNIL)
            add_subjects(lua, sketch, option, depth + 1);
        else
            for (int i = 1; lua_rawgeti(lua, part, i) != LUA_TNIL; i++)
                add_subjects(lua, sketch, option, depth + 1);
    }
    lua_settop(lua, part - 1);
}

static void sketch_options(lua_State *lua, const eh_sketch *sketch)
{
    const eh_world *world = eh_machine_of(lua)->world;

    lua_rawgeti(lua, LUA_REGISTRYINDEX, EH_SLOT_OPTIONS);
    for (int i = 0; i < sketch->scene->options.count; i++) {
        eh_scene_option *option = &sketch->scene->options.at[i];

        lua_rawgeti(lua, -1, eh_option_of(world, option->action, i)->item);
        add_subjects(lua, sketch, option, 0);
    }
    lua_pop(lua, 1);
}

void eh_sketch_position(lua_State *lua, const eh_sketch *sketch)
{
    const eh_machine *machine = eh_machine_of(lua);
    eh_pool *pool = sketch->pool;
    eh_scene *scene = sketch->scene;
    eh_text shown = {0};

    luaL_checkstack(lua, 32, NULL);
    sketch_options(lua, sketch);
    eh_add_shown(lua, sketch->viewer, &shown);
    scene->text = shown.length ? eh_keep(pool, &shown) : NULL;
    if (machine->boards)
        eh_sketch_boards(lua, sketch);
    for (int seat = 0; seat < scene->players.count; seat++) {
        eh_push_player(lua, seat);
        scene->players.at[seat].id = eh_sketch_id(lua, sketch);
        scene->players.at[seat].marks =
            eh_player_marks(pool, lua, seat, eh_viewers_of(sketch->viewer));
    }
    for (int id = 1; id <= machine->world->zone_count; id++)
        if (!machine->boards || !eh_is_board_zone(lua, id))
            EH_PUSH(pool, scene->zones, sketch_zone(lua, sketch, id));
    if (eh_push_prompt(lua, sketch->viewer))
        scene->prompt = eh_format(pool, "%s", lua_tostring(lua, -1));
}
