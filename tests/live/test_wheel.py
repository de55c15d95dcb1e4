import re
import shutil
import subprocess
import sys
from pathlib import Path

import requests

from tests.serving import Server

ROOT = Path(__file__).parents[2]


def test_an_install_from_source_serves_the_app_from_outside_the_checkout(tmp_path, battle_on):
    source, installed = tmp_path / "source", tmp_path / "installed"
    listed = subprocess.check_output(["git", "ls-files", "--cached", "--others", "--exclude-standard", "-z"], cwd=ROOT)
    for name in listed.decode().split("\0"):
        if (ROOT / name).is_file():
            (source / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, source / name)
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
