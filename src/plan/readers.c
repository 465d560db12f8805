#include "plan/readers.h"

#include "core/escape.h"
#include "core/setting.h"
#include "core/words.h"
#include "engine/runner.h"
#include "script/source.h"

#include <inttypes.h>
#include <string.h>

const char *eh_given_text(eh_plan *plan, eh_change *given)
{
    return given->value = eh_tidy(&plan->pool, given->value);
}

/* Reads the value as a setting without a name, since the place already names it. */
static bool read_as(eh_plan *plan, eh_change *given, eh_setting setting, eh_value *value,
                    eh_error *error)
{
    setting.name = "";
    setting.usual = "required";
    if (!eh_setting_read(&plan->pool, &setting, given->value, value, error))
        return false;
    given->value = value->text;
    return true;
}

bool eh_given_switch(eh_plan *plan, eh_change *given, bool *on, eh_error *error)
{
    eh_value value;

    if (!read_as(plan, given, (eh_setting){.type = EH_SWITCH}, &value, error))
        return false;
    *on = value.whole;
    return true;
}

bool eh_given_count(eh_plan *plan, eh_change *given, uint64_t least, uint64_t most, uint64_t *count,
                    eh_error *error)
{
    if (!eh_read_count(eh_given_text(plan, given), least, most, count, error))
        return false;
    given->value = eh_format(&plan->pool, "%" PRIu64, *count);
    return true;
}

bool eh_given_path(eh_plan *plan, eh_change *given, const char **path, eh_error *error)
{
    if (!given->value[0])
        return EH_REFUSE(error, "the path is empty");
    *path = given->value = eh_plan_path(plan, given->value);
    return true;
}

bool eh_take_game(eh_plan *plan, eh_change *given, eh_error *error)
{
    plan->game_place = given->place;
    plan->game = given->value;
    return (given->value[0] && !eh_names_a_file(given->value)) ||
           eh_given_path(plan, given, &plan->game, error);
}

bool eh_take_title(eh_plan *plan, eh_change *given, eh_error *error)
{
    plan->title = eh_given_text(plan, given);
    return plan->title[0] || EH_REFUSE(error, "the title is empty; write one, or leave it out");
}

bool eh_take_deck(eh_plan *plan, eh_change *given, eh_error *error)
{
    plan->deck_place = given->place;
    return eh_given_path(plan, given, &plan->deck_path, error);
}

bool eh_take_agents(eh_plan *plan, eh_change *given, eh_error *error)
{
    if (!eh_locate_agents(plan, &given->value, error) ||
        !eh_read_lineup(&plan->pool, given->value, &plan->agents, error))
        return false;
    plan->agents_place = given->place;
    given->value = eh_join(&plan->pool, plan->agents, ",");
    return true;
}

bool eh_given_agent(eh_plan *plan, eh_change *given, const char **agent, eh_error *error)
{
    if (!eh_locate_agents(plan, &given->value, error))
        return false;
    *agent = eh_given_text(plan, given);
    return (**agent && !strchr(*agent, ',')) ||
           EH_REFUSE(error, "name exactly one agent, such as mcts");
}

bool eh_take_players(eh_plan *plan, eh_change *given, eh_error *error)
{
    (void)error;
    EH_PUSH(&plan->pool, plan->changes,
            (eh_change){"players", eh_given_text(plan, given), given->place});
    return true;
}

bool eh_take_set(eh_plan *plan, eh_change *given, eh_error *error)
{
    return eh_read_changes(&plan->pool, eh_given_text(plan, given), given->place, &plan->changes,
                           error);
}

bool eh_take_seats(eh_plan *plan, eh_change *given, eh_error *error)
{
    if (!eh_read_seats(&plan->pool, given->value, &plan->fixed_seats, error))
        return false;
    given->value = plan->fixed_seats ? "fixed" : "rotate";
    return true;
}

bool eh_take_roles(eh_plan *plan, eh_change *given, eh_error *error)
{
    plan->roles = eh_given_text(plan, given);
    plan->roles_place = given->place;
    return plan->roles[0] || EH_REFUSE(error, "name a role for each player, or write rotate");
}

