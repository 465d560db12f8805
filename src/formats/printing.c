#include "formats/printing.h"

#include "files/file.h"
#include "formats/piece.h"

#include <string.h>

enum { LONG_TEXT = 1 << 16 };

static void put(const eh_printer *to, const char *words)
{
    eh_text_put(to->text, words, strlen(words));
}

static int add_bytes(const char *bytes, size_t length, void *text)
{
    eh_text_put(text, bytes, length);
    return 0;
}

/* False, and nothing is printed, if it needs an escape. jansson is slow to start on so little. */
static bool print_plain_text(const eh_printer *to, const char *text)
{
    for (const char *at = text; *at; at++)
        if ((unsigned char)*at < ' ' || *at == '"' || *at == '\\')
            return false;
    put(to, "\"");
    put(to, text);
    put(to, "\"");
    return true;
}

static void print_leaf(const eh_printer *to, const json_t *leaf)
{
    if (json_is_integer(leaf))
        put(to, eh_wide_text(json_integer_value(leaf), (char[EH_WIDE_DIGITS]){0}));
    else if (!json_is_string(leaf) || !print_plain_text(to, json_string_value(leaf)))
        json_dump_callback(leaf, add_bytes, to->text,
                           JSON_ENCODE_ANY |
                               (to->compact ? 0 : JSON_REAL_PRECISION(EH_STORED_DIGITS)));
}

static void print_key(const eh_printer *to, const char *key)
{
    if (!print_plain_text(to, key)) {
        json_t *text = json_string(key);

        print_leaf(to, text);
        json_decref(text);
    }
    put(to, to->compact ? ":" : ": ");
}

static void start_line(const eh_printer *to, int depth)
{
    put(to, "\n");
    for (int i = 0; i < depth; i++)
        put(to, "  ");
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as the document, which a schema or jansson bounds */
static void print(const eh_printer *to, const eh_piece *piece, int depth)
{
    if (!eh_holds_pieces(piece)) {
        print_leaf(to, piece->json);
        return;
    }

    eh_level level = eh_level_open(piece);
    bool lines = false;

    EH_EACH (each, level.pieces)
        lines |= !to->compact && eh_holds_pieces(each);
    put(to, level.object ? "{" : "[");
    EH_EACH (each, level.pieces) {
        if (each > level.pieces.at)
            put(to, lines || to->compact ? "," : ", ");
        if (lines)
            start_line(to, depth + 1);
        if (level.object)
            print_key(to, each->key);
        print(to, each, depth + 1);
    }
    if (lines)
        start_line(to, depth);
    put(to, level.object ? "}" : "]");
    eh_level_close(&level);
    if (to->drain && to->text->length > LONG_TEXT)
        to->drain(to->text, to->sink);
}

void eh_printer_add(const eh_printer *to, const eh_schema *schema, const void *value)
{
    eh_piece piece = eh_piece_of(schema, value);

    print(to, &piece, 0);
    put(to, "\n");
    json_decref(piece.json);
}

void eh_document_print(eh_text *text, const eh_schema *schema, const void *value)
{
    eh_printer_add(&(eh_printer){.text = text}, schema, value);
}

void eh_json_print(eh_text *text, json_t *value)
{
    print(&(eh_printer){.text = text}, &(eh_piece){.json = value}, 0);
    eh_text_add(text, "\n");
}

static void drain_to_stream(eh_text *text, void *stream)
{
    eh_text_spill(text, stream);
}

bool eh_document_write(FILE *stream, const eh_schema *schema, const void *value)
{
    eh_text text = {0};

    eh_printer_add(&(eh_printer){false, &text, drain_to_stream, stream}, schema, value);
    drain_to_stream(&text, stream);
    eh_text_free(&text);
    return !ferror(stream) && fflush(stream) == 0;
}
