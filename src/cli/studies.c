/* The commands that carry out a study. */
#include "cli/cli.h"
#include "files/out_folder.h"
#include "harness/checkpointer.h"
#include "harness/inputs.h"
#include "learn/store.h"
#include "page/gnuplot.h"
#include "report/expect.h"
#include "report/folder.h"
#include "report/report.h"

#include <unistd.h>

static bool print_result(cli_call *call, const eh_reporter *reporter, const eh_result *result)
{
    eh_page page = {.in_full = call->plan->detail};

    if (call->silent)
        return true;
    if (call->plan->json)
        return cli_print_json(&eh_any_result_schema, (const void *)&result, &call->error);
    eh_report(&page, reporter, result);
    return cli_print_page(&page, &call->error);
}

bool cli_prepare_out(cli_call *call, const eh_reporter *reporter, eh_strings inputs)
{
    if (cli_follows())
        return true;
    if (call->plan->out && !eh_folder_prepare(call->plan->out, &call->error))
        return false;
    if (!eh_spares_inputs(call->plan, reporter, inputs, &call->error))
        return false;
    if (call->plan->out)
        return true;
    if (call->plan->resume)
        return EH_REFUSE(&call->error, "--resume: name the run's folder; add --out DIR");
    return !eh_plan_has(call->plan, "plots") ||
           EH_REFUSE(&call->error, "--plots: the plots need a folder; add --out DIR");
}

bool cli_deliver(cli_call *call, const eh_result *result)
{
    eh_plan *plan = call->plan;
    const eh_reporter *reporter = eh_study_named(result->study)->reporter;
    unsigned formats = (plan->png ? EH_PNG : 0U) | (plan->pdf ? EH_PDF : 0U);
    bool written = !plan->out || eh_folder_write(&plan->pool, plan->out, reporter, result, formats,
                                                 &plan->notes, &call->error);

    return print_result(call, reporter, result) && written;
}

void cli_note_unmet(cli_call *call, const eh_result *result)
{
    eh_strings unmet = eh_unmet_expectations(&call->plan->pool, result);

    EH_EACH (sentence, unmet)
        cli_message("%s", *sentence);
    if (!eh_expectations_hold(result))
        call->status = CLI_UNMET;
}

/* A file that is replaced moves to history/, as a result does. */
static bool deliver_files(cli_call *call, const eh_study *study)
{
    eh_plan *plan = call->plan;
    eh_out_folder out;

    if (!plan->out || !study->files.count)
        return true;

    bool done = eh_out_folder_open(&plan->pool, plan->out, &out, &call->error);

    EH_EACH (file, study->files)
        done = done && eh_out_folder_store(&out, file->name, file->bytes, file->size, &call->error);
    EH_EACH (note, out.moved)
        EH_PUSH(&plan->pool, plan->notes, *note);
    eh_out_folder_close(&out);
    if (done && !study->interrupted && study->training_folder) {
        eh_store_trim(study->training_folder, 0);
        rmdir(study->training_folder);
    }
    return done;
}

static bool play_and_deliver(cli_call *call, eh_study *study)
{
    study->stopped_by = cli_stopped_by;
    cli_watch(&study->runner);

    bool done = eh_study_finish(study, &call->error);

    cli_unwatch(&study->runner);
    done = done && deliver_files(call, study) && cli_deliver(call, study->result);
    if (done)
        cli_note_unmet(call, study->result);
    if (study->interrupted)
        call->status = CLI_INTERRUPTED;
    return done;
}

bool cli_carry_out(cli_call *call, eh_study *study)
{
    if (!call->plan->out || cli_follows())
        return play_and_deliver(call, study);

    eh_checkpointer checkpointer;
    bool done = eh_checkpointer_open(&checkpointer, study, &call->error);

    cli_notes(call->plan);
    done = done && play_and_deliver(call, study);
    if (checkpointer.error.status) {
        if (!done)
            cli_message("%s", call->error.message);
        if (!eh_runner_stopped(&study->runner))
            call->status = EH_FAILED;
        done = EH_FAIL(&call->error,
                       "%s; what was saved before is whole, and --resume goes on from it",
                       checkpointer.error.message);
    } else if (done && study->interrupted) {
        cli_message("To go on, repeat the command with --resume.");
    }
    eh_checkpointer_close(&checkpointer);
    return done;
}

bool cli_study(cli_call *call)
{
    eh_study study;
    bool done =
        eh_study_open(&study, eh_study_named(call->plan->command->name), call->plan, &call->error);

    eh_strings inputs = {0};

    cli_notes(call->plan);
    if (done)
        eh_list_inputs(&study, study.pool, &inputs);
    done = done && cli_enlist(&study, &call->error) &&
           cli_prepare_out(call, study.kind->reporter, inputs) && cli_carry_out(call, &study);
    eh_study_close(&study);
    return done;
}
