// What a game adds to the rules: a truce at the start, respawns, healing, ammo and the score.

import { type Init, v1 } from "@defilade/sdk";
import { isDead, isInCover, type Match } from "../model/match.js";

export type Order = NonNullable<Init<v1.Command>["kind"]>;

const TRUCE_S = 15;
const RESPAWN_S = 3;
const SHIELD_S = 3;
const HEAL_AFTER_S = 3;
const HEAL_SHARE_PER_S = 0.3;
const FALL_M = 15;

export class Referee {
  kills = 0;
  deaths = 0;
  /** When the player last hit someone, and was last hit, in session time. */
  hitAt = -Infinity;
  hurtAt = -Infinity;
  /** The bots wait until the player has taken cover or fired, or has had time to. */
  isTruce = true;
  readonly #diedAt = new Map<string, number>();
  readonly #lastHitBy = new Map<number, number>();
  #respawnedAt = -Infinity;

  constructor(
    readonly match: Match,
    readonly roster: v1.Spawn[],
    readonly playerId: string,
    /** The lowest point of the level, in the scene. */
    readonly bottom: number,
  ) {}

  /** The seconds until the player is back, while it is dead. */
  get respawnIn(): number | undefined {
    const diedAt = this.#diedAt.get(this.playerId);
    return diedAt === undefined ? undefined : Math.max(0, diedAt + RESPAWN_S - this.match.time);
  }

  /** The commands for the next tick, after one of `dt` seconds with these events. */
  judge(events: readonly v1.Event[], dt: number): Order[] {
    const player = this.match.handleOf(this.playerId);
    for (const event of events) this.#score(event, player);
    const orders = this.roster.flatMap((spawn) => this.#upkeep(spawn));
    const own = this.match.actors.get(player);
    if (!own) return orders;
    const hasFired = events.some(({ kind }) => kind.case === "shotFired");
    if (this.isTruce && (hasFired || isInCover(own) || this.match.time > TRUCE_S)) {
      this.isTruce = false;
      for (const { id, ai } of this.roster) {
        if (ai) orders.push({ case: "setControl", value: { actor: id, ai } });
      }
    }
    return [...orders, ...this.#heal(own, dt)];
  }

  #score({ actor, kind }: v1.Event, player: number): void {
    if (kind.case === "damage") {
      this.#lastHitBy.set(kind.value.target, actor);
      if (kind.value.target === player) this.hurtAt = this.match.time;
      else if (actor === player) this.hitAt = this.match.time;
    } else if (kind.case === "stateChanged" && kind.value.to === v1.State.DEAD) {
      if (actor === player) this.deaths += 1;
      else if (this.#lastHitBy.get(actor) === player) this.kills += 1;
    }
  }

  #upkeep({ id: actor, position }: v1.Spawn): Order[] {
    const { match } = this;
    const output = match.actors.get(match.handleOf(actor));
    if (!output || !position) return [];
    const goHome: Order = { case: "teleport", value: { actor, position } };
    if (isDead(output)) {
      const diedAt = this.#diedAt.get(actor) ?? match.time;
      this.#diedAt.set(actor, diedAt);
      if (match.time - diedAt < RESPAWN_S) return [];
      if (actor === this.playerId) this.#respawnedAt = match.time;
      return [{ case: "requestState", value: { actor, state: "idle" } }, goHome];
    }
    this.#diedAt.delete(actor);
    if (match.space.point(output.position).y < this.bottom - FALL_M) return [goHome];
    const cost = (weapon: number) => {
      const name = match.name(v1.NameTable.WEAPONS, weapon);
      return match.setting(output.handle, ["weapons", name, "primary", "ammo_cost"], 1);
    };
    const empty = output.weapon?.carried.filter(({ weapon, ammo }) => ammo < cost(weapon)) ?? [];
    return empty.map(({ weapon }) => ({
      case: "giveWeapon",
      value: { actor, weapon: match.name(v1.NameTable.WEAPONS, weapon) },
    }));
  }

  #heal(own: v1.ActorOutput, dt: number): Order[] {
    const { time } = this.match;
    const most = this.match.maxHealth(own.handle);
    const isShielded = time - this.#respawnedAt < SHIELD_S;
    const isRested = time - this.hurtAt > HEAL_AFTER_S;
    if (isDead(own) || own.health >= most || !(isShielded || isRested)) return [];
    const value = isShielded ? most : Math.min(most, own.health + most * HEAL_SHARE_PER_S * dt);
    const newHealth = { case: "health", value } as const;
    return [{ case: "setVitals", value: { actor: this.playerId, newHealth } }];
  }
}
