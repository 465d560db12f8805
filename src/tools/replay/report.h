/* Single games on a page. */
#ifndef EH_TOOLS_REPLAY_REPORT_H
#define EH_TOOLS_REPLAY_REPORT_H

#include "page/page.h"
#include "tools/replay/result.h"

/* Each line of the text as it is, after `indent`. */
void eh_say_lines(eh_page *page, const char *indent, const char *text);

/* From one game's figures. `names` has what to call each seat. */
bool eh_seat_won(eh_game_figures figures, int seat);
double eh_seat_score(eh_game_figures figures, int seat);
const char *eh_ending_words(eh_pool *pool, eh_game_figures figures, eh_strings names);

/* Those words, and the scores. `score` is what the score is called, or NULL. */
void eh_report_ending(eh_page *page, eh_game_figures figures, eh_strings seats, const char *score);

void eh_report_replay(eh_page *page, const eh_replay *replay, const char *title, const char *score);

/* `role` may be NULL. */
void eh_say_seat(eh_page *page, int seat, const char *agent, const char *role);

#endif
