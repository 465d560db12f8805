#include "result/setup.h"

#include "core/added.h"
#include "core/words.h"

#include <string.h>

const char *const eh_seats_names[] = {"rotate", "fixed"};

const eh_schema eh_entries_schema = {
    .title = "settings",
    EH_MAP(&eh_text_schema, eh_entry, offsetof(eh_entry, value), &eh_scalar_schema)};

static const eh_schema row_schema = {EH_OBJECT(eh_card_row, EH_FIELD(eh_card_row, card),
                                               EH_SPLICE(eh_card_row, cells, &eh_entries_schema))};

const eh_schema eh_deck_schema = {
    .form = EH_FORM_LIST, .size = sizeof(eh_card_rows), .item = &row_schema};

static json_t *write_side(const void *value)
{
    const eh_setup_value *side = value;

    if (side->row)
        return eh_to_json(&row_schema, side->row);
    return side->agents.count ? eh_to_json(&eh_strings_schema, &side->agents)
                              : eh_to_json(&eh_scalar_schema, &side->single);
}

static const eh_schema side_schema = {.size = sizeof(eh_setup_value), .write = write_side};

const eh_schema eh_difference_schema = {EH_OBJECT(eh_difference, EH_FIELD(eh_difference, key),
                                                  EH_FIELD_AS(eh_difference, old, &side_schema),
                                                  EH_FIELD_AS(eh_difference, new, &side_schema))};

eh_scalar eh_text_scalar(const char *text)
{
    return (eh_scalar){.kind = text ? EH_TEXT_VALUE : EH_NO_VALUE, .text = text};
}

eh_scalar eh_scalar_of(const eh_setting *setting, const eh_value *value)
{
    if (!setting)
        return eh_text_scalar(value->text);
    if (!value->text[0])
        return (eh_scalar){0};
    if (setting->type == EH_WHOLE || setting->type == EH_SWITCH)
        return (eh_scalar){setting->type == EH_WHOLE ? EH_WHOLE_VALUE : EH_SWITCH_VALUE,
                           value->whole, NULL};
    return setting->type == EH_REAL ? (eh_scalar){EH_REAL_VALUE, value->real, NULL}
                                    : eh_text_scalar(value->text);
}

eh_entries eh_entries_of(eh_pool *pool, const eh_setting *settings, const eh_value *values,
                         int count, bool typed)
{
    eh_entries entries = {EH_NEW(pool, eh_entry, count), count, count};

    for (int i = 0; i < count; i++)
        entries.at[i] =
            (eh_entry){settings[i].name, eh_scalar_of(typed ? &settings[i] : NULL, &values[i])};
    return entries;
}

eh_card_rows eh_rows_of(eh_pool *pool, const eh_deck *deck, bool typed)
{
    eh_card_rows rows = {EH_NEW(pool, eh_card_row, deck->count), deck->count, deck->count};

    for (int card = 0; card < deck->count; card++)
        rows.at[card] = (eh_card_row){
            deck->names[card],
            eh_entries_of(pool, deck->columns, eh_deck_row(deck, card), deck->column_count, typed)};
    return rows;
}

eh_card_rows eh_rows_in_use(eh_pool *pool, const eh_game *game, const eh_deck *deck, bool typed)
{
    eh_card_rows rows = eh_rows_of(pool, deck, typed);

    for (int card = 0; card < deck->count; card++)
        rows.at[card].cells.count = eh_columns_in_use(game, eh_deck_row(deck, card));
    return rows;
}

static bool is_twin(const eh_card_row *row, const eh_card_row *other)
{
    bool same = row->cells.count == other->cells.count && strcmp(row->card, other->card) == 0;

    for (int i = 0; same && i < row->cells.count; i++) {
        const eh_entry *a = &row->cells.at[i];
        const eh_entry *b = &other->cells.at[i];

        same = a->key == b->key && a->value.kind == b->value.kind &&
               eh_same_scalar(a->value, b->value);
    }
    return same;
}

eh_card_rows eh_rows_keep(eh_pool *pool, eh_card_rows rows, eh_card_rows like)
{
    int twins = 0;

    while (twins < EH_MIN(rows.count, like.count) && is_twin(&rows.at[twins], &like.at[twins]))
        twins++;
    if (twins && twins == rows.count)
        return (eh_card_rows){like.at, twins, twins};

    eh_card_rows kept = {EH_NEW(pool, eh_card_row, rows.count), rows.count, rows.count};

    for (int i = 0; i < rows.count; i++) {
        if (i < like.count && is_twin(&rows.at[i], &like.at[i])) {
            kept.at[i] = like.at[i];
            continue;
        }
        kept.at[i].card = rows.at[i].card;
        EH_RESERVE(pool, kept.at[i].cells, rows.at[i].cells.count);
        EH_EACH (entry, rows.at[i].cells)
            EH_PUSH(pool, kept.at[i].cells, *entry);
    }
    return kept;
}

const eh_scalar *eh_entry_at(eh_entries entries, const char *key)
{
    int found = eh_find_exact(EH_NAMES(entries.at, entries.count), key, 0);

    return found < 0 ? NULL : &entries.at[found].value;
}

