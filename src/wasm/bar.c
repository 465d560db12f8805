/* The page draws the bar. Each time, we also hear whether it wants us to stop. */
#include "cli/cli.h"
#include "wasm/host.h"

bool cli_shows_bar(void)
{
    return true;
}

void cli_draw_bar(bool training, uint64_t played, uint64_t planned, double rate)
{
    host_progress(training, (double)played, (double)planned, rate);
    wasm_listen(false);
}

void cli_clear_bar(void)
{
}
