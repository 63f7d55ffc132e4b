/* Holds the built library to what walkmap.h promises, from C and as C++: contract EXAMPLES */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "walkmap.h"

#ifdef _WIN32
#include <windows.h>
typedef HANDLE thread;
#define THREAD_RESULT DWORD WINAPI
#define START(t, run, argument) (t = CreateThread(NULL, 0, run, argument, 0, NULL))
#define JOIN(t) WaitForSingleObject(t, INFINITE)
#else
#include <pthread.h>
typedef pthread_t thread;
#define THREAD_RESULT void *
#define START(t, run, argument) pthread_create(&t, NULL, run, argument)
#define JOIN(t) pthread_join(t, NULL)
#endif

#define TOP WALKMAP_NO_HEIGHT
#define EXPECT(fact) expect(fact, __LINE__, #fact)
#define OK(call) EXPECT((call) == WALKMAP_OK)
#define FAILS(call, code, words) EXPECT((call) == WALKMAP_ERROR_##code && strstr(walkmap_last_error(), words))

static void expect(int holds, int line, const char *fact) {
	if (!holds) {
		fprintf(stderr, "contract.c:%d: %s\nthe last error: %s\n", line, fact, walkmap_last_error());
		exit(1);
	}
}

static const char *examples;
static const walkmap_point camp = {-330, TOP, 110}, well = {-300, TOP, 40}, ford = {10, TOP, 200};
static const char room[] = "type octile\nheight 3\nwidth 5\nmap\n..@..\n..@..\n..@..\n";

static walkmap_world open_example(const char *name, const char *options) {
	char path[1024];
	walkmap_world world;
	snprintf(path, sizeof path, "%s/%s", examples, name);
	OK(walkmap_open(path, options, &world));
	return world;
}

static walkmap_path_query between(walkmap_point from, walkmap_point to) {
	walkmap_path_query query = {sizeof query, 0, from, to};
	return query;
}

static walkmap_route measure(walkmap_world world, const walkmap_unit *unit, walkmap_path_query query) {
	walkmap_route route = {sizeof route};
	query.flags |= WALKMAP_PATH_DISTANCE_ONLY;
	OK(walkmap_path(world, unit, &query, &route, NULL, NULL, 0));
	return route;
}

static void test_bad_files(void) {
	walkmap_world world = 1;
	EXPECT(strcmp(walkmap_last_error(), "") == 0 && strlen(walkmap_version()) > 0);
	FAILS(walkmap_open("no such карта", NULL, &world), FILE, "no such карта");
	EXPECT(world == 0);
	FAILS(walkmap_load(room, sizeof room - 8, NULL, &world), MALFORMED, "");
	FAILS(walkmap_load(room, (size_t)-1, NULL, &world), LIMIT, "limit");
	FAILS(walkmap_load(room, strlen(room), "{\"heigth\": 2}", &world), ARGUMENT, "heigth");
}

