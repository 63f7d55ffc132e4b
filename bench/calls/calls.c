/* Times the calls that golang/main.go makes, from C. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "walkmap.h"

enum { ROUNDS = 300, CALLS = 500 };

static walkmap_world world;
static const walkmap_unit unit = {.size = sizeof unit, .radius = 4.5};
static const walkmap_point from = {-330, 80, 110}, to = {-327, 80, 108}, far = {-300, 80, 40};

static void check(int32_t code) {
	if (code != WALKMAP_OK) {
		fprintf(stderr, "%s\n", walkmap_last_error());
		exit(1);
	}
}

static double height(void) {
	double y;
	check(walkmap_height(world, &from, &y));
	return y;
}

static double nearest(void) {
	walkmap_find find = {sizeof find};
	check(walkmap_nearest(world, &unit, &from, 0, &find));
	return find.point.y;
}

static double slide(void) {
	walkmap_stop stop = {sizeof stop};
	check(walkmap_slide(world, &unit, &from, &to, &stop));
	return stop.point.y;
}

static double move(void) {
	walkmap_move_claim claim = {.size = sizeof claim, .from = from, .to = to, .distance = 5, .tolerance = 2};
	walkmap_verdict verdict = {sizeof verdict};
	check(walkmap_check_move(world, &unit, &claim, &verdict));
	return verdict.length;
}

static double sight(void) {
	walkmap_sight_query query = {.size = sizeof query, .from = from, .to = far, .eye = 15};
	walkmap_sight_answer view = {sizeof view};
	check(walkmap_sight(world, &query, &view));
	return view.distance;
}

static double path(void) {
	walkmap_path_query query = {.size = sizeof query, .from = from, .to = far};
	walkmap_route route = {sizeof route};
	walkmap_point points[64];
	check(walkmap_path(world, &unit, &query, &route, points, NULL, 64));
	return route.length;
}

static long long nanoseconds(void) {
	struct timespec now;
	clock_gettime(CLOCK_MONOTONIC, &now);
	return now.tv_sec * 1000000000LL + now.tv_nsec;
}

static void measure(const char *name, double (*call)(void)) {
	long long best = INT64_MAX;
	for (int round = 0; round < ROUNDS; round++) {
		long long start = nanoseconds();
		for (int i = 0; i < CALLS; i++) call();
		long long taken = nanoseconds() - start;
		if (taken < best) best = taken;
	}
	printf("%s %lld %.6f\n", name, best / CALLS, call());
}

int main(int argc, char **argv) {
	check(walkmap_open(argv[argc - 1], "{\"index\": \"off\"}", &world));
	measure("height", height);
	measure("nearest", nearest);
	measure("slide", slide);
	measure("move", move);
	measure("sight", sight);
	measure("path", path);
	return 0;
}
