#include "files/leftovers.h"

#include "core/pool.h"

#include <dirent.h>
#include <errno.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct leftover {
    const char *path;
    DIR *listing; /* of a folder; opening it takes memory */
    struct leftover *earlier;
} leftover;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static leftover *latest;

void eh_leftover_note(const char *path)
{
    DIR *listing = opendir(path);
    leftover *item = listing || errno != ENOMEM ? malloc(sizeof *item) : NULL;

    if (!item) {
        remove(path);
        eh_exhausted("out of memory");
    }
    pthread_mutex_lock(&lock);
    *item = (leftover){path, listing, latest};
    latest = item;
    pthread_mutex_unlock(&lock);
}

void eh_leftover_forget(const char *path)
{
    leftover **link = &latest;

    pthread_mutex_lock(&lock);
    while (*link && (*link)->path != path)
        link = &(*link)->earlier;

    leftover *item = *link;

    if (item)
        *link = item->earlier;
    pthread_mutex_unlock(&lock);
    if (item && item->listing)
        closedir(item->listing);
    free(item);
}

void eh_leftovers_remove(void)
{
    pthread_mutex_lock(&lock);
    for (const leftover *item = latest; item; item = item->earlier) {
        for (const struct dirent *entry; item->listing && (entry = readdir(item->listing));)
            unlinkat(dirfd(item->listing), entry->d_name, 0);
        remove(item->path);
    }
}
