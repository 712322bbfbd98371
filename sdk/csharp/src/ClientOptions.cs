using System;

namespace Defilade
{
    /// <summary>How to reach the service. A text that is null is read from the environment.</summary>
    public sealed class ClientOptions
    {
        /// <summary>
        /// <c>http://HOST:PORT</c>, <c>https://HOST:PORT</c>, <c>HOST:PORT</c>, <c>unix:PATH</c> or
        /// <see cref="Client.Embedded"/>. Default: <c>DEFILADE_ENDPOINT</c>, or else port 9460 of this machine.
        /// </summary>
        public string? Endpoint { get; set; }

        /// <summary>Sent with every call. Default: <c>DEFILADE_TOKEN</c>.</summary>
        public string? Token { get; set; }

        /// <summary>The PEM certificates to trust, in place of the usual ones. Default: <c>DEFILADE_CA_FILE</c>.</summary>
        public string? CaFile { get; set; }

        /// <summary>How long to retry the first connection. Default: 10 seconds.</summary>
        public TimeSpan? RetryFor { get; set; }

        /// <summary>With null, sessions end with their link, and cost the service no checkpoints.</summary>
        public ResumePolicy? Resume { get; set; } = new();
    }
}
