#include "tools/bench/report.h"

#include <inttypes.h>

static void add_searches(eh_page *page, const eh_bench_result *bench)
{
    eh_part *grid = NULL;

    EH_EACH (row, bench->rows) {
        if (row->simulations_per_second == 0)
            continue;
        if (!grid) {
            eh_say(page, EH_TITLE, "Simulations a second in the search for a game's first choice");
            grid = eh_grid(page, "lllr", "Game|Agents|Kernel|Simulations/s");
        }
        EH_ROW(page, grid, row->game, row->agents, row->kernel,
               eh_grouped(&page->pool, (uint64_t)row->simulations_per_second));
    }
}

static void add_trainings(eh_page *page, const eh_bench_result *bench)
{
    eh_part *grid = NULL;

    EH_EACH (row, bench->rows) {
        if (row->training_games_per_second == 0)
            continue;
        if (!grid) {
            eh_say(page, EH_TITLE, "Games a second at the start of a training");
            grid = eh_grid(page, "lr", "Game|Games/s");
        }
        EH_ROW(page, grid, row->game,
               eh_grouped(&page->pool, (uint64_t)row->training_games_per_second));
    }
}

void eh_report_bench(eh_page *page, const eh_bench_result *bench)
{
    eh_pool *pool = &page->pool;

    eh_say(page, EH_TITLE, "Games a second on one thread, with all figures tallied");

    eh_part *grid = eh_grid(page, "lllrrl", "Game|Agents|Kernel|Games/s|x plain|Signature");

    EH_EACH (row, bench->rows) {
        double speed = row->games_per_second;

        EH_ROW(page, grid, row->game, row->agents, row->kernel,
               speed < 100 ? eh_rate_words(pool, speed) : eh_grouped(pool, (uint64_t)speed),
               eh_format(pool, "%.*f", row->times_plain < 0.1 ? 3 : 2, row->times_plain),
               eh_format(pool, "%016" PRIx64, row->signature));
    }
    add_searches(page, bench);
    add_trainings(page, bench);
    eh_say(page, EH_PARAGRAPH, "Signature: %016" PRIx64, bench->signature);
}
