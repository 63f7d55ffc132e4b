/*
 * walkmap: heights, shortest routes, moves, line of sight and crowds on grids and navigation meshes.
 * This header is C99 and C++. docs/c.md is the guide.
 *
 * Errors   A function returns WALKMAP_OK or a negative code, and walkmap_last_error() then has the message. That there
 *          is no route is no error, but a status in the answer.
 * Threads  Any function may be called from any thread. Queries on a world run in parallel, and calls on one crowd take
 *          turns. A handle may be closed while other threads use it: calls that have begun go on to their end.
 * Memory   Answers go into the caller's structs and buffers. No pointer is kept after a call, and there is nothing to
 *          free but handles. A pointer may be NULL only where that is said.
 * Structs  Zero a struct, and set its `size`, for questions and answers alike: walkmap_stop stop = {sizeof stop};
 *          Zero is the default of every member. Later releases add members only at the end, so programs that were
 *          compiled earlier keep working. An earlier library refuses a later member that is not zero.
 * Text     All text, file names too, is UTF-8 and ends with a zero byte.
 */
#ifndef WALKMAP_H
#define WALKMAP_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Errors ---- */

enum {
	WALKMAP_OK = 0,
	WALKMAP_ERROR_ARGUMENT = -1,    /* a null pointer, a wrong `size`, or a question that makes no sense */
	WALKMAP_ERROR_HANDLE = -2,      /* it was closed, was never opened, or is of the other kind */
	WALKMAP_ERROR_BUFFER = -3,      /* it is too small; the count or the length says what is needed */
	WALKMAP_ERROR_FILE = -4,        /* the system could not read it */
	WALKMAP_ERROR_MALFORMED = -5,   /* the file breaks the rules of its format */
	WALKMAP_ERROR_UNSUPPORTED = -6, /* the file or the struct uses something that this release does not know */
	WALKMAP_ERROR_LIMIT = -7,       /* beyond a limit in docs/limits.md */
	WALKMAP_ERROR_NO_AGENT = -8,    /* the crowd has no such agent, or no longer */
	WALKMAP_ERROR_OFF_GROUND = -9,  /* there is no ground for the agent within its `snap` */
	WALKMAP_ERROR_INTERNAL = -10    /* a fault in walkmap, or memory that could not be read */
};

/* Returns the message of this thread's last error, or "". It stays valid until the thread's next error. */
const char *walkmap_last_error(void);

/* Returns the release, such as "v1.0.0", or "devel". */
const char *walkmap_version(void);

/* ---- Points and units ---- */

/*
 * A place in the game's own coordinates. This is the one struct that never grows.
 * On a mesh, y is up, and the point means the floor nearest to y. On a grid it is x and y, and z must be 0.
 */
typedef struct walkmap_point {
	double x, y, z;
} walkmap_point;

/* As the y of a point on a mesh, it means the highest floor. */
#define WALKMAP_NO_HEIGHT 1e300

/* The layers of a Warcraft III map. */
enum { WALKMAP_MOVE_WALK = 0, WALKMAP_MOVE_FLY = 1, WALKMAP_MOVE_FLOAT = 2, WALKMAP_MOVE_AMPHIBIOUS = 3 };

/* Who moves. Wherever a unit is taken, NULL is the smallest walker. */
typedef struct walkmap_unit {
	uint32_t size;
	int32_t move;          /* WALKMAP_MOVE_... */
	double radius;         /* it keeps this far from walls; on a grid, that implies any_angle */
	int32_t size_in_cells; /* on a grid, the side of the square that it covers */
	int32_t any_angle;     /* on a grid, it does not keep to cell centres and eight directions */
	uint32_t include;      /* on a Detour mesh, 16 bits as in dtQueryFilter; 0 means all */
	uint32_t exclude;
} walkmap_unit;

