"""The rules under inspection: their typed tree, and the other rules that they stand beside."""

from collections.abc import Sequence

from rulesc.model.effects import Retire
from rulesc.model.game import Json
from rulesc.model.names import Use, filled
from rulesc.model.play import AtFinish
from rulesc.model.written import KeyPath
from rulesc.source.patch import Source, assumptions, with_assumptions
from rulesc.source.tree import Tree


class LintContext(Tree):
    """`sound` rules fit the schema. Others have had their faulty values cut out."""

    def __init__(self, source: Source, rules: Json, sound: bool, uses: Sequence[Use] = ()) -> None:
        super().__init__(rules)
        self.source = source
        self.sound = sound
        self.uses = uses
        """The names that were filled in."""
        self.variants: dict[str, LintContext] = {}
        """The whole rules of each variant that has a `set`."""
        self.assumed = Tree(rules["assume"]) if "assume" in rules else _NOTHING
        """What stands under `assume`, on its own."""
        self._played: LintContext | None = None

    @property
    def played(self) -> "LintContext":
        """These rules with what they assume."""
        if self._played is None and "assume" in self.written:
            source = with_assumptions(self.source)
            self._played = played = self.assuming(assumptions(self.written))
            played.source, played.written, played.assumed = source, filled(source.data), _NOTHING
        return self._played or self

    def section_texts(self) -> list[tuple[KeyPath, str]]:
        sections = enumerate(self.written.get("page", {}).get("sections", ()))
        return [(("page", "sections", n, "text"), each.get("text", "")) for n, each in sections]

    def variant_texts(self) -> list[tuple[str, KeyPath, str]]:
        variants = self.written.get("variants", {}).items()
        return [(id, ("variants", id, "text"), each.get("text", "")) for id, each in variants]

    def tags_given(self) -> dict[KeyPath, str]:
        return {
            (*path, "tags", index): tag
            for path, tile, _ in self.holders
            for index, tag in enumerate(tile.tags)
        }

    def can_retire(self) -> bool:
        at_finish = self.play.at_finish == AtFinish.RETIRE and self.board and self.board.finish
        return bool(at_finish or self.find(Retire))

    def dice_rolled(self) -> set[str]:
        """Return the dice of the effects, which leaves out the roll for first player."""
        return {id for path, id in self.names["die"].items() if path[:2] != ("play", "first")}


_NOTHING = Tree({})
