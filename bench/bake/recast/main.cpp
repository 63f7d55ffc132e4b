// Bakes the triangles on standard input with Recast, tile by tile, and prints the seconds that it took.
// usage: recast TRIANGLES CELL HEIGHT RADIUS STEP SLOPE
#include <Recast.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <vector>

namespace {

constexpr int tileCells = 512;

void require(bool ok, const char* step) {
	if (!ok) {
		std::fprintf(stderr, "recast: failed to %s\n", step);
		std::exit(1);
	}
}

template <typename T>
auto owned(T* item, void (*release)(T*)) {
	return std::unique_ptr<T, void (*)(T*)>(item, release);
}

// The stages and their settings are those of Recast's demo, as far as the polygons with their heights.
void bakeTile(const rcConfig& c, const std::vector<float>& corners, const std::vector<int>& indices) {
	rcContext context(false);
	const int cornerCount = corners.size() / 3, count = indices.size() / 3;
	std::vector<unsigned char> areas(count, RC_NULL_AREA);
	rcMarkWalkableTriangles(&context, c.walkableSlopeAngle, corners.data(), cornerCount, indices.data(), count, areas.data());

	auto spans = owned(rcAllocHeightfield(), rcFreeHeightField);
	require(rcCreateHeightfield(&context, *spans, c.width, c.height, c.bmin, c.bmax, c.cs, c.ch), "allocate");
	require(rcRasterizeTriangles(&context, corners.data(), cornerCount, indices.data(), areas.data(), count, *spans, c.walkableClimb), "rasterize");
	rcFilterLowHangingWalkableObstacles(&context, c.walkableClimb, *spans);
	rcFilterLedgeSpans(&context, c.walkableHeight, c.walkableClimb, *spans);
	rcFilterWalkableLowHeightSpans(&context, c.walkableHeight, *spans);

	auto compact = owned(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
	require(rcBuildCompactHeightfield(&context, c.walkableHeight, c.walkableClimb, *spans, *compact), "compact");
	require(rcErodeWalkableArea(&context, c.walkableRadius, *compact), "erode");
	require(rcBuildDistanceField(&context, *compact), "measure distances");
	require(rcBuildRegions(&context, *compact, c.borderSize, c.minRegionArea, c.mergeRegionArea), "find regions");

	auto contours = owned(rcAllocContourSet(), rcFreeContourSet);
	require(rcBuildContours(&context, *compact, c.maxSimplificationError, c.maxEdgeLen, *contours), "trace contours");
	if (contours->nconts == 0) return;
	auto polygons = owned(rcAllocPolyMesh(), rcFreePolyMesh);
	auto detail = owned(rcAllocPolyMeshDetail(), rcFreePolyMeshDetail);
	require(rcBuildPolyMesh(&context, *contours, c.maxVertsPerPoly, *polygons), "make polygons");
	require(rcBuildPolyMeshDetail(&context, *polygons, *compact, c.detailSampleDist, c.detailSampleMaxError, *detail), "sample heights");
}

rcConfig configure(char** args) {
	rcConfig c{};
	c.cs = std::atof(args[0]);
	c.ch = c.cs * 2 / 3;
	c.walkableHeight = std::ceil(std::atof(args[1]) / c.ch);
	c.walkableRadius = std::round(std::atof(args[2]) / c.cs);
	c.walkableClimb = std::atof(args[3]) / c.ch;
	c.walkableSlopeAngle = std::atof(args[4]);
	c.borderSize = c.walkableRadius + 3;
	c.minRegionArea = 8 * 8;
	c.mergeRegionArea = 20 * 20;
	c.maxSimplificationError = 1.3f;
	c.maxEdgeLen = 12 / c.cs;
	c.maxVertsPerPoly = 6;
	c.detailSampleDist = 6 * c.cs;
	c.detailSampleMaxError = c.ch;
	return c;
}

}  // namespace

int main(int count, char** args) {
	require(count == 7, "understand the arguments");
	std::vector<float> corners(9 * std::atol(args[1]));
	require(std::fread(corners.data(), sizeof(float), corners.size(), stdin) == corners.size(), "read the triangles");
	rcConfig c = configure(args + 2);

	const auto start = std::chrono::steady_clock::now();
	float low[3], high[3];
	rcCalcBounds(corners.data(), corners.size() / 3, low, high);
	const float side = tileCells * c.cs, border = c.borderSize * c.cs;
	auto tileOf = [&](float v, int axis) { return int((std::clamp(v, low[axis], high[axis]) - low[axis]) / side); };
	const int columns = tileOf(high[0], 0) + 1;
	std::vector<std::vector<int>> tiles(columns * (tileOf(high[2], 2) + 1));
	for (int corner = 0; 3 * corner < int(corners.size()); corner += 3) {
		float least[3], most[3];
		rcCalcBounds(&corners[3 * corner], 3, least, most);
		for (int z = tileOf(least[2] - border, 2); z <= tileOf(most[2] + border, 2); z++)
			for (int x = tileOf(least[0] - border, 0); x <= tileOf(most[0] + border, 0); x++)
				for (int k = 0; k < 3; k++) tiles[z * columns + x].push_back(corner + k);
	}
	for (int i = 0; i < int(tiles.size()); i++) {
		const int place[3]{i % columns, 0, i / columns};
		for (int axis : {0, 2}) {
			c.bmin[axis] = low[axis] + place[axis] * side - border;
			c.bmax[axis] = std::min(high[axis], low[axis] + (place[axis] + 1) * side) + border;
		}
		c.bmin[1] = low[1];
		c.bmax[1] = high[1] + c.walkableHeight * c.ch;
		rcCalcGridSize(c.bmin, c.bmax, c.cs, &c.width, &c.height);
		if (!tiles[i].empty()) bakeTile(c, corners, tiles[i]);
	}
	std::printf("%g\n", std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
}
