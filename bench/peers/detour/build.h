// Two ways from floor triangles to the polygons that Detour searches.
#pragma once

#include <DetourCommon.h>
#include <DetourNavMesh.h>
#include <DetourNavMeshBuilder.h>
#include <Recast.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <vector>

using Vec = std::array<float, 3>;
using Polygon = std::vector<int>;
using Edge = std::pair<int, int>;

constexpr int maxCorners = DT_VERTS_PER_POLYGON;

inline void require(bool ok, const char* step) {
	if (!ok) {
		std::fprintf(stderr, "detour: failed to %s\n", step);
		std::exit(1);
	}
}

inline dtNavMesh* finish(dtNavMeshCreateParams params) {
	std::vector<unsigned short> flags(params.polyCount, 1);
	std::vector<unsigned char> areas(params.polyCount, 0);
	params.polyFlags = flags.data();
	params.polyAreas = areas.data();
	params.nvp = maxCorners;
	params.buildBvTree = true;
	unsigned char* data;
	int size;
	require(dtCreateNavMeshData(&params, &data, &size), "make the tile");
	dtNavMesh* mesh = dtAllocNavMesh();
	require(dtStatusSucceed(mesh->init(data, size, DT_TILE_FREE_DATA)), "load the tile");
	return mesh;
}

// bake runs Recast as its demo does, for a character 20 units tall who climbs 5, which is walkmap's step.
// There is no slope limit, no ledge filter and no removal of small islands, since walkmap has none.
inline dtNavMesh* bake(const std::vector<Vec>& corners, float cell, int erosion) {
	constexpr float cellHeight = 1, outlineError = 1.3f;
	constexpr int headroom = 20, climb = 5, mergeArea = 400;
	dtNavMeshCreateParams params{};
	rcCalcBounds(corners[0].data(), corners.size(), params.bmin, params.bmax);
	params.bmax[1] += 2 * cellHeight; // or the highest floor would end up above the bounds, and not be found
	int width, depth;
	rcCalcGridSize(params.bmin, params.bmax, cell, &width, &depth);

	rcContext context(false);
	rcHeightfield* solid = rcAllocHeightfield();
	rcCompactHeightfield* open = rcAllocCompactHeightfield();
	rcContourSet* outlines = rcAllocContourSet();
	rcPolyMesh* polygons = rcAllocPolyMesh();
	rcPolyMeshDetail* detail = rcAllocPolyMeshDetail();
	std::vector<unsigned char> areas(corners.size() / 3, RC_WALKABLE_AREA);
	require(rcCreateHeightfield(&context, *solid, width, depth, params.bmin, params.bmax, cell, cellHeight), "allocate");
	require(rcRasterizeTriangles(&context, corners[0].data(), areas.data(), areas.size(), *solid, climb), "rasterize");
	require(rcBuildCompactHeightfield(&context, headroom, climb, *solid, *open), "compact");
	require(erosion == 0 || rcErodeWalkableArea(&context, erosion, *open), "erode");
	require(rcBuildDistanceField(&context, *open) && rcBuildRegions(&context, *open, 0, 0, mergeArea), "find regions");
	require(rcBuildContours(&context, *open, outlineError, 0, *outlines), "trace outlines");
	require(rcBuildPolyMesh(&context, *outlines, maxCorners, *polygons), "make polygons");
	require(rcBuildPolyMeshDetail(&context, *polygons, *open, 6 * cell, cellHeight, *detail), "sample heights");

	params.verts = polygons->verts;
	params.vertCount = polygons->nverts;
	params.polys = polygons->polys;
	params.polyCount = polygons->npolys;
	params.detailMeshes = detail->meshes;
	params.detailVerts = detail->verts;
	params.detailVertsCount = detail->nverts;
	params.detailTris = detail->tris;
	params.detailTriCount = detail->ntris;
	params.walkableHeight = headroom * cellHeight;
	params.walkableClimb = climb * cellHeight;
	params.cs = cell;
	params.ch = cellHeight;
	return finish(params); // the rest is freed when the program ends
}

// Flat holds the polygons of a flat mesh whose triangles share whole edges.
struct Flat {
	std::vector<Vec> vertices;
	std::vector<Polygon> polygons; // empty once merged into another
	std::map<Edge, int> owner;