static void test_null_pointers(walkmap_world world) {
	walkmap_path_query query = between(camp, ford);
	walkmap_route route = {sizeof route};
	walkmap_stop stop = {sizeof stop};
	walkmap_draw draw = {sizeof draw};
	walkmap_move_claim claim = {sizeof claim, 0, camp, camp};
	walkmap_sight_query look = {sizeof look, 0, camp, well, 1};
	walkmap_obstacle circle = {sizeof circle, WALKMAP_SHAPE_CIRCLE, 1};
	walkmap_agent agent = {sizeof agent, 0, 4.5, 30};
	walkmap_point point;
	walkmap_world other;
	walkmap_crowd crowd;
	walkmap_agent_id id;
	size_t count;
	int32_t status;
	double height;
	OK(walkmap_crowd_new(world, NULL, &crowd));
	OK(walkmap_crowd_add(crowd, &camp, &agent, &id));
#define REFUSED(call) FAILS(call, ARGUMENT, "is NULL")
	REFUSED(walkmap_open(NULL, NULL, &other));
	REFUSED(walkmap_open("x", NULL, NULL));
	REFUSED(walkmap_load(NULL, 9, NULL, &other));
	REFUSED(walkmap_ask(world, NULL, NULL, NULL, 0, &count));
	REFUSED(walkmap_ask(world, "info", NULL, NULL, 0, NULL));
	REFUSED(walkmap_ask(world, "info", NULL, NULL, 9999, &count));
	REFUSED(walkmap_with_obstacle(world, NULL, NULL, &camp, 1, &other));
	REFUSED(walkmap_with_obstacle(world, NULL, &circle, NULL, 1, &other));
	REFUSED(walkmap_with_obstacle(world, NULL, &circle, &camp, 1, NULL));
	REFUSED(walkmap_without(world, NULL, &other));
	REFUSED(walkmap_with_changes(world, NULL, &other));
	REFUSED(walkmap_path(world, NULL, NULL, &route, &point, NULL, 1));
	REFUSED(walkmap_path(world, NULL, &query, NULL, &point, NULL, 1));
	REFUSED(walkmap_path(world, NULL, &query, &route, NULL, NULL, 999));
	REFUSED(walkmap_reach(world, NULL, &camp, &ford, NULL));
	REFUSED(walkmap_height(world, NULL, &height));
	REFUSED(walkmap_height(world, &camp, NULL));
	REFUSED(walkmap_nearest(world, NULL, &camp, 0, NULL));
	REFUSED(walkmap_wall(world, NULL, NULL, 0, NULL));
	REFUSED(walkmap_random(world, NULL, NULL, &point, 1, &status));
	REFUSED(walkmap_random(world, NULL, &draw, NULL, 1, &status));
	REFUSED(walkmap_random(world, NULL, &draw, &point, 1, NULL));
	REFUSED(walkmap_walk(world, NULL, NULL, &well, &stop));
	REFUSED(walkmap_slide(world, NULL, &camp, NULL, &stop));
	REFUSED(walkmap_slide(world, NULL, &camp, &well, NULL));
	REFUSED(walkmap_check_move(world, NULL, NULL, NULL));
	REFUSED(walkmap_check_move(world, NULL, &claim, NULL));
	REFUSED(walkmap_sight(world, NULL, NULL));
	REFUSED(walkmap_sight(world, &look, NULL));
	REFUSED(walkmap_crowd_new(world, NULL, NULL));
	REFUSED(walkmap_crowd_add(crowd, NULL, &agent, &id));
	REFUSED(walkmap_crowd_add(crowd, &camp, NULL, &id));
	REFUSED(walkmap_crowd_add(crowd, &camp, &agent, NULL));
	REFUSED(walkmap_crowd_update(crowd, id, NULL));
	REFUSED(walkmap_crowd_teleport(crowd, id, NULL));
	REFUSED(walkmap_crowd_move_to(crowd, id, NULL, 0));
	REFUSED(walkmap_crowd_move_along(crowd, id, NULL, 1, 0));
	REFUSED(walkmap_crowd_agent(crowd, id, NULL));
	REFUSED(walkmap_crowd_agents(crowd, NULL, sizeof(walkmap_agent_view), 9, &count));
	REFUSED(walkmap_crowd_events(crowd, NULL, sizeof(walkmap_crowd_event), 0, NULL));
	FAILS(walkmap_crowd_agents(crowd, NULL, sizeof(walkmap_agent_view), 0, &count), BUFFER, "");
	EXPECT(count == 1); /* no refused call has added one */
	OK(walkmap_crowd_close(crowd));
}

static void test_stale_handles(void) {
	walkmap_world world = open_example("bridge.WM", NULL), derived, later;
	walkmap_crowd crowd;
	double height;
	OK(walkmap_with_changes(world, "{}", &derived));
	OK(walkmap_crowd_new(world, NULL, &crowd));
	FAILS(walkmap_height(crowd, &camp, &height), HANDLE, "not open");
	FAILS(walkmap_crowd_step(world, 1), HANDLE, "not open");
	FAILS(walkmap_close(crowd), HANDLE, "not open");
	OK(walkmap_close(world));
	OK(walkmap_load(room, strlen(room), NULL, &later));
	FAILS(walkmap_height(world, &camp, &height), HANDLE, "not open");
	FAILS(walkmap_close(world), HANDLE, "not open");
	FAILS(walkmap_crowd_set_world(crowd, world), HANDLE, "not open");
	FAILS(walkmap_prepare(0, NULL), HANDLE, "not open");
	OK(walkmap_height(derived, &camp, &height));
	OK(walkmap_crowd_step(crowd, 1));
	OK(walkmap_crowd_close(crowd));
	FAILS(walkmap_crowd_step(crowd, 1), HANDLE, "not open");
}

