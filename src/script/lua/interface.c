/* A game in Lua behind the same table of functions as any other. */
#include "engine/meter.h"
#include "script/lua/boards/boards.h"
#include "script/lua/observer.h"
#include "script/lua/uses.h"
#include "script/lua/view.h"

#include <math.h>
#include <string.h>

/* A move in Lua, with the copy of the arena before it, in moves of a simple game in C. */
enum { STEP_COST = 200 };

typedef struct {
    eh_machine *machine;
    eh_position position;
    int mover, turns;
    bool secret;
} state;

/* One question about the position in the arena. */
typedef struct {
    int viewer;
    void *answer;
    const eh_action *actions;
    int count;
} query;

static void arrive(state *at, eh_position position)
{
    const eh_world *world = at->machine->world;
    bool over = !position || world->mover == EH_OVER;

    at->position = position;
    at->mover = over ? EH_OVER : world->mover;
    if (position) {
        at->turns = over ? world->turns : EH_MAX(0, world->turns - 1);
        at->secret = world->asked >= 0 || world->sealing;
    }
}

/* NULL after a failure. */
static eh_machine *machine_for(eh_context *context, const void *memory)
{
    const state *at = memory;

    at->machine->context = context;
    return at->position && !context->error->status ? at->machine : NULL;
}

static eh_machine *enter(eh_context *context, const void *memory)
{
    eh_machine *machine = machine_for(context, memory);

    return machine && eh_positions_enter(machine, ((const state *)memory)->position) ? machine
                                                                                     : NULL;
}

/* `script` says whether the function runs any of the script's own code. */
static void ask(eh_context *context, const void *memory, lua_CFunction function, query asked,
                bool script)
{
    eh_machine *machine = enter(context, memory);

    if (machine && (!script || eh_positions_visit(machine, ((const state *)memory)->position)) &&
        !eh_sandbox_call(&machine->sandbox, function, &asked, context->error) &&
        !eh_name_the_write(machine))
        machine->positions.live = 0;
}

bool eh_machine_inspect(eh_context *context, const void *memory, lua_CFunction function, void *data)
{
    eh_machine *machine = enter(context, memory);

    if (machine && !eh_sandbox_call(&machine->sandbox, function, data, context->error))
        machine->positions.live = 0;
    return !context->error->status;
}

static void start(eh_context *context, void *memory, eh_rng *chance)
{
    eh_machine *machine = context->local;

    *(state *)memory = (state){.machine = machine};
    machine->context = context;
    arrive(memory,
           eh_machine_start(machine, chance, context->notes) ? eh_positions_settle(machine) : 0);
}

/* Only the real game takes notes. */
static void apply(eh_context *context, void *memory, eh_action action, eh_rng *chance)
{
    state *at = memory;
    eh_machine *machine = enter(context, at);

    if (!machine)
        arrive(at, 0);
    else if (!context->notes)
        arrive(at, eh_positions_step(machine, (eh_step){at->position, .action = action, .seat = -1},
                                     chance));
    else
        arrive(at, eh_machine_apply(machine, action, chance, context->notes)
                       ? eh_positions_settle(machine)
                       : 0);
}

static void resample(eh_context *context, void *memory, int seat, eh_rng *rng)
{
    state *at = memory;
    eh_machine *machine = machine_for(context, at);

    context->work++;
    arrive(at,
           machine ? eh_positions_step(machine, (eh_step){at->position, .seat = seat}, rng) : 0);
}

static int mover(eh_context *context, const void *memory)
{
    return context->error->status ? EH_OVER : ((const state *)memory)->mover;
}

static int turns(eh_context *context, const void *memory)
{
    (void)context;
    return ((const state *)memory)->turns;
}

static bool secret(eh_context *context, const void *memory)
{
    (void)context;
    return ((const state *)memory)->secret;
}

static int actions(eh_context *context, const void *memory, eh_action *list)
{
    const eh_machine *machine = enter(context, memory);

    list[0] = 0;
    for (int i = 0; machine && i < machine->world->option_count; i++)
        list[i] = machine->world->options[i].action;
    return machine ? machine->world->option_count : 1;
}

static void outcome(eh_context *context, const void *memory, eh_outcome *result)
{
    const eh_machine *machine = enter(context, memory);

    if (machine)
        *result = machine->world->outcome;
}

