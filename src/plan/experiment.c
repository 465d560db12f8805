/* Spells each entry of the file as the value of a flag. All that it knows of a key is its row in
 * the table of keys: whether it repeats, and the shape of its value. */
#include "plan/experiment.h"

#include "core/words.h"
#include "formats/yaml_file.h"

#include <string.h>

enum { LONGEST_KEY = 1000, MOST_PAIRS = 2000 };

typedef struct {
    eh_plan *plan;
    eh_pool *pool;
    const char *path;
    const eh_node *entry; /* of the file's top level */
    const eh_key *key;
    eh_error *error;
} reading;

static const char *place_of(const reading *read, const eh_node *node)
{
    return eh_format(read->pool, "%s:%d: %.200s", read->path, node->line, read->entry->key);
}

#define REFUSE(read, node, ...)                                                                    \
    (eh_error_set((read)->error, EH_BAD_INPUT, __VA_ARGS__),                                       \
     EH_AT((read)->error, "%s", place_of(read, node)))

static bool has_shape(const reading *read, const char *part)
{
    return read->key->value_name && strstr(read->key->value_name, part);
}

static bool give(const reading *read, const eh_node *node, const char *value)
{
    return eh_plan_give(read->plan, read->key, value, place_of(read, node), read->error);
}

static bool refuse_empty(const reading *read, const eh_node *node)
{
    const char *key = node == read->entry ? NULL : node->key;

    if (!key)
        return REFUSE(read, node, "the value is missing; write one, or leave it out");
    return REFUSE(read, node, "\"%.200s\" has no value; %s", key,
                  !key[strspn(key, "0123456789")]
                      ? "inside { }, put quotes round a value that holds a comma"
                      : "write KEY: VALUE, with a space after the colon");
}

static bool is_text(const reading *read, const eh_node *node)
{
    if (node->kind == EH_NODE_EMPTY)
        return refuse_empty(read, node);
    return node->kind == EH_NODE_TEXT ||
           REFUSE(read, node, "this takes one value, not a %s",
                  node->kind == EH_NODE_LIST
                      ? "list; put quotes round text that starts with ["
                      : "mapping; put quotes round text with a colon, or drop the space after it");
}

/* Text as it stands, or a list of it with `between` between the items. */
static bool join_texts(const reading *read, const eh_node *node, const char *between,
                       const char **text)
{
    eh_strings items = {0};

    *text = node->text;
    if (node->kind != EH_NODE_LIST)
        return is_text(read, node);
    EH_EACH (item, node->items) {
        if (!is_text(read, item))
            return false;
        EH_PUSH(read->pool, items, item->text);
    }
    *text = eh_join(read->pool, items, between);
    return items.count || refuse_empty(read, node);
}

/* As one piece of a list with commas. */
static const char *as_piece(eh_pool *pool, const char *text)
{
    return strpbrk(text, ",\\") ? eh_escaped(pool, text) : text;
}

/* What follows "KEY=". Each item of a list is one value, even if it is a line-up. */
static bool spell_value(const reading *read, const eh_node *node, const char **text)
{
    eh_strings pieces = {0};

    if (has_shape(read, "=LOW..HIGH"))
        return join_texts(read, node, "..", text);
    if (node->kind != EH_NODE_LIST || !node->items.count) {
        if (!join_texts(read, node, "", text))
            return false;
        *text = has_shape(read, "=VALUES") ? *text : as_piece(read->pool, *text);
        return true;
    }
    EH_EACH (item, node->items) {
        if (!join_texts(read, item, ",", text))
            return false;
        EH_PUSH(read->pool, pieces, as_piece(read->pool, *text));
    }
    *text = eh_join(read->pool, pieces, ",");
    return true;
}

typedef struct {
    const char *name, *text; /* KEY, and KEY=VALUE */
    const eh_node *node;
} pair;

typedef EH_LIST(pair) pairs;

/* The keys of nested mappings are joined by dots. A variant may keep its rules under `set`.
 * NOLINTNEXTLINE(misc-no-recursion): the depth is bounded */
