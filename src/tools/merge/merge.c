#include "tools/merge/merge.h"

#include "core/words.h"
#include "harness/shard.h"
#include "platform/directory.h"
#include "saved/identity.h"
#include "saved/totals.h"
#include "studies/table.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_GAPS_NAMED = 12 };

typedef struct {
    const char *path;
    const eh_result *result;
    const eh_part_label *label;
    eh_pool *pool; /* which holds it */
} part_file;

typedef struct {
    eh_pool *pool;
    part_file model; /* the first part that was read; the others must be of its study */
    part_file lead;  /* part 1, unless it is that one */
    eh_pool kept[2]; /* of those two */
    eh_plan *plan;
    eh_study study;
    const char **paths; /* of each part so far, by its index */
    eh_timing timing;
    eh_strings kernels;
} merger;

static bool is_sound_part(const eh_result *part, eh_error *error)
{
    const eh_part_label *label = part->shard;

    if (!label)
        return EH_REFUSE(error, "this is not a part, since it was not played with --shard; "
                                "leave it out");
    return (label->checksum == eh_part_checksum(part) && label->index &&
            label->index <= label->count && label->count <= EH_MAX_SHARDS) ||
           EH_REFUSE(error, "the part is damaged or was edited (its checksum is wrong); copy "
                            "it again, or play it again");
}

/* Takes its memory over. */
static part_file kept(const part_file *part, eh_pool *holder)
{
    *holder = *part->pool;
    *part->pool = (eh_pool){0};
    return *part;
}

static const char *jobs_difference(eh_pool *pool, eh_identities before, eh_identities now)
{
    return before.count != now.count ? "the number of set-ups has changed"
                                     : eh_identity_difference(pool, before, now);
}

static void close_study(eh_plan **plan, eh_study *study)
{
    eh_study_close(study);
    eh_plan_free(*plan);
    *plan = NULL;
}

static bool open_here(const part_file *part, eh_plan **plan, eh_study *study, eh_error *error)
{
    *plan = eh_plan_start(part->result->study);
    (*plan)->threads = 1;
    if (!eh_plan_restore(*plan, part->label->keys, part->label->decks, error) ||
        !eh_plan_can_shard(*plan, error) ||
        !eh_study_open(study, eh_study_named(part->result->study), *plan, error))
        return false;
    if (part->label->identities.count == study->jobs.count - study->added_jobs)
        study->jobs.count -= study->added_jobs;
    EH_EACH (job, study->jobs)
        eh_sort_pairs(*job);

    const char *difference =
        jobs_difference(study->pool, part->label->identities, eh_shard_identities(study));
    if (!difference && (uint64_t)eh_most_games(study) != part->label->games)
        difference = "the usual number of games has changed";
    return !difference || EH_REFUSE(error, "since it was played, %s", difference);
}

/* The paths of scripts and plug-ins lead from where the part was played, or else from here. */
static bool open_study(const part_file *part, eh_plan **plan, eh_study *study, eh_error *error)
{
    const char *folder = part->label->folder ? part->label->folder : "";
    int way_back = eh_directory_enter(folder);
    bool went = way_back >= 0;
    eh_error there = {0};
    bool opened = went && open_here(part, plan, study, &there);

    if (!eh_directory_leave(way_back))
        return EH_FAIL(error, "cannot return to the working directory");
    if (opened)
        return true;
    close_study(plan, study);
    if (open_here(part, plan, study, error))
        return true;

    eh_error cause = went ? there : *error;

    if (!folder[0])
        return EH_REFUSE(error, "%s; merge with the Evenhand that played the parts", cause.message);
    return EH_REFUSE(error,
                     "%s; a merge needs the scripts and plug-ins as they were played: put them "
                     "back in %s, or merge in a copy of that folder",
                     cause.message, folder);
}

/* These change what a result says, and not what is played. */
static const char *reading_difference(eh_pool *pool, const eh_result *before, const eh_result *now)
{
    static const char *const keys[] = {"expect", "margin", "figure", "title"};

    for (int i = 0; i < EH_COUNT(keys); i++) {
        const eh_plan_entry *old = eh_plan_entry_of(before, keys[i]);
        const eh_plan_entry *new = eh_plan_entry_of(now, keys[i]);

        if (strcmp(old ? eh_join(pool, old->values, "\n") : "",
                   new ? eh_join(pool, new->values, "\n") : "") != 0)
            return eh_format(pool, "--%s has changed", keys[i]);
    }
    return NULL;
}

