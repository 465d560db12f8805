/* Tells a slip from a field or a value that is merely absent now and then. */
#include "script/lua/typos.h"

#include "core/words.h"
#include "script/lua/spelling.h"

#include <string.h>

enum { NAME = -1, NO_COLUMN = -2, SHORTEST_GUESSED = 4 };

typedef struct {
    eh_pool *pool;
    const eh_script *script;
    const eh_deck *deck;
    const eh_misses *misses;
    eh_tokens code;
    bool computes_keys;
    eh_strings told;
    eh_typos typos;
} judge;

static bool among(eh_strings names, const char *name)
{
    return eh_find_exact(EH_NAMES(names.at, names.count), name, 0) >= 0;
}

static const char *nearest_of(eh_strings names, const char *name)
{
    return eh_nearest(EH_NAMES(names.at, names.count), name);
}

static int column_of(const judge *self, const char *key)
{
    int column = eh_find_exact(EH_NAMES(self->deck->columns, self->deck->column_count), key, 0);

    return strcmp(key, "name") == 0 ? NAME : column < 0 ? NO_COLUMN : column;
}

static const char *nearest_column(const judge *self, const char *key)
{
    static const char *const name[] = {"name"};
    const char *nearest = eh_nearest(EH_NAMES(self->deck->columns, self->deck->column_count), key);

    return nearest ? nearest : eh_nearest(EH_NAMES(name, 1), key);
}

static eh_strings texts_of(const judge *self, int column)
{
    eh_strings texts = {0};

    for (int row = 0; row < self->deck->count; row++)
        EH_PUSH(self->pool, texts,
                column == NAME ? self->deck->names[row]
                               : eh_deck_row(self->deck, row)[column].text);
    return texts;
}

/* Also on a path that no game took, and by a key that comes from a text or from a card. */
static bool may_be_written(const judge *self, eh_holder holder, const char *key)
{
    eh_spelling spelt = eh_spelling_of(self->code, key);
    bool written = spelt.written || among(self->misses->written[holder], key);

    for (int column = NAME; self->computes_keys && column < self->deck->column_count; column++)
        written |= among(texts_of(self, column), key);
    return written || (self->computes_keys && spelt.loose && spelt.read);
}

/* Once for each word. */
static void tell(judge *self, eh_typo typo, int line, const char *word, const char *nearest,
                 const char *cure)
{
    if (among(self->told, word))
        return;
    EH_PUSH(self->pool, self->told, word);
    typo.text =
        eh_tidy(self->pool,
                eh_format(self->pool, "%s:%d: %s; %s", self->script->source.path, line, typo.text,
                          nearest ? eh_format(self->pool, "did you mean %.200s?", nearest) : cure));
    EH_PUSH(self->pool, self->typos, typo);
}

static void judge_read(judge *self, const eh_miss *miss)
{
    static const char *const optional[] = {"out", "team", "role", "side"};
    static const struct {
        const char *lack, *cure;
    } words[EH_HOLDERS] = {
        [EH_OF_CARD] = {"no card has a column or field", "add the column, or take this out."},
        [EH_OF_PLAYER] = {"no player is ever given a field", "set it, or take this out."},
        [EH_OF_ZONE] = {"a zone has no field", "the number of its cards is #zone."},
        [EH_OF_CARDS] = {"there is no card called", "add its row, or take this out."},
        [EH_OF_ROW] = {"this table has no column", "add the column, or take this out."}};
    bool player = miss->holder == EH_OF_PLAYER;
    const char *nearest =
        miss->nearest ? miss->nearest : nearest_of(self->misses->written[miss->holder], miss->key);

    if (!eh_spelling_of(self->code, miss->key).read ||
        may_be_written(self, miss->holder, miss->key))
        return;
    if (player && eh_find_exact(EH_NAMES(optional, EH_COUNT(optional)), miss->key, 0) >= 0)
        return;
    if (player && !nearest)
        nearest = eh_nearest(EH_NAMES(optional, EH_COUNT(optional)), miss->key);
    /* A script may allow for a column or a card that only another deck has. */
    tell(self,
         (eh_typo){false, nearest || (player && !self->computes_keys),
                   eh_format(self->pool, "%s \"%.200s\", so it is always nil",
                             words[miss->holder].lack, miss->key)},
         miss->line, miss->key, nearest, words[miss->holder].cure);
}

static int type_of(const judge *self, int column)
{
    eh_type type = column == NAME ? EH_WORDS : self->deck->columns[column].type;

    return type == EH_SWITCH                     ? LUA_TBOOLEAN
           : type == EH_WHOLE || type == EH_REAL ? LUA_TNUMBER
                                                 : LUA_TSTRING;
}

static const char *absence_of(const judge *self, int column, const char *value)
{
    return column == NAME ? eh_format(self->pool, "there is no card called \"%.200s\"", value)
                          : eh_format(self->pool, "no card's %s is \"%.200s\"",
                                      self->deck->columns[column].name, value);
}

