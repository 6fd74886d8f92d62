#ifndef STORE_NODE_H
#define STORE_NODE_H

/* Reads parsed JSON while knowing its place, so that every complaint names a path such as
 * edges[3].b. The first complaint sticks in the Error and later reads return harmless values,
 * so a reader can run straight through and check once. */

#include <stdint.h>

#include "store/json_parse.h"

typedef struct Node {
    json_t *value; /* It is NULL where the file has nothing. */
    Error *error;
    const struct Node *parent; /* It must outlive this node. */
    const char *key;           /* It is NULL for an array's item. */
    int index;
    const LongList *long_list; /* It is NULL unless a list in the file is still unparsed. */
} Node;

Node node_root(json_t *value, Error *error);

/* Parses as json_parse_but_list does. Read the long list with node_items, and release the root's
 * value afterwards. */
Node node_parse(const char *text, size_t size, Names keys, LongList *list, Error *error);

Node node_field(const Node *object, const char *key);
Node node_item(const Node *array, int index);

bool node_ok(const Node *node);
void node_fail(const Node *node, const char *format, ...) PRINTF_LIKE(2, 3);

/* Checks that the node is an object with no keys but these. */
bool node_object(const Node *node, Names keys);

/* Returns the length of an array, which may be from `least` to `most`. `things` names its items. */
int node_array(const Node *node, int least, int most, const char *things);

/* Steps through an array of any length, long list or not, until its end or a complaint:
 * `for (NodeItems items = node_items(&list, "orders"); node_next(&items);)`. */
typedef struct {
    Node item;
    LongList rest;
} NodeItems;
NodeItems node_items(const Node *array, const char *things);
bool node_next(NodeItems *items);

/* Checks an object's "format" against the newest that this build reads. */
void node_format(const Node *object, int newest);
int node_optional_format(const Node *object, int newest); /* A missing one is the newest. */
bool node_is_newer(const Node *object, int newest);

/* Each of these complains of a missing value, so test node.value first where it is optional. */
int64_t node_int64(Node node, int64_t least, int64_t most);
int node_int(Node node, int least, int most);
double node_number(Node node, double least, double most);
const char *node_text(Node node, size_t most_bytes);
int node_choice(Node node, Names names);

/* A checksum is 16 hexadecimal digits, as JSON's numbers cannot hold 64 bits. The second reads one
 * that is not the node's value, such as its key. */
uint64_t node_checksum(Node node);
uint64_t node_checksum_in(const Node *node, const char *digits);
json_t *checksum_to_json(uint64_t checksum);

/* These return the fallback for a missing value. */
int node_int_or(Node node, int least, int most, int fallback);
int node_choice_or(Node node, Names names, int fallback);

/* Reads true or false. A missing value is false. */
bool node_flag(Node node);

/* Returns a copy for the caller to free, or NULL where the text is missing or empty. */
char *node_optional_text(Node node, size_t most_bytes);

#endif
