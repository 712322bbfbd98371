// Finds where to stand in a level that names no places: near cover, and within a walk of each other.

import { Vector3 } from "three";
import { FORWARD, UP } from "../model/space.js";
import type { Level } from "../scene/level.js";

const CELL_M = 0.5;
const STEP_M = 0.36;
const HEADROOM_M = 1.85;
const CLEARANCE_M = 0.45;
const ENEMY_WALK_M = 24;
const APART_M = 2.5;
const MOST_CELLS = 5_000;
const ROOMY_CELLS = 1_200;
const MOST_SEEDS = 16;
const SAMPLES_A_SIDE = 9;

const DOWN = UP.clone().negate();
const COMPASS = [0, 1, 2, 3, 4, 5, 6, 7].map((eighth) =>
  FORWARD.clone().applyAxisAngle(UP, (eighth * Math.PI) / 4),
);
const WAYS = COMPASS.filter((_, at) => at % 2 === 0);

export interface Place {
  feet: Vector3;
  look: Vector3;
}

const raised = (point: Vector3, height: number) => point.clone().addScaledVector(UP, height);

/** The first of `friends` is the player's. Throws if the level has no room. */
export function findPlaces(level: Level, nodes: Place[], friends: number, enemies: number) {
  const middle = level.bounds.getCenter(new Vector3());
  const central = nodes.toSorted((a, b) => a.feet.distanceTo(middle) - b.feet.distanceTo(middle));
  // A step back from a node leaves the player something to slide into.
  const beforeCover = central.map(({ feet, look }) => {
    const back = look.clone().negate();
    const [wall = Infinity] = level.cast(raised(feet, 0.5), back, 3);
    const stepped = wall > 2.2 && floorNear(level, feet.clone().addScaledVector(back, 1.5));
    return { feet: stepped || feet, look };
  });
  const area = roomiest(level, beforeCover) ?? roomiest(level, floors(level));
  const spots = area?.cells.filter((cell) => isClear(level, cell)) ?? [];
  if (!area || spots.length === 0) {
    throw new Error("The level has no floor with room to stand on. Check its axes and scale.");
  }

  const taken: Vector3[] = [];
  const take = (order: Vector3[]) => {
    const isFree = (spot: Vector3) => taken.every((other) => other.distanceTo(spot) >= APART_M);
    const feet = order.find(isFree);
    if (feet) taken.push(feet);
    return feet ? [feet] : [];
  };
  const { feet: home, look } = area.seed;
  const player = take(spots).map((feet) => ({ feet, look }));
  const farthest = spots.toReversed();
  // Ahead of the player, so that the first wall is cover from them.
  const ahead = farthest.filter((spot) => spot.clone().sub(home).dot(look) > ENEMY_WALK_M / 3);
  const facingHome = (feet: Vector3) => ({ feet, look: home.clone().sub(feet).setY(0) });
  const many = (count: number, order: Vector3[]) =>
    Array.from({ length: count }).flatMap(() => take(order));
  return {
    enemies: many(enemies, [...ahead, ...farthest]).map(facingHome),
    friends: [...player, ...many(friends - 1, spots).map((feet) => ({ feet, look }))],
  };
}

/** The first seed with plenty of room around it, or else the one with the most. */
function roomiest(level: Level, seeds: Place[]) {
  const stride = Math.ceil(seeds.length / MOST_SEEDS);
  let best: { seed: Place; cells: Vector3[] } | undefined;
  for (const seed of seeds.filter((_, at) => at % stride === 0)) {
    const cells = walk(level, seed.feet);
    if (cells.length > (best?.cells.length ?? 1)) best = { seed, cells };
    if (cells.length >= ROOMY_CELLS) break;
  }
  return best;
}

/** Every surface under a grid over the level, the most central first. */
function floors(level: Level): Place[] {
  const { min, max } = level.bounds;
  const middle = level.bounds.getCenter(new Vector3());
  const found: Vector3[] = [];
  for (let at = 0; at < SAMPLES_A_SIDE ** 2; at++) {
    const share = new Vector3(
      (at % SAMPLES_A_SIDE) + 0.5,
      0,
      Math.floor(at / SAMPLES_A_SIDE) + 0.5,
    );
    const top = share.divideScalar(SAMPLES_A_SIDE).multiply(max.clone().sub(min)).add(min);
    top.setY(max.y + 1);
    found.push(...level.cast(top, DOWN, Infinity).map((depth) => raised(top, -depth)));
  }
  found.sort((a, b) => a.distanceTo(middle) - b.distanceTo(middle));
  return found.map((feet) => ({ feet, look: FORWARD.clone() }));
}

/** The cells that can be walked to from `start`, the nearest first. */
function walk(level: Level, start: Vector3): Vector3[] {
  const keyOf = (point: Vector3) => {
    const { x, y, z } = point.clone().sub(start).divideScalar(CELL_M).round();
    return `${x} ${Math.round(y / 4)} ${z}`;
  };
  const queue = [{ feet: start, metres: 0 }];
  const seen = new Set([keyOf(start)]);
  for (const { feet, metres } of queue) {
    if (metres >= ENEMY_WALK_M || queue.length >= MOST_CELLS) break;
    for (const way of WAYS) {
      const beside = feet.clone().addScaledVector(way, CELL_M);
      if (seen.has(keyOf(beside))) continue;
      if (level.cast(raised(feet, STEP_M + 0.1), way, CELL_M + 0.1).length > 0) continue;
      const next = floorNear(level, beside);
      if (!next || seen.has(keyOf(next))) continue;
      seen.add(keyOf(next));
      queue.push({ feet: next, metres: metres + CELL_M });
    }
  }
  return queue.map(({ feet }) => feet);
}

/** The floor within a step of `point`, if one can stand upright on it. */
function floorNear(level: Level, point: Vector3): Vector3 | undefined {
  const [depth = 0] = level.cast(raised(point, HEADROOM_M), DOWN, HEADROOM_M + STEP_M);
  return depth >= HEADROOM_M - STEP_M ? raised(point, HEADROOM_M - depth) : undefined;
}

function isClear(level: Level, feet: Vector3): boolean {
  const isOpen = (way: Vector3) => level.cast(raised(feet, 0.6), way, CLEARANCE_M).length === 0;
  const hasFloor = (way: Vector3) => floorNear(level, feet.clone().addScaledVector(way, 0.3));
  return COMPASS.every(isOpen) && WAYS.every(hasFloor);
}
