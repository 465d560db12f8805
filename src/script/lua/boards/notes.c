/* What the engine is told of the boards, for its heat maps. The boards that each player has are
 * noted as one. */
#include "script/lua/boards/play.h"

#include <stdio.h>

enum { DEEPEST = 4 };

void eh_shape_boards(const eh_machine *machine, eh_board_room *room, eh_shape *shape)
{
    int links = 0;

    shape->boards = room->boards;
    EH_EACH (layout, machine->boards->layouts) {
        char *name = room->names[EH_MAX_SPACES + shape->board_count];
        int at = layout->first_note;

        snprintf(name, sizeof *room->names, "%s", layout->name.text);
        room->boards[shape->board_count++] =
            (eh_board){name, layout->kind, layout->places.count, room->spaces + at};
        EH_EACH (place, layout->places) {
            eh_board_space *space = &room->spaces[at];

            snprintf(room->names[at], sizeof *room->names, "%s", place->name.text);
            *space = (eh_board_space){room->names[at++], place->across, EH_MAX(0, place->y - 1),
                                      .neighbours = room->neighbours + links};
            EH_EACH (link, place->links) {
                if (layout->kind == EH_PLACES && links < EH_MAX_LINKS) {
                    room->neighbours[links++] = link->to;
                    space->neighbour_count++;
                }
            }
        }
        shape->facts[0] = (eh_fact){"spaces", "spaces", at};
    }
}

void eh_note_used_space(const eh_machine *machine, const eh_site *site, int seat)
{
    const eh_surface *board = eh_surface_of(machine, site);

    if (seat != EH_NOBODY && (board->owner == EH_NOBODY || board->owner == seat))
        eh_note_used(machine->notes, board->layout->first_note + site->place, seat);
}

static void note_parts(lua_State *lua, const eh_machine *machine, int depth)
{
    const eh_thing *thing = eh_thing_at(lua, -1);

    if (thing && thing->kind == EH_SPACE_THING)
        eh_note_used_space(machine, (const eh_site *)thing, machine->world->mover);
    if (thing || !lua_istable(lua, -1) || depth == DEEPEST)
        return;
    for (int i = 1; lua_rawgeti(lua, -1, i) != LUA_TNIL; i++, lua_pop(lua, 1))
        note_parts(lua, machine, depth + 1);
    lua_pop(lua, 1);
}

void eh_note_picked_spaces(lua_State *lua, const eh_machine *machine)
{
    note_parts(lua, machine, 0);
}

void eh_note_held_spaces(const eh_machine *machine, eh_notes *notes)
{
    EH_EACH (board, machine->boards->surfaces) {
        for (int place = 0; place < board->layout->places.count; place++) {
            int seat = board->sites[place].owner;

            if (seat != EH_NOBODY && (board->owner == EH_NOBODY || board->owner == seat))
                eh_note_held(notes, board->layout->first_note + place, seat);
        }
    }
}
