#include "saved/checkpoint.h"

#include "core/hash.h"
#include "core/words.h"
#include "files/decode.h"
#include "formats/json.h"
#include "formats/printing.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char opening[] = "{\"checkpoint\":";

static const eh_schema mark_schema = {
    EH_OBJECT(eh_mark, EH_FIELD_AS(eh_mark, bytes, &eh_digits_schema),
              EH_FIELD_AS(eh_mark, fingerprint, &eh_digits_schema))};

static const eh_schema basis_schema = {
    EH_OBJECT(eh_basis, EH_FIELD(eh_basis, study),
              EH_FIELD_AS(eh_basis, jobs, EH_LIST_OF(&eh_identity_schema)))};

static const char *check_head(const void *value)
{
    const eh_checkpoint *head = value;

    return head->precision >= 0 && head->seconds >= 0 && head->seconds < 1e15 &&
                   head->records.bytes <= INT64_MAX
               ? NULL
               : "has a number out of range";
}

static const eh_schema head_schema = {
    .title = "first_line",
    .check = check_head,
    EH_OBJECT(eh_checkpoint, EH_FIELD_AT("checkpoint", eh_checkpoint, format, &eh_int_schema, 0),
              EH_FIELD(eh_checkpoint, version), EH_FIELD(eh_checkpoint, finished),
              EH_FIELD(eh_checkpoint, precision), EH_FIELD(eh_checkpoint, seconds),
              EH_FIELD_AS(eh_checkpoint, records, &mark_schema),
              EH_FIELD_AS(eh_checkpoint, basis, &basis_schema))};

typedef struct {
    uint64_t job;
    bool at_goal;
    eh_stored_totals totals;
} job_line;

static const char *check_job(const void *value)
{
    return ((const job_line *)value)->totals.games ? NULL : "has no games";
}

static const eh_schema job_schema = {
    .title = "job_line",
    .check = check_job,
    EH_OBJECT(job_line, EH_FIELD_AS(job_line, job, &eh_digits_schema), EH_FIELD(job_line, at_goal),
              EH_FIELD_AS(job_line, totals, &eh_totals_schema))};

typedef struct {
    uint64_t checksum;
} seal_line;

static const eh_schema seal_schema = {
    .title = "last_line", EH_OBJECT(seal_line, EH_FIELD_AS(seal_line, checksum, &eh_hash_schema))};

/* The caller frees it. */
static char *line_of(const eh_schema *schema, const void *value)
{
    eh_text text = {0};

    eh_printer_add(&(eh_printer){.compact = true, .text = &text}, schema, value);
    return eh_reallocate(text.data, text.length + 1);
}

void eh_checkpoint_add(eh_checkpoint *checkpoint, uint64_t job, bool at_goal,
                       const eh_stored_totals *totals)
{
    EH_PUSH(&checkpoint->pool, checkpoint->jobs,
            (eh_saved_totals){job, totals->games, at_goal,
                              line_of(&job_schema, &(job_line){job, at_goal, *totals})});
}

/* NULL, or what is wrong with it. */
static const char *read_line(eh_pool *pool, const char *text, size_t length,
                             const eh_schema *schema, void *value)
{
    json_t *json = json_loadb(text, length, JSON_REJECT_DUPLICATES, NULL);
    const char *fault = eh_from_json(pool, schema, json, value);

    json_decref(json);
    return fault;
}

eh_stored_totals eh_saved_totals_read(eh_pool *pool, const eh_saved_totals *saved)
{
    job_line line = {0};

    read_line(pool, saved->line, strlen(saved->line), &job_schema, &line);
    return line.totals;
}

void eh_checkpoint_drop_jobs(eh_checkpoint *checkpoint)
{
    EH_EACH (saved, checkpoint->jobs)
        free(saved->line);
    checkpoint->jobs.count = 0;
}

void eh_checkpoint_free(eh_checkpoint *checkpoint)
{
    eh_checkpoint_drop_jobs(checkpoint);
    eh_pool_free(&checkpoint->pool);
    *checkpoint = (eh_checkpoint){0};
}

/* A file, and the eh_hash_bytes of all that has gone into it. */
typedef struct {
    eh_file file;
    eh_hashing hashing;
} sealed_file;

static void write_bytes(sealed_file *to, const char *bytes, size_t count)
{
    eh_hashing_add(&to->hashing, bytes, count);
    if (!ferror(to->file.stream))
        fwrite(bytes, 1, count, to->file.stream);
}

