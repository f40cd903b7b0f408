"""What happened in a match, in the phrases that the playtest page uses too."""

from collections.abc import Iterator
from typing import assert_never

from rulesc import engine
from rulesc.engine import POT, Ask, Ending, How, Ignored, Note, Rule
from rulesc.model import effects as e
from rulesc.model.game import Game, Tile
from rulesc.model.things import things_of
from rulesc.replay.turns import Answered, Turn
from rulesc.report.playtest_script import ranking, ranking_rule
from rulesc.words import grammar
from rulesc.words.conditions import all_hold
from rulesc.words.effects import Speaker
from rulesc.words.names import Holder, deck_name, name_of, space_name
from rulesc.words.nouns import noun_of
from rulesc.words.phrases.playtest import COUNTED, OF_THINGS, PLAIN
from rulesc.words.tiles import tile_line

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
}
_ENDINGS = {
    Ending.FINISH: "won_finish",
    Ending.LAST_LEFT: "won_alone",
    Ending.NONE_LEFT: "all_out",
    Ending.ALL_WAITING: "all_waiting",
}


class Narrator:
    def __init__(self, game: Game, players: int) -> None:
        self._game, self._players = game, players
        self._faces: list[int] = []

    def say(self, key: str, n: int | None = None, of: str = "coins", **values: object) -> str:
        number = self._game.language.number
        shown = {name: number(v) if isinstance(v, int) else v for name, v in values.items()}
        return grammar.say(self._game, _PHRASES[key], n, noun_of(self._game, of), **shown)

    def player(self, seat: int) -> str:
        return self.say("player", number=seat + 1)

    def place(self, number: int) -> str:
        if not (name := space_name(self._game, number)):
            return self.say("space", number=number)
        is_numbered = 1 <= number <= self._game.board.size
        return self.say("named_space", name=name, numbers=number) if is_numbered else name

    def lines(self, turn: Turn) -> Iterator[str]:
        for rule, step in turn.steps:
            if isinstance(step, Answered):
                yield from self._answer(rule.effect, step, self.player(turn.before.seat))
            else:
                yield from self._event(rule, step)

    def ending(self, last: Turn) -> str:
        game, winners, round = self._game, last.winners or [], last.before.round
        who = grammar.all_of(game.language, map(self.player, winners))
        if last.ending == Ending.GOAL and game.play.goal:
            return self.say("won_goal", game.play.goal.amount, game.play.goal.of, who=who)
        if last.ending != Ending.ROUNDS:
            return self.say(_ENDINGS[last.ending], who=who)
        if len(things := ranking(game)) == 1:
            return self.say("won_most", len(winners), things[0], who=who, round=round)
        won = self.say("won_rounds", len(winners), who=who, round=round)
        return grammar.sentences(game.language, filter(None, [won, ranking_rule(game)]))

    def _answer(self, effect: e.Effect, given: Answered, who: str) -> Iterator[str]:
        game, answer = self._game, given.answer
        if given.asks == Ask.PLAYER:
            yield self.say("picked", who=who, other=self.player(answer))
        elif isinstance(effect, e.Choice):
            option = Speaker(game, [self._players]).option(effect.options[answer])
            yield self.say("chose", who=who, option=game.language.capitalised(option))
        elif isinstance(effect, e.Draw):
            yield self._picked("drew", who, game.decks[effect.deck].cards[answer], "card")
        elif isinstance(effect, e.Spin):
            yield self._picked("spun", who, game.wheels[effect.wheel].wedges[answer], "wedge")
        else:
            assert isinstance(effect, e.MoveBy | e.Roll | e.RollOnly)
            self._faces.append(game.dice[effect.die].faces[answer])
            if len(self._faces) == game.dice[effect.die].dice:
                faces, self._faces = self._faces, []
                shown = grammar.all_of(game.language, map(game.language.number, faces))
                key = "rolled_several" if faces[1:] else "rolled"
                yield self.say(key, who=who, faces=shown, total=sum(faces))

    def _picked(self, key: str, who: str, tile: Tile, holder: Holder) -> str:
        rule = tile_line(Speaker(self._game, [self._players], holder == "card"), tile)
        return self.say(key, who=who, name=name_of(self._game, tile, holder), rule=rule)

    def _event(self, rule: Rule, event: engine.Event) -> Iterator[str]:
        game, effect = self._game, rule.effect
        match event:
            case engine.Began():
                if isinstance(effect, e.AppEffect):
                    yield self.say("app", id=effect.id)
            case engine.Moved(seat, _, space, how, steps):
                key = ("forward" if steps > 0 else "back") if how == How.STEPPED else _MOVES[how]
                yield self.say(
                    key, abs(steps) or None, who=self.player(seat), place=self.place(space)
                )
            case engine.Passed(seat, space):
                where = self.place(space)
                yield self.say("pass", who=self.player(seat), place=where, rule=self._rule(space))
            case engine.Arrived(_, space, ignored):
                if ignored == Ignored.NO and (text := self._rule(space)):
                    yield self.say("space_rule", place=self.place(space), rule=text)
                elif ignored != Ignored.NO and game.effects_at(space):
                    yield self.say(_IGNORED[ignored], place=self.place(space))
            case engine.Transferred():
                yield from self._transfer(event)
            case engine.Tested(seat, _, holds, decides):
                # The turn's own tests come up every time, so they are news only when they hold.
                if decides and isinstance(effect, e.If):
                    tests = all_hold(game, effect.tests)
                    if holds or (effect.otherwise and rule.holder.kind != "turn"):
                        yield self.say(
                            "holds" if holds else "fails", who=self.player(seat), tests=tests
                        )
            case engine.Noted(seat, note, turns):
                deck = (
                    deck_name(game, game.decks[effect.deck]) if isinstance(effect, e.Draw) else ""
                )
                yield self.say(_NOTES[note], turns or None, who=self.player(seat), deck=deck)
            case engine.RoundEnded():
                pass
            case _:
                assert_never(event)

    def _transfer(self, event: engine.Transferred) -> Iterator[str]:
        giver, receiver, of = event.giver, event.receiver, things_of(self._game)[event.thing]
        if event.is_shielded:
            yield self.say("shielded", who=self.player(giver))
            return
        if giver >= 0:
            yield self.say("give", event.given, of, who=self.player(giver), held=event.giver_has)
        if receiver >= 0:
            key, who = "bonus" if event.is_bonus else "gain", self.player(receiver)
            yield self.say(key, event.received, of, who=who, held=event.receiver_has)
        if POT in (giver, receiver):
            yield self.say("pot_holds", event.giver_has if giver == POT else event.receiver_has)
        if event.received < event.given:
            yield self.say("capped", event.given - event.received)

    def _rule(self, number: int) -> str | None:
        space = self._game.spaces.get(number)
        return space and space.tile and tile_line(Speaker(self._game, [self._players]), space.tile)
