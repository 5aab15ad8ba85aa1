"""A player's page with no browser: its panels are drawn, and the lines of its buttons are said."""

from html.parser import HTMLParser
from itertools import product

from assistant.session import audience
from assistant.session.viewer import viewer_named
from assistant.web import pages


def panels(gm, player):
    viewer = viewer_named(player, gm.ledger.campaign.sheets.values())
    return pages.player.panels(viewer, audience.table_for(viewer, gm.ledger.table))


def lines(html, **typed):
    """All that its buttons can say, given what is `typed` into the fields of those names."""
    reader = _Buttons(typed)
    reader.feed(html)
    return reader.lines


def asked(gm, player):
    """The lines of each open question or offer, by its key."""
    _, *parts = panels(gm, player)["asked"].split('data-asked="')
    return {part.partition('"')[0]: lines(part) for part in parts}


class _Buttons(HTMLParser):
    def __init__(self, typed):
        super().__init__()
        self.typed, self.lines = typed, []
        self.form, self.fields, self.select = None, {}, None

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        name = attrs.get("name")
        if tag == "form":
            self.form, self.fields = attrs["data-say"], {}
        elif "data-say" in attrs:
            self.lines.append(attrs["data-say"])
        elif tag == "select":
            self.select = self.fields.setdefault(name, [])
        elif tag == "option" and attrs["value"]:
            self.select.append(attrs["value"])
        elif name:
            value = self.typed.get(name, attrs.get("value"))
            self.fields.setdefault(name, []).extend([value] if value else [])

    def handle_endtag(self, tag):
        if tag == "form":
            for values in product(*map(dict.fromkeys, self.fields.values())):
                self.lines.append(self.form.format_map(dict(zip(self.fields, values, strict=True))))
