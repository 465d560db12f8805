/* A study in parts: each plays its own range of the game indices of every job. */
#ifndef EH_HARNESS_SHARD_H
#define EH_HARNESS_SHARD_H

#include "harness/study.h"

typedef struct eh_range {
    uint64_t first, count;
} eh_range;

/* The games of one part, of `games` in all. Parts differ by one game at most, and may be empty. */
eh_range eh_shard_range(eh_shard shard, uint64_t games);

/* Once the study has prepared: starts each job at its part's first game. */
void eh_shard_place(eh_study *study);

/* Turns the finished result into a part, with all that a merge needs. */
void eh_shard_mark(eh_study *study);

/* The identity of each job as a whole, which is the same in every part. */
eh_identities eh_shard_identities(const eh_study *study);

#endif
