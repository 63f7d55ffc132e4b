// Times the calls that golang/main.go makes, from C#.
using System;
using System.Diagnostics;
using Walkmap;

static class Calls
{
    const int Rounds = 300, CallsInARound = 500;

    static void Main(string[] args)
    {
        World world = World.Open(args[0], "{\"index\": \"off\"}");
        var unit = new Unit { Radius = 4.5 };
        Point from = new Point(-330, 80, 110), to = new Point(-327, 80, 108), far = new Point(-300, 80, 40);
        var route = new Route();

        Measure("height", () => world.Height(from).Value);
        Measure("nearest", () => world.Nearest(from, unit).Point.Y);
        Measure("slide", () => world.Slide(from, to, unit).Point.Y);
        Measure("move", () =>
            world.CheckMove(new MoveClaim { From = from, To = to, Distance = 5, Tolerance = 2 }, unit).Length);
        Measure("sight", () => world.Sight(from, far, eye: 15).Distance);
        Measure("path", () => world.Path(new PathQuery { From = from, To = far }, unit, route).Length);
    }

    static void Measure(string name, Func<double> call)
    {
        long best = long.MaxValue;
        for (int round = 0; round < Rounds; round++)
        {
            long start = Stopwatch.GetTimestamp();
            for (int i = 0; i < CallsInARound; i++) call();
            best = Math.Min(best, Stopwatch.GetTimestamp() - start);
        }
        double nanoseconds = best * 1e9 / Stopwatch.Frequency / CallsInARound;
        Console.WriteLine(FormattableString.Invariant($"{name} {nanoseconds:F0} {call():F6}"));
    }
}
