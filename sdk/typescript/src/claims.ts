// The client's side of claimed shots.

import { create } from "@bufbuild/protobuf";
import * as v1 from "./generated/v1.js";
import { copyOf, type Init } from "./messages.js";

const WORD = 2n ** 64n - 1n;
const SPREAD_STREAM = 1n;

/**
 * Numbers one actor's rounds, and gathers their claims until it is time to send. A claim holds all
 * pellets of its round, so a trigger pull is never split.
 */
export class ClaimBatcher {
  readonly #actor: string;
  readonly #waiting: v1.Command[] = [];
  #lastShotId = 0n;
  #firstMs = 0;
  #mostWaiting = 0;
  #intervalMs = 0;

  /** The terms are in the actor's output, as `weapon.claims`. */
  constructor(actor: string, terms: v1.ClaimTerms) {
    this.#actor = actor;
    this.follow(terms);
  }

  /** Takes up the terms of a later output, so that a retune reaches the client. */
  follow(terms: v1.ClaimTerms): void {
    if (terms.lastShotId > this.#lastShotId) this.#lastShotId = terms.lastShotId;
    this.#mostWaiting = terms.maxUnvalidatedShots;
    this.#intervalMs = terms.validationInterval * 1000;
  }

  /** The id that the next claim gets, from which its spread is predicted. */
  get nextShotId(): bigint {
    return this.#lastShotId < WORD ? this.#lastShotId + 1n : WORD;
  }

  /**
   * Adds a round at `nowMs` on any steady clock, and fills in its actor and id. Give it a
   * `firedTime`: `secondsAgo` would not count the wait.
   */
  push(claim: Init<v1.ClaimShot>, nowMs: number): void {
    const value = copyOf(v1.ClaimShotSchema, claim);
    value.actor = this.#actor;
    value.shotId = this.#lastShotId = this.nextShotId;
    if (this.#waiting.length === 0) this.#firstMs = nowMs;
    this.#waiting.push(create(v1.CommandSchema, { kind: { case: "claimShot", value } }));
  }

  /** The commands to send now. Call it once a frame, after that frame's rounds. */
  poll(nowMs: number): v1.Command[] {
    const isFull = this.#waiting.length >= this.#mostWaiting;
    const isLate = nowMs - this.#firstMs >= this.#intervalMs;
    return isFull || isLate ? this.flush() : [];
  }

  /** All that wait, as before the weapon is dropped. */
  flush(): v1.Command[] {
    return this.#waiting.splice(0);
  }
}

/**
 * Where a pellet goes, across the aim. `seed` is the session's, and `handle` the shooter's.
 *
 * Its direction is that of `aim + right * R + up * U`, where `aim` is a unit vector, `R` is the
 * level unit vector to its right, and `U` is the upward one across both.
 */
export function pelletOffset(
  seed: bigint,
  handle: number,
  shotId: bigint,
  pellet: number,
  spreadDeg: number,
): { right: number; up: number } {
  const roll = (index: number) => {
    const words = [BigInt(handle), SPREAD_STREAM, shotId, BigInt(2 * pellet + index)];
    const state = words.reduce((mixed, word) => splitMix(mixed ^ word), splitMix(seed));
    return Number(state >> 11n) / 2 ** 53;
  };
  const off = Math.tan((spreadDeg * Math.PI) / 180) * Math.sqrt(roll(0));
  const angle = 2 * Math.PI * roll(1);
  return { right: off * Math.cos(angle), up: off * Math.sin(angle) };
}

/** One step of SplitMix64. */
function splitMix(state: bigint): bigint {
  let mixed = (state + 0x9e3779b97f4a7c15n) & WORD;
  mixed = ((mixed ^ (mixed >> 30n)) * 0xbf58476d1ce4e5b9n) & WORD;
  mixed = ((mixed ^ (mixed >> 27n)) * 0x94d049bb133111ebn) & WORD;
  return mixed ^ (mixed >> 31n);
}
