"""A real Chromium that reaches only loopback."""

import os
import shutil

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1280, "height": 800}}
# Any name but loopback's fails to resolve, so that nothing leaves the machine.
_OFFLINE = ["--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]


def chromium():
    return os.environ.get("SQUIRE_CHROMIUM") or shutil.which("chromium")


def launch(driver):
    return driver.chromium.launch(executable_path=chromium(), args=_OFFLINE)


def sit_down(page, served, player=None):
    """As the GM, unless a player is named."""
    page.goto(f"{served.url}/#{f'join={served.code}' if player else f'gm={served.gm_token}'}")
    if player:
        page.get_by_role("button", name=player).click()
    page.locator("#log").wait_for(state="attached")
