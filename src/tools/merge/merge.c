#include "tools/merge/merge.h"

#include "core/words.h"
#include "harness/shard.h"
#include "platform/directory.h"
#include "saved/identity.h"
#include "saved/totals.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_GAPS_NAMED = 12 };

/* What a part says of its study, without its figures. */
typedef struct {
    const char *path, *study;
    eh_shard shard;
    uint64_t games; /* of the whole */
    json_t *stored, *plan;
} label;

typedef struct {
    eh_pool pool;
    label model; /* the first part that was read; the others must be of its study */
    label lead;  /* part 1, if it spells the plan differently */
    eh_plan *plan;
    eh_study study;
    const char **paths; /* of each part so far, by its index */

    double seconds;
    uint64_t played, threads;
    eh_strings kernels;
} merger;

static bool read_label(eh_pool *pool, const char *path, json_t *part, label *read, eh_error *error)
{
    json_t *stored = json_object_get(part, "shard");

    *read = (label){.path = path,
                    .study = eh_format(pool, "%s", eh_text_at(part, "study")),
                    .shard = {eh_count_at(stored, "index"), eh_count_at(stored, "count")},
                    .games = eh_count_at(stored, "games"),
                    .stored = stored,
                    .plan = json_object_get(part, "plan")};
    if (!stored)
        return EH_REFUSE(error, "this is not a part, since it was not played with --shard; "
                                "leave it out");
    if (!eh_text_is(stored, "checksum", eh_shard_checksum(pool, part)) || !read->shard.index ||
        read->shard.index > read->shard.count || read->shard.count > EH_MAX_SHARDS)
        return EH_REFUSE(error, "the part is damaged or was edited (its checksum is wrong); copy "
                                "it again, or play it again");
    return true;
}

static label kept(label part)
{
    json_incref(part.stored);
    json_incref(part.plan);
    return part;
}

static const char *jobs_difference(eh_pool *pool, const json_t *before, const json_t *now)
{
    if (json_array_size(before) != json_array_size(now))
        return "the number of cells has changed";
    for (size_t i = 0; i < json_array_size(now); i++) {
        const char *found =
            eh_identity_difference(pool, json_array_get(before, i), json_array_get(now, i));

        if (found)
            return found;
    }
    return NULL;
}

static void close_study(eh_plan **plan, eh_study *study)
{
    eh_study_close(study);
    eh_plan_free(*plan);
    *plan = NULL;
}

static bool open_here(const label *part, eh_plan **plan, eh_study *study, eh_error *error)
{
    *plan = eh_plan_start(part->study);
    (*plan)->threads = 1;
    if (!eh_plan_restore(*plan, json_object_get(part->stored, "keys"),
                         json_object_get(part->stored, "decks"), error) ||
        !eh_plan_can_shard(*plan, error) || !eh_study_open(study, *plan, error))
        return false;
    EH_EACH (job, study->jobs)
        eh_sort_pairs(*job);

    json_t *now = eh_shard_identities(study);
    const char *difference =
        jobs_difference(study->pool, json_object_get(part->stored, "identities"), now);

    json_decref(now);
    if (!difference && (uint64_t)eh_most_games(study) != part->games)
        difference = "the usual number of games has changed";
    return !difference || EH_REFUSE(error, "since it was played, %s", difference);
}

