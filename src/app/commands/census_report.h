#ifndef APP_COMMANDS_CENSUS_REPORT_H
#define APP_COMMANDS_CENSUS_REPORT_H

/* The tables that `saga --runs` prints. The caller frees each. */

#include "saga/census.h"

char *census_table(const Census *census);
char *census_worth_table(const Census *census);

#endif
