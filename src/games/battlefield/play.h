/* Battlefield from set-up to its end. It is inline so that kernels and agents compile it in. */
#ifndef EH_GAMES_BATTLEFIELD_PLAY_H
#define EH_GAMES_BATTLEFIELD_PLAY_H

#include "games/battlefield/combat.h"

#include <string.h>

static inline void bf_begin_turn(eh_context *context, bf_state *state, int seat, eh_rng *chance)
{
    const bf_rules *rules = context->rules;
    bf_table *table = &state->table;

    table->active = (int8_t)seat;
    table->points = table->roll = (int16_t)eh_roll(rules->move, chance);
    table->stepper = table->forced = BF_NOBODY;
    table->retired = table->attacked = table->attacked_twice = 0;
    table->card_played = table->god_played = table->extra_played = false;
    table->extra_card = table->backstab_card = -1;
    EH_TELL(context->notes, "Seat %d rolls %d to move.", seat + 1, table->roll);
    if (state->traps[!seat].count && table->roll >= BF_FORCED_RUN_ROLL &&

        bf_laid_trap(context, state, !seat, 1U << BF_FORCED_RUN) >= 0)
        bf_ask(table, BF_MAY_FORCE, !seat);
    else
        bf_ask(table, BF_ACT, seat);
}

/* The opponent's traps go after the draw, so they miss a shuffle that it causes. */
static inline void bf_end_turn(eh_context *context, bf_state *state, eh_rng *chance)
{
    const bf_rules *rules = context->rules;
    bf_table *table = &state->table;
    int seat = table->active;
    bf_cards *unsprung = &state->traps[!seat];
    bool raised = false;

    if (state->traps[seat].count)
        EH_TELL(context->notes, "Seat %d has laid %d face down.", seat + 1,
                state->traps[seat].count);
    bf_draw(context, state, seat, rules->draw, chance);
    for (int place = 0; place < unsprung->count; place++)
        bf_discard(state, unsprung->card[place]);
    for (int place = 0; place < table->sprung_count; place++)
        bf_discard(state, table->sprung[place].card);
    *unsprung = (bf_cards){0};
    table->sprung_count = 0;

    EH_EACH_BIT (own, table->alive & bf_side(seat))
        raised |= bf_is_raised(table, own);
    eh_note_add(context->notes, BF_TURNS_RAISED, raised);
    if (++table->turns == rules->max_turns)
        bf_end_game(context->notes, table);
    else
        bf_begin_turn(context, state, !seat, chance);
}

static inline void bf_begin_play(eh_context *context, bf_state *state, int first, eh_rng *chance)
{
    state->table.first_mover = (int8_t)first;
    bf_begin_turn(context, state, first, chance);
}

static inline void bf_end_setup(eh_context *context, bf_state *state, eh_rng *chance)
{
    const bf_rules *rules = context->rules;
    int rolls[2] = {0, 0};

    bf_draw(context, state, 0, rules->hand, chance);
    bf_draw(context, state, 1, rules->hand, chance);
    if (rules->first != BF_NOBODY) {
        bf_begin_play(context, state, rules->first, chance);
        return;
    }
    while (rolls[0] == rolls[1]) {
        rolls[0] = 1 + eh_rng_below(chance, 6);
        rolls[1] = 1 + eh_rng_below(chance, 6);
    }
    EH_TELL(context->notes, "Seat 1 rolls %d and seat 2 rolls %d: the lower says who starts.",
            rolls[0], rolls[1]);
    bf_ask(&state->table, BF_WHO_STARTS, rolls[1] < rolls[0]);
}

/* Goes on to the next placement, past any kind of piece that has run out. */
static inline void bf_next_placement(eh_context *context, bf_state *state, eh_rng *chance)
{
    const bf_rules *rules = context->rules;
    bf_table *table = &state->table;
    const int each[] = {rules->lands, rules->stones, rules->characters};

    for (; table->phase <= BF_PLACE_CHARACTER; table->phase++, table->placed = 0) {
        if (table->placed < 2 * each[table->phase]) {
            table->decider = (int8_t)(table->placed & 1);
            return;
        }
    }
    bf_end_setup(context, state, chance);
}

static inline void bf_place(eh_context *context, bf_state *state, int square, eh_rng *chance)
{
    const bf_rules *rules = context->rules;
    bf_table *table = &state->table;
    int character = BF_SIDE * table->decider + table->placed / 2;

    bf_toggle(table->phase == BF_PLACE_LAND ? table->land : table->free, square);
    if (table->phase == BF_PLACE_STONE)
        bf_toggle(table->stone, square);
    if (table->phase == BF_PLACE_CHARACTER) {
        table->square[character] = (uint8_t)square;
        table->hp[character] = rules->hp;
        table->alive |= (uint8_t)(1U << character);
        eh_note_square(context->notes, BF_START_MAP, (square & 7) + rules->size * (square >> 3 & 7),
                       table->decider);
    }
    table->placed++;
    bf_next_placement(context, state, chance);
}

