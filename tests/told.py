import yaml

from tests.support import REPO

TOLD_GAMES = yaml.safe_load((REPO / "tests" / "told_games.yaml").read_text())