static void test_small_buffers(walkmap_world world) {
	walkmap_path_query query = between(camp, ford);
	walkmap_route route = {sizeof route};
	walkmap_point points[64] = {{0}};
	FAILS(walkmap_path(world, NULL, &query, &route, points, NULL, 2), BUFFER, "room for");
	uint32_t needed = route.point_count;
	EXPECT(needed > 2 && needed < 64 && route.length > 1000 && points[0].x == 0);
	OK(walkmap_path(world, NULL, &query, &route, points, NULL, needed));
	EXPECT(points[needed - 1].x == ford.x && points[needed].x == 0);

	char text[512];
	size_t length;
	memset(text, '#', sizeof text);
	FAILS(walkmap_ask(world, "info", NULL, NULL, 0, &length), BUFFER, "room for");
	FAILS(walkmap_ask(world, "info", NULL, text, length, &length), BUFFER, "room for");
	EXPECT(text[0] == '#');
	OK(walkmap_ask(world, "info", NULL, text, length + 1, &length));
	EXPECT(strlen(text) == length && text[length + 1] == '#' && strstr(text, "\"kind\":\"mesh\""));
}

static void test_later_structs(walkmap_world world) {
	struct { walkmap_unit unit; double later; } asked = {{sizeof asked, 0, 4.5}, 0};
	struct { walkmap_stop stop; double later, beyond; } answer = {{sizeof answer - sizeof(double)}, 7, 7};
	OK(walkmap_slide(world, &asked.unit, &camp, &well, &answer.stop));
	EXPECT(answer.stop.point.x == well.x && answer.later == 0 && answer.beyond == 7);
	EXPECT(answer.stop.size == sizeof answer - sizeof(double));
	asked.later = 1;
	FAILS(walkmap_slide(world, &asked.unit, &camp, &well, &answer.stop), UNSUPPORTED, "walkmap_unit");
	answer.stop.size = 0;
	FAILS(walkmap_slide(world, NULL, &camp, &well, &answer.stop), ARGUMENT, "sizeof");
	answer.stop.size = sizeof(void *);
	FAILS(walkmap_slide(world, NULL, &camp, &well, &answer.stop), ARGUMENT, "sizeof");

	walkmap_path_query query = between(camp, ford);
	walkmap_route route = {sizeof route};
	query.flags = 1u << 30;
	FAILS(walkmap_path(world, NULL, &query, &route, NULL, NULL, 0), UNSUPPORTED, "flags");
}

static void test_senseless_questions(walkmap_world world) {
	walkmap_point no_number = {-330, NAN, 110}, outside = {9000, TOP, 0};
	walkmap_unit swimmer = {sizeof swimmer, 9};
	walkmap_obstacle box = {sizeof box, WALKMAP_SHAPE_BOX};
	walkmap_find find = {sizeof find};
	walkmap_world changed;
	size_t length;
	double height;
	FAILS(walkmap_height(world, &no_number, &height), LIMIT, "NaN");
	FAILS(walkmap_prepare(world, &swimmer), ARGUMENT, "WALKMAP_MOVE");
	FAILS(walkmap_with_obstacle(world, NULL, &box, &camp, 1, &changed), ARGUMENT, "a box 2");
	FAILS(walkmap_with_obstacle(world, NULL, &box, &camp, (size_t)-1, &changed), LIMIT, "limit");
	FAILS(walkmap_ask(world, "teleport", NULL, NULL, 0, &length), ARGUMENT, "no query");
	FAILS(walkmap_ask(world, "at", "{", NULL, 0, &length), ARGUMENT, "not JSON");
	OK(walkmap_height(world, &outside, &height));
	EXPECT(height == WALKMAP_NO_HEIGHT);
	OK(walkmap_nearest(world, NULL, &outside, 1, &find));
	EXPECT(find.status == WALKMAP_STATUS_NOT_FOUND && find.point.y == WALKMAP_NO_HEIGHT);
}

