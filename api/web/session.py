"""Signing in with an API key, where keys are on."""

import re

from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from api.rest import access
from api.web.frame import blueprint
from api.web.language import translate

# Browsers read //host, and /\host too, as another site.
_OWN_PAGE = re.compile(r"/(?!/)[\w\-./?=&%+~]*", re.ASCII)


@blueprint.route("/sign-in", methods=["GET", "POST"])
@access.public
def sign_in() -> ResponseReturnValue:
    submitted = request.method == "POST"
    if not access.keys_required() or (submitted and access.sign_in(request.form.get("key", ""))):
        wanted = request.args.get("next", "")
        return redirect(wanted if _OWN_PAGE.fullmatch(wanted) else url_for("web.overview"), 303)
    return render_template("sign_in.html", problem=submitted and translate("session.wrong_key"))


@blueprint.post("/sign-out")
@access.only_reads
def sign_out() -> ResponseReturnValue:
    access.sign_out()
    return redirect(url_for("web.sign_in"), 303)
