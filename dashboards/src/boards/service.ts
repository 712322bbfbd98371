import type { Board } from "../layout.js";
import { figure, lines, stack } from "../panels.js";
import {
  events,
  percentile,
  percentiles,
  rate,
  ratio,
  series,
  split,
  total,
  worstReplicas,
} from "../queries.js";

export const service: Board = {
  name: "service",
  title: "Service health",
  description: "Whether Defilade keeps up with its hosts, and keeps their matches safe.",
  figures: [
    figure({
      title: "Replicas",
      description: "Processes that Prometheus scrapes, shared or sidecars.",
      unit: "count",
      queries: [{ expr: `count(${series("sessions")}) or vector(0)`, legend: "replicas" }],
    }),
    figure({
      title: "Sessions",
      description: "Matches, those whose link is lost included.",
      unit: "count",
      queries: [total("sessions", series("sessions"))],
    }),
    figure({
      title: "Tick time, p99",
      description: "Time in the rules for a tick. A frame at 60 Hz lasts 16.7 ms.",
      unit: "seconds",
      queries: [percentile("tick_duration_seconds", 99)],
      badFrom: 0.01,
    }),
    figure({
      title: "Not durable",
      description: "Sessions whose checkpoints the store is not taking. A crash may lose them.",
      unit: "count",
      queries: [total("sessions", series("sessions_not_durable"))],
      badFrom: 1,
    }),
    figure({
      title: "Matches lost",
      description: "Matches in the time shown that the service could not carry on for their hosts.",
      unit: "count",
      queries: [total("matches", events("sessions_lost_total", "$__range", 'cause!="expired"'))],
      badFrom: 1,
    }),
    figure({
      title: "Matches expired",
      description: "Matches in the time shown whose host stayed away for `--keep-lost-session`.",
      unit: "count",
      queries: [total("matches", events("sessions_lost_total", "$__range", 'cause="expired"'))],
    }),
    figure({
      title: "Panics",
      description:
        "Faults of the server's own in the time shown. Each ended a session or an upload.",
      unit: "count",
      queries: [total("panics", events("panics_total", "$__range"))],
      badFrom: 1,
    }),
    figure({
      title: "Broken tuning files",
      description:
        "Replicas that cannot take up their tuning file, and play on with the last sound one.",
      unit: "count",
      queries: [total("replicas", series("tuning_file_broken"))],
      badFrom: 1,
    }),
  ],
  rows: {
    Ticks: [
      lines({
        title: "Ticks",
        description: "Ticks played, with those that a resume plays again.",
        unit: "perSecond",
        queries: [total("ticks", rate("ticks_total"))],
      }),
      lines({
        title: "Tick time",
        description:
          "Time to play a tick and make its reply, without the waits for an engine's answers.",
        unit: "seconds",
        queries: percentiles("tick_duration_seconds"),
      }),
      lines({
        title: "Probe rounds a tick",
        description:
          "Extra round trips that engine traces cost, averaged over all ticks. Hosted traces cost none.",
        unit: "count",
        queries: [ratio("rounds", rate("probe_rounds_total"), rate("ticks_total"))],
      }),
      stack({
        title: "Slow ticks",
        description:
          "Ticks that held their thread for over 10 ms, by the stage that took longest. The log names the session.",
        unit: "perSecond",
        queries: [split(rate("slow_ticks_total"), "cause")],
      }),
      lines({
        title: "Matches waiting for navigation",
        description:
          "The mean number of matches that wait for a navmesh or cover nodes after a change. No other match waits with them.",
        unit: "count",
        queries: [total("matches", rate("navigation_wait_seconds_total"))],
      }),
    ],
    Sessions: [
      lines({
        title: "Sessions and streams",
        description:
          "Sessions beyond the Play streams have lost their host, and wait for it to resume.",
        unit: "count",
        queries: [
          total("sessions", series("sessions")),
          total("Play streams", series("streams")),
          total("watchers", series("watchers")),
          total("connections", series("connections")),
        ],
      }),
      stack({
        title: "Sessions closed",
        description: "By reason. `expired` means that a host went away without closing.",
        unit: "perSecond",
        queries: [split(rate("sessions_closed_total"), "reason")],
      }),
      lines({
        title: "Broken and slow links",
        description:
          "Play streams that ended in mid-session, connections that ended badly, and watchers that fell behind.",
        unit: "perSecond",
        queries: [
          total("links lost", rate("links_lost_total")),
          total("connections dropped", rate("connections_dropped_total")),
          total("watch gaps", rate("watch_gaps_total")),
        ],
      }),
    ],
    Surviving: [
      lines({
        title: "Checkpoint time",
        description:
          "Time to encode a checkpoint and have the store take it. Ticks do not wait for it.",
        unit: "seconds",
        queries: percentiles("checkpoint_duration_seconds"),
      }),
      lines({
        title: "Checkpoints",
        description: "A session that changes is checkpointed once a second, by default.",
        unit: "perSecond",
        queries: [
          total("timed", rate("checkpoint_duration_seconds_count")),
          total("failed", rate("checkpoint_failures_total")),
        ],
      }),
      stack({
        title: "Resumes",
        description: "Hosts' attempts to carry a match on after a break, by outcome.",
        unit: "perSecond",
        queries: [split(rate("resumes_total"), "outcome")],
      }),
      stack({
        title: "Losses by cause",
        description:
          "Matches lost shortly before each point. `expired` means that the host stayed away. The log names each session.",
        unit: "count",
        queries: [split(events("sessions_lost_total", "$__rate_interval"), "cause")],
      }),
    ],
    Callers: [
      stack({
        title: "Refusals",
        description:
          "Messages, inputs, commands and calls refused, by code. The `debug` log names each field.",
        unit: "perSecond",
        queries: [split(rate("refusals_total"), "code")],
      }),
      stack({
        title: "Access denied",
        description: "Requests that were not let in, by reason.",
        unit: "perSecond",
        queries: [split(rate("access_denials_total"), "reason")],
      }),
      lines({
        title: "Calls forwarded",
        description: "Watchers and unary calls passed on to the replica that owns the session.",
        unit: "perSecond",
        queries: [total("calls", rate("calls_forwarded_total"))],
      }),
    ],
    Process: [
      lines({
        title: "CPU",
        description: "The ten busiest replicas. One that nears its number of threads delays ticks.",
        unit: "cores",
        queries: [worstReplicas(rate("process_cpu_seconds_total"))],
      }),
      lines({
        title: "Memory",
        description: "Resident memory of the ten largest replicas.",
        unit: "bytes",
        queries: [worstReplicas(series("process_resident_memory_bytes"))],
      }),
      lines({
        title: "Open files",
        description:
          "Share of the limit in use, on the ten fullest replicas. Each connection takes one.",
        unit: "share",
        queries: [worstReplicas(`${series("process_open_fds")} / ${series("process_max_fds")}`)],
      }),
      lines({
        title: "Log lines dropped",
        description: "Lines that standard error did not take, shortly before each point.",
        unit: "count",
        queries: [total("lines", events("log_lines_dropped_total", "$__rate_interval"))],
      }),
    ],
    Files: [
      lines({
        title: "Levels",
        description: "Uploaded levels in memory.",
        unit: "count",
        queries: [total("levels", series("levels"))],
      }),
      lines({
        title: "Level memory",
        description: "On the ten fullest replicas. Unused levels are evicted at `--level-budget`.",
        unit: "bytes",
        queries: [worstReplicas(series("level_bytes"))],
      }),
      lines({
        title: "Recordings",
        description: "Recording files finished, and those that failed or ended early.",
        unit: "perSecond",
        queries: [
          total("saved", rate("recordings_saved_total")),
          total("failed", rate("recording_failures_total")),
        ],
      }),
      lines({
        title: "Tuning reloads",
        description: "Changes of the tuning file that were taken up. Each replica counts its own.",
        unit: "perSecond",
        queries: [total("reloads", rate("tuning_reloads_total"))],
      }),
    ],
  },
};
