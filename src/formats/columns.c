#include "formats/columns.h"

#include "core/number.h"
#include "core/setting.h"
#include "core/words.h"

#include <ctype.h>
#include <string.h>

static const char *const plain_switches[] = {"true", "false", "yes", "no"};
static const char *const for_true[] = {
    "true", "yes", "y",  "t",      "1",   "x",    "on",     "ja",         "j",
    "oui",  "si",  "sí", "sì",     "sim", "wahr", "vrai",   "vero",       "verdadero",
    "waar", "tak", "да", "истина", "✓",   "✔",    "✔️", "✅",          "☑",
    "☒",    "×",   "•",  "●",      "√",   "sant", "prawda", "verdadeiro", "checked"};
static const char *const for_false[] = {"false", "no",    "n",      "f",      "0",     "off",
                                        "nein",  "non",   "nee",    "não",    "nie",   "falsch",
                                        "faux",  "falso", "onwaar", "нет",    "ложь",  "☐",
                                        "✗",     "✘",     "❌",      "falskt", "fałsz", "unchecked"};

const char *eh_column_key(eh_pool *pool, const char *heading)
{
    char *key = EH_NEW(pool, char, strlen(heading) + 1);
    char *end = key;

    for (const char *at = heading; *at; at++)
        if (*at != '.' || (end > key && at[1] && !strchr(" .-_)", at[1]) && end[-1] != '_'))
            *end++ = (char)(strchr(" -.", *at) ? '_' : tolower((unsigned char)*at));
    return key;
}

void eh_add_column(eh_pool *pool, eh_settings *columns, const char *key)
{
    if (eh_find(EH_NAMES(columns->at, columns->count), key) < 0)
        EH_PUSH(pool, *columns, (eh_setting){key, EH_WORDS, "", -1000000, 1000000, NULL, ""});
}

bool eh_is_placeholder(const char *text)
{
    static const char *const marks[] = {"-", "--", "---", "–",  "—",    "−",    "‐",   "‒",
                                        "―", "/",  "n/a", "na", "n.a.", "none", "nil", "null"};

    return EH_IS_ONE_OF(marks, text);
}

bool eh_is_ticked(const char *text)
{
    return EH_IS_ONE_OF(for_true, text);
}

bool eh_is_error_cell(const char *text)
{
    size_t length = strlen(text);

    return strcmp(text, "#N/A") == 0 || (length == 7 && eh_starts_with(text, "Err:5")) ||
           (text[0] == '#' && isupper((unsigned char)text[1]) && strchr("!?", text[length - 1]) &&
            !strchr(text, ' '));
}

typedef struct {
    int filled, numbers, wholes, plain, ticks, bits, ones, dashes;
    int odd, dash, error; /* the last such cell, or -1 */
} census;

static census census_of(eh_strings cells)
{
    census all = {.odd = -1, .dash = -1, .error = -1};
    eh_error unused;

    for (int at = 0; at < cells.count; at++) {
        const char *text = cells.at[at];
        double value = 0;
        bool number = text[0] && eh_read_real(text, -1e18, 1e18, &value, &unused);
        bool dash = eh_is_placeholder(text);

        all.filled += text[0] != '\0';
        all.numbers += number;
        all.wholes += number && eh_read_whole(text, INT32_MIN, INT32_MAX, &(eh_wide){0}, &unused);
        all.plain += EH_IS_ONE_OF(plain_switches, text);
        all.ticks += EH_IS_ONE_OF(for_true, text) || EH_IS_ONE_OF(for_false, text);
        all.bits += number && (value == 0 || value == 1);
        all.ones += number && value == 1;
        all.dashes += dash;
        all.dash = dash ? at : all.dash;
        all.odd = text[0] && !number && !dash ? at : all.odd;
        all.error = eh_is_error_cell(text) ? at : all.error;
    }
    return all;
}

