#include "core/number.h"

#include "core/words.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define BEYOND_ANY_RANGE ((eh_wide)1 << 120)

enum { LONGEST_NUMBER = 100, MOST_DICE = 100, MOST_SIDES = 1000 };

/* digits * 10^exponent */
typedef struct {
    eh_wide digits;
    int exponent;
    bool negative, ambiguous;
} decimal;

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static bool skip(const char **text, const char *prefix)
{
    if (!eh_starts_with(*text, prefix))
        return false;
    *text += strlen(prefix);
    return true;
}

/* Word processors and spreadsheets write a minus sign or a dash for '-'. */
static bool skip_minus(const char **text)
{
    return skip(text, "-") || skip(text, "\u2212") || skip(text, "\u2013");
}

static int scan_digits(const char **text, eh_wide *digits)
{
    int count = 0;

    for (; is_digit(**text); (*text)++, count++)
        *digits = EH_MIN(BEYOND_ANY_RANGE, *digits * 10 + (**text - '0'));
    return count;
}

static bool starts_group(const char *text)
{
    return *text && strchr(",_' ", *text) && strspn(text + 1, "0123456789") == 3;
}

/* Returns what follows the number, or NULL if there is no number. */
static const char *scan_decimal(const char *text, decimal *number)
{
    *number = (decimal){0};
    if (strlen(text) > LONGEST_NUMBER)
        return NULL;
    if (!skip(&text, "+"))
        number->negative = skip_minus(&text);

    int before = scan_digits(&text, &number->digits);
    bool groupable = before <= 3 && number->digits > 0;
    int after = 0;

    while (groupable && starts_group(text)) {
        text++;
        before += scan_digits(&text, &number->digits);
    }
    if (skip(&text, ".") || skip(&text, ","))
        after = scan_digits(&text, &number->digits);
    if (before + after == 0)
        return NULL;
    number->exponent = -after;
    number->ambiguous = groupable && before <= 3 && after == 3 && !*text;
    if (skip(&text, "e") || skip(&text, "E")) {
        bool down = !skip(&text, "+") && skip_minus(&text);
        eh_wide power = 0;

        if (!scan_digits(&text, &power))
            return NULL;
        number->exponent += (down ? -1 : 1) * (int)EH_MIN(power, 999);
    }
    return text;
}

static bool make_whole(const char *text, decimal number, eh_wide min, eh_wide max, eh_wide *whole,
                       eh_error *error)
{
    char low[EH_WIDE_DIGITS];
    char high[EH_WIDE_DIGITS];

    if (number.ambiguous)
        return EH_REFUSE(error, "\"%s\" could mean %s or a decimal; write it without the point",
                         text, eh_wide_text(number.digits, low));
    for (; number.exponent < 0 && number.digits < BEYOND_ANY_RANGE; number.exponent++) {
        if (number.digits % 10)
            return EH_REFUSE(error, "\"%s\" is not a whole number", text);
        number.digits /= 10;
    }
    for (; number.exponent > 0; number.exponent--)
        number.digits = EH_MIN(BEYOND_ANY_RANGE, number.digits * 10);
    *whole = number.negative ? -number.digits : number.digits;
    if (*whole < min || *whole > max)
        return EH_REFUSE(error, "%s is out of range; use %s to %s", text, eh_wide_text(min, low),
                         eh_wide_text(max, high));
    return true;
}

bool eh_read_whole(const char *text, eh_wide min, eh_wide max, eh_wide *number, eh_error *error)
{
    decimal scanned;
    const char *rest = scan_decimal(text, &scanned);

    if (!rest || *rest)
        return EH_REFUSE(error, "\"%.200s\" is not a whole number", text);
    return make_whole(text, scanned, min, max, number, error);
}

bool eh_read_count(const char *text, uint64_t min, uint64_t max, uint64_t *count, eh_error *error)
{
    static const char suffixes[] = "kmgbt";
    static const int powers[] = {3, 6, 9, 9, 12};
    decimal scanned;
    const char *rest = scan_decimal(text, &scanned);
    eh_wide whole = 0;

    if (rest && *rest) {
        skip(&rest, " ");

        const char *suffix = *rest ? strchr(suffixes, tolower((unsigned char)*rest)) : NULL;

        if (suffix) {
            scanned.exponent += powers[suffix - suffixes];
            rest++;
        }
    }
    if (!rest || *rest)
        return EH_REFUSE(error, "\"%.200s\" is not a count; write it like 5000, 250k or 1M", text);
    if (!make_whole(text, scanned, min, max, &whole, error))
        return false;
    *count = (uint64_t)whole;
    return true;
}

