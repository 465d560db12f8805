#include "page/gnuplot.h"

#include "core/words.h"
#include "files/file.h"
#include "page/draw/canvas.h"
#include "page/draw/svg.h"
#include "platform/process.h"

#include <string.h>

enum { AT_ONCE = 8, PATIENCE_SECONDS = 120, LARGEST_PICTURE = 1 << 24 };

/* One gnuplot, drawing one plot in one format. */
typedef struct {
    eh_plot *plot;
    const char *format;
    eh_process process;
} drawing;

bool eh_has_gnuplot(void)
{
    eh_pool pool = {0};
    bool found = eh_find_program(&pool, "gnuplot") != NULL;

    eh_pool_free(&pool);
    return found;
}

static bool write_sources(eh_pool *pool, const eh_plot *plot, const char *folder, eh_error *error)
{
    eh_text script = {0};
    eh_text data = {0};

    eh_plot_script(plot, &script, &data);

    bool written = eh_write_file(eh_format(pool, "%s/%s.dat", folder, plot->name), &data, error) &&
                   eh_write_file(eh_format(pool, "%s/%s.gp", folder, plot->name), &script, error);

    eh_text_free(&script);
    eh_text_free(&data);
    return written;
}

/* With no shell and no start-up file. The picture comes back to us, to be written whole. */
static void start(eh_pool *pool, drawing *job, char *program, const char *folder)
{
    char *arguments[] = {program,
                         eh_format(pool, "-d"),
                         eh_format(pool, "-e"),
                         eh_format(pool, "piped = 1; format = \"%s\"", job->format),
                         eh_format(pool, "./%s.gp", job->plot->name),
                         NULL};
    /* Otherwise cairo 1.18 compresses a PDF's date, where blank_date cannot find it. */
    char *uncompressed = eh_format(pool, "CAIRO_DEBUG_PDF=1");

    job->process = eh_process_start(arguments, uncompressed, folder, PATIENCE_SECONDS);
}

/* So that the same plot is the same file. Spaces keep the PDF's offsets right. */
static void blank_date(eh_text *pdf)
{
    static const char key[] = "/CreationDate (";

    for (size_t at = 0; at + sizeof key < pdf->length; at++)
        if (memcmp(pdf->data + at, key, sizeof key - 1) == 0) {
            const char *end = memchr(pdf->data + at, ')', pdf->length - at);

            if (end)
                memset(pdf->data + at, ' ', (size_t)(end + 1 - (pdf->data + at)));
        }
}

static bool finish(eh_pool *pool, drawing *job, const char *folder, eh_error *error)
{
    const char *path = eh_format(pool, "%s/%s.%s", folder, job->plot->name, job->format);
    eh_text picture = {0};
    eh_text complaints = {0};
    bool drawn = eh_process_finish(&job->process, &picture, &complaints);
    const char *cause = eh_tidy(pool, eh_keep(pool, &complaints));

    if (drawn && strcmp(job->format, "svg") == 0) {
        job->plot->svg = eh_svg_element(pool, job->plot, eh_text_string(&picture));
        eh_text_clear(&picture);
        eh_text_add(&picture, "%s", job->plot->svg ? job->plot->svg : "");
    }
    if (strcmp(job->format, "pdf") == 0)
        blank_date(&picture);
    drawn = drawn && picture.length
                ? eh_write_file(path, &picture, error)
                : EH_FAIL(error,
                          "%s: gnuplot could not draw it (%.600s); it takes gnuplot 5.4 or later, "
                          "with cairo for PNG and PDF",
                          path, cause[0] ? cause : "it gave no reason");
    eh_text_free(&picture);
    return drawn;
}

bool eh_draw_plots(eh_page *page, const char *folder, unsigned formats, eh_error *error)
{
    eh_pool *pool = &page->pool;
    char *program = eh_find_program(pool, "gnuplot");
    EH_LIST(drawing) jobs = {0};
    bool well = true;

    EH_EACH (part, page->parts) {
        eh_plot *plot = (*part)->plot;

        if (plot && !write_sources(pool, plot, folder, error))
            return false;
        if (!plot || !program)
            continue;
        EH_PUSH(pool, jobs, (drawing){.plot = plot, .format = "svg"});
        if (formats & EH_PNG)
            EH_PUSH(pool, jobs, (drawing){.plot = plot, .format = "png"});
        if (formats & EH_PDF)
            EH_PUSH(pool, jobs, (drawing){.plot = plot, .format = "pdf"});
    }
    for (int started = 0, finished = 0; finished < jobs.count; finished++) {
        while (started < EH_MIN(jobs.count, finished + AT_ONCE))
            start(pool, &jobs.at[started++], program, folder);
        /* The first failure is the one to report. */
        well &= finish(pool, &jobs.at[finished], folder, well ? error : &(eh_error){0});
    }
    return well;
}

void eh_plot_borrow(eh_page *page, const eh_plot *plot, const char *folder)
{
    eh_pool *pool = &page->pool;
    eh_text drawn = {0};

    if (eh_has_gnuplot() && eh_read_file(eh_format(pool, "%s/%s.svg", folder, plot->name),
                                         LARGEST_PICTURE, &drawn, &(eh_error){0})) {
        eh_plot *copy =
            eh_plot_add(page, (eh_plot){.name = "plot",
                                        .title = eh_copy(pool, plot->title ? plot->title : "")});

        copy->svg = eh_svg_element(pool, copy, eh_text_string(&drawn));
    }
    eh_text_free(&drawn);
}
