#include "support/check.h"

#include "core/number.h"

static eh_error error;

/* Each gives the number as we write it, or the error. */
static const char *whole(const char *text)
{
    char buffer[EH_WIDE_DIGITS];
    eh_wide number = 0;

    if (!eh_read_whole(text, -5000, UINT64_MAX, &number, &error))
        return error.message;
    return eh_format(test_pool, "%s", eh_wide_text(number, buffer));
}

static const char *count(const char *text)
{
    uint64_t number = 0;

    return eh_read_count(text, 1, EH_MAX_GAMES, &number, &error) ? eh_grouped(test_pool, number)
                                                                 : error.message;
}

static const char *real(const char *text)
{
    double number = 0;

    return eh_read_real(text, 0, 1, &number, &error) ? eh_format(test_pool, "%.17g", number)
                                                     : error.message;
}

static const char *dice(const char *text)
{
    eh_dice read = {0};

    return eh_read_dice(text, 100, &read, &error) ? eh_dice_text(test_pool, read) : error.message;
}

static void assert_all_read(const char *(*read)(const char *), const char *expected,
                            const char *const *texts)
{
    for (; *texts; texts++)
        assert_string_equal(read(*texts), expected);
}

static void assert_all_refused(const char *(*read)(const char *), const char *cause,
                               const char *const *texts)
{
    for (; *texts; texts++) {
        error.status = EH_OK;
        assert_contains(read(*texts), cause);
        assert_int_equal(error.status, EH_BAD_INPUT);
    }
}

#define TEXTS(...) ((const char *const[]){__VA_ARGS__, NULL})

TEST(a_whole_number_reads_as_people_write_it)
{
    assert_all_read(whole, "1200",
                    TEXTS("1200", "+1200", "1,200", "1_200", "1 200", "1.2e3", "1200.0", "1200,0"));
    assert_all_read(whole, "-3", TEXTS("-3", "\u22123", "-30e-1"));
    assert_all_read(whole, "18446744073709551615", TEXTS("18446744073709551615"));
}

TEST(a_whole_number_is_never_guessed_rounded_or_wrapped)
{
    assert_all_refused(whole, "not a whole number",
                       TEXTS("", "-", "tree", "1.5", "1,5", "12x", "0x10", "1e", "1e-999", "nan"));
    assert_all_refused(whole, "could mean 1200", TEXTS("1.200"));
    assert_all_refused(whole, "out of range",
                       TEXTS("-5001", "18446744073709551616", "1e999", "1e99999999999",
                             "340282366920938463463374607431768211457"));
}

TEST(a_count_takes_a_suffix)
{
    assert_all_read(count, "1,500,000", TEXTS("1.5M", "1500k", "1,500,000", "15e5", "1.5 m"));
    assert_all_read(count, "2,000,000,000", TEXTS("2G", "2B", "0.002T"));
    assert_all_refused(count, "not a count", TEXTS("k", "1kk", "1x", "many"));
    assert_all_refused(count, "out of range", TEXTS("0", "-1", "1001T"));
    assert_all_refused(count, "not a whole number", TEXTS("1.0001k"));
}

TEST(a_real_number_is_the_nearest_double_however_it_is_written)
{
    assert_all_read(real, "0.070000000000000007", TEXTS("0.07", ".07", "0,07", "7e-2", "7%"));
    assert_all_read(real, "0.125", TEXTS("0,125", "12.5 %"));
    assert_all_refused(real, "not a number", TEXTS("nan", "inf", ".", "5%%"));
    assert_all_refused(real, "out of range", TEXTS("1.01", "-0.1", "1e999"));
}

TEST(dice_read_and_are_bounded)
{
    assert_all_read(dice, "2d6+3", TEXTS("2d6+3", "2D6 + 3"));
    assert_all_read(dice, "1d20", TEXTS("d20", "1d20+0"));
    assert_all_read(dice, "1d4-1", TEXTS("d4-1"));
    assert_all_read(dice, "4", TEXTS("4"));
    assert_all_refused(dice, "is not dice", TEXTS("", "d", "2d", "2d6+", "2d6*2", "-1", "2d6+1d4"));
    assert_all_refused(dice, "use 1 to", TEXTS("0d6", "1d0", "99999999999999999999d6"));
    assert_all_refused(dice, "more than 100", TEXTS("10d10+1", "101"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_whole_number_reads_as_people_write_it),
        cmocka_unit_test(a_whole_number_is_never_guessed_rounded_or_wrapped),
        cmocka_unit_test(a_count_takes_a_suffix),
        cmocka_unit_test(a_real_number_is_the_nearest_double_however_it_is_written),
        cmocka_unit_test(dice_read_and_are_bounded),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