static int read_scores(lua_State *lua)
{
    int32_t *list = ((query *)lua_touserdata(lua, 1))->answer;

    for (int seat = 0; seat < eh_machine_of(lua)->setup->players; seat++)
        list[seat] = eh_to_units(lua, eh_player_number(lua, seat, EH_LUA_SCORE), "a score");
    return 0;
}

static void scores(eh_context *context, const void *memory, int32_t *list)
{
    ask(context, memory, read_scores, (query){.answer = list}, false);
}

static double standing_of(lua_State *lua, const eh_script *script, int seat)
{
    if (!script->evaluates)
        return eh_player_number(lua, seat, EH_LUA_SCORE);
    lua_pushglobaltable(lua);
    eh_get_key(lua, -1, EH_LUA_EVALUATE);
    eh_push_player(lua, seat);
    lua_call(lua, 1, 1);

    double standing = lua_tonumber(lua, -1);

    if (lua_type(lua, -1) != LUA_TNUMBER || !(fabs(standing) < 1e18))
        luaL_error(lua, "evaluate gave %s; it must return a finite number",
                   luaL_tolstring(lua, -1, NULL));
    lua_pop(lua, 2);
    return standing;
}

/* Each side's lead over the others' mean, pressed into 0 to 1. */
static int read_values(lua_State *lua)
{
    const eh_machine *machine = eh_machine_of(lua);
    const eh_script *script = machine->script;
    double *values = ((query *)lua_touserdata(lua, 1))->answer;
    int players = machine->setup->players;
    double standings[EH_MAX_PLAYERS];
    double sides[EH_MAX_PLAYERS];

    for (int seat = 0; seat < players; seat++) {
        int side = script->game.side_count ? eh_player_side(lua, seat) : -1;

        standings[seat] = standing_of(lua, script, seat);
        sides[seat] = script->game.cooperative ? 0
                      : script->teams          ? eh_player_number(lua, seat, EH_LUA_TEAM)
                      : side >= 0              ? EH_MAX_PLAYERS + side
                                               : seat;
    }
    for (int seat = 0; seat < players; seat++) {
        double sums[2] = {0, 0};
        int counts[2] = {0, 0};

        for (int other = 0; other < players; other++) {
            sums[sides[other] != sides[seat]] += standings[other];
            counts[sides[other] != sides[seat]]++;
        }

        double lead = sums[0] / counts[0] - sums[1] / EH_MAX(1, counts[1]);

        values[seat] = 0.5 + 0.5 * lead / (fabs(lead) + script->big_lead);
    }
    return 0;
}

static void value(eh_context *context, const void *memory, double *values)
{
    ask(context, memory, read_values, (query){.answer = values}, true);
}

static void action_text(eh_context *context, const void *memory, eh_action action, eh_text *text)
{
    eh_machine *machine = machine_for(context, memory);

    if (machine && machine->readings.position != ((const state *)memory)->position)
        ask(context, memory, eh_read_options, (query){0}, false);
    else
        eh_spend(EH_SPENT_ENTRIES, 1); /* the meter's prices were fitted with one for each text */

    const char *words =
        machine && !context->error->status ? eh_reading_of(&machine->readings, action) : "";

    eh_text_put(text, words, strlen(words));
}

static int write_choice(lua_State *lua)
{
    const query *asked = lua_touserdata(lua, 1);

    eh_choice_text(lua, asked->actions, asked->count, asked->answer);
    return 0;
}

static void choice_text(eh_context *context, const void *memory, const eh_action *list, int count,
                        eh_text *text)
{
    ask(context, memory, write_choice, (query){.answer = text, .actions = list, .count = count},
        false);
}

static void holdings(eh_context *context, const void *memory, int seat, int *counts)
{
    const eh_machine *machine = enter(context, memory);

    for (const eh_zone *zone = machine ? machine->world->zones : NULL; zone; zone = zone->next)
        for (const eh_card *card = zone->cards; card && zone->owner == seat; card = card->beside)
            counts[card->row]++;
}

static int write_position(lua_State *lua)
{
    const query *asked = lua_touserdata(lua, 1);

    eh_position_text(lua, asked->viewer, asked->answer);
    return 0;
}

