#include "formats/card_sheet.h"

#include "core/number.h"
#include "core/words.h"

#include <ctype.h>
#include <string.h>

enum { PLAIN_NAMES = 4, PLAIN_COPIES = 5, LONGEST_GUESSED_NAME = 40, MOST_COPIES = 1000 };

/* Each list starts with its plain headings, in order of preference. */
static const char *const for_names[] = {
    "card",      "card name", "name",  "cards",    "title",      "card title", "cardname",
    "cardtitle", "names",     "@name", "#name",    "kartenname", "titel",      "karte",
    "nom",       "titre",     "carte", "nombre",   "título",     "carta",      "nome",
    "titolo",    "naam",      "nazwa", "название", "имя",        "名前",       "名称"};
/* Squib has qty, CardMaker Count, and Multideck #count and #repeat. */
static const char *const for_copies[] = {"copies",          "qty",           "qty.",
                                         "quantity",        "count",         "@count",
                                         "#count",          "#repeat",       "@qty",
                                         "@copies",         "# of copies",   "# copies",
                                         "#copies",         "no. of copies", "number of copies",
                                         "num copies",      "# of cards",    "# cards",
                                         "number of cards", "card count",    "# in deck",
                                         "number in deck",  "duplication",   "duplicates",
                                         "how many",        "anzahl",        "quantité",
                                         "exemplaires",     "cantidad",      "copias",
                                         "quantità",        "quantidade",    "aantal",
                                         "ilość",           "количество",    "枚数"};
/* These may mean something else. */
static const char *const perhaps_copies[] = {"amount", "amt",   "menge",     "copy",    "dupes",
                                             "repeat", "multi", "linkmulti", "in deck", "frequency",
                                             "freq",   "qnt",   "qte"};
static const char *const perhaps_serial[] = {"num", "num.", "number", "#", "no",
                                             "no.", "nr",   "nr.",    "n", "nb"};

eh_strings eh_words_in(eh_pool *pool, const char *text)
{
    char *plain = eh_format(pool, "%.200s", text);

    for (char *at = plain; *at; at++)
        *at = (char)(*at & 0x80                    ? *at
                     : isalnum((unsigned char)*at) ? tolower((unsigned char)*at)
                                                   : ' ');
    return eh_split(pool, eh_tidy(pool, plain), ' ');
}

const char *eh_sheet_label(const eh_sheet *sheet)
{
    const char *slash = strrchr(sheet->reading.file, '/');
    const char *file = slash ? slash + 1 : sheet->reading.file;
    const char *dot = strrchr(file, '.');

    return sheet->tab ? sheet->tab
                      : eh_tidy(sheet->pool, eh_format(sheet->pool, "%.*s",
                                                       dot ? (int)(dot - file) : 100, file));
}

int eh_own_column(const eh_card_sheet *cards, int at)
{
    eh_names columns = EH_NAMES(cards->own.columns, cards->own.column_count);
    const char *heading = eh_sheet_cell(&cards->sheet.header, at);
    int column = eh_find(columns, heading);

    return column < 0 ? eh_find(columns, eh_column_key(cards->sheet.pool, heading)) : column;
}

static bool same_but_for_spaces(const char *a, const char *b)
{
    for (;; a++, b++) {
        a += strspn(a, " _-");
        b += strspn(b, " _-");
        if (!*a || tolower((unsigned char)*a) != tolower((unsigned char)*b))
            return !*a && !*b;
    }
}

int eh_own_card(const eh_card_sheet *cards, const char *name)
{
    int card = eh_find(EH_NAMES(cards->own.names, cards->own.count), name);

    for (int i = 0; i < cards->own.count && card < 0; i++)
        if (same_but_for_spaces(cards->own.names[i], name))
            card = i;
    return card;
}

static int heading_at(const eh_sheet *sheet, const char *heading)
{
    return heading ? eh_find(EH_NAMES(sheet->header.cells.at, sheet->header.cells.count), heading)
                   : -1;
}

/* What a column's filled cells are like, leaving out totals and repeated headers. */
typedef struct {
    int rows, filled, numbers, counts, codes, short_ones;
    bool repeats, rises;
    eh_wide least, most;
} profile;

