/* The rule switches and cards of Ambulance Dogs, and its table of functions. */
#include "core/pool.h"
#include "games/dogs/features.h"
#include "games/dogs/play.h"

enum {
    WIDTH,
    HEIGHT,
    ROUNDS,
    SPECIALS,
    CHAIN,
    JOKER_REACH,
    RESTART,
    STARTER,
    GUARD,
    DIAGONAL,
    BONUS,
    TIEBREAK = BONUS + DOGS_MAX_PLAYERS,
};

static const eh_setting switches[] = {
    [WIDTH] = {"width", EH_WHOLE, "5", 2, 8, NULL, "Columns in the grid."},
    [HEIGHT] = {"height", EH_WHOLE, "5", 2, 8, NULL, "Rows in the grid."},
    [ROUNDS] = {"rounds", EH_WHOLE, "0", 0, 64000, NULL,
                "Grids to deal; 0 deals as many as the deck fills."},
    [SPECIALS] = {"specials", EH_SWITCH, "true", 0, 0, NULL,
                  "Cards have their effects. False is the author's first draft."},
    [CHAIN] = {"chain", EH_SWITCH, "false", 0, 0, NULL,
               "A card that an effect flips has its own effect too."},
    [JOKER_REACH] = {"joker_reach", EH_CHOICE, "adjacent", 0, 0, "adjacent|line",
                     "What a cross flips: its four neighbours, or its whole row and column."},
    [RESTART] = {"restart", EH_CHOICE, "all", 0, 0, "all|first",
                 "Who flips the card under their dog in a new round: everyone, or its starter."},
    [STARTER] = {"starter", EH_CHOICE, "next", 0, 0, "next|first|rotate|trailing",
                 "Who starts a new round: the seat after the last mover, seat 1, each seat in "
                 "turn, or the player with the fewest points."},
    [GUARD] = {"guard", EH_SWITCH, "false", 0, 0, NULL,
               "An effect cannot flip a card that lies under a dog."},
    [DIAGONAL] = {"diagonal", EH_SWITCH, "false", 0, 0, NULL, "Dogs also move diagonally."},
    [BONUS] = {"bonus.seat1", EH_WHOLE, "0", -99, 99, NULL, "Points that seat 1 starts with."},
    {"bonus.seat2", EH_WHOLE, "0", -99, 99, NULL, "Points that seat 2 starts with."},
    {"bonus.seat3", EH_WHOLE, "0", -99, 99, NULL, "Points that seat 3 starts with."},
    {"bonus.seat4", EH_WHOLE, "0", -99, 99, NULL, "Points that seat 4 starts with."},
    [TIEBREAK] = {"tiebreak", EH_CHOICE, "shared", 0, 0, "shared|earlier|later",
                  "Players level at the top share the win, or the earlier or later seat takes it."},
};

enum { COPIES, POINTS, EFFECT, COLUMNS };

static const eh_setting columns[COLUMNS] = {
    [COPIES] = {"copies", EH_WHOLE, "1", 0, 1000, NULL, "How many are in the deck."},
    [POINTS] = {"points", EH_WHOLE, "0", -1000, 1000, NULL, "Scored by the player who flips it."},
    [EFFECT] = {"effect", EH_CHOICE, "none", 0, 0, "none|north|east|south|west|choose|cross",
                "What else it flips when it is the first card of a turn."},
};

static const char *const cards[] = {
    "black_number", "38", "1", "none",   //
    "red_number",   "38", "0", "none",   //
    "black_face",   "18", "1", "north",  //
    "red_face",     "18", "0", "south",  //
    "black_ace",    "6",  "1", "choose", //
    "red_ace",      "6",  "0", "choose", //
    "joker",        "1",  "0", "cross",
};

