// Reading numbers from stdin, and timing.
#pragma once

#include <chrono>

#include "build.h"

inline float readNumber() {
	float value;
	require(std::scanf("%f", &value) == 1, "read a number");
	return value;
}

inline std::vector<Vec> readPoints() {
	std::vector<Vec> points(static_cast<size_t>(readNumber()));
	for (Vec& p : points) p = {readNumber(), readNumber(), readNumber()};
	return points;
}

template <class Work> double timed(Work work) {
	auto start = std::chrono::steady_clock::now();
	work();
	return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}
