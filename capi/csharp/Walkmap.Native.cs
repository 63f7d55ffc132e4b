// The functions of walkmap.h. Every argument is blittable, so a call copies nothing.
using System;
using System.Runtime.InteropServices;
using System.Security;
using System.Text;

namespace Walkmap
{
    [SuppressUnmanagedCodeSecurity]
    static class Native
    {
        const string Library = "walkmap"; // libwalkmap.so or walkmap.dll

        internal const int BufferTooSmall = (int)ErrorCode.Buffer;

        internal enum Shape { Circle, Box, Polygon }

#pragma warning disable 649 // the library sets these fields
        [StructLayout(LayoutKind.Sequential)]
        internal struct Route
        {
            internal uint size;
            internal Status status;
            internal double length, cost;
            internal int pointCount, linkCount, cutOff, unproved;
        }
#pragma warning restore 649

        [StructLayout(LayoutKind.Sequential)]
        internal struct Obstacle
        {
            internal uint size;
            internal Shape shape;
            internal double radius, low, high;
        }

        [StructLayout(LayoutKind.Sequential)]
        internal struct SightQuery
        {
            internal uint size;
            internal Move move;
            internal Point from, to;
            internal double eye;
        }

        [StructLayout(LayoutKind.Sequential)]
        internal struct CrowdOptions
        {
            internal uint size;
            internal int threads;
            internal long planBudget;
        }

        internal static class Size
        {
            internal static readonly uint Agent = Of(typeof(Agent));
            internal static readonly uint AgentView = Of(typeof(AgentView));
            internal static readonly uint MoveClaim = Of(typeof(MoveClaim));
            internal static readonly uint CrowdEvent = Of(typeof(CrowdEvent));
            internal static readonly uint CrowdOptions = Of(typeof(CrowdOptions));
            internal static readonly uint Draw = Of(typeof(Draw));
            internal static readonly uint Find = Of(typeof(Find));
            internal static readonly uint Obstacle = Of(typeof(Obstacle));
            internal static readonly uint PathQuery = Of(typeof(PathQuery));
            internal static readonly uint Route = Of(typeof(Route));
            internal static readonly uint SightQuery = Of(typeof(SightQuery));
            internal static readonly uint Stop = Of(typeof(Stop));
            internal static readonly uint Unit = Of(typeof(Unit));
            internal static readonly uint Verdict = Of(typeof(Verdict));
            internal static readonly uint SightAnswer = Of(typeof(SightAnswer));

            static uint Of(Type type) => (uint)Marshal.SizeOf(type);
        }

        internal static void Check(int code)
        {
            if (code != 0) throw new WalkmapException((ErrorCode)code, FromUtf8(walkmap_last_error()));
        }

        internal static byte[] ToUtf8(string text)
        {
            if (text == null) return null;
            if (text.IndexOf('\0') >= 0) throw new ArgumentException("C would end this text at its zero character.");
            return Encoding.UTF8.GetBytes(text + "\0");
        }

        internal static string FromUtf8(IntPtr text)
        {
            int length = 0;
            while (Marshal.ReadByte(text, length) != 0) length++;
            var bytes = new byte[length];
            Marshal.Copy(text, bytes, 0, length);
            return Encoding.UTF8.GetString(bytes);
        }

        internal static UIntPtr Count(Array items) => (UIntPtr)(uint)(items?.Length ?? 0);

        [DllImport(Library)]
        internal static extern IntPtr walkmap_last_error();

        [DllImport(Library)]
        internal static extern IntPtr walkmap_version();

        [DllImport(Library)]
        internal static extern int walkmap_open(byte[] path, byte[] options, out ulong world);

        [DllImport(Library)]
        internal static extern int walkmap_load(byte[] bytes, UIntPtr length, byte[] options, out ulong world);

        [DllImport(Library)]
        internal static extern int walkmap_close(ulong world);

        [DllImport(Library)]
        internal static extern int walkmap_prepare(ulong world, ref Unit unit);

        [DllImport(Library)]
        internal static extern int walkmap_ask(ulong world, byte[] name, byte[] request,
            [Out] byte[] answer, UIntPtr capacity, out UIntPtr length);

