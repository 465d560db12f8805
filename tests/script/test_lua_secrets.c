/* Secrets that are not cards, and what public moves prove. A script's `assert` fails its run. */
#include "script/lua/matching.h"
#include "support/command.h"

#include <math.h>
#include <string.h>

#define SUITS "cards = {{name = 'heart', copies = 2}, {name = 'spade', copies = 4}}"

enum { SLOTS = 6, ORDERS = 1 << 3 * SLOTS };

static bool fits(const uint64_t *barred, int count, int order)
{
    unsigned used = 0;

    for (int slot = 0; slot < count; slot++)
        used |= (1U << (order >> 3 * slot & 7)) & ~(unsigned)barred[slot];
    return used == (1U << count) - 1;
}

/* The values 0, 1, 2 and so on must fit in that order. */
static void assert_uniform(const uint64_t *barred, int count)
{
    int *seen = EH_NEW(test_pool, int, ORDERS);
    int draws = SAMPLE_OF(40000);
    eh_rng rng = eh_rng_from(1);
    double orders = 0;
    double squares = 0;

    for (int draw = 0; draw < draws; draw++) {
        eh_slot slots[SLOTS];
        int order = 0;

        for (int i = 0; i < count; i++)
            slots[i] = (eh_slot){&barred[i], i};
        eh_match_at_random(slots, count, &rng);
        for (int i = 0; i < count; i++)
            order |= slots[i].value << 3 * i;
        assert_true(fits(barred, count, order));
        seen[order]++;
    }
    for (int order = 0; order < 1 << 3 * count; order++) {
        orders += fits(barred, count, order);
        squares += (double)seen[order] * seen[order];
    }
    /* Pearson's statistic. */
    assert_near(squares * orders / draws - draws, orders - 1, 4.5 * sqrt(2 * (orders - 1)));
}

TEST(every_deal_that_fits_the_proofs_is_equally_likely)
{
    assert_uniform((uint64_t[]){0x30, 0x30, 0x03, 0x03, 0, 0}, 6);
    assert_uniform((uint64_t[]){0x3c, 0x38, 0x30, 0x20, 0, 0}, 6);
    /* No swap of two leads from one of these two deals to the other. */
    assert_uniform((uint64_t[]){0x4, 0x1, 0x2}, 3);
}

TEST(the_only_deal_that_fits_is_found)
{
    uint64_t barred[64];
    eh_slot slots[64];
    eh_rng rng = eh_rng_from(1);

    for (int i = 0; i < 64; i++) {
        barred[i] = ~(UINT64_MAX >> i);
        slots[i] = (eh_slot){&barred[i], 63 - i};
    }
    eh_match_at_random(slots, 64, &rng);
    for (int i = 0; i < 64; i++)
        assert_int_equal(slots[i].value, 63 - i);
}

/* Of the new deals for seat 1 at the first choice, the share whose full position has the text. */
static void assert_dealt(const char *script, const char *part, double expected)
{
    enum { DEALS = 1500 };
    eh_error error = {0};
    eh_table table;
    eh_rng rng = eh_rng_from(2);
    eh_text text = {0};
    double found = 0;

    save("game.lua", script);

    const eh_cell *cell = make_cell(scratch_path("game.lua"), "random", "");
    void *state = eh_pool_take(test_pool, 1, cell->shape.state_size);

    assert_true(eh_table_open(&table, cell, NULL, &error));
    eh_table_start(&table, 1, 0);
    for (int deal = 0; deal < DEALS; deal++) {
        memcpy(state, table.state, cell->shape.state_size);
        cell->game->resample(&table.ahead, state, 0, &rng);
        eh_text_clear(&text);
        cell->game->position_text(&table.ahead, state, EH_SPECTATOR, &text);
        found += strstr(eh_text_string(&text), part) != NULL;
    }
    assert_string_equal(error.status ? error.message : "", "");
    assert_near(found / DEALS, expected, 4.5 * sqrt(expected * (1 - expected) / DEALS));
    eh_text_free(&text);
    eh_table_close(&table);
}