static void test_path_options(walkmap_world world) {
	walkmap_path_query query = between(camp, ford);
	double whole = measure(world, NULL, query).length;
	query.stop_within = 50;
	EXPECT(fabs(measure(world, NULL, query).length - (whole - 50)) < 1e-3);
	query.max_length = 500;
	EXPECT(measure(world, NULL, query).status == WALKMAP_STATUS_TOO_LONG);
	query = between(camp, ford);
	query.budget = 1;
	EXPECT(measure(world, NULL, query).status == WALKMAP_STATUS_CUT_SHORT);
}

static void test_a_grid_with_links_and_obstacles(void) {
	walkmap_world world, linked, blocked, cleared;
	walkmap_point left = {0, 0, 0}, right = {4, 0, 0}, as_on_a_mesh = {4, 0, 2}, points[8];
	walkmap_route route = {sizeof route};
	walkmap_path_query query = between(left, right);
	int32_t status, links[8];
	OK(walkmap_load(room, strlen(room), NULL, &world));
	FAILS(walkmap_reach(world, NULL, &left, &as_on_a_mesh, &status), ARGUMENT, "z of 0");
	OK(walkmap_reach(world, NULL, &left, &right, &status));
	EXPECT(status == WALKMAP_STATUS_UNREACHABLE);

	OK(walkmap_with_changes(world, "{\"links\": [{\"from\": [1, 0], \"to\": [3, 0], \"cost\": 5}]}", &linked));
	OK(walkmap_path(linked, NULL, &query, &route, points, links, 8));
	EXPECT(route.length == 2 && route.cost == 7 && route.point_count == 4 && route.link_count == 1);
	EXPECT(links[0] == -1 && links[1] == 0 && links[2] == -1 && points[2].x == 3);
	query.flags = WALKMAP_PATH_NO_LINKS | WALKMAP_PATH_PARTIAL;
	EXPECT(measure(linked, NULL, query).status == WALKMAP_STATUS_PARTIAL);

	walkmap_obstacle box = {sizeof box, WALKMAP_SHAPE_BOX};
	walkmap_point corners[2] = {{4.2, 0.2, 0}, {4.8, 0.8, 0}};
	OK(walkmap_with_obstacle(linked, "crate", &box, corners, 2, &blocked));
	EXPECT(measure(blocked, NULL, between(left, right)).status == WALKMAP_STATUS_GOAL_BLOCKED);
	OK(walkmap_without(blocked, "crate", &cleared));
	EXPECT(measure(cleared, NULL, between(left, right)).cost == 7);
}

static walkmap_agent_view after(walkmap_crowd crowd, int ticks, walkmap_agent_id id) {
	walkmap_agent_view view = {sizeof view};
	while (ticks-- > 0) OK(walkmap_crowd_step(crowd, 0.05));
	OK(walkmap_crowd_agent(crowd, id, &view));
	return view;
}

static void test_orders(walkmap_world world) {
	walkmap_crowd_options options = {sizeof options, 1};
	walkmap_agent agent = {sizeof agent, 0, 4.5, 30};
	walkmap_point outside = {9000, TOP, 0}, goals[2] = {ford, well};
	walkmap_crowd crowd;
	walkmap_agent_id leader, follower;
	OK(walkmap_crowd_new(world, &options, &crowd));
	FAILS(walkmap_crowd_add(crowd, &outside, &agent, &leader), OFF_GROUND, "");
	OK(walkmap_crowd_add(crowd, &camp, &agent, &leader));
	OK(walkmap_crowd_move_along(crowd, leader, goals, 2, 0));
	walkmap_agent_view view = after(crowd, 100, leader);
	EXPECT(view.state == WALKMAP_STATE_ARRIVED && fabs(view.position.z - well.z) < 5 && view.id == leader);

	agent.speed = 2;
	OK(walkmap_crowd_update(crowd, leader, &agent));
	OK(walkmap_crowd_teleport(crowd, leader, &camp));
	OK(walkmap_crowd_steer(crowd, leader, 0, -9));
	view = after(crowd, 20, leader);
	EXPECT(fabs(view.velocity[1] + 2) < 0.01 && fabs(view.position.z - camp.z) < 3);
	OK(walkmap_crowd_stop(crowd, leader));
	EXPECT(after(crowd, 20, leader).state == WALKMAP_STATE_IDLE);

	struct { walkmap_crowd_event event; double later; } events[2] = {{{0}, 7}, {{0}, 7}};
	size_t count;
	OK(walkmap_crowd_add(crowd, &well, &agent, &follower));
	OK(walkmap_crowd_follow(crowd, follower, leader, 1));
	OK(walkmap_crowd_remove(crowd, leader));
	FAILS(walkmap_crowd_stop(crowd, leader), NO_AGENT, "");
	OK(walkmap_crowd_step(crowd, 0.05));
	FAILS(walkmap_crowd_events(crowd, NULL, sizeof events[0], 0, &count), BUFFER, "room for 1");
	OK(walkmap_crowd_events(crowd, &events[0].event, sizeof events[0], 2, &count));
	EXPECT(count == 1 && events[0].event.kind == WALKMAP_EVENT_LOST_TARGET && events[0].event.agent == follower);
	EXPECT(events[0].event.link == -1 && events[0].later == 0 && events[1].later == 7);
	OK(walkmap_crowd_close(crowd));
}

