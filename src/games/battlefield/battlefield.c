/* The rule switches and cards of Battlefield, and its table of functions. */
#include "core/pool.h"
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
};

enum { COPIES, TYPE, EFFECT, DAMAGE, HEIGHTS, RANGE, COLUMNS };

static const eh_setting columns[COLUMNS] = {
    [COPIES] = {"copies", EH_WHOLE, "1", 0, 1000, NULL, "How many are in the deck."},
    [TYPE] = {"type", EH_CHOICE, "", 0, 0, "attack|magic|special|god|trap",
              "How it is played. Empty: as on the printed card with its effect."},
    [EFFECT] = {"effect", EH_CHOICE, "", 0, 0,
                "black_squares|white_squares|cross|hail|missile|beam|lob|spread|melee|drain|"
                "teleport|move_stone|extra_attack|backstab|move_land|revive|"
                "divert|reflect|block|decoy|forced_run",
                "What it does."},
    [DAMAGE] = {"damage", EH_DICE, "", 0, 10000, NULL, "For an effect that deals damage."},
    [HEIGHTS] = {"elevation", EH_CHOICE, "", 0, 0,
                 "flat=0|down=-1|down+flat=flat+down=-1,0=0,-1=down,flat=flat,down|up=1|"
                 "flat+up=up+flat=0,+1=+1,0=0,1=1,0|down+up=up+down=-1,+1=+1,-1=-1,1|"
                 "down+flat+up=-1,0,+1=-1,0,1|any=all",
                 "Who it can hit: flat is ground to ground, down is raised to ground, and up is "
                 "ground to raised. Empty: as printed."},
    [RANGE] = {"range", EH_WHOLE, "", 1, 99, NULL,
               "The reach of a lob, spread, cross or beam, or the nearest row of hail. Empty: as "
               "printed."},
};

static const char *const cards[] = {
    "black_blast",
    "1",
    "magic",
    "black_squares",
    "1d10",
    "any",
    "", //
    "white_destruction",
    "1",
    "magic",
    "white_squares",
    "1d10",
    "any",
    "", //
    "fire_cross",
    "1",
    "magic",
    "cross",
    "1d12",
    "flat",
    "", //
    "hail_storm",
    "1",
    "magic",
    "hail",
    "2d6",
    "any",
    "4", //
    "teleport",
    "1",
    "magic",
    "teleport",
    "",
    "",
    "", //
    "telekinesis",
    "1",
    "magic",
    "move_stone",
    "",
    "",
    "", //
    "heat_seeking_missile",
    "1",
    "attack",
    "missile",
    "1d20",
    "any",
    "", //
    "laser",
    "1",
    "attack",
    "beam",
    "1d8",
    "flat",
    "", //
    "bow_and_arrow",
    "1",
    "attack",
    "lob",
    "1d8",
    "down+flat",
    "5", //
    "shotgun",
    "1",
    "attack",
    "spread",
    "1d8",
    "down+flat",
    "3", //
    "knife",
    "1",
    "attack",
    "melee",
    "1d4",
    "flat",
    "", //
    "all_out_attack",
    "1",
    "special",
    "extra_attack",
    "",
    "",
    "", //
    "backstab",
    "1",
    "special",
    "backstab",
    "",
    "",
    "", //
    "power_of_creation",
    "1",
    "god",
    "move_land",
    "",
    "",
    "", //
    "power_of_life",
    "1",
    "god",
    "revive",
    "",
    "",
    "", //
    "power_of_death",
    "1",
    "god",
    "drain",
    "5d6",
    "any",
    "", //
    "magic_shield",
    "1",
    "trap",
    "divert",
    "",
    "",
    "", //
    "mirror",
    "1",
    "trap",
    "reflect",
    "",
    "",
    "", //
    "ballistic_shield",
    "1",
    "trap",
    "block",
    "",
    "",
    "", //
    "flare",
    "1",
    "trap",
    "decoy",
    "",
    "",
    "", //
    "forced_run",
    "1",
    "trap",
    "forced_run",
    "",
    "",
    "",
};

enum { NO_LIMIT = 8 };

