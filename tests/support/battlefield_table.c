#include "support/battlefield_table.h"

#include "core/words.h"
#include "games/battlefield/cards.h"
#include "games/battlefield/geometry.h"

#include <string.h>

enum { ANY_ROLL = -1, MOST_TRIES = 100000, PROBE = BF_CHARACTERS - 1 };

static eh_table table;
static eh_error error;
static bf_state *state;
static bf_board starred[BF_PLANES];
static unsigned pictured;

static void open_game(const char *agents, const char *settings, uint64_t index)
{
    eh_table_close(&table);
    assert_true(eh_table_open(&table, make_cell("battlefield", agents, settings), NULL, &error));
    eh_table_start(&table, 1, index);
    state = table.state;
}

void new_battle(const char *settings, uint64_t index)
{
    open_game("random", settings, index);
}

static void put(char mark, int square)
{
    const bf_rules *rules = table.cell->rules;
    static const char marks[] = "1234abcd";
    const char *character = strchr(marks, mark);

    assert_true(bf_holds(state->table.free, square));
    if (mark == '*')
        bf_toggle(starred, square);
    if (mark == 'o')
        bf_toggle(state->table.stone, square);
    if (mark == 'o' || character)
        bf_toggle(state->table.free, square);
    if (character) {
        state->table.square[character - marks] = (uint8_t)square;
        state->table.hp[character - marks] = rules->hp;
        pictured |= 1U << (character - marks);
    }
}

static void draw_board(const char *picture)
{
    const bf_rules *rules = table.cell->rules;
    eh_strings planes = eh_split(test_pool, picture, '/');

    pictured = 0;
    for (int plane = 0; plane < BF_PLANES; plane++) {
        starred[plane] = state->table.land[plane] = state->table.stone[plane] = 0;
        state->table.free[plane] = plane < rules->planes ? rules->grid : 0;
    }
    for (int plane = 0; plane < planes.count; plane++) {
        int square = 64 * plane;
        int row = square;

        for (const char *mark = planes.at[plane]; *mark; mark++) {
            if (*mark == ' ')
                square = row += 8;
            else if (*mark == '^')
                bf_toggle(state->table.land, square);
            else
                put(*mark, square++);
        }
    }
    state->table.alive = (uint8_t)pictured;
}

void battle_for(const char *agents, const char *settings, const char *picture, const char *hand)
{
    int characters = 1;

    for (int own = 1; own < BF_SIDE; own++)
        if (strchr(picture, '1' + own) || strchr(picture, 'a' + own))
            characters = own + 1;
    open_game(
        agents,
        eh_format(test_pool, "setup=random first=seat1 characters=%d %s", characters, settings), 0);
    for (bf_cards *dealt = state->hand; dealt < state->hand + 2; dealt++) {
        for (int place = 0; place < dealt->count; place++)
            state->piles[dealt->card[place]].deck++;
        state->deck_count += dealt->count;
        *dealt = (bf_cards){0};
    }
    draw_board(picture);
    set_roll(10);
    give(1, hand);
}

void battle(const char *settings, const char *picture, const char *hand)
{
    battle_for("random", settings, picture, hand);
}

static int row_of(const char *card)
{
    int found = eh_find(EH_NAMES(table.cell->deck.names, table.cell->deck.count), card);

    assert_true(found >= 0);
    return found;
}

static int character_of(const char *name)
{
    return BF_SIDE * (name[0] - 'X') + name[1] - '1';
}

static void deal(bf_cards *to, const char *cards)
{
    eh_strings names = eh_split(test_pool, cards, ' ');

    for (int i = 0; *cards && i < names.count; i++) {
        int row = row_of(names.at[i]);

        assert_true(state->piles[row].deck > 0);
        state->piles[row].deck--;
        state->deck_count--;
        bf_cards_add(to, row);
    }
}

void give(int seat, const char *cards)
{
    deal(&state->hand[seat - 1], cards);
}

void give_traps(int seat, const char *cards)
{
    deal(&state->traps[seat - 1], cards);
}

void discard_deck(void)
{
    eh_rng chance = eh_rng_from(1);

    while (state->deck_count)
        bf_discard(state, bf_take_from_deck(state, &chance));
}

void set_roll(int points)
{
    state->table.points = state->table.roll = (int16_t)points;
}

void set_hp(const char *character, int hp)
{
    state->table.hp[character_of(character)] = hp;
}

static eh_strings action_texts(void)
{
    eh_strings texts = {0};

    for (int i = 0, count = choice_count(); i < count; i++) {
        eh_text text = {0};

        eh_battlefield.action_text(&table.context, state, table.actions[i], &text);
        EH_PUSH(test_pool, texts, eh_keep(test_pool, &text));
    }
    return texts;
}

static int place_of(const char *action)
{
    eh_strings texts = action_texts();

    return eh_find(EH_NAMES(texts.at, texts.count), action);
}

/* Damage is the first thing that an action rolls, but move points come after a draw. */
static bool comes_up(int roll, eh_action action, eh_rng chance, bf_state *copy)
{
    const bf_rules *rules = table.cell->rules;
    bool played = bf_verb_of(action) == BF_PLAY;
    const bf_card *card = &rules->cards[played ? bf_object_of(action) : state->table.card];

    if ((played || state->table.phase == BF_AIM) && bf_deals_damage(card))
        return eh_roll(card->damage, &chance) == roll;
    memcpy(copy, state, table.cell->shape.state_size);
    eh_battlefield.apply(&table.ahead, copy, action, &chance);
    return copy->table.active == state->table.active || copy->table.roll == roll;
}

