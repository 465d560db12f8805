#include "studies/cards/command.h"

#include "core/words.h"
#include "plan/readers.h"

static eh_cards_options *options_of(eh_plan *plan)
{
    return plan->options;
}

static bool take_only(eh_plan *plan, eh_change *given, eh_error *error)
{
    eh_strings names = eh_split_bare(&plan->pool, eh_given_text(plan, given), ',');

    EH_EACH (name, names) {
        if (!**name)
            return EH_REFUSE(error, "a card's name is empty; write them like knife,backstab");
        EH_PUSH(&plan->pool, options_of(plan)->only,
                (eh_change){given->key, eh_unescaped(&plan->pool, *name, NULL), given->place});
    }
    return true;
}

static bool take_pairs(eh_plan *plan, eh_change *given, eh_error *error)
{
    return eh_given_switch(plan, given, &options_of(plan)->pairs, error);
}

static bool take_remove(eh_plan *plan, eh_change *given, eh_error *error)
{
    return eh_given_switch(plan, given, &options_of(plan)->remove, error);
}

static const eh_key keys[] = {
    {"only", "CARD,...", EH_KEY_REPEATS, take_only,
     "Measure only these cards and a few rivals, which saves time."},
    {"pairs", NULL, 0, take_pairs, "Also look for synergy and overlap in each pair of cards."},
    {"remove", NULL, 0, take_remove, "Also play the game without each card."},
};

const eh_command eh_cards_command = {
    .name = "cards",
    .is_study = true,
    .operands = "GAME",
    .summary = "Measure what each card is worth, and find broken or dead ones.",
    .details = "A card's worth is the win share that a player loses who may not take it, and its "
               "power is what they lose when one copy does nothing for them. The agents are the "
               "game's own, or blockers, unless you name others.",
    .examples = "evenhand cards battlefield --agents greedy\n"
                "evenhand cards battlefield --pairs --only knife,backstab,all_out_attack\n"
                "evenhand cards dogs --only joker --sweep card.joker.points=0..4",
    .keys =
        "game agents players deck set seats roles variant sweep only pairs remove " EH_PLANNED_KEYS,
    EH_OWN_KEYS(keys),
    .options_size = sizeof(eh_cards_options),
};
