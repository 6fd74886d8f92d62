#ifndef NET_RULES_VERSION_H
#define NET_RULES_VERSION_H

#include <stdint.h>

/* Returns a number that builds share if they can play together. It comes from playing a short match
 * with every building, patron, spell and keepsake, so nobody has to remember to raise it. */
uint64_t rules_version(void);

#endif