void eh_entry_set(eh_pool *pool, eh_entries *entries, eh_entry entry)
{
    int found = eh_find_exact(EH_NAMES(entries->at, entries->count), entry.key, 0);

    if (found < 0)
        EH_PUSH(pool, *entries, entry);
    else
        entries->at[found] = entry;
}

bool eh_same_entries(eh_entries a, eh_entries b)
{
    if (a.at == b.at)
        return a.count == b.count;
    EH_EACH (entry, a) {
        const eh_scalar *other = eh_entry_at(b, entry->key);

        if (!other || !eh_same_scalar(entry->value, *other))
            return false;
    }
    return a.count == b.count;
}

bool eh_same_rows(const eh_card_row *a, const eh_card_row *b)
{
    return a && b ? strcmp(a->card, b->card) == 0 && eh_same_entries(a->cells, b->cells) : a == b;
}

bool eh_same_setup_value(eh_setup_value a, eh_setup_value b)
{
    for (int i = 0; i < EH_MIN(a.agents.count, b.agents.count); i++)
        if (strcmp(a.agents.at[i], b.agents.at[i]) != 0)
            return false;
    return a.agents.count == b.agents.count && eh_same_scalar(a.single, b.single) &&
           eh_same_rows(a.row, b.row);
}

static void note(eh_pool *pool, eh_differences *all, eh_difference found)
{
    if (!eh_same_setup_value(found.old, found.new))
        EH_PUSH(pool, *all, found);
}

/* Of the rules, or of the card's row. */
static void note_entries(eh_pool *pool, eh_differences *all, const char *card, eh_entries old,
                         eh_entries new)
{
    for (int i = 0; i < new.count + old.count; i++) {
        const char *key = i < new.count ? new.at[i].key : old.at[i - new.count].key;
        const eh_scalar *before = eh_entry_at(old, key);
        const eh_scalar *after = eh_entry_at(new, key);

        if (before && after && (i >= new.count || eh_same_scalar(*before, *after)))
            continue;
        EH_PUSH(pool, *all,
                (eh_difference){card ? eh_format(pool, "card.%s.%s", card, key) : key,
                                card ? EH_IN_CARD : EH_IN_RULE,
                                {.single = before ? *before : (eh_scalar){0}},
                                {.single = after ? *after : (eh_scalar){0}},
                                !before || !after});
    }
}

static void note_decks(eh_pool *pool, eh_differences *all, eh_card_rows old, eh_card_rows new)
{
    for (int i = 0; i < new.count; i++) {
        const eh_card_row *row = &new.at[i];
        int earlier = eh_find_exact(EH_NAMES(old.at, old.count), row->card, i);

        if (earlier >= 0)
            note_entries(pool, all, row->card, old.at[earlier].cells, row->cells);
        else
            note(
                pool, all,
                (eh_difference){eh_format(pool, "card.%s", row->card), EH_IN_CARD, .new.row = row});
    }
    for (int i = 0; i < old.count; i++)
        if (eh_find_exact(EH_NAMES(new.at, new.count), old.at[i].card, i) < 0)
            note(pool, all,
                 (eh_difference){eh_format(pool, "card.%s", old.at[i].card), EH_IN_CARD,
                                 .old.row = &old.at[i]});
}

eh_differences eh_differences_between(eh_pool *pool, const eh_cell_setup *old,
                                      const eh_cell_setup *new)
{
    eh_differences all = {0};

    note(pool, &all,
         (eh_difference){"players", EH_IN_PLAYERS,
                         .old.single = {EH_WHOLE_VALUE, old->players, NULL},
                         .new.single = {EH_WHOLE_VALUE, new->players, NULL}});
    note(pool, &all,
         (eh_difference){"agents", EH_IN_LINEUP, .old.agents = old->agents,
                         .new.agents = new->agents});
    note(pool, &all,
         (eh_difference){"seats", EH_IN_SEATS,
                         .old.single = eh_text_scalar(eh_seats_names[old->seats]),
                         .new.single = eh_text_scalar(eh_seats_names[new->seats])});
    note(pool, &all,
         (eh_difference){"roles", EH_IN_LINEUP, .old.single = eh_text_scalar(old->roles),
                         .new.single = eh_text_scalar(new->roles)});
    note_entries(pool, &all, NULL, old->rules, new->rules);
    note_decks(pool, &all, old->deck, new->deck);
    return all;
}

const eh_schema eh_file_versions_schema = {EH_MAP(
    &eh_text_schema, eh_file_version, offsetof(eh_file_version, fingerprint), &eh_hash_schema)};

eh_file_versions eh_files_of(eh_pool *pool, const eh_game_package *package)
{
    const char *script = package->files.count ? package->files.at->path : "";
    const char *slash = strrchr(script, '/');
    size_t folder = slash ? (size_t)(slash + 1 - script) : 0;
    eh_file_versions files = {0};

    EH_EACH (file, package->files)
        EH_PUSH(pool, files,
                (eh_file_version){file->path + (strncmp(file->path, script, folder) ? 0 : folder),
                                  file->fingerprint});
    return files;
}

bool eh_file_changed(eh_file_versions before, eh_file_versions now, int index)
{
    /* A script keeps its place under another name. */
    int earlier =
        index ? eh_find_exact(EH_NAMES(before.at, before.count), now.at[index].name, 0) : 0;

    return before.count && earlier >= 0 &&
           before.at[earlier].fingerprint != now.at[index].fingerprint;
}
