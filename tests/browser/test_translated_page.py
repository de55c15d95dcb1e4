"""A browser's translator rewrites the page under the app. These stand-ins translate into capitals."""

import re
from itertools import cycle

import pytest
from playwright.sync_api import expect

from tests.browser.table import Table
from tests.engine.playing import BOOKS
from tests.engine.random_play import RandomPlayer
from tests.serving import wait_until

# Each is given an element that holds text, and that text's nodes.
REWRITERS = {
    "wrapped": "(element, texts) => texts.forEach(text => text.replaceWith(font(text.data)))",
    "merged in place": """(element, texts) => {
        element.normalize();
        for (const text of textsOf(element)) text.data = text.data.toUpperCase();
    }""",
    "moved": """(element, texts) => {
        texts.forEach(text => text.replaceWith(font(text.data)));
        const sentence = font("");
        sentence.append(...element.childNodes);
        element.append(sentence);
    }""",
    "copied": """(element, texts) => {
        texts.forEach(text => text.replaceWith(font(text.data)));
        for (const bold of element.querySelectorAll(":scope > b")) bold.replaceWith(bold.cloneNode(true));
    }""",
}
TRANSLATOR = """() => {
    const font = text => {
        const outer = document.createElement("font");
        outer.appendChild(document.createElement("font")).textContent = text.toUpperCase();
        return outer;
    };
    const textsOf = element => [...element.childNodes].filter(node => node instanceof Text);
    const rewrite = REWRITER;
    const translate = () => {
        for (const element of document.querySelectorAll("#app :not(font, svg, svg *, option)")) {
            const texts = textsOf(element);
            if (texts.some(({ data }) => data !== data.toUpperCase())) rewrite(element, texts);
        }
    };
    translate();
    new MutationObserver(() => requestAnimationFrame(translate))
        .observe(document.body, { subtree: true, childList: true, characterData: true });
}"""
# One answer from a translator, and what the page says once the app has seen it.
ANSWER = """async (element, text) => {
    element.textContent = text;
    await new Promise(requestAnimationFrame);
    return element.textContent;
}"""
every_translator = pytest.mark.parametrize("rewriter", REWRITERS.values(), ids=REWRITERS)


def translate(phone, rewriter):
    phone.page.evaluate(TRANSLATOR.replace("REWRITER", rewriter))


@every_translator
def test_numbers_follow_the_battle_and_what_has_not_changed_stays_translated(rewriter, sit, table):
    phone = sit("rome", "Marcus")
    phone.tap("Rome 1")
    phone.sees("Edit ship")
    translate(phone, rewriter)
    hull = phone.page.locator("legend", has_text="hull")
    expect(hull).to_have_text("HULL 6 OF 6")
    phone.page.evaluate("""() => {
        window.redrawn = 0;
        new MutationObserver(() => window.redrawn++)
            .observe(document.querySelector(".tabs a"), { subtree: true, childList: true, characterData: true });
    }""")

    table.ram("carthage-1", "rome-1", 2)
    expect(hull).to_have_text("HULL 4 OF 6")
    table.send("end-turn", turn=1)
    expect(phone.page.locator("h1")).to_have_text(re.compile("^TURN 2"))
    phone.tap(re.compile("^Hull box 1"))
    expect(hull).to_have_text("HULL 6 OF 6")
    assert phone.page.evaluate("window.redrawn") == 0


@pytest.mark.parametrize(("book", "rewriter"), [*zip(BOOKS.values(), cycle(("moved", "copied", "wrapped")))], ids=BOOKS)
def test_a_translated_phone_says_all_that_a_plain_one_does(book, rewriter, new_phone, server):
    playing = RandomPlayer(book, 3, by_hand=False, force=False)
    playing.types = [type for type in playing.types if "." in type]
    table = Table(server, body=playing.body)
    plain, translated = (new_phone(server.url).join(table.code("referee"), "Referee") for _ in range(2))
    translate(translated, REWRITERS[rewriter])
    home = "#" + plain.page.url.partition("#")[2]
    commands = [command for command, entry in playing.play(70) if entry and command["type"] != "end-turn"]
    ship = next(iter(playing.match.battle.cards()))

    def agree():
        said, meant = (phone.page.locator("#app").text_content().upper() for phone in (translated, plain))
        return said == meant and translated.page.locator("main font").count()

    for start, screen in enumerate(("fleet", f"ship/{ship}", "owed", "log", "desk")):
        for phone in (plain, translated):
            phone.go(f"{home}/{screen}")
        table.call("POST", "/commands/batch", json={"commands": commands[start * 8 : start * 8 + 8]})
        table.send("end-turn", turn=(turn := table.snapshot()["turn"]))
        expect(plain.page.locator("h1")).to_contain_text(f"Turn {turn + 1}")
        wait_until(agree)


def test_a_translation_that_comes_after_its_number_has_changed_is_dropped(sit, table):
    phone = sit("rome", "Marcus")
    phone.tap("Rome 1")
    hull = phone.page.locator("legend", has_text="hull")
    asked = hull.text_content()
    table.ram("carthage-1", "rome-1", 2)
    expect(hull).to_have_text("Hull 4 of 6")
    assert hull.evaluate(ANSWER, asked.upper()) == "Hull 4 of 6"
    assert hull.evaluate(ANSWER, "HULL 4 OF 6") == "HULL 4 OF 6"


@pytest.mark.parametrize(
    ("late", "timely"),
    [("هيكل ٦ من ٦", "هيكل ٤ من ٦"), ("६ में से ६", "६ में से ४"), ("船体1つ、6中6", "6中4")],
    ids=["Arabic", "Hindi", "Japanese"],
)
def test_a_late_translation_is_known_in_any_digits_and_with_any_count_of_them(late, timely, sit, table):
    phone = sit("rome", "Marcus")
    phone.tap("Rome 1")
    hull = phone.page.locator(".two-up legend").first
    expect(hull).to_have_text("Hull 6 of 6")
    table.ram("carthage-1", "rome-1", 2)
    expect(hull).to_have_text("Hull 4 of 6")
    assert hull.evaluate(ANSWER, late) == "Hull 4 of 6"
    assert hull.evaluate(ANSWER, timely) == timely


def test_a_count_that_has_gone_is_not_brought_back_but_a_word_may_become_a_figure(sit):
    phone = sit("rome", "Marcus")
    phone.tap("Rome 1")
    phone.set_offline()
    phone.tap("Hull box 2")
    phone.link_is("1 unsent")
    phone.set_offline(False)
    phone.link_is("Live")
    assert phone.page.locator(".link-mark").evaluate(ANSWER, "1 non envoyé") == "Live"
    # Words that have never changed, as an action's do when its odds arrive.
    assert phone.control("Undo").evaluate(ANSWER, "1つ戻す") == "1つ戻す"
