#include "support/zipped.h"

#include <stdio.h>
#include <string.h>
#include <zip.h>

bool save_zipped(const char *path, const char *parts)
{
    zip_t *zip = zip_open(path, ZIP_CREATE | ZIP_TRUNCATE, NULL);

    while (zip && *parts) {
        size_t length = strcspn(parts, "\f");
        size_t heading = strcspn(parts, "\n\f");
        zip_source_t *source = zip_source_buffer(zip, parts + heading, length - heading, 0);
        char name[100];

        snprintf(name, sizeof name, "%.*s", (int)heading, parts);

        zip_int64_t index = zip_file_add(zip, name, source, 0);

        if (index < 0)
            zip_source_free(source);
        else
            zip_set_file_compression(zip, (zip_uint64_t)index, ZIP_CM_DEFLATE, 1);
        parts += length + (parts[length] != '\0');
    }
    if (zip && zip_close(zip) == 0)
        return true;
    zip_discard(zip);
    return false;
}
