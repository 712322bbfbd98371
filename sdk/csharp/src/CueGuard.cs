using System;
using Defilade.Native;
using Defilade.V1;

namespace Defilade
{
    /// <summary>Keeps an effect from playing twice.</summary>
    public static class CueGuard
    {
        /// <summary>
        /// Whether an event is a cue that this machine is to play. The actors with the handles in
        /// <paramref name="local"/> are controlled here, and have played their predicted cues already.
        /// </summary>
        public static unsafe bool ShouldPlay(Event happened, ReadOnlySpan<uint> local)
        {
            if ((happened ?? throw new ArgumentNullException(nameof(happened))).Cue is not { } cue)
            {
                return false;
            }
            byte predicted = cue.Predicted ? (byte)1 : (byte)0;
            fixed (uint* handles = local)
            {
                return Abi.defilade_should_play_cue(happened.Actor, predicted, handles, (nuint)local.Length) != 0;
            }
        }
    }
}
