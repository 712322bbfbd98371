// What lies over the picture in play: the crosshair, the gauges, a hint, and the pause card.

import { v1 } from "@defilade/sdk";
import type { ComponentChildren } from "preact";
import { COLORS } from "../model/colors.js";
import { isInCover } from "../model/match.js";
import { explain } from "../model/reasons.js";
import { coverWords, enumWords } from "../model/words.js";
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
  ["F", "Jump, vault"],
  ["C", "Crouch"],
  ["Shift", "Sprint"],
  ["Q", "Other shoulder"],
  ["R", "Reload"],
  ["Mouse / arrows", "Look"],
  ["Esc", "Pause and tune"],
];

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

function hintFor(player: v1.ActorOutput, { respawnIn, isTruce }: Referee): string {
  const { cover } = player;
  if (respawnIn !== undefined) return `You are down. Back in ${Math.ceil(respawnIn)}…`;
  if (cover?.phase === v1.CoverPhase.RUNNING) return "Keep holding Space";
  if (!isInCover(player)) {
    if (cover?.target?.aimed) return "Hold Space to take this cover";
    return isTruce ? "Press Space near a wall to take cover" : "";
  }
  if ((cover?.aimPose ?? 0) > v1.AimPose.NONE) return "";
  if (cover?.low) return "Hold right click to aim over it, or press F to vault";
  const isAtEdge = cover?.edgeLeft || cover?.edgeRight;
  return isAtEdge ? "Hold right click to step out and aim" : "Move to an edge with A or D";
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
  const hint = hintFor(player, referee);
  const inHand = weapon?.equipped ? match.name(v1.NameTable.WEAPONS, weapon.equipped) : "";
  const share = health / match.maxHealth(handle);
  const aimed = weapon?.feel?.hostile ? COLORS.blocked : cover?.target?.aimed && COLORS.cover;
  const gap = `${5 + 6 * (weapon?.feel?.spread ?? 0)}px`;
  const isPosed = (cover?.aimPose ?? 0) > v1.AimPose.NONE;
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
      {hint && <div class="hint">{hint}</div>}
      <div class="gauge vitals">
        <b>{Math.ceil(health)}</b>
        <Badge tone={isInCover(player) ? "good" : ""}>
          {coverWords(cover)}
          {isPosed && `, aiming ${enumWords(v1.AimPose, cover?.aimPose)}`}
        </Badge>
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
        </div>
      </div>
      <Keys />
    </div>
  );
}
