/* One game of a training, and the record of the learner's choices in it. */
#ifndef EH_LEARN_EPISODE_H
#define EH_LEARN_EPISODE_H

#include "engine/table.h"
#include "learn/survey.h"

enum { EH_WHIMS = 256, EH_PAST_MODELS = 8 };

/* All that a batch of games is played with. It does not change while they are. */
typedef struct eh_practice {
    uint64_t seed;
    int pupils; /* as in eh_training */
    const eh_model *model;
    const eh_model *past[EH_PAST_MODELS]; /* one of them takes a seat in some games */
    int past_count;
    /* With this chance a seat has a whim: one of these rows of actions, which it must pick when it
     * first can. That tries what the policy has written off. */
    float whim_chance;
    int32_t whims[EH_WHIMS];
    float kept_share; /* of the choices, so that long games fit in memory */
    int most_choices; /* a longer game counts as unfinished */
} eh_practice;

typedef struct eh_experience {
    eh_choice choice; /* with no actions, if it was not kept */
    int first;        /* of its lists, in the episode's */
    int seat, picked;
    bool forced; /* by a whim */
    float chance;
    float values[EH_MAX_PLAYERS]; /* as in eh_pass; an update turns them into their targets */
    float advantage;
} eh_experience;

/* Start one as {0}; it can be played again and again. */
typedef struct eh_episode {
    eh_experience *steps;
    int count, room;
    eh_input *lists;
    int used, list_room;
    size_t wanted; /* what `used` would be, had all choices been kept */
    int learners;  /* seats */
    int choices;   /* of all seats, forced ones too */
    float shares[EH_MAX_PLAYERS], leads[EH_MAX_PLAYERS];
    eh_feature_survey survey;
} eh_episode;

/* False after a stop, or an error at the table. */
bool eh_episode_play(eh_episode *episode, const eh_practice *practice, uint64_t index,
                     bool surveyed, eh_table *table, eh_policy *policy);

void eh_episode_free(eh_episode *episode);

#endif
