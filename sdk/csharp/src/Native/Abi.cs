using System;
using System.Runtime.InteropServices;

namespace Defilade.Native
{
    /// <summary>
    /// The functions of defilade.h. One that can fail returns an error for <see cref="Errors.Check"/>.
    /// A C <c>bool</c> is a byte here, and text is an array from <see cref="Utf8"/>.
    /// </summary>
    internal static unsafe class Abi
    {
        private const string Library = "defilade_c";
        private const CallingConvention C = CallingConvention.Cdecl;

        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr defilade_version();

        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr defilade_connect(Options* options, out IntPtr client);

        [DllImport(Library, CallingConvention = C)]
        internal static extern void defilade_client_free(IntPtr client);

        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr defilade_upload_level(ClientHandle client, Bytes file, out OwnedBytes reply);

        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr defilade_list_sessions(ClientHandle client, out OwnedBytes reply);

        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr defilade_get_session(ClientHandle client, byte[] sessionId, out OwnedBytes reply);

        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr defilade_check_permission(
            ClientHandle client, byte[] sessionId, byte[] actor, byte[] action, out OwnedBytes reply);

        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr defilade_export_snapshot(
            ClientHandle client, byte[] sessionId, out OwnedBytes reply);

        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr defilade_save_recording(
            ClientHandle client, byte[] sessionId, out OwnedBytes reply);

        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr defilade_retune(ClientHandle client, byte[] sessionId, byte[] tuning);

        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr defilade_close_session(ClientHandle client, byte[] sessionId);

        [DllImport(Library, CallingConvention = C)]
        internal static extern ErrorKind defilade_error_kind(IntPtr error);

        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr defilade_error_message(IntPtr error);

        [DllImport(Library, CallingConvention = C)]
        internal static extern Bytes defilade_error_refusal(IntPtr error);

        [DllImport(Library, CallingConvention = C)]
        internal static extern int defilade_error_close_reason(IntPtr error);

        [DllImport(Library, CallingConvention = C)]
        internal static extern void defilade_error_free(IntPtr error);

        [DllImport(Library, CallingConvention = C)]
        internal static extern void defilade_buffer_free(OwnedBytes* buffer);

        [DllImport(Library, CallingConvention = C)]
        internal static extern void defilade_answer_set(IntPtr answer, Bytes encoded);

        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr defilade_open(ClientHandle client, Bytes open, out IntPtr session);

        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr defilade_take_over(
            ClientHandle client, byte[] sessionId, byte[] resumeToken, out IntPtr session);

        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr defilade_session_submit(SessionHandle session, Bytes tick);

        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr defilade_session_poll(
            SessionHandle session, IntPtr callback, IntPtr user, out EncodedFrame frame);

        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr defilade_session_tick(
            SessionHandle session, Bytes tick, double deadlineSeconds,
            IntPtr callback, IntPtr user, out EncodedFrame frame);

        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr defilade_session_close(SessionHandle session, out ulong stateHash);

        [DllImport(Library, CallingConvention = C)]
        internal static extern void defilade_session_free(IntPtr session);

        [DllImport(Library, CallingConvention = C)]
        internal static extern OwnedBytes defilade_session_opened(SessionHandle session);

        [DllImport(Library, CallingConvention = C)]
        internal static extern OwnedBytes defilade_session_resume_token(SessionHandle session);

        [DllImport(Library, CallingConvention = C)]
        internal static extern byte defilade_session_is_durable(SessionHandle session);

        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr defilade_claim_batcher_new(byte[] actor, Bytes terms, out IntPtr batcher);

        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr defilade_claim_batcher_follow(BatcherHandle batcher, Bytes terms);

        [DllImport(Library, CallingConvention = C)]
        internal static extern ulong defilade_claim_batcher_next_shot_id(BatcherHandle batcher);

        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr defilade_claim_batcher_push(
            BatcherHandle batcher, Bytes claim, double nowSeconds);

        [DllImport(Library, CallingConvention = C)]
        internal static extern OwnedBytes defilade_claim_batcher_poll(BatcherHandle batcher, double nowSeconds);

        [DllImport(Library, CallingConvention = C)]
        internal static extern OwnedBytes defilade_claim_batcher_flush(BatcherHandle batcher);

        [DllImport(Library, CallingConvention = C)]
        internal static extern void defilade_claim_batcher_free(IntPtr batcher);

        [DllImport(Library, CallingConvention = C)]
        internal static extern PelletOffset defilade_pellet_offset(
            ulong seed, uint handle, ulong shotId, uint pellet, double spreadDeg);

        [DllImport(Library, CallingConvention = C)]
        internal static extern byte defilade_should_play_cue(uint actor, byte predicted, uint* local, nuint localCount);

        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr defilade_watch(ClientHandle client, Bytes request, out IntPtr watcher);

        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr defilade_watcher_next(
            WatcherHandle watcher, double deadlineSeconds, out OwnedBytes message);

        [DllImport(Library, CallingConvention = C)]
        internal static extern void defilade_watcher_free(IntPtr watcher);

        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr defilade_issue_ticket(
            ClientHandle client, byte[] sessionId, byte[] actor, double seconds, out OwnedBytes reply);

        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr defilade_session_take_player_change(SessionHandle session, out OwnedBytes change);

        [DllImport(Library, CallingConvention = C)]
        internal static extern OwnedBytes defilade_session_player(SessionHandle session, nuint index);

        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr defilade_join(byte[] link, PlayerOptions* options, out IntPtr player);

        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr defilade_player_advance(PlayerHandle player, Bytes controls, out OwnedBytes frame);

        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr defilade_player_leave(PlayerHandle player);

        [DllImport(Library, CallingConvention = C)]
        internal static extern void defilade_player_free(IntPtr player);

        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr defilade_carried_player_new(Bytes hello, byte noPrediction, out IntPtr player);

        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr defilade_carried_player_poll_link(
            CarriedPlayerHandle player, double nowSeconds, out LinkAction action);

        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr defilade_carried_player_handle_message(
            CarriedPlayerHandle player, Bytes message, double nowSeconds);

        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr defilade_carried_player_handle_link_lost(
            CarriedPlayerHandle player, byte[] cause, double nowSeconds);

        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr defilade_carried_player_advance(
            CarriedPlayerHandle player, Bytes controls, double nowSeconds, out OwnedBytes frame);

        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr defilade_carried_player_poll_message(
            CarriedPlayerHandle player, out OwnedBytes message);

        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr defilade_carried_player_leave(CarriedPlayerHandle player);

        [DllImport(Library, CallingConvention = C)]
        internal static extern void defilade_carried_player_free(IntPtr player);

        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr defilade_carry(ClientHandle client, out IntPtr carrier);

        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr defilade_carrier_send(CarrierHandle carrier, Bytes message);

        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr defilade_carrier_poll(CarrierHandle carrier, out OwnedBytes message);

        [DllImport(Library, CallingConvention = C)]
        internal static extern void defilade_carrier_free(IntPtr carrier);
    }
}
