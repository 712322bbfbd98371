using System;
using System.Collections.Generic;
using Defilade.Native;
using Defilade.V1;

namespace Defilade
{
    /// <summary>Numbers one actor's rounds, and gathers their claims until it is time to send them.</summary>
    public sealed class ClaimBatcher : IDisposable
    {
        private readonly BatcherHandle _handle;

        /// <summary>A batcher for the actor with this id. The terms are its output's <c>Weapon.Claims</c>.</summary>
        public ClaimBatcher(string actor, ClaimTerms terms)
        {
            using var encoded = new Encoded(terms, nameof(terms));
            Errors.Check(Abi.defilade_claim_batcher_new(Utf8.Of(actor, nameof(actor)), encoded.Bytes, out IntPtr made));
            _handle = new BatcherHandle(made);
        }

        /// <summary>The id that the next claim gets, from which its spread is predicted.</summary>
        public ulong NextShotId => Abi.defilade_claim_batcher_next_shot_id(_handle);

        /// <summary>Takes up the terms of a later output, so that a retune reaches the client.</summary>
        public void Follow(ClaimTerms terms)
        {
            using var encoded = new Encoded(terms, nameof(terms));
            Errors.Check(Abi.defilade_claim_batcher_follow(_handle, encoded.Bytes));
        }

        /// <summary>
        /// Adds a copy of a claim, with its actor and its id filled in, at a time on any steady clock. Give
        /// it a <c>FiredTime</c>: <c>SecondsAgo</c> would not count the wait.
        /// </summary>
        public void Push(ClaimShot claim, double nowSeconds)
        {
            using var encoded = new Encoded(claim, nameof(claim));
            Errors.Check(Abi.defilade_claim_batcher_push(_handle, encoded.Bytes, nowSeconds));
        }

        /// <summary>The commands to send now, often none. Call it once a frame, after that frame's rounds.</summary>
        public IReadOnlyList<Command> Poll(double nowSeconds) =>
            Commands(Abi.defilade_claim_batcher_poll(_handle, nowSeconds));

        /// <summary>All that wait, as before the weapon is dropped.</summary>
        public IReadOnlyList<Command> Flush() => Commands(Abi.defilade_claim_batcher_flush(_handle));

        /// <summary>Frees the batcher, with the claims that wait in it.</summary>
        public void Dispose() => _handle.Dispose();

        private static IReadOnlyList<Command> Commands(OwnedBytes tick) =>
            tick.IsNull ? Array.Empty<Command>() : tick.Take(Tick.Parser).Commands;
    }
}
