import hashlib
import json

from playwright.sync_api import expect


def set_number(phone, label, number, within=None):
    (within or phone.page).get_by_role("textbox", name=label).fill(str(number))
    phone.page.keyboard.press("Tab")


def odds(phone, label):
    return phone.page.get_by_role("list", name="Odds").get_by_role("listitem").filter(has_text=label).first


def test_with_no_network_the_app_starts_and_resolves_all_three_rule_sets(phone):
    phone.wait_until_kept_offline()
    phone.set_offline()
    phone.page.reload()
    phone.sees("Quick rolls")

    # Half a medium ship's Defence of 8, and 1 for each of 3 inches.
    phone.go("#/resolve/all-at-sea/ram-strength")
    phone.tap("Medium")
    set_number(phone, "Inches", 3.5)
    expect(phone.result).to_contain_text("Strength 7")
    expect(phone.result).to_contain_text("Stand-in")

    phone.go("#/resolve/mwan/melee")
    phone.tap("Real dice", "Roll")
    phone.roll(5, 2)
    expect(phone.result).to_contain_text("The defender loses 3 boxes of marines.")

    # A rating of 3 needs a 4 to make 7.
    phone.go("#/resolve/black-ships/grounding")
    set_number(phone, "Seamanship", 3)
    expect(odds(phone, "Stays clear")).to_contain_text("50%")
    phone.tap("Roll")
    phone.roll(3)
    expect(phone.result.locator(".verdict")).to_contain_text("aground", ignore_case=True)

    phone.go("#/resolve/all-at-sea/wind-change")
    phone.tap("E", "Roll")
    phone.roll(6)
    expect(phone.result.locator(".verdict")).to_contain_text("south-east")


def test_the_server_answers_before_the_engine_has_downloaded(new_phone, server):
    phone = new_phone(server.url, service_workers="block")
    phone.context.route("**/*.wasm", lambda route: route.abort())
    phone.tap("MWAN Galleys", "Ram")
    set_number(phone, "boxes", 3)
    expect(odds(phone, "Target sunk")).to_contain_text("1 in 2 · 50%")
    phone.tap("Real dice", "Roll")
    phone.roll(4)
    phone.tap("Roll the rest")
    expect(phone.result).to_contain_text("Sunk")
    phone.tap(phone.result.get_by_text("4 damage is more than"))
    expect(phone.result).to_contain_text("Sinking.")


def test_when_the_server_is_slow_the_phone_rolls_the_same_seed(phone):
    unanswered = []
    phone.context.route("**/rulesets/mwan/ram", lambda route: unanswered.append(route))
    phone.tap("MWAN Galleys", "Ram", "Roll")
    face = phone.result.get_by_role("img").first.get_attribute("aria-label")
    digest = hashlib.sha256(f"{unanswered[0].request.post_data_json['seed']}:damage".encode()).digest()
    assert int(face) == 1 + int.from_bytes(digest[:8], "big") % 6
    unanswered[0].abort()


def test_house_rules_are_saved_shared_and_used(phone, new_phone, server, tmp_path):
    phone.tap("Rules and house rules", "MWAN Galleys")
    phone.page.get_by_role("searchbox").fill("last box")
    phone.tap("A ship sinks on losing its last box", "At our table", "Save")
    phone.page.get_by_role("searchbox").fill("quinquereme hull")
    phone.sees("Stand-in")
    phone.tap("Quinquereme: hull boxes: 6, stand-in", "At our table: more", "Save")
    phone.tap(phone.page.get_by_text("(2 changed)"))
    phone.page.get_by_label("This set’s name").fill("Tuesday club")
    file = phone.download("Save as a file", tmp_path / "club.json")

    friend = new_phone(f"{server.url}/#/rules/mwan")
    friend.tap(friend.page.get_by_text("House rules: none"))
    faulty = json.loads(file.read_text()) | {"settings": {"trireme.hull": "4", "sails": True}}
    upload = friend.page.get_by_label("Open a file")
    upload.set_input_files({"name": "a.json", "mimeType": "application/json", "buffer": json.dumps(faulty).encode()})
    expect(friend.sheet).to_contain_text('“Trireme: hull boxes” cannot be "4". There is no setting “sails”.')
    friend.tap("OK")
    upload.set_input_files(file)
    friend.sees("Tuesday club (2 changed)")

    # Damage of 3 to 6 now sinks a ship with 3 boxes.
    friend.go("#/resolve/mwan/ram")
    set_number(friend, "boxes", 3)
    expect(odds(friend, "Target sunk")).to_contain_text("2 in 3")
    friend.tap("Real dice", "Roll")
    friend.roll(3, 2)
    expect(friend.result).to_contain_text("House rule")
    friend.go("#/")
    friend.tap("Off Mylae")
    friend.tile_says("Rome 2", "hull 7 of 7")


def test_the_referee_changes_a_house_rule_in_mid_battle(sit, table):
    phone = sit("referee", "Livia")
    phone.tap("More", "Rules", "Charts and switches", "A ship sinks on losing its last box", "At our table", "Save")
    phone.sees("House rule")
    phone.link_is("Live")
    assert table.snapshot()["settings"]["sinks_at_zero"] is True


def test_a_fourth_rule_set_gets_its_form_odds_and_rules_with_no_code_in_the_app(new_phone, start_server, with_regatta):
    phone = new_phone(start_server(env=with_regatta.env).url)
    phone.tap("Regatta", "Sprint")
    # Four rowers need a 4 to reach the mark of 8, and five a 3.
    expect(odds(phone, "Wins")).to_contain_text("1 in 2")
    phone.tap("Rowers: more")
    expect(odds(phone, "Wins")).to_contain_text("2 in 3")
    phone.tap("Real dice", "Roll")
    phone.roll(3)
    expect(phone.result).to_contain_text("First home.")
    phone.go("#/rules")
    phone.tap("Regatta")
    phone.sees("A boat wins if a die and its rowers reach the mark.")
