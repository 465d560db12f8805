#include "engine/declared.h"

#include "core/board.h"
#include "core/deck.h"
#include "core/setting.h"
#include "core/words.h"

#include <limits.h>
#include <math.h>
#include <string.h>

enum {
    LONGEST_NAME = 64,
    MOST_SETTINGS = 256,
    MOST_METRICS = 256,
    MOST_UNIT = 1000000,
    MOST_BYTES = 1 << 24,
    MOST_ACTIONS = 1 << 20,
    WIDEST_MAP = 64,
};

/* A key is typed in flags and in the names of figures. Other names may be any words. */
typedef enum { KEY, DOTTED_KEY, WORDS } spelling;

static bool within(const char *what, double value, int least, int most, eh_error *error)
{
    return (value >= least && value <= most) ||
           EH_REFUSE(error, "%s is %.15g; it must be %d to %d", what, value, least, most);
}

static bool is_letter(char byte)
{
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || byte & 0x80;
}

static bool check_name(const char *kind, const char *name, spelling form, eh_error *error)
{
    eh_pool pool = {0};
    bool tidy = name && strcmp(eh_tidy(&pool, name), name) == 0;
    bool plain = tidy && is_letter(name[0]);

    eh_pool_free(&pool);
    if (!name || !name[0])
        return EH_REFUSE(error, "a %s has no name", kind);
    if (form == WORDS)
        return tidy || EH_REFUSE(error,
                                 "%s \"%.200s\": write its name on one line of UTF-8, with single "
                                 "spaces and none at the ends",
                                 kind, name);
    for (const char *at = name; plain && *at; at++)
        plain = is_letter(*at) || strchr(form == KEY ? "0123456789_-" : "0123456789_-.", *at);
    return (plain && strlen(name) <= LONGEST_NAME) ||
           EH_REFUSE(error,
                     "%s \"%.200s\": its name must start with a letter, and have up to %d "
                     "letters, digits, _ and -",
                     kind, name, LONGEST_NAME);
}

static bool check_names(const char *kind, eh_names names, int most, spelling form, eh_error *error)
{
    if (names.count < 0 || names.count > most)
        return EH_REFUSE(error, "the %s list has %d entries; it may have 0 to %d", kind,
                         names.count, most);
    if (names.count && !names.rows)
        return EH_REFUSE(error, "%s_count is %d, but the list is missing", kind, names.count);
    for (int row = 0; row < names.count; row++) {
        const char *name = eh_name_at(names, row);

        if (!check_name(kind, name, form, error))
            return false;
        if (eh_find((eh_names){names.rows, row, names.row_size}, name) >= 0)
            return EH_REFUSE(error, "%s \"%.200s\" is declared twice; rename one", kind, name);
    }
    return true;
}

static bool check_choices(eh_pool *pool, const eh_setting *setting, eh_error *error)
{
    if (!setting->choices || !setting->choices[0])
        return EH_REFUSE(error, "it has no choices");

    eh_strings choices = eh_setting_choices(pool, setting);

    return check_names("choice", EH_NAMES(choices.at, choices.count), INT_MAX, WORDS, error);
}

static bool check_setting(eh_pool *pool, eh_setting setting, eh_error *error)
{
    bool number = setting.type == EH_WHOLE || setting.type == EH_REAL;

    if ((unsigned)setting.type > EH_WORDS)
        return EH_REFUSE(error, "its type is unknown");
    if (!setting.usual || !setting.help)
        return EH_REFUSE(error, "it has no %s", setting.usual ? "help" : "default");
    if (number && !(isfinite(setting.min) && isfinite(setting.max) && setting.min <= setting.max))
        return EH_REFUSE(error, "its range is %.15g to %.15g; give two numbers, the lower first",
                         setting.min, setting.max);
    if (setting.type == EH_WHOLE && !(within("min", setting.min, -INT_MAX, INT_MAX, error) &&
                                      within("max", setting.max, -INT_MAX, INT_MAX, error)))
        return false;
    if (setting.type == EH_DICE && !within("max", setting.max, 0, INT_MAX, error))
        return false;
    if (setting.type == EH_CHOICE && !check_choices(pool, &setting, error))
        return false;
    setting.name = "its default";
    return eh_setting_read(pool, &setting, setting.usual, &(eh_value){0}, error);
}

