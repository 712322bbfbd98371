// The rounds of the last moments, put together from events.

import type { v1 } from "@defilade/sdk";
import type { Vector3 } from "three";
import type { Space } from "./space.js";

export const TRACER_S = 0.3;
const MISS_M = 60;
const LONGEST_FLIGHT_S = 60;

export interface Tracer {
  time: number;
  origin: Vector3;
  /** Where a round that hit nothing is drawn to. A projectile has none. */
  miss: Vector3 | undefined;
  impacts: { point: Vector3; isActor: boolean }[];
}

export interface Projectile {
  time: number;
  origin: Vector3;
  velocity: Vector3;
  gravity: number;
  /** The picture is shown late, so it is kept past this. */
  endTime: number;
}

export class Shots {
  readonly tracers = new Map<string, Tracer>();
  readonly projectiles = new Map<string, Projectile>();
  bursts: { time: number; point: Vector3 }[] = [];

  hear({ actor, kind }: v1.Event, time: number, space: Space): void {
    if (!kind.value || !("shotId" in kind.value)) return;
    const round = `${actor} ${kind.value.shotId}`;
    const tracer = this.tracers.get(round);
    if (kind.case === "shotFired") {
      const origin = space.point(kind.value.origin);
      const miss = space.direction(kind.value.direction).multiplyScalar(MISS_M).add(origin);
      this.tracers.set(round, { time, origin, miss, impacts: [] });
    } else if (kind.case === "impact" && tracer?.miss) {
      tracer.impacts.push({ point: space.point(kind.value.point), isActor: !!kind.value.target });
    } else if (kind.case === "projectileSpawned") {
      const { pellet, firedTime, position, velocity, gravity } = kind.value;
      if (tracer) tracer.miss = undefined;
      this.projectiles.set(`${round} ${pellet}`, {
        time: firedTime,
        origin: space.point(position),
        velocity: space.point(velocity),
        gravity: gravity * space.metres,
        endTime: firedTime + LONGEST_FLIGHT_S,
      });
    } else if (kind.case === "projectileLanded") {
      const projectile = this.projectiles.get(`${round} ${kind.value.pellet}`);
      if (projectile) projectile.endTime = time;
      if (!kind.value.expired) this.bursts.push({ time, point: space.point(kind.value.position) });
    }
  }

  forgetOld(now: number): void {
    const isFresh = ({ time }: { time: number }) => now - time < 2 * TRACER_S;
    for (const [key, tracer] of this.tracers) if (!isFresh(tracer)) this.tracers.delete(key);
    for (const [key, { endTime }] of this.projectiles) {
      if (!isFresh({ time: endTime })) this.projectiles.delete(key);
    }
    this.bursts = this.bursts.filter(isFresh);
  }
}