static bool spell_pairs(const reading *read, const eh_node *mapping, const char *prefix, pairs *all)
{
    EH_EACH (item, mapping->items) {
        const char *name = eh_format(read->pool, "%s%s", prefix, eh_escaped(read->pool, item->key));
        const char *value = NULL;

        if (strlen(name) > LONGEST_KEY)
            return REFUSE(read, item, "the key is longer than the limit of %d bytes", LONGEST_KEY);
        if (item->kind == EH_NODE_MAPPING) {
            if (!spell_pairs(read, item,
                             eh_same_name(name, "set") ? "" : eh_format(read->pool, "%s.", name),
                             all))
                return false;
            continue;
        }
        if (!spell_value(read, item, &value))
            return false;
        if (all->count == MOST_PAIRS)
            return REFUSE(read, item, "there are more keys here than the limit of %d", MOST_PAIRS);
        EH_EACH (earlier, *all)
            if (eh_same_name(earlier->name, name))
                return REFUSE(read, item,
                              "duplicate key \"%.200s\": it is already on line %d; keep one", name,
                              earlier->node->line);
        EH_PUSH(read->pool, *all, (pair){name, eh_format(read->pool, "%s=%s", name, value), item});
    }
    return true;
}

/* So that a mistake in a variant of several lines is reported on its own line. */
static void place_changes(const reading *read, eh_variant *variant, pairs written)
{
    EH_EACH (change, variant->changes) {
        const char *key = eh_escaped(read->pool, change->key);

        EH_EACH (each, written)
            if (strcmp(each->name, key) == 0)
                change->place = place_of(read, each->node);
    }
}

/* "NAME:KEY=VALUE,..." */
static bool give_named(const reading *read, const eh_node *node)
{
    eh_node only = {.items = {(eh_node[]){*node}, 1, 1}};
    const eh_node *parts = node->kind == EH_NODE_LIST ? node : &only;
    int variants = read->plan->variants.count;
    eh_strings texts = {0};
    pairs all = {0};

    /* Most likely its changes are not indented, and it would pass for the baseline. */
    if (node->kind == EH_NODE_EMPTY)
        return REFUSE(read, node,
                      "\"%.200s\" changes nothing; indent its changes below it, or write {}",
                      node->key);
    EH_EACH (part, parts->items) {
        int before = all.count;

        if (part->kind == EH_NODE_LIST)
            return REFUSE(read, part, "write its changes as {KEY: VALUE, ...}");
        if (part->kind == EH_NODE_TEXT && !strchr(part->text, '='))
            return REFUSE(read, part,
                          "write a variant as NAME: {KEY: VALUE, ...}, not \"%.200s: %.200s\"",
                          node->key, part->text);
        if (part->kind == EH_NODE_TEXT)
            EH_PUSH(read->pool, texts, part->text);
        if (!spell_pairs(read, part, "", &all))
            return false;
        for (int i = before; i < all.count; i++)
            EH_PUSH(read->pool, texts, all.at[i].text);
    }
    if (!give(read, node,
              eh_format(read->pool, "%s:%s", eh_escaped(read->pool, node->key),
                        eh_join(read->pool, texts, ","))))
        return false;
    if (read->plan->variants.count > variants)
        place_changes(read, &read->plan->variants.at[variants], all);
    return true;
}

/* Text is what would follow the flag, and a mapping gives the flag once for each key. */
static bool give_some(const reading *read, const eh_node *node)
{
    pairs all = {0};

    if (node->kind != EH_NODE_MAPPING)
        return is_text(read, node) && give(read, node, node->text);
    if (has_shape(read, "NAME:")) {
        EH_EACH (item, node->items)
            if (!give_named(read, item))
                return false;
        return true;
    }
    if (!spell_pairs(read, node, "", &all))
        return false;
    EH_EACH (each, all)
        if (!give(read, each->node, each->text))
            return false;
    return true;
}