/* How a query came out. */
enum {
	WALKMAP_STATUS_OK = 0,
	WALKMAP_STATUS_PARTIAL = 1, /* the route ends as near to the goal as it can */
	WALKMAP_STATUS_UNREACHABLE = 2,
	WALKMAP_STATUS_START_BLOCKED = 3,
	WALKMAP_STATUS_GOAL_BLOCKED = 4,
	WALKMAP_STATUS_TOO_LONG = 5,  /* there is a way, but not within max_length */
	WALKMAP_STATUS_CUT_SHORT = 6, /* the budget ran out */
	WALKMAP_STATUS_NOT_FOUND = 7  /* there is no such ground or wall */
};

/* ---- Worlds ---- */

/* A loaded map, which never changes. A handle is never 0, and is never given out again. */
typedef uint64_t walkmap_world;

/*
 * Opens a map of any format, or a prepared file. The options are NULL, or JSON with members named like the flags of
 * the command line: {"height": 1.8, "max_slope": 45, "index": "on"}. After an error, *world is 0.
 *
 * A prepared file may be used in place. Replace it by renaming another over it, never by writing into it.
 */
int32_t walkmap_open(const char *path, const char *options, walkmap_world *world);

/* Is like walkmap_open for the content of a file. */
int32_t walkmap_load(const void *bytes, size_t length, const char *options, walkmap_world *world);

/* Ends a handle. Worlds that were derived from it, and crowds in it, go on. */
int32_t walkmap_close(walkmap_world world);

/* Builds now what the unit's first query would wait for. */
int32_t walkmap_prepare(walkmap_world world, const walkmap_unit *unit);

/*
 * Answers any query of the HTTP server by its name, such as "info", "field" or "check", from JSON to JSON.
 * A request of NULL is {}. *length is set to the bytes of the answer without its final zero, so the capacity must
 * be larger than that. The buffer may be NULL if the capacity is 0.
 */
int32_t walkmap_ask(walkmap_world world, const char *name, const char *request,
	char *answer, size_t capacity, size_t *length);

/* ---- Obstacles: each call makes a new world, which shares what is unchanged and must be closed too ---- */

enum {
	WALKMAP_SHAPE_CIRCLE = 0, /* one point, and the radius */
	WALKMAP_SHAPE_BOX = 1,    /* two opposite corners */
	WALKMAP_SHAPE_POLYGON = 2 /* three or more corners, either way round */
};

typedef struct walkmap_obstacle {
	uint32_t size;
	int32_t shape; /* WALKMAP_SHAPE_... */
	double radius;
	double low, high; /* it blocks the storeys of a mesh between these heights, or all if both are 0 */
} walkmap_obstacle;

/* Adds an obstacle, seen from above. It replaces an earlier one with its id, which may be NULL. */
int32_t walkmap_with_obstacle(walkmap_world world, const char *id, const walkmap_obstacle *obstacle,
	const walkmap_point *points, size_t count, walkmap_world *changed);

/* Removes the obstacle, link or cost with an id. */
int32_t walkmap_without(walkmap_world world, const char *id, walkmap_world *changed);

/* Makes many changes at once, from JSON: {"remove": [...], "obstacles": [...], "links": [...], "costs": [...]}. */
int32_t walkmap_with_changes(walkmap_world world, const char *changes, walkmap_world *changed);

/* ---- Routes ---- */

enum {
	WALKMAP_PATH_PARTIAL = 1,       /* lead as near as possible to a goal that is blocked or unreachable */
	WALKMAP_PATH_FOLLOW = 2,        /* add a point wherever the slope of a mesh changes */
	WALKMAP_PATH_DISTANCE_ONLY = 4, /* leave out the points */
	WALKMAP_PATH_NO_LINKS = 8,
	WALKMAP_PATH_MUST_REACH = 16 /* refuse a goal that is cut off, however near stop_within could get */
};

typedef struct walkmap_path_query {
	uint32_t size;
	uint32_t flags; /* a sum of WALKMAP_PATH_... */
	walkmap_point from, to;
	double snap;        /* move a blocked end to ground that is this near */
	double stop_within; /* end where this much of the way is left */
	double max_length;  /* unless 0, give up on longer ways */
	int64_t budget;     /* unless 0, give up after expanding this many nodes */
} walkmap_path_query;

