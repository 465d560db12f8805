#include "learn/store.h"

#include "core/hash.h"
#include "files/file.h"
#include "learn/model_file.h"

#include <dirent.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { KEY_DIGITS = 16, MOST_BYTES = 256 << 20 };

static const char *const endings[] = {".models", ".state"};

const char *eh_cache_folder(eh_pool *pool)
{
    const char *cache = getenv("XDG_CACHE_HOME");
    const char *home = getenv("HOME");

    if (cache && cache[0])
        return eh_path_in(pool, cache, "evenhand");
    return home && home[0] ? eh_path_in(pool, home, ".cache/evenhand") : NULL;
}

/* A correction stays out of the training's own key, by which saved games know their learner. */
static uint64_t stored_key(const eh_training *training)
{
    return training->key + (uint64_t)training->cell->correction;
}

static const char *path_of(eh_pool *pool, const char *folder, uint64_t key, eh_stored kind)
{
    return eh_path_in(pool, folder, eh_format(pool, "%016" PRIx64 "%s", key, endings[kind]));
}

/* Each model after its size, then the plain bytes, and last a checksum that starts from the key. A
 * machine of another byte order finds that wrong. */
void eh_store_pack(eh_text *file, const eh_training *training, eh_bundle bundle)
{
    for (int i = 0; i < bundle.count; i++) {
        eh_text model = {0};

        if (bundle.models[i])
            eh_model_write(&model, bundle.models[i]);
        eh_text_put(file, (const char *)&(uint64_t){model.length}, sizeof(uint64_t));
        eh_text_put(file, eh_text_string(&model), model.length);
        eh_text_free(&model);
    }
    if (bundle.size)
        eh_text_put(file, bundle.bytes, bundle.size);

    uint64_t key = eh_hash_bytes(stored_key(training), eh_text_string(file), file->length);

    eh_text_put(file, (const char *)&key, sizeof key);
}

bool eh_store_unpack(const eh_text *file, const eh_training *training, eh_bundle bundle)
{
    uint64_t key = stored_key(training);
    uint64_t size = 0;
    size_t at = 0;

    if (file->length < sizeof key + bundle.size)
        return false;

    size_t end = file->length - sizeof key - bundle.size;

    key = eh_hash_bytes(key, file->data, file->length - sizeof key);
    if (memcmp(&key, file->data + file->length - sizeof key, sizeof key) != 0)
        return false;
    for (int i = 0; i < bundle.count; i++, at += size) {
        if (end - at < sizeof size)
            return false;
        memcpy(&size, file->data + at, sizeof size);
        at += sizeof size;
        if (size > end - at || (size && !(bundle.models[i] = eh_model_parse(
                                              file->data + at, (size_t)size, &(eh_error){0}))))
            return false;
    }
    if (bundle.size)
        memcpy(bundle.bytes, file->data + end, bundle.size);
    return at == end;
}

/* A pipe under that name would never be read or written to its end. */
static bool is_special(const char *path)
{
    struct stat status;

    return stat(path, &status) == 0 && !S_ISREG(status.st_mode);
}

void eh_store_write(const eh_workshop *workshop, const eh_training *training, eh_stored kind,
                    eh_bundle bundle)
{
    uint64_t key = stored_key(training);
    const char *folders[] = {workshop->folder, workshop->folder && kind == EH_UNFINISHED_TRAINING
                                                   ? NULL
                                                   : workshop->cache};
    eh_pool pool = {0};
    eh_text file = {0};

    for (int i = 0; i < EH_COUNT(folders); i++) {
        const char *path = folders[i] ? path_of(&pool, folders[i], key, kind) : NULL;

        if (!path || !eh_make_folders(&pool, folders[i]) || is_special(path))
            continue;
        if (!file.length)
            eh_store_pack(&file, training, bundle);
        if (eh_write_file(path, &file, &(eh_error){0}) && kind == EH_FINISHED_TRAINING)
            unlink(path_of(&pool, folders[i], key, EH_UNFINISHED_TRAINING));
    }
    eh_text_free(&file);
    eh_pool_free(&pool);
}

bool eh_store_read(const eh_workshop *workshop, const eh_training *training, eh_stored kind,
                   eh_bundle bundle)
{
    uint64_t key = stored_key(training);
    const char *folders[] = {workshop->folder, workshop->cache};
    eh_pool pool = {0};
    bool found = false;

    for (int i = 0; !found && i < EH_COUNT(folders); i++) {
        const char *path = folders[i] ? path_of(&pool, folders[i], key, kind) : NULL;
        eh_text file = {0};

        found = path && !is_special(path) &&
                eh_read_file(path, MOST_BYTES, &file, &(eh_error){0}) &&
                eh_store_unpack(&file, training, bundle);
        eh_text_free(&file);
        if (found)
            utimensat(AT_FDCWD, path, NULL, 0);
        for (int model = 0; !found && model < bundle.count; model++) {
            eh_model_free(bundle.models[model]);
            bundle.models[model] = NULL;
        }
    }
    eh_pool_free(&pool);
    return found;
}

typedef struct {
    const char *path;
    time_t used;
    uint64_t size;
} stored_file;

static int latest_first(const void *first, const void *second)
{
    const stored_file *a = first;
    const stored_file *b = second;

    return a->used != b->used ? (a->used < b->used ? 1 : -1) : strcmp(a->path, b->path);
}

/* Drafts that a killed run left behind count too. */
static bool is_ours(const char *name)
{
    for (int kind = 0; kind < EH_COUNT(endings); kind++)
        if (strspn(name, "0123456789abcdef") == KEY_DIGITS &&
            strncmp(name + KEY_DIGITS, endings[kind], strlen(endings[kind])) == 0)
            return true;
    return false;
}

void eh_store_trim(const char *folder, uint64_t most_bytes)
{
    DIR *listing = folder ? opendir(folder) : NULL;
    EH_LIST(stored_file) files = {0};
    eh_pool pool = {0};
    uint64_t total = 0;

    if (!listing)
        return;
    for (const struct dirent *entry; (entry = readdir(listing));) {
        const char *path = eh_path_in(&pool, folder, entry->d_name);
        struct stat status;

        if (is_ours(entry->d_name) && lstat(path, &status) == 0)
            EH_PUSH(&pool, files, (stored_file){path, status.st_mtime, (uint64_t)status.st_size});
    }
    closedir(listing);
    if (files.count)
        qsort(files.at, (size_t)files.count, sizeof *files.at, latest_first);
    EH_EACH (file, files)
        if ((total += file->size) > most_bytes || !most_bytes)
            unlink(file->path);
    eh_pool_free(&pool);
}
