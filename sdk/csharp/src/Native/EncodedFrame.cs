using System.Runtime.InteropServices;

namespace Defilade.Native
{
    /// <summary>A <c>DefiladeFrameKind</c>.</summary>
    internal enum FrameKind
    {
        None = 0,
        Fresh = 1,
        Stale = 2,
    }

    /// <summary>A <c>DefiladeFrame</c>.</summary>
    [StructLayout(LayoutKind.Sequential)]
    internal readonly struct EncodedFrame
    {
        internal readonly FrameKind Kind;
        internal readonly OwnedBytes Result;
    }
}
