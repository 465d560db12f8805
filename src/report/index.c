/* The index of a batch. */
#include "files/file.h"
#include "page/gnuplot.h"
#include "report/folder.h"

enum { MOST_CONCLUSIONS = 4 };

static void copy_part(eh_page *index, const eh_part *part)
{
    if (part->kind == EH_GRADED)
        eh_say_graded(index, part->topic, part->grade, part->tone, part->text);
    else
        eh_say(index, part->kind == EH_TITLE ? EH_LINE : part->kind, "%s", part->text);
}

/* A page opens with what was played, and its answer runs to the next heading, table or plot. */
static void add_answer(eh_page *index, const eh_page *page, int first)
{
    int conclusions = 0;
    bool answered = false;

    for (int i = first; i < page->parts.count; i++) {
        const eh_part *part = page->parts.at[i];

        if (part->kind == EH_HEADING && !answered)
            continue;
        if (part->kind == EH_HEADING || part->kind == EH_GRID || part->kind == EH_PLOT)
            break;
        answered |= part->kind == EH_CONCLUSION || part->kind == EH_GRADED;
        conclusions += part->kind == EH_CONCLUSION;
        if (conclusions <= MOST_CONCLUSIONS && !part->detail && !part->browser_only &&
            !part->brief_only)
            copy_part(index, part);
    }
    if (conclusions > MOST_CONCLUSIONS)
        eh_say(index, EH_PARAGRAPH, "Its page has %s.",
               eh_counted(&index->pool, conclusions - MOST_CONCLUSIONS, "more conclusion"));
}

static const eh_plot *leading_plot(const eh_page *page)
{
    const eh_plot *found = NULL;

    EH_EACH (part, page->parts)
        if ((*part)->plot && (!found || ((*part)->plot->leads && !found->leads)))
            found = (*part)->plot;
    return found;
}

static void add_entry(eh_page *index, const char *path, const eh_index_entry *entry)
{
    const char *title = entry->result ? entry->result->title : NULL;
    eh_part *heading = eh_say(index, EH_HEADING, "%s", title ? title : entry->folder);
    eh_page page = {0};

    if (!entry->result) {
        eh_say(index, EH_PARAGRAPH, "There is no result%s%s", entry->failure ? ": " : ".",
               entry->failure ? entry->failure : "");
        return;
    }
    heading->link = eh_path_in(&index->pool, entry->folder, EH_PAGE_NAME);
    eh_report(&page, entry->reporter, entry->result);
    if (leading_plot(&page))
        eh_plot_borrow(index, leading_plot(&page), eh_path_in(&index->pool, path, entry->folder));
    add_answer(index, &page, title ? 1 : 0);
    eh_pool_free(&page.pool);
}

void eh_report_index(eh_page *index, const char *path, const eh_index_entry *entries, int count)
{
    eh_say(index, EH_TITLE, "%s", eh_counted(&index->pool, count, "experiment"));
    eh_say(index, EH_LINE, "Each heading leads to a full report.");
    eh_say(index, EH_LINE, "%s", EH_RANGES_EXPLAINED);
    for (int i = 0; i < count; i++)
        add_entry(index, path, &entries[i]);
}
