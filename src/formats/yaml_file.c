#include "formats/yaml_file.h"

#include "core/number.h"
#include "core/words.h"
#include "files/decode.h"
#include "formats/json.h"

#include <string.h>
#include <yaml.h>

enum { MOST_ANCHORS = 1000 };

/* What a node adds to the file, each time it is used. */
typedef struct {
    size_t nodes, bytes;
    int depth;
} bulk;

typedef struct {
    const char *name;
    eh_node node;
    bulk size;
} anchor;

typedef struct {
    eh_pool *pool;
    const char *text;
    yaml_parser_t parser;
    yaml_event_t event;
    int line; /* of the event, or of the mistake */
    bulk size;
    EH_LIST(anchor) anchors;
    eh_error *error;
} reading;

static const char *cure_for(const yaml_parser_t *parser, const char *line)
{
    const char *problem = parser->problem;

    if (parser->error == YAML_READER_ERROR)
        return "remove that character, or save the file as UTF-8";
    if (memchr(line, '\t', strspn(line, " \t")))
        return "indent with spaces, not tabs";
    if (strstr(problem, "escape") || strstr(problem, "hexdecimal"))
        return "put text with a backslash in single quotes";
    if (parser->context && strstr(parser->context, "quoted scalar"))
        return "close the quote that opens here";
    if (parser->context && strstr(parser->context, "flow"))
        return "close the bracket that opens here, and put commas between its items";
    if (strstr(problem, "expected ':'"))
        return "write it as KEY: VALUE, with a space after the colon";
    if (strstr(problem, "mapping values"))
        return "put quotes round text that holds a colon; or see that this line and the one above "
               "are indented alike, with a space after each key's colon";
    return "indent the lines of one block alike, and put quotes round text that starts with a sign";
}

static bool refuse_syntax(reading *read)
{
    const yaml_parser_t *parser = &read->parser;
    const char *context = parser->context ? parser->context : "";
    const char *line = read->text;

    /* What is never closed is noticed far below the place where it can be mended. */
    bool unclosed = strstr(context, "quoted") || strstr(context, "simple key") ||
                    (strstr(context, "flow") && strstr(parser->problem, "expected ','"));
    size_t wanted = (unclosed ? parser->context_mark : parser->problem_mark).line;

    read->line = 1;
    for (const char *end; (end = strchr(line, '\n')) && end[1]; line = end + 1, read->line++)
        if (parser->error == YAML_READER_ERROR ? end >= read->text + parser->problem_offset
                                               : (size_t)read->line > wanted)
            break;
    return EH_REFUSE(read->error, "this is not YAML (%s); %s", parser->problem,
                     cure_for(parser, line));
}

static bool next_event(reading *read)
{
    yaml_event_delete(&read->event);
    if (!yaml_parser_parse(&read->parser, &read->event)) {
        if (!read->parser.problem)
            eh_exhausted("out of memory");
        return refuse_syntax(read);
    }
    read->line = (int)read->event.start_mark.line + 1;
    return true;
}

static bool grow(reading *read, bulk more)
{
    read->size.nodes += more.nodes;
    read->size.bytes += more.bytes;
    read->size.depth = EH_MAX(read->size.depth, more.depth);
    if (more.depth > EH_MAX_YAML_DEPTH)
        return EH_REFUSE(read->error, "this is nested deeper than the limit of %d; flatten it",
                         EH_MAX_YAML_DEPTH);
    return (read->size.nodes <= EH_MAX_YAML_NODES && read->size.bytes <= EH_MEBIBYTE) ||
           EH_REFUSE(read->error,
                     "with its aliases written out, the file passes the limit of %s keys and "
                     "values or 1 MiB; split it",
                     eh_grouped(read->pool, EH_MAX_YAML_NODES));
}

static bool read_alias(reading *read, int depth, eh_node *node)
{
    const char *name = (const char *)read->event.data.alias.anchor;

    for (int i = read->anchors.count - 1; i >= 0; i--) {
        const anchor *known = &read->anchors.at[i];

        if (strcmp(known->name, name) == 0) {
            *node = known->node;
            node->line = read->line;
            return grow(read,
                        (bulk){known->size.nodes, known->size.bytes, depth + known->size.depth});
        }
    }
    return EH_REFUSE(read->error,
                     "nothing above is marked &%.200s; mark it, or put quotes round text that "
                     "starts with *",
                     name);
}

static bool read_scalar(reading *read, eh_node *node)
{
    const char *text = (const char *)read->event.data.scalar.value;
    size_t length = read->event.data.scalar.length;
    bool null = read->event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE &&
                (strcmp(text, "~") == 0 || strcmp(text, "null") == 0);

    if (strlen(text) < length)
        return EH_REFUSE(read->error, "text cannot hold \\0; put it in single quotes");
    node->text = null ? "" : eh_tidy(read->pool, text);
    node->kind = node->text[0] ? EH_NODE_TEXT : EH_NODE_EMPTY;
    return grow(read, (bulk){.bytes = length});
}

/* The keys that the mapping has itself win over those that `<<` brings. */
static bool merge(reading *read, eh_node *mapping, const eh_node *from, json_t *lines)
{
    if (from->kind != EH_NODE_MAPPING)
        return EH_REFUSE(read->error, "<< takes the alias of a mapping, as in <<: *base");
    EH_EACH (item, from->items) {
        if (!json_object_get(lines, item->key)) {
            eh_put(lines, item->key, json_integer(item->line));
            EH_PUSH(read->pool, mapping->items, *item);
        }
    }
    return true;
}

