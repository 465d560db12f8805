/* Battlefield in words. */
#include "games/battlefield/options.h"
#include "games/battlefield/scene.h"

enum { PLANES_ABREAST = 3 };

const char bf_rule_book[] =
    "The last side with a living character wins. First take turns to place your land masses, then "
    "your stones, then your characters, one to a plane.\n"
    "On your turn, roll for move points. Step and play cards in any order, type end, lay any traps "
    "face down, type done, and draw.\n"
    "A step to a free square costs 1, and one up or down a plane costs plane_cost. Once another "
    "character steps, the last one to step can neither step nor attack again that turn. The last "
    "to "
    "step must use up the move if it can.\n"
    "Each character may play one attack or magic card a turn. Special and God cards need no "
    "character, and a God card is the only card of its turn, apart from traps.\n"
    "Stones and land masses are cover, which ends a line of fire. Elevation says who can be hit: "
    "flat is ground to ground, and down is raised to ground. Cards hit your own side too.\n"
    "black_squares and white_squares hit everyone on that colour; cross, the caster's row and "
    "column; hail, a block of 3 x 3 at its range; missile, the nearest enemy; beam, the first "
    "character on a diagonal; lob, one square in a line, over stones; spread, three lanes ahead; "
    "melee, a neighbour; drain, any enemy.\n"
    "teleport moves the caster for 1 point; move_stone and move_land shift a piece; extra_attack "
    "buys a second attack each for half the roll; backstab makes the next melee five times as "
    "strong; revive brings one of your dead back where it fell.\n"
    "A trap lasts for the other side's next turn, and guards one character once it is sprung. "
    "divert sends half of a magic card's damage to someone else; reflect turns a beam back; block "
    "stops a spread; decoy halves a missile; forced_run, on a roll of 11 or more, names the only "
    "enemy that may move.\n";

static const char *const directions[BF_DIRECTIONS] = {
    "north", "east", "south", "west", "northeast", "southeast", "southwest", "northwest"};

bf_name bf_square_name(int square)
{
    return (bf_name){
        {(char)('1' + (square >> 6)), (char)('a' + (square & 7)), (char)('1' + (square >> 3 & 7))}};
}

bf_name bf_character_name(int character)
{
    return (bf_name){{(char)('X' + character / BF_SIDE), (char)('1' + character % BF_SIDE)}};
}

static const char *step_name(const bf_rules *rules, int from, int to)
{
    int direction = 0;

    if (to >> 6 != from >> 6)
        return to > from ? "up" : "down";
    while (direction < BF_DIRECTIONS - 1 && !(rules->ray[from & 63][direction] & bf_spot(to)))
        direction++;
    return directions[direction];
}

/* What picking a square, a direction or a character does. */
static const char *pick_verb(const bf_rules *rules, const bf_table *table)
{
    static const char *const by_phase[BF_ENDED + 1] = {
        [BF_PLACE_LAND] = "land", [BF_PLACE_STONE] = "stone", [BF_PLACE_CHARACTER] = "place",
        [BF_MAY_FORCE] = "force", [BF_PUT_DOWN] = "to",       [BF_RECIPIENT] = "divert to"};
    static const char *const by_effect[BF_EFFECTS] = {[BF_TELEPORT] = "to",
                                                      [BF_MOVE_STONE] = "lift",
                                                      [BF_MOVE_LAND] = "lift",
                                                      [BF_REVIVE] = "revive"};
    const char *verb = table->phase == BF_AIM ? by_effect[rules->cards[table->card].effect]
                                              : by_phase[table->phase];

    return verb ? verb : "aim";
}

void bf_action_text(eh_context *context, const void *state, eh_action action, eh_text *text)
{
    const bf_rules *rules = context->rules;
    const bf_table *table = &((const bf_state *)state)->table;
    bf_name character = bf_character_name(bf_character_of(action));
    int object = bf_object_of(action);

    switch (bf_verb_of(action)) {
    case BF_PASS:
        eh_text_add(text, table->phase == BF_ACT   ? "end"
                          : table->phase == BF_LAY ? "done"
                                                   : "decline");
        break;
    case BF_STEP:
        eh_text_add(text, "%s %s", character.text,
                    step_name(rules, table->square[bf_character_of(action)], object));
        break;
    case BF_PLAY:
        if (bf_needs_caster(&rules->cards[object]))
            eh_text_add(text, "%s ", character.text);
        eh_text_add(text, "play %s", rules->names[object]);
        break;
    case BF_SQUARE:
        eh_text_add(text, "%s %s", pick_verb(rules, table), bf_square_name(object).text);
        break;
    case BF_DIRECTION:
        eh_text_add(text, "aim %s", directions[object]);
        break;
    case BF_CHARACTER:
        eh_text_add(text, "%s %s", pick_verb(rules, table), character.text);
        break;
    case BF_SEAT:
        eh_text_add(text, "seat %d starts", object + 1);
        break;
    case BF_SPRING:
        eh_text_add(text, "spring");
        break;
    case BF_LAY_TRAP:
        eh_text_add(text, "lay %s", rules->names[object]);
        break;
    }
}

static void add_square(const bf_table *table, int square, eh_text *text)
{
    bool raised = bf_holds(table->land, square);
    bf_name top = {" ."};

    if (bf_holds(table->stone, square))
        top = (bf_name){"()"};
    else if (raised)
        top = (bf_name){"^^"};
    else if (BF_BLACK & bf_spot(square))
        top = (bf_name){" :"};
    EH_EACH_BIT (character, table->alive)
        if (table->square[character] == square)
            top = bf_character_name(character);
    eh_text_add(text, "%c%s", raised ? '^' : ' ', top.text);
}