static profile profile_of(const eh_sheet *sheet, int at)
{
    profile all = {.rises = true};
    eh_strings seen = {0};
    eh_error unused;

    for (int i = 0; i < EH_MIN(sheet->rows.count, 500); i++) {
        const eh_sheet_row *row = &sheet->rows.at[i];
        const char *text = eh_sheet_cell(row, at);
        bool skipped = eh_same_name(text, eh_sheet_cell(&sheet->header, at));
        eh_wide number = 0;

        for (int column = 0; column < EH_MIN(row->cells.count, 3); column++)
            skipped |= eh_names_a_total(sheet, row->cells.at[column]);
        all.rows += !skipped;
        if (skipped || !text[0] || eh_is_placeholder(text))
            continue;
        if (eh_read_whole(text, 0, MOST_COPIES, &number, &unused)) {
            all.rises &= !all.counts || number > all.most;
            all.least = all.counts ? EH_MIN(all.least, number) : number;
            all.most = EH_MAX(all.most, number);
            all.counts++;
        }
        all.filled++;
        all.numbers += eh_is_number_cell(text);
        all.codes += strpbrk(text, "0123456789") && !strchr(text, ' ');
        all.short_ones += strlen(text) <= LONGEST_GUESSED_NAME;
        all.repeats = all.repeats || eh_find(EH_NAMES(seen.at, seen.count), text) >= 0;
        EH_PUSH(sheet->pool, seen, text);
    }
    return all;
}

/* Words are better names than codes such as 1 or C07, and than a kind that many cards share. */
static int merit_as_names(profile cells)
{
    if (!cells.filled)
        return 0;
    return cells.numbers == cells.filled ? 1
           : cells.repeats               ? 2
           : cells.codes == cells.filled ? 3
                                         : 4;
}

static const char *cure(const eh_card_sheet *cards, const char *key, const char *value)
{
    return cards->habits && cards->habits->reads
               ? eh_format(cards->sheet.pool, "write cards = {FILE, %s = %s}", key, value)
               : eh_format(cards->sheet.pool, "head the right column \"%s\"", key);
}

static void guess_names(eh_card_sheet *cards)
{
    eh_sheet *sheet = &cards->sheet;

    for (int at = 0; at < sheet->header.cells.count; at++) {
        if (!sheet->header.cells.at[at][0])
            continue;

        profile cells = profile_of(sheet, at);
        int column = eh_own_column(cards, at);

        if (cells.filled && cells.numbers == cells.filled && at < 2)
            continue;
        if (merit_as_names(cells) > 2 && !cells.numbers && cells.short_ones == cells.rows &&
            (column < 0 || cards->own.columns[column].type == EH_WORDS))
            cards->name_at = at;
        break;
    }
    cards->name_is_column = true;
    eh_sheet_doubt(sheet, EH_DOUBT_NAMES, 0, cards->name_at,
                   "no column is headed \"name\", so %s. To choose, %s",
                   cards->name_at < 0
                       ? "the cards get made-up names"
                       : eh_format(sheet->pool, "the names are taken from \"%.200s\"",
                                   sheet->header.cells.at[cards->name_at]),
                   cure(cards, "name", "\"HEADING\""));
}

static bool is_read(const eh_card_sheet *cards, int at)
{
    const eh_card_habits *habits = cards->habits;

    return habits && habits->reads && at >= 0 &&
           habits->reads(habits->script,
                         eh_column_key(cards->sheet.pool, cards->sheet.header.cells.at[at]));
}

static void find_names(eh_card_sheet *cards)
{
    eh_sheet *sheet = &cards->sheet;
    int best = -1;
    int rival = -1;

    for (int i = 0; i < EH_COUNT(for_names); i++) {
        int at = heading_at(sheet, for_names[i]);

        if (at < 0 || (i >= PLAIN_NAMES && (best > 1 || eh_own_column(cards, at) >= 0)))
            continue;

        int merit = merit_as_names(profile_of(sheet, at));

        rival = merit > best ? cards->name_at : at;
        cards->name_at = merit > best ? at : cards->name_at;
        best = EH_MAX(best, merit);
    }
    if (cards->name_at < 0)
        guess_names(cards);
    else if (rival >= 0)
        eh_sheet_doubt(
            sheet, EH_DOUBT_NAMES, 0, cards->name_at,
            "the names are taken from \"%.200s\", and not from \"%.200s\". To choose, %s",
            sheet->header.cells.at[cards->name_at], sheet->header.cells.at[rival],
            cure(cards, "name", "\"HEADING\""));
}