static bool give_entry(const reading *read)
{
    const eh_node *entry = read->entry;
    const char *text = entry->text;

    if (!(read->key->traits & EH_KEY_REPEATS))
        return (has_shape(read, ",...") ? join_texts(read, entry, ",", &text)
                                        : is_text(read, entry)) &&
               give(read, entry, text);
    if (entry->kind != EH_NODE_LIST)
        return entry->kind == EH_NODE_EMPTY || give_some(read, entry);
    EH_EACH (item, entry->items)
        if (!give_some(read, item))
            return false;
    return true;
}

/* A key that repeats may be written in the plural. */
static const char *singular(eh_plan *plan, const char *name)
{
    EH_EACH (command, plan->commands) {
        eh_keys keys = eh_keys_of(&plan->pool, *command, (*command)->keys);

        EH_EACH (key, keys)
            if (((*key)->traits & EH_KEY_REPEATS) &&
                eh_same_name(name, eh_format(&plan->pool, "%ss", (*key)->name)))
                return (*key)->name;
    }
    return name;
}

static bool find_key(reading *read, const eh_node *root)
{
    const char *name = singular(read->plan, read->entry->key);

    for (const eh_node *earlier = root->items.at; earlier < read->entry; earlier++)
        if (eh_same_name(singular(read->plan, earlier->key), name))
            return EH_REFUSE(read->error,
                             "duplicate key \"%.200s\": it is already on line %d; keep one",
                             read->entry->key, earlier->line);
    read->key = NULL;
    if (eh_same_name(name, "study") || (read->key = eh_plan_key(read->plan, "", name, read->error)))
        return true;
    if (eh_nearest(EH_NAMES((const char *[]){"study"}, 1), name))
        return EH_REFUSE(read->error, "unknown key \"%.200s\"; did you mean \"study\"?", name);
    return false;
}

static bool read_study(reading *read, const eh_node *root)
{
    eh_strings studies = {0};

    EH_EACH (command, read->plan->commands)
        if ((*command)->is_study)
            EH_PUSH(read->pool, studies, (*command)->name);

    EH_EACH (entry, root->items) {
        if (!eh_same_name(entry->key, "study"))
            continue;
        read->entry = entry;
        if (!is_text(read, entry))
            return false;

        int found =
            eh_look_up(EH_NAMES(studies.at, studies.count), entry->text, "study", read->error);

        if (found < 0)
            return EH_AT(read->error, "%s:%d", read->path, entry->line);
        eh_plan_choose(read->plan, read->plan->commands.at[found]);
        return true;
    }
    return EH_REFUSE(read->error,
                     "%s:%d: the study is missing; add a line \"study: NAME\", with %s", read->path,
                     root->line, eh_join_words(read->pool, studies, "or"));
}

static bool read_plan(reading *read)
{
    eh_node root;

    if (!eh_yaml_read(read->pool, read->path, &root, read->error))
        return false;
    if (root.kind != EH_NODE_MAPPING)
        return EH_REFUSE(
            read->error, "%s:%d: %s; write lines such as \"study: run\" and \"game: dogs\"",
            read->path, root.line,
            root.kind == EH_NODE_EMPTY ? "the file is empty" : "this is not an experiment");
    if (!read_study(read, &root))
        return false;
    EH_EACH (entry, root.items) {
        read->entry = entry;
        if (!find_key(read, &root))
            return EH_AT(read->error, "%s:%d", read->path, entry->line);
        if (read->key && !give_entry(read))
            return false;
    }
    return read->plan->game ||
           EH_REFUSE(read->error, "%s:%d: the game is missing; add a line such as \"game: dogs\"",
                     read->path, root.line);
}

eh_plan *eh_experiment_read(const char *path, eh_commands commands, eh_error *error)
{
    eh_plan *plan = eh_plan_new(commands);
    const char *slash = strrchr(path, '/');

    EH_PUSH(&plan->pool, plan->inputs, eh_copy(&plan->pool, path));
    plan->folder = eh_format(&plan->pool, "%.*s", slash ? (int)(slash + 1 - path) : 0, path);
    if (read_plan(&(reading){.plan = plan, .pool = &plan->pool, .path = path, .error = error}))
        return plan;
    eh_plan_free(plan);
    return NULL;
}
