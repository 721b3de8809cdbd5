"""Real browsers, with no window, which talk to nothing but this machine."""

import os
import shutil

from selenium import webdriver

from tests.support.programs import do_without

CHROMIUM_FLAGS = [
    "--headless=new",
    # These give WebGL without a graphics card.
    *("--use-angle=swiftshader", "--enable-unsafe-swiftshader"),
    # Putting the page's layers together that way too would take longer than the game does.
    "--disable-gpu-compositing",
    *("--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run"),
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    *("--disable-dev-shm-usage", "--mute-audio"),
]
# geckodriver turns off updates and telemetry. With no names looked up, the rest cannot call home either.
FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
    "media.volume_scale": "0",
    "webgl.force-enabled": True,
}
_CHROMIUM, _FIREFOX = ("chromium", "chromium-browser", "google-chrome"), ("firefox-esr", "firefox")


def need_one():
    """Do without the test unless there is a browser, and a driver."""
    _program(*_CHROMIUM, *_FIREFOX)
    _program("chromedriver", "geckodriver")


def chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = _program(*_CHROMIUM)
    for flag in CHROMIUM_FLAGS:
        options.add_argument(flag)
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        # Chromium's sandbox refuses to run as root.
        options.add_argument("--no-sandbox")
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    return webdriver.Chrome(options, webdriver.ChromeService(_program("chromedriver")))


def firefox(display):
    """Start Firefox. On Linux it has WebGL only with an X display, though it shows nothing there."""
    options = webdriver.FirefoxOptions()
    options.binary_location = _program(*_FIREFOX)
    options.add_argument("--headless")
    for name, value in FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(_program("geckodriver"), env=os.environ | {"DISPLAY": display})
    return webdriver.Firefox(options, service)


def _program(*names):
    """Return the path of a program. Selenium would otherwise download one of its own."""
    return next(filter(None, map(shutil.which, names)), None) or do_without(f"install {names[0]}")
