/* Results to standard output, and messages to standard error. */
#include "cli/cli.h"
#include "formats/printing.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static bool fail(int cause, eh_error *error)
{
    return EH_FAIL(error, "standard output: cannot write: %s", strerror(cause));
}

bool cli_print(eh_text *text, eh_error *error)
{
    bool written =
        cli_follows() || (fwrite(eh_text_string(text), 1, text->length, stdout) == text->length &&
                          fflush(stdout) == 0);
    int cause = errno;

    eh_text_free(text);
    return written || fail(cause, error);
}

bool cli_print_page(eh_page *page, eh_error *error)
{
    eh_text text = {0};

    eh_page_for_terminal(page, &text);
    eh_pool_free(&page->pool);
    return cli_print(&text, error);
}

bool cli_print_json(const eh_schema *schema, const void *document, eh_error *error)
{
    return cli_follows() || eh_document_write(stdout, schema, document) || fail(errno, error);
}

void cli_message(const char *format, ...)
{
    eh_pool pool = {0};
    va_list arguments;

    va_start(arguments, format);
    const char *message = eh_format_list(&pool, format, arguments);
    va_end(arguments);
    if (cli_follows())
        cli_confide(message);
    else
        fprintf(stderr, "evenhand: %s\n", message);
    eh_pool_free(&pool);
}

void cli_notes(const eh_plan *plan)
{
    static eh_pool pool;
    static eh_strings shown;

    EH_EACH (note, plan->notes) {
        bool fresh = !cli_follows();

        EH_EACH (earlier, shown)
            fresh &= strcmp(*earlier, *note) != 0;
        if (fresh) {
            EH_PUSH(&pool, shown, eh_copy(&pool, *note));
            cli_message("%s", *note);
        }
    }
}
