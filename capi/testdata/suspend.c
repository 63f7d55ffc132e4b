/* Stops threads with a signal, as the collectors of Mono and Boehm do, while they make their first calls. */
#define _GNU_SOURCE
#include <pthread.h>
#include <semaphore.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "walkmap.h"

enum { ROUNDS = 60, THREADS = 6, PATIENCE_SECONDS = 20 };

static sem_t started, stopped;
static atomic_int world_stopped, asleep, answered;

static void suspend(int signal) {
	(void)signal;
	asleep++;
	sem_post(&stopped);
	while (world_stopped) usleep(50);
	asleep--;
}

/* The thread stays, so that the next one cannot take over what Go has made for it. */
static void *first_call(void *unused) {
	sem_post(&started);
	walkmap_version();
	answered++;
	for (;;) pause();
	return unused;
}

static int collect(const pthread_t *threads) {
	struct timespec deadline = {.tv_sec = time(NULL) + PATIENCE_SECONDS};
	world_stopped = 1;
	for (int i = 0; i < THREADS; i++) pthread_kill(threads[i], SIGUSR1);
	for (int i = 0; i < THREADS; i++) {
		if (sem_timedwait(&stopped, &deadline) != 0) return 0;
	}
	world_stopped = 0;
	while (asleep > 0) usleep(50);
	return 1;
}

int main(void) {
	struct sigaction action = {.sa_handler = suspend, .sa_flags = SA_ONSTACK | SA_RESTART};
	sigaction(SIGUSR1, &action, NULL);
	sem_init(&started, 0, 0);
	sem_init(&stopped, 0, 0);
	walkmap_version();
	for (int round = 1; round <= ROUNDS; round++) {
		pthread_t threads[THREADS];
		for (int i = 0; i < THREADS; i++) pthread_create(&threads[i], NULL, first_call, NULL);
		for (int i = 0; i < THREADS; i++) sem_wait(&started);
		do {
			if (!collect(threads)) {
				fprintf(stderr, "round %d: a thread could not be stopped\n", round);
				return 1;
			}
		} while (answered < round * THREADS);
	}
	puts("ok: a collector can stop threads in their first calls");
	return 0;
}
