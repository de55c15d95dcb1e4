import gzip

import requests

from tests.browser.phone import BUILT


def test_an_asset_is_sent_in_the_best_encoding_that_the_browser_takes(server):
    (asset,) = BUILT.glob("assets/*.wasm")

    def sent(accepted):
        response = requests.get(f"{server.url}/assets/{asset.name}", headers={"Accept-Encoding": accepted}, stream=True)
        return response.headers.get("Content-Encoding"), response.raw.read()

    assert sent("gzip, br") == ("br", asset.with_suffix(".wasm.br").read_bytes())
    assert sent("identity") == (None, asset.read_bytes())
    encoding, body = sent("gzip")
    assert (encoding, gzip.decompress(body)) == ("gzip", asset.read_bytes())
