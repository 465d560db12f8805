/* Battlefield as a scene. */
#include "games/battlefield/scene.h"

#include "games/battlefield/options.h"

typedef enum { SQUARE = 1, CHARACTER, CARD } sort;

typedef struct {
    eh_pool *pool;
    const bf_rules *rules;
    const bf_state *state;
    eh_scene *scene;
} making;

static eh_scene_id id_of(sort kind, int number)
{
    return (eh_scene_id)kind << 16 | (eh_scene_id)number;
}

static eh_scene_id card_id(int seat, int card)
{
    return id_of(CARD, seat * EH_MAX_CARDS + card);
}

static const char *name_of(const making *at, bf_name name)
{
    return eh_format(at->pool, "%s", name.text);
}

static eh_scene_space space_at(const making *at, int square)
{
    const bf_table *table = &at->state->table;
    eh_scene_space space = {id_of(SQUARE, square), name_of(at, bf_square_name(square)),
                            .x = square & 7, .y = square >> 3 & 7,
                            .dark = BF_BLACK & bf_spot(square)};

    if (bf_holds(table->land, square))
        EH_PUSH(at->pool, space.marks, (eh_mark){"terrain", "raised land"});
    if (bf_holds(table->stone, square))
        EH_PUSH(at->pool, space.items, (eh_scene_item){.name = "stone", .count = 1});
    EH_EACH_BIT (character, table->alive)
        if (table->square[character] == square)
            EH_PUSH(at->pool, space.items,
                    (eh_scene_item){id_of(CHARACTER, character),
                                    name_of(at, bf_character_name(character)),
                                    .owner = character / BF_SIDE + 1, .count = 1});
    return space;
}

static void add_plane(const making *at, int plane)
{
    eh_scene_board board = {eh_format(at->pool, "Plane %d", plane + 1), .kind = EH_SQUARES};

    for (int y = 0; y < at->rules->size; y++)
        for (int x = 0; x < at->rules->size; x++)
            EH_PUSH(at->pool, board.spaces, space_at(at, 64 * plane + 8 * y + x));
    EH_PUSH(at->pool, at->scene->boards, board);
}

static eh_scene_item face_up(const making *at, int card, int count)
{
    return (eh_scene_item){.name = at->rules->names[card], .card = true, .count = count};
}

static eh_scene_zone held(const making *at, const char *name, int seat, const bf_cards *cards,
                          int viewer)
{
    eh_scene_zone zone = {.name = name, .kind = EH_SCENE_HAND, .owner = seat + 1};

    for (int place = 0; place < cards->count; place++) {
        eh_scene_item card = {.card = true, .count = 1};

        if (bf_is_privy(viewer, seat)) {
            card = face_up(at, cards->card[place], 1);
            card.id = cards == &at->state->hand[seat] ? card_id(seat, cards->card[place]) : 0;
        }
        EH_PUSH(at->pool, zone.cards, card);
    }
    return zone;
}

static void add_side(const making *at, int seat, int viewer)
{
    const bf_table *table = &at->state->table;
    eh_pool *pool = at->pool;
    eh_scene *scene = at->scene;

    for (int own = BF_SIDE * seat; own < BF_SIDE * seat + at->rules->characters; own++)
        EH_PUSH(pool, scene->players.at[seat].marks,
                (eh_mark){
                    name_of(at, bf_character_name(own)),
                    table->alive >> own & 1
                        ? eh_format(pool, "%d HP", table->hp[own])
                        : eh_format(pool, "died at %s", bf_square_name(table->square[own]).text)});
    EH_PUSH(pool, scene->zones, held(at, "hand", seat, &at->state->hand[seat], viewer));
    if (at->state->traps[seat].count)
        EH_PUSH(pool, scene->zones, held(at, "traps", seat, &at->state->traps[seat], viewer));
}

static void add_sprung(const making *at)
{
    const bf_table *table = &at->state->table;
    eh_scene_zone zone = {.name = "sprung", .kind = EH_SCENE_TABLE, .owner = 2 - table->active};

    for (int place = 0; place < table->sprung_count; place++) {
        const bf_sprung *trap = &table->sprung[place];
        eh_scene_item card = face_up(at, trap->card, 1);

        if (trap->guarded != BF_NOBODY)
            EH_PUSH(at->pool, card.marks,
                    (eh_mark){"guarding", name_of(at, bf_character_name(trap->guarded))});
        EH_PUSH(at->pool, zone.cards, card);
    }
    if (zone.cards.count)
        EH_PUSH(at->pool, at->scene->zones, zone);
}

static void add_piles(const making *at)
{
    eh_scene_zone deck = {.name = "deck", .kind = EH_SCENE_PILE};
    eh_scene_zone discards = {.name = "discards", .kind = EH_SCENE_TABLE};

    if (at->state->deck_count)
        EH_PUSH(at->pool, deck.cards,
                (eh_scene_item){.card = true, .count = at->state->deck_count});
    for (int card = 0; card < at->rules->rows; card++)
        if (at->state->piles[card].discards)
            EH_PUSH(at->pool, discards.cards, face_up(at, card, at->state->piles[card].discards));
    EH_PUSH(at->pool, at->scene->zones, deck);
    EH_PUSH(at->pool, at->scene->zones, discards);
}

static void add_subjects(const making *at, eh_scene_option *option)
{
    bf_verb verb = bf_verb_of(option->action);
    int object = bf_object_of(option->action);

    if (verb == BF_STEP || verb == BF_CHARACTER ||
        (verb == BF_PLAY && bf_needs_caster(&at->rules->cards[object])))
        EH_PUSH(at->pool, option->about, id_of(CHARACTER, bf_character_of(option->action)));
    if (verb == BF_STEP || verb == BF_SQUARE)
        EH_PUSH(at->pool, option->about, id_of(SQUARE, object));
    if (verb == BF_PLAY || verb == BF_LAY_TRAP)
        EH_PUSH(at->pool, option->about, card_id(at->state->table.decider, object));
}

void bf_scene(eh_pool *pool, eh_context *context, const void *state, int viewer, eh_scene *scene)
{
    making at = {pool, context->rules, state, scene};
    eh_text turn = {0};

    for (int plane = 0; plane < at.rules->planes; plane++)
        add_plane(&at, plane);
    EH_EACH (option, scene->options)
        add_subjects(&at, option);
    if (at.state->table.phase <= BF_PLACE_CHARACTER)
        return;
    for (int seat = 0; seat < 2; seat++)
        add_side(&at, seat, viewer);
    add_sprung(&at);
    add_piles(&at);
    bf_turn_text(at.rules, &at.state->table, viewer, &turn);
    scene->prompt = turn.length ? eh_keep(pool, &turn) : NULL;
}
