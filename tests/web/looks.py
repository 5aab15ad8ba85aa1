"""What every screen is held to."""

from axe_playwright_python.sync_playwright import Axe

_SMALL_TARGETS = """() =>
    [...document.querySelectorAll("button, input, select, textarea, summary, a")]
    .filter((one) => one.checkVisibility())
    .filter((one) => Math.min(one.offsetWidth, one.offsetHeight) < 44)
    .map((one) => one.outerHTML.slice(0, 120))"""

_TOO_WIDE = """() => [...document.querySelectorAll("html, body *")]
    .filter((one) => one.checkVisibility() && !one.matches("input, select, textarea"))
    .filter((one) => one.matches("html") || /auto|scroll/.test(getComputedStyle(one).overflowX))
    .filter((one) => one.scrollWidth > Math.min(one.clientWidth, screen.width))
    .map((one) => one.outerHTML.slice(0, 120))"""


def serious_faults(page):
    """What axe-core finds, in the light and in the dark."""
    found = []
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        found += [
            (scheme, fault["id"], [node["html"][:120] for node in fault["nodes"]])
            for fault in Axe().run(page).response["violations"]
            if fault["impact"] in ("serious", "critical")
        ]
    return found


def small_targets(page):
    return page.evaluate(_SMALL_TARGETS)


def sideways_scrolls(page):
    return page.evaluate(_TOO_WIDE)
