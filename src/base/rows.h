#ifndef BASE_ROWS_H
#define BASE_ROWS_H

/* Tables that cannot lack a row. A list is a macro that calls its argument once for each member,
 * with the member's enumerator and its name in files. Passing it one of these makes a table:
 *
 *     static const Look ROW(SPELL_RAIN) = {.title = "Rain"};
 *     const Look *const LOOKS[] = {SPELL_ROWS(ROW_ADDRESS)};
 *
 * If a member has no ROW, the last line does not compile. */

#define ROW(id) ROW_OF_##id

#define ROW_ENUMERATOR(id, ...) id,
#define ROW_NAME(id, name, ...) name,
#define ROW_ADDRESS(id, ...) &ROW_OF_##id,

#endif
