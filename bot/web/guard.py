"""What every request must pass, and what every response carries."""

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.web.address import Address
from engine.store.database import StorageError

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; connect-src 'self'; "
    "frame-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
}


def guard(app: web.Application, address: Address) -> None:
    @web.middleware
    async def check(request: web.Request, handler: Handler) -> web.StreamResponse:
        host, origin = request.headers.get("Host", ""), request.headers.get("Origin")
        if not address.answers_to(host):
            words = "White Cell does not answer to this name. Its operator can set it as the public address."
            raise web.HTTPMisdirectedRequest(text=words)
        if origin is not None and not address.is_own_page(origin, host):
            raise web.HTTPForbidden(text="That request came from another site, so White Cell ignored it.")
        try:
            return await handler(request)
        except StorageError as error:  # the host's loops tell the operator
            words = "White Cell cannot use its database just now. Try again in a moment, or tell its operator."
            raise web.HTTPServiceUnavailable(text=words) from error

    async def mark(request: web.Request, response: web.StreamResponse) -> None:
        response.headers.setdefault("Cache-Control", "no-cache" if request.path.startswith("/static/") else "no-store")
        for name, value in _HEADERS.items():
            response.headers.setdefault(name, value)

    app.middlewares.append(check)
    app.on_response_prepare.append(mark)
