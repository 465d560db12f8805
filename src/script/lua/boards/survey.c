#include "script/lua/boards/survey.h"

#include <string.h>

static void find_groups(eh_survey *made)
{
    int count = made->board->layout->places.count;
    const eh_site *sites = made->board->sites;
    int16_t queue[EH_MAX_SPACES];

    memset(made->group, -1, sizeof *made->group * (size_t)count);
    made->owned = false;
    for (int first = 0; first < count; first++) {
        int size = 1;

        if (sites[first].owner == EH_NOBODY || made->group[first] >= 0)
            continue;
        made->owned = true;
        made->group[first] = queue[0] = (int16_t)first;
        for (int head = 0; head < size; head++)
            EH_EACH (link, made->board->layout->places.at[queue[head]].links)
                if (made->group[link->to] < 0 && sites[link->to].owner == sites[first].owner)
                    made->group[queue[size++] = (int16_t)link->to] = (int16_t)first;
        made->size[first] = (int16_t)size;
    }
}

static int cost_of(const eh_site *site, int seat)
{
    return site->owner == seat ? 0 : site->owner == EH_NOBODY ? 1 : EH_NO_WAY;
}

/* Each count leaves out the place itself. */
static void count_from_edge(const eh_survey *made, int seat, int axis, int end, int16_t *counts)
{
    const eh_layout *layout = made->board->layout;
    int edge = !end ? 1 : axis ? layout->height : layout->width;
    int16_t queue[EH_MAX_SPACES];
    bool queued[EH_MAX_SPACES];
    unsigned tail = 0;

    for (int place = 0; place < layout->places.count; place++) {
        queued[place] = (axis ? made->board->layout->places.at[place].y
                              : made->board->layout->places.at[place].x) == edge;
        counts[place] = queued[place] ? 0 : EH_NO_WAY;
        if (queued[place])
            queue[tail++] = (int16_t)place;
    }
    for (unsigned head = 0; head != tail; head++) {
        int from = queue[head % EH_MAX_SPACES];
        int count = counts[from] + cost_of(&made->board->sites[from], seat);

        queued[from] = false;
        EH_EACH (link, made->board->layout->places.at[from].links) {
            if (count >= counts[link->to])
                continue;
            counts[link->to] = (int16_t)count;
            if (!queued[link->to])
                queue[tail++ % EH_MAX_SPACES] = (int16_t)link->to;
            queued[link->to] = true;
        }
    }
}

int eh_crossing_at(const eh_survey *made, int side, int axis, int place)
{
    return made->to_edge[side][axis][0][place] + made->to_edge[side][axis][1][place] +
           cost_of(&made->board->sites[place], made->seats[side]);
}

const eh_survey *eh_survey_of(const eh_observer *at, const eh_surface *board)
{
    eh_survey *made = &at->machine->boards->surveys[board->thing.id - 1];

    if (made->board)
        return made;
    made->board = board;
    find_groups(made);
    made->crossable = made->owned && board->layout->kind != EH_PLACES && board->owner == EH_NOBODY;
    for (int side = 0; made->crossable && side < 2; side++) {
        made->seats[side] = (at->seat + side) % at->features->players;
        for (int axis = 0; axis < EH_AXES; axis++) {
            int *fewest = &made->crossing[side][axis];

            for (int end = 0; end < EH_ENDS; end++)
                count_from_edge(made, made->seats[side], axis, end, made->to_edge[side][axis][end]);
            *fewest = EH_NO_WAY;
            for (int place = 0; place < board->layout->places.count; place++)
                *fewest = EH_MIN(*fewest, eh_crossing_at(made, side, axis, place));
        }
    }
    return made;
}
