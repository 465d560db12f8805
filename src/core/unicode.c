#include "core/unicode.h"

#include "core/pool.h"

#include <string.h>

int32_t eh_next_character(const char **string)
{
    static const int32_t least[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)(*string)++;

    if (bytes[0] < 0x80)
        return bytes[0];
    if (bytes[0] < 0xc0 || bytes[0] > 0xf4)
        return EH_NOT_UTF8;

    int extra = 1 + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    int32_t character = bytes[0] & (0x3f >> extra);

    for (int i = 1; i <= extra; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return EH_NOT_UTF8;
        character = character << 6 | (bytes[i] & 0x3f);
    }
    if (character < least[extra] || character > 0x10ffff || (character & ~0x7ff) == 0xd800)
        return EH_NOT_UTF8;
    *string += extra;
    return character;
}

bool eh_is_utf8(const char *string)
{
    while (*string)
        if (eh_next_character(&string) == EH_NOT_UTF8)
            return false;
    return true;
}

typedef struct {
    int32_t first, last;
} range;

static bool within(int32_t character, const range *ranges, int count)
{
    for (int i = 0; i < count; i++)
        if (character >= ranges[i].first && character <= ranges[i].last)
            return true;
    return false;
}

bool eh_is_space(int32_t character)
{
    static const range spaces[] = {{9, 13},          {' ', ' '},       {0xa0, 0xa0},
                                   {0x2000, 0x200b}, {0x200e, 0x200f}, {0x202f, 0x202f},
                                   {0x3000, 0x3000}, {0xfeff, 0xfeff}};

    return within(character, spaces, EH_COUNT(spaces));
}

int eh_character_width(int32_t character)
{
    static const range none[] = {{0x300, 0x36f},   {0x1ab0, 0x1aff}, {0x200b, 0x200f},
                                 {0x20d0, 0x20ff}, {0x3099, 0x309a}, {0xfe00, 0xfe0f}};
    static const range wide[] = {{0x1100, 0x115f},   {0x2e80, 0xa4cf},  {0xac00, 0xd7a3},
                                 {0xf900, 0xfaff},   {0xfe30, 0xfe6f},  {0xff00, 0xff60},
                                 {0x1f300, 0x1faff}, {0x20000, 0x3fffd}};

    if (within(character, none, EH_COUNT(none)))
        return 0;
    return within(character, wide, EH_COUNT(wide)) ? 2 : 1;
}

int eh_width(const char *string)
{
    int width = 0;

    while (*string)
        width += eh_character_width(eh_next_character(&string));
    return width;
}

void eh_make_printable(char *string)
{
    while (*string) {
        const char *next = string;
        int32_t character = eh_next_character(&next);
        size_t length = (size_t)(next - string);
        bool control = character < ' ' || (character >= 0x7f && character < 0xa0);

        if (control && character != '\n' && character != '\t')
            memset(string, '?', length);
        string += length;
    }
}
