using System;
using System.Runtime.InteropServices;
using Defilade.V1;

namespace Defilade.Native
{
    /// <summary>A <c>DefiladeErrorKind</c>.</summary>
    internal enum ErrorKind
    {
        Other = 0,
        Misuse = 1,
        Connect = 2,
        Unauthenticated = 3,
        Denied = 4,
        Refused = 5,
        Closed = 6,
        LinkLost = 7,
        ProbesUnanswered = 8,
        Panic = 9,
    }

    /// <summary>Turns the library's errors into exceptions.</summary>
    internal static class Errors
    {
        /// <summary>Frees the error and throws it, if there is one.</summary>
        internal static void Check(IntPtr error)
        {
            if (error == IntPtr.Zero)
            {
                return;
            }
            try
            {
                throw ToException(error);
            }
            finally
            {
                Abi.defilade_error_free(error);
            }
        }

        private static DefiladeException ToException(IntPtr error)
        {
            string message = Marshal.PtrToStringUTF8(Abi.defilade_error_message(error));
            return Abi.defilade_error_kind(error) switch
            {
                ErrorKind.Misuse => new MisuseException(message),
                ErrorKind.Connect => new ConnectException(message),
                ErrorKind.Unauthenticated => new UnauthenticatedException(message),
                ErrorKind.Denied => new DeniedException(message),
                ErrorKind.Refused =>
                    new RefusedException(message, Refusal.Parser.ParseFrom(Abi.defilade_error_refusal(error).Span)),
                ErrorKind.Closed =>
                    new SessionClosedException(message, (CloseReason)Abi.defilade_error_close_reason(error)),
                ErrorKind.LinkLost => new LinkLostException(message),
                ErrorKind.ProbesUnanswered => new ProbesUnansweredException(message),
                ErrorKind.Panic => new PanicException(message),
                _ => new DefiladeException(message),
            };
        }
    }
}