/* What empty cells stand for. */
static const struct {
    uint8_t type, heights, range;
} printed[BF_EFFECTS] = {
    [BF_BLACK_SQUARES] = {BF_MAGIC, BF_ANY_HEIGHT, 0},
    [BF_WHITE_SQUARES] = {BF_MAGIC, BF_ANY_HEIGHT, 0},
    [BF_CROSS] = {BF_MAGIC, BF_FLAT, NO_LIMIT},
    [BF_HAIL] = {BF_MAGIC, BF_ANY_HEIGHT, 4},
    [BF_MISSILE] = {BF_ATTACK, BF_ANY_HEIGHT, 0},
    [BF_BEAM] = {BF_ATTACK, BF_FLAT, NO_LIMIT},
    [BF_LOB] = {BF_ATTACK, BF_DOWN | BF_FLAT, 5},
    [BF_SPREAD] = {BF_ATTACK, BF_DOWN | BF_FLAT, 3},
    [BF_MELEE] = {BF_ATTACK, BF_FLAT, 0},
    [BF_DRAIN] = {BF_GOD, BF_ANY_HEIGHT, 0},
    [BF_TELEPORT] = {BF_MAGIC, 0, 0},
    [BF_MOVE_STONE] = {BF_MAGIC, 0, 0},
    [BF_EXTRA_ATTACK] = {BF_SPECIAL, 0, 0},
    [BF_BACKSTAB] = {BF_SPECIAL, 0, 0},
    [BF_MOVE_LAND] = {BF_GOD, 0, 0},
    [BF_REVIVE] = {BF_GOD, 0, 0},
    [BF_DIVERT] = {BF_TRAP, 0, 0},
    [BF_REFLECT] = {BF_TRAP, 0, 0},
    [BF_BLOCK] = {BF_TRAP, 0, 0},
    [BF_DECOY] = {BF_TRAP, 0, 0},
    [BF_FORCED_RUN] = {BF_TRAP, 0, 0},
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

static bool read_card(const eh_value *row, bool level, bf_card *card, eh_error *error)
{
    int effect = row[EFFECT].whole;
    /* The choices of `elevation` are in the order of their bits, and end with `any`. */
    int heights = row[HEIGHTS].whole + 1 < BF_LEVEL ? row[HEIGHTS].whole + 1 : BF_ANY_HEIGHT;

    if (!row[EFFECT].text[0])
        return EH_REFUSE(error, "effect: every card needs one; `describe battlefield` lists them");
    *card = (bf_card){
        .type = row[TYPE].text[0] ? (uint8_t)row[TYPE].whole : printed[effect].type,
        .effect = (uint8_t)effect,
        .heights = row[HEIGHTS].text[0] ? (uint8_t)heights : printed[effect].heights,
        .range = row[RANGE].text[0] ? (uint8_t)EH_MIN(row[RANGE].whole, NO_LIMIT)
                                    : printed[effect].range,
        .copies = row[COPIES].whole,
        .damage = row[DAMAGE].dice,
    };
    if (level && (card->heights & BF_FLAT))
        card->heights |= BF_LEVEL;
    if ((card->type == BF_TRAP) != (printed[effect].type == BF_TRAP))
        return EH_REFUSE(error, "type %s does not go with effect %s, which is %s; change the type",
                         row[TYPE].text, row[EFFECT].text,
                         card->type == BF_TRAP ? "no trap" : "a trap");
    if (!bf_needs_caster(card) && printed[effect].type <= BF_MAGIC && effect > BF_WHITE_SQUARES)
        return EH_REFUSE(error, "effect %s needs a character to play it; use type attack or magic",
                         row[EFFECT].text);
    if (bf_deals_damage(card) && !row[DAMAGE].text[0])
        return EH_REFUSE(error, "damage: effect %s needs dice, such as 1d8", row[EFFECT].text);
    return true;
}

static void lay_out_plane(bf_rules *rules)
{
    static const int dx[BF_DIRECTIONS] = {0, 1, 0, -1, 1, 1, -1, -1};
    static const int dy[BF_DIRECTIONS] = {-1, 0, 1, 0, -1, 1, 1, -1};

    for (int y = 0; y < rules->size; y++)
        rules->grid |= (eh_bit(rules->size) - 1) << 8 * y;
    EH_EACH_BIT (from, rules->grid) {
        EH_EACH_BIT (to, rules->grid) {
            int x = to % 8 - from % 8;
            int y = to / 8 - from / 8;
            int away = EH_MAX(abs(x), abs(y));

            for (int distance = away; distance < 8; distance++)
                rules->within[from][distance] |= eh_bit(to);
            for (int direction = 0; direction < BF_DIRECTIONS && away; direction++)
                if (x == away * dx[direction] && y == away * dy[direction])
                    rules->ray[from][direction] |= eh_bit(to);
            if (away == 1 && (rules->diagonal || !x || !y))
                rules->steps[from] |= eh_bit(to);
        }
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
    lay_out_plane(rules);
    rules->rows = setup->card_count;
    rules->names = setup->card_names;
    for (int card = 0; card < rules->rows; card++) {
        if (!read_card(setup->cards + card * COLUMNS, setup->rules[ELEVATION].whole == 1,
                       &rules->cards[card], error))
            return EH_AT(error, "card %s", rules->names[card]);
        rules->deck_size += rules->cards[card].copies;
    }
    if (!rules->deck_size)
        return EH_REFUSE(error, "the deck is empty, so no game could end; give a card some copies");
    *shape = (eh_shape){
        .state_size = bf_state_size(rules),
        .max_actions = EH_MAX(squares, BF_MOST_ACTS),
        .facts = {{"deck_size", "cards in the deck", rules->deck_size}},
        .maps = {{"start", "Win share of seat 1 by its first character's square", rules->size,
                  rules->size}},
    };
    return true;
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
    .columns = columns,
    .column_count = COLUMNS,
    .cards = cards,
    .card_count = EH_COUNT(cards) / (1 + COLUMNS),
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
};
