"""What a printer would put on paper, as words and as dots, and a ruler to lay on it."""

import re
import subprocess
from dataclasses import dataclass

DOTS_PER_MM = 10
MM_PER_POINT = 25.4 / 72
INCH = 25.4


@dataclass
class Word:
    """Its box is in dots."""

    text: str
    left: int
    top: int
    right: int
    bottom: int

    @property
    def middle(self):
        return (self.top + self.bottom) // 2


class Sheet:
    def __init__(self, picture, boxes):
        _, size, _, self.dots = picture.split(b"\n", 3)
        self.width, self.height = map(int, size.split())
        self.words = [
            Word(text, *(round(float(edge) * MM_PER_POINT * DOTS_PER_MM) for edge in edges))
            for *edges, text in re.findall(r'<word xMin="(.+?)" yMin="(.+?)" xMax="(.+?)" yMax="(.+?)">(.*?)<', boxes)
        ]

    def all(self, text):
        return [word for word in self.words if word.text == text]

    def colour(self, x, y):
        assert 0 <= x < self.width and 0 <= y < self.height, "It runs off the paper."
        at = 3 * (y * self.width + x)
        return self.dots[at : at + 3]

    def is_black(self, x, y):
        return max(self.colour(x, y)) < 70

    def line_from(self, x, y, dx, dy):
        """The first black line that is met, going that way."""
        while not self.is_black(x, y):
            x, y = x + dx, y + dy
        return x, y

    def length_of_line(self, x, y, dx, dy):
        """In millimetres, from end to end. Its own thickness adds a quarter of one."""
        dots = -1
        for way in (1, -1):
            step = 0
            while self.is_black(x + way * step * dx, y + way * step * dy):
                step += 1
            dots += step
        return dots / DOTS_PER_MM - 0.25

    def height_of_box(self, word):
        """Of the box around a word, along its right edge."""
        return self.length_of_line(*self.line_from(word.right, word.middle, 1, 0), 0, 1)

    def width_of_line_under(self, word):
        return self.length_of_line(*self.line_from(word.left + 2, word.bottom + 35, 0, 1), 1, 0)

    def width_of_shading(self, x, y):
        """In millimetres, between the black edges on either side of a dot."""
        return (self.line_from(x, y, 1, 0)[0] - self.line_from(x, y, -1, 0)[0]) / DOTS_PER_MM


def print_out(page, paper, folder):
    """The sheets that the page makes on A4 or Letter, at 100%."""
    pdf = folder / "out.pdf"
    page.pdf(path=pdf, format=paper)

    def run(*command):
        return subprocess.run(command, capture_output=True, check=True).stdout

    pages = run("pdftotext", "-bbox", pdf, "-").decode().split("<page ")[1:]
    resolution = str(round(DOTS_PER_MM * INCH))
    return [
        Sheet(run("pdftoppm", "-r", resolution, "-f", str(number), "-l", str(number), pdf), boxes)
        for number, boxes in enumerate(pages, 1)
    ]
