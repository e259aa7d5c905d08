"""The root URLs: the pages, the API and the admin."""

from django.contrib import admin
from django.urls import include, path

from games.api.app import api

admin.autodiscover()  # Here and not at start-up, which commands that only calculate would pay for.

urlpatterns = [
    path("", include("games.urls")),
    path("api/", api.urls),
    path("admin/", admin.site.urls),
]

handler400 = "games.views.errors.bad_request"
handler403 = "games.views.errors.forbidden"
handler404 = "games.views.errors.not_found"
handler500 = "games.views.errors.server_error"
