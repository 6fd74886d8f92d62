#include "level/patrons.h"

#include <stddef.h>

const char *const PATRON_NAMES[] = {"none", PATRON_ROWS(ROW_NAME) NULL};