bool eh_take_variant(eh_plan *plan, eh_change *given, eh_error *error)
{
    eh_variant variant;

    if (!eh_read_variant(&plan->pool, eh_given_text(plan, given), given->place, &variant, error))
        return false;
    if (!eh_locate_variant(plan, &variant, &given->value, error))
        return false;
    EH_PUSH(&plan->pool, plan->variants, variant);
    return true;
}

bool eh_given_axis(eh_plan *plan, eh_change *given, eh_axes *axes, eh_error *error)
{
    if (!eh_read_axis(&plan->pool, eh_given_text(plan, given), given->place, axes, error))
        return false;
    return eh_locate_axis(plan, &axes->at[axes->count - 1], &given->value, error);
}

bool eh_take_sweep(eh_plan *plan, eh_change *given, eh_error *error)
{
    return eh_given_axis(plan, given, &plan->sweep, error);
}

bool eh_take_margin(eh_plan *plan, eh_change *given, eh_error *error)
{
    const char *equals = strrchr(eh_given_text(plan, given), '=');
    eh_margin margin = {.place = given->place};

    if (!equals)
        return EH_REFUSE(error, "write it as FIGURE=SIZE, such as turns=2");
    margin.figure = eh_unescaped(&plan->pool, given->value, equals);
    if (!eh_read_real(eh_tidy(&plan->pool, equals + 1), 0, 1e9, &margin.size, error))
        return false;
    EH_PUSH(&plan->pool, plan->margins, margin);
    return true;
}

bool eh_take_figure(eh_plan *plan, eh_change *given, eh_error *error)
{
    (void)error;
    eh_given_text(plan, given);
    EH_PUSH(&plan->pool, plan->figures, *given);
    return true;
}

bool eh_take_expect(eh_plan *plan, eh_change *given, eh_error *error)
{
    eh_target target;

    if (!eh_read_target(&plan->pool, eh_given_text(plan, given), given->place, &target, error))
        return false;
    EH_PUSH(&plan->pool, plan->expectations, target);
    return true;
}

static bool only_one_size(const eh_plan *plan, eh_error *error)
{
    return !plan->games || plan->precision == 0 ||
           EH_REFUSE(error, "games and precision both say how long to play; give only one");
}

bool eh_take_games(eh_plan *plan, eh_change *given, eh_error *error)
{
    return eh_given_count(plan, given, 1, EH_MAX_GAMES, &plan->games, error) &&
           only_one_size(plan, error);
}

bool eh_take_precision(eh_plan *plan, eh_change *given, eh_error *error)
{
    eh_value value;

    if (!read_as(plan, given, (eh_setting){.type = EH_REAL, .min = 1e-6, .max = 0.5}, &value,
                 error))
        return false;
    plan->precision = value.real;
    return only_one_size(plan, error);
}

bool eh_take_shard(eh_plan *plan, eh_change *given, eh_error *error)
{
    eh_strings numbers = eh_split(&plan->pool, given->value, '/');
    eh_shard *shard = &plan->shard;

    if (numbers.count != 2 || !numbers.at[0][0] || !numbers.at[1][0])
        return EH_REFUSE(error, "write it as I/N, such as 3/8 for the third part of eight");
    if (!eh_read_count(numbers.at[1], 1, EH_MAX_SHARDS, &shard->count, error))
        return EH_AT(error, "the number of parts");
    if (!eh_read_count(numbers.at[0], 1, shard->count, &shard->index, error))
        return EH_AT(error, "parts count from 1");
    return true;
}

bool eh_take_seed(eh_plan *plan, eh_change *given, eh_error *error)
{
    return eh_given_count(plan, given, 0, UINT64_MAX, &plan->seed, error);
}

bool eh_take_deal_seed(eh_plan *plan, eh_change *given, eh_error *error)
{
    plan->split.used = plan->split.own_deals = true;
    return eh_given_count(plan, given, 0, UINT64_MAX, &plan->split.deal_seed, error);
}

