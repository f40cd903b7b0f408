"""The general rules that a page explains only once a game needs them, such as who wins a tie."""

from collections.abc import Iterator

from rulesc.diff.deferred import of_game
from rulesc.diff.kind import Kind
from rulesc.diff.unused import Unused, in_play
from rulesc.model.change import Change
from rulesc.model.game import Game
from rulesc.words.explanations import explains_chain, setting_sentence
from rulesc.words.phrases import changes as ph
from rulesc.words.terms import Terms, paragraph

NEW = Kind("new-terms", "patch", ph.NEW_TERMS)


def changes(old: Game, new: Game, unused: Unused) -> Iterator[Change]:
    """Without them, a reader of the old page could not play a new rule."""
    played = in_play(new, unused)
    known = {phrase for group in Terms(old).groups() for phrase in group}
    groups = [group for group in Terms(played).groups() if not known.issuperset(group)]
    lines = [of_game(paragraph, new, group) for group in groups]
    is_default = "chain" not in new.stated_play and not old.play.chain
    if is_default and not explains_chain(old) and explains_chain(played):
        lines.append(of_game(setting_sentence, new, "chain", new.players[0]))
    if played.has_retiring and not (old.has_retiring or old.play.rounds or new.play.rounds):
        lines.append(of_game(setting_sentence, new, "ranking", new.players[0]))
    if lines:
        yield NEW(lines)