/* 0 if the heading does not suggest copies, and else 1 for the likeliest. */
static int rank_as_copies(const eh_sheet *sheet, const char *heading)
{
    static const char *const strong[] = {"copies", "qty", "quantity"};
    static const char *const weak[] = {"count", "num", "number", "amount", "deck", "box", "print"};
    int rank = 0;

    if (EH_IS_ONE_OF(perhaps_copies, heading))
        return eh_same_name(heading, "amount") ? 1 : 3;
    if (EH_IS_ONE_OF(perhaps_serial, heading))
        return 4;

    eh_strings words = eh_words_in(sheet->pool, heading);

    EH_EACH (word, words)
        rank = EH_IS_ONE_OF(strong, *word) || rank == 2 ? 2 : EH_IS_ONE_OF(weak, *word) ? 5 : rank;
    return rank;
}

/* Why the column does not count the copies, or NULL if it does. */
static const char *objection(const eh_card_sheet *cards, int at, int rank, int rivals)
{
    profile cells = profile_of(&cards->sheet, at);
    bool lettered = strlen(cards->sheet.header.cells.at[at]) > 2;

    if (rank == 1)
        return NULL;
    if (rank == 5 || rivals)
        return "may count something else";
    if (!cells.filled || cells.counts < cells.filled)
        return "holds more than counts";
    if (rank == 4 && cells.filled > 1 && !cells.repeats &&
        (!lettered || cells.most - cells.least == cells.filled - 1 ||
         (cells.rises && cells.filled > 3)))
        return "looks like a serial number";
    return is_read(cards, at) ? "is a column that the script reads" : NULL;
}

static void guess_copies(eh_card_sheet *cards)
{
    eh_sheet *sheet = &cards->sheet;
    int best = -1;
    int best_rank = 6;
    int rivals = 0;

    for (int at = 0; at < sheet->header.cells.count; at++) {
        int rank = rank_as_copies(sheet, sheet->header.cells.at[at]);

        if (!rank || rank > best_rank || at == cards->name_at || eh_own_column(cards, at) >= 0)
            continue;
        rivals = rank == best_rank;
        best = rivals ? best : at;
        best_rank = rank;
    }
    if (best < 0)
        return;

    const char *heading = sheet->header.cells.at[best];
    const char *against = objection(cards, best, best_rank, rivals);

    if (against) {
        eh_sheet_doubt(
            sheet, EH_DOUBT_COPIES, 0, best,
            "\"%.200s\" %s, so it is not taken for the copies, and each row is one card. "
            "If it does count them, %s",
            heading, against, cure(cards, "copies", eh_format(sheet->pool, "\"%.200s\"", heading)));
        return;
    }
    cards->copies_at = best;
    eh_sheet_doubt(
        sheet, EH_DOUBT_COPIES, 0, best,
        "\"%.200s\" is taken for the number of copies, though it could be %s. To settle it, %s",
        heading, best_rank == 4 ? "a serial number or a value" : "an ordinary column",
        cure(cards, "copies",
             eh_format(sheet->pool, "\"%.200s\"}, or {FILE, copies = false", heading)));
}

