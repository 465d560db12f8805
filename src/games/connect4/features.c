/* What a seat sees of Connect Four: the discs, and the lines that each player could still fill. */
#include "games/connect4/play.h"

typedef struct {
    connect4_board threats; /* empty squares that would complete a line */
    int pairs;              /* open lines that hold two discs */
    int singles;
} prospects;

static prospects prospects_of(const connect4_rules *rules, connect4_board discs,
                              connect4_board filled)
{
    const int steps[] = {1, rules->height, rules->height + 1, rules->height + 2};
    connect4_board empty = rules->grid & ~filled;
    prospects found = {0};

    for (int way = 0; way < 4; way++) {
        int step = steps[way];
        /* A line goes by its first square. Its discs are added up in two bits. */
        connect4_board open = connect4_fours(discs | empty, step);
        connect4_board odd = 0;
        connect4_board two = 0;

        for (int place = 0; place < 4; place++) {
            two ^= odd & discs >> place * step;
            odd ^= discs >> place * step;
        }
        for (int place = 0; place < 4; place++)
            found.threats |= (open & odd & two) << place * step & empty;
        found.pairs += eh_count_bits(open & two & ~odd);
        found.singles += eh_count_bits(open & odd & ~two);
    }
    return found;
}

static void add_squares(const connect4_rules *rules, connect4_board squares, eh_feature name,
                        eh_features *features)
{
    EH_EACH_BIT (square, squares) {
        char column[] = {(char)('a' + square / (rules->height + 1)), '\0'};

        eh_feature_add(features,
                       eh_feature_number(features, eh_feature_word(features, name, column),
                                         1 + square % (rules->height + 1)),
                       1);
    }
}

/* A threat with none of the rival's below it is the first that its column will reach. */
static void add_prospects(const connect4_rules *rules, const prospects *sides, int side,
                          connect4_board filled, eh_feature whose, eh_features *features)
{
    connect4_board threats = sides[side].threats;
    connect4_board landings = (filled + rules->bottom) & rules->grid;
    connect4_board odd_rows = rules->bottom * (UINT64_C(0x5555) & (eh_bit(rules->height) - 1));
    connect4_board covered = sides[!side].threats << 1 & rules->grid;

    for (int row = 2; row < rules->height; row++)
        covered |= covered << 1 & rules->grid;
    eh_feature_put(features, whose, "threats", eh_count_bits(threats));
    eh_feature_put(features, whose, "ready threats", eh_count_bits(threats & landings));
    eh_feature_put(features, whose, "stacked threats", eh_count_bits(threats & threats << 1));
    eh_feature_put(features, whose, "odd threats", eh_count_bits(threats & ~covered & odd_rows));
    eh_feature_put(features, whose, "even threats", eh_count_bits(threats & ~covered & ~odd_rows));
    eh_feature_put(features, whose, "pairs", sides[side].pairs);
    eh_feature_put(features, whose, "singles", sides[side].singles);
}

void connect4_observe(eh_context *context, const void *memory, const eh_action *actions, int count,
                      eh_features *features)
{
    const connect4_rules *rules = context->rules;
    const connect4_state *state = memory;
    connect4_board discs[] = {state->filled ^ state->latest, state->latest};
    prospects now[2];
    eh_feature whose[2];

    for (int side = 0; side < 2; side++) {
        now[side] = prospects_of(rules, discs[side], state->filled);
        whose[side] = eh_feature_seat(features, 0, state->mover ^ side);
    }
    for (int side = 0; side < 2; side++) {
        add_squares(rules, discs[side], whose[side], features);
        add_squares(rules, now[side].threats, eh_feature_word(features, whose[side], "threat"),
                    features);
        add_prospects(rules, now, side, state->filled, whose[side], features);
    }
    for (int i = 0; i < count; i++) {
        connect4_board disc = eh_bit((int)actions[i]);
        connect4_board filled = state->filled | disc;
        prospects after[] = {prospects_of(rules, discs[0] | disc, filled),
                             prospects_of(rules, discs[1], filled)};
        char name[] = "drop a";

        name[5] = (char)('a' + (int)actions[i] / (rules->height + 1));
        eh_feature_action(features, eh_feature_word(features, 0, name));
        eh_feature_put(features, 0, "wins", (now[0].threats & disc) != 0);
        add_squares(rules, disc, eh_feature_word(features, 0, "at"), features);
        for (int side = 0; side < 2; side++)
            add_prospects(rules, after, side, filled, whose[side], features);
    }
}
