def test_a_digit_replaces_the_number_in_a_stepper_that_was_tapped(new_phone):
    """WebKit drops a selection that is made during a tap, so 2 typed over 4 can give 42 or 24."""
    phone = new_phone()
    phone.go("#/resolve/mwan/ram")
    phone.tap("Target's boxes left", among="input")
    box = phone.driver.switch_to.active_element
    assert box.get_property("value") == "4"
    phone.type("2")
    assert box.get_property("value") == "2"
    phone.type("5")
    assert box.get_property("value") == "25"
