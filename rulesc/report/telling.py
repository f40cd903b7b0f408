"""What happened in a match, in the phrases that the playtest page uses too."""

from collections.abc import Iterator
from typing import assert_never

from rulesc import engine
from rulesc.engine import NOBODY, POT, Ask, Ending, How, Ignored, Note, Rule
from rulesc.model import effects as e
from rulesc.model.game import Game, Json, Tile
from rulesc.model.language import ENGLISH
from rulesc.model.things import things_of
from rulesc.replay.turns import Answered, Turn
from rulesc.report.assumptions import filled_in
from rulesc.report.figures_words import assumed_lines
from rulesc.report.playtest_script import ranking, ranking_rule
from rulesc.text import as_english
from rulesc.words import grammar
from rulesc.words.conditions import all_hold, opposite
from rulesc.words.effects import Speaker
from rulesc.words.explanations import setting_sentence
from rulesc.words.names import (
    Holder,
    contest_name,
    deck_name,
    marker_name,
    name_of,
    space_name,
    unplayed_texts,
)
from rulesc.words.nouns import noun_of
from rulesc.words.phrases.playtest import COUNTED, OF_THINGS, PLAIN
from rulesc.words.tiles import passing_line, start_rule, tile_line

_PHRASES = PLAIN | COUNTED | OF_THINGS
_MOVES = {
    How.BOUNCED: "bounced",
    How.STAYED: "overshot",
    How.NO_PLACE: "no_place",
    How.JUMPED: "jump",
    How.SWAPPED: "swapped",
    How.COLLIDED: "collided",
}
_IGNORED = {Ignored.UNCHAINED: "unchained", Ignored.IN_FOR: "in_for", Ignored.COLLISION: "blocked"}
_NOTES = {
    Note.WILL_SKIP: "skips",
    Note.SKIPPED: "skipped",
    Note.WAITS: "wait",
    Note.MISSED: "missed",
    Note.FREED: "freed",
    Note.GOES_AGAIN: "again",
    Note.OUT: "out",
    Note.SHUFFLED: "shuffle",
    Note.NO_ANSWER: "no_answer",
    Note.RETIRED: "retired",
    Note.ROUND_END: "round_end",
}
_ENDINGS = {
    Ending.FINISH: "won_finish",
    Ending.WON: "won_now",
    Ending.LAST_LEFT: "won_alone",
    Ending.NONE_LEFT: "all_out",
    Ending.ALL_WAITING: "all_waiting",
    Ending.TOO_MANY_GOES: "too_many_goes",
    Ending.TOO_MANY_LINKS: "too_many_links",
    Ending.TOO_MANY_PASSES: "too_many_passes",
    Ending.TOO_MANY_EFFECTS: "too_many_effects",
}


def is_only_words(tile: Tile | None) -> bool:
    return bool(tile and tile.is_unplayed and not tile.effects and not tile.on_pass)


def _with_whole_moves(turn: Turn) -> list[tuple[Rule, Answered | engine.Event]]:
    """Tell a move along paths as any other: once, before what happens on the way."""
    steps: list[tuple[Rule, Answered | engine.Event]] = []
    under_way: dict[int, tuple[int, engine.Moved]] = {}
    for rule, step in turn.steps:
        if isinstance(step, engine.Moved) and step.how == How.STEPPED and step.seat in under_way:
            index, so_far = under_way[step.seat]
            whole = so_far._replace(space=step.space, steps=so_far.steps + step.steps)
            steps[index], under_way[step.seat] = (rule, whole), (index, whole)
            continue
        if isinstance(step, engine.Moved) and step.how == How.STEPPED:
            under_way[step.seat] = len(steps), step
        elif isinstance(step, engine.Moved | engine.Arrived):
            under_way.pop(step.seat, None)
        steps.append((rule, step))
    return steps


