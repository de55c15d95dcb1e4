import re
import shutil
import subprocess
import sys

import requests

from tests.checkouts import copy_checkout
from tests.serving import Server


def test_an_install_from_source_serves_the_app_from_outside_the_checkout(tmp_path, battle_on):
    source, installed = copy_checkout(tmp_path / "My Games"), tmp_path / "installed"
    subprocess.run(
        [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target", installed, source], check=True
    )
    shutil.rmtree(source)

    # The checkout is installed too, so the copy proves which of the two is serving.
    (installed / "trierarch/web/built/proof.txt").write_text("installed")
    with Server(tmp_path, program=[installed / "bin/trierarch"], env={"PYTHONPATH": str(installed)}) as server:
        assert requests.get(f"{server.url}/proof.txt").text == "installed"
        for page in ("/", "/docs"):
            files = re.findall(r'(?:src|href)="(?!data:)[./]*([^"]+)"', requests.get(server.url + page).text)
            assert len(files) >= 2
            assert [requests.get(f"{server.url}/{name}").status_code for name in files] == [200] * len(files)
        assert battle_on(server).snapshot()["seq"] == 0