bool eh_take_hold(eh_plan *plan, eh_change *given, eh_error *error)
{
    static const char *const streams[] = {"deal", "agents"};
    eh_strings parts = eh_split(&plan->pool, given->value, ':');
    int found =
        eh_look_up(EH_NAMES(streams, EH_COUNT(streams)), parts.at[0], "kind of luck", error);

    if (found < 0)
        return false;
    if (parts.count > 2)
        return EH_REFUSE(error, "write deal or agents, or with a game's index, as in deal:4711");
    plan->split.used = true;
    plan->split.hold = found ? EH_HOLD_AGENTS : EH_HOLD_DEAL;
    plan->split.held_game = 0;
    if (parts.count > 1 &&
        !eh_read_count(parts.at[1], 0, EH_MAX_GAMES - 1, &plan->split.held_game, error))
        return false;
    given->value = eh_format(&plan->pool, "%s:%" PRIu64, streams[found], plan->split.held_game);
    return true;
}

bool eh_take_index(eh_plan *plan, eh_change *given, eh_error *error)
{
    return eh_read_count(eh_given_text(plan, given), 0, EH_MAX_GAMES - 1, &plan->index, error);
}

bool eh_take_hint(eh_plan *plan, eh_change *given, eh_error *error)
{
    (void)error;
    plan->hint = eh_given_text(plan, given);
    return true;
}

bool eh_take_threads(eh_plan *plan, eh_change *given, eh_error *error)
{
    eh_setting threads = {.type = EH_WHOLE, .min = 1, .max = EH_MAX_THREADS};
    eh_value value;

    if (!read_as(plan, given, threads, &value, error))
        return false;
    plan->threads = value.whole;
    return true;
}

bool eh_take_kernel(eh_plan *plan, eh_change *given, eh_error *error)
{
    plan->ceiling = EH_KERNEL_LEVELS - 1;
    if (eh_same_name(eh_given_text(plan, given), "auto"))
        return true;

    int level =
        eh_look_up(EH_NAMES(eh_kernel_names, EH_KERNEL_LEVELS), given->value, "kernel", error);

    if (level < 0)
        return false;
    plan->ceiling = (eh_kernel_level)level;
    return eh_kernel_runs_here(plan->ceiling) ||
           EH_REFUSE(error, "this machine cannot run %s; leave the kernel out", given->value);
}

bool eh_take_json(eh_plan *plan, eh_change *given, eh_error *error)
{
    return eh_given_switch(plan, given, &plan->json, error);
}

bool eh_take_detail(eh_plan *plan, eh_change *given, eh_error *error)
{
    return eh_given_switch(plan, given, &plan->detail, error);
}

bool eh_take_resume(eh_plan *plan, eh_change *given, eh_error *error)
{
    return eh_given_switch(plan, given, &plan->resume, error);
}

bool eh_take_dry_run(eh_plan *plan, eh_change *given, eh_error *error)
{
    return eh_given_switch(plan, given, &plan->dry_run, error);
}

bool eh_take_print_deck(eh_plan *plan, eh_change *given, eh_error *error)
{
    plan->print_deck |= !given->value[0];
    return !given->value[0] || eh_take_deck(plan, given, error);
}

bool eh_take_records(eh_plan *plan, eh_change *given, eh_error *error)
{
    return eh_given_path(plan, given, &plan->records, error);
}

bool eh_take_out(eh_plan *plan, eh_change *given, eh_error *error)
{
    return eh_given_path(plan, given, &plan->out, error);
}

bool eh_take_plots(eh_plan *plan, eh_change *given, eh_error *error)
{
    static const char *const formats[] = {"svg", "png", "pdf"};
    eh_strings names = eh_split(&plan->pool, given->value, ',');

    EH_EACH (name, names) {
        int found = eh_look_up(EH_NAMES(formats, EH_COUNT(formats)), *name, "format", error);

        if (found < 0)
            return false;
        plan->png |= found == 1;
        plan->pdf |= found == 2;
    }
    return true;
}

bool eh_take_seconds(eh_plan *plan, eh_change *given, eh_error *error)
{
    eh_value value;

    if (!read_as(plan, given, (eh_setting){.type = EH_REAL, .min = 0.001, .max = 60}, &value,
                 error))
        return false;
    plan->seconds = value.real;
    return true;
}
