from tests.physics import oracle


def test_the_paddle_agrees_with_dense_sampling():
    verdicts, complaints = oracle.survey(oracle.judge_paddle_case, 20_000)
    assert complaints == []
    assert min(verdicts["front"], verdicts["back"], verdicts["miss"]) > 1000


def test_bricks_agree_with_dense_sampling():
    verdicts, complaints = oracle.survey(oracle.judge_bricks, 20_000)
    assert complaints == []
    assert all(verdicts[scene] > 500 for scene in oracle.BRICK_SCENES)