static void position_text(eh_context *context, const void *memory, int viewer, eh_text *text)
{
    ask(context, memory, write_position, (query){.viewer = viewer, .answer = text}, true);
}

static int write_scene(lua_State *lua)
{
    eh_sketch_position(lua, ((const query *)lua_touserdata(lua, 1))->answer);
    return 0;
}

void eh_script_scene(eh_pool *pool, eh_context *context, const void *memory, int viewer,
                     eh_scene *scene)
{
    ask(context, memory, write_scene, (query){.answer = &(eh_sketch){pool, scene, viewer}}, true);
}

static int write_features(lua_State *lua)
{
    const query *asked = lua_touserdata(lua, 1);

    eh_observe_game(lua, asked->actions, asked->count, asked->answer);
    return 0;
}

/* The script's own `observe` is trusted to change nothing: to guard against it would cost a copy of
 * the position for each choice. */
static void observe(eh_context *context, const void *memory, const eh_action *list, int count,
                    eh_features *features)
{
    ask(context, memory, write_features,
        (query){.answer = features, .actions = list, .count = count}, false);
}

/* Asks the script's `validate` and `blank`, where it has them. */
static int consult(lua_State *lua)
{
    eh_shape *shape = lua_touserdata(lua, 1);

    if (lua_getglobal(lua, "validate") == LUA_TFUNCTION) {
        lua_call(lua, 0, 1);
        if (lua_type(lua, -1) == LUA_TSTRING)
            return lua_error(lua);
    }
    for (int row = 0; row < eh_machine_of(lua)->setup->card_count &&
                      lua_getglobal(lua, "blank") == LUA_TFUNCTION;
         row++) {
        eh_push_row(lua, row);
        lua_call(lua, 1, 1);
        shape->blanks[row] = lua_toboolean(lua, -1);
        lua_pop(lua, 1);
    }
    return 0;
}

static bool prepare(const eh_setup *setup, void *memory, eh_shape *shape, eh_error *error)
{
    const eh_script *script = eh_script_of(setup->game);
    eh_script_rules *rules = memory;

    *rules = (eh_script_rules){script, *setup};
    *shape =
        (eh_shape){.state_size = sizeof(state),
                   .state_is_name = true,
                   .max_actions = EH_MAX_OPTIONS,
                   .step_cost = STEP_COST,
                   .horizon = script->horizon || script->evaluates ? script->horizon : EH_MAX_TURNS,
                   .fixed_deck = script->fixed_deck,
                   .blanks = shape->blanks};

    eh_machine *machine = eh_machine_open(rules, error);
    bool sound = machine && eh_sandbox_call(&machine->sandbox, consult, shape, error);

    if (sound && machine->boards)
        eh_shape_boards(machine, (eh_board_room *)(rules + 1), shape);
    if (machine)
        eh_machine_close(machine);
    if (!sound)
        error->status = EH_BAD_INPUT;
    return sound;
}

static void *open_machine(const void *rules, eh_error *error)
{
    return eh_machine_open(rules, error);
}

static void close_machine(void *machine)
{
    eh_machine_close(machine);
}

const eh_script *eh_script_of(const eh_game *game)
{
    return game->prepare == prepare ? (const eh_script *)game : NULL;
}

void eh_script_connect(eh_script *script)
{
    eh_game *game = &script->game;
    /* Agents search faster, and can prove a win, where they know that nothing is hidden. */
    bool unseen = script->secrets || eh_uses_global(&script->source, "choose_all");

    script->package.keep_diary = eh_script_keep_diary;
    script->package.use_autopilot = eh_script_use_autopilot;
    game->unit = EH_SCRIPT_UNIT;
    game->rules_size = sizeof(eh_script_rules) + (script->has_boards ? sizeof(eh_board_room) : 0);
    game->prepare = prepare;
    game->open = open_machine;
    game->close = close_machine;
    game->start = start;
    game->mover = mover;
    game->actions = actions;
    game->apply = apply;
    game->turns = turns;
    game->scores = scores;
    game->outcome = outcome;
    game->action_text = action_text;
    game->position_text = position_text;
    game->observe = observe;
    game->choice_text = choice_text;
    game->holdings = holdings;
    game->resample = game->column_count || unseen ? resample : NULL;
    game->secret = unseen ? secret : NULL;
    game->value = script->evaluates || script->teams || game->cooperative ? value : NULL;
}
