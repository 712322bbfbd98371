// What lies over the picture in play: the crosshair, the gauges, a hint, and the pause card.

import { v1 } from "@defilade/sdk";
import { type ComponentChildren, Fragment } from "preact";
import { COLORS } from "../model/colors.js";
import { isDowned, isInCover } from "../model/match.js";
import { explain } from "../model/reasons.js";
import { coverWords, downedWords, moveWords, poseWords } from "../model/words.js";
import type { Game } from "../play/game.js";
import type { Referee } from "../play/referee.js";
import { usePulse } from "./hooks.js";
import { Badge, Meter } from "./parts.js";

const FLASH_S = 0.25;
const KEYS = [
  ["W A S D", "Move"],
  ["Space", "Take or leave cover"],
  ["Right click / E", "Aim"],
  ["Click", "Fire"],
  ["G", "Grenade; hold to aim"],
  ["V", "Knife"],
  ["X", "Revive"],
  ["B", "Blast at the crosshair"],
  ["F", "Jump, vault"],
  ["C", "Crouch"],
  ["Shift", "Sprint"],
  ["Q", "Other shoulder"],
  ["R", "Reload"],
  ["Mouse / arrows", "Look"],
  ["Esc", "Pause and tune"],
];
const MOVES = [
  ["blind_fire", "Blind fire", "At low cover or at an edge, click without aiming."],
  ["sprint_vault", "Sprint vault", "Sprint at low cover, and press F just before it."],
  ["sticky_to_sides", "Side entry", "With nothing ahead, Space takes a wall at your side."],
  ["swat_turn", "Swat turn", "In cover beside a doorway, push toward it and tap Space."],
] as const;
type MoveKey = (typeof MOVES)[number][0];

const Keys = () => (
  <div class="keys">
    {KEYS.map(([key, action]) => (
      <span key={key}>
        <kbd>{key}</kbd> {action}
      </span>
    ))}
  </div>
);

export function Hud({ game, picker }: { game: Game; picker: ComponentChildren }) {
  usePulse(60);
  const { controls, referee, player, fault } = game;
  if (controls.isEngaged && referee && player) {
    return <Gauges game={game} referee={referee} player={player} />;
  }
  return (
    <div class="pause">
      <div class="card">
        {fault ? (
          <p class="note bad" role="alert">
            {fault}
          </p>
        ) : (
          <>
            <button
              type="button"
              class="primary"
              disabled={!referee}
              onClick={() => controls.engage()}
            >
              {referee ? "Click to play" : "Finding places to stand…"}
            </button>
            <Keys />
            <Moves game={game} />
          </>
        )}
        {game.opening.session.opened.warnings.map(({ rule }) => (
          <p key={rule} class="note warn">
            {rule}
          </p>
        ))}
        {picker}
      </div>
    </div>
  );
}

/** The optional moves that the player's tuning has on. */
function Moves({ game }: { game: Game }) {
  const { match } = game.opening;
  const handle = match.handleOf(game.playerId);
  const moves = MOVES.filter(([key]) => match.isOn(handle, ["cover", key]));
  return (
    <dl class="moves">
      {moves.map(([key, name, how]) => (
        <Fragment key={key}>
          <dt>{name}</dt>
          <dd>{how}</dd>
        </Fragment>
      ))}
    </dl>
  );
}

