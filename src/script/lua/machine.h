/* What one thread needs to play a game in Lua. The rules run as a coroutine, which yields wherever
 * a player chooses. All that changes is in the sandbox's arena, so an image of it is a position. */
#ifndef EH_SCRIPT_LUA_MACHINE_H
#define EH_SCRIPT_LUA_MACHINE_H

#include "engine/features.h"
#include "script/lua/positions.h"
#include "script/lua/script.h"
#include "script/lua/tables.h"

enum {
    EH_MAX_OPTIONS = 1024,
    EH_MAX_ZONES = 1000,
    EH_MAX_CARDS_IN_PLAY = 10000,
    EH_MAX_CHOICES_A_TURN = 100000,
    EH_GARBAGE_IN_PLAY = 256 << 10,
};

/* What the registry holds. */
enum {
    EH_SLOT_PLAYERS = LUA_RIDX_LAST + 2, /* by seat, from 1 */
    EH_SLOT_COROUTINE,
    EH_SLOT_ZONES,      /* by id, from 1 */
    EH_SLOT_ZONE_NAMES, /* the same */
    EH_SLOT_ZONE_METATABLE,
    EH_SLOT_ROWS,        /* the metatable of each row's cards, from 1 */
    EH_SLOT_ROW_NUMBERS, /* the first row of each name */
    EH_SLOT_TEXTS,       /* see keep_texts */
    EH_SLOT_METRICS,     /* positions by name */
    EH_SLOT_OPTIONS,     /* of the choice at hand */
    EH_SLOT_PROMPT,
    EH_SLOT_VARIABLES, /* for each of the machine's, a function that has it as an upvalue */
    EH_SLOT_HISTORY,   /* the parts of the events */
    EH_SLOT_PRIVATE,   /* the set of all lists of options, and all picks of choose_all */
    /* Of a game with boards: */
    EH_SLOT_BOARDS,
    EH_SLOT_SPACES, /* by id, from 1 */
    EH_SLOT_PIECES, /* the same; and at minus a card's id, the address of its piece */
    EH_SLOT_SECRET_METATABLE,
    EH_SLOT_SECRET_VALUES, /* the list of each lot that has one */
    /* Of a simultaneous choice: */
    EH_SLOT_CHOOSERS,
    EH_SLOT_OFFER,
    EH_SLOT_PICKS,
    EH_SLOTS
};

_Static_assert((int)EH_SLOTS <= EH_REGISTRY_SLOTS, "eh_registered reads an array");

typedef enum { EH_HAND, EH_PILE, EH_ON_TABLE } eh_zone_kind;

enum { EH_NO_ROW = -1, EH_SEVERAL_ROWS = -2 };

/* Its cards are the items of its Lua table, with the top one last. */
typedef struct eh_zone {
    eh_thing thing;
    eh_zone_kind kind;
    int owner; /* or -1 */
    int count;
    unsigned seen; /* a bit for each seat that sees its cards */
    int only_row;  /* of all cards that have ever been in it; else EH_NO_ROW or EH_SEVERAL_ROWS */
    int16_t traded[2]; /* 0, or two positions; see eh_bury_copy_apart */
    eh_lua_table *table;
    struct eh_zone *next;
    struct eh_card *cards; /* in no order */
    eh_word name;
} eh_zone;

/* A script holds a card by a handle. Which row is behind it can change while it is hidden. */
typedef struct eh_card {
    eh_thing thing;
    struct eh_card *beside, **link; /* the next of its zone's cards, and what points to this one */
    eh_zone *zone;
    int16_t row;
    int16_t position; /* in its zone, from 1 */
    uint8_t known;    /* a bit for each seat */
    bool credited;    /* since it was last used */
    uint16_t proof;   /* among the world's `proofs`, from 1: the rows that all know it is not */
    /* For each seat that does not know it: it could be any other such card of the same group. */
    uint32_t group[];
} eh_card;

typedef struct eh_option {
    uint64_t key;
    eh_action action;
    int item; /* in the script's list, from 1 */
} eh_option;

