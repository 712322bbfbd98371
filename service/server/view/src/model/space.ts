// Between a session's coordinates and the scene's: metres, X right, Y up, -Z forward.

import { v1 } from "@defilade/sdk";
import { Matrix4, Quaternion, Vector3 } from "three";

export type Xyz = { x: number; y: number; z: number };

export const UP: Readonly<Vector3> = new Vector3(0, 1, 0);
export const FORWARD: Readonly<Vector3> = new Vector3(0, 0, -1);
const RIGHT: Readonly<Vector3> = new Vector3(1, 0, 0);
const BACK: Readonly<Vector3> = new Vector3(0, 0, 1);

/** Where each convention's X, Y and Z point in the scene. */
const CONVENTIONS = {
  [v1.Coordinates.UNREAL]: { name: "Unreal", metres: 0.01, axes: [FORWARD, RIGHT, UP] },
  [v1.Coordinates.UNITY]: { name: "Unity", metres: 1, axes: [RIGHT, UP, FORWARD] },
  [v1.Coordinates.GODOT]: { name: "Godot", metres: 1, axes: [RIGHT, UP, BACK] },
  [v1.Coordinates.Z_UP]: { name: "Z up", metres: 1, axes: [RIGHT, FORWARD, UP] },
} as const;

export class Space {
  readonly name: string;
  /** The length of one unit. */
  readonly metres: number;
  readonly toScene: Matrix4;
  readonly #toSession: Matrix4;

  constructor(coordinates: v1.Coordinates) {
    const { name, metres, axes } = CONVENTIONS[coordinates || v1.Coordinates.UNREAL];
    this.name = name;
    this.metres = metres;
    const scale = new Vector3().setScalar(metres);
    this.toScene = new Matrix4().makeBasis(axes[0], axes[1], axes[2]).scale(scale);
    this.#toSession = this.toScene.clone().invert();
  }

  /** A point, a size or a velocity. */
  point(vector: Xyz | undefined): Vector3 {
    return vector ? new Vector3().copy(vector).applyMatrix4(this.toScene) : new Vector3();
  }

  direction(vector: Xyz | undefined): Vector3 {
    return this.point(vector).normalize();
  }

  out(vector: Vector3): Xyz {
    const { x, y, z } = vector.clone().applyMatrix4(this.#toSession);
    return { x, y, z };
  }

  /** `rotation`, turned to the axes that are given, as the service turns a shape. */
  turned(rotation: Quaternion, axes: { forward?: Xyz | undefined; up?: Xyz | undefined }) {
    if (!axes.forward && !axes.up) return rotation;
    const up = axes.up ? this.direction(axes.up) : UP;
    const forward = axes.forward
      ? this.direction(axes.forward)
      : FORWARD.clone().applyQuaternion(rotation);
    const right = forward.clone().cross(up);
    if (right.lengthSq() < 1e-12) return new Quaternion().setFromUnitVectors(UP, up);
    right.normalize();
    const top = axes.forward && axes.up ? right.clone().cross(forward).normalize() : up;
    const back = right.clone().cross(top);
    return new Quaternion().setFromRotationMatrix(new Matrix4().makeBasis(right, top, back));
  }

  /** A length in session units, in words. */
  length(value: number): string {
    const metres = value * this.metres;
    return Math.abs(metres) < 10 ? `${Math.round(metres * 100)} cm` : `${metres.toFixed(1)} m`;
  }
}

/** The turn about the up axis that points an object's forward along `direction`. */
export const yawOf = (direction: Vector3) => Math.atan2(-direction.x, -direction.z);