class Narrator:
    def __init__(self, game: Game, players: int) -> None:
        self._game, self._players = game, players
        self._faces: list[int] = []
        self._placed = 0

    def say(self, key: str, n: int | None = None, of: str = "coins", **values: object) -> str:
        """Fill in a phrase as the page's script does, from its pattern."""
        language, values["n"] = self._game.language, n
        shown = {k: language.number(v) if isinstance(v, int) else v for k, v in values.items()}
        nouns = noun_of(self._game, of)._asdict() if key in OF_THINGS else {}
        return language.pattern(_PHRASES[key], n, **nouns).format_map(shown)

    def player(self, seat: int) -> str:
        return self.say("player", number=seat + 1)

    def place(self, number: int) -> str:
        if not (name := space_name(self._game, number)):
            return self.say("space", number=number)
        is_numbered = 1 <= number <= self._game.board.size
        return self.say("named_space", name=name, numbers=number) if is_numbered else name

    def space_rule(self, number: int) -> str | None:
        """The bundle's own sentences come first, because they hold the designer's."""
        game, players = self._game, self._players
        if not (space := game.spaces.get(number)):
            return None
        if game.board.shape == "ring" and number == game.board.start:
            return space.reads.get(players) or start_rule(game, players)
        return space.tile and (
            space.reads.get(players) or tile_line(Speaker(game, [players]), space.tile)
        )

    def space_line(self, number: int) -> str | None:
        """A rule that is a list on the page is told in sentences, where all of it is generated."""
        game, rule = self._game, self.space_rule(number)
        tile = game.spaces[number].tile if rule and "\n" in rule else None
        if tile and tile.text is None and tile.note is None and number != game.board.start:
            return tile_line(Speaker(game, [self._players]), tile)
        return rule

    def passing_line(self, number: int) -> str | None:
        """Leave out the rule for landing, unless the designer's words or Start's hold both."""
        game = self._game
        tile = game.spaces[number].tile if number in game.spaces else None
        is_generated = tile and tile.text is None and tile.note is None
        if tile and is_generated and tile.on_pass and number != game.board.start:
            return passing_line(Speaker(game, [self._players]), tile)
        return self.space_line(number)

    def held_rule(self, tile: Tile, holder: Holder) -> str:
        speaker = Speaker(self._game, [self._players], holder == "card")
        return tile.reads.get(self._players) or tile_line(speaker, tile)

    def sentences(self, effects: e.Effects) -> str:
        return Speaker(self._game, [self._players]).sentences(effects)

    def option(self, effects: e.Effects) -> str:
        speaker = Speaker(self._game, [self._players])
        return speaker.whole(lambda each: each.game.language.capitalised(each.option(effects)))

    def assumptions(self, assumed: Json, is_good: bool = False) -> Iterator[tuple[str, list[str]]]:
        """Yield paragraphs, each with the lines that it leads."""
        game, say = self._game, self.say
        lines = list(filled_in(game, assumed, self._players))
        # How players choose is quoted from the rules file, whose keys are English.
        choices = assumed_lines({"choices": assumed.get("choices", {})})
        lines += map(str if game.language is ENGLISH else as_english, choices)
        yield say("assumed" if lines else "nothing_assumed"), lines
        if unplayed := unplayed_texts(game):
            yield say("passed_over"), unplayed
        if any(not deck.shuffle for deck in game.decks.values()):
            yield say("full_decks"), []
        if game.play.first and self._players > 1:
            yield say("first"), []
        if game.play.wins_needed > 1:
            yield say("series", game.play.wins_needed), []
        if "contest" in game.requires:
            yield say("even_contests"), []
        if is_good:
            yield say("good_players"), []
        elif {"choice", "who:chosen", "paths"} & set(game.requires):
            yield say("others_at_random" if "choices" in assumed else "at_random"), []

    def lines(self, turn: Turn) -> Iterator[str]:
        for rule, step in _with_whole_moves(turn):
            if isinstance(step, Answered):
                yield from self._answer(rule, step, self.player(turn.before.seat))
            else:
                yield from self._event(rule, step)

    def ending(self, last: Turn) -> str:
        game, winners, round = self._game, last.winners or [], last.before.round
        who = grammar.all_of(game.language, map(self.player, winners))
        if last.ending.is_cut_off:
            return grammar.sentences(
                game.language, map(self.say, ["cut_off", _ENDINGS[last.ending]])
            )
        if last.ending == Ending.GOAL and game.play.goal:
            return self.say("won_goal", game.play.goal.amount, game.play.goal.of, who=who)
        if last.ending == Ending.ALL_RETIRED:
            why = setting_sentence(game, "ranking", self._players)
            won = self.say("won_retired", len(winners), who=who)
            return grammar.sentences(game.language, [won, why])
        if last.ending != Ending.ROUNDS:
            return self.say(_ENDINGS[last.ending], who=who)
        if len(things := ranking(game)) == 1:
            return self.say("won_most", len(winners), things[0], who=who, round=round)
        won = self.say("won_rounds", len(winners), who=who, round=round)
        return grammar.sentences(game.language, filter(None, [won, ranking_rule(game)]))

    def _answer(self, rule: Rule, given: Answered, who: str) -> Iterator[str]:
        game, effect, answer = self._game, rule.effect, given.answer
        if given.asks == Ask.SPOT:
            return
        if given.asks == Ask.PLAYER:
            yield self.say("picked", who=who, other=self.player(answer))
        elif given.asks == Ask.EXIT:
            fork = int(rule.holder.id)
            way = self.place(game.board.exits(fork)[answer])
            yield self.say("took_way", who=who, fork=self.place(fork), place=way)
        elif isinstance(effect, e.Compete):
            self._placed += 1
            name = contest_name(game, effect.contest)
            yield self.say("placed", who=self.player(answer), number=self._placed, name=name)
        elif isinstance(effect, e.Choice):
            key = "only_option" if len(given.open) == 1 < len(effect.options) else "chose"
            yield self.say(key, who=who, option=self.option(effect.options[answer]))
        elif isinstance(effect, e.Draw):
            yield from self._picked("drew", who, game.decks[effect.deck].cards[answer], "card")
        elif isinstance(effect, e.Spin):
            yield from self._picked("spun", who, game.wheels[effect.wheel].wedges[answer], "wedge")
        else:
            assert isinstance(effect, e.MoveBy | e.Roll | e.RollOnly)
            self._faces.append(game.dice[effect.die].faces[answer])
            if len(self._faces) == game.dice[effect.die].dice:
                faces, self._faces = self._faces, []
                shown = grammar.all_of(game.language, map(game.language.number, faces))
                key = "rolled_several" if faces[1:] else "rolled"
                yield self.say(key, who=who, faces=shown, total=sum(faces))

    def _picked(self, key: str, who: str, tile: Tile, holder: Holder) -> Iterator[str]:
        name = name_of(self._game, tile, holder)
        yield self.say(key, who=who, name=name, rule=self.held_rule(tile, holder))
        if is_only_words(tile):
            yield self.say("only_words")

    def _event(self, rule: Rule, event: engine.Event) -> Iterator[str]:
        game, effect = self._game, rule.effect
        match event:
            case engine.Began():
                if isinstance(effect, e.AppEffect):
                    yield self.say("app", id=effect.id)
                elif isinstance(effect, e.Compete):
                    self._placed = 0
            case engine.Moved(seat, _, space, how, steps):
                key = ("forward" if steps > 0 else "back") if how == How.STEPPED else _MOVES[how]
                yield self.say(
                    key, abs(steps) or None, who=self.player(seat), place=self.place(space)
                )
            case engine.Passed(seat, space):
                where, text = self.place(space), self.passing_line(space)
                yield self.say("pass", who=self.player(seat), place=where, rule=text)
            case engine.Arrived(_, space, ignored):
                yield from self._arrival(space, ignored)
            case engine.Transferred():
                yield from self._transfer(event)
            case engine.Tested(seat, _, holds, decides):
                # The turn's own tests come up every time, so they are news only when they hold.
                if decides and isinstance(effect, e.If):
                    instead = None if holds else opposite(game, effect.tests)
                    tests = instead or all_hold(game, effect.tests)
                    if holds or (effect.otherwise and rule.holder.kind != "turn"):
                        key = "holds" if holds or instead else "fails"
                        yield self.say(key, who=self.player(seat), tests=tests)
            case engine.Titled():
                yield self._title(effect, event)
            case engine.Relocated(marker, _, space):
                name = marker_name(game, list(game.markers)[marker])
                said = self.say("relocated", name=name, place=self.place(space))
                yield game.language.capitalised(said)
            case engine.Noted(_, Note.NO_ANSWER) if isinstance(effect, e.Relocate):
                said = self.say("marker_stays", name=marker_name(game, effect.marker))
                yield game.language.capitalised(said)
            case engine.Noted(seat, note, turns):
                deck = (
                    deck_name(game, game.decks[effect.deck]) if isinstance(effect, e.Draw) else ""
                )
                yield self.say(_NOTES[note], turns or None, who=self.player(seat), deck=deck)
            case engine.Met() | engine.RoundEnded():
                pass
            case _:
                assert_never(event)

    def _title(self, effect: e.Effect, event: engine.Titled) -> str:
        place, who = self.place(event.space), self.player(event.seat)
        if isinstance(effect, e.Upgrade):
            return self.say("levelled", place=place, level=event.level)
        if event.owner == NOBODY:
            return self.say("cleared", place=place)
        if event.former_owner in (NOBODY, event.owner):
            return self.say("claimed", who=who, place=place)
        return self.say("taken_over", who=who, place=place, other=self.player(event.former_owner))

    def _arrival(self, space: int, ignored: Ignored) -> Iterator[str]:
        game = self._game
        if ignored != Ignored.NO:
            if game.effects_at(space):
                yield self.say(_IGNORED[ignored], place=self.place(space))
        elif space != game.board.finish and (rule := self.space_line(space)):
            yield self.say("space_rule", place=self.place(space), rule=rule)
            if is_only_words(game.spaces[space].tile):
                yield self.say("only_words")

    def _transfer(self, event: engine.Transferred) -> Iterator[str]:
        giver, receiver, of = event.giver, event.receiver, things_of(self._game)[event.thing]
        if event.is_shielded:
            yield self.say("shielded", who=self.player(giver))
            return
        if giver >= 0:
            yield self.say("give", event.given, of, who=self.player(giver), held=event.giver_has)
        if POT in (giver, receiver):
            yield self.say("pot_holds", event.giver_has if giver == POT else event.receiver_has)
        if event.is_bonus:
            yield from self._bonuses(event)
        elif receiver >= 0:
            who = self.player(receiver)
            yield self.say("gain", event.received, of, who=who, held=event.receiver_has)
        if event.received < event.given:
            yield self.say("capped", event.given - event.received)

    def _bonuses(self, event: engine.Transferred) -> Iterator[str]:
        """Each lap is a payment of its own, though the engine makes several at once."""
        assert self._game.coins
        bonus, who = self._game.coins.start_bonus.pays[self._players], self.player(event.receiver)
        before = event.receiver_has - event.received
        for paid in range(0, event.given, bonus):
            gained = min(bonus, event.received - paid)
            yield self.say("bonus", gained, who=who, held=before + paid + gained)
