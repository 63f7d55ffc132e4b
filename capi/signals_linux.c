/*
 * Lets a host's collector stop its threads with a signal.
 *
 * .NET uses SIGRTMIN for that, and its handler needs the thread's own stack. As Go loads, it moves every handler to
 * the small alternate stack, which that one overflows at the next collection.
 * So the handler is put back as it was. It must then never run on a goroutine's stack, which is smaller still.
 * .NET sends the signal only to its own threads, and there it is blocked for the length of each call.
 */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <pthread.h>
#include <signal.h>

#include "bridge.h"

static struct sigaction host;
static sigset_t the_signal;
static int shielding;

/* The runtime exports the first symbol as a library, and the second from a program that is a single file. */
static int belongs_to_dotnet(void *code) {
	Dl_info module;
	if (!dladdr(code, &module)) return 0;
	void *library = dlopen(module.dli_fname, RTLD_LAZY | RTLD_NOLOAD);
	return (library && dlsym(library, "coreclr_initialize")) || dlsym(RTLD_DEFAULT, "DotNetRuntimeInfo");
}

/* The priority puts this before the start of Go's runtime. */
__attribute__((constructor(101))) static void before_go(void) {
	sigemptyset(&the_signal);
	sigaddset(&the_signal, SIGRTMIN);
	sigaction(SIGRTMIN, NULL, &host);
	shielding = !(host.sa_flags & SA_ONSTACK) && belongs_to_dotnet((void *)host.sa_sigaction);
}

/* This runs after Go has changed the handlers, since the linker is given Go's code first. */
__attribute__((constructor)) static void after_go(void) {
	if (shielding) sigaction(SIGRTMIN, &host, NULL);
}

/*
 * Go unblocks the signal as it adopts a thread, so let that happen in the shortest of calls.
 *
 * Threads take turns for it. Otherwise one waits inside Go, with all signals blocked, for the one before it. If Mono's
 * collector has stopped that one, it waits for the second for ever. At a mutex, a thread can be stopped.
 */
static void introduce_thread(void) {
	static pthread_mutex_t turn = PTHREAD_MUTEX_INITIALIZER;
	static __thread int introduced;
	if (introduced) return;
	introduced = 1;
	pthread_mutex_lock(&turn);
	walkmap_version();
	pthread_mutex_unlock(&turn);
}

/* Go calls this on the host's stack: with 0 before each call, and afterwards with what it has left here. */
static void round_a_call(uintptr_t *state) {
	enum { BEFORE, WAS_OPEN, WAS_BLOCKED };
	sigset_t mask;
	if (*state == BEFORE) {
		introduce_thread();
		if (!shielding) return;
		pthread_sigmask(SIG_BLOCK, &the_signal, &mask);
		*state = sigismember(&mask, SIGRTMIN) ? WAS_BLOCKED : WAS_OPEN;
	} else if (*state == WAS_OPEN) {
		pthread_sigmask(SIG_UNBLOCK, &the_signal, NULL);
	}
}

PRIVATE void *call_hook(void) { return (void *)round_a_call; }
