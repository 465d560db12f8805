/* Is a card that a variant changes still too strong? It is held against a few rivals, before and
 * after, in a short job of its own. */
#ifndef EH_STUDIES_COMPARE_JUDGE_CHANGED_CARDS_H
#define EH_STUDIES_COMPARE_JUDGE_CHANGED_CARDS_H

#include "studies/compare/judge/result.h"
#include "studies/compare/variants.h"

/* Once the variants have played all their games. What cannot be judged is no error: `own` says why.
 */
void eh_try_changed_cards(eh_study *study, const eh_varied *varied, eh_judgement *own);

#endif
