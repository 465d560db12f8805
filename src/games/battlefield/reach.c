/* Lines of fire that no printed card or default rule has, kept out of the inlined code. */
#include "games/battlefield/geometry.h"

static int toward(int from, int to)
{
    return (to > from) - (to < from);
}

bool bf_has_clear_flight(const bf_rules *rules, const bf_table *table, int from, int to)
{
    bf_board reached[BF_PLANES] = {0};
    uint8_t queue[64 * BF_PLANES] = {(uint8_t)from};

    for (int next = 0, count = 1; next < count; next++) {
        int at = queue[next];
        const int steps[] = {toward(at & 7, to & 7), 8 * toward(at >> 3 & 7, to >> 3 & 7),
                             64 * toward(at >> 6, to >> 6)};

        for (int way = 0; way < 3; way++) {
            int square = at + steps[way];

            if (square == to)
                return true;
            if (!steps[way] || bf_holds(reached, square) ||
                bf_cover(rules, table, square >> 6) & bf_spot(square))
                continue;
            bf_toggle(reached, square);
            queue[count++] = (uint8_t)square;
        }
    }
    return false;
}

unsigned bf_caught_on_all_planes(const bf_rules *rules, const bf_table *table, const bf_card *card,
                                 int square, int aim)
{
    unsigned caught = 0;

    for (int plane = 0; plane < rules->planes; plane++)
        caught |= bf_caught(rules, table, card, 64 * plane + (square & 63), aim);
    return caught;
}
