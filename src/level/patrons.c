#include "level/patrons.h"

#include <stddef.h>

#define RULE(id, name, ...) [id] = {__VA_ARGS__},

const char *const PATRON_NAMES[] = {"none", PATRON_ROWS(ROW_NAME) NULL};
const PatronRule PATRON_RULES[PATRON_COUNT] = {PATRON_ROWS(RULE)};
