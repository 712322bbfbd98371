using System;
using Defilade.Native;
using Defilade.V1;

namespace Defilade
{
    /// <summary>What to do with the stream that carries a player's messages.</summary>
    public enum LinkAction
    {
        /// <summary>Nothing.</summary>
        None = 0,

        /// <summary>Start a new stream, with a new carrier. No message of an earlier one may reach the player now.</summary>
        Dial = 1,

        /// <summary>The stream is no longer needed, once the messages that are left to poll have been sent.</summary>
        HangUp = 2,
    }

    /// <summary>
    /// A player with no socket, thread or clock, whose messages the game carries to and from a
    /// <see cref="Carrier"/>. Its times are on any one steady clock. It is for one thread at a time.
    /// </summary>
    public sealed class CarriedPlayer : IDisposable
    {
        private readonly CarriedPlayerHandle _handle;

        /// <summary>A player that will join with this ticket.</summary>
        public CarriedPlayer(string ticket, Prediction prediction = Prediction.On)
            : this(new Hello { Ticket = ticket ?? throw new ArgumentNullException(nameof(ticket)) }, prediction) { }

        /// <summary>The same, for a player who has more to say, such as that it needs no meshes.</summary>
        public CarriedPlayer(Hello hello, Prediction prediction = Prediction.On)
        {
            using var encoded = new Encoded(hello, nameof(hello));
            byte noPrediction = prediction == Prediction.Off ? (byte)1 : (byte)0;
            Errors.Check(Abi.defilade_carried_player_new(encoded.Bytes, noPrediction, out IntPtr made));
            _handle = new CarriedPlayerHandle(made);
        }

        /// <summary>The name tables, as of the latest frame.</summary>
        public Names Names { get; } = new();

        /// <summary>
        /// Says what to do with the stream. Call it in each frame, after the messages that have arrived, and
        /// about once a second while no frames are drawn.
        /// </summary>
        public LinkAction PollLink(double nowSeconds)
        {
            Errors.Check(Abi.defilade_carried_player_poll_link(_handle, nowSeconds, out LinkAction action));
            return action;
        }

        /// <summary>Takes one message from the carrier. One that it cannot use ends the player, as its frames then say.</summary>
        public unsafe void HandleMessage(ReadOnlySpan<byte> message, double nowSeconds)
        {
            fixed (byte* data = message)
            {
                var lent = new Bytes(data, message.Length);
                Errors.Check(Abi.defilade_carried_player_handle_message(_handle, lent, nowSeconds));
            }
        }

        /// <summary>Notes that the stream has failed or ended. The cause is for the player to read, if it cannot join again.</summary>
        public void HandleLinkLost(string cause, double nowSeconds) =>
            Errors.Check(Abi.defilade_carried_player_handle_link_lost(_handle, Utf8.Of(cause, nameof(cause)), nowSeconds));

        /// <summary>As <see cref="Player.Advance"/>.</summary>
        public PlayerFrame Advance(Controls controls, double nowSeconds)
        {
            using var encoded = new Encoded(controls, nameof(controls));
            Errors.Check(Abi.defilade_carried_player_advance(_handle, encoded.Bytes, nowSeconds, out OwnedBytes got));
            PlayerFrame frame = got.Take(PlayerFrame.Parser);
            Names.Learn(frame.Names);
            return frame;
        }

        /// <summary>
        /// The next message for the carrier. Call it at the end of each frame, until it gives null. An empty
        /// message must be sent too.
        /// </summary>
        public byte[]? PollMessage()
        {
            Errors.Check(Abi.defilade_carried_player_poll_message(_handle, out OwnedBytes message));
            return message.IsNull ? null : message.TakeArray();
        }

        /// <summary>Gives up the actor. Send the messages that are left to poll.</summary>
        public void Leave() => Errors.Check(Abi.defilade_carried_player_leave(_handle));

        /// <summary>Frees the player.</summary>
        public void Dispose() => _handle.Dispose();
    }
}
