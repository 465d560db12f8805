/* Runs models on a game's choices. */
#ifndef EH_LEARN_POLICY_H
#define EH_LEARN_POLICY_H

#include "engine/features.h"
#include "learn/net.h"

/* One thread's working memory. It holds the latest choice, and what a model made of it. */
typedef struct eh_policy {
    const eh_net *net;
    eh_features features;
    eh_choice choice;
    eh_pass pass;

    eh_input *list; /* of the choice */
    int room;
    /* By row, and all 0 between choices: */
    double sums[EH_MOST_ROWS];
    uint64_t present[EH_MOST_ROWS / 64 + 1];
    int16_t places[EH_MOST_ROWS]; /* in the choice's rows, from 1 */
} eh_policy;

eh_policy *eh_policy_new(void);
void eh_policy_free(void *policy);

/* Observes the mover's choice, and runs the model on it. Where features.spelling is set, all the
 * features are listed, and not only the model's. False after an error. */
bool eh_policy_run(eh_policy *policy, const eh_model *model, const eh_game *game,
                   eh_context *context, const void *state, const eh_action *actions, int count);

/* Each gives a position among the actions: by the policy's own chances, and as the model plays. */
int eh_policy_draw(const eh_policy *policy, uint32_t word);
int eh_policy_pick(eh_policy *policy, const eh_model *model, uint32_t word);

#endif
