#include "files/out_folder.h"

#include "core/words.h"
#include "files/file.h"
#include "files/leftovers.h"
#include "platform/claim.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char history[] = "history";

static bool exists(const char *path)
{
    struct stat status;

    return lstat(path, &status) == 0;
}

/* Only writing tells: permissions say nothing of a full disk, or of what root may do. */
static bool takes_a_file(eh_pool *pool, const char *path)
{
    char *probe = eh_path_in(pool, path, ".evenhand-XXXXXX");
    int descriptor = mkstemp(probe);

    if (descriptor < 0)
        return false;

    bool written = write(descriptor, "", 1) == 1;
    int cause = errno;

    close(descriptor);
    unlink(probe);
    errno = cause;
    return written;
}

static bool check_folder(eh_pool *pool, const char *path, eh_error *error)
{
    if (eh_make_folders(pool, path) && takes_a_file(pool, path))
        return true;
    return EH_REFUSE(error, "%s: cannot write to this folder: %s; %s", path,
                     errno == EEXIST ? "a file is in its way" : strerror(errno),
                     "put that right, or give --out another folder");
}

bool eh_out_folder_prepare(const char *path, eh_error *error)
{
    eh_pool pool = {0};
    const char *old = eh_path_in(&pool, path, history);
    bool ready =
        check_folder(&pool, path, error) && (!exists(old) || check_folder(&pool, old, error));

    eh_pool_free(&pool);
    return ready;
}

/* In a fixed order. A missing folder has none. */
eh_strings eh_names_in(eh_pool *pool, const char *path)
{
    struct dirent **entries = NULL;
    int count = scandir(path, &entries, NULL, alphasort);
    eh_strings names = {0};

    if (count < 0 && errno == ENOMEM)
        eh_exhausted("out of memory");
    for (int i = 0; i < count; i++) {
        if (strcmp(entries[i]->d_name, ".") != 0 && strcmp(entries[i]->d_name, "..") != 0)
            EH_PUSH(pool, names, eh_copy(pool, entries[i]->d_name));
        free(entries[i]);
    }
    free((void *)entries);
    return names;
}

static void drop_drafts(eh_out_folder *out)
{
    /* A link in its place is not followed. */
    if (unlink(out->drafts) == 0)
        return;

    eh_strings names = eh_names_in(out->pool, out->drafts);

    EH_EACH (name, names)
        unlink(eh_path_in(out->pool, out->drafts, *name));
    rmdir(out->drafts);
}

static bool cannot_write(const char *path, eh_error *error)
{
    return EH_FAIL(error, "%s: cannot write: %s", path, strerror(errno));
}

bool eh_out_folder_open(eh_pool *pool, const char *path, eh_out_folder *out, eh_error *error)
{
    *out = (eh_out_folder){.pool = pool,
                           .path = path,
                           .drafts = eh_path_in(pool, path, ".evenhand-drafts"),
                           .lock = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC)};
    if (out->lock < 0)
        return cannot_write(path, error);
    eh_claim_when_free(out->lock);
    drop_drafts(out);
    if (mkdir(out->drafts, 0777) != 0)
        return cannot_write(path, error);
    eh_leftover_note(out->drafts);
    return true;
}

void eh_out_folder_close(eh_out_folder *out)
{
    if (out->lock < 0)
        return;
    drop_drafts(out);
    eh_leftover_forget(out->drafts);
    close(out->lock);
    out->lock = -1;
}

bool eh_out_folder_start(eh_out_folder *out, const char *name, eh_file *file, eh_error *error)
{
    if (!eh_file_open(out->pool, eh_path_in(out->pool, out->drafts, name), file, error))
        return false;
    /* Errors name the file as the user knows it. */
    file->path = eh_path_in(out->pool, out->path, name);
    return true;
}

bool eh_out_folder_draft(eh_out_folder *out, const char *name, const eh_text *text, eh_error *error)
{
    eh_file file;

    return eh_out_folder_start(out, name, &file, error) && eh_file_write(&file, text, error) &&
           eh_file_commit(&file, error);
}

/* result.json becomes history/result-0001.json, numbered after the last of its name there. */
const char *eh_out_folder_retire(eh_out_folder *out, const char *name, eh_error *error)
{
    eh_pool *pool = out->pool;
    const char *folder = eh_path_in(pool, out->path, history);
    const char *ending = name + strcspn(name, ".");
    const char *stem = eh_format(pool, "%.*s-", (int)(ending - name), name);
    eh_strings earlier = eh_names_in(pool, folder);
    const char *moved = NULL;
    long number = 0;

    EH_EACH (old, earlier) {
        char *rest = NULL;
        long taken = eh_starts_with(*old, stem) ? strtol(*old + strlen(stem), &rest, 10) : 0;

        if (rest && strcmp(rest, ending) == 0 && taken < INT32_MAX)
            number = EH_MAX(number, taken);
    }
    do
        moved = eh_path_in(pool, folder, eh_format(pool, "%s%04ld%s", stem, ++number, ending));
    while (exists(moved));
    if (eh_make_folders(pool, folder) && rename(eh_path_in(pool, out->path, name), moved) == 0)
        return moved;
    cannot_write(moved, error);
    return NULL;
}

