"""The snapshot's `next`, over HTTP."""

from tests.web.calling import refusal


def test_sending_next_again_and_again_ends_the_turn(referee):
    phases = []
    while (now := referee.snapshot())["turn"] == 1:
        phases.append(now["next"]["phase"])
        referee.do(now["next"]["command"])
    assert phases == ["current", "first-move", "moves", "moves", "artillery", "end"]
    referee.do({"type": "end-battle"})
    assert referee.snapshot()["next"] is None


def test_a_player_finishes_their_own_sides_go_and_a_second_press_does_no_more(referee):
    marcus, hanno = referee.join("squadron-rome-s1"), referee.join("side-carthage", "Hanno")
    marcus.do({"type": "mwan.current"})
    hanno.do({"type": "mwan.first-move", "dice": {"first": 2}})
    command = hanno.snapshot()["next"]["command"]
    assert refusal(hanno.send(command)) == (403, "forbidden")
    marcus.do(command)
    referee.do(command)
    assert [hanno.snapshot()["next"][key] for key in ("phase", "side")] == ["moves", "carthage"]
