/* How a model comes by its features: some training games list all of them, and those that the model
 * lacks are counted. A feature that never varies is never added, and so costs nothing. */
#ifndef EH_LEARN_SURVEY_H
#define EH_LEARN_SURVEY_H

#include "learn/policy.h"

typedef struct eh_sighting {
    int choices, latest; /* that had it */
    double now;          /* its value in the latest */
    double sum, squares, low, high;
} eh_sighting;

typedef struct eh_sightings {
    eh_vocabulary names;
    eh_sighting *at;
    int room;
} eh_sightings;

/* Start one as {0}. */
typedef struct eh_feature_survey {
    int choices;
    eh_sightings layers[EH_LAYERS];
} eh_feature_survey;

/* Counts an observation that was spelt out. */
void eh_survey_count(eh_feature_survey *survey, const eh_model *model, const eh_features *features);

/* Adds `from` to `to`, and frees it. */
void eh_survey_merge(eh_feature_survey *to, eh_feature_survey *from);

/* Gives the model a row of zeros for each feature that is worth one, the commonest first. */
void eh_survey_admit(const eh_feature_survey *survey, eh_model *model);

void eh_survey_free(eh_feature_survey *survey);

#endif
