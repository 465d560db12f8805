/* The rule switches of Battlefield, and its table of functions. */
#include "core/pool.h"
#include "games/battlefield/deck.h"
#include "games/battlefield/play.h"

enum {
    SIZE,
    PLANES,
    CHARACTERS,
    HP,
    LANDS,
    STONES,
    HAND,
    DRAW,
    MOVE,
    PLANE_COST,
    MAX_TURNS,
    SETUP,
    FIRST,
    DIAGONAL,
    MUST_MOVE,
    FRIENDLY_FIRE,
    ELEVATION,
    HIGH_GROUND,
    MISSILE_PLANES,
    COVER,
    MISSILE_COVER,
};

static const eh_setting switches[] = {
    [SIZE] = {"size", EH_WHOLE, "8", 5, 8, NULL, "Squares along each side of a plane."},
    [PLANES] = {"planes", EH_WHOLE, "3", 1, BF_PLANES, NULL, "Planes, one above the other."},
    [CHARACTERS] = {"characters", EH_WHOLE, "3", 1, BF_SIDE, NULL, "Characters of each player."},
    [HP] = {"hp", EH_WHOLE, "50", 1, 999, NULL, "A character's starting HP."},
    [LANDS] = {"lands", EH_WHOLE, "2", 0, 6, NULL, "Land masses of each player."},
    [STONES] = {"stones", EH_WHOLE, "9", 0, 16, NULL, "Stones of each player."},
    [HAND] = {"hand", EH_WHOLE, "5", 1, BF_MAX_HAND, NULL,
              "Cards in the opening and fullest hand."},
    [DRAW] = {"draw", EH_WHOLE, "2", 1, BF_MAX_HAND, NULL, "Cards drawn at the end of a turn."},
    [MOVE] = {"move", EH_DICE, "1d20", 0, 100, NULL, "The roll for a turn's move points."},
    [PLANE_COST] = {"plane_cost", EH_WHOLE, "5", 1, 20, NULL, "Points for a step up or down."},
    [MAX_TURNS] = {"max_turns", EH_WHOLE, "1000", 1, 100000, NULL,
                   "A game still going after this many turns is unfinished."},
    [SETUP] = {"setup", EH_CHOICE, "players", 0, 0, "players|random",
               "Who places the pieces: the players, or chance."},
    [FIRST] = {"first", EH_CHOICE, "roll", 0, 0, "roll|seat1|seat2",
               "Who moves first. With roll, the lower d6 decides."},
    [DIAGONAL] = {"diagonal", EH_SWITCH, "false", 0, 0, NULL, "Diagonal steps, for 1 point each."},
    [MUST_MOVE] = {"must_move", EH_SWITCH, "true", 0, 0, NULL,
                   "The last character to step must use up the move."},
    [FRIENDLY_FIRE] = {"friendly_fire", EH_SWITCH, "true", 0, 0, NULL,
                       "Every card can hit its player's own; if false, only the two blasts do."},
    [ELEVATION] = {"elevation", EH_CHOICE, "ground", 0, 0, "ground|level",
                   "A flat card hits ground to ground only, or also raised to raised."},
    [HIGH_GROUND] = {"high_ground", EH_WHOLE, "0", 0, 20, NULL,
                     "Extra damage of an attack card played from raised land."},
    [MISSILE_PLANES] = {"missile_planes", EH_CHOICE, "any", 0, 0, "any|same",
                        "The planes on which a missile looks for its target."},
    [COVER] = {"cover", EH_CHOICE, "lines", 0, 0, "lines|none",
               "Whether stones and land masses stop lines of fire."},
    [MISSILE_COVER] =
        {"missile_cover", EH_SWITCH, "false", 0, 0, NULL,
         "Cover stops a missile, as the author wrote, if it bars every shortest way."},
};

static const eh_metric metrics[BF_METRICS] = {
    [BF_KILLS] = {"kills", "Kills", false, false},
    [BF_FIRST_MOVER_WON] = {"first_mover_won", "The first mover won", true, false},
    [BF_FIRST_KILL_WON] = {"first_kill_won", "The side with the first kill won", true, true},
    [BF_REVIVER_WON] = {"reviver_won", "The only side to revive won", true, true},
    [BF_DAMAGE_ACROSS_PLANES] = {"damage_across_planes", "Damage across planes", false, false},
    [BF_FRIENDLY_DAMAGE] = {"friendly_damage", "Damage to one's own side", false, false},
    [BF_TURNS_RAISED] = {"turns_raised", "Turns ended on raised land", false, false},
    [BF_TRAPS_SPRUNG] = {"traps_sprung", "Traps sprung", false, false},
};

