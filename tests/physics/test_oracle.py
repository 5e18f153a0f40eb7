from tests.physics import body_oracle, oracle, scenes


def test_the_paddle_agrees_with_dense_sampling():
    verdicts, complaints = oracle.survey(oracle.judge_paddle_case, 20_000)
    assert complaints == []
    assert min(verdicts["front"], verdicts["back"], verdicts["miss"]) > 1000


def test_bricks_agree_with_dense_sampling():
    verdicts, complaints = oracle.survey(oracle.judge_bricks, 20_000)
    assert complaints == []
    assert all(verdicts[scene] > 500 for scene in oracle.BRICK_SCENES)


def test_bodies_portals_and_pinches_agree_with_dense_sampling():
    meetings, complaints, _ = body_oracle.survey(20_000)
    assert complaints == []
    expected = [
        *[f"{motion} {kind}" for motion in ("still", "moving") for kind in scenes.MOVERS],
        *[f"pinch: {first} and {second}" for first, second in scenes.PAIRS],
        *["portal through", "portal blocked", "pushed", "broke a jaw", "let out"],
    ]
    assert [meeting for meeting in expected if meetings.get(meeting, 0) < 100] == []
