"""Someone who knows nothing of a game, and taps whatever the coach names."""

import re

from playwright.sync_api import expect

# The same dice in every run. A reload goes on from where it was, so no id comes twice.
SEEDED = """crypto.getRandomValues = values => {
    let state = Number(sessionStorage.seed ?? %d);
    values.forEach((_, at) => { state = state * 48271 %% 2147483647; values[at] = state >> 5 });
    sessionStorage.seed = state;
    return values;
}"""
# The coach's words once they have stood for a moment.
SETTLED = """() => new Promise(done => {
    let last, since;
    const look = () => {
        const words = [document.querySelector(".coach")?.innerText, document.querySelectorAll("dialog").length].join();
        if (words !== last) [last, since] = [words, performance.now()];
        if (performance.now() - since > 250) done();
        else setTimeout(look, 25);
    };
    look();
})"""
MOST_TAPS = 400


class Pupil:
    def __init__(self, phone, seed=1):
        self.phone = phone
        self.page = phone.page
        self.heard = []
        self.heights = set()
        self.scrolled = []
        self.page.add_init_script(SEEDED % seed)
        self.page.reload()

    @property
    def coach(self):
        return self.page.get_by_role("complementary", name="Coach")

    @property
    def has_finished(self):
        return self.page.get_by_role("heading", name="Ended in turn").count() > 0

    def take_the_lesson(self, game):
        """From Home to the Fleet screen of the coached game."""
        self.phone.tap("Learn", game)
        button = self.page.locator(".dock .primary")
        while (label := button.inner_text()).startswith("Next"):
            self.phone.tap(button)
            expect(button).not_to_have_text(label)
        self.phone.tap("Start the coached game")
        expect(self.coach).to_contain_text("Tap")

    def prompts(self):
        self.page.evaluate(SETTLED)
        return self.coach.locator(".taps b, button.order").all_inner_texts()

    def tap(self, name):
        ship = self.page.locator("main .tile", has_text=re.compile(f"^{re.escape(name)},")).filter(visible=True)
        on_a_sheet = self.page.get_by_role("dialog").count()
        if ship.count() and not on_a_sheet:
            self.phone.tap(ship.first)
        else:
            self.phone.tap(re.compile(f"^{name}$") if name.isdigit() else name)

    def obey(self):
        """Tap the first thing that the coach names, and any others that come while it is out of sight."""
        names = self.prompts()
        if not names:
            expect(self.coach).to_contain_text(re.compile("Tap|whole game"))
            return
        before = self.coach.inner_text()
        self.heard.append(before)
        self.heights.add(round(self.coach.bounding_box()["height"]))
        if self.page.evaluate("document.documentElement.scrollHeight > innerHeight"):
            self.scrolled.append(before)
        for name in names:
            self.tap(name)
            self.page.wait_for_function(
                "was => document.querySelector('dialog') || document.querySelector('.coach')?.innerText !== was",
                arg=before,
            )
            self.page.evaluate(SETTLED)
            if self.coach.count() and not self.page.get_by_role("dialog").count():
                return
        while self.page.get_by_role("dialog", name=re.compile(" bids$")).count():
            self.tap("0")
            self.page.evaluate(SETTLED)
        if self.page.get_by_role("dialog").count():
            self.phone.tap(self.phone.sheet.locator("button.primary"))

    def obey_until(self, done):
        while not done():
            assert self.phone.taps < MOST_TAPS, self.heard[-3:]
            self.obey()