/* Player 2 is proved to hold two spades, and then does `more`. */
static const char *after_proof(const char *more)
{
    return eh_format(test_pool,
                     "game {" SUITS "}\n"
                     "function show() return 'hearts ' .. #hand:cards('heart') end\n"
                     "function play()\n"
                     "  local deck, played = zone.pile('deck'):fill(), zone.table('played')\n"
                     "  hand = zone.hand(players[2])\n"
                     "  repeat move(hand, deck) deck:shuffle():deal(hand, 2)\n"
                     "  until #hand:cards('heart') == 0 and deck:top().name == 'spade'\n"
                     "  zone.lacks(hand, 'heart') %s\n"
                     "  choose(players[1], 2)\n"
                     "end\n",
                     more);
}

TEST(a_proof_is_of_the_cards_that_were_in_the_hand)
{
    assert_dealt(after_proof(""), "hearts 0", 1);
    assert_dealt(after_proof("hand:shuffle()"), "hearts 0", 1);
    assert_dealt(after_proof("deck:deal(hand)"), "hearts 1", 0.5);
    assert_dealt(after_proof("move(hand, deck) deck:shuffle():deal(hand, 2)"), "hearts 0", 0.4);
}

TEST(nobody_learns_whether_the_card_played_was_the_one_just_drawn)
{
    assert_dealt(after_proof("deck:deal(hand) move(hand[1], played)"), "hearts 1", 0.5);
    assert_dealt(after_proof("deck:deal(hand) move(hand[3], played)"), "hearts 1", 0.5);
    assert_dealt(after_proof("deck:deal(hand) move(reveal(hand[3]), played)"), "hearts 1", 0.5);
}

static const char *with_secrets(const char *body)
{
    return eh_format(
        test_pool,
        "game {secrets = true}\nfunction play()\nlocal me, you = players[1], players[2]\n%s\nend\n",
        body);
}

TEST(a_new_deal_draws_each_secret_as_it_was_drawn)
{
    const char *bag = with_secrets("local bag = secret.shuffle {'x', 'y', 'z'}\n"
                                   "table.sort(bag, function(a, b) return a.value < b.value end)\n"
                                   "me.goal, you.goal = reveal(bag[1], me), bag[2] choose(me, 2)");

    assert_dealt(bag, "player 1: goal x", 1);
    assert_dealt(bag, "player 2: goal y", 0.5);
    assert_dealt(with_secrets("you.die = secret.roll(you, 4) choose(me, 2)"), "die 4", 0.25);
    assert_dealt(
        with_secrets("you.goal = secret.pick(nil, {'x', 'x', {name = 'y'}}) choose(me, 2)"),
        "goal y", 1.0 / 3);
    assert_dealt(with_secrets("repeat you.die = secret.roll(you) until you.die.value > 4\n"
                              "secret.prove(you.die, function(n) return n > 4 end) choose(me, 2)"),
                 "die 6", 0.5);
}

static void assert_guessed(const char *secret, const char *agent, double expected)
{
    save("game.lua",
         with_secrets(eh_format(
             test_pool, "you.it = %s\nwin(choose(me, 4) == reveal(you.it).value and me or you)",
             secret)));

    eh_estimate won = figure_in(
        first_cell(result_of("run game.lua --agents %s,random --seats fixed --games 400", agent)),
        "win_share.seat1");

    assert_near(won.mean, expected, 4 * won.se);
}

TEST(agents_guess_a_secret_only_once_it_is_shown_to_them)
{
    static const char *const agents[] = {"greedy", "mcts:sims=40", "learner:games=2k"};

    for (int i = 0; i < EH_COUNT(agents); i++) {
        assert_guessed("secret.roll(you, 4)", agents[i], 0.25);
        assert_guessed("reveal(secret.roll(you, 4), me)", agents[i], 1);
    }
    assert_guessed("secret.choose(you, 4)", agents[1], 0.25);
    assert_guessed("reveal(secret.choose(you, 4))", agents[1], 1);
}

TEST(a_secret_reads_as_one_to_those_who_do_not_know_it)
{
    save("game.lua",
         with_secrets("me.own, you.dice = secret.pick(me, {'gold'}), {secret.pick(you, {'zinc'})}\n"
                      "you.bid = secret.choose(you, {'lead', 'tin'}) say('mine is', me.own)\n"
                      "choose(me, {me.own, you.dice[1], you.bid})"));

    const char *seen = shell("echo 1 | evenhand play game.lua --agents human,random").out;
    const char *asked = eh_format(test_pool, "%.*s", (int)(strstr(seen, "(no. 3)") - seen), seen);

    assert_contains(asked, "mine is a secret");
    assert_contains(asked, "own gold");
    assert_contains(asked, "bid a secret, dice a secret");
    assert_true(!strstr(asked, "zinc") && !strstr(asked, "lead") && !strstr(asked, " tin"));
    assert_contains(output_of("replay game.lua --agents random"), "dice zinc");
}

