/* The folder of --out: a result, its tables as CSV, its plots and its page. */
#ifndef EH_REPORT_FOLDER_H
#define EH_REPORT_FOLDER_H

#include "report/report.h"

#define EH_PAGE_NAME "report.html"

/* Makes the folder and its parents, and checks that it can be written. Call it before any game is
 * played, once the rest of the input has been checked. */
bool eh_folder_prepare(const char *path, eh_error *error);

/* Whether filling the folder would write, move or remove this file, which need not be there yet. */
bool eh_folder_writes(eh_pool *pool, const char *path, const eh_reporter *reporter,
                      const char *file);

/* NULL, or a file of the user's with the name of the study's table, beside a game in Lua. */
const char *eh_folder_game_table(eh_pool *pool, const char *path, const eh_reporter *reporter);

/* Fills a prepared folder; the result that was there moves to history/. `formats` is as for
 * eh_draw_plots. `notes` gains what the user should hear, such as that plots are missing. */
bool eh_folder_write(eh_pool *pool, const char *path, const eh_reporter *reporter,
                     const eh_result *result, unsigned formats, eh_strings *notes, eh_error *error);

/* Writes a page without plots of its own as NAME.html, beside any result, and frees it. */
bool eh_folder_page(const char *path, const char *name, eh_page *page, eh_error *error);

/* One experiment of a batch. */
typedef struct eh_index_entry {
    const char *folder;      /* the name of its folder, inside the batch's */
    const eh_result *result; /* NULL if it has none */
    const eh_reporter *reporter;
    const char *failure; /* why not; may be NULL */
} eh_index_entry;

/* Each experiment's answer, its leading plot from the batch's folder, and a link to its page. */
void eh_report_index(eh_page *index, const char *path, const eh_index_entry *entries, int count);
/* Writes that as index.html. */
bool eh_folder_index(const char *path, const eh_index_entry *entries, int count, eh_error *error);

#endif