static const char *difference_of(eh_pool *pool, const part_file *model, const part_file *part)
{
    if (strcmp(model->result->study, part->result->study) != 0)
        return eh_format(pool, "the study was %.50s and is now %.50s", model->result->study,
                         part->result->study);

    const char *found = jobs_difference(pool, model->label->identities, part->label->identities);

    for (int i = 0; !found && i < part->label->identities.count; i++)
        if (model->label->identities.at[i].play_version !=
            part->label->identities.at[i].play_version)
            found = "Evenhand has come to play these games differently";
    if (!found && model->label->games != part->label->games)
        found =
            eh_format(pool, "the number of games was %s and is now %s",
                      eh_grouped(pool, model->label->games), eh_grouped(pool, part->label->games));
    if (!found && model->label->count != part->label->count)
        found = eh_format(pool, "the number of parts was %" PRIu64 " and is now %" PRIu64,
                          model->label->count, part->label->count);
    return found ? found : reading_difference(pool, model->result, part->result);
}

static bool enrol(merger *merge, const part_file *part, eh_error *error)
{
    if (!merge->paths) {
        merge->model = kept(part, &merge->kept[0]);
        merge->paths = EH_NEW(merge->pool, const char *, part->label->count + 1);
        if (!open_study(&merge->model, &merge->plan, &merge->study, error))
            return false;
    }

    const char *difference = difference_of(merge->pool, &merge->model, part);

    if (difference)
        return EH_REFUSE(error,
                         "this part is foreign to %s: from that one to this, %s; give only the "
                         "parts of one run",
                         merge->model.path, difference);
    if (merge->paths[part->label->index])
        return EH_REFUSE(error,
                         "part %" PRIu64 " of %" PRIu64 " is repeated, since %s is the same part; "
                         "give each part once",
                         part->label->index, part->label->count, merge->paths[part->label->index]);
    merge->paths[part->label->index] = part->path;
    if (part->label->index == 1 && part->result != merge->model.result)
        merge->lead = kept(part, &merge->kept[1]);
    return true;
}

static bool add_tallies(merger *merge, const part_file *part, eh_error *error)
{
    static const eh_stored_totals none;
    eh_range range =
        eh_shard_range((eh_shard){part->label->index, part->label->count}, part->label->games);

    for (int i = 0; i < merge->study.jobs.count; i++) {
        eh_job *job = merge->study.jobs.at[i];
        const eh_stored_totals *stored =
            i < part->result->tallies.count ? &part->result->tallies.at[i] : &none;
        eh_totals totals;

        if (stored->games != range.count)
            return EH_REFUSE(error,
                             "part %" PRIu64 " of %" PRIu64 " is incomplete, with %s of its %s "
                             "games; finish it with --resume, or play it again",
                             part->label->index, part->label->count,
                             eh_grouped(merge->pool, stored->games),
                             eh_grouped(merge->pool, range.count));
        if (!eh_totals_restore(job, stored, range.first, &totals, error))
            return false;
        if (!job->totals.cells)
            job->totals = eh_totals_new(job);
        eh_totals_add(job, &job->totals, &totals);
        eh_totals_free(&totals);
    }
    return true;
}

static void add_timing(merger *merge, const eh_timing *timing)
{
    eh_strings kernels = eh_split(merge->pool, timing->kernel, ',');

    merge->timing.seconds += timing->seconds;
    merge->timing.games += timing->games;
    merge->timing.threads = EH_MAX(merge->timing.threads, timing->threads);
    EH_EACH (kernel, kernels)
        if (**kernel && eh_find(EH_NAMES(merge->kernels.at, merge->kernels.count), *kernel) < 0)
            EH_PUSH(merge->pool, merge->kernels, *kernel);
}

/* One part is in memory at a time, however many there are. */
static bool add_part(merger *merge, const char *path, eh_error *error)
{
    eh_pool pool = {0};
    const eh_result *result = eh_study_result_read(&pool, path, error);
    part_file part = {path, result, result ? result->shard : NULL, &pool};
    bool added = result && ((is_sound_part(result, error) && enrol(merge, &part, error) &&
                             add_tallies(merge, &part, error)) ||
                            EH_AT(error, "%s", path));

    if (added && result->timing)
        add_timing(merge, result->timing);
    eh_pool_free(&pool);
    return added;
}