static bool settle_keys(reading *read, eh_node *mapping, json_t *lines)
{
    eh_node written = *mapping;
    const eh_node *merged = NULL;

    *mapping = (eh_node){.kind = EH_NODE_MAPPING, .line = written.line, .text = ""};
    EH_EACH (item, written.items) {
        const json_t *earlier = json_object_get(lines, item->key);

        if (earlier) {
            read->line = item->line;
            return EH_REFUSE(read->error,
                             "duplicate key \"%.200s\": it is already on line %d; keep one",
                             item->key, (int)json_integer_value(earlier));
        }
        eh_put(lines, item->key, json_integer(item->line));
        if (strcmp(item->key, "<<") == 0)
            merged = item;
        else
            EH_PUSH(read->pool, mapping->items, *item);
    }
    if (!merged)
        return true;
    read->line = merged->line;
    if (merged->kind != EH_NODE_LIST)
        return merge(read, mapping, merged, lines);
    EH_EACH (each, merged->items)
        if (!merge(read, mapping, each, lines))
            return false;
    return true;
}

static bool read_node(reading *read, int depth, eh_node *node);

/* NOLINTNEXTLINE(misc-no-recursion): the depth is bounded */
static bool read_items(reading *read, int depth, eh_node *node)
{
    while (next_event(read)) {
        eh_node item;

        if (read->event.type == YAML_SEQUENCE_END_EVENT ||
            read->event.type == YAML_MAPPING_END_EVENT)
            return true;
        if (!read_node(read, depth + 1, &item))
            return false;
        if (node->kind == EH_NODE_MAPPING) {
            eh_node key = item;

            if (key.kind != EH_NODE_TEXT)
                return EH_REFUSE(read->error, "a key must be text; write KEY: VALUE");
            if (!next_event(read) || !read_node(read, depth + 1, &item))
                return false;
            item.key = key.text;
            item.line = key.line;
        }
        EH_PUSH(read->pool, node->items, item);
    }
    return false;
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static bool read_content(reading *read, int depth, eh_node *node)
{
    if (read->event.type == YAML_SCALAR_EVENT)
        return read_scalar(read, node);
    node->kind = read->event.type == YAML_MAPPING_START_EVENT ? EH_NODE_MAPPING : EH_NODE_LIST;
    if (!read_items(read, depth, node))
        return false;
    if (node->kind == EH_NODE_LIST)
        return true;

    json_t *lines = json_object();
    bool settled = settle_keys(read, node, lines);

    json_decref(lines);
    return settled;
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static bool read_node(reading *read, int depth, eh_node *node)
{
    /* Scalars, lists and mappings all start with their anchor and tag. */
    const char *name = (const char *)read->event.data.scalar.anchor;
    const char *tag = (const char *)read->event.data.scalar.tag;
    bulk before = read->size;

    *node = (eh_node){.line = read->line, .text = ""};
    if (read->event.type == YAML_ALIAS_EVENT)
        return read_alias(read, depth, node);
    if (tag && !eh_starts_with(tag, "tag:yaml.org,2002:"))
        return EH_REFUSE(read->error,
                         "tags are not read; put quotes round text that starts with !");
    if (name && read->anchors.count >= MOST_ANCHORS)
        return EH_REFUSE(read->error, "there are more anchors than the limit of %d; split the file",
                         MOST_ANCHORS);
    name = name ? eh_copy(read->pool, name) : NULL;
    read->size.depth = 0;
    if (!grow(read, (bulk){.nodes = 1, .depth = depth}) || !read_content(read, depth, node))
        return false;
    if (name)
        EH_PUSH(read->pool, read->anchors,
                (anchor){name,
                         *node,
                         {read->size.nodes - before.nodes, read->size.bytes - before.bytes,
                          read->size.depth - depth}});
    return grow(read, (bulk){.depth = before.depth});
}

static bool read_stream(reading *read, eh_node *root)
{
    while (next_event(read)) {
        eh_node document;

        if (read->event.type == YAML_STREAM_END_EVENT)
            return true;
        if (read->event.type != YAML_DOCUMENT_START_EVENT)
            continue;

        int line = read->line;

        if (!next_event(read) || !read_node(read, 0, &document))
            return false;
        if (document.kind == EH_NODE_EMPTY)
            continue;
        read->line = line;
        if (root->kind != EH_NODE_EMPTY)
            return EH_REFUSE(read->error,
                             "a second document starts here; give it a file of its own");
        *root = document;
    }
    return false;
}

/* Text that is pasted from a web page is indented with them. */
static void replace_no_break_spaces(char *text)
{
    char *end = text;

    for (const char *at = text; *at; at++) {
        bool space = eh_starts_with(at, "\u00a0");

        *end++ = (char)(space ? ' ' : *at);
        at += space;
    }
    *end = '\0';
}

bool eh_yaml_read(eh_pool *pool, const char *path, eh_node *root, eh_error *error)
{
    char *text = eh_read_text(pool, path, EH_MEBIBYTE, error);
    reading read = {.pool = pool, .text = text, .error = error};

    if (!text)
        return false;
    if (!yaml_parser_initialize(&read.parser))
        eh_exhausted("out of memory");
    replace_no_break_spaces(text);
    yaml_parser_set_input_string(&read.parser, (const unsigned char *)text, strlen(text));
    *root = (eh_node){.line = 1, .text = ""};

    bool done = read_stream(&read, root);

    yaml_event_delete(&read.event);
    yaml_parser_delete(&read.parser);
    return done || EH_AT(error, "%s:%d", path, read.line);
}
