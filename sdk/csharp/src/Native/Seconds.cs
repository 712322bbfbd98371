using System;
using System.Threading;

namespace Defilade.Native
{
    /// <summary>Waits as the library takes them, where any negative one is endless.</summary>
    internal static class Seconds
    {
        internal const double Endless = -1;

        /// <summary>A frame that is over its budget has a negative time left, and must not hang.</summary>
        internal static double Of(TimeSpan wait) =>
            wait == Timeout.InfiniteTimeSpan ? Endless : Math.Max(wait.TotalSeconds, 0);
    }
}