TEST(an_agent_in_lua_sees_only_the_secrets_of_its_seat)
{
    save("game.lua",
         with_secrets("me.goal, you.goal = secret.pick(me, {'gold'}), secret.roll(you)\n"
                      "you.dice = {reveal(secret.roll(you, 1), me), secret.roll(you)}\n"
                      "choose(me, 2)"));
    save("agent.lua", "function choose(_, view)\n"
                      "local me, you = view.players[1], view.players[2]\n"
                      "assert(me.goal == 'gold' and you.goal == false)\n"
                      "assert(you.dice[1] == 1 and you.dice[2] == false) return 1 end");
    output_of("run game.lua --agents agent.lua --games 2");
}

static void assert_leaks(const char *body, const char *message)
{
    save("game.lua", with_secrets(body));
    assert_contains(shell("evenhand check game.lua --agents random --games 20 --json").out,
                    message);
}

TEST(check_finds_a_value_that_was_copied_out_of_a_secret)
{
    assert_leaks("local n = secret.roll(you).value win(choose(me, 6) == n and me or you)",
                 "a secret from line 4");
    assert_leaks("you.bid = secret.choose(you, 6).value choose(me, 6)",
                 "what that player is shown");
    assert_leaks("say(secret.shuffle {'x', 'y'}[1].value) choose(me, 6)", "Pass say() the secret");
    assert_leaks("local die = secret.roll(you) local low = die.value < 4 say(low)\n"
                 "secret.prove(die, function(n) return (n < 4) == low end)\n"
                 "win(choose(me, 6) == reveal(die).value and me or you)",
                 "\"sound\": true");
}

static void assert_fails(const char *script, const char *message)
{
    save("game.lua", script);
    assert_contains(shell("evenhand run game.lua --agents random --games 1").err, message);
}

TEST(a_false_proof_or_a_misused_secret_is_an_error_with_its_line)
{
    assert_fails(after_proof("zone.lacks(hand, 'spade')"),
                 "game.lua:8: this proof is false: player 2's hand has spade");
    assert_fails(after_proof("zone.lacks(hand, 'harts')"), "game.lua:8: no row");
    assert_fails(with_secrets("secret.prove(secret.roll(me), function(n) return n > 6 end)"),
                 "game.lua:4: this proof is false");
    assert_fails(with_secrets("me.score = secret.roll(me) + 1"),
                 "game.lua:4: a secret has only its value");
    assert_fails(with_secrets("secret.roll(me, '2d6')"), "a list of secrets");
    assert_fails(with_secrets("secret.shuffle {secret.roll(me)}"), "a secret can hold");
}

TEST(a_script_that_does_not_ask_has_no_global_called_secret)
{
    save("game.lua", "game {} function play() assert(secret == nil) secret = 3 end");
    output_of("run game.lua --games 2");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_deal_that_fits_the_proofs_is_equally_likely),
        cmocka_unit_test(the_only_deal_that_fits_is_found),
        cmocka_unit_test(a_proof_is_of_the_cards_that_were_in_the_hand),
        cmocka_unit_test(nobody_learns_whether_the_card_played_was_the_one_just_drawn),
        cmocka_unit_test(a_new_deal_draws_each_secret_as_it_was_drawn),
        cmocka_unit_test(agents_guess_a_secret_only_once_it_is_shown_to_them),
        cmocka_unit_test(a_secret_reads_as_one_to_those_who_do_not_know_it),
        cmocka_unit_test(an_agent_in_lua_sees_only_the_secrets_of_its_seat),
        cmocka_unit_test(check_finds_a_value_that_was_copied_out_of_a_secret),
        cmocka_unit_test(a_false_proof_or_a_misused_secret_is_an_error_with_its_line),
        cmocka_unit_test(a_script_that_does_not_ask_has_no_global_called_secret),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
