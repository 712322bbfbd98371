// Why cover was refused or lost, in plain words, with the settings that decide it.

import { v1 } from "@defilade/sdk";
import type { Space } from "./space.js";
import { enumWords, figure } from "./words.js";

type Unit = "length" | "degrees" | "seconds" | "cosine" | "share";
type Wording = [sentence: string, settings?: string, unit?: Unit];

const WORDINGS: Record<Exclude<keyof typeof v1.CoverReason, "UNSPECIFIED" | "NONE">, Wording> = {
  TOO_FAR: [
    "The wall is too far away",
    "enter_distance_cm hold_distance_cm run_range_cm swat_turn_gap_cm sprint_vault_reach_cm",
    "length",
  ],
  TOO_LOW: ["The wall is too low", "min_height_cm", "length"],
  NEEDS_CROUCH: ["Soft cover needs a crouch here", "engage_rule"],
  COOLDOWN: ["Cover was left only a moment ago", "cooldown_s", "seconds"],
  DISABLED: ["This kind of cover is switched off", "enabled soft_enabled sticky_enabled"],
  NOT_PERMITTED: ["The actor's state does not permit it"],
  NO_WALL: ["There is no wall, or it is gone"],
  TOO_SLANTED: ["The wall leans too much", "max_lean_deg", "degrees"],
  MARKED_NO_COVER: ["The object is marked as no cover"],
  NOT_TOWARD_WALL: ["The move points too far off the wall", "enter_input_dot", "cosine"],
  FIRST_PERSON: ["This cover is off in first person", "first_person_soft first_person_sticky"],
  AIRBORNE: ["The actor is off the ground"],
  PULLED_AWAY: ["The actor pulled away", "exit_delay_s sticky_exit_delay_s", "seconds"],
  TAPPED: ["The cover button was tapped", "sticky_tap_s", "seconds"],
  WALL_ENDED: ["The actor walked past the end of the wall", "stop_at_edges"],
  TOO_SHARP: ["The corner turns too far", "corner_max_deg max_turn_deg max_bend_deg", "degrees"],
  TOO_NARROW: ["The wall round the corner is too short", "corner_min_width_cm", "length"],
  AIMED: ["The actor aimed, and aiming from cover is off", "aim_enabled"],
  TELEPORTED: ["The actor was teleported"],
  RUN_STARTED: ["The actor set off for other cover"],
  RUN_RELEASED: ["The cover button was let go during the run"],
  RUN_TIMED_OUT: ["The run took too long", "run_spare_time_s", "seconds"],
  BLOCKED: ["Something is in the way"],
  VAULTED: ["The actor vaulted over the wall"],
  TOO_HIGH: [
    "The wall is too high to vault or to fire blind over",
    "high_above_center_cm",
    "length",
  ],
  NO_ROOM_TO_PASS: ["There is no room to pass over the wall"],
  NO_ROOM_TO_LAND: ["There is no room or no floor to land on", "vault_max_drop_cm"],
  LEDGE: ["The floor drops by more than a step", "step_height_cm"],
  REPORTED: ["The owning client reported that it left"],
  REPORT_MISMATCH: ["The wall faces another way than the client reported", "", "degrees"],
  MOSTLY_OPEN: ["Too little of it is solid, as with a railing", "", "share"],
  NO_PATH: ["No path leads to the wall"],
  OCCUPIED: ["Someone else is in cover there"],
};

type Reasoned = Pick<v1.CoverLeft, "reason" | "reasonValue" | "reasonLimit">;

export function explain({ reason, reasonValue, reasonLimit }: Reasoned, space: Space) {
  if (reason <= v1.CoverReason.NONE) return undefined;
  const name = v1.CoverReason[reason] as keyof typeof WORDINGS;
  const [sentence, settings = "", unit] = WORDINGS[name] ?? [enumWords(v1.CoverReason, reason)];
  const [value, limit] = [reasonValue, reasonLimit].map((it) => unit && measure(it, unit, space));
  const figures = unit && (reasonValue || reasonLimit) ? `: ${value}, against ${limit}` : "";
  return { text: `${sentence}${figures}.`, settings: settings.split(" ").filter(Boolean) };
}

function measure(value: number, unit: Unit, space: Space): string {
  switch (unit) {
    case "length":
      return space.length(value);
    case "seconds":
      return `${figure(value)} s`;
    case "degrees":
      return `${Math.round(value)}°`;
    case "share":
      return `${Math.round(value * 100)}%`;
    case "cosine":
      return `${Math.round((Math.acos(Math.max(-1, Math.min(1, value))) * 180) / Math.PI)}°`;
  }
}
