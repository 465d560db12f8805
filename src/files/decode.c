#include "files/decode.h"

#include "core/number.h"
#include "core/unicode.h"
#include "files/file.h"

#include <errno.h>
#include <iconv.h>
#include <stdio.h>
#include <string.h>

static bool opens_with(const eh_text *bytes, const char *mark, size_t length)
{
    return bytes->length >= length && memcmp(eh_text_string(bytes), mark, length) == 0;
}

static const char *encoding_of(const eh_text *bytes)
{
    const char *data = eh_text_string(bytes);
    size_t zeros[2] = {0};

    if (opens_with(bytes, "\xff\xfe\0\0", 4))
        return "UTF-32LE";
    if (opens_with(bytes, "\0\0\xfe\xff", 4))
        return "UTF-32BE";
    /* In UTF-16 every digit, separator and line break has a zero for its high byte. */
    for (size_t i = 0; i < bytes->length; i++)
        zeros[i % 2] += !data[i];
    if (opens_with(bytes, "\xfe\xff", 2))
        return "UTF-16BE";
    if (opens_with(bytes, "\xff\xfe", 2) || zeros[1] > zeros[0] * 4 + bytes->length / 16)
        return "UTF-16LE";
    if (zeros[0] > zeros[1] * 4 + bytes->length / 16)
        return "UTF-16BE";
    return opens_with(bytes, "\xef\xbb\xbf", 3) || eh_is_utf8(data) ? "UTF-8" : "WINDOWS-1252";
}

/* Leaves one kind of line break, and drops byte-order marks at the start of a line, which is where
 * joining files puts them. Returns the number of the last line. */
static int tidy_lines(char *text)
{
    char *end = text;
    int line = 1;

    for (const char *at = text; *at; at++) {
        if ((end == text || end[-1] == '\n') && strncmp(at, "\ufeff", 3) == 0) {
            at += 2;
        } else if (*at == '\r' || *at == '\n') {
            size_t returns = strspn(at, "\r");

            at += returns <= 2 && at[returns] == '\n' ? returns : 0;
            *end++ = '\n';
            line++;
        } else if (*at != '\x1a' || at[1]) { /* DOS ended a file with Ctrl-Z */
            *end++ = *at;
        }
    }
    *end = '\0';
    return line;
}

static char *decode(eh_pool *pool, const char *path, const eh_text *bytes, eh_error *error)
{
    const char *encoding = encoding_of(bytes);
    iconv_t converter = iconv_open("UTF-8", encoding);
    char *from = bytes->data;
    size_t left = bytes->length;
    size_t room = 3 * left;
    char *text = EH_NEW(pool, char, room + 1);
    char *end = text;

    if ((intptr_t)converter == -1) {
        eh_error_set(error, EH_FAILED, "%s: this system cannot read %s; save the file as UTF-8",
                     path, encoding);
        return NULL;
    }
    if (left)
        iconv(converter, &from, &left, &end, &room);
    iconv_close(converter);

    bool has_nul = strlen(text) < (size_t)(end - text);
    int line = tidy_lines(text);

    if (!left && !has_nul)
        return text;
    eh_error_set(error, EH_BAD_INPUT, "%s:%d: this is not %s text; save the file as UTF-8", path,
                 line, has_nul ? "plain" : encoding);
    return NULL;
}

static bool is_no_workbook(const char *path, const eh_text *bytes, eh_error *error)
{
    return !(opens_with(bytes, "PK\3\4", 4) || opens_with(bytes, "\xd0\xcf\x11\xe0", 4)) ||
           EH_REFUSE(error,
                     "%s: this is a workbook, document or archive, in an old format or locked; "
                     "save it as plain text or, if it holds cards, as CSV, .xlsx or .ods",
                     path);
}

char *eh_read_text(eh_pool *pool, const char *path, size_t most_bytes, eh_error *error)
{
    eh_text bytes = {0};
    char *text = NULL;

    if (eh_read_file(path, most_bytes, &bytes, error) && is_no_workbook(path, &bytes, error))
        text = decode(pool, path, &bytes, error);
    eh_text_free(&bytes);
    return text;
}
