#include "core/words.h"
#include "stats/cycles.h"
#include "support/command.h"

#include <evenhand/random.h>
#include <string.h>

/* Each weapon beats the next, and every one beats bare hands. A pike only mostly beats a horse. */
#define WEAPONS                                                                                    \
    "local beats = { pike = 'horse', horse = 'bow', bow = 'pike' }\n"                              \
    "local function fight(a, b)\n"                                                                 \
    "  for seat, pair in ipairs { { a, b }, { b, a } } do\n"                                       \
    "    local upset = pair[1] == 'pike' and pair[2] == 'horse' and roll(100) <= rules.upsets\n"   \
    "    if beats[pair[1]] == pair[2] or (pair[2] == 'hands' and pair[1] ~= 'hands') then\n"       \
    "      win(players[upset and 3 - seat or seat])\n"                                             \
    "    end\n"                                                                                    \
    "  end\n"                                                                                      \
    "  tie()\n"                                                                                    \
    "end\n"

#define TOURNAMENT "tournament field.lua --threads 1 --agents "

static int save_games(void **state)
{
    (void)state;
    save("field.lua", "game { players = 2, rules = { upsets = 0 } }\n" WEAPONS "function play()\n"
                      "  local arms = choose_all(players, { 'pike', 'horse', 'bow', 'hands' })\n"
                      "  fight(arms[players[1]], arms[players[2]])\n"
                      "end\n");
    save("armies.lua", "game { players = 2, roles = { 'hands', 'pike', 'horse', 'bow' },\n"
                       "       rules = { upsets = 0 } }\n" WEAPONS
                       "function play() turn() fight(players[1].role, players[2].role) end\n");
    for (const char *const *arm = (const char *const[]){"pike", "horse", "bow", "hands", NULL};
         *arm; arm++)
        save(eh_format(test_pool, "%s.lua", *arm),
             eh_format(test_pool, "agent {}\nfunction choose() return '%s' end\n", *arm));
    return 0;
}

static const char *unwrapped(const char *text)
{
    return eh_join(test_pool, eh_split(test_pool, text, '\n'), " ");
}

TEST(no_rival_has_an_edge_over_the_mix)
{
    enum { MOST = 12 };
    uint64_t seed = 1;

    for (int round = 0; round < 200; round++) {
        int count = 1 + round % MOST;
        double edges[MOST * MOST] = {0};
        double sum = 0;

        /* Few different values make many ties, on which a careless method goes round for ever. */
        for (int a = 0; a < count; a++)
            for (int b = 0; b < a; b++)
                edges[b * count + a] =
                    -(edges[a * count + b] = (double)(eh_splitmix(&seed) % 5) / 2 - 1);

        const double *mix = eh_unbeatable_mix(test_pool, edges, count);

        for (int a = 0; a < count; a++) {
            double edge = 0;

            for (int b = 0; b < count; b++)
                edge += edges[a * count + b] * mix[b];
            assert_true(edge < 1e-9 && mix[a] >= 0);
            sum += mix[a];
        }
        assert_near(sum, 1, 1e-9);
    }
}

TEST(a_ring_may_be_longer_than_three_and_an_order_has_none)
{
    bool beats[16] = {[0 * 4 + 2] = true, [2 * 4 + 1] = true, [1 * 4 + 3] = true};
    const double mix[4] = {1};
    int ring[4];

    assert_int_equal(eh_find_ring(test_pool, beats, mix, 4, ring), 0);
    beats[3 * 4 + 0] = true;
    assert_int_equal(eh_find_ring(test_pool, beats, mix, 4, ring), 4);
    assert_memory_equal(ring, ((int[]){0, 2, 1, 3}), sizeof ring);
}

TEST(agents_in_a_cycle_are_named_and_never_level)
{
    for (int noisy = 0; noisy < 2; noisy++) {
        const char *noise = noisy ? ":noise=0.75" : "";
        const char *stored =
            output_of(TOURNAMENT "pike.lua%s,bow.lua%s,horse.lua%s --games %s --json", noise, noise,
                      noise, noisy ? "8k" : "2k");
        json_t *result = parse(stored);
        const char *name = NULL;
        json_t *each = NULL;
        size_t i = 0;

        assert_true(eh_starts_with(text_at(result, "cycle/order/0"), "pike"));
        assert_true(eh_starts_with(text_at(result, "cycle/order/1"), "horse"));
        assert_int_equal(json_object_size(at(result, "cycle/mix")), 3);
        json_object_foreach (at(result, "cycle/mix"), name, each)
            assert_near(json_number_value(each), 1.0 / 3,
                        2 * number_at(result, "cycle/within") + 1e-9);
        json_array_foreach (at(result, "gaps"), i, each)
            assert_false(text_is(each, "verdict", "equivalent"));
        save("result.json", stored);

        const char *text = output_of("report result.json");

        assert_contains(unwrapped(text), "There is a cycle");
        assert_null(strstr(text, "level"));
        assert_fits_terminal(text);
    }
}

TEST(an_order_of_strength_is_no_cycle)
{
    const char *text = unwrapped(output_of(TOURNAMENT "hands.lua,horse.lua,pike.lua --games 60"));

    assert_contains(text, "pike.lua is the strongest, and beats horse.lua");
    assert_null(strstr(text, "cycle"));
}

/* With a pike's edge over a horse halved, the mix is in proportion 2 : 2 : 1. */
TEST(roles_in_a_cycle_get_the_mix_that_cannot_be_beaten)
{
    json_t *cycle = at(result_of("run armies.lua --set upsets=25 --games 12k"), "cells/0/cycle");

    assert_string_equal(text_at(cycle, "order/0"), "pike");
    assert_int_equal(json_array_size(at(cycle, "order")), 3);
    assert_near(number_at(cycle, "mix/hands"), 0, 0);
    assert_near(number_at(cycle, "mix/bow"), 0.2, 0.02);
    assert_near(number_at(cycle, "mix/pike"), 0.4, 0.02);
    assert_contains(unwrapped(output_of("run armies.lua --games 600")),
                    "pike beats horse, horse beats bow and bow beats pike. The mix that cannot be "
                    "beaten is pike 33%, horse 33% and bow 33%");
    assert_null(json_object_get(first_cell(result_of("run armies.lua --set upsets=50 --games 600")),
                                "cycle"));
}

TEST(an_audit_names_a_cycle_of_roles)
{
    const char *text =
        unwrapped(output_of("audit armies.lua --effort quick --agents random --detail"));

    assert_contains(text, "a cycle:");
    assert_contains(text, "The mix that");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_rival_has_an_edge_over_the_mix),
        cmocka_unit_test(a_ring_may_be_longer_than_three_and_an_order_has_none),
        cmocka_unit_test(agents_in_a_cycle_are_named_and_never_level),
        cmocka_unit_test(an_order_of_strength_is_no_cycle),
        cmocka_unit_test(roles_in_a_cycle_get_the_mix_that_cannot_be_beaten),
        cmocka_unit_test(an_audit_names_a_cycle_of_roles),
    };

    return cmocka_run_group_tests(tests, save_games, NULL);
}
