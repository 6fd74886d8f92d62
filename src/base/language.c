#include "base/language.h"

#include <stdatomic.h>

#include "base/catalogue.h"
#include "base/os.h"

const char *const LANGUAGE_NAMES[] = {"system", "en", "pl", NULL};

typedef enum { DOMAIN_INTERFACE, DOMAIN_CAMPAIGN, DOMAIN_COUNT } TextDomain;

/* This is the program's only mutable global. Like the C library's locale, the language belongs to
 * the whole process, and any function on any thread may need to word a message in it. */
static struct {
    Catalogue catalogues[LANGUAGE_COUNT][DOMAIN_COUNT];
    _Atomic Language chosen;
} languages;

void language_load(const char *data_folder)
{
    static const char *const FILE_NAMES[DOMAIN_COUNT] = {
        [DOMAIN_INTERFACE] = "vistulans.mo", [DOMAIN_CAMPAIGN] = "vistulans-campaign.mo"};
    for (int language = LANGUAGE_ENGLISH + 1; language < LANGUAGE_COUNT; language++) {
        for (int domain = 0; domain < DOMAIN_COUNT; domain++) {
            char *path = text_format("%s/locale/%s/LC_MESSAGES/%s", data_folder,
                                     LANGUAGE_NAMES[language], FILE_NAMES[domain]);
            catalogue_free(&languages.catalogues[language][domain]);
            languages.catalogues[language][domain] = catalogue_read(path);
            free(path);
        }
    }
}

static Language language_of_system(void)
{
    Phrase wanted = os_wanted_languages();
    for (const char *next = wanted.text; *next; next += strspn(next, ":")) {
        size_t length = strcspn(next, "_-.@:");
        for (int known = LANGUAGE_ENGLISH; known < LANGUAGE_COUNT; known++)
            if (strcmp(phrase("%.*s", (int)length, next).text, LANGUAGE_NAMES[known]) == 0)
                return (Language)known;
        next += strcspn(next, ":");
    }
    return LANGUAGE_ENGLISH;
}

void language_set(Language language)
{
    languages.chosen = language == LANGUAGE_SYSTEM ? language_of_system() : language;
}

const char *language_title(Language language)
{
    static const char *const OWN_NAMES[LANGUAGE_COUNT] = {
        [LANGUAGE_ENGLISH] = "English", [LANGUAGE_POLISH] = "Polski"};
    /* TRANSLATORS: The choice of language that follows the computer's own. */
    return language == LANGUAGE_SYSTEM ? tr("As the system") : OWN_NAMES[language];
}

/* This says in C what the Plural-Forms line of each language's catalogues says. */
static int plural_form(Language language, long count)
{
    switch (language) {
    case LANGUAGE_POLISH:
        return count == 1 ? 0 : count % 10 >= 2 && count % 10 <= 4 && count / 10 % 10 != 1 ? 1 : 2;
    case LANGUAGE_SYSTEM:
    case LANGUAGE_ENGLISH:
    case LANGUAGE_COUNT:
        break;
    }
    return count != 1;
}

static const char *look_up(TextDomain domain, const char *one, const char *many, long count)
{
    Language language = languages.chosen;
    /* In a catalogue, empty text stands for its header. */
    const char *found = one && *one ? catalogue_find(&languages.catalogues[language][domain], one,
                                                     plural_form(language, count))
                                    : NULL;
    return found ? found : count == 1 ? one : many;
}

const char *tr(const char *english)
{
    return look_up(DOMAIN_INTERFACE, english, english, 1);
}

const char *tr_count(const char *one, const char *many, long count)
{
    return look_up(DOMAIN_INTERFACE, one, many, labs(count));
}

const char *tr_story(const char *text)
{
    return look_up(DOMAIN_CAMPAIGN, text, text, 1);
}

Phrase tr_decimal(double number)
{
    Phrase digits = phrase("%.8g", number);
    char *point = strchr(digits.text, '.');
    if (!point)
        return digits;
    *point = '\0';
    /* TRANSLATORS: A decimal number, as in 2.5. */
    return phrase(tr("%s.%s"), digits.text, point + 1);
}
