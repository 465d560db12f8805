#include "engine/waiting.h"

#include "core/bits.h"
#include "engine/figures.h"

#include <string.h>

void eh_waiting_count(eh_waiting *waiting, int players, unsigned deciders)
{
    int takers = eh_count_bits(waiting->deciders | deciders) + waiting->silent + !deciders;

    if (EH_MIN(takers, players) <= waiting->turns)
        *waiting = (eh_waiting){.sat_out = waiting->sat_out + players - waiting->turns};
    waiting->turns++;
    waiting->silent += !deciders;
    waiting->deciders |= deciders;
}

void eh_waiting_correct(eh_waiting *waiting, const eh_game *game, const eh_notes *notes)
{
    for (int i = 0; i < game->metric_count; i++)
        if (strcmp(game->metrics[i].name, "turns_sat_out") == 0 && !game->metrics[i].rate)
            waiting->sat_out = EH_MAX(0, notes->metrics[i] / EH_MAX(1, game->unit));
}