/* `taken` has the names that mean something else in the same place, with a space between them. */
static bool check_settings(eh_pool *pool, const char *kind, const eh_setting *settings, int count,
                           spelling form, const char *taken, eh_error *error)
{
    eh_strings reserved = eh_split(pool, taken, ' ');

    /* A script is given this rule on top of its own. */
    int given = count == MOST_SETTINGS + 1 && settings && settings[MOST_SETTINGS].name &&
                strcmp(settings[MOST_SETTINGS].name, "max_turns") == 0;

    if (!check_names(kind, EH_NAMES(settings, count), MOST_SETTINGS + given, form, error))
        return false;
    for (int i = 0; i < count; i++) {
        const char *name = settings[i].name;

        if (eh_find(EH_NAMES(reserved.at, reserved.count), eh_split(pool, name, '.').at[0]) >= 0)
            return EH_REFUSE(error, "%s \"%s\": Evenhand uses that name itself; choose another",
                             kind, name);
        if (!check_setting(pool, settings[i], error))
            return EH_AT(error, "%s \"%s\"", kind, name);
    }
    return true;
}

static bool check_cards(eh_pool *pool, const eh_game *game, eh_error *error)
{
    const eh_setting *columns = game->columns;

    if (!check_settings(pool, "column", columns, game->column_count, WORDS, "card", error))
        return false;
    if (!game->column_count)
        return !game->card_count ||
               EH_REFUSE(error, "there are cards but no columns; declare at least \"copies\"");
    if (strcmp(columns->name, "copies") != 0 || columns->type != EH_WHOLE || columns->min < 0)
        return EH_REFUSE(error, "the first column must be \"copies\", a whole number from 0 up");

    int width = 1 + game->column_count;
    eh_names names = {game->cards, game->card_count, (size_t)width * sizeof *game->cards};

    if (!check_names("card", names, eh_most_rows(game), WORDS, error))
        return false;
    for (int cell = 0; cell < game->card_count * width; cell++)
        if (!game->cards[cell])
            return EH_REFUSE(error, "card \"%.200s\" has no text for its %s",
                             eh_name_at(names, cell / width), columns[cell % width - 1].name);
    return eh_deck_of_game(pool, game, &(eh_deck){0}, error);
}

static bool check_players(const eh_game *game, eh_error *error)
{
    if (!within("min_players", game->min_players, 1, EH_MAX_PLAYERS, error) ||
        !within("max_players", game->max_players, game->min_players, EH_MAX_PLAYERS, error) ||
        !within("usual_players", game->usual_players, game->min_players, game->max_players,
                error) ||
        !check_names("role", EH_NAMES(game->roles, game->role_count), EH_MAX_MANY_ROLES, WORDS,
                     error) ||
        !check_names("side", EH_NAMES(game->sides, game->side_count), EH_MAX_SIDES, WORDS, error) ||
        !check_names("loss", EH_NAMES(game->losses, game->loss_count), EH_MAX_LOSSES, WORDS, error))
        return false;
    if (game->role_count && game->role_count < game->max_players)
        return EH_REFUSE(error, "there are %d roles for up to %d players; each needs their own",
                         game->role_count, game->max_players);
    if (game->side_count && (game->cooperative || game->side_count < 2))
        return EH_REFUSE(error, "a game with sides needs two or more, and is not co-operative");
    return game->cooperative || !game->loss_count ||
           EH_REFUSE(error, "only a co-operative game has named losses");
}

static bool check_metrics(const eh_game *game, eh_error *error)
{
    if (!check_names("metric", EH_NAMES(game->metrics, game->metric_count), MOST_METRICS,
                     DOTTED_KEY, error))
        return false;
    for (int i = 0; i < game->metric_count; i++)
        if (!game->metrics[i].label)
            return EH_REFUSE(error, "metric \"%s\" has no label", game->metrics[i].name);
    return within("unit", game->unit, 0, MOST_UNIT, error);
}