static void drain(eh_text *text, void *to)
{
    write_bytes(to, text->data, text->length);
    eh_text_clear(text);
}

static bool write_lines(sealed_file *to, const eh_checkpoint *checkpoint)
{
    eh_text text = {0};
    eh_printer printer = {true, &text, drain, to};

    eh_printer_add(&printer, &head_schema, checkpoint);
    drain(&text, to);
    EH_EACH (saved, checkpoint->jobs)
        write_bytes(to, saved->line, strlen(saved->line));
    eh_printer_add(&printer, &seal_schema, &(seal_line){eh_hashing_end(to->hashing)});
    drain(&text, to);
    eh_text_free(&text);
    return !ferror(to->file.stream);
}

bool eh_checkpoint_write(const char *path, eh_checkpoint *checkpoint, eh_error *error)
{
    eh_pool pool = {0};
    sealed_file to = {0};

    checkpoint->format = EH_CHECKPOINT_FORMAT;
    checkpoint->version = EH_VERSION;
    /* A run that was killed as it saved has left this behind. */
    unlink(eh_format(&pool, "%s.draft0", path));

    bool written = eh_file_open(&pool, path, &to.file, error) &&
                   (write_lines(&to, checkpoint) || eh_file_fail(&to.file, error)) &&
                   eh_file_commit(&to.file, error);

    eh_pool_free(&pool);
    return written;
}

static bool is_sealed(const char *text, const char *seal)
{
    char *due = line_of(&seal_schema, &(seal_line){eh_hash_bytes(0, text, (size_t)(seal - text))});
    bool same = strcmp(seal, due) == 0;

    free(due);
    return same;
}

static bool read_lines(const char *path, const char *text, const char *end,
                       eh_checkpoint *checkpoint, eh_error *error)
{
    for (int number = 1; text < end; number++) {
        size_t length = strcspn(text, "\n");
        eh_pool pool = {0};
        job_line line = {0};
        const char *fault =
            number == 1 ? read_line(&checkpoint->pool, text, length, &head_schema, checkpoint)
                        : read_line(&pool, text, length, &job_schema, &line);

        if (fault)
            eh_error_set(error, EH_BAD_INPUT, "%s:%d: the checkpoint is damaged (%s)", path, number,
                         fault);
        else if (number > 1)
            eh_checkpoint_add(checkpoint, line.job, line.at_goal, &line.totals);
        eh_pool_free(&pool);
        if (fault)
            return false;
        text += length + 1;
    }
    return true;
}

bool eh_checkpoint_parse(const char *path, const char *text, eh_checkpoint *checkpoint,
                         eh_error *error)
{
    const char *seal = text + strlen(text);

    if (strncmp(text, opening, EH_MIN(strlen(text), strlen(opening))) != 0)
        return EH_REFUSE(error, "%s: this is not a checkpoint", path);
    if (eh_starts_with(text, opening) &&
        strtol(text + strlen(opening), NULL, 10) > EH_CHECKPOINT_FORMAT)
        return EH_REFUSE(error, "%s: the checkpoint is from a later version of Evenhand", path);
    for (seal -= seal > text; seal > text && seal[-1] != '\n';)
        seal--;
    if (!eh_starts_with(seal, "{\"checksum\":") || !strchr(seal, '\n'))
        return EH_REFUSE(error, "%s: the checkpoint is cut off", path);
    if (!is_sealed(text, seal))
        return EH_REFUSE(error, "%s: the checkpoint is damaged: its checksum is wrong", path);
    return read_lines(path, text, seal, checkpoint, error);
}

bool eh_checkpoint_read(const char *path, eh_checkpoint *checkpoint, eh_error *error)
{
    eh_pool pool = {0};
    const char *text =
        eh_read_text(&pool, path, (size_t)EH_MOST_CHECKPOINT_MEGABYTES * EH_MEBIBYTE, error);
    bool sound = text && eh_checkpoint_parse(path, text, checkpoint, error);

    eh_pool_free(&pool);
    return sound;
}

json_t *eh_checkpoint_json_schema(void)
{
    json_t *definitions = json_object();
    json_t *lines = json_pack("{s[ooo]}", "oneOf", eh_json_schema(&head_schema, definitions),
                              eh_json_schema(&job_schema, definitions),
                              eh_json_schema(&seal_schema, definitions));

    return eh_published_schema("One line of an Evenhand checkpoint", lines, definitions);
}