enum { THREADS = 4, ROUNDS = 50 };

static struct { walkmap_world world, doomed; walkmap_crowd crowd; double length; } shared;

/* Shares a world and a crowd, uses a handle that another thread closes, and has messages of its own. */
static THREAD_RESULT work(void *argument) {
	const char *name = (const char *)argument;
	walkmap_agent agent = {sizeof agent, 0, 4.5, 30};
	walkmap_agent_id id;
	size_t length;
	double height;
	EXPECT(strcmp(walkmap_last_error(), "") == 0);
	for (int round = 0; round < ROUNDS; round++) {
		if (name[1] == '0' && round == ROUNDS / 2) OK(walkmap_close(shared.doomed));
		int32_t code = walkmap_height(shared.doomed, &camp, &height);
		EXPECT(code == WALKMAP_OK || code == WALKMAP_ERROR_HANDLE);
		FAILS(walkmap_ask(shared.world, name, NULL, NULL, 0, &length), ARGUMENT, name);
		EXPECT(fabs(measure(shared.world, NULL, between(camp, ford)).length - shared.length) < 1e-3);
		OK(walkmap_crowd_add(shared.crowd, &camp, &agent, &id));
		OK(walkmap_crowd_step(shared.crowd, 0.05));
		OK(walkmap_crowd_remove(shared.crowd, id));
		EXPECT(strstr(walkmap_last_error(), name) != NULL);
	}
	return 0;
}

static void test_threads(walkmap_world world) {
	static char names[THREADS][3] = {"t0", "t1", "t2", "t3"};
	thread threads[THREADS];
	shared.length = measure(world, NULL, between(camp, ford)).length;
	shared.world = open_example("bridge.WM", NULL);
	shared.doomed = open_example("bridge.WM", NULL);
	OK(walkmap_crowd_new(shared.world, NULL, &shared.crowd));
	for (int i = 0; i < THREADS; i++) START(threads[i], work, names[i]);
	for (int i = 0; i < THREADS; i++) JOIN(threads[i]);
}

/* The C runtime of Windows would not give this name to main in UTF-8. */
static void test_a_name_in_other_scripts(void) {
	walkmap_world world = open_example("мост 橋.walkmap", NULL), valley = open_example("valley.w3x", NULL);
	EXPECT(measure(world, NULL, between(camp, ford)).status == WALKMAP_STATUS_OK);

	char request[64], answer[4096];
	size_t length;
	snprintf(request, sizeof request, "{\"before\": \"%lu\"}", (unsigned long)valley);
	OK(walkmap_ask(valley, "diff", request, answer, sizeof answer, &length));
	EXPECT(strstr(answer, "\"findings\":[]") != NULL);
}

int main(int argc, char **argv) {
	EXPECT(argc == 2);
	examples = argv[1];
	test_bad_files();
	walkmap_world world = open_example("bridge.WM", "{\"index\": \"off\"}");
	test_null_pointers(world);
	test_stale_handles();
	test_small_buffers(world);
	test_later_structs(world);
	test_senseless_questions(world);
	test_path_options(world);
	test_a_grid_with_links_and_obstacles();
	test_orders(world);
	test_threads(world);
	test_a_name_in_other_scripts();
	puts("ok: the contract of walkmap.h");
	return 0;
}
