"""What the conformance suite leaves out, against the real server."""

import math
import shutil
import signal
import subprocess
import time

import defilade
import pytest
from defilade import v1

from ..server import Server

FLOOR = v1.Box(min={"x": -900, "y": -900, "z": -20}, max={"x": 900, "y": 900})
HERO = v1.Spawn(
    id="hero",
    position={},
    movement="MOVEMENT_MODE_HOSTED",
    weapons={"names": ["rifle"]},
)
HOSTED = v1.Open(level={"shapes": [{"id": "floor", "box": FLOOR}]}, actors=[HERO])
ENGINE = v1.Open(
    traces="TRACES_ENGINE",
    actors=[{"id": "hero", "position": {}, "cover_target": True}],
)


def tick(dt=0.02, **fields):
    return v1.Tick(dt=dt, inputs=[v1.Input(actor="hero", **fields)])


def kinds(frame):
    return [event.WhichOneof("kind") for event in frame.events]


def poll(session):
    while (frame := session.poll()) is None:
        time.sleep(0.001)
    return frame


def test_a_tap_survives_being_merged(client):
    session = client.open(HOSTED)
    session.tick(tick(0.25))
    session.submit(tick())
    session.submit(tick(buttons={"fire": True}))
    frame = session.tick(tick(buttons={}))
    assert (frame.result.tick, kinds(frame).count("shot_fired")) == (3, 1)
    assert frame.result.time == pytest.approx(0.31)


def test_a_held_button_is_not_pressed_again_by_a_merge(client):
    session = client.open(HOSTED)
    session.submit(tick(0.25, buttons={"jump": True}))
    session.submit(tick(buttons={"jump": True}))
    session.submit(tick(buttons={"jump": True}))
    assert not session._outbox.take().inputs[0].HasField("presses")


@pytest.mark.parametrize("dt", [-0.01, math.nan])
def test_a_bad_tick_is_refused_alone(client, dt):
    session = client.open(HOSTED)
    for waiting in tick(), tick(), tick(dt):
        session.submit(waiting)
    result = session.tick(tick()).result
    assert (result.tick, result.time) == (3, pytest.approx(0.06))
    assert ["dt" in refusal.field for refusal in result.refusals] == [True]


def test_a_stale_frame_follows_the_raw_input_and_does_not_jump_again(server, client):
    session = client.open(HOSTED)
    session.tick(tick(0.25))
    fresh = session.tick(tick(presses={"jump": 1})).actors["hero"].cover
    server.freeze()
    frame = session.tick(tick(move={"y": -3}), deadline=0)
    stale = frame.actors["hero"].cover
    assert (frame.is_stale, fresh.jump, stale.jump) == (True, True, False)
    assert stale.desired_velocity == v1.Vec3(y=-fresh.max_speed)
    server.thaw()
    assert poll(session).result.tick == 3


def test_probes_wait_for_a_callback_that_works(client):
    session = client.open(ENGINE)
    with pytest.raises(defilade.ProbesUnanswered):
        session.tick(tick(body={"grounded": True}))
    session.answer = lambda probe: 1 / 0
    with pytest.raises(ZeroDivisionError):
        session.poll()
    session.answer = lambda probe: None
    result = poll(session).result
    assert (result.tick, list(result.refusals)) == (1, [])


def test_an_oversized_tick_is_refused_and_the_session_goes_on(binary):
    with Server(binary, "--max-message-size=64KiB") as server:
        session = defilade.connect(server.endpoint).open(HOSTED)
        with pytest.raises(defilade.Refused) as refused:
            session.tick(v1.Tick(commands=[{"set_tuning": {"text": " " * 70_000}}]))
        assert refused.value.code == v1.REFUSAL_CODE_LIMIT
        assert session.tick(tick()).result.tick == 1


def test_a_drain_and_a_retune_from_elsewhere_are_resumed(server, client):
    session = client.open(HOSTED)
    client.retune(session.id, "body: {run_speed_cm_s: 123}")
    assert session.tick(tick(0.25)).result.retunes
    server.restart()
    session.tick(tick())
    server.kill(signal.SIGTERM)
    server.start()
    frame = session.tick(tick(move={"x": 1}))
    assert frame.result.tick == 3
    assert frame.actors["hero"].cover.max_speed == pytest.approx(123)


