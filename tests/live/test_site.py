"""The built app and the explorer, as the server hands them out."""

import http.client
import re

import requests


def test_the_app_is_served_compressed_under_a_strict_policy(server):
    page = requests.get(server.url)
    policy = page.headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'")
    assert not re.search(r"'unsafe-(inline|eval)'|\*|https?:", policy)
    script = requests.get(server.url + re.search(r'/assets/[^"]+[.]js', page.text)[0])
    assert script.headers["Content-Encoding"] == "gzip"
    assert script.headers["Content-Type"].startswith("text/javascript")
    assert script.text == requests.get(script.url, headers={"Accept-Encoding": "identity"}).text
    assert "immutable" in script.headers["Cache-Control"]
    for name in ("", "sw.js", "manifest.webmanifest"):
        first = requests.get(f"{server.url}/{name}")
        assert first.headers["Cache-Control"] == "no-cache"
        again = requests.get(first.url, headers={"If-None-Match": first.headers["ETag"]})
        assert again.status_code == 304
        assert (again.headers["Cache-Control"], again.headers["Vary"]) == ("no-cache", "Accept-Encoding")


def test_a_file_keeps_its_own_type_when_compressed_and_takes_only_get(server):
    script = f"{server.url}/docs/swagger-ui-bundle.js"
    for accepted, sent in (("br, gzip", "gzip"), ("gzip;q=0", None)):
        headers = requests.head(script, headers={"Accept-Encoding": accepted}).headers
        assert (headers.get("Content-Encoding"), headers["Vary"]) == (sent, "Accept-Encoding")
        assert headers["Content-Type"] == "text/javascript; charset=utf-8"
    refused = requests.post(script)
    assert (refused.status_code, refused.json()["code"]) == (405, "method-not-allowed")
    assert requests.get(f"{server.url}/missing.js").json()["code"] == "not-found"


def test_a_download_can_be_resumed_but_not_past_its_end(server):
    whole = requests.get(f"{server.url}/icon-192.png")
    assert requests.get(whole.url, headers={"Range": "bytes=10-"}).content == whole.content[10:]
    past = requests.get(whole.url, headers={"Range": f"bytes={len(whole.content)}-"})
    assert (past.status_code, past.headers["Content-Range"]) == (416, f"bytes */{len(whole.content)}")


def test_nothing_outside_the_built_app_is_served(server):
    for path in ("/../app.py", "/%2e%2e/app.py", "/assets/..%2f..%2fapp.py", "/a%00b", "/" + "x" * 5000, "/assets"):
        connection = http.client.HTTPConnection("127.0.0.1", server.port)
        connection.request("GET", path, headers={"Accept-Encoding": "gzip"})
        assert connection.getresponse().status == 404, path
        connection.close()


def test_a_problems_type_leads_to_what_it_means(server):
    for refused, meaning in (
        (requests.post(f"{server.url}/healthz"), "method-not-allowed (405): The route takes other methods"),
        (requests.get(f"{server.url}/problems/mutiny"), "not-found (404): There is no such route"),
    ):
        assert requests.get(server.url + refused.json()["type"]).text.startswith(meaning)
