"""The routes in docs/protocol.md, and the few more that Squire's own pages use."""

from collections import defaultdict
from pathlib import Path
from typing import TypeVar

from aiohttp import web
from pydantic import BaseModel, Field, ValidationError

from assistant.completion import endings
from assistant.web import guard, joining, limits, live
from assistant.web.guard import refusal
from assistant.web.room import Room
from assistant.web.seats import GM_SEAT
from models.refusal import Refusal

STATIC = Path(__file__).with_name("static")
_PROTOCOL = "squire"
_HEARTBEAT = 20

B = TypeVar("B", bound=BaseModel)


class _Knock(BaseModel):
    code: str


class _Seat(BaseModel):
    player: str = Field(min_length=1, max_length=60)


class _Join(_Knock, _Seat):
    pass


class _Say(BaseModel):
    line: str
    id: str | int | None = None
    asked: str | None = None
    run: str | None = None


class _Typed(BaseModel):
    typed: str


def application(room: Room) -> web.Application:
    app = web.Application(
        middlewares=[guard.forgiving, guard.from_our_pages], client_max_size=limits.MOST_BYTES
    )
    app.on_response_prepare.append(guard.add_headers)
    routes = _Routes(room)
    app.add_routes(
        [
            web.get("/", routes.shell),
            web.static("/static", STATIC),
            web.post("/api/seats", routes.seats),
            web.post("/api/join", routes.join),
            web.post("/api/free", routes.free),
            web.post("/api/say", routes.say),
            web.post("/api/complete", routes.complete),
            web.get("/api/view", routes.view),
            web.get("/api/live", routes.live),
        ]
    )
    return app


class _Routes:
    def __init__(self, room: Room) -> None:
        self._room, self._seats = room, room.seats
        self._requests: dict[str, limits.Allowance] = defaultdict(limits.for_requests)
        self._wrong_codes: dict[str | None, limits.Allowance] = defaultdict(limits.for_wrong_codes)

    async def shell(self, _: web.Request) -> web.FileResponse:
        """The same for everybody, and holds nothing of the campaign."""
        return web.FileResponse(STATIC / "index.html")

    async def seats(self, request: web.Request) -> web.Response:
        self._admit(request, await _body(request, _Knock))
        with self._room.host.turn:
            return web.json_response({"seats": joining.on_offer(self._room.host.own, self._seats)})

    async def join(self, request: web.Request) -> web.Response:
        self._admit(request, join := await _body(request, _Join))
        try:
            with self._room.host.turn:
                token = joining.take(self._room.host.own, self._seats, join.player)
        except Refusal as why:
            kind = web.HTTPBadRequest if why.reason == "web_bad_name" else web.HTTPConflict
            raise refusal(kind, why.reason, **why.values) from None
        self._room.refresh()
        return web.json_response({"token": token})

    async def free(self, request: web.Request) -> web.Response:
        seat, freed = self._seat(_bearer(request)), await _body(request, _Seat)
        if seat not in (GM_SEAT, freed.player):
            raise refusal(web.HTTPForbidden, "gm_calls")
        with self._room.host.turn:
            self._seats.free(freed.player)
        self._room.refresh()
        return web.json_response({})

    async def say(self, request: web.Request) -> web.Response:
        seat, said = self._seat(_bearer(request)), await _body(request, _Say)
        if said.run not in (None, self._room.run):  # the last run may have played it already
            raise refusal(web.HTTPConflict, "web_restarted")
        tap = None if said.id is None else str(said.id)
        return web.json_response(self._room.say(seat, said.line, tap, said.asked or ""))

    async def complete(self, request: web.Request) -> web.Response:
        _, table = self._room.seen_from(self._seat(_bearer(request)))
        found = endings(table, (await _body(request, _Typed)).typed)
        return web.json_response({"endings": [ending._asdict() for ending in found]})

    async def view(self, request: web.Request) -> web.Response:
        _, table = self._room.seen_from(self._seat(_bearer(request)))
        return web.json_response(table.as_state())

    async def live(self, request: web.Request) -> web.WebSocketResponse:
        """A page cannot put a header on a WebSocket, so the token comes as a second protocol."""
        token = request.headers.get("Sec-WebSocket-Protocol", "").rpartition(",")[2].strip()
        seat = self._seat(token)
        if [*self._room.screens.values()].count(seat) >= limits.MOST_SCREENS:
            raise refusal(web.HTTPTooManyRequests, "web_too_often")
        socket = web.WebSocketResponse(protocols=[_PROTOCOL], heartbeat=_HEARTBEAT, max_msg_size=1)
        await socket.prepare(request)
        await live.attend(self._room, token, seat, socket)
        return socket

    def _admit(self, request: web.Request, knock: _Knock) -> None:
        if (tries := self._wrong_codes[request.remote]).is_spent:
            raise refusal(web.HTTPTooManyRequests, "web_too_many_codes")
        self._allow(f"at {request.remote}")
        if not self._seats.admits(knock.code):
            tries.use()
            raise refusal(web.HTTPForbidden, "web_wrong_code")

    def _seat(self, token: str) -> str:
        if (seat := self._seats.holder(token)) is None:
            raise refusal(web.HTTPUnauthorized, "web_no_seat")
        self._allow(token)
        return seat

    def _allow(self, whose: str) -> None:
        if (allowance := self._requests[whose]).is_spent:
            raise refusal(web.HTTPTooManyRequests, "web_too_often")
        allowance.use()


def _bearer(request: web.Request) -> str:
    return request.headers.get("Authorization", "").removeprefix("Bearer ").strip()


async def _body(request: web.Request, shape: type[B]) -> B:
    try:
        return shape.model_validate_json(await request.read())
    except ValidationError:
        raise refusal(web.HTTPBadRequest, "web_bad_body", fields=[*shape.model_fields]) from None
