using System;
using System.Buffers;
using System.Runtime.InteropServices;
using System.Text;
using Google.Protobuf;

namespace Defilade.Native
{
    /// <summary>A <c>DefiladeBytes</c>: memory that is borrowed for a call.</summary>
    [StructLayout(LayoutKind.Sequential)]
    internal readonly unsafe struct Bytes
    {
        private readonly byte* _data;
        private readonly nuint _size;

        internal Bytes(byte* data, int size)
        {
            _data = data;
            _size = (nuint)size;
        }

        internal bool IsNull => _data == null;

        internal ReadOnlySpan<byte> Span => new(_data, checked((int)_size));
    }

    /// <summary>A <c>DefiladeBuffer</c>. Taking its content frees it, so that is done once.</summary>
    [StructLayout(LayoutKind.Sequential)]
    internal readonly unsafe struct OwnedBytes
    {
        private readonly Bytes _bytes;

        internal bool IsNull => _bytes.IsNull;

        internal T Take<T>(MessageParser<T> parser) where T : IMessage<T>
        {
            try
            {
                return parser.ParseFrom(_bytes.Span);
            }
            finally
            {
                Free(this);
            }
        }

        internal byte[] TakeArray()
        {
            try
            {
                return _bytes.Span.ToArray();
            }
            finally
            {
                Free(this);
            }
        }

        internal string? TakeText() => IsNull ? null : Encoding.UTF8.GetString(TakeArray());

        private static void Free(OwnedBytes buffer) => Abi.defilade_buffer_free(&buffer);
    }

    /// <summary>A message in pooled memory that stays put, so that sending it makes no garbage.</summary>
    internal unsafe ref struct Encoded
    {
        private readonly byte[] _array;
        private GCHandle _pin;

        internal Encoded(IMessage message, string parameter)
        {
            int size = (message ?? throw new ArgumentNullException(parameter)).CalculateSize();
            _array = ArrayPool<byte>.Shared.Rent(size);
            message.WriteTo(_array.AsSpan(0, size));
            _pin = GCHandle.Alloc(_array, GCHandleType.Pinned);
            Bytes = new Bytes((byte*)_pin.AddrOfPinnedObject(), size);
        }

        internal Bytes Bytes { get; }

        internal void Dispose()
        {
            _pin.Free();
            ArrayPool<byte>.Shared.Return(_array);
        }
    }
}