        [DllImport(Library)]
        internal static extern int walkmap_with_obstacle(ulong world, byte[] id, ref Obstacle obstacle,
            Point[] points, UIntPtr count, out ulong changed);

        [DllImport(Library)]
        internal static extern int walkmap_without(ulong world, byte[] id, out ulong changed);

        [DllImport(Library)]
        internal static extern int walkmap_with_changes(ulong world, byte[] changes, out ulong changed);

        [DllImport(Library)]
        internal static extern int walkmap_path(ulong world, ref Unit unit, ref PathQuery query,
            ref Route route, ref Point points, ref int links, UIntPtr capacity);

        [DllImport(Library)]
        internal static extern int walkmap_reach(ulong world, ref Unit unit,
            ref Point from, ref Point to, out Status status);

        [DllImport(Library)]
        internal static extern int walkmap_height(ulong world, ref Point point, out double height);

        [DllImport(Library)]
        internal static extern int walkmap_nearest(ulong world, ref Unit unit,
            ref Point point, double within, ref Find find);

        [DllImport(Library)]
        internal static extern int walkmap_wall(ulong world, ref Unit unit,
            ref Point point, double within, ref Find find);

        [DllImport(Library)]
        internal static extern int walkmap_random(ulong world, ref Unit unit, ref Draw draw,
            [Out] Point[] points, UIntPtr count, out Status status);

        [DllImport(Library)]
        internal static extern int walkmap_walk(ulong world, ref Unit unit,
            ref Point from, ref Point to, ref Stop stop);

        [DllImport(Library)]
        internal static extern int walkmap_slide(ulong world, ref Unit unit,
            ref Point from, ref Point to, ref Stop stop);

        [DllImport(Library)]
        internal static extern int walkmap_check_move(ulong world, ref Unit unit, ref MoveClaim claim,
            ref Verdict verdict);

        [DllImport(Library)]
        internal static extern int walkmap_sight(ulong world, ref SightQuery query, ref SightAnswer view);

        [DllImport(Library)]
        internal static extern int walkmap_crowd_new(ulong world, ref CrowdOptions options, out ulong crowd);

        [DllImport(Library)]
        internal static extern int walkmap_crowd_close(ulong crowd);

        [DllImport(Library)]
        internal static extern int walkmap_crowd_set_world(ulong crowd, ulong world);

        [DllImport(Library)]
        internal static extern int walkmap_crowd_add(ulong crowd, ref Point at, ref Agent agent, out long id);

        [DllImport(Library)]
        internal static extern int walkmap_crowd_update(ulong crowd, long id, ref Agent agent);

        [DllImport(Library)]
        internal static extern int walkmap_crowd_teleport(ulong crowd, long id, ref Point to);

        [DllImport(Library)]
        internal static extern int walkmap_crowd_remove(ulong crowd, long id);

        [DllImport(Library)]
        internal static extern int walkmap_crowd_move_to(ulong crowd, long id, ref Point goal, double within);

        [DllImport(Library)]
        internal static extern int walkmap_crowd_move_along(ulong crowd, long id,
            Point[] goals, UIntPtr count, double within);

        [DllImport(Library)]
        internal static extern int walkmap_crowd_follow(ulong crowd, long id, long target, double within);

        [DllImport(Library)]
        internal static extern int walkmap_crowd_steer(ulong crowd, long id, double first, double second);

        [DllImport(Library)]
        internal static extern int walkmap_crowd_stop(ulong crowd, long id);

        [DllImport(Library)]
        internal static extern int walkmap_crowd_step(ulong crowd, double seconds);

        [DllImport(Library)]
        internal static extern int walkmap_crowd_agent(ulong crowd, long id, ref AgentView view);

        [DllImport(Library)]
        internal static extern int walkmap_crowd_agents(ulong crowd,
            ref AgentView views, UIntPtr itemSize, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library)]
        internal static extern int walkmap_crowd_events(ulong crowd,
            ref CrowdEvent events, UIntPtr itemSize, UIntPtr capacity, out UIntPtr count);
    }
}
