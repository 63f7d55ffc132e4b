// Tests what the C# wrapper adds to the library, and what the example leaves out: Contract EXAMPLES HEADER
using System;
using System.IO;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Text;
using System.Text.RegularExpressions;
using System.Threading.Tasks;
using Walkmap;

static class Contract
{
    static readonly Point camp = Point.XZ(-330, 110), well = Point.XZ(-300, 40), ford = Point.XZ(10, 200);

    static void Main(string[] args)
    {
        EnumsHaveTheHeadersNumbers(File.ReadAllText(args[1]));
        using (var world = World.Open(Path.Combine(args[0], "мост 橋.walkmap")))
        {
            ErrorsAreExceptions(world);
            BuffersGrow(world);
            ShapesBlock(world);
            AgentsTakeOrders(world);
            ThreadsShareAWorldWithTheCollector(world);
        }
        Console.WriteLine("ok: the contract of the C# wrapper");
    }

    static void Expect(bool holds, [CallerLineNumber] int line = 0)
    {
        if (!holds) throw new Exception($"Contract.cs:{line} does not hold");
    }

    static T Thrown<T>(Action call) where T : Exception
    {
        try { call(); } catch (T e) { return e; }
        throw new Exception($"no {typeof(T)} was thrown");
    }

    static void EnumsHaveTheHeadersNumbers(string header)
    {
        Type[] types =
        {
            typeof(ErrorCode), typeof(Move), typeof(Status), typeof(Reason),
            typeof(DrawGround), typeof(AgentState), typeof(EventKind), typeof(PathFlags),
        };
        string[] prefixes = { "ERROR", "MOVE", "STATUS", "REASON", "DRAW", "STATE", "EVENT", "PATH" };
        for (int i = 0; i < types.Length; i++)
        {
            MatchCollection constants = Regex.Matches(header, $@"WALKMAP_{prefixes[i]}_(\w+) = (-?\d+)");
            Expect(constants.Count > 0);
            foreach (Match constant in constants)
            {
                object value = Enum.Parse(types[i], constant.Groups[1].Value.Replace("_", ""), ignoreCase: true);
                Expect((int)value == int.Parse(constant.Groups[2].Value));
            }
        }
    }

    static void ErrorsAreExceptions(World world)
    {
        var missing = Thrown<WalkmapException>(() => World.Open("нет 無"));
        Expect(missing.Code == ErrorCode.File && missing.Message.Contains("нет 無"));
        Expect(Thrown<WalkmapException>(() => World.Load(null)).Code == ErrorCode.Argument);
        Thrown<ArgumentException>(() => World.Open("map\0.txt"));
        Expect(world.Height(Point.XZ(9000, 0)) == null && World.Version.Length > 0);

        World room = World.Load(Encoding.UTF8.GetBytes("type octile\nheight 1\nwidth 3\nmap\n.@.\n"));
        Expect(room.Reach(Point.XY(0, 0), Point.XY(2, 0)) == Status.Unreachable);
        World linked = room.WithChanges("{\"links\": [{\"from\": [0, 0], \"to\": [2, 0], \"cost\": 5}]}");
        Route route = linked.Path(Point.XY(0, 0), Point.XY(2, 0));
        Expect(route.Cost == 5 && route.Links.First() == 0);
        room.Dispose();
        room.Dispose();
        Expect(Thrown<WalkmapException>(() => room.Prepare()).Code == ErrorCode.Handle);
    }

    static void BuffersGrow(World world)
    {
        var route = new Route();
        var query = new PathQuery { From = camp, To = ford, Flags = PathFlags.Follow };
        world.Path(query, new Unit { Radius = 4.5 }, route);
        Expect(route.Points.Count > 64 && route.Points.Last().X == ford.X && route.Links.All(link => link == -1));
        Expect(world.Path(new PathQuery { From = camp, To = well }, route: route).Points.Count == 2);
        string many = world.Ask("random", "{\"count\": 500}");
        Expect(many.Length > 4096 && many.EndsWith("]]}"));
    }

    static void ShapesBlock(World world)
    {
        Point a = Point.XZ(-310, 30), b = Point.XZ(-290, 50), c = Point.XZ(-290, 20);
        World boxed = world.WithBox("crate", a, b);
        Expect(boxed.Reach(camp, well) == Status.GoalBlocked);
        Expect(boxed.Wall(Point.XZ(-312, 40)).Distance < 2.01);
        Expect(boxed.Without("crate").Reach(camp, well) == Status.Ok);
        Expect(world.WithBox(null, a, b, low: 500, high: 600).Reach(camp, well) == Status.Ok);
        Expect(world.WithPolygon(null, new[] { a, b, c }).Reach(camp, Point.XZ(-295, 35)) == Status.GoalBlocked);
    }

    static void AgentsTakeOrders(World world)
    {
        using (var crowd = new Crowd(world, threads: 1))
        {
            var agent = new Agent { Radius = 4.5, Speed = 30 };
            long leader = crowd.Add(well, agent), follower = crowd.Add(ford, agent);
            crowd.Teleport(leader, camp);
            crowd.Update(leader, new Agent { Radius = 4.5, Speed = 2 });
            crowd.Steer(leader, new GroundVector(0, -9));
            crowd.MoveAlong(follower, new[] { well });
            crowd.SetWorld(world.WithCircle(null, Point.XZ(-315, 75), 5));
            for (int tick = 0; tick < 20; tick++) crowd.Step(0.05);
            Expect(Math.Abs(crowd[leader].Velocity.Second + 2) < 0.01 && crowd[follower].State == AgentState.Moving);

            CrowdEvent[] events = null;
            crowd.Stop(leader);
            crowd.Follow(follower, leader);
            crowd.Remove(leader);
            crowd.Step(0.05);
            Expect(crowd.Events(ref events).Any(e => e.Kind == EventKind.LostTarget && e.Agent == follower));
        }
    }

    // Both runtimes use signals: to stop threads, and for null references.
    static void ThreadsShareAWorldWithTheCollector(World world)
    {
        double length = world.Path(camp, ford).Length;
        Parallel.For(0, 200, i =>
        {
            Expect(Math.Abs(world.WithChanges("{}").Path(camp, ford).Length - length) < 1e-3);
            Route none = i < 0 ? new Route() : null;
            Thrown<NullReferenceException>(() => Expect(none.Length == 0));
            if (i % 20 == 0) GC.Collect();
        });
    }
}
