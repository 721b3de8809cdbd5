"""The game's page in a real browser, as a player has it."""

import json

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE = 90
DESKTOP, PHONE = (800, 500), (390, 844)
in_both_browsers = pytest.mark.parametrize("page", ["chromium", "firefox"], indirect=True)


class Page:
    """A tab. Its `browser` is Selenium's driver, and places are in CSS pixels from the top left."""

    def __init__(self, browser):
        self.browser = browser
        browser.set_script_timeout(PATIENCE)

    def visit(self, address):
        """Go to an address, and wait until the game is playing or the page has said why not."""
        self.browser.get(address)
        return self.settled()

    def reload(self):
        """Load the page again. In Firefox this passes by the service worker, as Shift+F5 does."""
        self.browser.refresh()
        return self.settled()

    def settled(self):
        self.until(lambda: self.state != "loading")
        return self

    def wait_until_kept(self):
        """Wait until the browser has its own copy of the whole site."""
        self.until(lambda: self.script("return document.documentElement.dataset.offline") == "ready")

    @property
    def state(self):
        """It is "loading", "playing" or "failed"."""
        return self.script("return document.documentElement.dataset.state")

    @property
    def text(self):
        return self.script("return document.body.innerText")

    def until(self, condition):
        return WebDriverWait(self.browser, PATIENCE, 0.1).until(lambda _: condition())

    def script(self, body, *arguments):
        """Run the body of a JavaScript function. A promise that it returns is waited for."""
        return self.browser.execute_script(body, *arguments)

    def python(self, program):
        """Run Python in the page, and return the value of its last expression, by way of JSON."""
        body = """const value = python.runPython(arguments[0]);
            return python.pyimport("json").dumps(value)"""
        return json.loads(self.script(body, program))

    def errors(self):
        """Return the errors in Chromium's console since the last call."""
        return [line["message"] for line in self.browser.get_log("browser") if line["level"] == "SEVERE"]

    def before_each_load(self, script):
        """Have Chromium run some JavaScript in this tab before any of a page's own."""
        self.browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": script})

    def resize(self, size, touch=False):
        """Give the page a size. Chromium can also pass for a phone."""
        width, height = size
        if self.browser.name == "firefox":
            more = self.script("return [outerWidth - innerWidth, outerHeight - innerHeight]")
            self.browser.set_window_size(width + more[0], height + more[1])
        else:
            metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": touch}
            self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
            self.browser.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": touch})

    def press(self, *keys):
        """Press keys, by names such as "ENTER", "LEFT" and "H"."""
        ActionChains(self.browser).send_keys(*(getattr(Keys, key, key.lower()) for key in keys)).perform()

    def touch(self, *places):
        """Put a finger down at the first place, and lift it at the last. One place makes a tap."""
        actions = ActionBuilder(self.browser, mouse=PointerInput("touch", "finger"), duration=30)
        finger = actions.pointer_action
        finger.move_to_location(*places[0]).pointer_down()
        for place in places[1:]:
            finger.move_to_location(*place)
        finger.pointer_up()
        actions.perform()
