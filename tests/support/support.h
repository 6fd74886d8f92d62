#ifndef SUPPORT_SUPPORT_H
#define SUPPORT_SUPPORT_H

/* cmocka, and ways to make levels for tests. */

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/jobs.h"
#include "base/random.h"
#include "level/level.h"

#define TEST(name) static void name(void **state __attribute__((unused)))

void assert_contains(const char *text, const char *words);

/* The one queue that the tests of a program share. */
JobQueue *test_jobs(void);

/* Parses a level written with ' for ", or returns NULL and says why. */
Level *level_from_quoted(const char *text, Error *error);

/* The same for a level that must be valid. */
Level *valid_level(const char *text);

/* A connected level on a jittered grid, with short roads of often equal length. */
Level *random_level(Random *random, int vertices, int tribes);

#endif
