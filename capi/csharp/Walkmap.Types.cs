// The values of walkmap's C# wrapper. Each struct has the layout of its namesake in walkmap.h.
using System;
using System.Runtime.InteropServices;

namespace Walkmap
{
    public enum ErrorCode
    {
        Argument = -1, Handle = -2, Buffer = -3, File = -4, Malformed = -5,
        Unsupported = -6, Limit = -7, NoAgent = -8, OffGround = -9, Internal = -10,
    }

    public enum Move { Walk, Fly, Float, Amphibious }

    public enum Status { Ok, Partial, Unreachable, StartBlocked, GoalBlocked, TooLong, CutShort, NotFound }

    public enum Reason { None, StartOffGround, OffGround, WrongHeight, TooFar, Wall, NoWay }

    public enum DrawGround { Anywhere, Reachable, LargestPiece }

    public enum AgentState { Idle, Planning, Moving, OnLink, Arrived, Blocked, Unreachable, Stranded }

    public enum EventKind { Arrived, Blocked, Unreachable, EnteredLink, LeftLink, LostTarget, Displaced, Stranded }

    [Flags]
    public enum PathFlags { None = 0, Partial = 1, Follow = 2, DistanceOnly = 4, NoLinks = 8, MustReach = 16 }

    /// <summary>A bad file, or a question that makes no sense. That there is no route is a Status instead.</summary>
    public sealed class WalkmapException : Exception
    {
        public WalkmapException(ErrorCode code, string message) : base(message) { Code = code; }

        public ErrorCode Code { get; }
    }

    /// <summary>A place in the game's own coordinates.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Point
    {
        /// <summary>As the Y of a point on a mesh, it means the highest floor.</summary>
        public const double NoHeight = 1e300;

        public double X, Y, Z;

        /// <summary>The point of a mesh that is on the floor nearest to the height y.</summary>
        public Point(double x, double y, double z) { X = x; Y = y; Z = z; }

        /// <summary>A point on a grid.</summary>
        public static Point XY(double x, double y) => new Point(x, y, 0);

        /// <summary>The point of a mesh that is on the highest floor.</summary>
        public static Point XZ(double x, double z) => new Point(x, NoHeight, z);

        public override string ToString() =>
            Y == NoHeight ? FormattableString.Invariant($"{X},{Z}") : FormattableString.Invariant($"{X},{Y},{Z}");
    }

    /// <summary>A vector on the two ground axes: X and Z on a mesh, and X and Y on a grid.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct GroundVector
    {
        public double First, Second;

        public GroundVector(double first, double second) { First = first; Second = second; }
    }

    /// <summary>Who moves. The default is the smallest walker.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Unit
    {
        internal uint size;
        public Move Move;
        /// <summary>It keeps this far from walls.</summary>
        public double Radius;
        /// <summary>On a grid, the side of the square that it covers.</summary>
        public int SizeInCells;
        int anyAngle;
        /// <summary>The filter of a Detour mesh, as in dtQueryFilter.</summary>
        public uint Include, Exclude;

        public bool AnyAngle { get { return anyAngle != 0; } set { anyAngle = value ? 1 : 0; } }
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct PathQuery
    {
        internal uint size;
        public PathFlags Flags;
        public Point From, To;
        /// <summary>Move a blocked end to ground that is this near.</summary>
        public double Snap;
        /// <summary>End where this much of the way is left.</summary>
        public double StopWithin;
        /// <summary>Unless 0, give up on longer ways.</summary>
        public double MaxLength;
        /// <summary>Unless 0, give up after expanding this many nodes.</summary>
        public long Budget;
    }

    /// <summary>The answer to a PathQuery. One that is used again allocates nothing once it is large enough.</summary>
    public sealed class Route
    {
        internal Native.Route head;
        internal Point[] points = new Point[64];
        internal int[] links = new int[64];

        public Status Status => head.status;
        /// <summary>Seen from above, without links.</summary>
        public double Length => head.length;
        /// <summary>0 unless the route takes a link or the world has costs.</summary>
        public double Cost => head.cost;
        /// <summary>It ends within StopWithin of a goal to which no way leads.</summary>
        public bool CutOff => head.cutOff != 0;
        /// <summary>There may be a better route.</summary>
        public bool Unproved => head.unproved != 0;
        /// <summary>The ends and the turns. The next query into this route overwrites them.</summary>
        public ArraySegment<Point> Points => new ArraySegment<Point>(points, 0, head.pointCount);
        /// <summary>For each point, the link that is taken from it, or -1 where the unit walks on.</summary>
        public ArraySegment<int> Links => new ArraySegment<int>(links, 0, head.pointCount);
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Find
    {
        internal uint size;
        public Status Status;
        public Point Point;
        public double Distance;
        int otherStorey, reserved;

        /// <summary>The storey asked about has no such ground, and this is above or below it.</summary>
        public bool OtherStorey => otherStorey != 0;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Draw
    {
        internal uint size;
        public DrawGround Ground;
        /// <summary>Equal draws give equal points.</summary>
        public ulong Seed;
        /// <summary>For DrawGround.Reachable.</summary>
        public Point From;
        public Point Around;
        /// <summary>Unless 0, keep this near to Around.</summary>
        public double Within;
    }

    /// <summary>Where a move ended.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Stop
    {
        internal uint size;
        public Status Status;
        public Point Point;
        /// <summary>Points away from the last wall hit.</summary>
        public GroundVector Normal;
        int hit, reserved;

        public bool Hit => hit != 0;
    }

    /// <summary>A move that a client reports.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct MoveClaim
    {
        internal uint size;
        int linksAllowed;
        public Point From, To;
        /// <summary>The most that it can have walked: its speed times the time.</summary>
        public double Distance;
        /// <summary>Forgive this much beside, above or below the ground, and in the distance.</summary>
        public double Tolerance;
        /// <summary>Allow this much more above the ground.</summary>
        public double Jump;

        public bool LinksAllowed { get { return linksAllowed != 0; } set { linksAllowed = value ? 1 : 0; } }
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Verdict
    {
        internal uint size;
        int allowed;
        /// <summary>Where the unit now is. Check its next move from here.</summary>
        public Point Point;
        public double Length;
        public Reason Reason;
        int reserved;

        public bool Allowed => allowed != 0;
    }

    /// <summary>The answer to World.Sight.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct SightAnswer
    {
        internal uint size;
        int clear;
        /// <summary>Where the line ends.</summary>
        public Point Point;
        public double Distance;
        /// <summary>The index in the file of the triangle that blocks, or -1.</summary>
        public int Triangle;
        int obstacle;

        public bool Clear => clear != 0;
        public bool BlockedByObstacle => obstacle != 0;
    }

    /// <summary>What a member of a crowd is like. Only Radius and Speed have no default: see walkmap_agent.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Agent
    {
        internal uint size;
        public Move Move;
        public double Radius, Speed, Acceleration, Height, Clearance, Snap;
        public int Priority, Layer;
        public uint Ignores, Include, Exclude;
        int reserved;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct AgentView
    {
        internal uint size;
        public AgentState State;
        public long Id;
        public Point Position;
        public GroundVector Velocity;
        int crowded, reserved;

        /// <summary>It rests short of its goal, because others fill the room there.</summary>
        public bool Crowded => crowded != 0;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct CrowdEvent
    {
        internal uint size;
        public EventKind Kind;
        public long Agent;
        /// <summary>The position of the link in the answer to "links", if it has an id; or else -1.</summary>
        public int Link;
        int reserved;
    }
}
