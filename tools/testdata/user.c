/* A user's program that has only the C library's archive: it routes between the first two starts of a map. */
#include <stdio.h>

#include <walkmap.h>

int main(int argc, char **argv) {
	static char route[1 << 16];
	const char *request = "{\"from\": \"start:1\", \"to\": \"start:2\"}";
	walkmap_world world;
	size_t length;
	if (walkmap_open(argv[argc - 1], NULL, &world) ||
		walkmap_ask(world, "path", request, route, sizeof route, &length)) {
		fprintf(stderr, "%s\n", walkmap_last_error());
		return 1;
	}
	printf("%s %s\n", walkmap_version(), route);
	return 0;
}
