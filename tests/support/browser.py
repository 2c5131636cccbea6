"""Starts a headless Chromium that can reach no other host. Without Selenium, the test skips."""

import sys
from typing import Any

try:
    from selenium import webdriver
    from selenium.webdriver.chrome.service import Service
    from selenium.webdriver.support.wait import WebDriverWait
except ImportError:
    print("skipped: it needs chromium, chromium-driver and python3-selenium")
    sys.exit(77)


def start_chromium() -> Any:
    options: Any = webdriver.ChromeOptions()
    for flag in ("--headless", "--no-sandbox", "--disable-dev-shm-usage", "--no-proxy-server",
                 "--disable-background-networking",
                 "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1"):
        options.add_argument(flag)
    options.set_capability("goog:loggingPrefs", {"performance": "ALL", "browser": "ALL"})
    return webdriver.Chrome(service=Service("/usr/bin/chromedriver"), options=options)


def wait_until(browser: Any, expression: str) -> None:
    """Returns when the JavaScript expression is true."""
    WebDriverWait(browser, 60, 0.05).until(
        lambda _: browser.execute_script(f"return {expression}"), expression)