/** What the player can do next, a line each. */
function hintsFor(player: v1.ActorOutput, { match, respawnIn, isTruce }: Referee): string[] {
  const { cover, handle } = player;
  const ifOn = (key: MoveKey, hint: string) => (match.isOn(handle, ["cover", key]) ? [hint] : []);
  if (respawnIn !== undefined) return [`You are dead. Back in ${Math.ceil(respawnIn)}…`];
  if (player.weapon?.throwArc.length) return ["Let go of G to throw"];
  const isFriend = (other: v1.ActorOutput) => match.team(other.handle) === match.team(handle);
  const downed = [...match.actors.values()].find((other) => isDowned(other) && isFriend(other));
  if (downed) {
    const news = `${match.actorName(downed.handle)} is ${downedWords(downed.state)}`;
    return downed === player ? [news] : [news, "Go there, and hold X"];
  }
  if (cover?.phase === v1.CoverPhase.RUNNING) return ["Keep holding Space"];
  if (poseWords(cover)) return [];
  if (!isInCover(player)) {
    const vault = cover?.sprint
      ? ifOn("sprint_vault", "Press F just before low cover to vault it")
      : [];
    if (cover?.target?.aimed) return ["Hold Space to take this cover", ...vault];
    if (!isTruce) return vault;
    const beside = ifOn("sticky_to_sides", "A wall at your side will do too");
    return ["Press Space near a wall to take cover", ...(cover?.sprint ? vault : beside)];
  }
  const isAtEdge = cover?.edgeLeft || cover?.edgeRight;
  if (!cover?.low && !isAtEdge) return ["Move to an edge with A or D"];
  const canCross = isAtEdge && cover?.sticky;
  return [
    cover?.low
      ? "Hold right click to aim over it, or press F to vault"
      : "Hold right click to step out and aim",
    ...ifOn("blind_fire", "Click without aiming to fire blind"),
    ...(canCross ? ifOn("swat_turn", "To cross a gap, push on and tap Space") : []),
  ];
}

function Gauges({
  game,
  referee,
  player,
}: {
  game: Game;
  referee: Referee;
  player: v1.ActorOutput;
}) {
  const { match } = game.opening;
  const { cover, weapon, health, handle } = player;
  const hints = hintsFor(player, referee);
  const inHand = weapon?.equipped ? match.name(v1.NameTable.WEAPONS, weapon.equipped) : "";
  const share = health / match.maxHealth(handle);
  const shield = match.shieldShare(player);
  const grenade = match.names.number(v1.NameTable.WEAPONS, "grenade");
  const grenades = weapon?.carried.find((it) => it.weapon === grenade);
  const aimed = weapon?.feel?.hostile ? COLORS.blocked : cover?.target?.aimed && COLORS.cover;
  const gap = `${5 + 6 * (weapon?.feel?.spread ?? 0)}px`;
  const pose = poseWords(cover);
  const hasMagazine = !!weapon && weapon.magazine + weapon.reserve > 0;
  return (
    <div class={`hud ${match.time - referee.hurtAt < FLASH_S ? "hurt" : ""}`}>
      <div
        class={`crosshair ${match.time - referee.hitAt < FLASH_S ? "hit" : ""}`}
        style={{ "--color": aimed || COLORS.white, "--gap": gap }}
      />
      <div class="score">
        <b>{referee.kills}</b> kills <b>{referee.deaths}</b> deaths
      </div>
      {hints.length > 0 && (
        <div class="hint">
          {hints.map((hint) => (
            <div key={hint}>{hint}</div>
          ))}
        </div>
      )}
      <div class="gauge vitals">
        <b>{Math.ceil(health)}</b>
        <Badge tone={isInCover(player) ? "good" : ""}>
          {moveWords(cover) || coverWords(cover) + (pose && `, ${pose}`)}
        </Badge>
        {shield !== undefined && <Meter share={shield} color={COLORS.shield} />}
        <Meter share={share} color={player.state?.injured ? COLORS.blocked : COLORS.cover} />
        <small>{cover && explain(cover, match.space)?.text}</small>
      </div>
      <div class="gauge ammo">
        <b>{hasMagazine ? `${weapon.magazine} / ${weapon.reserve}` : weapon?.ammo}</b>
        {!!weapon?.reloadLeft && <Badge tone="warn">reloading</Badge>}
        <div>
          {game.weapons.map((name, slot) => (
            <span key={name} aria-current={name === inHand}>
              <kbd>{slot + 1}</kbd> {name}
            </span>
          ))}
          {grenades && (
            <span class="wide">
              <kbd>G</kbd> grenade × {grenades.ammo}
            </span>
          )}
        </div>
      </div>
      <Keys />
    </div>
  );
}
