/* The planner behind the Battlefield specialists. It reads only what the deciding seat can see, and
 * neither allocates nor keeps anything outside the plan, so a search can run it on its samples. */
#ifndef EH_AGENTS_BATTLEFIELD_PLAN_H
#define EH_AGENTS_BATTLEFIELD_PLAN_H

#include "core/isa.h"
#include "engine/referee.h"
#include "games/battlefield/battlefield.h"

#include <string.h>

/* Each instruction set has a copy of the planner, so its headers name their functions like this. */
#define bf_planned_action EH_THIS(bf_planned_action)
#define bf_candidate_plans EH_THIS(bf_candidate_plans)

enum { BF_MAX_POINTS = 100, BF_NO_CARD = -1 };

typedef enum { BF_GREEDY, BF_BLOCKER } bf_style;

/* A turn as far as its next card, whose dice may change the rest: a walk, then that card. With
 * neither, it ends the phase. All zeros is no plan, which every game must start with. */
typedef struct bf_plan {
    int32_t turn; /* from 1 */
    int16_t card;
    int8_t character;                 /* BF_NOBODY if nobody walks or casts */
    uint8_t held, points;             /* cards in hand and move points at its start */
    uint8_t cost;                     /* of the walk */
    uint8_t route[BF_MAX_POINTS + 1]; /* by points spent */
} bf_plan;

/* A legal action for the deciding seat, in any phase. It follows `plan`, and replaces one that is
 * done or no longer fits. Both seats may share one plan. `word` breaks ties. */
eh_action bf_planned_action(const eh_context *context, const bf_state *state, bf_style style,
                            bf_plan *plan, uint32_t word);

/* The same as a decision of `greedy` or `blocker`, which counts as work. */
static inline eh_action bf_planners_action(eh_context *context, const bf_state *state,
                                           bf_style style, bf_plan *plan, uint32_t word)
{
    context->work += style == BF_BLOCKER ? 40 : 20;
    return bf_planned_action(context, state, style, plan, word);
}

/* Takes the cards that the deciding seat may never play out of its hand, in a copy of the state, so
 * that no plan rests on them. */
static inline bf_state *bf_without_barred(const eh_decision *decision, bf_state *copy)
{
    bf_cards *hand = &copy->hand[decision->seat];
    uint8_t kept = 0;

    for (int place = 0; place < hand->count; place++)
        if (!eh_is_barred(decision, hand->card[place]))
            hand->card[kept++] = hand->card[place];
    hand->count = kept;
    return copy;
}

/* The state to plan in. `room` holds it if it is not the real one. */
static inline const bf_state *bf_state_to_plan(const eh_decision *decision, bf_state *room)
{
    const bf_state *real = eh_decision_state(decision);

    return decision->table->referee
               ? bf_without_barred(decision,
                                   memcpy(room, real, bf_state_size(decision->context->rules)))
               : real;
}

/* In BF_ACT: writes 1 to `most` different plans, the style's own choice first, and returns how
 * many. bf_planned_action plays the turn out from any of them. */
int bf_candidate_plans(const eh_context *context, const bf_state *state, bf_style style,
                       uint32_t word, bf_plan *plans, int most);

#endif
