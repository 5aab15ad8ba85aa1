"""Who may do what: each way in which the server says no."""

import pytest

from assistant.web import limits
from tests.web.serving import Served

FOREIGN = "elsewhere.invalid"  # only ever a header's value


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    served = Served(tmp_path_factory.mktemp("refusals"))
    served.say("add Lux the fighter", "add Avon the wizard", "Lux is played by Ben")
    served.ben = served.join("Ben")
    yield served
    served.stop()


def join(served, player, code=None):
    return served.request("/api/join", {"code": code or served.code, "player": player})


def as_ben(served, line, **more):
    return served.request("/api/say", {"line": line} | more, served.ben)


@pytest.mark.parametrize("token", [None, "guess", "\N{LATIN SMALL LETTER E WITH ACUTE}"])
@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/api/say", {"line": "Lux takes 1 damage"}),
        ("/api/free", {"player": "Ben"}),
        ("/api/view", None),
        ("/api/live", None),
    ],
)
def test_all_but_joining_needs_a_token(served, path, body, token):
    assert served.request(path, body, token)[0] == 401


def test_the_join_code_is_no_token(served):
    assert served.request("/api/view", token=served.code)[0] == 401


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": f"http://{FOREIGN}"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Host": FOREIGN},
        {"Host": FOREIGN, "Origin": f"http://{FOREIGN}"},
    ],
)
@pytest.mark.parametrize("path", ["/", "/api/view", "/api/live"])
def test_a_foreign_host_or_origin_is_refused_even_with_a_token(served, path, headers):
    assert served.request(path, token=served.gm_token, **headers)[0] == 403


def test_its_own_origin_is_accepted(served):
    assert served.request("/api/view", token=served.ben, Origin=served.url)[0] == 200


@pytest.mark.parametrize("name", ["GM", "the gm", " dm ", "Game Master", " ", "?!", "", "x" * 61])
def test_nobody_joins_as_the_gm_or_with_no_name(served, name):
    assert join(served, name)[0] == 400


@pytest.mark.parametrize("name", ["Ben", "ben", "Lux"])
def test_a_seat_that_is_taken_gives_no_token(served, name):
    status, body = join(served, name)
    assert (status, [*body]) == (409, ["error"])


def test_only_the_gm_or_its_holder_frees_a_seat(served):
    zoe = served.join("Zoe")
    assert served.request("/api/free", {"player": "Zoe"}, served.ben)[0] == 403
    assert as_ben(served, "free Zoe's seat")[1]["status"] == "refused"
    served.say("free Zoe's seat")
    assert served.request("/api/view", token=zoe)[0] == 401
    assert served.request("/api/free", {"player": "Zoe"}, served.join("Zoe"))[0] == 200


@pytest.mark.parametrize(
    "line",
    [
        *("Avon takes 1 damage", "from Avon: I take 1 damage", "from GM: Avon takes 1 damage"),
        *("heard: Avon takes 1 damage", "Avon is played by Ben", "rename Avon to Ben"),
        *("share", "screen", "quit", "tutorial", "fronts", "undo"),
    ],
)
def test_a_player_acts_only_for_their_own(served, line):
    before = served.request("/api/view", token=served.gm_token)
    assert as_ben(served, line)[1]["status"] in ("refused", "suggested")
    assert as_ben(served, "yes")[1]["status"] == "refused"
    assert served.request("/api/view", token=served.gm_token) == before


def test_a_player_can_make_squire_read_no_file(served):
    (pack := served.folder / "rules.yaml").write_text("xyzzy: [")
    replies = [as_ben(served, f"use pack {path}")[1] for path in (pack, pack.with_stem("none"))]
    assert [reply["text"] for reply in replies] == ["That is for the GM to say."] * 2


@pytest.mark.parametrize("path", ["/static/../routes.py", "/static/%2e%2e/routes.py", "/static/"])
def test_only_the_static_files_are_served(served, path):
    assert served.request(path)[0] in (403, 404)


@pytest.mark.parametrize("line", ["quit", "tutorial"])
def test_the_gms_browser_cannot_take_over_the_terminal(served, line):
    assert "terminal" in served.request("/api/say", {"line": line}, served.gm_token)[1]["text"]


@pytest.mark.parametrize("body", [b"", b"[", b"\xff", b"[" * 9000, {"line": 5}, {"id": 1}])
def test_a_body_of_the_wrong_shape_is_told_the_right_one(served, body):
    status, answer = served.request("/api/say", body, served.ben)
    assert status == 400
    assert "line" in answer["error"]


def test_an_oversized_request_is_refused(served):
    assert as_ben(served, "x" * limits.MOST_BYTES)[0] == 413
    assert as_ben(served, "x " * 2000)[1]["status"] == "refused"


def test_a_tap_sent_twice_is_played_once_and_ids_are_each_seats_own(served):
    hp = served.sheet("Lux")["hp"]
    tap = {"line": "Lux takes 1 damage", "id": "one"}
    first, again, _ = (
        served.request("/api/say", tap, t) for t in (*[served.ben] * 2, served.gm_token)
    )
    assert first == again
    assert served.sheet("Lux")["hp"] == hp - 2


def test_a_tap_from_before_a_restart_or_on_a_question_that_has_gone_does_nothing(served):
    before = served.sheet("Lux")
    assert as_ben(served, "Lux takes 1 damage", run="earlier")[0] == 409
    assert "Nothing was done" in as_ben(served, "Lux takes 1 damage", asked="q1-0")[1]["text"]
    assert served.sheet("Lux") == before


def test_wrong_codes_soon_shut_the_door_on_right_ones_too(serve):
    served = serve()
    statuses = [join(served, "Ben", "WRONG")[0] for _ in range(15)]
    assert (statuses[0], statuses[-1]) == (403, 429)
    assert join(served, "Ben")[0] == 429


def test_one_who_asks_too_often_is_refused_and_the_rest_are_not(served):
    pest = served.join("Pest")
    assert any(served.request("/api/say", b"", pest)[0] == 429 for _ in range(5000))
    assert served.request("/api/view", token=served.ben)[0] == 200