def test_a_lost_link_is_tried_again_by_the_next_call(server, client):
    session = client.open(HOSTED, resume=defilade.ResumePolicy(timeout=0.1))
    server.kill()
    with pytest.raises(defilade.LinkLost):
        session.tick(tick())
    server.start()
    while not is_reachable(client):
        time.sleep(0.01)
    assert session.tick(tick()).result.tick == 2


def is_reachable(client):
    try:
        return client.list_sessions() is not None
    except defilade.CallFailed:
        return False


def test_without_resuming_a_lost_link_is_the_end(server, client):
    session = client.open(HOSTED, resume=None)
    server.restart()
    for _ in range(2):
        with pytest.raises(defilade.LinkLost):
            session.tick(tick())


def test_a_session_that_cannot_be_played_again_is_lost(server, client):
    session = client.open(HOSTED, resume=defilade.ResumePolicy(tail_bytes=1))
    session.tick(tick())
    server.kill()
    shutil.rmtree(server.store)
    server.start()
    with pytest.raises(defilade.SessionClosed) as closed:
        session.tick(tick())
    assert closed.value.reason == v1.CLOSE_REASON_SESSION_LOST
    assert session.close() is None


def test_a_new_host_takes_over(client):
    old = client.open(HOSTED)
    old.tick(tick())
    new = client.take_over(old.id, old.resume_token)
    assert new.permitted("hero", "Action.Weapon.Fire")
    assert new.tick(tick()).result.tick == 2
    with pytest.raises(defilade.SessionClosed) as closed:
        old.tick(tick())
    assert closed.value.reason == v1.CLOSE_REASON_SUPERSEDED


def test_a_snapshot_opens_in_the_same_state(client):
    session = client.open(HOSTED)
    session.tick(tick(move={"x": 1}))
    saved = client.export_snapshot(session.id)
    copy = client.open(v1.Open(snapshot=saved.snapshot))
    assert copy.close() == session.close() == saved.state_hash


def test_a_saved_recording_replays(binary, client, tmp_path):
    session = client.open(HOSTED)
    at_first = client.save_recording(session.id)
    session.tick(tick(move={"x": 1}))
    file = tmp_path / "match"
    assert file.write_bytes(client.save_recording(session.id)) > len(at_first)
    subprocess.run([binary, "replay", file], check=True)
    with pytest.raises(defilade.Refused, match="ghost"):
        client.save_recording("ghost")


def test_a_session_is_inspected_from_outside_until_its_block_ends(client):
    with client.open(HOSTED) as session:
        watcher = client.watch(session.id)
        [summary] = client.list_sessions()
        assert summary.client.name == "defilade-sdk-python"
        assert client.get_session(session.id).details[0].id == "hero"
        permission = client.check_permission(session.id, "hero", "Action.Weapon.Fire")
        assert permission.result == v1.PERMISSION_RESULT_PERMITTED
    assert [message.WhichOneof("kind") for message in watcher] == ["baseline", "closed"]
    assert watcher.names.number(v1.NAME_TABLE_ACTORS, "hero") == 1
    with pytest.raises(defilade.Refused, match=session.id):
        client.watch(session.id)


def test_a_block_that_raises_closes_its_session(server, client):
    for _ in range(10):
        with (
            pytest.raises(SystemExit),
            defilade.connect(server.endpoint) as own,
            own.open(HOSTED) as session,
        ):
            session.submit(tick())
            raise SystemExit
    assert not client.list_sessions()


def test_pellets_go_where_the_service_sends_them(client):
    opening = v1.Open(
        seed=77, tuning={"text": "weapons: {rifle: {primary: {spread_deg: 5}}}"}
    )
    opening.MergeFrom(HOSTED)
    butts = v1.Box(center={"x": 900}, size={"x": 10, "y": 900, "z": 900})
    opening.level.shapes.add(id="butts", box=butts)
    session = client.open(opening)
    session.tick(tick(0.25, look={"x": 1}))
    frame = session.tick(tick(presses={"fire": 1}))
    [shot] = [it.shot_fired for it in frame.events if it.HasField("shot_fired")]
    right, up = defilade.pellet_offset(77, 1, shot.shot_id, 0, shot.spread)
    [end] = [it.impact.point for it in frame.events if it.HasField("impact")]
    ahead = end.x - shot.origin.x
    across = (end.y - shot.origin.y) / ahead, (end.z - shot.origin.z) / ahead
    assert shot.spread == 5
    assert across == pytest.approx((right, up + shot.direction.z), abs=5e-4)
