"""What every request must pass, and the headers that every response carries."""

import json
import socket

from aiohttp import web
from aiohttp.typedefs import Handler

from assistant.error_log import log_error
from assistant.narration.wording import sentence

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}


def refusal(kind: type[web.HTTPError], reason: str, **values: object) -> web.HTTPError:
    body = json.dumps({"error": sentence(reason, **values)})
    headers = {"Retry-After": "1"} if kind is web.HTTPTooManyRequests else None
    return kind(text=body, content_type="application/json", headers=headers)


@web.middleware
async def from_our_pages(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Another site can aim a browser here, by this address or by a name of its own."""
    host, origin = request.headers.get("Host", "").lower(), request.headers.get("Origin")
    if host not in _own_names(request) or origin not in (None, f"http://{host}"):
        raise refusal(web.HTTPForbidden, "web_foreign")
    return await handler(request)


@web.middleware
async def forgiving(request: web.Request, handler: Handler) -> web.StreamResponse:
    """A bug goes to the error log, and the browser learns nothing of it."""
    try:
        return await handler(request)
    except (web.HTTPException, ConnectionError):
        raise
    except Exception:
        log_error("web", request.path)
        raise refusal(web.HTTPInternalServerError, "tell_the_gm") from None


async def add_headers(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)


def _own_names(request: web.Request) -> set[str]:
    address, port, *_ = request.get_extra_info("sockname") or ("", 0)
    machine = socket.gethostname().lower().removesuffix(".local")
    names = {address, "localhost", f"{machine}.local"}
    return {f"{name}:{port}" for name in names} | (names if port == 80 else set())
