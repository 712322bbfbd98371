"""Plays the skirmish against the service at DEFILADE_ENDPOINT."""

import argparse
import sys
import time
from pathlib import Path

import defilade
from defilade import Frame, v1

from . import arena, script
from .arena import BOTS, PLAYER
from .controls import Controls
from .engine import Engine
from .hud import describe
from .view import View

# A frame waits this long for the service, and then goes on with a stale one.
DEADLINE_S = 0.05
SCRIPT_DT_S = 1 / 60
LONGEST_SCRIPT_S = 90
RESTART_AFTER_S = 3


def play(engine: Engine, view: View) -> None:
    controls = Controls(view.base)
    frame, before, over_s = engine.frame(v1.Tick()), time.monotonic(), 0.0
    while True:
        now = time.monotonic()
        dt, before = now - before, now
        entry = controls.read()
        entry.actor = PLAYER
        view.place_camera(frame, entry, dt)
        tick = v1.Tick(dt=dt, inputs=[entry])
        over_s = over_s + dt if is_over(frame) else 0
        if over_s > RESTART_AFTER_S:
            tick, over_s = restart(), 0
        frame = engine.frame(tick, DEADLINE_S)
        view.show(frame, entry.buttons.aim or entry.buttons.fire, dt)
        view.draw()


def play_script(engine: Engine, view: View | None, screenshot: Path | None) -> bool:
    """Prints what the player does, and tells whether it won."""
    frame, player, doing = engine.frame(v1.Tick()), script.play(), ""
    entry, start = next(player), time.monotonic()
    while not is_over(frame) and frame.result.time < LONGEST_SCRIPT_S:
        entry.actor = PLAYER
        if view:
            view.place_camera(frame, entry, SCRIPT_DT_S)
        frame = engine.frame(v1.Tick(dt=SCRIPT_DT_S, inputs=[entry]))
        if doing != (doing := describe(frame.actors[PLAYER])):
            print(f"{frame.result.time:5.1f} s  {doing}")
        if view:
            view.show(frame, entry.buttons.aim, SCRIPT_DT_S)
            if screenshot is None:
                view.draw()
                time.sleep(max(0, start + frame.result.time - time.monotonic()))
            elif has_felled_a_bot(frame):
                view.save(screenshot)
                return True
        entry = player.send(frame)
    standing = sum(frame.actors[name].health > 0 for name in BOTS)
    print(f"{frame.result.time:5.1f} s  {standing} of {len(BOTS)} bots standing")
    return standing == 0


def is_over(frame: Frame) -> bool:
    bots_are_down = all(frame.actors[name].health <= 0 for name in BOTS)
    return bots_are_down or frame.actors[PLAYER].health <= 0


def has_felled_a_bot(frame: Frame) -> bool:
    return any(frame.actors[name].health <= 0 for name in BOTS)


def restart() -> v1.Tick:
    tick = v1.Tick()
    for name in PLAYER, *BOTS:
        tick.commands.add(despawn=v1.Despawn(actor=name))
        tick.commands.add(spawn=arena.spawn(name))
    return tick


def main() -> None:
    parser = argparse.ArgumentParser("skirmish", description=__doc__)
    mode = parser.add_mutually_exclusive_group().add_argument
    mode("--script", action="store_true", help="watch the scripted player")
    mode("--headless", action="store_true", help="let it play without a window")
    mode("--screenshot", type=Path, metavar="FILE", help="stop at its first kill")
    parser.add_argument("--seed", type=int, default=1, help="the session's seed")
    options = parser.parse_args()
    physics = arena.build()
    try:
        with (
            defilade.connect() as client,
            client.open(arena.opening(options.seed), answer=physics.answer) as session,
        ):
            engine = Engine(session, physics)
            view = None if options.headless else View(engine, physics)
            if view and not (options.script or options.screenshot):
                play(engine, view)
            sys.exit(0 if play_script(engine, view, options.screenshot) else 1)
    except (defilade.Error, OSError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