bool eh_infer_type(eh_setting *column, eh_strings cells, int *odd, eh_error *error)
{
    census all = census_of(cells);
    bool numbers = all.filled && 4 * all.numbers >= 3 * all.filled;

    /* One slip must not turn all of a column's numbers into text. */
    if (numbers && all.odd >= 0) {
        *odd = all.odd;
        return EH_REFUSE(error,
                         "%s: \"%.200s\" is not a number, as the others are; mend it, or declare a "
                         "column of text with columns = {%s = \"\"}",
                         column->name, cells.at[all.odd], column->name);
    }
    if (numbers || (all.filled && all.plain == all.filled)) {
        column->type = !numbers ? EH_SWITCH : all.wholes == all.numbers ? EH_WHOLE : EH_REAL;
        column->usual = numbers ? "0" : "false";
    }
    return true;
}

static eh_strings cells_of(const eh_sheet *sheet, int at)
{
    eh_strings cells = {0};

    EH_RESERVE(sheet->pool, cells, sheet->rows.count);
    EH_EACH (row, sheet->rows)
        EH_PUSH(sheet->pool, cells, eh_sheet_cell(row, at));
    return cells;
}

/* Such as 1.200, which no spreadsheet writes for 1.2, or 1.234 where commas mark decimals. */
static const char *in_thousands(const eh_sheet *sheet, eh_strings cells)
{
    EH_EACH (cell, cells) {
        size_t digits = strspn(*cell, "0123456789");
        const char *rest = *cell + digits;

        if (digits && digits < 4 && **cell != '0' && rest[0] == '.' && strlen(rest) == 4 &&
            strspn(rest + 1, "0123456789") == 3 &&
            (rest[3] == '0' || (sheet->separator && sheet->separator != ',')))
            return *cell;
    }
    return NULL;
}

/* One of several cells that are all a number with the same unit, as in "3 gold" or "$3". */
static const char *with_a_unit(eh_strings cells)
{
    const char *first = NULL;
    int count = 0;

    EH_EACH (cell, cells) {
        if (!**cell || eh_is_placeholder(*cell))
            continue;
        first = first ? first : *cell;

        size_t start = strcspn(*cell, "0123456789");

        if (!(*cell)[start] || start > 3 || (start && isalpha((unsigned char)**cell)) ||
            strncmp(*cell, first, start) != 0 ||
            strcmp(*cell + start + strspn(*cell + start, "0123456789.,"),
                   first + start + strspn(first + start, "0123456789.,")) != 0)
            return NULL;
        count++;
    }
    return count > 1 && first[0] != '#' && !eh_is_number_cell(first) &&
                   !eh_read_dice(first, 1000000, &(eh_dice){0}, &(eh_error){0})
               ? first
               : NULL;
}

/* Of a column whose type was inferred, and that a script would easily misread. */
static void doubt_type(eh_sheet *sheet, int at, const eh_setting *column)
{
    eh_strings cells = cells_of(sheet, at);
    census all = census_of(cells);
    const char *heading = eh_sheet_cell(&sheet->header, at);
    const char *key = column->name;
    bool text = column->type == EH_WORDS;
    const char *thousands = column->type == EH_REAL ? in_thousands(sheet, cells) : NULL;
    const char *unit = text ? with_a_unit(cells) : NULL;

    if (thousands)
        eh_sheet_doubt(sheet, EH_DOUBT_NUMBER, 0, at,
                       "\"%.200s\" has %s, which is read as a decimal; if it is in thousands, "
                       "write it without the point",
                       heading, thousands);
    if (unit)
        eh_sheet_doubt(sheet, EH_DOUBT_NUMBER, 0, at,
                       "\"%.200s\" has numbers with a unit, such as \"%.200s\", so it is read as "
                       "text. Leave the unit out, or declare text with columns = {%s = \"\"}",
                       heading, unit, key);
    if (text && all.error >= 0)
        eh_sheet_doubt(
            sheet, EH_DOUBT_CELL, 0, at,
            "\"%.200s\" is read as text, with the error %.200s on line %d; mend its formula",
            heading, cells.at[all.error], sheet->rows.at[all.error].line);
    else if (all.numbers && all.dashes && all.odd < 0)
        eh_sheet_doubt(
            sheet, EH_DOUBT_NUMBER, 0, at,
            "\"%.200s\" has a dash or the like, \"%s\", among its numbers, %s. Declare "
            "columns = {%s = 0}, and a dash is that default",
            heading, cells.at[all.dash],
            text ? "so it is read as text, in which 10 is less than 9" : "which is read as 0", key);
    else if (text ? all.ticks && all.ticks + all.dashes == all.filled
                  : all.bits == all.filled && all.ones && all.ones < cells.count)
        eh_sheet_doubt(
            sheet, EH_DOUBT_SWITCH, 0, at,
            "\"%.200s\" looks like a switch, but is read as %s, so `if %s.%s` is true of "
            "every %s. Declare a switch with columns = {%s = false}, or keep it with {%s = %s}",
            heading, text ? "text" : "numbers", sheet->reading.table ? "row" : "card", key,
            sheet->reading.table ? "row" : "card", key, key, text ? "\"\"" : "0");
    else if (text && all.odd >= 0 && 3 * all.numbers >= all.filled - all.dashes)
        eh_sheet_doubt(
            sheet, EH_DOUBT_NUMBER, 0, at,
            "\"%.200s\" has \"%.200s\" among its numbers, so it is read as text, in which "
            "10 is less than 9. Mend that, or declare text with columns = {%s = \"\"}",
            heading, cells.at[all.odd], key);
}

