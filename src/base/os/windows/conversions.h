#ifndef BASE_OS_WINDOWS_CONVERSIONS_H
#define BASE_OS_WINDOWS_CONVERSIONS_H

/* Windows' forms of time, text and files, and the game's. Private to this folder. */

#include <io.h>
#include <stdint.h>
#include <windows.h>

#include "base/text.h"

static inline int64_t microseconds_since_1970(FILETIME time)
{
    const int64_t from_1601_to_1970 = 11644473600000000;
    uint64_t tenths = (uint64_t)time.dwHighDateTime << 32 | time.dwLowDateTime;
    return (int64_t)(tenths / 10) - from_1601_to_1970;
}

static inline Phrase utf8_of(const wchar_t *wide)
{
    Phrase text = {0};
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, text.text, sizeof text.text - 1, NULL, NULL);
    return text;
}

static inline HANDLE handle_of(int descriptor)
{
    return (HANDLE)_get_osfhandle(descriptor); /* NOLINT(performance-no-int-to-ptr) */
}

#endif