typedef struct walkmap_route {
	uint32_t size;
	int32_t status; /* WALKMAP_STATUS_... */
	double length;  /* seen from above, without links */
	double cost;    /* 0 unless the route takes a link or the world has costs */
	uint32_t point_count;
	uint32_t link_count; /* the legs that are not walked */
	int32_t cut_off;     /* it ends within stop_within of a goal to which no way leads */
	int32_t unproved;    /* there may be a better route */
} walkmap_route;

/*
 * Finds the shortest route, and writes its ends and turns to `points`. If the capacity is too small it writes no
 * point, but still fills *route. `points` may be NULL if the capacity is 0.
 *
 * `links` is NULL, or has the same capacity. links[i] is -1 if the unit walks on from points[i]. Otherwise it is the
 * link that it takes there, by its position in the answer to the query "links".
 */
int32_t walkmap_path(walkmap_world world, const walkmap_unit *unit, const walkmap_path_query *query,
	walkmap_route *route, walkmap_point *points, int32_t *links, size_t capacity);

/* Tells whether a route exists, without searching: *status is WALKMAP_STATUS_OK if so. */
int32_t walkmap_reach(walkmap_world world, const walkmap_unit *unit,
	const walkmap_point *from, const walkmap_point *to, int32_t *status);

/* ---- The ground ---- */

/* Gives the height of the floor that a point means, or of a Warcraft III map's terrain, or else WALKMAP_NO_HEIGHT. */
int32_t walkmap_height(walkmap_world world, const walkmap_point *point, double *height);

typedef struct walkmap_find {
	uint32_t size;
	int32_t status;      /* WALKMAP_STATUS_... */
	walkmap_point point; /* unless the status is OK, the one asked about */
	double distance;
	int32_t other_storey; /* the storey asked about has no such ground, and this is above or below it */
	int32_t reserved;
} walkmap_find;

/* Finds the nearest ground on which the unit can stand. Unless `within` is 0, it looks no further than that. */
int32_t walkmap_nearest(walkmap_world world, const walkmap_unit *unit, const walkmap_point *point, double within,
	walkmap_find *find);

/* Finds the nearest point at which the unit's ground ends. */
int32_t walkmap_wall(walkmap_world world, const walkmap_unit *unit, const walkmap_point *point, double within,
	walkmap_find *find);

enum {
	WALKMAP_DRAW_ANYWHERE = 0,
	WALKMAP_DRAW_REACHABLE = 1,    /* from the draw's `from` */
	WALKMAP_DRAW_LARGEST_PIECE = 2 /* so that routes join all the points */
};

typedef struct walkmap_draw {
	uint32_t size;
	int32_t ground; /* WALKMAP_DRAW_... */
	uint64_t seed;  /* equal draws give equal points */
	walkmap_point from;
	walkmap_point around;
	double within; /* unless 0, keep this near to `around`, seen from above */
} walkmap_draw;

/* Draws `count` random points, uniform by area. They are written only if *status is WALKMAP_STATUS_OK. */
int32_t walkmap_random(walkmap_world world, const walkmap_unit *unit, const walkmap_draw *draw,
	walkmap_point *points, size_t count, int32_t *status);

/* ---- Moves ---- */

typedef struct walkmap_stop {
	uint32_t size;
	int32_t status;      /* WALKMAP_STATUS_OK or WALKMAP_STATUS_START_BLOCKED */
	walkmap_point point; /* where the move ended */
	double normal[2];    /* away from the last wall hit, on the two ground axes */
	int32_t hit;         /* a wall was in the way */
	int32_t reserved;
} walkmap_stop;

/* Goes in a straight line along the ground, until it arrives or a wall stops it. */
int32_t walkmap_walk(walkmap_world world, const walkmap_unit *unit,
	const walkmap_point *from, const walkmap_point *to, walkmap_stop *stop);

/* Is like walkmap_walk, but spends what is left of the move along the walls that it meets. */
int32_t walkmap_slide(walkmap_world world, const walkmap_unit *unit,
	const walkmap_point *from, const walkmap_point *to, walkmap_stop *stop);