#define NEEDS(table, function)                                                                     \
    ((table)->function || EH_REFUSE(error, "the function \"%s\" is missing", #function))

static bool check_functions(const eh_game *game, eh_error *error)
{
    if (!game->open != !game->close)
        return EH_REFUSE(error, "give both \"open\" and \"close\", or neither");
    return NEEDS(game, prepare) && NEEDS(game, start) && NEEDS(game, mover) &&
           NEEDS(game, actions) && NEEDS(game, apply) && NEEDS(game, turns) &&
           NEEDS(game, scores) && NEEDS(game, outcome) && NEEDS(game, action_text) &&
           NEEDS(game, position_text);
}

bool eh_check_game(eh_pool *pool, const eh_game *game, eh_error *error)
{
    if (!check_name("game", game->name, WORDS, error))
        return false;
    if (!game->title || !game->summary || !game->credit)
        return EH_REFUSE(error, "the title, summary or credit is missing");
    return check_players(game, error) && check_functions(game, error) &&
           within("rules_size", (double)game->rules_size, 0, MOST_BYTES, error) &&
           check_settings(pool, "rule", game->rules, game->rule_count, DOTTED_KEY,
                          "players agents seats roles deck card", error) &&
           check_cards(pool, game, error) && check_metrics(game, error);
}

bool eh_check_agent(eh_pool *pool, const eh_agent *agent, eh_error *error)
{
    return NEEDS(agent, choose) && check_settings(pool, "option", agent->options,
                                                  agent->option_count, KEY, "noise dud", error);
}

static bool check_boards(const eh_shape *shape, eh_error *error)
{
    int room = EH_MAX_SPACES;

    if (!within("board_count", shape->board_count, 0, shape->boards ? EH_MAX_BOARDS : 0, error))
        return false;
    for (int i = 0; shape->boards && i < shape->board_count; i++) {
        const eh_board *board = &shape->boards[i];
        bool sound = board->name && board->spaces && board->kind <= EH_PLACES &&
                     board->space_count > 0 && (room -= board->space_count) >= 0;

        for (int at = 0; sound && at < board->space_count; at++) {
            const eh_board_space *space = &board->spaces[at];

            sound = space->name && (space->neighbours || !space->neighbour_count);
            for (int link = 0; sound && link < space->neighbour_count; link++)
                sound =
                    space->neighbours[link] >= 0 && space->neighbours[link] < board->space_count;
        }
        if (!sound)
            return EH_REFUSE(error,
                             "board %d needs a name, a kind, and named spaces whose neighbours are "
                             "among them; a game has at most %d",
                             i + 1, EH_MAX_SPACES);
    }
    return true;
}

bool eh_check_shape(const eh_shape *shape, eh_error *error)
{
    int facts = 0;
    int maps = 0;

    for (; facts < EH_MAX_FACTS && shape->facts[facts].name; facts++)
        if (!shape->facts[facts].label)
            return EH_REFUSE(error, "fact \"%.200s\" has no label", shape->facts[facts].name);
    for (; maps < EH_MAX_MAPS && shape->maps[maps].name; maps++) {
        const eh_map *map = &shape->maps[maps];

        if (!map->title)
            return EH_REFUSE(error, "map \"%.200s\" has no title", map->name);
        if (!within("width", map->width, 1, WIDEST_MAP, error) ||
            !within("height", map->height, 1, WIDEST_MAP, error))
            return EH_AT(error, "map \"%.200s\"", map->name);
    }
    return check_boards(shape, error) &&
           within("state_size", (double)shape->state_size, 1, MOST_BYTES, error) &&
           within("max_actions", shape->max_actions, 1, MOST_ACTIONS, error) &&
           within("horizon", shape->horizon, 0, EH_MAX_TURNS, error) &&
           within("step_cost", shape->step_cost, 0, INT_MAX, error) &&
           check_names("fact", EH_NAMES(&shape->facts[0], facts), EH_MAX_FACTS, KEY, error) &&
           check_names("map", EH_NAMES(&shape->maps[0], maps), EH_MAX_MAPS, KEY, error);
}
