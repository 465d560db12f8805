#include "platform/quota.h"

#include "core/words.h"

#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Empty if it cannot be read. */
static const char *start_of(eh_pool *pool, const char *folder, const char *name)
{
    enum { MOST_BYTES = 1 << 14 };
    char *text = EH_NEW(pool, char, MOST_BYTES + 1);
    FILE *stream = fopen(eh_format(pool, "%s/%s", folder, name), "r");

    if (stream) {
        text[fread(text, 1, MOST_BYTES, stream)] = '\0';
        fclose(stream);
    }
    return text;
}

/* For no limit, version 2 has a quota of "max", and version 1 of -1. */
static double quota_of(eh_pool *pool, const char *group, bool version_2)
{
    char *rest = NULL;
    double quota = strtod(start_of(pool, group, version_2 ? "cpu.max" : "cpu.cfs_quota_us"), &rest);
    double period = strtod(version_2 ? rest : start_of(pool, group, "cpu.cfs_period_us"), NULL);

    return quota > 0 && period > 0 ? quota / period : INT_MAX;
}

/* Each group above ours binds it too. A container may have its own group mounted as the top one,
 * and still be told the host's path, of which it then finds nothing. */
static double least_quota(eh_pool *pool, const char *root, const char *path, bool version_2)
{
    char *group = eh_format(pool, "%s/sys/fs/cgroup%s%s", root, version_2 ? "" : "/cpu", path);
    const char *top_end = group + strlen(group) - strlen(path);
    double least = quota_of(pool, group, version_2);

    for (char *slash; (slash = strrchr(top_end, '/'));) {
        *slash = '\0';
        least = fmin(least, quota_of(pool, group, version_2));
    }
    return least;
}

int eh_cpu_quota(const char *root)
{
    eh_pool pool = {0};
    eh_strings lines = eh_split(&pool, start_of(&pool, root, "proc/self/cgroup"), '\n');
    double least = INT_MAX;

    /* Each is NUMBER:CONTROLLERS:PATH, and version 2 names no controllers. */
    EH_EACH (line, lines) {
        const char *names = strchr(*line, ':');
        const char *path = names ? strchr(++names, ':') : NULL;
        bool version_2 = path == names;

        if (path &&
            (version_2 || strstr(eh_format(&pool, ",%.*s,", (int)(path - names), names), ",cpu,")))
            least = fmin(least, least_quota(&pool, root, path + 1, version_2));
    }
    eh_pool_free(&pool);
    return (int)ceil(least);
}
