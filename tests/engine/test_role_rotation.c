/* Which role sits where in each game. */
#include "engine/role_rotation.h"
#include "support/check.h"

#include <math.h>

TEST(a_cycle_meets_every_cast_with_every_seating_once)
{
    for (int players = 1; players <= 4; players++) {
        for (int count = players; count <= 6; count++) {
            eh_cell cell = {.game = &(eh_game){.role_count = count}, .players = players};
            uint64_t seatings = (uint64_t)eh_seating_period(&cell);
            uint64_t cycle = seatings * eh_role_order_count(&cell);
            bool *seen = EH_NEW(test_pool, bool, 24 * 6 * 6 * 6 * 6);

            for (uint64_t index = 7 * cycle; index < 8 * cycle; index++) {
                int cast[EH_MAX_PLAYERS];
                uint64_t code = index % seatings;
                unsigned taken = 0;

                eh_roles_of_game(&cell, 3, index, cast);
                for (int seat = 0; seat < players; seat++) {
                    assert_in_range(cast[seat], 0, count - 1);
                    assert_false(taken >> cast[seat] & 1);
                    taken |= 1U << cast[seat];
                    code = 6 * code + (uint64_t)cast[seat];
                }
                assert_false(seen[code]);
                seen[code] = true;
            }
        }
    }
}

TEST(a_long_cycle_is_even_by_seat_and_unrelated_to_the_agents_from_the_start)
{
    enum { GAMES = 16000 };
    eh_cell cell = {.game = &(eh_game){.role_count = EH_MAX_ROLES}, .players = EH_MAX_PLAYERS};
    int by_seat[EH_MAX_PLAYERS][EH_MAX_ROLES] = {0};
    int by_entry[EH_MAX_PLAYERS][EH_MAX_ROLES] = {0};
    int pairs[EH_MAX_ROLES][EH_MAX_ROLES] = {0};

    for (uint64_t index = 0; index < GAMES; index++) {
        int cast[EH_MAX_PLAYERS];
        int entries[EH_MAX_PLAYERS];

        eh_roles_of_game(&cell, 1, index, cast);
        eh_seating_of(&cell, index, entries);
        pairs[cast[0]][cast[7]]++;
        for (int seat = 0; seat < EH_MAX_PLAYERS; seat++) {
            by_seat[seat][cast[seat]]++;
            by_entry[entries[seat]][cast[seat]]++;
        }
    }
    for (int role = 0; role < EH_MAX_ROLES; role++) {
        for (int i = 0; i < EH_MAX_PLAYERS; i++) {
            assert_int_equal(by_seat[i][role], 1000);
            assert_near(by_entry[i][role], 1000, 4 * sqrt(1000));
        }
        if (role)
            assert_near(pairs[0][role], 1000 / 15.0, 4 * sqrt(1000 / 15.0));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cycle_meets_every_cast_with_every_seating_once),
        cmocka_unit_test(a_long_cycle_is_even_by_seat_and_unrelated_to_the_agents_from_the_start),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
