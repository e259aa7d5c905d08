"""Error pages, and the same errors as JSON for the API. None shows anything internal."""

from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string

from games.guards.refusals import RefusedError
from games.program import command_line


def error_response(
    request: HttpRequest,
    status: int,
    title: str,
    message: str,
    headers: dict[str, str] | None = None,
) -> HttpResponse:
    """Answer with an error. The page is made without the request, so it needs no database."""
    if request.path.startswith("/api/"):
        return JsonResponse({"error": message}, status=status, headers=headers)
    page = render_to_string("error.html", {"status": status, "title": title, "message": message})
    return HttpResponse(page, status=status, headers=headers)


def refusal_response(request: HttpRequest, refusal: RefusedError) -> HttpResponse:
    """Answer with a refusal."""
    return error_response(request, refusal.status, refusal.title, str(refusal), refusal.headers)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    """Handle 400."""
    message = "The request is malformed, or has too many fields or files."
    if isinstance(exception, DisallowedHost):
        message = (
            "This site does not answer to that host name. Whoever runs it can add the name to "
            f"CARDSITE_HOSTS, or start it with `{command_line('serve --lan')}`."
        )
    return error_response(request, 400, "That request cannot be read", message)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    """Handle 403."""
    return error_response(
        request, 403, "That is not allowed", "You do not have permission for this."
    )


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Handle a form that did not come from one of our pages."""
    message = (
        "The form did not come from this site, or cookies are blocked. Nothing was changed. "
        "Go back, reload the page and try again."
    )
    return error_response(request, 403, "That form cannot be accepted", message)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    """Handle 404."""
    message = "There is nothing at this address. It may be mistyped, or have been deleted."
    return error_response(request, 404, "Not in the deck", message)


def wrong_method(request: HttpRequest, allowed: str) -> HttpResponse:
    """Handle 405, which Django would answer with an empty page."""
    message = f"This address takes only {allowed} requests."
    return error_response(request, 405, "That cannot be done here", message, {"Allow": allowed})


def server_error(request: HttpRequest) -> HttpResponse:
    """Handle 500."""
    message = "Something failed on our side, and the server's log says what. Please try again."
    return error_response(request, 500, "A misdeal", message)
