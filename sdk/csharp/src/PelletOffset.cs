using System.Runtime.InteropServices;
using Defilade.Native;

namespace Defilade
{
    /// <summary>
    /// Where a pellet goes: along <c>aim + Right * R + Up * U</c>, where <c>aim</c> is a unit vector,
    /// <c>R</c> is the level unit vector to its right, and <c>U</c> is the upward one across both.
    /// </summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct PelletOffset
    {
        /// <summary>The part of <c>R</c>.</summary>
        public double Right { get; }

        /// <summary>The part of <c>U</c>.</summary>
        public double Up { get; }

        /// <summary>Predicts a pellet from the session's seed, the shooter's handle and the present spread.</summary>
        public static PelletOffset Predict(ulong seed, uint handle, ulong shotId, uint pellet, double spreadDegrees) =>
            Abi.defilade_pellet_offset(seed, handle, shotId, pellet, spreadDegrees);
    }
}
