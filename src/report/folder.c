#include "report/folder.h"

#include "core/words.h"
#include "files/file.h"
#include "files/out_folder.h"
#include "formats/printing.h"
#include "page/gnuplot.h"
#include "report/report.h"
#include "report/tidy.h"
#include "result/file.h"

#include <string.h>
#include <strings.h>
#include <sys/stat.h>

static const char result_name[] = "result.json";
static const char page_name[] = EH_PAGE_NAME;
static const char ledger_name[] = ".evenhand-report";

bool eh_folder_prepare(const char *path, eh_error *error)
{
    static const char *const names[] = {result_name, page_name, "figures.csv"};
    eh_pool pool = {0};
    bool ready = eh_out_folder_prepare(path, error);

    for (int i = 0; ready && i < EH_COUNT(names); i++) {
        const char *file = eh_path_in(&pool, path, names[i]);
        struct stat status;

        if (stat(file, &status) == 0 && !S_ISREG(status.st_mode))
            ready = EH_REFUSE(
                error, "%s: this is not a file; move it, or give --out another folder", file);
    }
    eh_pool_free(&pool);
    return ready;
}

static bool ends_with(const char *name, const char *ending)
{
    return strlen(name) > strlen(ending) &&
           strcasecmp(name + strlen(name) - strlen(ending), ending) == 0;
}

static bool is_ours(eh_strings listed, const eh_reporter *reporter, const char *name)
{
    const char *const names[] = {
        result_name,       page_name,          "figures.csv",
        "comparisons.csv", "checkpoint.jsonl", reporter->table_name ? reporter->table_name : ""};
    static const char *const endings[] = {".gp", ".dat", ".svg", ".png", ".pdf"};
    bool ours = eh_find_exact(EH_NAMES(names, EH_COUNT(names)), name, 0) >= 0 ||
                eh_find_exact(EH_NAMES(listed.at, listed.count), name, 0) >= 0 ||
                (reporter->explains_training && eh_starts_with(name, "learner") &&
                 ends_with(name, ".model"));

    for (int i = 0; i < EH_COUNT(endings); i++)
        ours |= ends_with(name, endings[i]);
    return ours;
}

bool eh_folder_writes(eh_pool *pool, const char *path, const eh_reporter *reporter,
                      const char *file)
{
    eh_strings listed = eh_ledger_names(pool, path, ledger_name);
    eh_strings there = eh_names_in(pool, path);
    const char *slash = strrchr(file, '/');
    const char *folder = slash ? eh_format(pool, "%.*s", (int)(slash + 1 - file), file) : ".";

    EH_EACH (name, there)
        if (is_ours(listed, reporter, *name) && eh_same_file(eh_path_in(pool, path, *name), file))
            return true;
    return eh_same_file(folder, path) && is_ours(listed, reporter, slash ? slash + 1 : file);
}

const char *eh_folder_game_table(eh_pool *pool, const char *path, const eh_reporter *reporter)
{
    eh_strings listed = eh_ledger_names(pool, path, ledger_name);
    eh_strings there = eh_names_in(pool, path);
    const char *table = reporter->table_name;

    if (!table || eh_find_exact(EH_NAMES(there.at, there.count), table, 0) < 0 ||
        eh_find_exact(EH_NAMES(listed.at, listed.count), table, 0) >= 0)
        return NULL;
    EH_EACH (name, there)
        if (ends_with(*name, ".lua"))
            return eh_path_in(pool, path, table);
    return NULL;
}

/* A stored result may since have been laid out in another way. */
static bool holds_stored(const eh_out_folder *out, const eh_result *result)
{
    eh_pool pool = {0};
    const eh_result *old =
        result->stored ? eh_result_read(&pool, out->path, NULL, &(eh_error){0}) : NULL;
    bool same = old && json_equal(old->stored, result->stored);

    eh_pool_free(&pool);
    return same;
}

static bool keep_result(eh_out_folder *out, const eh_result *result, eh_error *error)
{
    eh_file file;

    return holds_stored(out, result) ||
           (eh_out_folder_start(out, result_name, &file, error) &&
            (eh_document_write(file.stream, &eh_any_result_schema, (const void *)&result) ||
             eh_file_fail(&file, error)) &&
            eh_file_commit(&file, error) && eh_out_folder_keep(out, result_name, error));
}