	void set(int index, const Polygon& p) {
		polygons[index] = p;
		for (size_t k = 0; k < p.size(); k++) owner[{p[k], p[(k + 1) % p.size()]}] = index;
	}

	bool convex(const Polygon& p) const {
		auto at = [&](size_t k) { return vertices[p[k % p.size()]].data(); };
		for (size_t k = 0; k < p.size(); k++)
			if (dtTriArea2D(at(k), at(k + 1), at(k + 2)) <= 0) return false;
		return true;
	}

	// dissolve joins the polygons beside an edge, if Detour can take the result.
	void dissolve(Edge edge) {
		int kept = owner.at(edge), gone = owner.at({edge.second, edge.first});
		Polygon joined;
		for (auto [index, first] : {std::pair{kept, edge.second}, std::pair{gone, edge.first}}) {
			Polygon p = polygons[index];
			std::rotate(p.begin(), std::find(p.begin(), p.end(), first), p.end());
			joined.insert(joined.end(), p.begin(), p.end() - 1);
		}
		if (joined.size() <= maxCorners && convex(joined)) {
			polygons[gone].clear();
			set(kept, joined);
		}
	}

	// The longest edges go first, as in Recast.
	void merge() {
		std::vector<Edge> inner;
		for (auto [edge, index] : owner)
			if (edge.first < edge.second && owner.count({edge.second, edge.first})) inner.push_back(edge);
		auto length = [&](Edge e) { return dtVdistSqr(vertices[e.first].data(), vertices[e.second].data()); };
		std::stable_sort(inner.begin(), inner.end(), [&](Edge a, Edge b) { return length(a) > length(b); });
		for (Edge edge : inner) dissolve(edge);
		polygons.erase(std::remove(polygons.begin(), polygons.end(), Polygon{}), polygons.end());
		for (size_t i = 0; i < polygons.size(); i++) set(i, Polygon(polygons[i]));
	}
};

// adopt hands a clean, flat mesh to Detour without baking. That is Detour's best case: the outline stays exact.
inline dtNavMesh* adopt(const std::vector<Vec>& corners) {
	Flat flat;
	std::map<Vec, int> welded;
	flat.polygons.resize(corners.size() / 3);
	for (size_t i = 0; i < flat.polygons.size(); i++) {
		Polygon triangle;
		for (size_t k = 3 * i; k < 3 * i + 3; k++) {
			auto [entry, isNew] = welded.emplace(corners[k], welded.size());
			if (isNew) flat.vertices.push_back(corners[k]);
			triangle.push_back(entry->second);
		}
		flat.set(i, triangle);
	}
	flat.merge();

	dtNavMeshCreateParams params{};
	rcCalcBounds(corners[0].data(), corners.size(), params.bmin, params.bmax);
	params.cs = params.ch = dtVdist(params.bmin, params.bmax) / 60000; // vertices go in as 16-bit numbers
	std::vector<unsigned short> rounded, packed(2 * maxCorners * flat.polygons.size(), RC_MESH_NULL_IDX);
	for (const Vec& v : flat.vertices)
		for (int axis = 0; axis < 3; axis++) rounded.push_back(std::lround((v[axis] - params.bmin[axis]) / params.cs));
	for (size_t i = 0; i < flat.polygons.size(); i++) {
		const Polygon& p = flat.polygons[i];
		for (size_t k = 0; k < p.size(); k++) {
			packed[2 * maxCorners * i + k] = p[k];
			auto across = flat.owner.find({p[(k + 1) % p.size()], p[k]});
			if (across != flat.owner.end()) packed[2 * maxCorners * i + maxCorners + k] = across->second;
		}
	}
	params.verts = rounded.data();
	params.vertCount = flat.vertices.size();
	params.polys = packed.data();
	params.polyCount = flat.polygons.size();
	dtNavMesh* mesh = finish(params);
	float* stored = mesh->getTileAt(0, 0, 0)->verts;
	for (const Vec& v : flat.vertices) stored = std::copy(v.begin(), v.end(), stored); // undo the rounding
	return mesh;
}
