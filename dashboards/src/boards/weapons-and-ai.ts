import type { Board } from "../layout.js";
import { figure, lines, stack } from "../panels.js";
import { busiest, percentiles, rate, ratio, series, split, total } from "../queries.js";

export const weaponsAndAi: Board = {
  name: "weapons-and-ai",
  title: "Weapons and AI",
  description: "Shots, the verdicts on clients' claims, and what the bots do.",
  figures: [
    figure({
      title: "Damage a shot",
      description: "Points dealt for each round fired, misses included.",
      unit: "count",
      queries: [ratio("points", rate("damage_points_total"), rate("shots_total"))],
    }),
    figure({
      title: "Claims accepted",
      description: "Of all claimed rounds, those that broke no rule, whether they hit or not.",
      unit: "share",
      queries: [
        ratio("accepted", rate("claims_total", 'verdict="accepted"'), rate("claims_total")),
      ],
    }),
    figure({
      title: "Bots",
      description: "Actors that the service plays.",
      unit: "count",
      queries: [total("bots", series("bots"))],
    }),
    figure({
      title: "Bots with a node",
      description: "A low share in a fight says that the level has too few cover nodes.",
      unit: "share",
      queries: [ratio("with a node", series("nodes_held"), series("bots"))],
    }),
  ],
  rows: {
    Weapons: [
      lines({
        title: "Shots",
        description: "Rounds fired, with the claimed ones that got as far as the trace.",
        unit: "perSecond",
        queries: [total("rounds", rate("shots_total"))],
      }),
      lines({
        title: "Damage",
        description: "Points of damage dealt.",
        unit: "perSecond",
        queries: [total("points", rate("damage_points_total"))],
      }),
    ],
    "Lives and blasts": [
      lines({
        title: "Lives",
        description: "Actors killed, downed, revived and respawned.",
        unit: "perSecond",
        queries: [split(rate("life_events_total"), "event")],
      }),
      lines({
        title: "Blasts and broken cover",
        description: "Blasts of grenades, rockets and commands, and shapes that lost all health.",
        unit: "perSecond",
        queries: [
          total("blasts", rate("blasts_total")),
          total("shapes broken", rate("shapes_broken_total")),
        ],
      }),
      stack({
        title: "Queries of the level",
        description: "Casts, paths and places that hosts asked for, by whether one was found.",
        unit: "perSecond",
        queries: [split(rate("level_queries_total"), "answer")],
      }),
    ],
    Claims: [
      stack({
        title: "Claims by verdict",
        description: "Claimed rounds. All but `accepted` broke a rule, from lag, a bug or a cheat.",
        unit: "perSecond",
        queries: [split(rate("claims_total"), "verdict")],
      }),
      stack({
        title: "Claimed hits by verdict",
        description:
          "Pellets that named a target. A miss and a hit on cover are no sign of cheating.",
        unit: "perSecond",
        queries: [split(rate("claimed_pellets_total"), "verdict")],
      }),
      lines({
        title: "Rewind depth",
        description:
          "How far back the world is rewound to judge a claim. It follows the players' latency.",
        unit: "seconds",
        queries: percentiles("rewind_depth_seconds"),
      }),
    ],
    Bots: [
      stack({
        title: "Bots by activity",
        description:
          "Many `idle` bots have no target, and many `moving` ones find no node to stay at.",
        unit: "count",
        queries: [split(series("bots"), "activity")],
      }),
      lines({
        title: "Nodes held",
        description: "Cover nodes that bots hold.",
        unit: "count",
        queries: [total("nodes", series("nodes_held"))],
      }),
      lines({
        title: "Nodes taken and given up",
        description: "Reservations, and releases by reason.",
        unit: "perSecond",
        queries: [
          total("taken", rate("node_reservations_total")),
          busiest(rate("node_releases_total"), "reason"),
        ],
      }),
    ],
  },
};