/* Where cells are not parted by commas, the comma is often the decimal mark. */
static bool has_doubtful_comma(const eh_sheet *sheet, const char *number)
{
    const char *comma = strchr(number, ',');

    return sheet->separator != ',' && comma && strlen(comma) == 4 && number[0] != '0';
}

bool eh_refuse_error_cell(const char *key, const char *text, eh_error *error)
{
    return EH_REFUSE(error, "%s: %s", key,
                     strcmp(text, EH_NO_VALUE_SAVED) == 0
                         ? "the formula was saved without its value; open the workbook in a "
                           "spreadsheet program, and save it again"
                         : "the cell's formula ends in an error; mend it");
}

bool eh_read_cell(const eh_sheet *sheet, const eh_setting *column, const char *text, bool strict,
                  eh_value *value, eh_error *error)
{
    bool number = column->type == EH_WHOLE || column->type == EH_REAL;

    if (column->type != EH_WORDS && eh_is_error_cell(text))
        return eh_refuse_error_cell(eh_format(sheet->pool, "%s: %.200s", column->name, text), text,
                                    error);
    if (number && has_doubtful_comma(sheet, text))
        return EH_REFUSE(
            error, "%s: \"%.200s\" could be in thousands or a decimal; write it without the comma",
            column->name, text);
    if ((!text[0] && !(number && strict)) ||
        ((number || column->type == EH_DICE) && eh_is_placeholder(text)))
        text = column->usual;
    else if (column->type == EH_SWITCH && EH_IS_ONE_OF(for_true, text))
        text = "true";
    else if (column->type == EH_SWITCH &&
             (EH_IS_ONE_OF(for_false, text) || eh_is_placeholder(text)))
        text = "false";
    return eh_setting_read(sheet->pool, column, text, value, error);
}

/* "card" is what a deck calls its column of names. */
static const char *key_at(const eh_sheet *sheet, int at)
{
    const char *key = eh_column_key(sheet->pool, eh_sheet_cell(&sheet->header, at));

    return !sheet->reading.table && strcmp(key, "card") == 0 ? "card_id" : key;
}

bool eh_match_columns(eh_sheet *sheet, eh_settings columns, int skipped, int *column_at,
                      eh_error *error)
{
    eh_strings header = sheet->header.cells;
    eh_names names = EH_NAMES(columns.at, columns.count);

    for (int column = 0; column < columns.count; column++)
        column_at[column] = -1;
    /* A heading with a dot gives way to one that is spelt as the column is. */
    for (int dotted = 0; dotted < 2; dotted++) {
        for (int at = 0; at < header.count; at++) {
            if (at == skipped || !header.at[at][0] ||
                (strchr(header.at[at], '.') != NULL) != dotted)
                continue;

            int column = eh_find(names, header.at[at]);

            column = column < 0 ? eh_find(names, key_at(sheet, at)) : column;
            if (column >= 0 && column_at[column] < 0)
                column_at[column] = at;
            else if (column >= 0 && !dotted)
                return EH_REFUSE(
                    error,
                    "%s:%d: columns \"%.200s\" and \"%.200s\" mean the same; remove or rename one",
                    sheet->reading.file, sheet->header.line, header.at[column_at[column]],
                    header.at[at]);
        }
    }
    return true;
}

