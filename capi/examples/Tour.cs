// Asks what a game server asks, on examples/bridge.WM or a file prepared from it: Tour MAP
using System;
using Walkmap;

static class Tour
{
    static readonly Unit unit = new Unit { Radius = 4.5 };
    static readonly Point camp = Point.XZ(-330, 110), well = Point.XZ(-300, 40), ford = Point.XZ(10, 200);

    static int Main(string[] args)
    {
        if (args.Length != 1)
        {
            Console.Error.WriteLine("usage: Tour MAP");
            return 2;
        }
        try
        {
            using (var world = World.Open(args[0]))
            {
                Print(world.Path(camp, ford, unit));
                Ground(world);
                Moves(world);
                Tower(world);
                SwapPlaces(world);
                Console.WriteLine(world.Ask("wall", "{\"point\": [-330, 110]}"));
            }
            return 0;
        }
        catch (WalkmapException e)
        {
            Console.Error.WriteLine($"Tour: {e.Message}");
            return 1;
        }
    }

    static void Ground(World world)
    {
        Print($"height {world.Height(camp):F6}");
        Print("nearest", world.Nearest(Point.XZ(-215, 45), unit).Point);

        var spawns = new Point[3];
        if (world.Random(spawns, new Draw { Seed = 7 }, unit) != Status.Ok) return;
        foreach (Point spawn in spawns) Print("random", spawn);
    }

    static void Moves(World world)
    {
        Point from = Point.XZ(-330, 60), to = Point.XZ(-200, 80);
        Print("walk", world.Walk(from, to, unit).Point);
        Stop stop = world.Slide(from, to, unit);
        Print("slide", stop.Point);
        Print($"wall {Bit(stop.Hit)} {stop.Normal.First:F6} {stop.Normal.Second:F6}");

        Verdict verdict = world.CheckMove(new MoveClaim { From = camp, To = well, Distance = 30 }, unit);
        Print($"move {Bit(verdict.Allowed)} {Bit(verdict.Reason == Reason.TooFar)} {verdict.Length:F6}");
    }

    static void Tower(World world)
    {
        using (World built = world.WithCircle("tower", Point.XZ(-315, 75), 10))
        {
            Print(built.Path(camp, well, unit));
            SightAnswer view = built.Sight(camp, well, eye: 15);
            Print($"sight {Bit(view.Clear)} {view.Distance:F6}");
        }
    }

    static void SwapPlaces(World world)
    {
        using (var crowd = new Crowd(world))
        {
            var agent = new Agent { Radius = 4.5, Speed = 30 };
            crowd.MoveTo(crowd.Add(camp, agent), well);
            crowd.MoveTo(crowd.Add(well, agent), camp);
            for (int tick = 0; tick < 40; tick++) crowd.Step(0.05);

            AgentView[] buffer = null;
            foreach (AgentView view in crowd.Agents(ref buffer)) Print("agent", view.Position);
        }
    }

    static void Print(Route route)
    {
        Print($"route {Bit(route.Status == Status.Ok)} {route.Length:F6}");
        foreach (Point turn in route.Points) Print("turn", turn);
    }

    static void Print(string label, Point p) => Print($"{label} {p.X:F6} {p.Y:F6} {p.Z:F6}");

    static void Print(FormattableString line) => Console.WriteLine(FormattableString.Invariant(line));

    static int Bit(bool b) => b ? 1 : 0;
}
