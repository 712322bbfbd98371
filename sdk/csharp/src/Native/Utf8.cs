using System;
using System.Text;

namespace Defilade.Native
{
    /// <summary>Text as the library takes it. Not every runtime's marshaller has UTF-8.</summary>
    internal static class Utf8
    {
        internal static byte[] Of(string text, string parameter) =>
            OrNull(text, parameter) ?? throw new ArgumentNullException(parameter);

        internal static byte[]? OrNull(string? text, string parameter)
        {
            if (text is null)
            {
                return null;
            }
            // The library would stop there, and might act on another session.
            if (text.Contains('\0'))
            {
                throw new ArgumentException("The text has a NUL in it.", parameter);
            }
            return Encoding.UTF8.GetBytes(text + '\0');
        }
    }
}