static void lay_out_plane(bf_rules *rules)
{
    static const int dx[BF_DIRECTIONS] = {0, 1, 0, -1, 1, 1, -1, -1};
    static const int dy[BF_DIRECTIONS] = {-1, 0, 1, 0, -1, 1, 1, -1};

    for (int exit = 0; exit < BF_EXITS; exit++)
        for (int own = 0; own < BF_SIDE; own++)
            rules->exit_adding[own][bf_lead(exit) & 255] = eh_bit(16 * own + exit);
    for (int y = 0; y < rules->size; y++)
        rules->grid |= (eh_bit(rules->size) - 1) << 8 * y;
    EH_EACH_BIT (from, rules->grid) {
        int exits = 0;

        EH_EACH_BIT (to, rules->grid) {
            int x = to % 8 - from % 8;
            int y = to / 8 - from / 8;
            int away = EH_MAX(abs(x), abs(y));

            for (int distance = away; distance < 8; distance++)
                rules->within[from][distance] |= eh_bit(to);
            for (int direction = 0; direction < BF_DIRECTIONS && away; direction++)
                if (x == away * dx[direction] && y == away * dy[direction])
                    rules->ray[from][direction] |= eh_bit(to);
            for (int direction = 0; direction < BF_DIAGONAL; direction++)
                if (x * dx[direction] + y * dy[direction] > 0 &&
                    abs(x * dy[direction] + y * dx[direction]) <= 1)
                    rules->lanes[from][direction] |= eh_bit(to);
            if (away == 1 && (rules->diagonal || !x || !y)) {
                rules->steps[from] |= eh_bit(to);
                exits |= 1 << (4 + x + 3 * y);
            }
        }
        for (int plane = 0; plane < rules->planes; plane++)
            rules->exits[64 * plane + from] = (uint16_t)(exits | (plane > 0) << BF_EXIT_DOWN |
                                                         (plane + 1 < rules->planes) << BF_EXIT_UP);
    }
}

static void read_switches(const eh_value *set, bf_rules *rules)
{
    rules->size = set[SIZE].whole;
    rules->planes = set[PLANES].whole;
    rules->characters = set[CHARACTERS].whole;
    rules->hp = set[HP].whole;
    rules->lands = set[LANDS].whole;
    rules->stones = set[STONES].whole;
    rules->hand = set[HAND].whole;
    rules->draw = set[DRAW].whole;
    rules->move = set[MOVE].dice;
    rules->plane_cost = set[PLANE_COST].whole;
    rules->max_turns = set[MAX_TURNS].whole;
    rules->random_setup = set[SETUP].whole == 1;
    rules->first = set[FIRST].whole - 1;
    rules->diagonal = set[DIAGONAL].whole;
    rules->must_move = set[MUST_MOVE].whole;
    rules->friendly_fire = set[FRIENDLY_FIRE].whole;
    rules->high_ground = set[HIGH_GROUND].whole;
    rules->missile_same_plane = set[MISSILE_PLANES].whole == 1;
    rules->cover = set[COVER].whole == 0;
    rules->missile_cover = set[MISSILE_COVER].whole;
}

static bool prepare(const eh_setup *setup, void *memory, eh_shape *shape, eh_error *error)
{
    bf_rules *rules = memory;

    read_switches(setup->rules, rules);

    int squares = rules->size * rules->size * rules->planes;
    int pieces = 2 * (rules->stones + rules->characters);

    if (pieces > squares)
        return EH_REFUSE(error,
                         "the pieces do not fit the board: %d stones and %d characters need %d "
                         "squares and it has %d; use fewer stones, or a larger size or more planes",
                         2 * rules->stones, 2 * rules->characters, pieces, squares);
    rules->spacious = pieces < rules->size * rules->size;
    lay_out_plane(rules);
    if (!bf_read_deck(setup, setup->rules[ELEVATION].whole == 1, rules, error))
        return false;
    *shape = (eh_shape){
        .state_size = bf_state_size(rules),
        .max_actions = EH_MAX(squares, BF_MOST_ACTS),
        .facts = {{"deck_size", "cards in the deck", rules->deck_size}},
        .maps = {{"start", "Win share of seat 1 by its first character's square", rules->size,
                  rules->size}},
    };
    return true;
}

static const char *idle(const eh_setup *setup, int card, int column, bool *always)
{
    bf_rules rules = {0};
    const eh_value *row = setup->cards + (ptrdiff_t)card * BF_COLUMNS;
    const char *reason = bf_why_unread(row, column);

    read_switches(setup->rules, &rules);
    *always = reason != NULL;
    return reason ? reason : bf_why_moot(&rules, row, column);
}

/* Each side's share of the HP on the board. A body counts a little too, for the attack it has. */
static void value(eh_context *context, const void *state, double *values)
{
    const bf_table *table = &((const bf_state *)state)->table;
    double body = ((const bf_rules *)context->rules)->hp / 4.0;
    double strength[2] = {1, 1};

    EH_EACH_BIT (character, table->alive)
        strength[character / BF_SIDE] += body + EH_MAX(0, table->hp[character]);
    values[0] = strength[0] / (strength[0] + strength[1]);
    values[1] = 1 - values[0];
}

const eh_game eh_battlefield = {
    .name = "battlefield",
    .title = "Battlefield: The Next Dimension",
    .summary = "Two squads duel with attack, magic and trap cards on three stacked boards.",
    .credit = "Designed by Steve for a game design class, 2009.",
    .min_players = 2,
    .max_players = 2,
    .usual_players = 2,
    .score_label = "HP left",
    .rules = switches,
    .rule_count = EH_COUNT(switches),
    .columns = bf_columns,
    .column_count = BF_COLUMNS,
    .cards = bf_printed_cards,
    .card_count = BF_PRINTED_ROWS,
    .metrics = metrics,
    .metric_count = BF_METRICS,
    .rules_size = sizeof(bf_rules),
    .prepare = prepare,
    .start = bf_start,
    .mover = bf_mover,
    .actions = bf_actions,
    .apply = bf_apply,
    .turns = bf_turns,
    .scores = bf_scores,
    .outcome = bf_outcome,
    .resample = bf_resample,
    .action_text = bf_action_text,
    .position_text = bf_position_text,
    .secret = bf_secret,
    .value = value,
    .verify = bf_verify,
    .observe = bf_observe,
    .rule_book = bf_rule_book,
    .idle = idle,
    .added_rules = EH_COUNT(switches) - MISSILE_COVER,
    .added_columns = 1,
    .implied = bf_printed_plane,
};
