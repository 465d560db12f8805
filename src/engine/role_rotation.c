/* An order is a role for each seat. A lap goes through every order once, in a shuffle that keeps
 * the rotations of an order together. Each lap of a cycle starts one order later than the last, and
 * the seating's period divides a lap, so a cycle meets every order with every seating. */
#include "engine/role_rotation.h"

enum { FEISTEL_ROUNDS = 6 };

uint64_t eh_role_order_count(const eh_cell *cell)
{
    uint64_t count = 1;

    for (int seat = 0; cell->game->role_count && !cell->fixed_roles && seat < cell->players; seat++)
        count *= (uint64_t)(cell->game->role_count - seat);
    return count;
}

bool eh_role_plays(const eh_cell *cell, int role)
{
    for (int entry = 0; entry < cell->players; entry++)
        if (cell->lineup[entry].role == role)
            return true;
    return !cell->fixed_roles;
}

bool eh_column_is_idle(const eh_cell *cell, int column)
{
    int role = column - cell->figures.role_shares;

    return role >= 0 && role < cell->game->role_count && !eh_role_plays(cell, role);
}

static uint64_t mixed(uint64_t key, uint64_t number)
{
    uint64_t state = eh_splitmix(&key) + number * EH_GOLDEN_GAMMA;

    return eh_splitmix(&state);
}

/* Where a shuffle of 0 to count - 1 puts `place`, without a table: a Feistel network, applied until
 * it lands in range. The last step makes every result equally likely, however few there are. */
static uint64_t shuffled(uint64_t place, uint64_t count, uint64_t key)
{
    int half = 1;

    while (count > UINT64_C(1) << 2 * half)
        half++;

    uint64_t mask = (UINT64_C(1) << half) - 1;

    do {
        for (uint64_t round = 1; round <= FEISTEL_ROUNDS; round++) {
            uint64_t low = place & mask;

            place = low << half | ((place >> half ^ mixed(key, round << half | low)) & mask);
        }
    } while (place >= count);
    return (place + mixed(key, 0) % count) % count;
}

static void rotate_roles(const eh_cell *cell, uint64_t seed, uint64_t index, int *roles)
{
    uint64_t count = (uint64_t)cell->game->role_count;
    uint64_t orders = eh_role_order_count(cell);
    uint64_t laps = (uint64_t)eh_seating_period(cell);
    uint64_t key = mixed(~seed, index / orders / laps);
    uint64_t place = (index + index / orders % laps) % orders;
    uint64_t rank = shuffled(place / count, orders / count, key);
    uint64_t rotation = shuffled(place % count, count, mixed(~key, place / count));
    uint64_t unused[EH_MAX_MANY_ROLES];

    for (uint64_t role = 0; role < EH_MAX_MANY_ROLES; role++)
        unused[role] = role;

    /* The first role stays put, and the digits of the rank pick the others. */
    for (int seat = 0; seat < cell->players; seat++) {
        uint64_t left = seat ? count - (uint64_t)seat : 1;
        uint64_t from = (uint64_t)seat + rank % left;

        roles[seat] = (int)((unused[from] + rotation) % count);
        unused[from] = unused[seat];
        rank /= left;
    }
}

void eh_roles_of_game(const eh_cell *cell, uint64_t seed, uint64_t index, int *roles)
{
    int entries[EH_MAX_PLAYERS];

    if (!cell->fixed_roles) {
        rotate_roles(cell, seed, index, roles);
        return;
    }
    eh_seating_of(cell, index, entries);
    for (int seat = 0; seat < cell->players; seat++)
        roles[seat] = cell->lineup[entries[seat]].role;
}
