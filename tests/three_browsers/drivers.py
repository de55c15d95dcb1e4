"""Each browser at a phone's size, with a profile of its own.

The drivers are started here and Selenium only connects to them. Its manager, which downloads drivers and sends
statistics, is therefore never run.
"""

import os
import re
import socket
import tempfile
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.proxy import Proxy, ProxyType
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection

from tests.serving import PATIENCE, free_port, wait_until
from tests.three_browsers import installed
from tests.three_browsers.programs import running

WIDTH, HEIGHT = 390, 780

CHROMIUM_ARGUMENTS = [
    "--headless",
    "--force-prefers-reduced-motion",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-dev-shm-usage",
]
FIREFOX_PREFERENCES = {
    "ui.prefersReducedMotion": 1,
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.ipc.processPrelaunch.enabled": False,
}
GTK_FILES = {
    # The toolbar is otherwise wider than a phone, and the window cannot be narrower than its toolbar.
    "gtk.css": "button, entry { min-width: 0; padding: 0 }",
    "settings.ini": "[Settings]\ngtk-enable-animations=false",
}


def environment(folder):
    """Nothing of the user's desktop, settings or proxies."""
    kept = {name: os.environ[name] for name in ("PATH", "LD_LIBRARY_PATH") if name in os.environ}
    return kept | {"HOME": str(folder), "LANG": "C.UTF-8", "DBUS_SESSION_BUS_ADDRESS": "disabled:"}


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def driven(command, options, folder, **variables):
    port = free_port()
    address = f"http://127.0.0.1:{port}"
    direct = ClientConfig(address, proxy=Proxy({"proxyType": ProxyType.DIRECT}), timeout=2 * PATIENCE)
    # Not under `folder`, whose path is too long for the sockets that browsers make.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        env = environment(folder) | {"TMPDIR": scratch} | variables
        with running([*command, f"--port={port}"], folder / "driver.log", env) as program:
            program.wait_until(lambda: is_listening(port))
            with webdriver.Remote(RemoteConnection(client_config=direct), options=options) as driver:
                yield driver


@contextmanager
def chromium(folder):
    options = webdriver.ChromeOptions()
    options.binary_location = installed.CHROMIUM.path
    options.arguments.extend(CHROMIUM_ARGUMENTS)
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")  # It will not start as root otherwise.
    options.add_experimental_option("mobileEmulation", {"deviceMetrics": {"width": WIDTH, "height": HEIGHT}})
    with driven([installed.CHROMEDRIVER.path], options, folder) as driver:
        yield driver


@contextmanager
def firefox(folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = installed.FIREFOX.path
    options.add_argument("-headless")
    options.enable_bidi = True
    for name, value in FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    with driven([installed.GECKODRIVER.path, "--host=127.0.0.1", "--websocket-port=0"], options, folder) as driver:
        # Its window cannot be made so narrow.
        driver.browsing_context.set_viewport(
            context=driver.current_window_handle, viewport={"width": WIDTH, "height": HEIGHT}
        )
        yield driver


@contextmanager
def virtual_screen(folder):
    """An X server on the first free display, whose name it gives."""
    command = [installed.XVFB.path, "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1024x1024x24"]
    with running(command, folder / "screen.log") as screen:
        yield ":" + screen.wait_until(lambda: re.search(r"^(\d+)\n", screen.output, re.MULTILINE))[1]


@contextmanager
def webkit(folder):
    """WebKitGTK's own small browser, which has no headless mode."""
    settings = Path(folder, ".config/gtk-3.0")
    settings.mkdir(parents=True)
    for name, text in GTK_FILES.items():
        (settings / name).write_text(text, encoding="utf-8")
    variables = {"WEBKIT_DISABLE_DMABUF_RENDERER": "1", "NO_AT_BRIDGE": "1", "GSETTINGS_BACKEND": "memory"}
    command = [installed.WEBKIT_DRIVER.path, "--host=127.0.0.1"]
    with (
        virtual_screen(folder) as display,
        driven(command, webdriver.WebKitGTKOptions(), folder, DISPLAY=display, **variables) as driver,
    ):
        driver.set_window_size(WIDTH, HEIGHT)
        wait_until(lambda: driver.execute_script("return innerWidth") == WIDTH, "the window to narrow")
        yield driver


LAUNCH = {"Chromium": chromium, "Firefox": firefox, "WebKit": webkit}