static bool draft_rows(eh_out_folder *out, const char *name,
                       void (*write)(FILE *stream, const eh_result *result),
                       const eh_result *result, eh_error *error)
{
    eh_file file;

    if (!eh_out_folder_start(out, name, &file, error))
        return false;
    write(file.stream, result);
    return eh_file_commit(&file, error);
}

static bool draft_tables(eh_out_folder *out, const eh_reporter *reporter, const eh_result *result,
                         eh_error *error)
{
    eh_text csv = {0};

    /* In a spreadsheet, nothing would tell a part's figures from those of the whole. */
    if (result->shard)
        return true;
    if (reporter->table_name)
        reporter->table(&csv, result);

    bool done = draft_rows(out, "figures.csv", eh_tidy_figures, result, error) &&
                (!result->comparisons.count ||
                 draft_rows(out, "comparisons.csv", eh_tidy_comparisons, result, error)) &&
                (!csv.length || eh_out_folder_draft(out, reporter->table_name, &csv, error));

    eh_text_free(&csv);
    return done;
}

/* Frees the page. */
static bool draft_page(eh_out_folder *out, const char *name, eh_page *page, eh_error *error)
{
    eh_text html = {0};

    eh_page_for_browser(page, &html);

    bool done = eh_out_folder_draft(out, name, &html, error);

    eh_text_free(&html);
    eh_pool_free(&page->pool);
    return done;
}

static bool draft_report(eh_out_folder *out, const eh_reporter *reporter, const eh_result *result,
                         unsigned formats, eh_strings *notes, eh_error *error)
{
    eh_page page = {0};
    eh_error trouble = {0};

    eh_report(&page, reporter, result);
    eh_report_setup(&page, result);
    if (!eh_draw_plots(&page, out->drafts, formats, &trouble))
        EH_PUSH(out->pool, *notes,
                eh_format(out->pool, "Some plots are missing: %s", trouble.message));
    else if (!eh_has_gnuplot())
        EH_PUSH(out->pool, *notes, EH_NO_GNUPLOT);
    return draft_page(out, page_name, &page, error);
}

static bool fill(eh_out_folder *out, const eh_reporter *reporter, const eh_result *result,
                 unsigned formats, eh_strings *notes, eh_error *error)
{
    /* The result goes first: it may have taken hours, and all else can be made from it. */
    if (!keep_result(out, result, error))
        return false;

    eh_pool pool = {0};
    /* Its numbers are rounded as they are stored, so `report` will make the very same files. */
    const eh_result *stored = eh_result_as_stored(&pool, result);
    bool done = draft_tables(out, reporter, stored, error) &&
                draft_report(out, reporter, stored, formats, notes, error) &&
                eh_out_folder_publish(out, ledger_name, error);

    eh_pool_free(&pool);
    if (done)
        return true;
    return EH_FAIL(error, "%s; %s was written, and `evenhand report` makes the rest from it",
                   eh_copy(out->pool, error->message), result_name);
}

bool eh_folder_write(eh_pool *pool, const char *path, const eh_reporter *reporter,
                     const eh_result *result, unsigned formats, eh_strings *notes, eh_error *error)
{
    eh_out_folder out;

    bool done = eh_out_folder_open(pool, path, &out, error) &&
                fill(&out, reporter, result, formats, notes, error);

    EH_EACH (note, out.moved)
        EH_PUSH(pool, *notes, *note);
    eh_out_folder_close(&out);
    return done;
}

bool eh_folder_page(const char *path, const char *name, eh_page *page, eh_error *error)
{
    eh_pool pool = {0};
    eh_out_folder out;

    bool done = eh_out_folder_open(&pool, path, &out, error) &&
                draft_page(&out, eh_format(&pool, "%s.html", name), page, error) &&
                eh_out_folder_publish(&out, eh_format(&pool, ".evenhand-%s", name), error);

    eh_out_folder_close(&out);
    eh_pool_free(&page->pool);
    eh_pool_free(&pool);
    return done;
}

bool eh_folder_index(const char *path, const eh_index_entry *entries, int count, eh_error *error)
{
    eh_page index = {0};

    eh_report_index(&index, path, entries, count);
    return eh_folder_page(path, "index", &index, error);
}
