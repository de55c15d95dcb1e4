"""Two friends play MWAN Galleys. A trireme has 4 hull boxes and 2 of marines, and a bireme has 3 and 1."""


def test_two_phones_play_a_battle_from_its_set_up_to_its_end(new_phone):
    red, blue = new_phone(), new_phone()
    red.tap("New battle", "MWAN Galleys")
    for side, squadron in (("First side", "12 regular triremes"), ("Second side", "6 green biremes")):
        red.tap("Add a squadron", among=f"[aria-label='{side}'] button")
        red.tap(squadron)
    red.tap("Start, 12 against 6", "I play Red")
    code = red.reads("[aria-label='Your opponent’s invite'] .code")
    blue.join(code, "Hanno").tap("Seen")
    red.sees("Hanno")
    for phone in (red, blue):
        phone.use_real_dice()

    red.tap("To do", "Roll all")
    red.roll(2)
    red.result_is("east")
    blue.sees("Current E")
    red.tap("Fleet")

    # 4 damage is more than a bireme's 3 boxes, and only a 1 would drag the rammer down.
    red.attack("Red 1", "Ram", 2, 4, 5)
    red.result_is("Sunk. The rammer stays afloat.")
    blue.tile_says("Blue 2", "Sunk")
    # A trireme that loses exactly her 4 boxes still floats.
    blue.attack("Blue 3", "Ram", 5, 4)
    blue.result_is("4 damage")
    red.tile_says("Red 5", "hull 0 of 4")
    # Hooks hold on a 2, and a tied melee costs nothing.
    red.attack("Red 6", "Grapple", 4, 2)
    red.tap("Melee", among="[aria-label=Result] button")
    red.roll(3, 3)
    red.result_is("A tie")
    blue.tile_says("Blue 4", "Grappled to Red 6")
    for phone in (red, blue):
        phone.score_is("Red 1 pt Blue −1 pt")
    blue.tap("To do", "Ready")
    red.tap("To do", "End turn 1")

    blue.sees("Turn 2", "h1")
    blue.sees('Back Blue 3 off 1"')
    # 5 against 4 takes the bireme's one box of marines.
    red.tap("Roll all")
    red.roll(5, 4)
    red.result_is("Blue 4 is captured.")
    blue.tap("Fleet")
    blue.tile_says("Blue 4", "Captured")
    # Red 5 has no box left, so 1 damage sinks her.
    blue.attack("Blue 5", "Ram", 5, 1, 6)
    blue.result_is("Sunk.")
    red.tap("Fleet")
    red.tile_says("Red 5", "Sunk")

    # Red has 1 for a sinking and 2 for a capture, less 1 for its own loss.
    for phone in (red, blue):
        phone.score_is("Red 2 pts Blue −2 pts")
    red.tap("More", "End the battle")
    for phone in (red, blue):
        phone.sees("Red wins.")
        phone.link_is("Live")
