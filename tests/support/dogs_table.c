#include "support/dogs_table.h"

#include "core/words.h"
#include "games/dogs/play.h"

#include <string.h>

enum { MOST_TRIES = 2000000 };

static eh_table table;
static eh_error error;
static eh_text story;

void set_up_for(const char *agents, const char *settings, const char *picture)
{
    eh_strings rows = eh_split(test_pool, picture, ' ');
    int width = (int)strlen(rows.at[0]);
    const char *all = eh_format(test_pool, "width=%d height=%d %s", width, rows.count, settings);

    eh_table_close(&table);
    assert_true(eh_table_open(&table, make_cell("dogs", agents, all), NULL, &error));
    eh_table_start(&table, 1, 0);

    dogs_state *state = table.state;

    state->cards = 0;
    for (int y = 0; y < rows.count; y++) {
        for (int x = 0; x < width; x++) {
            char mark = rows.at[y][x];
            dogs_board square = eh_bit(8 * y + x);

            if (strchr("#ABCD", mark))
                state->cards |= square;
            if (!strchr("#.", mark))
                state->dog[mark - (mark >= 'A' ? 'A' : '1')] = square;
        }
    }
    state->options = dogs_turn_squares(table.cell->rules, state, 0, false);
}

void set_up(const char *settings, const char *picture)
{
    set_up_for("random", settings, picture);
}

static eh_strings action_texts(void)
{
    int count = eh_dogs.actions(&table.context, table.state, table.actions);
    eh_strings texts = {0};

    for (int i = 0; i < count; i++) {
        eh_text text = {0};

        eh_dogs.action_text(&table.context, table.state, table.actions[i], &text);
        EH_PUSH(test_pool, texts, eh_keep(test_pool, &text));
    }
    return texts;
}

/* The story has a line with "flips SQUARE: CARD" for each card. */
static const char *next_flip(const char *from)
{
    const char *found = strstr(from, "flips ");

    return found ? found + strlen("flips ") : NULL;
}

static bool story_starts_with(eh_strings cards)
{
    const char *flip = eh_text_string(&story);

    EH_EACH (card, cards) {
        flip = next_flip(flip);
        if (**card && (!flip || !eh_starts_with(flip + strlen("a1: "), *card)))
            return false;
    }
    return true;
}

static eh_rng luck_for(eh_action action, eh_strings cards)
{
    size_t size = table.cell->shape.state_size;
    void *copy = eh_pool_take(test_pool, 1, size);
    eh_notes notes = {EH_NEW(test_pool, eh_card_notes, table.cell->deck.count),
                      EH_NEW(test_pool, int64_t, DOGS_METRICS),
                      EH_NEW(test_pool, int32_t, EH_MAX_MAPS), .story = &story};
    eh_context context = table.context;
    uint64_t seed = 0;

    context.notes = &notes;
    for (; seed < MOST_TRIES; seed++) {
        eh_rng chance = eh_rng_from(seed);

        eh_text_clear(&story);
        eh_dogs.apply(&context, memcpy(copy, table.state, size), action, &chance);
        if (story_starts_with(cards))
            break;
    }
    if (seed == MOST_TRIES)
        fail_msg("the action never flips %s", eh_join(test_pool, cards, " "));
    return eh_rng_from(seed);
}

void play(const char *action, const char *cards)
{
    eh_strings texts = action_texts();
    int found = eh_find(EH_NAMES(texts.at, texts.count), action);

    if (found < 0)
        fail_msg("\"%s\" is not among: %s", action, options());

    eh_rng chance = luck_for(table.actions[found], eh_split(test_pool, cards, ' '));

    eh_dogs.apply(&table.context, table.state, table.actions[found], &chance);
}

const char *picture(void)
{
    const dogs_rules *rules = table.cell->rules;
    const dogs_state *state = table.state;
    eh_text text = {0};

    EH_EACH_BIT (square, rules->grid) {
        const char *marks = state->cards & eh_bit(square) ? "#ABCD" : ".1234";
        int dog = 0;

        for (int seat = 0; seat < rules->players; seat++)
            dog = state->dog[seat] == eh_bit(square) ? seat + 1 : dog;
        eh_text_add(&text, "%s%c", square && square % 8 == 0 ? " " : "", marks[dog]);
    }
    return eh_keep(test_pool, &text);
}

const char *options(void)
{
    return eh_join(test_pool, action_texts(), ", ");
}

const char *points(void)
{
    int32_t scores[EH_MAX_PLAYERS];
    eh_text text = {0};

    eh_dogs.scores(&table.context, table.state, scores);
    for (int seat = 0; seat < table.cell->players; seat++)
        eh_text_add(&text, "%s%d", seat ? " " : "", scores[seat]);
    return eh_keep(test_pool, &text);
}

const char *shares(void)
{
    eh_outcome outcome = {0};
    eh_text text = {0};

    assert_int_equal(to_move(), 0);
    eh_dogs.outcome(&table.context, table.state, &outcome);
    for (int seat = 0; seat < table.cell->players; seat++)
        eh_text_add(&text, "%s%d", seat ? " " : "", outcome.share[seat]);
    eh_text_add(&text, "%s", outcome.tie ? " tie" : "");
    return eh_keep(test_pool, &text);
}

const char *flipped(void)
{
    eh_strings squares = {0};

    for (const char *flip = next_flip(eh_text_string(&story)); flip; flip = next_flip(flip))
        EH_PUSH(test_pool, squares, eh_format(test_pool, "%.2s", flip));
    return eh_join(test_pool, squares, " ");
}

int to_move(void)
{
    return eh_dogs.mover(&table.context, table.state) + 1;
}

int turns(void)
{
    return eh_dogs.turns(&table.context, table.state);
}

int64_t metric(const char *name)
{
    int found = eh_find(EH_NAMES(eh_dogs.metrics, eh_dogs.metric_count), name);

    assert_true(found >= 0);
    return table.notes.metrics[found];
}

eh_card_notes card_notes(const char *name)
{
    int found = eh_find(EH_NAMES(table.cell->deck.names, table.cell->deck.count), name);

    assert_true(found >= 0);
    return table.notes.cards[found];
}

int opening_square(void)
{
    return table.notes.squares[DOGS_OPENING_MAP] / 8;
}
