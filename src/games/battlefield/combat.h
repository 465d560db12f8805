/* Damage, traps and deaths. */
#ifndef EH_GAMES_BATTLEFIELD_COMBAT_H
#define EH_GAMES_BATTLEFIELD_COMBAT_H

#include "games/battlefield/options.h"

EH_INLINE void bf_ask(bf_table *table, bf_phase phase, int seat)
{
    table->phase = (uint8_t)phase;
    table->decider = (int8_t)seat;
}

/* The seat that has won outright, or BF_NOBODY. */
EH_INLINE int bf_winner(const bf_table *table)
{
    bool first = table->alive & bf_side(0);
    bool second = table->alive & bf_side(1);

    return first == second ? BF_NOBODY : second;
}

static inline void bf_end_game(eh_notes *notes, bf_table *table)
{
    int winner = bf_winner(table);

    bf_ask(table, BF_ENDED, EH_OVER);
    eh_note_set(notes, BF_FIRST_MOVER_WON, winner == table->first_mover);
    if (table->first_killer == 0 || table->first_killer == 1)
        eh_note_set(notes, BF_FIRST_KILL_WON, winner == table->first_killer);
    if (table->revivers == 1 || table->revivers == 2)
        eh_note_set(notes, BF_REVIVER_WON, winner == table->revivers - 1);
}

static inline void bf_settle_deaths(eh_notes *notes, bf_table *table)
{
    enum { BOTH_AT_ONCE = 2 };
    unsigned dead = 0;

    EH_EACH_BIT (character, table->alive)
        dead |= (unsigned)(table->hp[character] <= 0) << character;
    bf_ask(table, BF_ACT, table->active);
    if (!dead)
        return;
    EH_EACH_BIT (character, dead) {
        table->hp[character] = 0;
        bf_toggle(table->free, table->square[character]);
        eh_note_add(notes, BF_KILLS, 1);
        EH_TELL(notes, "%s dies.", bf_character_name(character).text);
    }
    table->alive ^= (uint8_t)dead;
    if (table->first_killer == BF_NOBODY)
        table->first_killer = (int8_t)(!(dead & bf_side(0))   ? 0
                                       : !(dead & bf_side(1)) ? 1
                                                              : BOTH_AT_ONCE);
    if (!(table->alive & bf_side(0)) || !(table->alive & bf_side(1))) {
        table->turns++;
        bf_end_game(notes, table);
    }
}

static inline void bf_wound(eh_notes *notes, bf_table *table, int character, int damage)
{
    table->hp[character] -= damage;
    EH_TELL(notes, "%s takes %d damage, and has %d HP.", bf_character_name(character).text, damage,
            table->hp[character] > 0 ? table->hp[character] : 0);
}

/* The next victim takes what is left of the card's damage. */
static inline void bf_hit(eh_notes *notes, bf_table *table, int damage)
{
    int victim = bf_next_victim(table);

    table->victims ^= (uint8_t)(1U << victim);
    bf_wound(notes, table, victim, damage);
    if (victim / BF_SIDE == table->active) {
        eh_note_add(notes, BF_FRIENDLY_DAMAGE, damage);
        return;
    }
    table->hurt_enemy |= damage > 0;
    eh_note_value(notes, table->card, damage);
    if (table->caster != BF_NOBODY &&
        table->square[table->caster] >> 6 != table->square[victim] >> 6)
        eh_note_add(notes, BF_DAMAGE_ACROSS_PLANES, damage);
}

/* A trap guards the next victim. `recipient` takes what it sends on, which no trap can stop. */
static inline void bf_guard(eh_context *context, bf_table *table, int trap, int recipient)
{
    int effect = ((const bf_rules *)context->rules)->cards[trap].effect;
    int damage = table->damage;
    int kept_off = effect == BF_DIVERT  ? damage / 2
                   : effect == BF_DECOY ? damage - damage / 2
                                        : damage;

    if (eh_is_dud(context, trap, !table->active)) {
        bf_hit(context->notes, table, damage);
        return;
    }
    eh_note_value(context->notes, trap, kept_off);
    bf_hit(context->notes, table, damage - kept_off);
    if (effect == BF_DIVERT || effect == BF_REFLECT)
        bf_wound(context->notes, table, recipient, kept_off);
}

