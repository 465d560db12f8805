#include "saved/checkpoint.h"

#include "core/hash.h"
#include "core/words.h"
#include "files/decode.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char opening[] = "{\"checkpoint\":";

static const char *seal_of(eh_pool *pool, const char *text, size_t length)
{
    return eh_format(pool, "{\"checksum\":\"%016" PRIx64 "\"}\n", eh_hash_bytes(0, text, length));
}

static char *line_of(json_t *value)
{
    char *line = eh_required(json_dumps(value, JSON_COMPACT));

    json_decref(value);
    return line;
}

void eh_checkpoint_add(eh_checkpoint *checkpoint, eh_saved_totals memo, json_t *totals)
{
    memo.totals = line_of(totals);
    EH_PUSH(&checkpoint->pool, checkpoint->memos, memo);
}

void eh_checkpoint_free(eh_checkpoint *checkpoint)
{
    EH_EACH (memo, checkpoint->memos)
        free(memo->totals);
    json_decref(checkpoint->basis);
    eh_pool_free(&checkpoint->pool);
    *checkpoint = (eh_checkpoint){0};
}

bool eh_checkpoint_write(const char *path, const eh_checkpoint *checkpoint, eh_error *error)
{
    eh_pool pool = {0};
    eh_text text = {0};
    char *head = line_of(json_pack(
        "{si ss sb sf sf s{so so} sO}", "checkpoint", EH_CHECKPOINT_FORMAT, "version", EH_VERSION,
        "finished", checkpoint->finished, "precision", checkpoint->precision, "seconds",
        checkpoint->seconds, "records", "bytes", eh_json_wide(checkpoint->records.bytes),
        "fingerprint", eh_json_wide(checkpoint->records.fingerprint), "basis", checkpoint->basis));

    eh_text_add(&text, "%s\n", head);
    EH_EACH (memo, checkpoint->memos)
        eh_text_add(&text, "{\"job\":\"%" PRIu64 "\",\"at_goal\":%s,\"totals\":%s}\n", memo->job,
                    memo->at_goal ? "true" : "false", memo->totals);
    eh_text_add(&text, "%s", seal_of(&pool, text.data, text.length));
    /* A run that was killed as it saved has left this behind. */
    unlink(eh_format(&pool, "%s.draft0", path));

    bool written = eh_write_file(path, &text, error);

    free(head);
    eh_text_free(&text);
    eh_pool_free(&pool);
    return written;
}

static bool read_wide(const json_t *object, const char *key, uint64_t *number)
{
    return eh_read_count(eh_text_at(object, key), 0, UINT64_MAX, number, &(eh_error){0});
}

static bool read_head(const json_t *head, eh_checkpoint *checkpoint)
{
    const json_t *records = json_object_get(head, "records");

    checkpoint->basis = json_incref(json_object_get(head, "basis"));
    checkpoint->finished = json_is_true(json_object_get(head, "finished"));
    checkpoint->precision = eh_number_at(head, "precision");
    checkpoint->seconds = eh_number_at(head, "seconds");
    return json_is_object(checkpoint->basis) && checkpoint->precision >= 0 &&
           checkpoint->seconds >= 0 && checkpoint->seconds < 1e15 &&
           read_wide(records, "bytes", &checkpoint->records.bytes) &&
           checkpoint->records.bytes <= INT64_MAX &&
           read_wide(records, "fingerprint", &checkpoint->records.fingerprint);
}

static bool read_memo(const json_t *line, eh_checkpoint *checkpoint)
{
    json_t *totals = json_object_get(line, "totals");
    eh_saved_totals memo = {.games = eh_count_at(totals, "games"),
                            .at_goal = json_is_true(json_object_get(line, "at_goal"))};

    if (!memo.games || !read_wide(line, "job", &memo.job))
        return false;
    eh_checkpoint_add(checkpoint, memo, json_incref(totals));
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
    if (strcmp(seal, seal_of(&checkpoint->pool, text, (size_t)(seal - text))) != 0)
        return EH_REFUSE(error, "%s: the checkpoint is damaged: its checksum is wrong", path);

    for (int number = 1; text < seal; number++) {
        size_t length = strcspn(text, "\n");
        json_t *line = json_loadb(text, length, JSON_REJECT_DUPLICATES, NULL);
        bool sound = number == 1 ? read_head(line, checkpoint) : read_memo(line, checkpoint);

        json_decref(line);
        if (!sound)
            return EH_REFUSE(error, "%s:%d: the checkpoint is damaged", path, number);
        text += length + 1;
    }
    return true;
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
