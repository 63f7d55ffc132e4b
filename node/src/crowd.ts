import type { Engine } from "./engine.js";
import type { World } from "./index.js";
import type { Agent, AgentView, CrowdEvent, Where } from "./queries.js";

/** Agents that walk a world together without overlapping. The same calls give the same positions. */
export class Crowd {
  readonly #engine: Engine;
  readonly #handle: number;

  /** @internal */
  constructor(engine: Engine, handle: number) {
    this.#engine = engine;
    this.#handle = handle;
    engine.closeWhenAbandoned(this, handle);
  }

  /** Returns the ID of a new agent that stands at a point. If it overlaps others, they walk apart. */
  add(point: Where, agent: Agent): number {
    return this.#call({ method: "add", point, agent }) as number;
  }

  /** Changes what an agent is like, such as its speed. It keeps its order. */
  update(id: number, agent: Agent): void {
    this.#call({ method: "update", id, agent });
  }

  /** Takes an agent away. Those that follow it stop. */
  remove(id: number): void {
    this.#call({ method: "remove", id });
  }

  /** Puts an agent at a point. It goes on with its order from there. */
  teleport(id: number, point: Where): void {
    this.#call({ method: "teleport", id, point });
  }

  /** Sends an agent to a point, or to within a distance of it. Many that are sent to one point settle round it. */
  moveTo(id: number, point: Where, within = 0): void {
    this.#call({ method: "moveTo", id, point, within });
  }

  /** Sends an agent to the nearest of some goals. All that get the same goals share one search, a flow field. */
  moveAlong(id: number, goals: readonly Where[], within = 0): void {
    this.#call({ method: "moveAlong", id, goals, within });
  }

  /** Sends an agent after another, until the gap between their edges is within a distance. Many spread round it. */
  follow(id: number, target: number, within = 0): void {
    this.#call({ method: "follow", id, target, within });
  }

  /** Sends an agent along a velocity on the two ground axes. It avoids others, and slides along walls. */
  steer(id: number, velocity: readonly [number, number]): void {
    this.#call({ method: "steer", id, velocity });
  }

  /** Ends an agent's order. It brakes, and then moves only to give way. */
  stop(id: number): void {
    this.steer(id, [0, 0]);
  }

  /** Moves the crowd to another world of the same map, from {@link World.with}. Its agents plan again. */
  setWorld(world: World): void {
    this.#engine.crowdWorld(this.#handle, Number(world.toJSON()));
  }

  /** Advances the crowd by a time, and returns what happened. */
  step(seconds: number): CrowdEvent[] {
    return (this.#engine.crowdStep(this.#handle, seconds) as CrowdEvent[] | null) ?? [];
  }

  /** Tells where an agent is and what it is doing. */
  agent(id: number): AgentView {
    return this.#call({ method: "agent", id }) as AgentView;
  }

  /** Tells of all agents. For every tick of a large crowd, {@link motion} is many times as fast. */
  agents(): AgentView[] {
    return this.#call({ method: "agents" }) as AgentView[];
  }

  /** Returns six numbers for each agent: its ID, X, Y, Z (0 on a grid), and its velocity on the two ground axes. */
  motion(): Float64Array {
    return this.#engine.crowdMotion(this.#handle);
  }

  /** Frees the crowd now, and not when it is garbage collected. */
  close(): void {
    this.#engine.close(this.#handle, this);
  }

  #call(request: object): unknown {
    return this.#engine.crowdCall(this.#handle, request);
  }
}
