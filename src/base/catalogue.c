#include "base/catalogue.h"

#define MAGIC 0x950412DEU

enum { MOST_BYTES = 1 << 24 };

typedef struct {
    uint32_t magic, revision, count, english_table, translated_table;
} CatalogueHeader;

/* Each table has one of these for each message, in the order of the English. */
typedef struct {
    uint32_t length, offset;
} CatalogueText;

static CatalogueText text_at(const Bytes *file, uint32_t table, uint32_t index)
{
    CatalogueText text;
    memcpy(&text, file->items + table + index * sizeof text, sizeof text);
    return text;
}

static bool table_fits(const Bytes *file, uint32_t table, uint32_t count)
{
    bool fits = table + (uint64_t)count * sizeof(CatalogueText) <= (uint64_t)file->count;
    for (uint32_t i = 0; fits && i < count; i++) {
        CatalogueText text = text_at(file, table, i);
        fits = (uint64_t)text.offset + text.length < (uint64_t)file->count;
    }
    return fits;
}

Catalogue catalogue_read(const char *path)
{
    Bytes file = {0};
    CatalogueHeader header = {0};
    if (os_read_file(path, MOST_BYTES, &file, &(Error){0}) && (size_t)file.count >= sizeof header)
        memcpy(&header, file.items, sizeof header);
    if (header.magic == MAGIC && table_fits(&file, header.english_table, header.count) &&
        table_fits(&file, header.translated_table, header.count))
        return (Catalogue){.file = file,
                           .count = header.count,
                           .english_table = header.english_table,
                           .translated_table = header.translated_table};
    LIST_FREE(&file);
    return (Catalogue){0};
}

void catalogue_free(Catalogue *catalogue)
{
    LIST_FREE(&catalogue->file);
    catalogue->count = 0;
}

/* A translation's plural forms stand one after another, each ended by a zero. */
static const char *form_of(const Catalogue *catalogue, uint32_t index, int form)
{
    CatalogueText all = text_at(&catalogue->file, catalogue->translated_table, index);
    const char *text = catalogue->file.items + all.offset;
    const char *end = text + all.length;
    for (; form > 0 && text < end; form--)
        text += strlen(text) + 1;
    return text < end ? text : NULL;
}

const char *catalogue_find(const Catalogue *catalogue, const char *english, int form)
{
    for (uint32_t low = 0, high = catalogue->count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        CatalogueText text = text_at(&catalogue->file, catalogue->english_table, middle);
        int order = strcmp(english, catalogue->file.items + text.offset);
        if (order == 0)
            return form_of(catalogue, middle, form);
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return NULL;
}
