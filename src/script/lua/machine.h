/* What one thread needs to play a game in Lua. The rules run as a coroutine, which yields wherever
 * a player chooses. All that changes is in the sandbox's arena, so an image of it is a position. */
#ifndef EH_SCRIPT_LUA_MACHINE_H
#define EH_SCRIPT_LUA_MACHINE_H

#include "script/lua/positions.h"
#include "script/lua/script.h"

enum {
    EH_MAX_OPTIONS = 1024,
    EH_MAX_ZONES = 1000,
    EH_MAX_CARDS_IN_PLAY = 10000,
    EH_MAX_CHOICES_A_TURN = 100000,
};

/* What the registry holds. */
enum {
    EH_SLOT_PLAYERS = LUA_RIDX_LAST + 2, /* by seat, from 1 */
    EH_SLOT_COROUTINE,
    EH_SLOT_ZONES,      /* by id, from 1 */
    EH_SLOT_ZONE_NAMES, /* the same */
    EH_SLOT_ZONE_METATABLE,
    EH_SLOT_ROWS,    /* the metatable of each row's cards, from 1 */
    EH_SLOT_METRICS, /* positions by name */
    EH_SLOT_OPTIONS, /* of the choice at hand */
    EH_SLOT_PROMPT,
    /* Of a simultaneous choice: */
    EH_SLOT_CHOOSERS,
    EH_SLOT_OFFER,
    EH_SLOT_PICKS,
};

typedef enum { EH_HAND, EH_PILE, EH_ON_TABLE } eh_zone_kind;

/* Its cards are the items of its Lua table, with the top one last. */
typedef struct eh_zone {
    eh_thing thing;
    eh_zone_kind kind;
    int owner; /* or -1 */
    int count;
    unsigned seen; /* a bit for each seat that sees its cards */
} eh_zone;

/* A script holds a card by a handle. Which row is behind it can change while it is hidden. */
typedef struct eh_card {
    eh_thing thing;
    struct eh_card *next; /* of all cards */
    eh_zone *zone;
    int16_t row;
    uint8_t known; /* a bit for each seat */
    bool credited; /* since it was last used */
    /* For each seat that does not know it: it could be any other such card of the same group. */
    uint32_t group[];
} eh_card;

typedef struct eh_option {
    uint64_t key;
    eh_action action;
    int item; /* in the script's list, from 1 */
} eh_option;

/* The engine's part of a position. */
typedef struct eh_world {
    int mover;
    int turns, choices; /* begun; `choices` are those since the last turn began */
    int asked;          /* players who have picked in a simultaneous choice; -1 outside one */
    eh_outcome outcome;

    eh_option *options;
    int option_count, option_room, picked;

    eh_card *cards;
    int card_count, zone_count;
    uint32_t groups;
} eh_world;

/* What `prepare` writes. */
typedef struct eh_script_rules {
    const eh_script *script;
    eh_setup setup;
} eh_script_rules;

typedef struct eh_machine {
    eh_sandbox box;
    const eh_script *script;
    const eh_setup *setup;
    eh_world *world;
    lua_State *coroutine;
    eh_image start; /* before any game, so that nothing carries over */
    eh_positions positions;

    /* During a call: */
    const eh_context *context;
    eh_notes *notes;
    bool playing; /* and not only looking, as `evaluate` does */

    struct eh_spy *spy; /* NULL but in a search for leaks */

    void *scratch; /* for dealing again */
    size_t scratch_size;
    bool rule_was_read[EH_MAX_SCRIPT_SETTINGS + 1]; /* in any game so far */
} eh_machine;

/* NULL on failure. */
eh_machine *eh_machine_open(const eh_script_rules *rules, eh_error *error);
void eh_machine_close(eh_machine *machine);

/* Each changes the arena's position. `notes` may be NULL. */
bool eh_machine_start(eh_machine *machine, eh_rng *chance, eh_notes *notes);
bool eh_machine_apply(eh_machine *machine, eh_action action, eh_rng *chance, eh_notes *notes);
bool eh_machine_resample(eh_machine *machine, int seat, eh_rng *rng);

/* In interface.c. Calls a function, which runs none of the script's code, on a state's position. */
bool eh_machine_inspect(eh_context *context, const void *memory, lua_CFunction function,
                        void *data);

/* The rest is for use within a call. */

/* Gives the script its globals. Until the game is set up, they all refuse to work. */
void eh_open_api(lua_State *lua);

/* Each raises an error unless the game is set up, and for the second, unless it is being played. */
eh_machine *eh_machine_of(lua_State *lua);
eh_machine *eh_machine_at_play(lua_State *lua);

/* The seat of the player at this index, from 0. */
int eh_check_player(lua_State *lua, int index);
/* For an error message: "a card", "a number", "nil". It may push a value. */
const char *eh_kind_words(lua_State *lua, int index);
void eh_push_player(lua_State *lua, int seat);
/* A field of a player's table, which must be a number. */
double eh_player_number(lua_State *lua, int seat, const char *key);
/* In thousandths. */
int32_t eh_to_units(lua_State *lua, double number, const char *what);

/* In flow.c. The body takes no arguments, and plays one game. */
extern const luaL_Reg eh_flow_functions[];
int eh_game_body(lua_State *lua);
/* Gives the other seats new picks in the simultaneous choice at hand. */
void eh_redraw_picks(lua_State *lua, int seat, eh_rng *rng);

/* In ending.c. The game ends with the winners that are on the stack, as for win(). */
extern const luaL_Reg eh_ending_functions[];
int eh_end_game(lua_State *lua);

/* In options.c. Makes the list on top of the stack, which it pops, the seat's choice. */
void eh_offer(lua_State *lua, int seat);
void eh_option_text(lua_State *lua, eh_action action, eh_text *text);

/* In moves.c. */
extern const luaL_Reg eh_card_functions[];

/* In zones.c. */
void eh_open_zones(lua_State *lua);
eh_card *eh_check_card(lua_State *lua, int index);
/* Pushes its table, having checked that the script has not changed its cards by hand. */
eh_zone *eh_push_zone(lua_State *lua, int id);
/* Of the card at this index in its zone, from 1. */
int eh_card_position(lua_State *lua, int index);
/* Pushes the table of a row's columns. */
void eh_push_row(lua_State *lua, int row);

/* In hidden.c. The seats with these bits lose track of which card is which in the zone on top of
 * the stack. */
void eh_blur_zone(lua_State *lua, unsigned seats);
void eh_redeal(lua_State *lua, int seat, eh_rng *rng);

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
