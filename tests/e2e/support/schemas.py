"""The published JSON Schemas, and which of them describes what a command prints."""
import functools
import json
from pathlib import Path

import jsonschema

SCHEMAS = Path(__file__).resolve().parents[3] / "schemas"
REPORTS = {"check": "check", "diff": "check", "doctor": "check", "guard live": "check", "release check": "check",
           "probe": "probe", "plan": "plan", "set": "plan", "plan --images": "plan-images", "set --images": "plan-images",
           "show": "show", "apply": "apply", "wait": "apply", "notes": "notes", "notes --check": "check",
           "migrate": "migrate", "migrate --status": "migrate-status", "profile list": "profile-list",
           "release next": "release-next", "release changelog": "release-changelog",
           "release cut": "release-cut"}


@functools.cache
def validator(name):
    file = SCHEMAS / f"{name}.json"
    schema = json.loads(file.read_bytes())
    return jsonschema.Draft7Validator(schema, resolver=jsonschema.RefResolver(file.as_uri(), schema))


def faults(name, document):
    return [f"{list(error.absolute_path)}: {error.message[:200]}" for error in validator(name).iter_errors(document)]


def schema_for(arguments):
    """The name of the schema for what belay prints when given these arguments."""
    fitting = [key for key in REPORTS if key.split()[0] == arguments[0] and set(key.split()) <= set(arguments)]
    assert fitting, f"no schema is published for belay {arguments[0]}"
    return "reports/" + REPORTS[max(fitting, key=len)]
