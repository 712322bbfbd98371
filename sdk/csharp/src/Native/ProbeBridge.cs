using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using Defilade.V1;

namespace Defilade.Native
{
    /// <summary>
    /// Lends a <see cref="ProbeCallback"/> to the library for one call. IL2CPP can only call back into
    /// a static method, so the game's delegate travels as a GCHandle.
    /// </summary>
    internal ref struct ProbeBridge
    {
        // The field keeps the delegate behind the function pointer alive.
        private static readonly NativeCallback Callback = Answer;
        private static readonly IntPtr CallbackPointer = Marshal.GetFunctionPointerForDelegate(Callback);

        // The library calls back on the caller's thread, and returns as soon as the callback gives up.
        [ThreadStatic]
        private static Exception? _thrown;

        private GCHandle _user;

        internal ProbeBridge(ProbeCallback? callback) => _user = callback is null ? default : GCHandle.Alloc(callback);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate byte NativeCallback(IntPtr user, Bytes probe, IntPtr answer);

        internal IntPtr Function => _user.IsAllocated ? CallbackPointer : IntPtr.Zero;

        internal IntPtr User => GCHandle.ToIntPtr(_user);

        /// <summary>As <see cref="Errors.Check"/>, but what the callback threw comes first.</summary>
        internal static void Check(IntPtr error)
        {
            if (_thrown is { } thrown)
            {
                _thrown = null;
                Abi.defilade_error_free(error);
                ExceptionDispatchInfo.Throw(thrown);
            }
            Errors.Check(error);
        }

        internal void Dispose()
        {
            if (_user.IsAllocated)
            {
                _user.Free();
            }
        }

        [MonoPInvokeCallback(typeof(NativeCallback))]
        private static byte Answer(IntPtr user, Bytes probe, IntPtr answer)
        {
            try
            {
                var callback = (ProbeCallback)GCHandle.FromIntPtr(user).Target;
                if (callback(Probe.Parser.ParseFrom(probe.Span)) is { } found)
                {
                    using var encoded = new Encoded(found, nameof(answer));
                    Abi.defilade_answer_set(answer, encoded.Bytes);
                }
                return 1;
            }
            catch (Exception exception)
            {
                // It must not unwind through the library's frames.
                _thrown = exception;
                return 0;
            }
        }
    }

    /// <summary>Ahead-of-time compilers know this attribute by its name, so it need not be Unity's.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type delegateType) => DelegateType = delegateType;

        public Type DelegateType { get; }
    }
}