/* The latest picks of each seat, and after the last seat the latest news. Each event is a heading
 * and a few parts. */
enum { EH_RECENT = 2, EH_EVENT_SLOTS = 6 };

typedef struct eh_event {
    uint64_t key;    /* of a pick and its prompt; 0 for news */
    uint32_t groups; /* the world's, at the time */
} eh_event;

typedef struct eh_history {
    int counts[EH_MAX_PLAYERS + 1];
    eh_event events[(EH_MAX_PLAYERS + 1) * EH_RECENT];

} eh_history;

static inline int eh_event_slot(int event)
{
    return 1 + event * EH_EVENT_SLOTS;
}

typedef struct eh_variable {
    eh_word name;
    int upvalue;
} eh_variable;

typedef struct eh_reading {
    eh_action action;
    bool alike;
    size_t start; /* in `texts` */
} eh_reading;

/* The texts of one position's options. */
typedef struct eh_readings {
    eh_position position;
    EH_LIST(eh_reading) list;
    int last; /* that was asked for */
    eh_text texts;
} eh_readings;

/* The engine's part of a position. */
typedef struct eh_world {
    int mover;
    int turns, choices; /* begun; `choices` are those since the last turn began */
    int asked;          /* players who have picked in a simultaneous choice; -1 outside one */
    eh_outcome outcome;

    eh_option *options;
    int option_count, option_room, picked;

    eh_zone *zones;
    uint64_t layout; /* a digest of their kinds and owners */
    int card_count, zone_count;
    uint32_t groups;
    EH_LIST(const uint64_t *) proofs; /* sets of rows, each different */

    struct eh_lot *lots; /* of secrets, the latest first */
    int secret_count;
    bool sealing; /* the choice at hand becomes a secret */

    eh_history history;
} eh_world;

/* What `prepare` writes. */
typedef struct eh_script_rules {
    const eh_script *script;
    eh_setup setup;
} eh_script_rules;

typedef struct eh_machine {
    eh_sandbox sandbox;
    const eh_script *script;
    const eh_setup *setup;
    eh_world *world;
    lua_State *coroutine;
    eh_image start; /* before any game, so that nothing carries over */
    eh_positions positions;
    eh_pool pool;
    eh_lua_table **rows;            /* of the card table: the columns of each */
    EH_LIST(eh_variable) variables; /* of the file's top level */
    EH_LIST(const void *) given;    /* the global tables that are the engine's or the library's */
    struct eh_boards *boards;       /* NULL unless the game has any */
    eh_readings readings;
    struct eh_observer *observer; /* NULL until it is needed */

    /* During a call: */
    const eh_context *context;
    eh_notes *notes;
    struct eh_diary *diary; /* may be NULL; only the game that has notes writes in it */
    eh_autopilot *pilot;    /* may be NULL */
    bool playing;           /* and not only looking, as `evaluate` does */

    struct eh_card_tracker *tracker; /* NULL but in a search for leaks */

    struct eh_misses *misses;           /* NULL but in a search for typos */
    struct eh_line_search *line_search; /* NULL but in a search for a write to a zone */
    eh_rng first_chance;                /* of the game at hand */

    struct eh_deal_plan *deal_plan; /* NULL until it is needed */
    char dice_text[16];             /* the last that were rolled */
    eh_dice dice;
    bool rule_was_read[EH_MAX_SCRIPT_SETTINGS + 1]; /* in any game so far */
    struct eh_watched_values *watched;              /* NULL but in reads.c */
} eh_machine;

/* NULL on failure. */
eh_machine *eh_machine_open(const eh_script_rules *rules, eh_error *error);
void eh_machine_close(eh_machine *machine);

/* Each changes the arena's position. `notes` may be NULL. */
bool eh_machine_start(eh_machine *machine, eh_rng *chance, eh_notes *notes);
bool eh_machine_apply(eh_machine *machine, eh_action action, eh_rng *chance, eh_notes *notes);
/* `real` is the number of the position if it is the real one, else 0. */
bool eh_machine_resample(eh_machine *machine, eh_position real, int seat, eh_rng *rng);
/* Runs the rules from where they stand to the next choice. */
bool eh_machine_play_on(eh_machine *machine, eh_rng *chance, eh_notes *notes);