/* Returns the first action that is not legal, or NULL. */
static const char *try_actions(int roll, const char *actions)
{
    eh_strings texts = eh_split(test_pool, actions, ',');
    bf_state *copy = eh_pool_take(test_pool, 1, table.cell->shape.state_size);

    EH_EACH (text, texts) {
        int place = place_of(*text);
        uint64_t seed = 0;

        if (place < 0)
            return *text;
        while (roll != ANY_ROLL && !comes_up(roll, table.actions[place], eh_rng_from(seed), copy))
            if (++seed == MOST_TRIES)
                fail_msg("\"%s\" never rolls %d", *text, roll);

        eh_rng chance = eh_rng_from(seed);

        eh_battlefield.apply(&table.context, state, table.actions[place], &chance);
    }
    return NULL;
}

void act_rolling(int roll, const char *actions)
{
    const char *illegal = try_actions(roll, actions);

    if (illegal)
        fail_msg("\"%s\" is not among: %s", illegal, choices(""));
}

void act(const char *actions)
{
    act_rolling(ANY_ROLL, actions);
}

static const char *names_of(const bf_board *squares)
{
    eh_text text = {0};

    for (int square = 0; square < 64 * BF_PLANES; square++)
        if (bf_holds(squares, square))
            eh_text_add(&text, "%s ", bf_square_name(square).text);
    return eh_keep(test_pool, &text);
}

const char *stars(void)
{
    return names_of(starred);
}

const char *squares_hit_by(const char *actions)
{
    enum { STURDY = 999 };
    size_t size = table.cell->shape.state_size;
    const bf_state *before = memcpy(eh_pool_take(test_pool, 1, size), state, size);
    eh_strings pieces = eh_split(test_pool, actions, '@');
    bf_board hit[BF_PLANES] = {0};

    for (int square = 0; square < 64 * BF_PLANES; square++) {
        if (!bf_holds(before->table.free, square))
            continue;
        bf_toggle(state->table.free, square);
        state->table.square[PROBE] = (uint8_t)square;
        state->table.hp[PROBE] = STURDY;
        state->table.alive |= 1U << PROBE;

        const char *name = eh_format(test_pool, " %s", bf_square_name(square).text);
        const char *illegal = try_actions(ANY_ROLL, eh_join(test_pool, pieces, name));

        if (illegal && !strstr(illegal, name))
            fail_msg("\"%s\" is not among: %s", illegal, choices(""));
        if (state->table.hp[PROBE] < STURDY)
            bf_toggle(hit, square);
        memcpy(state, before, size);
    }
    return names_of(hit);
}

bool can(const char *action)
{
    return place_of(action) >= 0;
}

const char *choices(const char *containing)
{
    eh_strings texts = action_texts();
    eh_strings kept = {0};

    EH_EACH (text, texts)
        if (strstr(*text, containing))
            EH_PUSH(test_pool, kept, *text);
    return eh_join(test_pool, kept, ", ");
}

int choice_count(void)
{
    assert_int_not_equal(deciding_seat(), 0);
    return eh_battlefield.actions(&table.context, state, table.actions);
}

int deciding_seat(void)
{
    return eh_battlefield.mover(&table.context, state) + 1;
}

const char *health(void)
{
    eh_strings words = {0};

    EH_EACH_BIT (character, pictured) {
        if (character == BF_SIDE)
            EH_PUSH(test_pool, words, "/");
        EH_PUSH(test_pool, words,
                state->table.alive >> character & 1
                    ? eh_format(test_pool, "%d", state->table.hp[character])
                    : "dead");
    }
    return eh_join(test_pool, words, " ");
}

const char *square_of(const char *character)
{
    return eh_format(test_pool, "%s",
                     bf_square_name(state->table.square[character_of(character)]).text);
}

const char *seen_by(int seat)
{
    eh_text text = {0};

    eh_battlefield.position_text(&table.context, state, seat - 1, &text);
    return eh_keep(test_pool, &text);
}

const char *verdict(void)
{
    eh_outcome outcome = {0};

    assert_int_equal(deciding_seat(), 0);
    eh_battlefield.outcome(&table.context, state, &outcome);
    assert_int_equal(outcome.share[0] + outcome.share[1], outcome.unfinished ? 0 : EH_WIN);
    if (outcome.tie)
        return "tie";
    if (outcome.unfinished)
        return "unfinished";
    return outcome.share[0] ? "seat 1" : "seat 2";
}

int points_left(void)
{
    return state->table.points;
}

int64_t measured(const char *metric)
{
    int found = eh_find(EH_NAMES(eh_battlefield.metrics, eh_battlefield.metric_count), metric);

    assert_true(found >= 0);
    return table.notes.metrics[found];
}

int64_t uses_of(const char *card)
{
    return table.notes.cards[row_of(card)].uses;
}

int64_t value_of(const char *card)
{
    return table.notes.cards[row_of(card)].value;
}

const bf_state *battle_state(void)
{
    return state;
}
