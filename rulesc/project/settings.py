"""Reads a project's settings."""

from pathlib import Path

from rulesc.diagnostics import RulesError, fails
from rulesc.model.settings import Settings
from rulesc.project import resources
from rulesc.project.files import read_document
from rulesc.source.finding import suggest
from rulesc.source.validate import located, schema_faults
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
    data = document.data
    faults = schema_faults(data, resources.schema("settings"))
    diagnostics = document.diagnostics + located(document, faults)
    if not faults and data.get("default_game") not in (None, *game_ids):
        message = f"There is no game {quoted(data['default_game'])}."
        hint = suggest(data["default_game"], game_ids, "games")
        diagnostics.append(document.place(("default_game",)).error("unknown-game", message, hint))
    if fails(diagnostics):
        raise RulesError(diagnostics)
    if "base_url" in data:
        data = data | {"base_url": data["base_url"].rstrip("/") + "/"}
    return Settings(**data)
