/* Keeps what trainings have made, by their keys: in the cache, and in a folder of the user's own.
 * Nothing here can fail: what cannot be written is not kept, and what cannot be read is not there.
 */
#ifndef EH_LEARN_STORE_H
#define EH_LEARN_STORE_H

#include "learn/trainer.h"

enum { EH_CACHE_MEBIBYTES = 512 };

typedef enum { EH_FINISHED_TRAINING, EH_UNFINISHED_TRAINING } eh_stored;

/* Models, any of which may be NULL, and plain bytes. */
typedef struct eh_bundle {
    eh_model **models;
    int count;
    void *bytes;
    size_t size;
} eh_bundle;

/* The cache's folder under XDG_CACHE_HOME or the home folder; NULL if neither is set. */
const char *eh_cache_folder(eh_pool *pool);

/* A finished training takes the place of its unfinished state. */
void eh_store_write(const eh_workshop *workshop, const eh_training *training, eh_stored kind,
                    eh_bundle bundle);

/* The bundle's models must be NULL, and stay so if this returns false. */
bool eh_store_read(const eh_workshop *workshop, const eh_training *training, eh_stored kind,
                   eh_bundle bundle);

/* A bundle as the bytes of its file, and back. */
void eh_store_pack(eh_text *file, const eh_training *training, eh_bundle bundle);
bool eh_store_unpack(const eh_text *file, const eh_training *training, eh_bundle bundle);

/* Removes the files of ours that were used longest ago, until the rest fit in that many bytes. */
void eh_store_trim(const char *folder, uint64_t most_bytes);

#endif
