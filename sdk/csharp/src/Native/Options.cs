using System;
using System.Runtime.InteropServices;
using System.Threading;

namespace Defilade.Native
{
    /// <summary>A <c>DefiladeOptions</c>, in which a zero stands for the default.</summary>
    [StructLayout(LayoutKind.Sequential)]
    internal readonly unsafe struct Options
    {
        private readonly nuint _size;
        private readonly byte* _endpoint;
        private readonly byte* _token;
        private readonly byte* _caFile;
        private readonly double _retryForSeconds;
        private readonly double _resumeTimeoutSeconds;
        private readonly byte _noResume;
        private readonly nuint _resumeTailBytes;

        internal Options(byte* endpoint, byte* token, byte* caFile, TimeSpan? retryFor, ResumePolicy? resume)
        {
            _size = (nuint)sizeof(Options);
            _endpoint = endpoint;
            _token = token;
            _caFile = caFile;
            _retryForSeconds = Patience(retryFor);
            _resumeTimeoutSeconds = Patience(resume?.Timeout);
            _noResume = resume is null ? (byte)1 : (byte)0;
            _resumeTailBytes = resume is null ? 0 : (nuint)Math.Max(resume.TailBytes, 1);
        }

        private static double Patience(TimeSpan? wait) => wait switch
        {
            null => 0,
            { } time when time == Timeout.InfiniteTimeSpan => double.PositiveInfinity,
            { } time => time > TimeSpan.Zero ? time.TotalSeconds : -1,
        };
    }
}