/* A move that a client reports. */
typedef struct walkmap_move_claim {
	uint32_t size;
	int32_t links_allowed;
	walkmap_point from, to; /* `from` is the last position that was accepted */
	double distance;        /* the most that it can have walked: its speed times the time */
	double tolerance;       /* forgive this much beside, above or below the ground, and in the distance */
	double jump;            /* allow this much more above the ground */
} walkmap_move_claim;

enum {
	WALKMAP_REASON_NONE = 0,
	WALKMAP_REASON_START_OFF_GROUND = 1,
	WALKMAP_REASON_OFF_GROUND = 2,   /* the unit cannot stand at the end */
	WALKMAP_REASON_WRONG_HEIGHT = 3, /* the end is in the air, or under the floor */
	WALKMAP_REASON_TOO_FAR = 4,      /* even in a straight line */
	WALKMAP_REASON_WALL = 5,         /* the way round is too long */
	WALKMAP_REASON_NO_WAY = 6        /* none leads there */
};

typedef struct walkmap_verdict {
	uint32_t size;
	int32_t allowed;
	walkmap_point point; /* where the unit now is; check its next move from here */
	double length;       /* of the way to there */
	int32_t reason;      /* WALKMAP_REASON_... */
	int32_t reserved;
} walkmap_verdict;

/* Tells whether a unit can have made a move, straight or round a corner. */
int32_t walkmap_check_move(walkmap_world world, const walkmap_unit *unit, const walkmap_move_claim *claim,
	walkmap_verdict *verdict);

/* ---- Line of sight ---- */

typedef struct walkmap_sight_query {
	uint32_t size;
	int32_t move; /* on a grid, what stops this WALKMAP_MOVE_... blocks sight */
	walkmap_point from, to;
	double eye; /* unless 0, both ends are this far above the floors of a mesh that they mean */
} walkmap_sight_query;

typedef struct walkmap_sight_answer {
	uint32_t size;
	int32_t clear;
	walkmap_point point; /* where the line ends */
	double distance;
	int32_t triangle; /* the index in the file of the one that blocks, or -1 */
	int32_t obstacle; /* an added obstacle of a mesh blocks; the query "sight" gives its id */
} walkmap_sight_answer;

/* Tells whether one point can be seen from another. */
int32_t walkmap_sight(walkmap_world world, const walkmap_sight_query *query, walkmap_sight_answer *sight);

/* ---- Crowds: agents that walk a world together without overlapping ---- */

typedef uint64_t walkmap_crowd;

/* It is never 0, and names no other agent after this one is removed. */
typedef int64_t walkmap_agent_id;

typedef struct walkmap_crowd_options {
	uint32_t size;
	int32_t threads;     /* for a step; 0 means one for each core. It changes no position */
	int64_t plan_budget; /* about how many nodes the searches of one step may expand */
} walkmap_crowd_options;

/* What an agent is like. Only the radius and the speed have no default. */
typedef struct walkmap_agent {
	uint32_t size;
	int32_t move; /* WALKMAP_MOVE_... */
	double radius;
	double speed;        /* in length a second */
	double acceleration; /* 0 means four times the speed */
	double height;       /* 0 means four times the radius */
	double clearance;    /* from walls; 0 means the radius. Each value needs a navigation mesh of its own */
	double snap;         /* how far a start or a goal may be from ground; 0 means four times the clearance */
	int32_t priority;    /* the lower gives way */
	int32_t layer;       /* its group, from 0 to 31 */
	uint32_t ignores;    /* has the bit 1 << n for each layer n whose agents it walks through */
	uint32_t include;    /* as for a unit */
	uint32_t exclude;
	int32_t reserved;
} walkmap_agent;

enum {
	WALKMAP_STATE_IDLE = 0,     /* it has no order */
	WALKMAP_STATE_PLANNING = 1, /* it waits for a route */
	WALKMAP_STATE_MOVING = 2,
	WALKMAP_STATE_ON_LINK = 3,
	WALKMAP_STATE_ARRIVED = 4,
	WALKMAP_STATE_BLOCKED = 5,     /* others have held it up for seconds; it keeps trying */
	WALKMAP_STATE_UNREACHABLE = 6, /* it is as near as the ground allows */
	WALKMAP_STATE_STRANDED = 7     /* its storey has no ground left for it */
};

