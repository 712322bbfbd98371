// The shapes of a hosted level, and where each is at a time.

import type { v1 } from "@defilade/sdk";
import { Quaternion, type Vector3 } from "three";
import type { Space } from "./space.js";

export class Piece {
  rotation = new Quaternion();
  velocity: Vector3;
  #position: Vector3;
  #since: number;

  constructor(
    readonly shape: v1.Shape,
    readonly space: Space,
    time: number,
  ) {
    this.#position = originOf(shape.geometry, space);
    this.#since = time;
    this.velocity = space.point(shape.velocity);
    this.rotation = space.turned(this.rotation, shape.geometry.value ?? {});
  }

  positionAt(time: number): Vector3 {
    return this.#position.clone().addScaledVector(this.velocity, time - this.#since);
  }

  move(move: v1.MoveShape, time: number): void {
    this.#position = move.position ? this.space.point(move.position) : this.positionAt(time);
    this.#since = time;
    this.rotation = this.space.turned(this.rotation, move);
    if (move.velocity) this.velocity = this.space.point(move.velocity);
  }
}

function originOf(geometry: v1.Shape["geometry"], space: Space): Vector3 {
  switch (geometry.case) {
    case "box": {
      const { min, max, center } = geometry.value;
      return min ? space.point(min).lerp(space.point(max), 0.5) : space.point(center);
    }
    case "cylinder":
      return space.point(geometry.value.base);
    default:
      return space.point(geometry.value?.position);
  }
}
