//! The bounded queue of log lines, and the one thread that waits for standard error.
//!
//! `tracing-appender` has such a queue too, but it bounds lines rather than bytes, does not count
//! failed writes, and prints to standard output when its flush times out.

use std::io::{self, ErrorKind, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use defilade_server::DroppedLogLines;

/// What may wait for standard error: some ten thousand lines.
const CAPACITY_BYTES: usize = 1 << 20;
/// How long to wait before trying a full, non-blocking standard error again.
const RETRY_PAUSE: Duration = Duration::from_millis(10);

pub(super) struct Queue {
    entries: Sender<Entry>,
    shared: Arc<Shared>,
}

struct Shared {
    queued_bytes: AtomicUsize,
    /// The lines dropped since the queue was last full. While it is above zero, an [`Entry::Gap`]
    /// is on its way and every line is dropped, so a slow reader sees few gaps rather than many.
    gap_lines: AtomicU64,
    dropped: DroppedLogLines,
}

enum Entry {
    Line(Vec<u8>),
    /// Lines are missing here.
    Gap,
    /// The sender is dropped once all earlier entries are written.
    Flush(Sender<()>),
}

impl Queue {
    /// Starts the thread. It calls `report_gap` with the number of missing lines when the log flows
    /// again.
    pub(super) fn start(
        dropped: DroppedLogLines,
        report_gap: impl Fn(u64) + Send + 'static,
    ) -> io::Result<Self> {
        let (entries, receiver) = mpsc::channel();
        let shared = Arc::new(Shared { queued_bytes: 0.into(), gap_lines: 0.into(), dropped });
        let queue = Self { entries, shared: shared.clone() };
        let write = move || write_entries(receiver, &shared, report_gap);
        thread::Builder::new().name("log".to_owned()).spawn(write)?;
        Ok(queue)
    }

    /// Queues a whole line, or drops it. It never waits.
    pub(super) fn push(&self, line: &[u8]) {
        let Shared { queued_bytes, gap_lines, dropped } = &*self.shared;
        let has_room = queued_bytes.load(Ordering::Relaxed) < CAPACITY_BYTES;
        if has_room && gap_lines.load(Ordering::Relaxed) == 0 {
            queued_bytes.fetch_add(line.len(), Ordering::Relaxed);
            self.entries.send(Entry::Line(line.to_vec())).ok();
            return;
        }
        dropped.count();
        if gap_lines.fetch_add(1, Ordering::Relaxed) == 0 {
            self.entries.send(Entry::Gap).ok();
        }
    }

    /// Waits until the queued lines are written, or for `timeout`.
    pub(super) fn flush(&self, timeout: Duration) {
        let (done, wait) = mpsc::channel();
        self.entries.send(Entry::Flush(done)).ok();
        wait.recv_timeout(timeout).ok();
    }
}

/// The formatter writes each line in one call.
impl Write for &Queue {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        self.push(line);
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn write_entries(entries: Receiver<Entry>, shared: &Shared, report_gap: impl Fn(u64)) {
    let mut unreported: u64 = 0;
    // A closed pipe or a full disk refuses lines, and would refuse the report too.
    let mut is_failing = false;
    for entry in entries {
        match entry {
            Entry::Line(line) => {
                is_failing = Stderr.write_all(&line).is_err();
                shared.queued_bytes.fetch_sub(line.len(), Ordering::Relaxed);
                if is_failing {
                    shared.dropped.count();
                    unreported += 1;
                }
            }
            Entry::Gap => unreported += shared.gap_lines.swap(0, Ordering::Relaxed),
            Entry::Flush(done) => drop(done),
        }
        if unreported > 0 && !is_failing {
            report_gap(std::mem::take(&mut unreported));
        }
    }
}

/// Standard error, which waits for its reader even if the parent has made the pipe non-blocking.
/// Otherwise a full pipe would cut a line in two.
pub(super) struct Stderr;

impl Write for Stderr {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        loop {
            match io::stderr().write(bytes) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => thread::sleep(RETRY_PAUSE),
                outcome => return outcome,
            }
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
