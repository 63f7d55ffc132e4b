/* Loads the library late into a host that uses SIGRTMIN as .NET does, and sees where the handler runs: signals MAP */
#define _GNU_SOURCE
#undef NDEBUG
#include <assert.h>
#include <dlfcn.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

#include "walkmap.h"

const char DotNetRuntimeInfo[] = ""; /* as a .NET program that is a single file has it */

static char alternate[64 << 10];
static char *own_stack;
static size_t own_size;
static pthread_t host;
static atomic_int handled, done;

/* It must never run on the alternate stack, nor on a goroutine's. */
static void handle(int number) {
	char here = 0;
	assert(number == SIGRTMIN && own_stack <= &here && &here < own_stack + own_size);
	handled++;
}

static void *interrupt(void *unused) {
	while (!done) {
		pthread_kill(host, SIGRTMIN);
		usleep(100);
	}
	return unused;
}

int main(int argc, char **argv) {
	pthread_attr_t attributes;
	host = pthread_self();
	pthread_getattr_np(host, &attributes);
	pthread_attr_getstack(&attributes, (void **)&own_stack, &own_size);
	sigaltstack(&(stack_t){.ss_sp = alternate, .ss_size = sizeof alternate}, NULL);
	sigaction(SIGRTMIN, &(struct sigaction){.sa_handler = handle, .sa_flags = SA_RESTART}, NULL);

	void *library = dlopen("libwalkmap.so", RTLD_NOW);
	assert(library != NULL);
	__typeof__(walkmap_open) *open_map;
	__typeof__(walkmap_slide) *slide;
	*(void **)&open_map = dlsym(library, "walkmap_open");
	*(void **)&slide = dlsym(library, "walkmap_slide");
	walkmap_world world;
	assert(open_map(argv[argc - 1], NULL, &world) == WALKMAP_OK);

	raise(SIGRTMIN);
	assert(handled == 1);

	walkmap_point from = {-330, 80, 60}, to = {-200, 80, 80};
	walkmap_stop stop = {.size = sizeof stop};
	pthread_t other;
	alarm(60);
	pthread_create(&other, NULL, interrupt, NULL);
	while (handled < 400) assert(slide(world, NULL, &from, &to, &stop) == WALKMAP_OK && stop.hit);
	done = 1;
	pthread_join(other, NULL);
	puts("ok: a host's signals stay on its own stack");
	return 0;
}
