"""The catalogue, and a typed route and an odds route for every procedure in it."""

from dataclasses import asdict
from functools import partial

from flask import Response, request
from marshmallow import fields

import trierarch
from trierarch.catalogue import engine_version
from trierarch.engine.problems import NotFound
from trierarch.engine.records import ActionPage, Chance, Headline, Page, Resolution
from trierarch.engine.resolution.rulebook import Rulebook
from trierarch.engine.values import by_name
from trierarch.store.codes import new_seed
from trierarch.web.answers import answer, compressed
from trierarch.web.bodies import json_body
from trierarch.web.host import host
from trierarch.web.routing import Blueprint
from trierarch.web.schemas.catalogue import BundleQuery, BundleSchema, RulesetSchema, RulesetsSchema, ServerSchema
from trierarch.web.schemas.fields import Open, about
from trierarch.web.schemas.records import ORIGINS, schema_of
from trierarch.web.schemas.shapes import Schemas, camel, sample

routes = Blueprint("catalogue", "What this server knows.")


@routes.operation("GET /server", answers={200: ("The server.", ServerSchema)})
def get_server() -> Response:
    """See the server's version, addresses and limits"""
    options = host().options
    return answer(
        {
            "version": trierarch.__version__,
            "engine": engine_version(),
            # Behind a proxy they are no use to a phone, and none of its business.
            "addresses": [] if "X-Forwarded-For" in request.headers else options.addresses(),
            "create_key_required": bool(options.create_key),
            "trust_page": "/trust" if options.root_certificate else None,
            "limits": asdict(host().limits),
        }
    )


@routes.operation("GET /rulesets", answers={200: ("The rule sets.", RulesetsSchema)})
def list_rulesets() -> Response:
    """List the rule sets"""
    return answer({"rulesets": [_listed(rulebook.page) for rulebook in host().rulebooks.values()]})


def _listed(page: Page) -> dict[str, str | None]:
    bundle = host().bundles.get(page["id"])
    summary = {key: by_name(page)[key] for key in ("id", "title", "about", "credit")}
    return summary | {"bundle": bundle.version if bundle else None}


@routes.operation("GET /rulesets/<ruleset>", answers={200: ("The rule set.", RulesetSchema)}, problems=[404])
def get_ruleset(ruleset: str) -> Response:
    """See a rule set's procedures, commands, settings and rules"""
    return answer(rulebook_called(ruleset).page)


@routes.operation(
    "GET /rulesets/<ruleset>/bundle",
    query=BundleQuery,
    answers={200: ("The bundle.", BundleSchema), 304: ("It is the one that `If-None-Match` names.", None)},
    problems=[404],
)
def get_bundle(ruleset: str, version: str | None = None) -> Response:
    """Get a plug-in as the app runs it

    The built-in rule sets come with the app, and have no bundle here.
    """
    bundle = host().bundles.get(rulebook_called(ruleset).id)
    if not bundle:
        raise NotFound("Only a rule set that is installed as a plug-in has a bundle.")
    keep = "public, max-age=31536000, immutable" if version == bundle.version else "no-cache"
    headers = [("ETag", f'W/"{bundle.version}"'), ("Cache-Control", keep)]
    if request.if_none_match.contains_weak(bundle.version):
        return Response(status=304, headers=[*headers, ("Vary", "Accept-Encoding")])
    return compressed(answer(bundle.body, headers=headers))


def rulebook_called(ruleset: str) -> Rulebook:
    if ruleset not in host().rulebooks:
        raise NotFound(f"There is no such rule set. Choose one of: {', '.join(host().rulebooks)}.")
    return host().rulebooks[ruleset]


def procedure_routes(rulebook: Rulebook, schemas: Schemas) -> Blueprint:
    blueprint = Blueprint(rulebook.id, f"{rulebook.page['title']}. {rulebook.page['about']}")
    for page in rulebook.page["procedures"]:
        _add_procedure(blueprint, rulebook, schemas, page)
    return blueprint


def _add_procedure(blueprint: Blueprint, rulebook: Rulebook, schemas: Schemas, page: ActionPage) -> None:
    procedure, title = page["id"], camel(page["id"])
    assert page["outcome"], "Only a command can be without an outcome."
    outcome = schemas.record(page["outcome"], f"{title}Outcome", is_request=False)
    with_outcome = {"outcome": fields.Nested(outcome, required=True)}
    chance = schema_of(Chance).from_dict(dict(with_outcome), name=f"{schemas.prefix}{title}Chance")
    odds = {
        "outcomes": fields.List(fields.Nested(chance), **about("Every possible outcome. The fractions sum to 1.")),
        "headlines": fields.List(fields.Nested(schema_of(Headline)), **about("The chances that players ask about.")),
        "origins": fields.List(fields.String(), **about(f"Where the numbers come from. {ORIGINS}")),
    }
    name = f"{rulebook.id}_{procedure}".replace("-", "_")
    dice = ", ".join(f"`{die['name']}`" for die in page["dice"]) or "none"
    declare = partial(blueprint.operation, example=sample(page["inputs"]), problems=[409])

    @declare(
        f"POST /rulesets/{rulebook.id}/{procedure}",
        name=f"resolve_{name}",
        summary=page["title"],
        description=f"{page['help']}\n\nDice: {dice}.",
        engine_body=schemas.record(rulebook.shape("resolve", procedure), f"{title}Request", is_request=True),
        answers={
            200: (
                "What happened.",
                schema_of(Resolution).from_dict(dict(with_outcome), name=f"{schemas.prefix}{title}Resolution"),
            )
        },
    )
    def resolve() -> Response:
        return answer(rulebook.resolve(procedure, json_body(), new_seed()))

    @declare(
        f"POST /rulesets/{rulebook.id}/{procedure}/odds",
        name=f"odds_{name}",
        summary=f"{page['title']}: exact odds",
        engine_body=schemas.record(rulebook.shape("odds", procedure), f"{title}OddsRequest", is_request=True),
        answers={200: ("What may happen.", Open.from_dict(dict(odds), name=f"{schemas.prefix}{title}Odds"))},
    )
    def work_out_odds() -> Response:
        return answer(host().options.aside(partial(rulebook.odds, procedure, json_body())))
