/* Follows a runner's progress, and stops it on a signal. */
#include "cli/cli.h"
#include "learn/train.h"
#include "platform/clock.h"
#include "platform/signals.h"

static const double first_seconds = 0.5;
static const double redraw_seconds = 0.2;

static struct {
    double start, next;
    double training_start; /* or 0 */
} bar;

const char *cli_stopped_by(void)
{
    const char *caught = eh_stop_caught();

    return caught ? caught : "another rank was stopped";
}

static void draw(void *listener, uint64_t played, uint64_t planned)
{
    double now = eh_now();
    const eh_runner *runner = listener;

    if (runner->training != (bar.training_start > 0))
        bar.training_start = runner->training ? now : 0;
    if (now < bar.next || !played)
        return;

    double seconds =
        runner->training ? now - bar.training_start : now - bar.start - runner->training_seconds;

    cli_draw_bar(runner->training, played, planned,
                 (double)played / EH_MAX(seconds, redraw_seconds));
    bar.next = now + redraw_seconds;
}

static void start_bar(eh_runner *runner)
{
    runner->progress = cli_shows_bar() ? draw : NULL;
    runner->listener = runner;
    bar.start = eh_now();
    bar.next = bar.start + first_seconds;
}

void cli_watch(eh_runner *runner)
{
    runner->stop = eh_catch_stops();
    start_bar(runner);
}

void cli_unwatch(eh_runner *runner)
{
    runner->progress = NULL;
    cli_clear_bar();
}

void cli_open_runner(const eh_plan *plan, eh_runner *runner)
{
    *runner = (eh_runner){.threads = plan->threads};
    start_bar(runner);
}

bool cli_train_for(cli_call *call, const eh_cell *const *cells, int count)
{
    eh_runner runner;

    cli_notes(call->plan);
    cli_open_runner(call->plan, &runner);

    bool trained = eh_train(&runner, cells, count, NULL, &call->error);

    cli_unwatch(&runner);
    return trained;
}