typedef struct walkmap_agent_view {
	uint32_t size;
	int32_t state; /* WALKMAP_STATE_... */
	walkmap_agent_id id;
	walkmap_point position;
	double velocity[2]; /* on the two ground axes */
	int32_t crowded;    /* it rests short of its goal, because others fill the room there */
	int32_t reserved;
} walkmap_agent_view;

enum {
	WALKMAP_EVENT_ARRIVED = 0,
	WALKMAP_EVENT_BLOCKED = 1,
	WALKMAP_EVENT_UNREACHABLE = 2,
	WALKMAP_EVENT_ENTERED_LINK = 3,
	WALKMAP_EVENT_LEFT_LINK = 4,
	WALKMAP_EVENT_LOST_TARGET = 5, /* the agent that it followed was removed */
	WALKMAP_EVENT_DISPLACED = 6,   /* an obstacle took its ground, and it was put beside that */
	WALKMAP_EVENT_STRANDED = 7
};

typedef struct walkmap_crowd_event {
	uint32_t size;
	int32_t kind; /* WALKMAP_EVENT_... */
	walkmap_agent_id agent;
	int32_t link; /* its position in the answer to "links", if it has an id and is still there; or else -1 */
	int32_t reserved;
} walkmap_crowd_event;

/* Makes a crowd without agents. The options may be NULL. */
int32_t walkmap_crowd_new(walkmap_world world, const walkmap_crowd_options *options, walkmap_crowd *crowd);
int32_t walkmap_crowd_close(walkmap_crowd crowd);

/* Moves the crowd to another world of the same map, as after an obstacle was added. */
int32_t walkmap_crowd_set_world(walkmap_crowd crowd, walkmap_world world);

int32_t walkmap_crowd_add(walkmap_crowd crowd, const walkmap_point *at, const walkmap_agent *agent,
	walkmap_agent_id *id);
int32_t walkmap_crowd_update(walkmap_crowd crowd, walkmap_agent_id id, const walkmap_agent *agent);
int32_t walkmap_crowd_teleport(walkmap_crowd crowd, walkmap_agent_id id, const walkmap_point *to);
int32_t walkmap_crowd_remove(walkmap_crowd crowd, walkmap_agent_id id);

/* Sends an agent to within a distance of a point. */
int32_t walkmap_crowd_move_to(walkmap_crowd crowd, walkmap_agent_id id, const walkmap_point *goal, double within);

/* Sends an agent to the nearest of some goals by a flow field, which all agents with these goals share. */
int32_t walkmap_crowd_move_along(walkmap_crowd crowd, walkmap_agent_id id, const walkmap_point *goals, size_t count,
	double within);

/* Sends an agent after another, until the gap between their edges is within a distance. */
int32_t walkmap_crowd_follow(walkmap_crowd crowd, walkmap_agent_id id, walkmap_agent_id target, double within);

/* Sends an agent along a velocity on the two ground axes, as a player's keys do. */
int32_t walkmap_crowd_steer(walkmap_crowd crowd, walkmap_agent_id id, double first, double second);

/* Ends an agent's order. */
int32_t walkmap_crowd_stop(walkmap_crowd crowd, walkmap_agent_id id);

/* Advances the crowd by a time. The same calls give the same positions. */
int32_t walkmap_crowd_step(walkmap_crowd crowd, double seconds);

int32_t walkmap_crowd_agent(walkmap_crowd crowd, walkmap_agent_id id, walkmap_agent_view *view);

/*
 * These list all agents, and the events of the last step. Give the sizeof of one item; the items' own `size` need
 * not be set. *count is set even if the capacity is too small. The buffer may be NULL if the capacity is 0.
 */
int32_t walkmap_crowd_agents(walkmap_crowd crowd, walkmap_agent_view *views, size_t item_size, size_t capacity,
	size_t *count);
int32_t walkmap_crowd_events(walkmap_crowd crowd, walkmap_crowd_event *events, size_t item_size, size_t capacity,
	size_t *count);

#ifdef __cplusplus
}
#endif

#endif
