import re
from pathlib import Path

import pytest
import requests
from trierarch.engine.rulesets import RULESETS

from tests.serving import Server

ROOT = Path(__file__).parents[1]


@pytest.fixture(params=["installed by pip", "passed in by a program"])
def regatta_settings(request):
    if request.param == "installed by pip":
        return {"env": request.getfixturevalue("with_regatta").env}
    return {"program": ("-m", "tests.serve_regatta")}


def test_a_declaration_is_enough_for_routes_odds_documents_and_battles(tmp_path, regatta_settings):
    with Server(tmp_path, **regatta_settings) as server:

        def post(path, body, token=None):
            return server.request("POST", path, token, json=body).json()

        assert post("/rulesets/regatta/sprint", {"rowers": 4, "dice": {"stroke": 4}})["outcome"] == {"won": True}
        assert post("/rulesets/regatta/sprint", {"rowers": 9})["errors"][0]["pointer"] == "/rowers"
        assert (
            post("/rulesets/regatta/sprint/odds", {"rowers": 4, "settings": {"mark": 9}})["headlines"][0]["fraction"]
            == "1/3"
        )
        assert "/api/v1/rulesets/regatta/sprint/odds" in requests.get(f"{server.url}/openapi.json").json()["paths"]
        made = post("/battles", {"ruleset": "regatta", "sides": [{"squadrons": [{"ships": [{"count": 2}]}]}] * 2})
        bump = {"type": "regatta.bump", "ship": "red-1", "target": "blue-2", "dice": {"bump": 4}}
        assert post(f"/battles/{made['id']}/commands", bump, made["token"])["outcome"] == {"hit": True, "oars": 6}


def test_shared_code_names_no_rule_set():
    names = re.compile("|".join(ruleset.id.replace("-", "[-_]") for ruleset in RULESETS), re.IGNORECASE)
    sources = [*(ROOT / "api").rglob("*.py"), *(ROOT / "pwa/src").rglob("*.ts*"), *(ROOT / "pwa/src").rglob("*.css")]
    shared = [path for path in sources if not {"rulesets", "generated"} & set(path.relative_to(ROOT).parts)]
    shared.remove(ROOT / "api/trierarch/client/types.py")  # It is generated.
    assert len(shared) > 100
    assert [path.name for path in shared if names.search(path.read_text(encoding="utf-8"))] == []
