// A jointed mannequin that takes an actor's posture.

import { v1 } from "@defilade/sdk";
import {
  BoxGeometry,
  type BufferGeometry,
  CapsuleGeometry,
  CircleGeometry,
  Group,
  type Material,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  type Object3D,
  SphereGeometry,
  type Vector3,
} from "three";
import { teamColor } from "../model/colors.js";
import { isDead, type Match } from "../model/match.js";
import type { Placed } from "../model/motion.js";
import { yawOf } from "../model/space.js";

/** The parts are modelled for this height, and scaled to the actor's. */
const MODEL_M = 1.72;
const BONE_M = 0.43;
const BLEND_PER_S = 14;

const hanging = (radius: number, length: number) =>
  new CapsuleGeometry(radius, length, 3, 8).translate(0, -length / 2, 0);
const PARTS = {
  leg: hanging(0.085, BONE_M - 0.05),
  arm: hanging(0.06, 0.44),
  chest: new CapsuleGeometry(0.2, 0.26, 4, 10).scale(1.1, 1, 0.8).translate(0, 0.28, 0),
  head: new SphereGeometry(0.135, 12, 8).translate(0, 0.73, 0),
  visor: new BoxGeometry(0.19, 0.07, 0.1).translate(0, 0.745, -0.095),
  gun: new BoxGeometry(0.06, 0.11, 0.66).translate(0.06, 0.03, -0.55),
  shadow: new CircleGeometry(0.4, 16).rotateX(-Math.PI / 2).translate(0, 0.015, 0),
};
const DARK = new MeshLambertMaterial({ color: "#232936" });
const SHADOW = new MeshBasicMaterial({
  color: "black",
  transparent: true,
  opacity: 0.3,
  depthWrite: false,
});

function part(parent: Object3D, geometry: BufferGeometry, material: Material, x = 0, y = 0): Mesh {
  const mesh = new Mesh(geometry, material);
  mesh.position.set(x, y, 0);
  parent.add(mesh);
  return mesh;
}

export class Figure {
  readonly root = new Group();
  readonly #suit = new MeshLambertMaterial();
  readonly #hips = new Group();
  readonly #chest = part(this.#hips, PARTS.chest, this.#suit);
  readonly #arms = new Group();
  readonly #gun = part(this.#arms, PARTS.gun, DARK);
  readonly #shadow = part(this.root, PARTS.shadow, SHADOW);
  readonly #legs = [-1, 1].map((side) => {
    const thigh = part(this.#hips, PARTS.leg, this.#suit, side * 0.11);
    return { side, thigh, shin: part(thigh, PARTS.leg, DARK, 0, -BONE_M) };
  });
  readonly #blend = { crouch: 0, aim: 0, dead: 0, pace: 0 };
  #stride = 0;

  constructor() {
    part(this.#chest, PARTS.head, this.#suit);
    part(this.#chest, PARTS.visor, DARK);
    part(this.#arms, PARTS.arm, this.#suit, -0.23).rotation.set(Math.PI / 2, 0, 0.6);
    part(this.#arms, PARTS.arm, this.#suit, 0.23).rotation.set(Math.PI / 2, 0, -0.45);
    this.#arms.position.y = 0.47;
    this.#chest.add(this.#arms);
    this.root.add(this.#hips);
  }

  /** `aim` is where the weapon is held up to, if it is. */
  pose({ output, feet }: Placed, aim: Vector3 | undefined, match: Match, dt: number): void {
    const { space } = match;
    const speed = space.point(output.velocity).setY(0).length();
    const ease = (key: "crouch" | "aim" | "dead" | "pace", goal: number | boolean) => {
      this.#blend[key] = MathUtils.damp(this.#blend[key], Number(goal), BLEND_PER_S, dt);
      return this.#blend[key];
    };
    const dead = ease("dead", isDead(output));
    const crouch = ease("crouch", output.crouched && !isDead(output));
    const aiming = ease("aim", aim !== undefined);
    const pace = ease("pace", output.grounded ? Math.min(speed / 4, 1) : 0);

    const { cover, handle } = output;
    const isGuided = (cover?.phase ?? 0) > v1.CoverPhase.NORMAL;
    const facing = (isGuided && cover?.animation?.smoothedFacing) || output.facing;
    const turn = yawOf(aim ?? space.direction(facing)) - this.root.rotation.y;
    const shortest = Math.atan2(Math.sin(turn), Math.cos(turn));
    this.root.rotation.y += shortest * (1 - Math.exp(-BLEND_PER_S * dt));
    this.root.position.copy(feet);
    this.root.scale.setScalar(match.height({ handle, crouched: false }) / MODEL_M);

    this.#stride += speed * dt * 2.6;
    const bend = crouch * (1.05 + Math.min((cover?.lower ?? 0) * space.metres, 0.25));
    for (const { side, thigh, shin } of this.#legs) {
      const swing = Math.sin(this.#stride) * side * pace;
      const lift = Math.max(0, Math.cos(this.#stride) * side) * pace;
      thigh.rotation.x = bend + swing * 0.7;
      shin.rotation.x = -2 * bend - lift * 0.9;
    }
    this.#hips.position.y = MathUtils.lerp(2 * BONE_M * Math.cos(bend) + 0.03, 0.17, dead);
    this.#hips.rotation.x = (dead * Math.PI) / 2;
    const lean = crouch * 0.5 + pace * 0.12;
    const pitch = aim ? Math.asin(MathUtils.clamp(aim.y, -1, 1)) : 0;
    this.#chest.rotation.x = -lean;
    this.#arms.rotation.x = lean + MathUtils.lerp(-0.7 - dead * 0.8, pitch, aiming);
    this.#gun.visible = !!output.weapon?.equipped;
    this.#shadow.visible = output.grounded;
    this.#suit.color.set(teamColor(match.team(handle))).multiplyScalar(1 - 0.75 * dead);
  }

  dispose(): void {
    this.root.removeFromParent();
    this.#suit.dispose();
  }
}
