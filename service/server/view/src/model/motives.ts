// Why a bot does what it does, in plain words.

import { v1 } from "@defilade/sdk";
import { enumWords } from "./words.js";

const SENTENCES: Record<Exclude<keyof typeof v1.AiReason, "UNSPECIFIED">, string> = {
  NO_ENEMY: "It knows of no enemy.",
  HUNTING: "It is looking for an enemy.",
  FIGHTING: "It fights from where it is, or is on its way to cover.",
  NO_LINE_OF_FIRE: "It goes to get a line of fire.",
  CLOSING: "Its target is too far off.",
  BACKING_OFF: "Its target is too near.",
  FRIEND_IN_THE_WAY: "Its shot could hurt a friend.",
  SUPPRESSED: "Near misses keep it down.",
  OUT_OF_AMMO: "It has no ammo.",
  ORDER: "It goes where its order says.",
  UNDER_FIRE: "It was hit on its way, and fights for a moment.",
  EVADING: "It keeps away from a grenade.",
  REVIVING: "It is getting a team-mate up.",
  THROWING: "It throws a grenade at one who stays hidden.",
  FLANKING: "It goes round one who stays hidden.",
  COVERING_FIRE: "It keeps its target down while a squad-mate moves.",
  PINNING: "It has caught its target in the open.",
};

export function motiveSentence({ reason }: v1.AiOutput): string {
  return SENTENCES[v1.AiReason[reason] as keyof typeof SENTENCES] ?? "";
}

/** A word or two for a name tag. It is empty for what a bot does most of the time. */
export function motiveWords(ai: v1.AiOutput | undefined): string {
  const isUsual = !ai || ai.reason === v1.AiReason.FIGHTING || ai.reason === v1.AiReason.NO_ENEMY;
  return isUsual ? "" : enumWords(v1.AiReason, ai.reason);
}
