"""One whole game in Firefox and in WebKitGTK, where they are installed."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress

import pytest
from marionette_driver.marionette import Marionette
from selenium import webdriver

from tests.browser.game_page import HARD, HARD_ATOMS, HARD_PROOF
from tools.machine import ROOT

FIREFOX = shutil.which("firefox-esr")
WEBKIT = shutil.which("Xvfb") and shutil.which("WebKitWebDriver")


def until(attempt, what):
    deadline = time.monotonic() + 90
    while time.monotonic() < deadline:
        with suppress(OSError):
            if result := attempt():
                return result
        time.sleep(0.1)
    raise AssertionError(f"never found {what}")


def play(driver, go, url):
    def find(selector):
        return until(lambda: driver.find_elements("css selector", selector), selector)[0]

    go(f"{url}#/{HARD}")
    find("html[data-engine=ready] [data-count='7624512']")
    for port in HARD_PROOF.split():
        find(f"[data-port='{port}']").click()
        find(f"[data-port='{port}'][data-result]")
    find("[data-count='1'][aria-busy=false]")
    find("html[data-offline=ready]")
    driver.refresh()
    find("html[data-engine=ready] [data-count='1']")
    for cell in HARD_ATOMS.split():
        find(f"[data-cell='{cell}']").click()
    find(".tools .primary").click()
    return find("[data-status=solved] [data-medal] h2").text


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@pytest.mark.skipif(not FIREFOX, reason="firefox-esr is not installed")
def test_a_whole_game_in_firefox(host, tmp_path):
    port = free_port()
    (tmp_path / "user.js").write_text(f'user_pref("marionette.port", {port});')
    with running(FIREFOX, "--headless", "--marionette", "--no-remote", "--profile", tmp_path):
        driver = Marionette("127.0.0.1", port=port)
        driver.raise_for_port(timeout=90)
        driver.start_session()
        assert play(driver, driver.navigate, host.url) == "Gold"
        driver.delete_session()


@pytest.mark.skipif(not WEBKIT, reason="webkit2gtk-driver and xvfb are not installed")
def test_a_whole_game_in_webkit(host):
    screen = ("Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp")
    with running(*screen, stdout=subprocess.PIPE, text=True) as display:
        env = {**os.environ, "DISPLAY": f":{display.stdout.readline().strip()}"}
        service = webdriver.WebKitGTKService(WEBKIT, env=env)
        with webdriver.WebKitGTK(options=webdriver.WebKitGTKOptions(), service=service) as driver:
            driver.set_window_size(1200, 850)
            assert play(driver, driver.get, host.url) == "Gold"


def test_no_style_needs_has_which_firefox_lacks_before_121():
    sheets = list((ROOT / "web").rglob("*.css"))
    assert sheets
    assert [path.name for path in sheets if ":has(" in path.read_text("utf-8")] == []