static inline void bf_start(eh_context *context, void *memory, eh_rng *chance)
{
    const bf_rules *rules = context->rules;
    bf_state *state = memory;
    bf_table *table = &state->table;

    memset(state, 0, bf_state_size(rules));
    for (int card = 0; card < rules->rows; card++)
        state->piles[card] = (bf_pile){(uint16_t)rules->cards[card].copies, 0};
    state->deck_count = rules->deck_size;
    for (int plane = 0; plane < rules->planes; plane++)
        table->free[plane] = rules->grid;
    table->first_mover = table->first_killer = BF_NOBODY;
    table->stepper = table->forced = table->caster = BF_NOBODY;
    table->extra_card = table->backstab_card = -1;
    bf_next_placement(context, state, chance);
    while (rules->random_setup && table->phase <= BF_PLACE_CHARACTER) {
        bf_board squares[BF_PLANES];

        bf_square_options(rules, table, squares);
        bf_place(context, state, bf_pick_square(squares, chance), chance);
    }
}

/* When another character steps, the one that stepped last is retired. */
EH_INLINE void bf_pay_for_step(bf_table *table, int character, int cost)
{
    /* BF_NOBODY's bit falls outside the set. */
    table->retired |= (uint8_t)((unsigned)(table->stepper != character) << (table->stepper & 31));
    table->stepper = (int8_t)character;
    table->points = (int16_t)(table->points - cost);
}

EH_INLINE int bf_step_cost(const bf_rules *rules, bool climbs)
{
    return 1 + (-climbs & (rules->plane_cost - 1));
}

EH_INLINE void bf_step(const bf_rules *rules, bf_table *table, eh_action action)
{
    int character = bf_character_of(action);
    int square = bf_object_of(action);

    bf_pay_for_step(table, character,
                    bf_step_cost(rules, square >> 6 != table->square[character] >> 6));
    bf_relocate(table, character, square);
}

static inline void bf_revive(eh_context *context, bf_table *table, int character, int hp)
{
    table->hp[character] = hp ? hp : 1;
    table->alive |= (uint8_t)(1U << character);
    table->revivers |= (uint8_t)(1U << table->active);
    bf_toggle(table->free, table->square[character]);
    eh_note_value(context->notes, table->card, table->hp[character]);
    EH_TELL(context->notes, "%s returns with %d HP.", bf_character_name(character).text,
            table->hp[character]);
}

/* The last decision of a card that deals no damage: its effect happens, unless it is a dud. */
static inline void bf_take_effect(eh_context *context, bf_table *table, int aim, eh_rng *chance)
{
    const bf_rules *rules = context->rules;
    const bf_card *card = &rules->cards[table->card];
    int effect = card->effect;
    int hp = effect == BF_REVIVE && bf_rolls_for_hp(card) ? eh_roll(card->damage, chance)
                                                          : rules->hp / 2;

    table->phase = BF_ACT;
    if (effect == BF_TELEPORT)
        bf_pay_for_step(table, table->caster, 1);
    if (eh_is_dud(context, table->card, table->active))
        return;
    /* These two achieve something only once an attack makes use of them. */
    if (effect == BF_EXTRA_ATTACK || effect == BF_BACKSTAB) {
        *(effect == BF_BACKSTAB ? &table->backstab_card : &table->extra_card) = table->card;
        return;
    }
    eh_note_success(context->notes, table->card, true);
    if (effect == BF_TELEPORT) {
        bf_relocate(table, table->caster, aim);
    } else if (effect == BF_REVIVE) {
        bf_revive(context, table, aim, hp);
    } else if (effect == BF_MOVE_LAND) {
        bf_toggle(table->land, table->piece);
        bf_toggle(table->land, aim);
    } else {
        bf_toggle(table->stone, table->piece);
        bf_toggle(table->free, table->piece);
        bf_toggle(table->stone, aim);
        bf_toggle(table->free, aim);
    }
}

static inline void bf_aim(eh_context *context, bf_state *state, int aim, eh_rng *chance)
{
    bf_table *table = &state->table;
    const bf_card *card = &((const bf_rules *)context->rules)->cards[table->card];

    if (bf_deals_damage(card)) {
        bf_fire(context, state, aim, chance);
    } else if (table->phase == BF_AIM &&
               (card->effect == BF_MOVE_STONE || card->effect == BF_MOVE_LAND)) {
        table->piece = (uint8_t)aim;
        table->phase = BF_PUT_DOWN;
    } else {
        bf_take_effect(context, table, aim, chance);
    }
}

