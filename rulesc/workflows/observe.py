"""Set the matches that apps have logged beside the prediction."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

from rulesc import analysis
from rulesc.analysis import Options, Progress
from rulesc.analysis.simulation.observing import Observer
from rulesc.analysis.simulation.scripts import Encoded
from rulesc.diagnostics import CannotRunError
from rulesc.drafts.find import player_counts
from rulesc.drafts.prepare import Prepared
from rulesc.drafts.rules import Rules
from rulesc.model.figures import Report
from rulesc.model.game import Json
from rulesc.model.observed import Logs
from rulesc.project.logs import Entry, entries
from rulesc.replay.runner import Runner
from rulesc.report.observed_text import left_out_lines
from rulesc.text import listing, quoted
from rulesc.workflows.analyze import as_assumed, report_of
from rulesc.workflows.logged import MOST_NAMED, check_shape, other_rules, parsed
from rulesc.workflows.replays import replay_head

_TURNS_AT_ONCE = 15_000


def observe(
    rules: Rules,
    prepared: Prepared,
    paths: Sequence[Path],
    players: int | None,
    options: Options,
    progress: Progress,
) -> Report:
    """Only the numbers of players that the logs have are predicted."""
    reader = _Reader(rules, prepared, player_counts(prepared.game, players), options)
    for entry in entries(paths, progress):
        reader.read(entry)
    observers, logs = reader.finish()
    if not observers:
        message = f"The logs hold no whole match of {prepared.game.id} {prepared.game.version}."
        hints = [*left_out_lines(logs), *logs.faults]
        if reader.other_versions:
            held = listing([*map(quoted, reader.other_versions)])
            hints.append(f"The logs name {held}. Choose one: rulesc analyze VERSION --logs LOG")
        raise CannotRunError(message, "\n  ".join(hints) or None)
    results = [o.predicted._replace(observed=o.observed(len(observers))) for o in observers]
    return report_of(prepared, results)._replace(logs=logs)


class _Reader:
    def __init__(self, rules: Rules, prepared: Prepared, counts: range, options: Options) -> None:
        self._rules, self._prepared, self._counts = rules, prepared, counts
        self._head = replay_head(rules)
        # Each count gets the work that it has in a plain analysis, and so the same figures.
        self._options = as_assumed(prepared, options)._replace(
            work=options.work / len(counts),
            needs=prepared.source.data.get("targets", ()),
            weighs_meetings=False,
        )
        self._observers: dict[int, Observer] = {}
        self._waiting: dict[int, list[tuple[Entry, int, Encoded]]] = defaultdict(list)
        self._turns = 0
        self._left_out: Counter[str] = Counter()
        self._faults: list[str] = []
        self.other_versions: dict[str, None] = {}
        """The first few of this game's other versions that the logs name."""

    def read(self, entry: Entry) -> None:
        try:
            file = parsed(entry)
            check_shape(entry.place, _outline(file))
        except CannotRunError as error:
            self._leave_out("broken", str(error))
            return
        named = (file["game"], file["version"]) == (self._head["game"], self._head["version"])
        if (
            not named
            and file["game"] == self._head["game"]
            and len(self.other_versions) < MOST_NAMED
        ):
            self.other_versions[file["version"]] = None
        if not named or other_rules(self._rules, self._head, file):
            self._left_out["other_rules" if named else "other_version"] += len(file["replays"])
            return
        for index, replay in enumerate(file["replays"]):
            if reason := self._why_not(replay):
                self._left_out[reason] += 1
            elif match := self._observer(replay["players"]).scripts.encoded(replay):
                self._waiting[replay["players"]].append((entry, index, match))
                self._turns += len(match.turns)
                if self._turns > _TURNS_AT_ONCE:
                    self._play()
            else:
                self._refuse(entry, index)

    def finish(self) -> tuple[list[Observer], Logs]:
        self._play()
        observers = [each for _, each in sorted(self._observers.items()) if each.matches]
        return observers, Logs(+self._left_out, self._faults)

    def _why_not(self, replay: Json) -> str | None:
        if replay["variant"] != self._prepared.variant:
            return "other_variant"
        if replay["players"] not in self._counts:
            return "other_players"
        return "unfinished" if replay["start"] or replay["winners"] is None else None

    def _observer(self, players: int) -> Observer:
        if players not in self._observers:
            game, counts = self._prepared.game, range(players, players + 1)
            [predicted] = analysis.analyze(game, counts, self._options, lambda _: None)
            self._observers[players] = Observer(game, predicted, self._prepared.takes)
        return self._observers[players]

    def _play(self) -> None:
        for players, waiting in self._waiting.items():
            for place in self._observers[players].add([match for *_, match in waiting]):
                self._refuse(*waiting[place][:2])
        self._waiting.clear()
        self._turns = 0

    def _refuse(self, entry: Entry, index: int) -> None:
        """The first few are read again, slowly, to say what is wrong with them."""
        if len(self._faults) == MOST_NAMED:
            self._left_out["against_rules"] += 1
            return
        file = parsed(entry)
        replay, said = file["replays"][index], f"{entry.place}: Replay {index + 1}"
        try:
            check_shape(said, file | {"replays": [replay]})
        except CannotRunError as error:
            self._leave_out("against_rules", str(error).replace("replays[0].", "", 1))
            return
        found = Runner(self._prepared.game, replay["players"]).first_difference(replay)
        why = f", turn {found.turn}: {found.message}" if found else ": A turn runs away."
        self._leave_out("against_rules", said + why)

    def _leave_out(self, reason: str, fault: str) -> None:
        self._left_out[reason] += 1
        self._faults += [fault][: MOST_NAMED - len(self._faults)]


def _outline(file: Json) -> Json:
    """Checking every turn against the schema would take longer than playing it."""
    try:
        replays = [replay | {"turns": replay["turns"][:0]} for replay in file["replays"]]
        return {key: value for key, value in file.items() if key != "bundle"} | {"replays": replays}
    except (LookupError, TypeError):
        return file