/* A value that was worked out, as in {rank = top.rank + 1}, need not be any card's. */
static void judge_value(judge *self, const eh_miss *miss, int column)
{
    int type = type_of(self, column);
    eh_strings texts = texts_of(self, column);
    eh_spelling spelt = eh_spelling_of(self->code, miss->value);
    const char *nearest = type == LUA_TSTRING ? nearest_of(texts, miss->value) : NULL;
    bool in_place =
        eh_has_item(self->code, miss->key, miss->value) || (column == NAME && spelt.called);
    bool mistyped = type != miss->type;

    if (mistyped && (in_place || among(texts, miss->value)))
        tell(self,
             (eh_typo){true, true,
                       eh_format(self->pool,
                                 "this filter finds nothing, since the column %s holds %s",
                                 miss->key,
                                 type == LUA_TBOOLEAN  ? "true or false"
                                 : type == LUA_TNUMBER ? "numbers"
                                                       : "texts")},
             miss->line, miss->key, NULL, "write the value as one of those.");
    else if (!mistyped &&
             (in_place || (nearest && (spelt.loose || eh_same_name(nearest, miss->value)))))
        tell(self,
             (eh_typo){true, nearest || type == LUA_TSTRING,
                       eh_format(self->pool, "this filter finds nothing, since %s",
                                 absence_of(self, column, miss->value))},
             miss->line, miss->value, nearest, "mend the filter or the cards.");
}

static void judge_filter(judge *self, const eh_miss *miss)
{
    if (!miss->key) {
        tell(self, (eh_typo){true, true, "this filter finds nothing, since it is a list"},
             miss->line, "", NULL, "write {column = value}, or a function of the card.");
        return;
    }

    int column = column_of(self, miss->key);

    if (among(self->misses->written[EH_OF_CARD], miss->key) ||
        eh_spelling_of(self->code, miss->key).written)
        return;
    if (column != NO_COLUMN)
        judge_value(self, miss, column);
    else
        tell(self,
             (eh_typo){true, true,
                       eh_format(self->pool,
                                 "this filter finds nothing, since there is no column \"%.200s\"",
                                 miss->key)},
             miss->line, miss->key, nearest_column(self, miss->key), "add the column, or mend it.");
}

static int line_of(const judge *self, const eh_token *token)
{
    int line = 1;

    for (const char *at = self->script->source.text; at < token->text; at++)
        line += *at == '\n';
    return line;
}

static const char *text_of(const judge *self, eh_token token)
{
    return eh_format(self->pool, "%.*s", (int)token.length, token.text);
}

/* As in card.suit == "red". A text that the script also stores somewhere may be a field's own. */
static void judge_comparison(judge *self, const eh_token *field, int column)
{
    if (!(eh_token_is(field[1], "==") || eh_token_is(field[1], "~=")) ||
        field[2].kind != EH_LITERAL_TOKEN || eh_token_is(field[3], "..") ||
        type_of(self, column) != LUA_TSTRING || eh_token_is(field[-2], "rules"))
        return;

    const char *value = text_of(self, field[2]);
    eh_strings texts = texts_of(self, column);
    const char *nearest = among(texts, value) ? NULL : nearest_of(texts, value);

    if (nearest && !eh_spelling_of(self->code, value).loose)
        tell(self, (eh_typo){true, eh_same_name(nearest, value), absence_of(self, column, value)},
             line_of(self, field), value, nearest, "");
}

/* What the code shows by itself, for the lines that no game reached. */
static void judge_code(judge *self)
{
    eh_strings asked = {0};

    EH_EACH (token, self->code) {
        if (!eh_is_field_read(token))
            continue;

        const char *key = text_of(self, *token);
        int column = column_of(self, key);

        if (column != NO_COLUMN) {
            judge_comparison(self, token, column);
        } else if (eh_token_is(token[-2], "card") && token->length >= SHORTEST_GUESSED &&
                   nearest_column(self, key) && !among(asked, key)) {
            EH_PUSH(self->pool, asked, key);
            if (!eh_spelling_of(self->code, key).loose && !self->script->tables.count)
                judge_read(self, &(eh_miss){EH_OF_CARD, key, .nearest = nearest_column(self, key),
                                            .line = line_of(self, token)});
        }
    }
}

eh_typos eh_find_typos(const eh_cell *cell, const eh_misses *misses)
{
    const eh_script *script = eh_script_of(cell->game);
    judge self = {misses->pool,
                  script,
                  &cell->deck,
                  misses,
                  eh_tokens_of(misses->pool, &script->source),
                  .computes_keys = eh_sets_computed_keys(&script->source)};

    EH_EACH (miss, misses->list)
        (miss->value ? judge_filter : judge_read)(&self, miss);
    if (cell->deck.count)
        judge_code(&self);
    return self.typos;
}
