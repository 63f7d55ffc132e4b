/* What the Go files need beside the public header. */
#ifndef WALKMAP_BRIDGE_H
#define WALKMAP_BRIDGE_H

#include "walkmap.h"

/* cgo cannot write const. With these names, the C compiler holds each exported function to its declaration. */
typedef const char const_char;
typedef const void *const_bytes;
typedef const walkmap_point const_point;
typedef const walkmap_unit const_unit;
typedef const walkmap_obstacle const_obstacle;
typedef const walkmap_path_query const_path_query;
typedef const walkmap_draw const_draw;
typedef const walkmap_move_claim const_claim;
typedef const walkmap_sight_query const_sight_query;
typedef const walkmap_crowd_options const_crowd_options;
typedef const walkmap_agent const_agent;

/* A host's function of the same name must not take the place of these. */
#ifdef _WIN32
#define PRIVATE
#else
#define PRIVATE __attribute__((visibility("hidden")))
#endif

/* These keep one message for each thread. The first takes over memory from malloc. */
PRIVATE void keep_message(char *message);
PRIVATE const char *kept_message(void);

#endif
