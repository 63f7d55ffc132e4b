/*
 * The last message of each thread, which is freed when the thread ends. A _Thread_local buffer would come out of
 * the little static storage that glibc has for libraries which are loaded late, as by .NET.
 */
#include <stdlib.h>

#include "bridge.h"

#ifdef _WIN32

#include <windows.h>

static DWORD key = FLS_OUT_OF_INDEXES;

static void WINAPI release(void *message) { free(message); }

__attribute__((constructor)) static void make_key(void) { key = FlsAlloc(release); }

static char *get(void) { return FlsGetValue(key); }

static int set(char *message) { return FlsSetValue(key, message); }

#else

#include <pthread.h>

static pthread_key_t key;
static int have_key;

__attribute__((constructor)) static void make_key(void) { have_key = pthread_key_create(&key, free) == 0; }

static char *get(void) { return have_key ? pthread_getspecific(key) : NULL; }

static int set(char *message) { return have_key && pthread_setspecific(key, message) == 0; }

#endif

void keep_message(char *message) {
	char *earlier = get();
	free(set(message) ? earlier : message);
}

const char *kept_message(void) {
	const char *message = get();
	return message ? message : "";
}
