"""Reads a project's settings."""

from collections.abc import Callable
from pathlib import Path

from rulesc.diagnostics import Place, RulesError, raise_errors
from rulesc.model.settings import Settings
from rulesc.project import resources
from rulesc.project.files import read_document
from rulesc.project.look import read_accent, read_logo
from rulesc.source.finding import suggest
from rulesc.source.schema_faults import schema_faults
from rulesc.source.validate import located
from rulesc.text import quoted

SETTINGS_FILE = "rulesc.yaml"


def read_settings(rules: Path, game_ids: list[str]) -> Settings:
    path = rules / SETTINGS_FILE
    if not path.exists():
        return Settings()
    try:
        document = read_document(path)
    except RulesError as error:
        if error.diagnostics[0].id == "empty-file":
            return Settings()
        raise
    readers: dict[str, Callable[[object, Place], object]] = {
        "accent": read_accent,
        "logo": lambda written, place: read_logo(written, rules, place),
    }
    # These two have faults that a schema cannot explain.
    data = {k: v for k, v in document.data.items() if k not in readers}
    faults = schema_faults(data, resources.schema("settings"))
    diagnostics = document.diagnostics + located(document, faults)
    if not faults and data.get("default_game") not in (None, *game_ids):
        message = f"There is no game {quoted(data['default_game'])}."
        hint = suggest(data["default_game"], game_ids, "games")
        diagnostics.append(document.place(("default_game",)).error("unknown-game", message, hint))
    for key, read in readers.items():
        if key in document.data:
            try:
                data[key] = read(document.data[key], document.place((key,)))
            except RulesError as error:
                diagnostics += error.diagnostics
    raise_errors(diagnostics)
    if "base_url" in data:
        data = data | {"base_url": data["base_url"].rstrip("/") + "/"}
    languages = tuple(dict.fromkeys(tag for tag in data.get("languages", ()) if tag != "en"))
    return Settings(**data)._replace(languages=languages)
