/* Asks what a game server asks, on examples/bridge.WM or a file prepared from it: tour MAP */
#include <stdio.h>
#include <stdlib.h>

#include "walkmap.h"

#define TOP WALKMAP_NO_HEIGHT

static const walkmap_unit unit = {.size = sizeof unit, .radius = 4.5};
static const walkmap_point camp = {-330, TOP, 110}, well = {-300, TOP, 40}, ford = {10, TOP, 200};

static void check(int32_t code) {
	if (code != WALKMAP_OK) {
		fprintf(stderr, "tour: %s\n", walkmap_last_error());
		exit(1);
	}
}

static void print(const char *label, walkmap_point p) { printf("%s %.6f %.6f %.6f\n", label, p.x, p.y, p.z); }

static void route(walkmap_world world, walkmap_point from, walkmap_point to) {
	walkmap_path_query query = {.size = sizeof query, .from = from, .to = to};
	walkmap_route route = {.size = sizeof route};
	walkmap_point points[256];
	check(walkmap_path(world, &unit, &query, &route, points, NULL, 256));
	printf("route %d %.6f\n", route.status == WALKMAP_STATUS_OK, route.length);
	for (uint32_t i = 0; i < route.point_count; i++) print("turn", points[i]);
}

static void ground(walkmap_world world) {
	double height;
	check(walkmap_height(world, &camp, &height));
	printf("height %.6f\n", height);

	walkmap_point in_the_wall = {-215, TOP, 45};
	walkmap_find find = {.size = sizeof find};
	check(walkmap_nearest(world, &unit, &in_the_wall, 0, &find));
	print("nearest", find.point);

	walkmap_draw draw = {.size = sizeof draw, .seed = 7};
	walkmap_point spawns[3];
	int32_t status;
	check(walkmap_random(world, &unit, &draw, spawns, 3, &status));
	for (int i = 0; i < 3 && status == WALKMAP_STATUS_OK; i++) print("random", spawns[i]);
}

static void moves(walkmap_world world) {
	walkmap_point from = {-330, TOP, 60}, to = {-200, TOP, 80};
	walkmap_stop stop = {.size = sizeof stop};
	check(walkmap_walk(world, &unit, &from, &to, &stop));
	print("walk", stop.point);
	check(walkmap_slide(world, &unit, &from, &to, &stop));
	print("slide", stop.point);
	printf("wall %d %.6f %.6f\n", stop.hit, stop.normal[0], stop.normal[1]);

	walkmap_move_claim claim = {.size = sizeof claim, .from = camp, .to = well, .distance = 30};
	walkmap_verdict verdict = {.size = sizeof verdict};
	check(walkmap_check_move(world, &unit, &claim, &verdict));
	printf("move %d %d %.6f\n", verdict.allowed, verdict.reason == WALKMAP_REASON_TOO_FAR, verdict.length);
}

static void tower(walkmap_world world) {
	walkmap_obstacle circle = {.size = sizeof circle, .shape = WALKMAP_SHAPE_CIRCLE, .radius = 10};
	walkmap_point centre = {-315, TOP, 75};
	walkmap_world built;
	check(walkmap_with_obstacle(world, "tower", &circle, &centre, 1, &built));
	route(built, camp, well);

	walkmap_sight_query look = {.size = sizeof look, .from = camp, .to = well, .eye = 15};
	walkmap_sight_answer view = {.size = sizeof view};
	check(walkmap_sight(built, &look, &view));
	printf("sight %d %.6f\n", view.clear, view.distance);
	check(walkmap_close(built));
}

/* Two agents swap places. */
static void crowd(walkmap_world world) {
	walkmap_crowd crowd;
	check(walkmap_crowd_new(world, NULL, &crowd));
	walkmap_agent agent = {.size = sizeof agent, .radius = 4.5, .speed = 30};
	walkmap_point ends[2] = {camp, well};
	for (int i = 0; i < 2; i++) {
		walkmap_agent_id id;
		check(walkmap_crowd_add(crowd, &ends[i], &agent, &id));
		check(walkmap_crowd_move_to(crowd, id, &ends[1 - i], 0));
	}
	for (int tick = 0; tick < 40; tick++) check(walkmap_crowd_step(crowd, 0.05));

	walkmap_agent_view views[2];
	size_t count;
	check(walkmap_crowd_agents(crowd, views, sizeof views[0], 2, &count));
	for (size_t i = 0; i < count; i++) print("agent", views[i].position);
	check(walkmap_crowd_close(crowd));
}

static void json(walkmap_world world) {
	char answer[1024];
	size_t length;
	check(walkmap_ask(world, "wall", "{\"point\": [-330, 110]}", answer, sizeof answer, &length));
	puts(answer);
}

int main(int argc, char **argv) {
	if (argc != 2) {
		fputs("usage: tour MAP\n", stderr);
		return 2;
	}
	walkmap_world world;
	check(walkmap_open(argv[1], NULL, &world));
	route(world, camp, ford);
	ground(world);
	moves(world);
	tower(world);
	crowd(world);
	json(world);
	check(walkmap_close(world));
	return 0;
}
