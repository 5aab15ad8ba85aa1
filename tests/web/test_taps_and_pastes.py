"""What the GM's screen sends besides plain lines."""

from assistant.session.aiming import journal_key


def test_pasted_commands_are_played_one_by_one(serve):
    served = serve()
    reply = served.say("add Omar the thief\nadd Kay the bard")
    assert [served.sheet(name)["playbook"] for name in ("Omar", "Kay")] == ["thief", "bard"]
    assert "Omar" in reply["text"]


def test_a_tap_on_undo_does_not_take_back_a_line_that_came_after_the_button(serve):
    served = serve()
    served.say("add Omar the thief", "give Omar 5 coins", "give Omar 2 coins")

    def undo(head):
        tap = {"line": "undo", "asked": journal_key(head)}
        return served.request("/api/say", tap, served.gm_token)[1]["status"]

    assert (undo(2), served.sheet("Omar")["coins"]) == ("refused", 7)
    assert (undo(3), served.sheet("Omar")["coins"]) == ("done", 5)
