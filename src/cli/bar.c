/* The progress bar of a terminal. */
#include "cli/cli.h"
#include "report/phrase.h"

#include <stdio.h>
#include <unistd.h>

enum { BAR_WIDTH = 24 };

static atomic_bool drawn;

bool cli_shows_bar(void)
{
    return isatty(STDERR_FILENO) && !cli_follows();
}

void cli_draw_bar(bool training, uint64_t played, uint64_t planned, double rate)
{
    static const char full[] = "########################";
    double done = (double)played / (double)planned;
    eh_pool pool = {0};

    fprintf(stderr, "\r%s[%-*.*s] %3d%%  %s games/s  %s left\033[K", training ? "Training " : "",
            BAR_WIDTH, (int)(done * BAR_WIDTH), full, (int)(100 * done), eh_rate_words(&pool, rate),
            eh_duration_words(&pool, (double)(planned - played) / rate));
    eh_pool_free(&pool);
    drawn = true;
}

void cli_clear_bar(void)
{
    if (drawn)
        fputs("\r\033[K", stderr);
    drawn = false;
}
