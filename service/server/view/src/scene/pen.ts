// Lines of one width that are drawn anew in each frame.

import { Color, type InterleavedBufferAttribute, Vector3 } from "three";
import { LineMaterial } from "three/addons/lines/LineMaterial.js";
import { LineSegments2 } from "three/addons/lines/LineSegments2.js";
import { LineSegmentsGeometry } from "three/addons/lines/LineSegmentsGeometry.js";
import { UP } from "../model/space.js";

const MOST_LINES = 16_384;
const AXES = [new Vector3(1, 0, 0), new Vector3(0, 1, 0), new Vector3(0, 0, 1)];

export class Pen {
  readonly object: LineSegments2;
  readonly #geometry = new LineSegmentsGeometry();
  readonly #points = new Float32Array(MOST_LINES * 6);
  readonly #colors = new Float32Array(MOST_LINES * 6);
  readonly #color = new Color();
  #count = 0;

  /** With an opacity under 1, its lines show through walls. */
  constructor(linewidth: number, opacity = 1) {
    this.#geometry.setPositions(this.#points).setColors(this.#colors);
    const transparent = opacity < 1;
    const look = { linewidth, opacity, transparent, depthTest: !transparent, vertexColors: true };
    this.object = new LineSegments2(this.#geometry, new LineMaterial(look));
    this.object.frustumCulled = false;
  }

  ink(color: string): this {
    this.#color.set(color);
    return this;
  }

  line(from: Vector3, to: Vector3): this {
    if (this.#count === MOST_LINES) return this;
    const at = 6 * this.#count++;
    from.toArray(this.#points, at);
    to.toArray(this.#points, at + 3);
    this.#color.toArray(this.#colors, at);
    this.#color.toArray(this.#colors, at + 3);
    return this;
  }

  path(points: Vector3[]): this {
    points.forEach((point, at) => {
      const next = points[at + 1];
      if (next) this.line(point, next);
    });
    return this;
  }

  ring(center: Vector3, radius: number, normal: Vector3 = UP, sides = 20): this {
    const spoke = new Vector3(normal.y, normal.z, -normal.x).cross(normal).setLength(radius);
    const corner = (_: unknown, at: number) =>
      spoke
        .clone()
        .applyAxisAngle(normal, (2 * Math.PI * at) / sides)
        .add(center);
    return this.path(Array.from({ length: sides + 1 }, corner));
  }

  ball(center: Vector3, radius: number): this {
    for (const axis of AXES) this.ring(center, radius, axis, 12);
    return this;
  }

  star(center: Vector3, radius: number): this {
    for (const axis of AXES) {
      const arm = axis.clone().multiplyScalar(radius);
      this.line(center.clone().sub(arm), arm.add(center));
    }
    return this;
  }

  /** Shows what was drawn since the last call. */
  flush(): void {
    for (const name of ["instanceStart", "instanceColorStart"]) {
      const { data } = this.#geometry.getAttribute(name) as InterleavedBufferAttribute;
      data.clearUpdateRanges();
      data.addUpdateRange(0, 6 * this.#count);
      data.needsUpdate = true;
    }
    this.#geometry.instanceCount = this.#count;
    this.object.visible = this.#count > 0;
    this.#count = 0;
  }
}
