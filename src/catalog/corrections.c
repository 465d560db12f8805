#include "catalog/corrections.h"

#include "agents/agents.h"
#include "core/words.h"
#include "learn/training.h"
#include "script/lua/agent.h"
#include "script/lua/script.h"
#include "script/lua/uses.h"

#include <string.h>

/* It touches the cells of such a game in which such a player takes part. NULL stands for any. */
typedef struct {
    int number;
    const char *cause;
    bool (*game)(const eh_game *game);
    bool (*player)(const eh_cell *cell, const eh_player *player);
} correction;

/* Release 0.1.0 took these letters anywhere in a script for a use of the feature. */
static bool mentions(const eh_game *game, const char *word)
{
    const eh_script *script = eh_script_of(game);

    return script && strstr(script->source.text, word);
}

static bool only_mentions_choose_all(const eh_game *game)
{
    return mentions(game, "choose_all") && !game->secret;
}

static bool only_mentions_score(const eh_game *game)
{
    return mentions(game, "score") && !game->score_label;
}

/* There is no telling what one looks at. */
static bool is_plugin(const eh_player *player)
{
    return player->fingerprint && !eh_agent_script(player->agent);
}

/* Without cards there was also a needless new deal. That made a training try mixed play, and counts
 * as work where a cell is watched. */
static bool minds_secrets(const eh_cell *cell, const eh_player *player)
{
    const eh_agent *agent = player->agent;

    if (agent == &eh_mcts_agent || agent == &eh_guided_agent || is_plugin(player))
        return true;
    if (cell->game->resample)
        return false;
    if (player->learns)
        return !cell->game->cooperative && !eh_learner_options(player)[EH_LEARNER_MODEL].text[0];
    return cell->watched && (agent == &eh_greedy_agent || agent == &eh_blocker_agent);
}

static bool reads_the_position_as_text(const eh_cell *cell, const eh_player *player)
{
    const eh_lua_source *script = eh_agent_script(player->agent);

    (void)cell;
    return script ? eh_uses_field(script, "text") : is_plugin(player);
}

/* Only one built-in game does. */
static bool implies_cells(const eh_game *game)
{
    return game->implied != NULL;
}

static const eh_value *cell_of(const eh_deck *deck, int card, const char *column)
{
    return eh_deck_row(deck, card) + eh_find(EH_NAMES(deck->columns, deck->column_count), column);
}

static bool has_cell_once_ignored(const eh_cell *cell, const eh_player *player)
{
    (void)player;
    for (int card = 0;
         implies_cells(cell->game) && !cell->package->fingerprint && card < cell->deck.count;
         card++) {
        const char *effect = cell_of(&cell->deck, card, "effect")->text;
        eh_dice damage = cell_of(&cell->deck, card, "damage")->dice;

        if (cell_of(&cell->deck, card, "copies")->whole &&
            ((strcmp(effect, "missile") == 0 && cell_of(&cell->deck, card, "range")->whole) ||
             (strcmp(effect, "revive") == 0 && (damage.count || damage.plus))))
            return true;
    }
    return false;
}

/* It may be true of a script that shuffles on a later line. */
static bool fills_without_shuffling(const eh_script *script)
{
    for (const char *at = script ? script->source.text : ""; (at = strstr(at, ":fill")); at++) {
        const char *shuffle = strstr(at, ":shuffle");

        if (!shuffle || shuffle > at + strcspn(at, "\n"))
            return true;
    }
    return false;
}

static bool has_copy_on_a_pile(const eh_cell *cell, const eh_player *player)
{
    (void)player;
    return cell->deck.apart && fills_without_shuffling(eh_script_of(cell->game));
}

/* A game with specialists has no need of the general agents. */
static bool looks_ahead(const eh_cell *cell, const eh_player *player)
{
    const eh_agent *agent = player->agent;

    return agent == &eh_guided_agent ||
           (!cell->package->specialists &&
            (agent == &eh_greedy_agent || agent == &eh_blocker_agent || agent == &eh_mcts_agent));
}

static bool has_secret_choices(const eh_game *game)
{
    return game->secret != NULL;
}

static bool blocks_in_shared_turns(const eh_cell *cell, const eh_player *player)
{
    return cell->shared_turns && player->agent == &eh_blocker_agent;
}

/* In order. A released row never changes, and tests/studies/test_play_version.c has a cell of each.
 */
static const correction corrections[] = {
    {2,
     "the script mentions choose_all without using it, and the agents no longer play as if "
     "choices were secret",
     only_mentions_choose_all, minds_secrets},
    {3,
     "the script mentions a score without keeping one, and agents are no longer shown a score of 0",
     only_mentions_score, reads_the_position_as_text},
    {4, "a missile's range and a revive's damage are no longer ignored", implies_cells,
     has_cell_once_ignored},
    {5, "the one copy whose power is measured no longer lies on top of an unshuffled pile", NULL,
     has_copy_on_a_pile},
    {6, "where players choose at once, the agents now look as far ahead from every seat",
     has_secret_choices, looks_ahead},
    {7, "where all players choose in each turn, blocker now looks as far ahead from every seat",
     NULL, blocks_in_shared_turns},
};

static bool touches_game(const correction *row, const eh_game *game)
{
    return !row->game || row->game(game);
}

static bool touches(const correction *row, const eh_cell *cell)
{
    for (int entry = 0; entry < cell->players; entry++)
        if (!row->player || row->player(cell, &cell->lineup[entry]))
            return touches_game(row, cell->game);
    return false;
}

int eh_play_version(const eh_cell *cell)
{
    for (int i = EH_COUNT(corrections); i--;)
        if (touches(&corrections[i], cell))
            return corrections[i].number;
    return 1;
}

const char *eh_correction_after(const eh_cell *cell, int version)
{
    for (int i = 0; i < EH_COUNT(corrections); i++)
        if (corrections[i].number > version && touches(&corrections[i], cell))
            return corrections[i].cause;
    return NULL;
}

int eh_game_correction(const eh_game *game)
{
    /* A row for any game is about something that no model meets, or that its key holds. */
    for (int i = EH_COUNT(corrections); i--;)
        if (corrections[i].game && corrections[i].game(game))
            return corrections[i].number;
    return 0;
}
