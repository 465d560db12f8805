#include "studies/train/command.h"

#include "plan/readers.h"

static eh_train_options *options_of(eh_plan *plan)
{
    return plan->options;
}

static bool take_training_games(eh_plan *plan, eh_change *given, eh_error *error)
{
    return eh_given_count(plan, given, 1, EH_MOST_TRAINING, &plan->games, error);
}

static bool take_runs(eh_plan *plan, eh_change *given, eh_error *error)
{
    enum { MOST_RUNS = 10 }; /* each plays each */
    uint64_t runs = 1;
    bool sound = eh_given_count(plan, given, 1, MOST_RUNS, &runs, error);

    options_of(plan)->runs = (int)runs;
    return sound;
}

static bool take_from(eh_plan *plan, eh_change *given, eh_error *error)
{
    if (!eh_given_path(plan, given, &options_of(plan)->from, error))
        return false;
    EH_PUSH(&plan->pool, plan->inputs, given->value);
    return true;
}

static bool take_against(eh_plan *plan, eh_change *given, eh_error *error)
{
    options_of(plan)->against_place = given->place;
    return eh_given_agent(plan, given, &options_of(plan)->against, error);
}

static bool take_training_seed(eh_plan *plan, eh_change *given, eh_error *error)
{
    return eh_given_count(plan, given, 0, EH_LAST_TRAINING_SEED, &plan->seed, error);
}

static const eh_key keys[] = {
    {"games", "N", 0, take_training_games, "Games to learn from, as 30k or 1M. Default: 30k."},
    {"runs", "K", 0, take_runs,
     "Independent trainings, with one seed after another, to see whether they agree. Default: 1."},
    {"from", "MODEL", 0, take_from, "Go on from this model, and not from nothing."},
    {"against", "AGENT", 0, take_against,
     "Learn the best reply to this agent, which takes all the other seats."},
    {"seed", "N", 0, take_training_seed, "Another seed gives another training. Default: 1."},
    {"resume", NULL, EH_KEY_LOCAL, eh_take_resume,
     "With --out: go on with a training that was stopped. To train a finished model further, use "
     "--from."},
};

const eh_command eh_train_command = {
    .name = "train",
    .is_study = true,
    .operands = "GAME",
    .summary = "Teach the learner a game, and see the strategy that it finds.",
    .details =
        "It says what the learner takes and leaves at each kind of choice, and how far it can "
        "be trusted. With --out it writes learner.model, which any command plays as "
        "--agents learner:model=FILE.",
    .examples = "evenhand train pig --out pig/\n"
                "evenhand train mygame/game.lua --games 100k --runs 3\n"
                "evenhand train dogs --against blocker",
    .keys = "game players deck set games runs from against seed expect title threads kernel out "
            "resume plots detail json",
    EH_OWN_KEYS(keys),
    .options_size = sizeof(eh_train_options),
};