static bool has_every_part(merger *merge, eh_error *error)
{
    eh_pool *pool = merge->pool;
    uint64_t count = merge->model.label->count;
    uint64_t missing = 0;
    uint64_t named = 0;
    eh_strings gaps = {0};

    for (uint64_t low = 1; low <= count; low++) {
        uint64_t high = low;

        if (merge->paths[low])
            continue;
        while (high < count && !merge->paths[high + 1])
            high++;
        high = high == low + 1 ? low : high;
        missing += high - low + 1;
        if (gaps.count < MOST_GAPS_NAMED) {
            named = missing;
            EH_PUSH(pool, gaps,
                    high == low ? eh_format(pool, "%" PRIu64, low)
                                : eh_format(pool, "%" PRIu64 "-%" PRIu64, low, high));
        }
        low = high;
    }
    if (named < missing)
        EH_PUSH(pool, gaps, eh_format(pool, "%" PRIu64 " more", missing - named));
    if (missing == 1)
        return EH_REFUSE(error,
                         "part %s of %" PRIu64 " is missing; name its file too, or play it with "
                         "--shard %s/%" PRIu64,
                         gaps.at[0], count, gaps.at[0], count);
    return !missing || EH_REFUSE(error,
                                 "parts %s of %" PRIu64 " are missing; name their files too, or "
                                 "play them with --shard I/%" PRIu64,
                                 eh_join_words(pool, gaps, "and"), count, count);
}

/* Parts may name the same files by different paths. The result takes the words of part 1, so that
 * the order of the parts cannot matter. */
static bool follow_lead(merger *merge, eh_error *error)
{
    eh_plan *plan = NULL;
    eh_study study = {0};

    if (!open_study(&merge->lead, &plan, &study, error)) {
        close_study(&plan, &study);
        return EH_AT(error, "%s", merge->lead.path);
    }
    for (int i = 0; i < study.jobs.count; i++) {
        study.jobs.at[i]->totals = merge->study.jobs.at[i]->totals;
        merge->study.jobs.at[i]->totals = (eh_totals){0};
    }
    close_study(&merge->plan, &merge->study);
    merge->plan = plan;
    merge->study = study;
    return true;
}

/* Every job is at its goal, so the study goes straight to its conclusions. */
static const eh_result *conclude(merger *merge, eh_strings *notes, eh_error *error)
{
    const char *outdated = NULL;

    if ((merge->lead.result && !follow_lead(merge, error)) ||
        !eh_study_finish(&merge->study, error))
        return NULL;
    for (int i = 0; !outdated && i < merge->model.label->identities.count; i++)
        outdated = eh_play_difference(merge->pool, merge->study.jobs.at[i],
                                      merge->model.label->identities.at[i].play_version);
    if (outdated)
        EH_PUSH(merge->pool, *notes,
                eh_format(merge->pool, "The parts' games are out of date, since %s.", outdated));
    merge->timing.games_per_second = (double)merge->timing.games / merge->timing.seconds;
    merge->timing.kernel = eh_join(merge->pool, merge->kernels, ",");
    merge->timing.parts = merge->model.label->count;
    merge->study.result->timing = &merge->timing;
    /* The decks' files are not read again. */
    merge->study.result->doubts = merge->model.result->doubts;
    merge->study.result->spellings = merge->model.result->spellings;
    return merge->study.result;
}

static void release(void *thing)
{
    merger *merge = thing;

    close_study(&merge->plan, &merge->study);
    for (int i = 0; i < EH_COUNT(merge->kept); i++)
        eh_pool_free(&merge->kept[i]);
}

const eh_result *eh_merge(eh_pool *pool, eh_strings paths, eh_strings *notes, eh_error *error)
{
    merger *merge = EH_NEW(pool, merger, 1);
    bool sound =
        paths.count > 0 || EH_REFUSE(error, "name the parts, as in `evenhand merge part*.json`");

    merge->pool = pool;
    eh_pool_defer(pool, release, merge);
    for (int i = 0; sound && i < paths.count; i++)
        sound = add_part(merge, paths.at[i], error);
    return sound && has_every_part(merge, error) ? conclude(merge, notes, error) : NULL;
}
