"""Creation, for tests that care about only a few of its answers."""


def create(gm, playbook, answers):
    """Make Fern, answering at random except where a prompt is a key of `answers`."""
    gm.say(f"create a {playbook} named Fern")
    while gm.last.question:
        gm.say(next((a for prompt, a in answers.items() if prompt in gm.last.text), "random"))
    return gm["Fern"]