/* In by_hand.c. The first raises an error if the script has written to a zone. The second is for
 * after any error: if it is that one, it puts in the line that wrote. It returns false. */
int eh_check_zones(lua_State *lua);
bool eh_name_the_write(eh_machine *machine);

/* In interface.c. Calls a function, which runs none of the script's code, on a state's position. */
bool eh_machine_inspect(eh_context *context, const void *memory, lua_CFunction function,
                        void *data);

/* The rest is for use within a call. */

/* In set_up.c. The first gives the script its globals, which refuse to work until the game is set
 * up. The others are calls for a machine: for all that play seldom writes to, and for the rest. */
void eh_open_api(lua_State *lua);
int eh_load_game(lua_State *lua);
int eh_set_up_game(lua_State *lua);

/* Each raises the error that the next three stand for. */
_Noreturn void eh_refuse_call(lua_State *lua);
_Noreturn void eh_refuse_player(lua_State *lua, int index);

/* Each raises an error unless the game is set up, and for the second, unless it is being played. */
static inline eh_machine *eh_machine_of(lua_State *lua)
{
    eh_machine *machine = eh_sandbox_of(lua)->owner;

    if (!machine || !machine->world)
        eh_refuse_call(lua);
    return machine;
}

static inline eh_machine *eh_machine_at_play(lua_State *lua)
{
    eh_machine *machine = eh_sandbox_of(lua)->owner;

    if (!machine || !machine->playing)
        eh_refuse_call(lua);
    return machine;
}

/* The seat of the player at this index, from 0. */
static inline int eh_check_player(lua_State *lua, int index)
{
    const eh_thing *thing = eh_thing_at(lua, index);

    if (!thing || thing->kind != EH_PLAYER_THING)
        eh_refuse_player(lua, index);
    return thing->id;
}

static inline void eh_push_player(lua_State *lua, int seat)
{
    eh_push(lua, &eh_registered(lua, EH_SLOT_PLAYERS)->as.table->array[seat]);
}

/* For an error message: "a card", "a number", "nil". It may push a value. */
const char *eh_kind_words(lua_State *lua, int index);
/* Lets the things of the metatable on top of the stack be printed, and locks it. */
void eh_finish_metatable(lua_State *lua);
/* A field of a player's table, which must be a number. */
double eh_player_number(lua_State *lua, int seat, eh_lua_key key);
/* In thousandths. */
int32_t eh_to_units(lua_State *lua, double number, const char *what);

/* In flow.c. The body takes no arguments, and plays one game. */
extern const luaL_Reg eh_flow_functions[];
int eh_game_body(lua_State *lua);
/* Gives the other seats new picks in the simultaneous choice at hand. */
void eh_redraw_picks(lua_State *lua, int seat, eh_rng *rng);

/* As eh_game_package.use_autopilot. */
void eh_script_use_autopilot(void *machine, eh_autopilot *pilot);

/* Offers the choice that choose() would, given the same arguments. */
void eh_ask(lua_State *lua);

/* In ending.c. The game ends with the winners that are on the stack, as for win(). */
extern const luaL_Reg eh_ending_functions[];
int eh_end_game(lua_State *lua);
/* The position in eh_game.sides of the seat's `side`, or -1 if it has none. */
int eh_player_side(lua_State *lua, int seat);

/* In options.c. Makes the list on top of the stack, which it pops, the seat's choice. */
void eh_offer(lua_State *lua, int seat);
/* The item that a random player would pick from that list, in which like cards are one option. */
int eh_random_item(lua_State *lua, int count, int seat, eh_rng *rng);

/* The `name` of a table of the script's own, or nil. No code of the script's runs. */
static inline const eh_lua_value *eh_label_of(lua_State *lua, const eh_lua_value *option)
{
    return eh_raw_field(option->as.table, eh_sandbox_of(lua)->keys[EH_LUA_NAME]);
}

/* The option of the action, searching from option `likely` on; NULL if it is not on offer. */
const eh_option *eh_option_of(const eh_world *world, eh_action action, int likely);

