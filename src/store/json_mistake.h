#ifndef STORE_JSON_MISTAKE_H
#define STORE_JSON_MISTAKE_H

/* Names the mistakes that people make when they write or save JSON. Private to this folder. */

#include <jansson.h>

#include "base/error.h"

/* Why the parser gave up, and how far it had read. */
typedef struct {
    const char *stop;
    enum json_error_code code;
    Phrase words;
} JsonComplaint;

/* Reports the line, the column and the cause of a failure to parse the text from `start` to
 * `end`. The parser's own words serve where no better are known. */
void json_mistake_report(const char *start, const char *end, const JsonComplaint *complaint,
                         Error *error);

/* Names a character of this text that looks like a space or like nothing, or returns NULL. */
const char *json_unseen_character(const char *text);

#endif
