#include "store/level_code.h"

#define ZLIB_CONST
#include <zlib.h>

#include "base/language.h"
#include "store/code_dictionary.h"
#include "store/code_letters.h"
#include "store/level_file.h"

/* Negative window bits ask for deflate with no wrapper, as a code has its own checksums. */
enum { BARE_DEFLATE = -MAX_WBITS, BLOCK_BYTES = 1 << 16 };

static Bytes deflated(const char *text, size_t size)
{
    z_stream stream = {.next_in = (const Bytef *)text, .avail_in = (uInt)size};
    if (deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, BARE_DEFLATE, MAX_MEM_LEVEL,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        memory_exhausted();
    deflateSetDictionary(&stream, (const Bytef *)CODE_DICTIONARY, sizeof CODE_DICTIONARY - 1);
    Bytes packed = {0};
    LIST_RESERVE(&packed, (int)deflateBound(&stream, size));
    stream.next_out = (Bytef *)packed.items;
    stream.avail_out = (uInt)packed.capacity;
    deflate(&stream, Z_FINISH);
    packed.count = (int)stream.total_out;
    deflateEnd(&stream);
    return packed;
}

char *level_to_code(const Level *level, Error *error)
{
    char *text = json_dense(level_to_json(level));
    char *code = NULL;
    if (size_limit_check(LEVEL_SIZE_LIMIT, strlen(text), error)) {
        Bytes packed = deflated(text, strlen(text));
        code = code_spell(&packed);
        LIST_FREE(&packed);
    }
    free(text);
    return code;
}

/* Stops as soon as there is more text than a level may have. */
static bool inflate_into(Bytes *text, const Bytes *packed, Error *error)
{
    z_stream stream = {.next_in = (const Bytef *)packed->items, .avail_in = (uInt)packed->count};
    if (inflateInit2(&stream, BARE_DEFLATE) != Z_OK)
        memory_exhausted();
    int status =
        inflateSetDictionary(&stream, (const Bytef *)CODE_DICTIONARY, sizeof CODE_DICTIONARY - 1);
    bool fits = true;
    while (status == Z_OK && fits) {
        LIST_RESERVE(text, text->count + BLOCK_BYTES);
        stream.next_out = (Bytef *)text->items + text->count;
        stream.avail_out = BLOCK_BYTES;
        status = inflate(&stream, Z_NO_FLUSH);
        text->count = (int)stream.total_out;
        fits = size_limit_check(LEVEL_SIZE_LIMIT, stream.total_out, &(Error){0});
    }
    inflateEnd(&stream);
    if (!fits)
        return error_set(
            error, tr("The code is too large: it would unpack past a level's limit of %d MiB."),
            LEVEL_SIZE_LIMIT.mebibytes);
    return status == Z_STREAM_END || code_is_damaged(error);
}

bool text_holds_level_code(const char *text)
{
    return code_begins_in(text);
}

Level *unfinished_level_from_code(const char *text, Error *error)
{
    Bytes packed = {0}, json = {0};
    Level *level = NULL;
    if (code_read(text, &packed, error) && inflate_into(&json, &packed, error)) {
        level = unfinished_level_parse(json.items, (size_t)json.count, error);
        if (!level)
            error_prefix(error, tr("The code's level cannot be read"));
    }
    LIST_FREE(&packed);
    LIST_FREE(&json);
    return level;
}
