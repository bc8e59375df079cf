from pygame_web.app.core import Stepper


def test_a_stepper_stops_at_both_ends_and_knows_a_single_step_forward():
    stepper = Stepper("abcd")
    trail = [(stepper.item, stepper.went_forward)]
    for to in ("back", "forward", "end", "forward", "back", "start"):
        stepper.on_step(to)
        trail.append((stepper.item, stepper.went_forward))
    assert "".join(item for item, _ in trail) == "aabddca"
    assert [index for index, (_, forward) in enumerate(trail) if forward] == [2]
    assert stepper.presses == 6


def test_its_view_counts_the_steps_unless_it_is_given_a_label():
    assert Stepper("abcd", 1).view() == {"label": "Step 1 of 3", "index": 1, "last": 3}
    assert Stepper("abcd").view("Mistake 1")["label"] == "Mistake 1"


def test_an_empty_stepper_stays_at_its_start():
    stepper = Stepper([])
    stepper.on_step("end")
    assert stepper.index == 0