bool eh_check_width(eh_sheet *sheet, eh_error *error)
{
    bool doubted = false;

    EH_EACH (row, sheet->rows) {
        if (sheet->separator && row->cells.count > sheet->header.width)
            return EH_REFUSE(error,
                             "%s:%d: \"%.200s\" is beyond the last column; give its column a "
                             "heading, or put quotes round a cell that holds the separator",
                             sheet->reading.file, row->line, row->cells.at[row->cells.count - 1]);
        for (int at = 0; at < row->cells.count && !doubted; at++) {
            doubted = row->cells.at[at][0] && !eh_sheet_cell(&sheet->header, at)[0];
            if (doubted)
                eh_sheet_doubt(sheet, EH_DOUBT_COLUMN, row->line, -1,
                               "ignoring \"%.200s\", and any other cell without a heading",
                               row->cells.at[at]);
        }
    }
    return true;
}

bool eh_add_headings(const eh_sheet *sheet, int name_at, int copies_at, eh_settings *columns,
                     eh_error *error)
{
    for (int at = 0; at < sheet->header.cells.count; at++) {
        const char *key = key_at(sheet, at);

        if (at != name_at && at != copies_at && key[0] &&
            eh_find(EH_NAMES(columns->at, columns->count), sheet->header.cells.at[at]) < 0)
            eh_add_column(sheet->pool, columns, key);
        if (columns->count > EH_MAX_COLUMNS + 1)
            return EH_REFUSE(error, "%s: there are %d columns, and the limit is %d",
                             sheet->reading.file, EH_MAX(sheet->header.cells.count, columns->count),
                             EH_MAX_COLUMNS);
    }
    return true;
}

/* `column_at` has, for each sheet, where that has each column. */
static bool infer_column(eh_sheet *const *sheets, int count, int *const *column_at, int column,
                         eh_setting *setting, eh_error *error)
{
    eh_strings cells = {0};
    int odd = 0;

    for (int i = 0; i < count; i++) {
        EH_EACH (row, sheets[i]->rows) {
            const char *text = eh_sheet_cell(row, column_at[i][column]);

            if (!sheets[i]->separator && eh_is_error_cell(text))
                return eh_refuse_error_cell(eh_format(sheets[i]->pool, "%s:%d: %s: %.200s",
                                                      sheets[i]->reading.file, row->line,
                                                      setting->name, text),
                                            text, error);
            EH_PUSH(sheets[i]->pool, cells, text);
        }
    }

    bool sound = eh_infer_type(setting, cells, &odd, error);

    for (int i = 0; i < count; odd -= sheets[i++]->rows.count) {
        if (!sound && odd < sheets[i]->rows.count)
            return EH_AT(error, "%s:%d", sheets[i]->reading.file, sheets[i]->rows.at[odd].line);
        if (sound && column_at[i][column] >= 0)
            doubt_type(sheets[i], column_at[i][column], setting);
    }
    return sound;
}

bool eh_infer_types(eh_sheet *const *sheets, int count, eh_settings columns, int first,
                    eh_error *error)
{
    int **column_at = EH_NEW(sheets[0]->pool, int *, count);

    for (int i = 0; i < count; i++) {
        column_at[i] = EH_NEW(sheets[i]->pool, int, columns.count);
        if (!eh_match_columns(sheets[i], columns, -1, column_at[i], error))
            return false;
    }
    for (int column = first; column < columns.count; column++)
        if (!infer_column(sheets, count, column_at, column, &columns.at[column], error))
            return false;
    return true;
}
