// Times Recast and Detour. Stdin has the cell size (0 for no bake), the erosion in cells, how far to look for a
// polygon, and the seconds to repeat for; then three counted lists of points: the corners of the floor triangles,
// the ends of the routes, and the places whose height is wanted. The answer is JSON.
#include <DetourNavMeshQuery.h>

#include "build.h"
#include "input.h"

constexpr int maxNodes = 65535, maxPolygons = 8192; // so many that no search is cut short
constexpr float verticalReach = 30;

template <class Work> static double medianTime(double seconds, Work work) {
	std::vector<double> times;
	for (double spent = 0; times.empty() || spent < seconds; spent += times.back()) times.push_back(timed(work));
	std::sort(times.begin(), times.end());
	return times[times.size() / 2];
}

struct Searcher {
	dtNavMeshQuery query;
	dtQueryFilter filter;
	dtPolyRef corridor[maxPolygons];
	Vec turns[maxPolygons];

	// locate gives the nearest point of the mesh, with the height from the detail triangles.
	dtPolyRef locate(const Vec& p, float reach, Vec& nearest) const {
		Vec box{reach, verticalReach, reach};
		dtPolyRef polygon = 0;
		query.findNearestPoly(p.data(), box.data(), &filter, &polygon, nearest.data());
		return polygon;
	}

	// route leaves out empty unless the goal is reached.
	void route(const Vec& from, const Vec& to, float reach, std::vector<Vec>& out) {
		out.clear();
		Vec start, goal;
		dtPolyRef first = locate(from, reach, start), last = locate(to, reach, goal);
		int polygons = 0, count = 0;
		if (first && last) query.findPath(first, last, start.data(), goal.data(), &filter, corridor, &polygons, maxPolygons);
		if (polygons == 0 || corridor[polygons - 1] != last) return;
		query.findStraightPath(start.data(), goal.data(), corridor, polygons, turns[0].data(), nullptr, nullptr, &count, maxPolygons);
		out.assign(turns, turns + count);
	}
};

static void printRoutes(const std::vector<std::vector<Vec>>& routes) {
	std::printf("\"routes\":[");
	for (size_t i = 0; i < routes.size(); i++) {
		std::printf("%s[", i ? "," : "");
		for (size_t k = 0; k < routes[i].size(); k++) std::printf("%s[%.9g,%.9g]", k ? "," : "", routes[i][k][0], routes[i][k][2]);
		std::printf("]");
	}
	std::printf("]");
}

static void printHeights(const std::vector<float>& heights) {
	std::printf("\"heights\":[");
	for (size_t i = 0; i < heights.size(); i++) {
		std::printf("%s", i ? "," : "");
		std::isnan(heights[i]) ? std::printf("null") : std::printf("%.9g", heights[i]);
	}
	std::printf("]");
}

int main() {
	float cell = readNumber(), erosion = readNumber(), reach = readNumber(), seconds = readNumber();
	std::vector<Vec> corners = readPoints(), ends = readPoints(), places = readPoints();

	const dtNavMesh* mesh = nullptr;
	double prepare = timed([&] { mesh = cell > 0 ? bake(corners, cell, erosion) : adopt(corners); });
	static Searcher searcher;
	require(dtStatusSucceed(searcher.query.init(mesh, maxNodes)), "make the query object");

	std::vector<std::vector<Vec>> routes(ends.size() / 2);
	double allRoutes = medianTime(seconds, [&] {
		for (size_t i = 0; i < routes.size(); i++) searcher.route(ends[2 * i], ends[2 * i + 1], reach, routes[i]);
	});
	std::vector<float> heights(places.size());
	double allHeights = places.empty() ? 0 : medianTime(seconds, [&] {
		Vec nearest;
		// The narrowest box is the fastest.
		for (size_t i = 0; i < places.size(); i++) heights[i] = searcher.locate(places[i], 0, nearest) ? nearest[1] : NAN;
	});

	std::printf("{\"prepare\":%g,\"bytes\":%d,\"query\":%g,\"allHeights\":%g,", prepare, mesh->getTile(0)->dataSize, allRoutes / routes.size(), allHeights);
	printRoutes(routes);
	std::printf(",");
	printHeights(heights);
	std::printf("}\n");
}
