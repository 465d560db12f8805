/* Ambulance Dogs in words. */
#include "games/dogs/play.h"

#define ROW(y) "a" y, "b" y, "c" y, "d" y, "e" y, "f" y, "g" y, "h" y

const char dogs_rule_book[] =
    "Most points wins. Each round deals a grid of face-down cards, until the deck runs short.\n"
    "On your first turn, put your dog on any card and flip it. After that, step north, east, south "
    "or west to a card that has no dog, and flip it. After a new deal, flip the card under your "
    "dog.\n"
    "Score the card, carry out its effect, and score what that flips: north, east, south or west "
    "flips the next card that way, choose flips a neighbour of your choice, and cross flips all "
    "four.\n"
    "A flipped card leaves a gap that no dog can enter. If you cannot move, you sit out; when "
    "nobody "
    "can, the round is over and the dogs stay where they are.\n";

const char *dogs_square_name(int square)
{
    static const char names[DOGS_SQUARES][3] = {ROW("1"), ROW("2"), ROW("3"), ROW("4"),
                                                ROW("5"), ROW("6"), ROW("7"), ROW("8")};

    return names[square];
}

void dogs_action_text(eh_context *context, const void *memory, eh_action action, eh_text *text)
{
    const dogs_state *state = memory;
    dogs_board dog = state->dog[state->mover];
    const char *verb = dog ? "move" : "place";

    (void)context;
    if (state->choosing || dog == eh_bit((int)action))
        verb = "flip";
    eh_text_add(text, "%s %s", verb, dogs_square_name((int)action));
}

static void add_square(const dogs_state *state, int square, eh_text *text)
{
    bool card = state->cards & eh_bit(square);

    for (int seat = 0; seat < DOGS_MAX_PLAYERS; seat++) {
        if (state->dog[seat] == eh_bit(square)) {
            eh_text_add(text, " %c%d", card ? '#' : ' ', seat + 1);
            return;
        }
    }
    eh_text_add(text, "  %c", card ? '#' : '.');
}

void dogs_position_text(eh_context *context, const void *memory, int viewer, eh_text *text)
{
    const dogs_rules *rules = context->rules;
    const dogs_state *state = memory;

    (void)viewer;
    eh_text_add(text, "Round %d of %d (# is a face-down card, a digit is a dog, north is up)\n  ",
                state->round, rules->rounds);
    for (int x = 0; x < rules->width; x++)
        eh_text_add(text, "  %c", 'a' + x);
    for (int y = 0; y < rules->height; y++) {
        eh_text_add(text, "\n%2d", y + 1);
        for (int x = 0; x < rules->width; x++)
            add_square(state, 8 * y + x, text);
    }
    eh_text_add(text, "\nPoints:");
    for (int seat = 0; seat < rules->players; seat++)
        eh_text_add(text, "%s seat %d has %d", seat ? "," : "", seat + 1, state->score[seat]);
    eh_text_add(text, "\nUnseen:");
    for (int card = 0; card < rules->rows; card++)
        eh_text_add(text, "%s %d %s", card ? "," : "", dogs_unseen_copies(state, card),
                    rules->names[card]);
    eh_text_add(text, "\n");
}

/* A step, or an ace's flip, by its direction from the dog. */
void dogs_action_aliases(eh_context *context, const void *memory, eh_action action, eh_text *text)
{
    static const char *const ways[3][3] = {
        {"northwest|nw|up left|left up", "north|up", "northeast|ne|up right|right up"},
        {"west|left", "here|stay", "east|right"},
        {"southwest|sw|down left|left down", "south|down", "southeast|se|down right|right down"}};
    const dogs_state *state = memory;
    dogs_board dog = state->dog[state->mover];

    if (!dog)
        return;

    /* In a chain, the ace may lie elsewhere than under the dog. */
    int from =
        state->choosing && state->head ? state->queue[state->head - 1].square : eh_first_bit(dog);
    int x = (int)action % 8 - from % 8 + 1;
    int y = (int)action / 8 - from / 8 + 1;

    (void)context;
    if (x >= 0 && x < 3 && y >= 0 && y < 3)
        eh_text_add(text, "%s", ways[y][x]);
}
