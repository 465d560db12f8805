#include "harness/inputs.h"

#include "core/words.h"
#include "files/file.h"
#include "formats/sheet.h"
#include "report/folder.h"

static void add(eh_pool *pool, eh_strings *inputs, const char *path)
{
    if (eh_find_exact(EH_NAMES(inputs->at, inputs->count), path, 0) < 0)
        EH_PUSH(pool, *inputs, path);
}

void eh_list_inputs(const eh_study *study, eh_pool *pool, eh_strings *inputs)
{
    eh_jobs jobs = eh_foreseen_jobs(study);

    EH_EACH (path, study->plan->inputs)
        add(pool, inputs, *path);
    EH_EACH (file, study->plan->decks)
        add(pool, inputs, eh_sheet_source_of(pool, file->path).path);
    EH_EACH (file, study->recipe.package->files)
        add(pool, inputs, file->path);
    EH_EACH (job, jobs)
        EH_EACH (cell, (*job)->cells)
            for (int entry = 0; entry < (*cell)->players; entry++)
                if ((*cell)->lineup[entry].file)
                    add(pool, inputs, (*cell)->lineup[entry].file);
}

static bool records_spare(eh_plan *plan, const eh_reporter *reporter, eh_strings inputs,
                          eh_error *error)
{
    const char *draft = eh_format(&plan->pool, "%s.unfinished", plan->records);

    EH_EACH (input, inputs)
        if (eh_same_file(*input, plan->records) || eh_same_file(*input, draft))
            return EH_REFUSE(error,
                             "--records: this would replace %s, which is read to play the games; "
                             "name another file",
                             *input);
    return !plan->out || !eh_folder_writes(&plan->pool, plan->out, reporter, plan->records) ||
           EH_REFUSE(error, "--records: --out writes %s too; name another file", plan->records);
}

bool eh_spares_inputs(eh_plan *plan, const eh_reporter *reporter, eh_strings inputs,
                      eh_error *error)
{
    if (plan->records && !records_spare(plan, reporter, inputs, error))
        return false;
    if (!plan->out)
        return true;

    const char *threatened = eh_folder_game_table(&plan->pool, plan->out, reporter);

    EH_EACH (input, inputs)
        if (eh_folder_writes(&plan->pool, plan->out, reporter, *input))
            threatened = *input;
    return !threatened ||
           EH_REFUSE(error,
                     "--out: this would replace %s, which is one of your own inputs; give --out a "
                     "folder of its own, such as %s",
                     threatened, eh_path_in(&plan->pool, plan->out, "results"));
}
