//! The flags of `defilade serve` that say what it records.

use std::path::PathBuf;

use bytesize::ByteSize;
use defilade_server::RecordingConfig;

#[derive(clap::Args)]
pub(super) struct RecordingFlags {
    /// Where to write whole sessions that ask for it, and the last minute of one that panics: a
    /// folder, or `off`. The default is `defilade/recordings` under $XDG_STATE_HOME or ~/.local/state.
    #[arg(long, env = "DEFILADE_RECORDINGS", value_name = "DIR")]
    recordings: Option<PathBuf>,
    /// What those files may take together. The oldest make room for new ones.
    #[arg(long, env = "DEFILADE_RECORDING_DISK", value_name = "SIZE")]
    #[arg(default_value_t = ByteSize(RecordingConfig::default().disk_budget_bytes))]
    recording_disk: ByteSize,
    /// The memory in which each session keeps its last minute. With 0, none does.
    #[arg(long, env = "DEFILADE_RECORDING_MEMORY", value_name = "SIZE")]
    #[arg(default_value_t = ByteSize(RecordingConfig::default().recent_bytes as u64))]
    recording_memory: ByteSize,
}

impl From<RecordingFlags> for RecordingConfig {
    fn from(flags: RecordingFlags) -> Self {
        Self {
            folder: match flags.recordings {
                Some(word) if word.as_os_str() == "off" => None,
                given => given.or(Self::default().folder),
            },
            disk_budget_bytes: flags.recording_disk.0,
            recent_bytes: usize::try_from(flags.recording_memory.0).unwrap_or(usize::MAX),
        }
    }
}
