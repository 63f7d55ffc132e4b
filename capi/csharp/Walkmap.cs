// walkmap for C#: a thin wrapper of the C library. Add the three Walkmap*.cs files to your project.
using System;
using System.Text;
using static Walkmap.Native;

namespace Walkmap
{
    /// <summary>A loaded map. It never changes, and any number of threads may use it at once.</summary>
    public sealed class World : IDisposable
    {
        internal readonly ulong handle;

        World(ulong handle) { this.handle = handle; }

        ~World() { walkmap_close(handle); }

        /// <summary>The release of the library.</summary>
        public static string Version => FromUtf8(walkmap_version());

        /// <summary>Opens a map or a prepared file. The options are JSON, such as {"height": 1.8}.</summary>
        public static World Open(string path, string options = null)
        {
            ulong opened;
            Native.Check(walkmap_open(ToUtf8(path), ToUtf8(options), out opened));
            return new World(opened);
        }

        /// <summary>Is like Open for the content of a file.</summary>
        public static World Load(byte[] bytes, string options = null)
        {
            ulong opened;
            Native.Check(walkmap_load(bytes, Count(bytes), ToUtf8(options), out opened));
            return new World(opened);
        }

        /// <summary>Worlds that were derived from this one, and crowds in it, go on.</summary>
        public void Dispose()
        {
            walkmap_close(handle); // a second time does no harm
            GC.SuppressFinalize(this);
        }

        /// <summary>Builds now what the unit's first query would wait for.</summary>
        public void Prepare(Unit unit = default(Unit)) => Check(walkmap_prepare(handle, ref Sized(ref unit)));

        /// <summary>Answers any query of the HTTP server by its name, from JSON to JSON.</summary>
        public string Ask(string name, string request = null)
        {
            var answer = new byte[4096];
            while (true)
            {
                UIntPtr length;
                int code = walkmap_ask(handle, ToUtf8(name), ToUtf8(request), answer, Count(answer), out length);
                if (code != BufferTooSmall)
                {
                    Check(code);
                    return Encoding.UTF8.GetString(answer, 0, (int)length);
                }
                answer = new byte[(int)length + 1];
            }
        }

        /// <summary>Finds the shortest route.</summary>
        public Route Path(Point from, Point to, Unit unit = default(Unit)) =>
            Path(new PathQuery { From = from, To = to }, unit);

        /// <summary>Finds the shortest route. If one is given, it is overwritten and returned.</summary>
        public Route Path(PathQuery query, Unit unit = default(Unit), Route route = null)
        {
            route = route ?? new Route();
            query.size = Size.PathQuery;
            while (true)
            {
                var head = new Native.Route { size = Size.Route };
                int code = walkmap_path(handle, ref Sized(ref unit), ref query,
                    ref head, ref route.points[0], ref route.links[0], Count(route.points));
                if (code != BufferTooSmall)
                {
                    Check(code);
                    route.head = head;
                    return route;
                }
                route.points = new Point[2 * head.pointCount];
                route.links = new int[2 * head.pointCount];
            }
        }

        /// <summary>Tells whether a route exists, without searching.</summary>
        public Status Reach(Point from, Point to, Unit unit = default(Unit))
        {
            Status status;
            Check(walkmap_reach(handle, ref Sized(ref unit), ref from, ref to, out status));
            return status;
        }

        /// <summary>The height of the floor that a point means, or null where there is none.</summary>
        public double? Height(Point point)
        {
            double height;
            Check(walkmap_height(handle, ref point, out height));
            return height == Point.NoHeight ? (double?)null : height;
        }

        /// <summary>Finds the nearest ground on which the unit can stand.</summary>
        public Find Nearest(Point point, Unit unit = default(Unit), double within = 0)
        {
            var find = new Find { size = Size.Find };
            Check(walkmap_nearest(handle, ref Sized(ref unit), ref point, within, ref find));
            return find;
        }

        /// <summary>Finds the nearest point at which the unit's ground ends.</summary>
        public Find Wall(Point point, Unit unit = default(Unit), double within = 0)
        {
            var find = new Find { size = Size.Find };
            Check(walkmap_wall(handle, ref Sized(ref unit), ref point, within, ref find));
            return find;
        }

