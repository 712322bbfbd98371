from defilade import ClaimBatcher, cues_to_play, v1


def terms(most=3):
    return v1.ClaimTerms(
        last_shot_id=7, max_unvalidated_shots=most, validation_interval=0.15
    )


def ids(commands):
    assert all(command.claim_shot.actor == "hero" for command in commands)
    return [command.claim_shot.shot_id for command in commands]


def test_a_batch_leaves_when_it_is_full_or_its_first_claim_has_waited():
    batcher = ClaimBatcher("hero", terms())
    for now_s, fires, sent in [
        (1.00, True, []),
        (1.02, True, []),
        (1.04, True, [8, 9, 10]),
        (2.00, True, []),
        (2.16, False, [11]),
        (3.00, False, []),
    ]:
        if fires:
            batcher.push(v1.ClaimShot(), now_s)
        assert ids(batcher.poll(now_s)) == sent


def test_late_terms_change_the_batch_size_and_never_reuse_an_id():
    batcher = ClaimBatcher("hero", terms())
    batcher.push(v1.ClaimShot(), 0)
    batcher.follow(terms(most=1))
    assert (ids(batcher.poll(0)), batcher.next_shot_id) == ([8], 9)


def test_only_what_a_local_actor_has_predicted_is_left_out():
    cues = [(1, 10, True), (1, 11, False), (2, 12, True)]
    events = [v1.Event(actor=a, cue={"tag": t, "predicted": p}) for a, t, p in cues]
    played = cues_to_play([*events, v1.Event()], local={1})
    assert [(actor, cue.tag) for actor, cue in played] == [(1, 11), (2, 12)]