static const eh_metric metrics[DOGS_METRICS] = {
    [DOGS_CARDS_FLIPPED] = {"cards_flipped", "Cards flipped", false, false},
    [DOGS_CARDS_LOST] = {"cards_lost", "Cards discarded unseen", false, false},
    [DOGS_TURNS_SAT_OUT] = {"turns_sat_out", "Turns sat out", false, false},
    [DOGS_TURNS_WITH_CHOICE] = {"turns_with_choice", "Turns with a real choice", false, false},
    [DOGS_WINNING_MARGIN] = {"winning_margin", "Winning margin", false, false},
    [DOGS_LEAD_CHANGES] = {"lead_changes", "Lead changes", false, false},
};

static dogs_board ray(const dogs_rules *rules, int square, int dx, int dy, int length)
{
    dogs_board squares = 0;

    for (int x = square % 8 + dx, y = square / 8 + dy;
         length-- && x >= 0 && x < rules->width && y >= 0 && y < rules->height; x += dx, y += dy)
        squares |= eh_bit(8 * y + x);
    return squares;
}

static void lay_out_grid(dogs_rules *rules)
{
    static const int dx[] = {0, 1, 0, -1};
    static const int dy[] = {-1, 0, 1, 0};

    for (int y = 0; y < rules->height; y++)
        rules->grid |= (eh_bit(rules->width) - 1) << 8 * y;
    EH_EACH_BIT (square, rules->grid) {
        dogs_board *reach = rules->reach[square];

        for (int way = 0; way < 4; way++) {
            int right = (way + 1) % 4;

            reach[DOGS_NORTH + way] = ray(rules, square, dx[way], dy[way], 1);
            reach[DOGS_CHOOSE] |= reach[DOGS_NORTH + way];
            reach[DOGS_CROSS] |= ray(rules, square, dx[way], dy[way], rules->line ? 8 : 1);
            if (rules->diagonal)
                rules->steps[square] |=
                    ray(rules, square, dx[way] + dx[right], dy[way] + dy[right], 1);
        }
        rules->steps[square] |= reach[DOGS_CHOOSE];
    }
}

static void stack_deck(const eh_setup *setup, dogs_rules *rules)
{
    const eh_value *row = setup->cards;

    rules->rows = setup->card_count;
    rules->row_groups = (rules->rows + DOGS_ROW_GROUP - 1) / DOGS_ROW_GROUP;
    rules->names = setup->card_names;
    for (int card = 0; card < EH_MAX_CARDS; card++) {
        if (card < rules->rows) {
            rules->deck_size += row[COPIES].whole;
            rules->points[card] = (int16_t)row[POINTS].whole;
            if (setup->rules[SPECIALS].whole)
                rules->effect[card] = (uint8_t)row[EFFECT].whole;
            row += COLUMNS;
        }
        rules->upto[card] = rules->deck_size;
    }
}

static bool count_rounds(dogs_rules *rules, int asked, eh_error *error)
{
    int squares = rules->width * rules->height;
    int needed = EH_MAX(asked, 1) * squares;

    if (needed > rules->deck_size)
        return EH_REFUSE(error,
                         "the deck is too small: %d round%s on a %d x %d grid need%s %d cards and "
                         "it has %d, so %d %s missing; add cards, or use %sa smaller grid",
                         EH_MAX(asked, 1), asked > 1 ? "s" : "", rules->width, rules->height,
                         asked > 1 ? "" : "s", needed, rules->deck_size, needed - rules->deck_size,
                         needed - rules->deck_size > 1 ? "are" : "is",
                         asked > 1 ? "fewer rounds or " : "");
    rules->rounds = asked ? asked : rules->deck_size / squares;
    return true;
}

