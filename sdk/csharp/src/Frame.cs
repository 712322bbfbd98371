using Defilade.V1;

namespace Defilade
{
    /// <summary>What a game gets for a tick. It is the game's to keep.</summary>
    public readonly struct Frame
    {
        internal Frame(TickResult result, bool isStale)
        {
            Result = result;
            IsStale = isStale;
        }

        /// <summary>The actors, and all that has happened since the last frame that was not stale.</summary>
        public TickResult Result { get; }

        /// <summary>No result came in time. These are the last outputs, moving by each actor's raw input.</summary>
        public bool IsStale { get; }
    }
}
