//! The series about the process itself.

use prometheus::core::{Collector, Desc};
use prometheus::process_collector::ProcessCollector;
use prometheus::proto::{Counter, MetricFamily};
use rustix::time::{ClockId, clock_gettime};

const CPU_SERIES: &str = "process_cpu_seconds_total";

/// The library's collector, with an exact CPU time. The library counts whole seconds, so the rate
/// of a process that is nearly idle would jump between zero and several times the truth.
pub(super) struct ProcessMetrics(ProcessCollector);

impl ProcessMetrics {
    pub(super) fn new() -> Self {
        Self(ProcessCollector::for_self())
    }
}

impl Collector for ProcessMetrics {
    fn desc(&self) -> Vec<&Desc> {
        self.0.desc()
    }

    fn collect(&self) -> Vec<MetricFamily> {
        let mut families = self.0.collect();
        let cpu = families.iter_mut().filter(|family| family.name() == CPU_SERIES);
        for series in cpu.flat_map(MetricFamily::mut_metric) {
            let time = clock_gettime(ClockId::ProcessCPUTime);
            let mut counter = Counter::default();
            counter.set_value(time.tv_sec as f64 + time.tv_nsec as f64 / 1e9);
            series.set_counter(counter);
        }
        families
    }
}