static bool put_in_place(eh_out_folder *out, const char *name, eh_error *error)
{
    const char *path = eh_path_in(out->pool, out->path, name);

    return rename(eh_path_in(out->pool, out->drafts, name), path) == 0 || cannot_write(path, error);
}

/* NULL unless it is a plain file that can be read. */
static FILE *open_plain(const char *path)
{
    struct stat status;

    return lstat(path, &status) == 0 && S_ISREG(status.st_mode)
               ? eh_unless_exhausted(fopen(path, "rb"))
               : NULL;
}

/* The file's line in a ledger, "FINGERPRINT NAME"; empty unless it is a plain file. */
static const char *entry_of(eh_pool *pool, const char *folder, const char *name)
{
    FILE *file = open_plain(eh_path_in(pool, folder, name));

    if (!file)
        return "";

    uint64_t hash = eh_hash_stream(0, file);

    fclose(file);
    return eh_format(pool, "%016" PRIx64 " %s", hash, name);
}

bool eh_out_folder_keep(eh_out_folder *out, const char *name, eh_error *error)
{
    if (!exists(eh_path_in(out->pool, out->path, name)))
        return put_in_place(out, name, error);

    const char *old = entry_of(out->pool, out->path, name);

    if (old[0] && strcmp(old, entry_of(out->pool, out->drafts, name)) == 0 &&
        unlink(eh_path_in(out->pool, out->drafts, name)) == 0)
        return true;
    return eh_out_folder_retire(out, name, error) && put_in_place(out, name, error);
}

/* Its lines, each "FINGERPRINT NAME". */
static eh_strings ledger_lines(eh_pool *pool, const char *path, const char *ledger)
{
    FILE *file = open_plain(eh_path_in(pool, path, ledger));
    eh_strings lines = {0};
    char line[512];

    while (file && fgets(line, sizeof line, file))
        if (strchr(line, ' ') && !strchr(line, '/'))
            EH_PUSH(pool, lines, eh_format(pool, "%.*s", (int)strcspn(line, "\r\n"), line));
    if (file)
        fclose(file);
    return lines;
}

static const char *name_on(const char *line)
{
    return line + EH_MIN(strlen(line), strcspn(line, " ") + 1);
}

eh_strings eh_ledger_names(eh_pool *pool, const char *path, const char *ledger)
{
    eh_strings names = ledger_lines(pool, path, ledger);

    EH_EACH (line, names)
        *line = name_on(*line);
    return names;
}

/* The names of the files that are still as the ledger lists them. */
static eh_strings files_of_ours(eh_out_folder *out, const char *ledger)
{
    eh_strings lines = ledger_lines(out->pool, out->path, ledger);
    eh_strings ours = {0};

    EH_EACH (line, lines)
        if (strcmp(*line, entry_of(out->pool, out->path, name_on(*line))) == 0)
            EH_PUSH(out->pool, ours, name_on(*line));
    return ours;
}

static bool lists(eh_strings names, const char *name)
{
    EH_EACH (listed, names)
        if (strcmp(*listed, name) == 0)
            return true;
    return false;
}

static bool make_way(eh_out_folder *out, const char *name, const char *entry, eh_error *error)
{
    eh_pool *pool = out->pool;
    const char *path = eh_path_in(pool, out->path, name);

    if (!exists(path) || strcmp(entry, entry_of(pool, out->path, name)) == 0)
        return true;

    const char *moved = eh_out_folder_retire(out, name, error);

    if (moved)
        EH_PUSH(pool, out->moved, eh_format(pool, "Your own %s is now %s.", path, moved));
    return moved;
}

bool eh_out_folder_publish(eh_out_folder *out, const char *ledger, eh_error *error)
{
    eh_pool *pool = out->pool;
    eh_strings ours = files_of_ours(out, ledger);
    eh_strings drafts = eh_names_in(pool, out->drafts);
    eh_text entries = {0};
    bool done = true;

    EH_EACH (name, drafts) {
        const char *entry = entry_of(pool, out->drafts, *name);

        eh_text_add(&entries, "%s\n", entry);
        done = done && (lists(ours, *name) || make_way(out, *name, entry, error)) &&
               put_in_place(out, *name, error);
    }
    EH_EACH (name, ours)
        if (done && !lists(drafts, *name))
            unlink(eh_path_in(pool, out->path, *name));
    done = done && eh_out_folder_draft(out, ledger, &entries, error) &&
           put_in_place(out, ledger, error);
    eh_text_free(&entries);
    return done;
}

bool eh_out_folder_store(eh_out_folder *out, const char *name, const char *bytes, size_t size,
                         eh_error *error)
{
    eh_text text = {0};

    eh_text_put(&text, bytes, size);

    bool kept =
        eh_out_folder_draft(out, name, &text, error) && eh_out_folder_keep(out, name, error);

    eh_text_free(&text);
    return kept;
}

bool eh_set_aside(eh_pool *pool, const char *path, const char **moved, eh_error *error)
{
    const char *slash = strrchr(path, '/');
    eh_out_folder beside = {
        .pool = pool, .path = slash ? eh_format(pool, "%.*s", (int)(slash + 1 - path), path) : "."};
    struct stat status;

    *moved = NULL;
    return lstat(path, &status) != 0 || !S_ISREG(status.st_mode) || !status.st_size ||
           (*moved = eh_out_folder_retire(&beside, slash ? slash + 1 : path, error));
}
