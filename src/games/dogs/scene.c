/* Ambulance Dogs as a scene. Its state holds no secret, so all viewers get the same. */
#include "games/dogs/scene.h"

#include "games/dogs/play.h"

static eh_scene_id id_of(int square)
{
    return (eh_scene_id)square + 1;
}

static eh_scene_space space_at(eh_pool *pool, const dogs_state *state, int square)
{
    eh_scene_space space = {id_of(square), dogs_square_name(square), .x = square % 8,
                            .y = square / 8};

    for (int seat = 0; seat < DOGS_MAX_PLAYERS; seat++)
        if (state->dog[seat] == eh_bit(square))
            EH_PUSH(pool, space.items,
                    (eh_scene_item){.name = "dog", .owner = seat + 1, .count = 1});
    if (state->cards & eh_bit(square))
        EH_PUSH(pool, space.items, (eh_scene_item){.card = true, .count = 1});
    return space;
}

void dogs_scene(eh_pool *pool, eh_context *context, const void *memory, int viewer, eh_scene *scene)
{
    const dogs_rules *rules = context->rules;
    const dogs_state *state = memory;
    eh_scene_board grid = {eh_format(pool, "Round %d of %d", state->round, rules->rounds),
                           .kind = EH_SQUARES};
    eh_scene_zone unseen = {.name = "cards not yet seen", .kind = EH_SCENE_TABLE};

    (void)viewer;
    for (int y = 0; y < rules->height; y++)
        for (int x = 0; x < rules->width; x++)
            EH_PUSH(pool, grid.spaces, space_at(pool, state, 8 * y + x));
    EH_PUSH(pool, scene->boards, grid);
    for (int card = 0; card < rules->rows; card++)
        if (dogs_unseen_copies(state, card))
            EH_PUSH(pool, unseen.cards,
                    (eh_scene_item){.name = rules->names[card],
                                    .card = true,
                                    .count = dogs_unseen_copies(state, card)});
    EH_PUSH(pool, scene->zones, unseen);
    for (int seat = 0; seat < rules->players; seat++)
        EH_PUSH(pool, scene->players.at[seat].marks,
                (eh_mark){"score", eh_format(pool, "%d", state->score[seat])});
    EH_EACH (option, scene->options)
        EH_PUSH(pool, option->about, id_of((int)option->action));
}
