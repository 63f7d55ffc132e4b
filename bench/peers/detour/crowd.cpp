// Times DetourCrowd with the settings of RecastDemo. Stdin has the cell size and the erosion of the bake, the radius,
// the speed, the ticks, and whether agents shuttle; then two counted lists of points: the corners of the floor
// triangles, and a start and a goal for each agent. The answer is JSON: the time of each tick, and a frame each second.
#include <DetourCrowd.h>

#include "build.h"
#include "input.h"

constexpr int ticksInSecond = 20;

static void send(dtCrowd& crowd, int agent, const Vec& goal) {
	dtPolyRef polygon = 0;
	Vec nearest;
	crowd.getNavMeshQuery()->findNearestPoly(goal.data(), crowd.getQueryHalfExtents(), crowd.getFilter(0), &polygon, nearest.data());
	crowd.requestMoveTarget(agent, polygon, nearest.data());
}

static dtCrowdAgentParams agentLike(float radius, float speed) {
	dtCrowdAgentParams params{};
	params.radius = radius;
	params.height = 4 * radius;
	params.maxSpeed = speed;
	params.maxAcceleration = 4 * speed;
	params.collisionQueryRange = 12 * radius;
	params.pathOptimizationRange = 30 * radius;
	params.updateFlags = DT_CROWD_ANTICIPATE_TURNS | DT_CROWD_OBSTACLE_AVOIDANCE | DT_CROWD_OPTIMIZE_VIS | DT_CROWD_OPTIMIZE_TOPO;
	return params;
}

static void printFrame(dtCrowd& crowd, int agents) {
	for (int i = 0; i < agents; i++) {
		const float* at = crowd.getAgent(i)->npos;
		std::printf("%s[%.9g,%.9g,%.9g]", i ? "," : "[", at[0], at[1], at[2]);
	}
	std::printf("]");
}

int main() {
	float cell = readNumber(), erosion = readNumber(), radius = readNumber(), speed = readNumber();
	int ticks = readNumber(), shuttle = readNumber();
	std::vector<Vec> corners = readPoints(), ends = readPoints();
	int agents = ends.size() / 2;
	for (Vec& end : ends) end[1] += 1; // the bake lifts floors by up to a cell, which a small agent would not look across

	dtCrowd crowd;
	require(crowd.init(agents, radius, bake(corners, cell, erosion)), "make the crowd");
	dtObstacleAvoidanceParams high = *crowd.getObstacleAvoidanceParams(0);
	high.velBias = 0.5f;
	high.adaptiveDivs = 7;
	high.adaptiveRings = high.adaptiveDepth = 3;
	crowd.setObstacleAvoidanceParams(0, &high);
	dtCrowdAgentParams params = agentLike(radius, speed);
	for (int i = 0; i < agents; i++) send(crowd, crowd.addAgent(ends[2 * i].data(), &params), ends[2 * i + 1]);

	std::vector<double> times;
	std::printf("{\"frames\":[");
	for (int tick = 1; tick <= ticks; tick++) {
		times.push_back(timed([&] {
			crowd.update(1.0f / ticksInSecond, nullptr);
			for (int i = 0; shuttle && i < agents; i++) {
				if (dtVdist2D(crowd.getAgent(i)->npos, ends[2 * i + 1].data()) > 2 * radius) continue;
				std::swap(ends[2 * i], ends[2 * i + 1]);
				send(crowd, i, ends[2 * i + 1]);
			}
		}));
		if (tick % ticksInSecond != 0) continue;
		std::printf("%s", tick > ticksInSecond ? "," : "");
		printFrame(crowd, agents);
	}
	std::printf("],\"ticks\":[");
	for (size_t i = 0; i < times.size(); i++) std::printf("%s%g", i ? "," : "", times[i]);
	std::printf("]}\n");
}