/* False if the trap's owner must first name a recipient. */
static inline bool bf_trap_applies(eh_context *context, bf_table *table, int trap)
{
    if (((const bf_rules *)context->rules)->cards[trap].effect != BF_DIVERT) {
        bf_guard(context, table, trap, table->caster);
        return true;
    }
    table->trap = (uint8_t)trap;
    bf_ask(table, BF_RECIPIENT, !table->active);
    return false;
}

/* A sprung trap with one of `effects` that is bound to the character, or -1. */
static inline int bf_bound_trap(const bf_rules *rules, const bf_table *table, int character,
                                unsigned effects)
{
    for (const bf_sprung *trap = table->sprung; trap < table->sprung + table->sprung_count; trap++)
        if (trap->guarded == character && (effects >> rules->cards[trap->card].effect & 1))
            return trap->card;
    return -1;
}

/* Turns a laid trap face up, and returns it. */
static inline int bf_spring(eh_context *context, bf_state *state, unsigned effects, int guarded)
{
    bf_table *table = &state->table;
    int owner = !table->active;
    int trap = bf_laid_trap(context, state, owner, effects);

    bf_cards_remove(&state->traps[owner], trap);
    table->sprung[table->sprung_count++] = (bf_sprung){(uint8_t)trap, (int8_t)guarded};
    eh_note_add(context->notes, BF_TRAPS_SPRUNG, 1);
    eh_note_success(context->notes, trap, !eh_is_dud(context, trap, owner));
    EH_TELL(context->notes, "Seat %d springs %s%s.", owner + 1,
            ((const bf_rules *)context->rules)->names[trap],
            eh_is_dud(context, trap, owner) ? " (a dud)" : "");
    return trap;
}

/* Goes through the victims until the card is resolved, or the defender has a decision. */
static inline void bf_resolve_hits(eh_context *context, bf_state *state)
{
    const bf_rules *rules = context->rules;
    bf_table *table = &state->table;
    int defender = !table->active;

    while (table->victims) {
        int victim = bf_next_victim(table);
        unsigned effects =
            victim / BF_SIDE == defender ? bf_traps_against(&rules->cards[table->card]) : 0;
        int bound = bf_bound_trap(rules, table, victim, effects);

        if (bound >= 0) {
            if (!bf_trap_applies(context, table, bound))
                return;
        } else if (bf_laid_trap(context, state, defender, effects) >= 0) {
            bf_ask(table, BF_MAY_SPRING, defender);
            return;
        } else {
            bf_hit(context->notes, table, table->damage);
        }
    }
    eh_note_success(context->notes, table->card, table->hurt_enemy);
    bf_settle_deaths(context->notes, table);
}

/* The damaging card in play goes off. Its damage is rolled once, even if it hits nobody. */
static inline void bf_fire(eh_context *context, bf_state *state, int aim, eh_rng *chance)
{
    const bf_rules *rules = context->rules;
    bf_table *table = &state->table;
    const bf_card *card = &rules->cards[table->card];

    table->damage = eh_roll(card->damage, chance);
    table->hurt_enemy = false;
    table->victims =
        eh_is_dud(context, table->card, table->active)
            ? 0
            : (uint8_t)bf_victims(rules, table, card, table->active, table->caster, aim);
    if (card->type == BF_ATTACK && card->effect != BF_DRAIN && bf_is_raised(table, table->caster))
        table->damage += rules->high_ground;
    if (card->effect == BF_MELEE && table->backstab_card >= 0) {
        table->damage *= BF_BACKSTAB_TIMES;
        eh_note_success(context->notes, table->backstab_card,
                        table->victims & bf_side(!table->active));
        table->backstab_card = -1;
    }
    if (table->victims) {
        bf_resolve_hits(context, state);
    } else {
        EH_TELL(context->notes, "It hits nobody.");
        table->phase = BF_ACT;
    }
}

static inline void bf_answer_hit(eh_context *context, bf_state *state, eh_action action)
{
    const bf_rules *rules = context->rules;
    bf_table *table = &state->table;

    if (bf_verb_of(action) == BF_PASS) {
        bf_hit(context->notes, table, table->damage);
    } else if (bf_verb_of(action) == BF_CHARACTER) {
        bf_guard(context, table, table->trap, bf_character_of(action));
    } else {
        int trap = bf_spring(context, state, bf_traps_against(&rules->cards[table->card]),
                             bf_next_victim(table));

        if (!bf_trap_applies(context, table, trap))
            return;
    }
    bf_resolve_hits(context, state);
}

#endif