        /// <summary>Fills an array with random points of the ground, if the status is Ok.</summary>
        public Status Random(Point[] points, Draw draw, Unit unit = default(Unit))
        {
            Status status;
            draw.size = Size.Draw;
            Check(walkmap_random(handle, ref Sized(ref unit), ref draw, points, Count(points), out status));
            return status;
        }

        /// <summary>Goes in a straight line along the ground, until it arrives or a wall stops it.</summary>
        public Stop Walk(Point from, Point to, Unit unit = default(Unit))
        {
            var stop = new Stop { size = Size.Stop };
            Check(walkmap_walk(handle, ref Sized(ref unit), ref from, ref to, ref stop));
            return stop;
        }

        /// <summary>Is like Walk, but spends what is left of the move along the walls that it meets.</summary>
        public Stop Slide(Point from, Point to, Unit unit = default(Unit))
        {
            var stop = new Stop { size = Size.Stop };
            Check(walkmap_slide(handle, ref Sized(ref unit), ref from, ref to, ref stop));
            return stop;
        }

        /// <summary>Tells whether a unit can have made a move, straight or round a corner.</summary>
        public Verdict CheckMove(MoveClaim claim, Unit unit = default(Unit))
        {
            var verdict = new Verdict { size = Size.Verdict };
            claim.size = Size.MoveClaim;
            Check(walkmap_check_move(handle, ref Sized(ref unit), ref claim, ref verdict));
            return verdict;
        }

        /// <summary>Tests a line of sight. An eye puts both ends that far above the floors of a mesh.</summary>
        public SightAnswer Sight(Point from, Point to, double eye = 0, Move move = Move.Walk)
        {
            var query = new SightQuery { size = Size.SightQuery, move = move, from = from, to = to, eye = eye };
            var view = new SightAnswer { size = Size.SightAnswer };
            Check(walkmap_sight(handle, ref query, ref view));
            return view;
        }

        /// <summary>Returns a new world with a round obstacle, on the storeys from low to high or else all.</summary>
        public World WithCircle(string id, Point centre, double radius, double low = 0, double high = 0) =>
            With(id, new Obstacle { shape = Shape.Circle, radius = radius, low = low, high = high }, centre);

        /// <summary>Is like WithCircle for a box with two opposite corners.</summary>
        public World WithBox(string id, Point a, Point b, double low = 0, double high = 0) =>
            With(id, new Obstacle { shape = Shape.Box, low = low, high = high }, a, b);

        /// <summary>Is like WithCircle for a polygon.</summary>
        public World WithPolygon(string id, Point[] corners, double low = 0, double high = 0) =>
            With(id, new Obstacle { shape = Shape.Polygon, low = low, high = high }, corners);

        /// <summary>Returns a new world without the obstacle, link or cost that has an id.</summary>
        public World Without(string id)
        {
            ulong changed;
            Check(walkmap_without(handle, ToUtf8(id), out changed));
            return new World(changed);
        }

        /// <summary>Returns a new world with the removals, obstacles, links and costs in some JSON.</summary>
        public World WithChanges(string changes)
        {
            ulong changed;
            Check(walkmap_with_changes(handle, ToUtf8(changes), out changed));
            return new World(changed);
        }

        /// <summary>The name by which the query "diff" takes this world as "before".</summary>
        public string Name => handle.ToString();

        World With(string id, Obstacle obstacle, params Point[] points)
        {
            ulong changed;
            obstacle.size = Size.Obstacle;
            Check(walkmap_with_obstacle(handle, ToUtf8(id), ref obstacle, points, Count(points), out changed));
            return new World(changed);
        }

        static ref Unit Sized(ref Unit unit)
        {
            unit.size = Size.Unit;
            return ref unit;
        }

        void Check(int code)
        {
            GC.KeepAlive(this); // or the finalizer could close the handle just before the call
            Native.Check(code);
        }
    }