/* Whether the script has written anything on the card with this table. */
bool eh_is_marked(const eh_lua_table *card);

/* In option_text.c. The first fills the machine's readings, and the third is of an item of the list
 * on top of the stack. */
int eh_read_options(lua_State *lua);
const char *eh_reading_of(eh_readings *all, eh_action action);
void eh_push_item_text(lua_State *lua, int item, int seat);
void eh_choice_text(lua_State *lua, const eh_action *actions, int count, eh_text *text);

/* In rows.c. Fills the table `cards`, which it pops, and the list of rows. */
void eh_lay_out_rows(lua_State *lua, eh_machine *machine);

/* In moves.c. */
extern const luaL_Reg eh_card_functions[];

/* In zones.c. */
void eh_open_zones(lua_State *lua);
_Noreturn void eh_refuse_card(lua_State *lua, int index);
/* Raises an error for a row of the card table, which would pass for an empty list of cards. */
void eh_refuse_row(lua_State *lua, int index);
/* Pushes its table, having checked that the script has not changed its cards by hand. */
eh_zone *eh_push_zone(lua_State *lua, int id);
/* Whether the card or row on top of the stack passes the filter at this index: nil, a card's name,
 * a table of the values that its columns must have, or a function. */
bool eh_passes(lua_State *lua, int filter);

/* Pushes the table of a row's columns. */
static inline void eh_push_row(lua_State *lua, int row)
{
    eh_push_table_of(lua, ((const eh_machine *)eh_sandbox_of(lua)->owner)->rows[row]);
}

static inline eh_card *eh_check_card(lua_State *lua, int index)
{
    eh_thing *thing = eh_thing_at(lua, index);

    if (!thing || thing->kind != EH_CARD_THING)
        eh_refuse_card(lua, index);
    return (eh_card *)thing;
}

/* In hidden.c. The seats with these bits, which are not none, lose track of which card is which. */
void eh_blur_zone(lua_State *lua, const eh_zone *zone, unsigned seats);

/* In redeal.c. `real` is as for eh_machine_resample. */
void eh_redeal(lua_State *lua, eh_position real, int seat, eh_rng *rng);
void eh_deal_plan_free(struct eh_deal_plan *all);

/* In history.c. An offer or a pick is on top of the stack, and news is all that is on it. */
void eh_open_history(lua_State *lua, int players);
void eh_keep_private(lua_State *lua, eh_machine *machine);
void eh_remember_pick(lua_State *lua, eh_machine *machine);
void eh_remember_news(lua_State *lua, eh_machine *machine);

/* In variables.c: the first is for before the file runs, and the second for after. */
void eh_note_given_tables(lua_State *lua, eh_machine *machine);
void eh_find_variables(lua_State *lua, eh_machine *machine);
bool eh_is_given_table(const eh_machine *machine, const void *table);
/* Pushes a table of the script's globals and top-level locals, by name. */
void eh_push_variables(lua_State *lua, const eh_machine *machine);

/* In format.c. Pushes as one text the numbers and texts that are on the stack. */
void eh_push_sentence(lua_State *lua, bool format);

/* In fields.c, for a machine that keeps a diary: so many turns are complete, or the game is. */
void eh_note_turn(lua_State *lua, const eh_machine *machine, int turns);
void eh_note_end(lua_State *lua, const eh_machine *machine);
/* As eh_game_package.keep_diary. */
void eh_script_keep_diary(void *machine, struct eh_diary *diary);

static inline bool eh_keeps_diary(const eh_machine *machine)
{
    return machine->diary && machine->notes;
}

/* In notes.c. */
extern const luaL_Reg eh_note_functions[];

/* In view.c. `viewers` has a bit for each seat that will read it: a card is named if all know it.
 */
void eh_push_name(lua_State *lua, int index, unsigned viewers);
void eh_position_text(lua_State *lua, int viewer, eh_text *text);

static inline unsigned eh_all_seats(const eh_machine *machine)
{
    return (1U << machine->setup->players) - 1;
}

#endif