static bool find_copies(eh_card_sheet *cards, eh_error *error)
{
    eh_sheet *sheet = &cards->sheet;
    eh_strings header = sheet->header.cells;

    for (int i = 0; i < EH_COUNT(for_copies); i++) {
        int at = heading_at(sheet, for_copies[i]);
        bool plain = i < PLAIN_COPIES;

        if (at < 0 || eh_own_column(cards, at) > 0 || (!plain && cards->copies_at >= 0))
            continue;
        if (cards->copies_at >= 0 && !cards->habits)
            return EH_REFUSE(error, "columns \"%s\" and \"%s\" mean the same; remove or rename one",
                             header.at[cards->copies_at], header.at[at]);
        if (cards->copies_at >= 0)
            eh_sheet_doubt(sheet, EH_DOUBT_COPIES, 0, at,
                           "the copies are taken from \"%s\", and not from \"%s\". To choose, %s",
                           header.at[cards->copies_at], header.at[at],
                           cure(cards, "copies", "\"HEADING\""));
        else if (plain || !is_read(cards, at))
            cards->copies_at = at;
        else
            eh_sheet_doubt(sheet, EH_DOUBT_COPIES, 0, at,
                           "the script reads \"%s\" itself, so each row is one card. Otherwise, %s",
                           header.at[at], cure(cards, "copies", "\"HEADING\""));
    }
    if (cards->copies_at < 0)
        guess_copies(cards);
    return true;
}

static bool find_declared(const eh_sheet *sheet, const char *heading, int *at, eh_error *error)
{
    eh_names header = EH_NAMES(sheet->header.cells.at, sheet->header.cells.count);

    *at = heading[0] ? eh_look_up(header, heading, "heading", error) : -1;
    return *at >= 0 || !heading[0];
}

static bool find_columns(eh_card_sheet *cards, eh_sheet_source source, eh_error *error)
{
    const eh_sheet *sheet = &cards->sheet;

    if (sheet->header.cells.count > 4 * EH_MAX_COLUMNS)
        return EH_REFUSE(error, "there are %d columns, and the limit is %d",
                         sheet->header.cells.count, EH_MAX_COLUMNS);
    /* A deck that we printed has the standard headings, whatever the game's own sheet has. */
    if (cards->habits && (heading_at(sheet, "card") < 0 || heading_at(sheet, "copies") < 0)) {
        cards->name_at = heading_at(sheet, cards->habits->name);
        cards->copies_at = heading_at(sheet, cards->habits->copies);
    }
    if ((source.name && !find_declared(sheet, source.name, &cards->name_at, error)) ||
        (source.copies && !find_declared(sheet, source.copies, &cards->copies_at, error)))
        return false;
    if (!source.name && cards->name_at < 0)
        find_names(cards);
    if (!source.copies && cards->copies_at < 0 && !find_copies(cards, error))
        return false;

    int name =
        eh_find(EH_NAMES(for_names, PLAIN_NAMES), eh_sheet_cell(&sheet->header, cards->name_at));
    int copies = eh_find(EH_NAMES(for_copies, PLAIN_COPIES),
                         eh_sheet_cell(&sheet->header, cards->copies_at));

    cards->name_is_column |=
        (name < 0 && is_read(cards, cards->name_at)) || eh_own_column(cards, cards->name_at) > 0;
    cards->copies_is_column = copies < 0 && is_read(cards, cards->copies_at);
    return true;
}

bool eh_card_sheet_read(eh_pool *pool, eh_sheet_source source, const eh_card_habits *habits,
                        eh_deck own, eh_card_sheet *cards, eh_error *error)
{
    eh_strings headings = {0};

    *cards = (eh_card_sheet){.habits = habits, .own = own, .name_at = -1, .copies_at = -1};
    for (int i = 0; i < PLAIN_NAMES; i++)
        EH_PUSH(pool, headings, for_names[i]);
    for (int i = 0; i < PLAIN_COPIES; i++)
        EH_PUSH(pool, headings, for_copies[i]);
    for (int column = 0; column < own.column_count; column++)
        EH_PUSH(pool, headings, own.columns[column].name);
    EH_PUSH(pool, headings, "amount");
    EH_PUSH(pool, headings, "title");
    EH_PUSH(pool, headings, source.name ? source.name : "");
    EH_PUSH(pool, headings, source.copies ? source.copies : "");
    source.usual_tab = "cards";
    if (!eh_sheet_read(pool, source, headings, &cards->sheet, error))
        return false;
    if (!find_columns(cards, source, error))
        return EH_AT(error, "%s:%d", cards->sheet.reading.file, cards->sheet.header.line);
    return eh_pick_cards(cards, error);
}