    /// <summary>Agents that walk a world together without overlapping. Calls from several threads take turns.</summary>
    public sealed class Crowd : IDisposable
    {
        readonly ulong handle;

        /// <summary>A crowd without agents. Threads of 0 means one for each core.</summary>
        public Crowd(World world, int threads = 0, long planBudget = 0)
        {
            var options = new CrowdOptions { size = Size.CrowdOptions, threads = threads, planBudget = planBudget };
            Check(walkmap_crowd_new(world.handle, ref options, out handle));
            GC.KeepAlive(world);
        }

        ~Crowd() { walkmap_crowd_close(handle); }

        public void Dispose()
        {
            walkmap_crowd_close(handle); // a second time does no harm
            GC.SuppressFinalize(this);
        }

        /// <summary>Moves the crowd to another world of the same map, as after an obstacle was added.</summary>
        public void SetWorld(World world)
        {
            Check(walkmap_crowd_set_world(handle, world.handle));
            GC.KeepAlive(world);
        }

        /// <summary>Returns the id of a new agent.</summary>
        public long Add(Point at, Agent agent)
        {
            long id;
            agent.size = Size.Agent;
            Check(walkmap_crowd_add(handle, ref at, ref agent, out id));
            return id;
        }

        public void Update(long id, Agent agent)
        {
            agent.size = Size.Agent;
            Check(walkmap_crowd_update(handle, id, ref agent));
        }

        public void Teleport(long id, Point to) => Check(walkmap_crowd_teleport(handle, id, ref to));

        public void Remove(long id) => Check(walkmap_crowd_remove(handle, id));

        public void MoveTo(long id, Point goal, double within = 0) =>
            Check(walkmap_crowd_move_to(handle, id, ref goal, within));

        /// <summary>Sends an agent to the nearest goal by a flow field, which all with these goals share.</summary>
        public void MoveAlong(long id, Point[] goals, double within = 0) =>
            Check(walkmap_crowd_move_along(handle, id, goals, Count(goals), within));

        public void Follow(long id, long target, double within = 0) =>
            Check(walkmap_crowd_follow(handle, id, target, within));

        public void Steer(long id, GroundVector velocity) =>
            Check(walkmap_crowd_steer(handle, id, velocity.First, velocity.Second));

        public void Stop(long id) => Check(walkmap_crowd_stop(handle, id));

        public void Step(double seconds) => Check(walkmap_crowd_step(handle, seconds));

        public AgentView this[long id]
        {
            get
            {
                var view = new AgentView { size = Size.AgentView };
                Check(walkmap_crowd_agent(handle, id, ref view));
                return view;
            }
        }

        /// <summary>Lists all agents in a buffer, which is replaced if it is null or too small.</summary>
        public ArraySegment<AgentView> Agents(ref AgentView[] buffer) =>
            List(ref buffer, listAgents, Size.AgentView);

        /// <summary>Lists the events of the last step in a buffer, like Agents.</summary>
        public ArraySegment<CrowdEvent> Events(ref CrowdEvent[] buffer) =>
            List(ref buffer, listEvents, Size.CrowdEvent);

        delegate int Lister<T>(ulong crowd, ref T first, UIntPtr itemSize, UIntPtr capacity, out UIntPtr count);

        static readonly Lister<AgentView> listAgents = walkmap_crowd_agents;
        static readonly Lister<CrowdEvent> listEvents = walkmap_crowd_events;

        ArraySegment<T> List<T>(ref T[] buffer, Lister<T> list, uint itemSize) where T : struct
        {
            if (buffer == null || buffer.Length == 0) buffer = new T[1];
            while (true)
            {
                UIntPtr count;
                int code = list(handle, ref buffer[0], (UIntPtr)itemSize, Count(buffer), out count);
                if (code != BufferTooSmall)
                {
                    Check(code);
                    return new ArraySegment<T>(buffer, 0, (int)count);
                }
                buffer = new T[2 * (int)count];
            }
        }

        void Check(int code)
        {
            GC.KeepAlive(this); // or the finalizer could close the handle just before the call
            Native.Check(code);
        }
    }
}
