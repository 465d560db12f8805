/* Makes plans and follows them, and takes the decisions that need none. */
#include "agents/battlefield/danger.h"
#include "agents/battlefield/terrain.h"
#include "agents/battlefield/turn.h"

#include <float.h>
#include <stdlib.h>

static void write_plan(bf_mind *mind, bf_errand errand, bf_plan *plan)
{
    *plan = (bf_plan){.turn = mind->table->turns + 1,
                      .card = (int16_t)errand.card,
                      .character = (int8_t)errand.character,
                      .held = mind->hand->count,
                      .points = (uint8_t)mind->table->points,
                      .cost = (uint8_t)errand.cost,
                      .route = {(uint8_t)errand.square}};
    if (errand.cost)
        bf_trace(mind->rules, bf_walks_of(mind, errand.character), errand.square, errand.cost,
                 plan->route);
}

/* False if the plan is done or does not fit. Its place is read from the points spent, since the
 * engine takes forced steps, and `noise` random ones, without asking. */
EH_INLINE bool follow(const bf_rules *rules, const bf_state *state, const bf_plan *plan,
                      eh_action *action)
{
    const bf_table *table = &state->table;
    int spent = plan->points - table->points;
    int character = EH_MAX(plan->character, 0);

    if (plan->turn != table->turns + 1 || plan->held != state->hand[table->active].count ||
        spent < 0 || spent > plan->cost)
        return false;
    if (plan->character != BF_NOBODY &&
        (table->square[character] != plan->route[spent] || (spent && table->stepper != character)))
        return false;
    if (spent < plan->cost) {
        int to = plan->route[spent + 1];

        *action = bf_action(BF_STEP, character, to);
        return bf_holds(table->free, to) && bf_walkers(table) >> character & 1;
    }
    if (plan->card == BF_NO_CARD) {
        *action = bf_action(BF_PASS, 0, 0);
        return !plan->cost;
    }
    *action = bf_action(BF_PLAY, character, plan->card);
    return bf_players_of(rules, table, &rules->cards[plan->card]) >> character & 1;
}

static eh_action choose_aim(bf_mind *mind)
{
    const bf_table *table = mind->table;
    const bf_card *card = &mind->rules->cards[table->card];
    uint64_t aims =
        card->effect == BF_REVIVE ? bf_revivable(mind->rules, table) : bf_best_aims(mind, card);
    int aim = eh_pick_bit(aims, &mind->rng);

    if (card->effect == BF_LOB || card->effect == BF_MELEE)
        return bf_action(BF_SQUARE, 0, (table->square[table->caster] & ~63) + aim);
    if (card->effect == BF_DRAIN || card->effect == BF_REVIVE)
        return bf_action(BF_CHARACTER, aim, 0);
    return bf_action(BF_DIRECTION, 0, aim);
}

/* A Forced Run is worst for the enemy furthest from any target, and for one who must leave land. */
static double runner_merit(const bf_mind *mind, int enemy)
{
    const bf_table *table = mind->table;
    int from = table->square[enemy];
    int least = INT32_MAX;

    EH_EACH_BIT (own, mind->own) {
        int to = table->square[own];
        int distance = abs((from & 7) - (to & 7)) + abs((from >> 3 & 7) - (to >> 3 & 7)) +
                       2 * mind->rules->plane_cost * abs((from >> 6) - (to >> 6));

        least = EH_MIN(least, distance);
    }
    return least + (bf_holds(table->land, from) ? table->roll : 0);
}

static double recipient_merit(const bf_mind *mind, int character)
{
    return bf_worth(mind, bf_blow_of((eh_dice){.plus = mind->table->damage / 2}, 0, 1), character);
}

static eh_action choose_character(bf_mind *mind, unsigned characters,
                                  double (*merit)(const bf_mind *, int))
{
    double best = -DBL_MAX;
    uint64_t equals = 0;

    EH_EACH_BIT (character, characters) {
        double value = merit(mind, character);

        if (value >= best)
            equals = (value > best ? 0 : equals) | eh_bit(character);
        best = EH_MAX(best, value);
    }
    return bf_action(BF_CHARACTER, eh_pick_bit(equals, &mind->rng), 0);
}

static eh_action lay_a_trap(const bf_mind *mind)
{
    for (int place = 0; place < mind->hand->count; place++)
        if (mind->rules->cards[mind->hand->card[place]].type == BF_TRAP)
            return bf_action(BF_LAY_TRAP, 0, mind->hand->card[place]);
    return bf_action(BF_PASS, 0, 0);
}

static eh_action decide(bf_mind *mind, bf_plan *plan)
{
    const bf_table *table = mind->table;
    const bf_card *card = &mind->rules->cards[table->card];
    eh_action action = 0;
    bf_strikes strikes;

    switch (table->phase) {
    case BF_ACT:
        write_plan(mind, bf_next_errand(mind, &strikes), plan);
        follow(mind->rules, mind->state, plan, &action);
        return action;
    case BF_AIM:
        return bf_deals_damage(card) || card->effect == BF_REVIVE ? choose_aim(mind)
                                                                  : bf_choose_square(mind);
    case BF_WHO_STARTS:
        return bf_action(BF_SEAT, 0, mind->seat);
    case BF_MAY_FORCE:
        return choose_character(mind, mind->enemies, runner_merit);
    case BF_MAY_SPRING:
        return bf_action(BF_SPRING, 0, 0);
    case BF_RECIPIENT:
        return choose_character(mind, table->alive & ~(1U << bf_next_victim(table)),
                                recipient_merit);
    case BF_LAY:
        return lay_a_trap(mind);
    default:
        return bf_choose_square(mind);
    }
}

eh_action bf_planned_action(const eh_context *context, const bf_state *state, bf_style style,
                            bf_plan *plan, uint32_t word)
{
    eh_action action;
    bf_mind mind;

    if (state->table.phase == BF_ACT && follow(context->rules, state, plan, &action))
        return action;
    bf_mind_open(&mind, context, state, style, word);
    return decide(&mind, plan);
}

static int add_candidate(bf_mind *mind, bf_errand errand, bf_plan *plans, int count)
{
    for (const bf_plan *plan = plans; plan < plans + count; plan++)
        if (plan->card == errand.card && plan->character == errand.character &&
            plan->cost == errand.cost && plan->route[plan->cost] == errand.square)
            return count;
    write_plan(mind, errand, &plans[count]);
    return count + 1;
}

int bf_candidate_plans(const eh_context *context, const bf_state *state, bf_style style,
                       uint32_t word, bf_plan *plans, int most)
{
    bf_strikes strikes;
    bf_mind mind;

    bf_mind_open(&mind, context, state, style, word);

    int count = add_candidate(&mind, bf_next_errand(&mind, &strikes), plans, 0);

    for (int i = 0; i < strikes.count && count < most; i++)
        count =
            add_candidate(&mind, bf_prepare_for(&mind, &strikes, strikes.errand[i]), plans, count);
    if (count < most)
        count = add_candidate(&mind, bf_closing_walk(&mind), plans, count);
    EH_EACH_BIT (walker, bf_walkers(mind.table))
        if (count < most && bf_walks_of(&mind, walker)->longest)
            count = add_candidate(&mind, bf_last_walk(&mind, walker), plans, count);
    return count;
}
