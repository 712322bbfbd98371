using System;

namespace Defilade
{
    /// <summary>How hard a session tries to outlive its connection.</summary>
    public sealed class ResumePolicy
    {
        /// <summary>How long it tries before a call throws <see cref="LinkLostException"/>. Default: 60 seconds.</summary>
        public TimeSpan Timeout { get; set; } = TimeSpan.FromSeconds(60);

        /// <summary>The most that it keeps of what it has sent, while the service's store is failing. Default: 16 MiB.</summary>
        public int TailBytes { get; set; } = 16 << 20;
    }
}
