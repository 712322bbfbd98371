using System;
using System.Collections.Generic;
using System.Threading;
using Defilade.Native;
using Defilade.V1;

namespace Defilade
{
    /// <summary>
    /// Follows a session, from one thread at a time: a baseline, then updates, and last its close. If it
    /// is read too slowly, it gets a gap and a new baseline.
    /// </summary>
    public sealed class Watcher : IDisposable
    {
        private readonly WatcherHandle _handle;

        internal Watcher(WatcherHandle handle) => _handle = handle;

        /// <summary>The name tables, as of the latest message.</summary>
        public Names Names { get; } = new();

        /// <summary>
        /// The next message, or null if none comes by the deadline, and after the close. A deadline of
        /// zero never waits.
        /// </summary>
        public WatchResponse? Next(TimeSpan deadline)
        {
            Errors.Check(Abi.defilade_watcher_next(_handle, Seconds.Of(deadline), out OwnedBytes encoded));
            WatchResponse? message = encoded.IsNull ? null : encoded.Take(WatchResponse.Parser);
            if ((message?.Baseline?.Names ?? message?.Update?.Names) is { } names)
            {
                Names.Learn(names);
            }
            return message;
        }

        /// <summary>Waits for each message in turn, up to and with the close.</summary>
        public IEnumerable<WatchResponse> ReadAll()
        {
            while (Next(Timeout.InfiniteTimeSpan) is { } message)
            {
                yield return message;
            }
        }

        /// <summary>Stops watching. It does not wake a thread that waits for a message.</summary>
        public void Dispose() => _handle.Dispose();
    }
}
