import re
from pathlib import Path

import pytest
from trierarch.catalogue.manual import manual_page

from tests.engine.playing import BOOKS

ROOT = Path(__file__).parents[1]


@pytest.mark.parametrize("id", BOOKS)
def test_a_rule_sets_page_is_as_it_declares(id):
    written = (ROOT / "docs/rules" / f"{id}.md").read_text(encoding="utf-8")
    assert written == manual_page(BOOKS[id].page), "run make generated"


def test_every_link_in_the_manual_leads_to_a_file():
    links = [
        page.parent / target
        for page in [ROOT / "README.md", *(ROOT / "docs").rglob("*.md")]
        for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    ]
    assert links
    assert [link for link in links if not link.exists()] == []