bool eh_read_real(const char *text, double min, double max, double *number, eh_error *error)
{
    decimal scanned;
    const char *rest = scan_decimal(text, &scanned);
    char digits[EH_WIDE_DIGITS];
    eh_text plain = {0};

    if (rest && (skip(&rest, "%") || skip(&rest, " %")))
        scanned.exponent -= 2;
    if (!rest || *rest)
        return EH_REFUSE(error, "\"%.200s\" is not a number", text);
    if (scanned.digits == BEYOND_ANY_RANGE)
        return EH_REFUSE(error, "%s has too many digits", text);
    /* Without a decimal point, strtod rounds correctly whatever the locale. */
    eh_text_add(&plain, "%se%d",
                eh_wide_text(scanned.negative ? -scanned.digits : scanned.digits, digits),
                scanned.exponent);
    *number = strtod(plain.data, NULL);
    eh_text_free(&plain);
    if (*number < min || *number > max)
        return EH_REFUSE(error, "%s is out of range; use %g to %g", text, min, max);
    return true;
}

bool eh_read_dice(const char *text, int highest, eh_dice *dice, eh_error *error)
{
    const char *rest = text;
    eh_wide count = 0;
    eh_wide sides = 0;
    eh_wide plus = 0;
    bool counted = scan_digits(&rest, &count);
    bool rolled = skip(&rest, "d") || skip(&rest, "D") || skip(&rest, " d") || skip(&rest, " D");
    bool sound = rolled ? scan_digits(&rest, &sides) : counted;

    /* A spreadsheet may write the constant 4 as 4.0. */
    if (!rolled && counted && eh_read_whole(text, 0, INT32_MAX, &count, &(eh_error){0}))
        rest += strlen(rest);
    if (!rolled)
        plus = count;
    count = !rolled ? 0 : counted ? count : 1;
    skip(&rest, " ");
    if (rolled && *rest) {
        bool minus = skip_minus(&rest);

        sound &= minus || skip(&rest, "+");
        skip(&rest, " ");
        sound &= scan_digits(&rest, &plus) > 0;
        plus = minus ? -plus : plus;
    }
    if (!sound || *rest)
        return EH_REFUSE(error, "\"%.200s\" is not dice; write them like 1d20, 2d6+3 or 4", text);
    if (rolled && (count < 1 || count > MOST_DICE || sides < 1 || sides > MOST_SIDES))
        return EH_REFUSE(error, "\"%.200s\": use 1 to %d dice of 1 to %d sides", text, MOST_DICE,
                         MOST_SIDES);
    if (count * sides + plus > highest)
        return EH_REFUSE(error, "\"%.200s\" can come to more than %d, the limit", text, highest);
    if (plus < -MOST_DICE * MOST_SIDES)
        return EH_REFUSE(error, "\"%.200s\" takes away more than any dice can roll", text);
    *dice = (eh_dice){(int)count, (int)sides, (int)plus};
    return true;
}

char *eh_dice_text(eh_pool *pool, eh_dice dice)
{
    if (!dice.count)
        return eh_format(pool, "%d", dice.plus);
    if (!dice.plus)
        return eh_format(pool, "%dd%d", dice.count, dice.sides);
    return eh_format(pool, "%dd%d%+d", dice.count, dice.sides, dice.plus);
}

char *eh_wide_text(eh_wide number, char buffer[static EH_WIDE_DIGITS])
{
    char *start = buffer + EH_WIDE_DIGITS - 1;
    bool negative = number < 0;

    *start = '\0';
    do {
        *--start = (char)('0' + abs((int)(number % 10)));
        number /= 10;
    } while (number);
    if (negative)
        *--start = '-';
    return start;
}

char *eh_grouped(eh_pool *pool, eh_wide number)
{
    char buffer[EH_WIDE_DIGITS] = "";
    const char *digits = eh_wide_text(number, buffer);
    eh_text text = {0};

    for (size_t left = strlen(digits); left; left--)
        eh_text_add(&text, "%c%s", *digits++, left > 1 && left % 3 == 1 ? "," : "");
    return eh_keep(pool, &text);
}
