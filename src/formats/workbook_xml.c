/* Streams a part of a workbook through the XML parser. */
#include "formats/workbook.h"

#include <expat.h>
#include <stdlib.h>
#include <string.h>
#include <zip.h>

enum {
    MOST_TAGS = 1500000,
    MOST_UNPACKED = 64 << 20,
    MOST_FOR_PARSER = 8 << 20,
    LONGEST_TEXT = 1 << 18
};

/* Expat keeps whole tags, open elements and every name that it meets, and its allocator takes no
 * argument. A sound part needs little, so what is freed is not counted back. */
static _Thread_local size_t parser_bytes;

static void *resize(void *memory, size_t size)
{
    parser_bytes += EH_MIN(size, (size_t)MOST_FOR_PARSER);
    return parser_bytes < MOST_FOR_PARSER ? realloc(memory, size) : NULL;
}

static void *take(size_t size)
{
    return resize(NULL, size);
}

typedef struct {
    eh_workbook *book;
    eh_xml_reader reader;
    XML_Parser parser;
} parsing;

bool eh_workbook_damaged(eh_workbook *book, const char *cause)
{
    return !book->error->status &&
           EH_REFUSE(
               book->error,
               "%s: this is a workbook that is damaged (%s); save it again, or export it as CSV",
               book->sheet->reading.file, cause);
}

bool eh_workbook_too_large(eh_workbook *book, const char *limit)
{
    return !book->error->status &&
           EH_REFUSE(book->error,
                     "%s: the workbook is beyond the limit of %s; copy the table into a new one, "
                     "or export it as CSV",
                     book->sheet->reading.file, limit);
}

static const char *local_name(const char *name)
{
    const char *colon = strchr(name, ':');

    return colon ? colon + 1 : name;
}

const char *eh_attribute(const char **attributes, const char *name)
{
    for (; *attributes; attributes += 2)
        if (strcmp(local_name(*attributes), name) == 0)
            return attributes[1];
    return "";
}

static bool goes_on(const eh_workbook *book)
{
    return !book->error->status && !book->enough;
}

static void on_open(void *self, const char *name, const char **attributes)
{
    const parsing *parse = self;

    if (++parse->book->tags > MOST_TAGS)
        eh_workbook_too_large(parse->book, "1,500,000 XML tags");
    if (goes_on(parse->book))
        parse->reader.open(parse->reader.self, local_name(name), attributes);
}

static void on_close(void *self, const char *name)
{
    const parsing *parse = self;

    if (goes_on(parse->book) && parse->reader.close)
        parse->reader.close(parse->reader.self, local_name(name));
}

static void on_text(void *self, const char *text, int length)
{
    eh_workbook *book = ((parsing *)self)->book;

    if (book->listening)
        eh_text_put(&book->text, text, (size_t)length);
}

/* Only a document type can declare the entities that expand without bound. */
static void on_doctype(void *self, const char *name, const char *system, const char *public,
                       int subset)
{
    const parsing *parse = self;

    (void)name, (void)system, (void)public;
    if (!subset)
        return;
    eh_workbook_damaged(parse->book, "its XML declares entities of its own");
    XML_StopParser(parse->parser, XML_FALSE);
}

static void stream(parsing *parse, zip_file_t *file, const char *part)
{
    eh_workbook *book = parse->book;
    char buffer[1 << 16];

    for (zip_int64_t length = 1; length && goes_on(book);) {
        length = zip_fread(file, buffer, sizeof buffer);
        book->unpacked += (size_t)EH_MAX(length, 0);
        if (length < 0)
            eh_workbook_damaged(book, zip_file_strerror(file));
        else if (book->unpacked > MOST_UNPACKED)
            eh_workbook_too_large(book, "64 MiB unpacked");
        else if (XML_Parse(parse->parser, buffer, (int)length, !length) != XML_STATUS_OK)
            eh_workbook_damaged(book,
                                eh_format(&book->pool, "%s: %s", part,
                                          XML_GetErrorCode(parse->parser) == XML_ERROR_NO_MEMORY
                                              ? "its tags are too long or too deep"
                                              : XML_ErrorString(XML_GetErrorCode(parse->parser))));
        else if (book->text.length > LONGEST_TEXT)
            eh_workbook_too_large(book, "256 KiB in a cell");
    }
}

bool eh_workbook_has(const eh_workbook *book, const char *part)
{
    return zip_name_locate(book->zip, part, ZIP_FL_NOCASE) >= 0;
}

bool eh_workbook_parse(eh_workbook *book, const char *part, eh_xml_reader reader)
{
    static const XML_Memory_Handling_Suite memory = {take, resize, free};
    zip_stat_t stated;

    if (zip_stat(book->zip, part, ZIP_FL_NOCASE, &stated) == 0 && stated.size > MOST_UNPACKED)
        return eh_workbook_too_large(book, "64 MiB unpacked");

    zip_file_t *file = zip_fopen(book->zip, part, ZIP_FL_NOCASE);

    if (!file)
        return eh_workbook_damaged(
            book, eh_format(&book->pool, "%.200s: %s", part, zip_strerror(book->zip)));
    parser_bytes = 0;

    parsing parse = {book, reader, eh_required(XML_ParserCreate_MM(NULL, &memory, NULL))};

    book->enough = book->listening = false;
    eh_text_clear(&book->text);
    XML_SetUserData(parse.parser, &parse);
    XML_SetElementHandler(parse.parser, on_open, on_close);
    XML_SetCharacterDataHandler(parse.parser, on_text);
    XML_SetStartDoctypeDeclHandler(parse.parser, on_doctype);
    stream(&parse, file, part);
    XML_ParserFree(parse.parser);
    zip_fclose(file);
    return !book->error->status;
}