static void add_planes(const bf_rules *rules, const bf_table *table, int first, int end,
                       eh_text *text)
{
    for (int plane = first; plane < end; plane++)
        eh_text_add(text, "    Plane %-*d", plane + 1 < end ? 3 * rules->size - 8 : 1, plane + 1);
    for (int y = -1; y < rules->size; y++) {
        eh_text_add(text, "\n");
        for (int plane = first; plane < end; plane++) {
            eh_text_add(text, " %c", y < 0 ? ' ' : plane > first ? '|' : '1' + y);
            for (int x = 0; x < rules->size; x++) {
                if (y < 0)
                    eh_text_add(text, "  %c", 'a' + x);
                else
                    add_square(table, 64 * plane + 8 * y + x, text);
            }
        }
    }
    eh_text_add(text, "\n");
}

static void add_cards(const bf_rules *rules, const char *label, const bf_cards *cards, bool seen,
                      eh_text *text)
{
    eh_text_add(text, "  %s:", label);
    if (!cards->count)
        eh_text_add(text, " none");
    else if (!seen)
        eh_text_add(text, " %d face down", cards->count);
    for (int place = 0; seen && place < cards->count; place++)
        eh_text_add(text, "%s %s", place ? "," : "", rules->names[cards->card[place]]);
    eh_text_add(text, "\n");
}

static void add_side(const bf_rules *rules, const bf_state *state, int seat, bool seen,
                     eh_text *text)
{
    const bf_table *table = &state->table;

    eh_text_add(text, "Seat %d:", seat + 1);
    for (int character = BF_SIDE * seat; character < BF_SIDE * seat + rules->characters;
         character++) {
        eh_text_add(text, "%s %s ", character % BF_SIDE ? "," : "",
                    bf_character_name(character).text);
        if (table->alive >> character & 1)
            eh_text_add(text, "%d HP", table->hp[character]);
        else
            eh_text_add(text, "died at %s", bf_square_name(table->square[character]).text);
    }
    eh_text_add(text, "\n");
    add_cards(rules, "Hand", &state->hand[seat], seen, text);
    if (state->traps[seat].count)
        add_cards(rules, "Traps", &state->traps[seat], seen, text);
    for (int place = 0; seat != table->active && place < table->sprung_count; place++) {
        const bf_sprung *trap = &table->sprung[place];

        eh_text_add(text, "  Sprung: %s", rules->names[trap->card]);
        if (trap->guarded != BF_NOBODY)
            eh_text_add(text, ", guarding %s", bf_character_name(trap->guarded).text);
        eh_text_add(text, "\n");
    }
}

void bf_turn_text(const bf_rules *rules, const bf_table *table, int viewer, eh_text *text)
{
    bool asked = bf_is_privy(viewer, table->decider);

    if (table->phase <= BF_WHO_STARTS || table->phase >= BF_ENDED)
        return;
    eh_text_add(text, "Turn %d, seat %d: %d of %d move points left", table->turns + 1,
                table->active + 1, table->points, table->roll);
    EH_EACH_BIT (own, table->alive & bf_side(table->active)) {
        bf_name name = bf_character_name(own);

        if (table->retired >> own & 1)
            eh_text_add(text, "; %s is retired", name.text);
        else if (!(bf_casters(table) >> own & 1))
            eh_text_add(text, "; %s has attacked", name.text);
    }
    if (table->forced != BF_NOBODY)
        eh_text_add(text, "; only %s may move", bf_character_name(table->forced).text);
    if (table->backstab_card >= 0)
        eh_text_add(text, "; %s is in effect", rules->names[table->backstab_card]);
    eh_text_add(text, ".\n");
    if (table->phase == BF_AIM || table->phase == BF_PUT_DOWN)
        eh_text_add(text, "In play: %s.\n", rules->names[table->card]);
    if (asked && (table->phase == BF_MAY_SPRING || table->phase == BF_RECIPIENT))
        eh_text_add(text, "%s is about to take %d damage from %s.\n",
                    bf_character_name(bf_next_victim(table)).text, table->damage,
                    rules->names[table->card]);
}

void bf_position_text(eh_context *context, const void *memory, int viewer, eh_text *text)
{
    const bf_rules *rules = context->rules;
    const bf_state *state = memory;
    int abreast = rules->planes > PLANES_ABREAST ? 2 : rules->planes;

    for (int first = 0; first < rules->planes; first += abreast)
        add_planes(rules, &state->table, first, first + abreast, text);
    eh_text_add(text, "X is seat 1, Y seat 2, () a stone, ^ raised land, : a black square.\n");
    if (state->table.phase <= BF_PLACE_CHARACTER)
        return;
    for (int seat = 0; seat < 2; seat++)
        add_side(rules, state, seat, bf_is_privy(viewer, seat), text);
    eh_text_add(text, "Deck: %d. Discards:%s", state->deck_count,
                state->discard_count ? "" : " none");
    for (int card = 0, listed = 0; card < rules->rows; card++) {
        if (state->piles[card].discards)
            eh_text_add(text, "%s %s", listed++ ? "," : "", rules->names[card]);
        if (state->piles[card].discards > 1)
            eh_text_add(text, " x%d", state->piles[card].discards);
    }
    eh_text_add(text, "\n");
    bf_turn_text(rules, &state->table, viewer, text);
}