static inline void bf_use_attack(eh_notes *notes, bf_table *table, int caster)
{
    unsigned again = table->attacked & 1U << caster;

    if (again && !table->attacked_twice)
        eh_note_success(notes, table->extra_card, true);
    table->attacked_twice |= (uint8_t)again;
    table->attacked |= (uint8_t)(1U << caster);
}

static inline void bf_play_card(eh_context *context, bf_state *state, int row, int caster,
                                eh_rng *chance)
{
    enum {
        UNAIMED = 1 << BF_BLACK_SQUARES | 1 << BF_WHITE_SQUARES | 1 << BF_CROSS | 1 << BF_MISSILE |
                  1 << BF_EXTRA_ATTACK | 1 << BF_BACKSTAB
    };
    bf_table *table = &state->table;
    const bf_card *card = &((const bf_rules *)context->rules)->cards[row];

    bf_cards_remove(&state->hand[table->active], row);
    bf_discard(state, row);
    eh_note_use(context->notes, row, table->active);
    table->card = (uint8_t)row;
    table->caster = (int8_t)(bf_needs_caster(card) ? caster : BF_NOBODY);
    table->card_played = true;
    table->god_played = card->type == BF_GOD;
    if (bf_needs_caster(card))
        bf_use_attack(context->notes, table, caster);
    if (card->effect == BF_EXTRA_ATTACK) {
        table->extra_played = true;
        table->points = (int16_t)(table->points - table->roll / 2);
    }
    if (eh_is_dud(context, row, table->active))
        EH_TELL(context->notes, "It is a dud.");
    table->phase = BF_AIM;
    if (UNAIMED >> card->effect & 1)
        bf_aim(context, state, 0, chance);
}

static inline void bf_act(eh_context *context, bf_state *state, eh_action action, eh_rng *chance)
{
    if (bf_verb_of(action) == BF_STEP)
        bf_step(context->rules, &state->table, action);
    else if (bf_verb_of(action) == BF_PLAY)
        bf_play_card(context, state, bf_object_of(action), bf_character_of(action), chance);
    else
        state->table.phase = BF_LAY;
}

static inline void bf_answer_roll(eh_context *context, bf_state *state, eh_action action)
{
    bf_table *table = &state->table;

    if (bf_verb_of(action) == BF_CHARACTER &&
        !eh_is_dud(context, bf_spring(context, state, 1U << BF_FORCED_RUN, BF_NOBODY),
                   !table->active)) {
        table->forced = (int8_t)bf_character_of(action);
        EH_TELL(context->notes, "Only %s may move this turn.",
                bf_character_name(table->forced).text);
    }
    bf_ask(table, BF_ACT, table->active);
}

static inline void bf_lay(eh_context *context, bf_state *state, int card)
{
    int seat = state->table.active;

    bf_cards_remove(&state->hand[seat], card);
    bf_cards_add(&state->traps[seat], card);
    eh_note_use(context->notes, card, seat);
}

static inline void bf_apply(eh_context *context, void *memory, eh_action action, eh_rng *chance)
{
    bf_state *state = memory;

    switch (state->table.phase) {
    case BF_ACT:
        bf_act(context, state, action, chance);
        break;
    case BF_AIM:
    case BF_PUT_DOWN:
        /* An aim has a character or an object, never both. */
        bf_aim(context, state, bf_character_of(action) | bf_object_of(action), chance);
        break;
    case BF_LAY:
        if (bf_verb_of(action) == BF_PASS)
            bf_end_turn(context, state, chance);
        else
            bf_lay(context, state, bf_object_of(action));
        break;
    case BF_MAY_SPRING:
    case BF_RECIPIENT:
        bf_answer_hit(context, state, action);
        break;
    case BF_MAY_FORCE:
        bf_answer_roll(context, state, action);
        break;
    case BF_WHO_STARTS:
        bf_begin_play(context, state, bf_object_of(action), chance);
        break;
    default:
        bf_place(context, state, bf_object_of(action), chance);
    }
}

static inline int bf_mover(eh_context *context, const void *state)
{
    (void)context;
    return ((const bf_state *)state)->table.decider;
}

static inline int bf_turns(eh_context *context, const void *state)
{
    (void)context;
    return ((const bf_state *)state)->table.turns;
}

static inline void bf_scores(eh_context *context, const void *state, int32_t *scores)
{
    const bf_table *table = &((const bf_state *)state)->table;

    (void)context;
    scores[0] = scores[1] = 0;
    EH_EACH_BIT (character, table->alive)
        scores[character / BF_SIDE] += table->hp[character];
}

static inline void bf_outcome(eh_context *context, const void *state, eh_outcome *outcome)
{
    const bf_table *table = &((const bf_state *)state)->table;
    int winner = bf_winner(table);

    (void)context;
    outcome->unfinished = winner == BF_NOBODY && table->alive;
    if (!outcome->unfinished)
        eh_outcome_share(outcome, 2, winner == BF_NOBODY ? 3 : 1U << winner);
}

#endif