/* The paths of scripts and plug-ins lead from where the part was played, or else from here. */
static bool open_study(const label *part, eh_plan **plan, eh_study *study, eh_error *error)
{
    const char *folder = eh_text_at(part->stored, "folder");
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
static const char *reading_difference(eh_pool *pool, const json_t *before, const json_t *now)
{
    static const char *const keys[] = {"expect", "margin", "figure", "title"};

    for (int i = 0; i < EH_COUNT(keys); i++)
        if (eh_identity_hash(json_object_get(before, keys[i])) !=
            eh_identity_hash(json_object_get(now, keys[i])))
            return eh_format(pool, "--%s has changed", keys[i]);
    return NULL;
}

static const char *difference_of(eh_pool *pool, const label *model, const label *part)
{
    if (strcmp(model->study, part->study) != 0)
        return eh_format(pool, "the study was %.50s and is now %.50s", model->study, part->study);

    const char *found = jobs_difference(pool, json_object_get(model->stored, "identities"),
                                        json_object_get(part->stored, "identities"));

    if (!found && model->games != part->games)
        found = eh_format(pool, "the number of games was %s and is now %s",
                          eh_grouped(pool, model->games), eh_grouped(pool, part->games));
    if (!found && model->shard.count != part->shard.count)
        found = eh_format(pool, "the number of parts was %" PRIu64 " and is now %" PRIu64,
                          model->shard.count, part->shard.count);
    return found ? found : reading_difference(pool, model->plan, part->plan);
}

static bool enrol(merger *merge, const label *part, eh_error *error)
{
    if (!merge->paths) {
        merge->model = kept(*part);
        merge->paths = EH_NEW(&merge->pool, const char *, part->shard.count + 1);
        if (!open_study(&merge->model, &merge->plan, &merge->study, error))
            return false;
    }

    const char *difference = difference_of(&merge->pool, &merge->model, part);

    if (difference)
        return EH_REFUSE(error,
                         "this part is foreign to %s: from that one to this, %s; give only the "
                         "parts of one run",
                         merge->model.path, difference);
    if (merge->paths[part->shard.index])
        return EH_REFUSE(error,
                         "part %" PRIu64 " of %" PRIu64 " is repeated, since %s is the same part; "
                         "give each part once",
                         part->shard.index, part->shard.count, merge->paths[part->shard.index]);
    merge->paths[part->shard.index] = part->path;
    if (part->shard.index == 1 && !json_equal(json_object_get(part->stored, "keys"),
                                              json_object_get(merge->model.stored, "keys")))
        merge->lead = kept(*part);
    return true;
}

static bool add_tallies(merger *merge, const label *part, const json_t *tallies, eh_error *error)
{
    eh_range range = eh_shard_range(part->shard, part->games);

    for (int i = 0; i < merge->study.jobs.count; i++) {
        eh_job *job = merge->study.jobs.at[i];
        const json_t *stored = json_array_get(tallies, (size_t)i);
        eh_totals totals;

        if (eh_count_at(stored, "games") != range.count)
            return EH_REFUSE(error,
                             "part %" PRIu64 " of %" PRIu64 " is incomplete, with %s of its %s "
                             "games; finish it with --resume, or play it again",
                             part->shard.index, part->shard.count,
                             eh_grouped(&merge->pool, eh_count_at(stored, "games")),
                             eh_grouped(&merge->pool, range.count));
        if (!eh_totals_read(job, stored, range.first, &totals, error))
            return false;
        if (!job->totals.cells)
            job->totals = eh_totals_new(job);
        eh_totals_add(job, &job->totals, &totals);
        eh_totals_free(&totals);
    }
    return true;
}

static void add_timing(merger *merge, const json_t *timing)
{
    eh_strings kernels = eh_split(&merge->pool, eh_text_at(timing, "kernel"), ',');

    merge->seconds += eh_number_at(timing, "seconds");
    merge->played += eh_count_at(timing, "games");
    merge->threads = EH_MAX(merge->threads, eh_count_at(timing, "threads"));
    EH_EACH (kernel, kernels)
        if (**kernel && eh_find(EH_NAMES(merge->kernels.at, merge->kernels.count), *kernel) < 0)
            EH_PUSH(&merge->pool, merge->kernels, *kernel);
}

/* One part is in memory at a time, however many there are. */
static bool add_part(merger *merge, const char *path, eh_error *error)
{
    json_t *document = eh_result_read(path, error);
    label part;

    if (!document)
        return false;

    bool added = read_label(&merge->pool, path, document, &part, error) &&
                 enrol(merge, &part, error) &&
                 add_tallies(merge, &part, json_object_get(document, "tallies"), error);

    add_timing(merge, json_object_get(document, "timing"));
    json_decref(document);
    return added || EH_AT(error, "%s", path);
}

static bool has_every_part(merger *merge, eh_error *error)
{
    eh_pool *pool = &merge->pool;
    uint64_t count = merge->model.shard.count;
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
static json_t *conclude(merger *merge, eh_error *error)
{
    if ((merge->lead.stored && !follow_lead(merge, error)) ||
        !eh_study_finish(&merge->study, error))
        return NULL;
    eh_put(merge->study.result, "timing",
           json_pack("{so so so so so so}", "seconds", eh_json_number(merge->seconds), "games",
                     eh_json_count(merge->played), "games_per_second",
                     eh_json_number((double)merge->played / merge->seconds), "threads",
                     eh_json_count(merge->threads), "kernel",
                     eh_json_text(eh_join(&merge->pool, merge->kernels, ",")), "parts",
                     eh_json_count(merge->model.shard.count)));
    return json_incref(merge->study.result);
}

json_t *eh_merge(eh_strings paths, eh_error *error)
{
    merger merge = {0};
    bool sound =
        paths.count > 0 || EH_REFUSE(error, "name the parts, as in `evenhand merge part*.json`");

    for (int i = 0; sound && i < paths.count; i++)
        sound = add_part(&merge, paths.at[i], error);

    json_t *result = sound && has_every_part(&merge, error) ? conclude(&merge, error) : NULL;

    close_study(&merge.plan, &merge.study);
    json_decref(merge.model.stored);
    json_decref(merge.model.plan);
    json_decref(merge.lead.stored);
    json_decref(merge.lead.plan);
    eh_pool_free(&merge.pool);
    return result;
}