static bool prepare(const eh_setup *setup, void *memory, eh_shape *shape, eh_error *error)
{
    const eh_value *set = setup->rules;
    dogs_rules *rules = memory;

    rules->players = setup->players;
    rules->width = set[WIDTH].whole;
    rules->height = set[HEIGHT].whole;
    rules->chain = set[CHAIN].whole;
    rules->line = set[JOKER_REACH].whole == 1;
    rules->restart_all = set[RESTART].whole == 0;
    rules->starter = (dogs_starter)set[STARTER].whole;
    rules->guard = set[GUARD].whole;
    rules->diagonal = set[DIAGONAL].whole;
    rules->tiebreak = (dogs_tiebreak)set[TIEBREAK].whole;
    for (int seat = 0; seat < DOGS_MAX_PLAYERS; seat++) {
        rules->bonus[seat] = set[BONUS + seat].whole;
        if (rules->bonus[seat] && seat >= rules->players)
            return EH_REFUSE(error, "bonus.seat%d: there is no such seat among %d players",
                             seat + 1, rules->players);
    }
    lay_out_grid(rules);
    stack_deck(setup, rules);
    if (!count_rounds(rules, set[ROUNDS].whole, error))
        return false;

    int squares = rules->width * rules->height;

    *shape = (eh_shape){
        .state_size =
            sizeof(dogs_state) + sizeof(int32_t[DOGS_ROW_GROUP]) * (size_t)rules->row_groups,
        .max_actions = squares,
        .facts = {{"rounds", "rounds", rules->rounds},
                  {"deck_size", "cards in the deck", rules->deck_size},
                  {"never_dealt", "cards never dealt", rules->deck_size - rules->rounds * squares}},
        .maps = {{"opening", "Win share of seat 1 by its opening square", rules->width,
                  rules->height}},
        .fixed_deck = true,
    };
    for (int card = 0; card < rules->rows; card++)
        shape->blank[card] = !rules->points[card] && rules->effect[card] == DOGS_NONE;
    return true;
}

static bool verify(eh_context *context, const void *memory, eh_error *error)
{
    const dogs_rules *rules = context->rules;
    const dogs_state *state = memory;
    int flipped = rules->deck_size - state->unseen;
    int placed = 0;

    for (int card = 0; card < rules->rows; card++) {
        int copies = rules->upto[card] - (card ? rules->upto[card - 1] : 0);

        if (dogs_unseen_copies(state, card) < 0 || dogs_unseen_copies(state, card) > copies)
            return EH_FAIL(error, "%d of the %d copies of %s are unseen",
                           dogs_unseen_copies(state, card), copies, rules->names[card]);
    }
    if (state->upto[rules->rows - 1] != state->unseen ||
        flipped + state->lost + eh_count_bits(state->cards) !=
            state->round * eh_count_bits(rules->grid))
        return EH_FAIL(error, "the cards flipped, lost and on the grid are not those dealt");
    for (int seat = 0; seat < rules->players; seat++)
        placed += state->dog[seat] != 0;
    if (eh_count_bits(dogs_occupied(state) & rules->grid) != placed)
        return EH_FAIL(error, "a dog is off the grid or shares a square");
    return true;
}

static const char *idle(const eh_setup *setup, int card, int column, bool *always)
{
    (void)card;
    *always = false;
    return column == EFFECT && !setup->rules[SPECIALS].whole
               ? "with specials=false, no card has an effect"
               : NULL;
}

const eh_game eh_dogs = {
    .name = "dogs",
    .title = "Ambulance Dogs",
    .summary =
        "Dogs cross a grid of face-down cards, flip them for points, and cut each other off.",
    .credit = "Designed by Telka, 2009.",
    .min_players = 2,
    .max_players = DOGS_MAX_PLAYERS,
    .usual_players = 2,
    .score_label = "Points",
    .rules = switches,
    .rule_count = EH_COUNT(switches),
    .columns = columns,
    .column_count = COLUMNS,
    .cards = cards,
    .card_count = EH_COUNT(cards) / (1 + COLUMNS),
    .metrics = metrics,
    .metric_count = DOGS_METRICS,
    .rules_size = sizeof(dogs_rules),
    .prepare = prepare,
    .start = dogs_start,
    .mover = dogs_mover,
    .actions = dogs_actions,
    .apply = dogs_apply,
    .turns = dogs_turns,
    .scores = dogs_scores,
    .outcome = dogs_outcome,
    .action_text = dogs_action_text,
    .position_text = dogs_position_text,
    .verify = verify,
    .observe = dogs_observe,
    .rule_book = dogs_rule_book,
    .action_aliases = dogs_action_aliases,
    .idle = idle,
};
