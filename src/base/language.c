#include "base/language.h"

#include <libintl.h>
#include <stdlib.h>
#include <string.h>

#include "base/os.h"

const char *const LANGUAGE_NAMES[] = {"system", "en", "pl", NULL};

static const char INTERFACE[] = "vistulans";
static const char CAMPAIGN[] = "vistulans-campaign";

void language_load(const char *data_folder)
{
    char *folder = text_format("%s/locale", data_folder);
    bindtextdomain(INTERFACE, folder);
    bindtextdomain(CAMPAIGN, folder);
    free(folder);
    bind_textdomain_codeset(INTERFACE, "UTF-8");
    bind_textdomain_codeset(CAMPAIGN, "UTF-8");
}

static Language language_of_system(void)
{
    Phrase wanted = os_wanted_languages();
    for (const char *next = wanted.text; *next; next += strspn(next, ":")) {
        size_t length = strcspn(next, "_.@:");
        for (int known = LANGUAGE_ENGLISH; known < LANGUAGE_COUNT; known++)
            if (strcmp(phrase("%.*s", (int)length, next).text, LANGUAGE_NAMES[known]) == 0)
                return (Language)known;
        next += strcspn(next, ":");
    }
    return LANGUAGE_ENGLISH;
}

void language_set(Language language)
{
    os_set_language(LANGUAGE_NAMES[language == LANGUAGE_SYSTEM ? language_of_system() : language]);
    textdomain(INTERFACE); /* This makes gettext forget what it has looked up. */
}

const char *language_title(Language language)
{
    static const char *const OWN_NAMES[LANGUAGE_COUNT] = {
        [LANGUAGE_ENGLISH] = "English", [LANGUAGE_POLISH] = "Polski"};
    /* TRANSLATORS: The choice of language that follows the computer's own. */
    return language == LANGUAGE_SYSTEM ? tr("As the system") : OWN_NAMES[language];
}

/* To gettext, empty text stands for the catalogue's header. */
static const char *look_up(const char *domain, const char *text)
{
    return text && *text ? dgettext(domain, text) : text;
}

const char *tr(const char *english)
{
    return look_up(INTERFACE, english);
}

const char *tr_count(const char *one, const char *many, long count)
{
    return dngettext(INTERFACE, one, many, (unsigned long)labs(count));
}

const char *tr_story(const char *text)
{
    return look_up(CAMPAIGN, text);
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
