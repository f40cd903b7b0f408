"""Sentences about the game as a whole: its balance, its turn, and how it is won."""

from collections.abc import Iterator

from rulesc.model.effects import Amount
from rulesc.model.forms import BY_TYPE
from rulesc.model.game import Game
from rulesc.model.language import Phrase
from rulesc.model.play import DEFAULTS, AtFinish, AtZero
from rulesc.model.scaling import Balance
from rulesc.words import dice
from rulesc.words.board import contest_sentence, marker_sentence, paths_list
from rulesc.words.effects import Speaker
from rulesc.words.grammar import chained, say, sentences, whole
from rulesc.words.lists import joined, laid_out
from rulesc.words.nouns import noun_of
from rulesc.words.phrases import board
from rulesc.words.phrases import rules as ph
from rulesc.words.phrases.effects import AT_ROUND_END, ON_YOUR_TURN
from rulesc.words.terms import Terms, paragraph, retiring


def start_bonus(game: Game) -> Amount | None:
    """Return the start bonus, if the game ever pays one."""
    if game.coins and game.coins.start_bonus.listed and game.board.shape == "ring":
        return game.coins.start_bonus
    return None


def scales(game: Game) -> bool:
    """Say whether any amount pays other than it lists."""
    if game.balance == Balance():
        return False
    amounts = [*game.amounts.values(), *filter(None, [start_bonus(game)])]
    return any(pays != amount.listed for amount in amounts for pays in amount.pays.values())


def balance_lines(game: Game, players: int) -> Iterator[str]:
    size = say(game, ph.BOARD_SIZE, game.board.size, shape=game.board.shape)
    session = [say(game, ph.SESSION, game.session_minutes)] if game.session_minutes else []
    if game.coins is None:
        yield from (size, *session)
        return
    bonus = start_bonus(game)
    if scales(game):
        yield sentences(game.language, [size, *_percentages(game)])
        if bonus:
            listed, pays = (
                game.language.number(bonus.listed),
                game.language.number(bonus.pays[players]),
            )
            yield say(game, ph.BONUS_PAYS, listed=listed, pays=pays)
        penalties = [
            amount
            for (type, listed), amount in game.amounts.items()
            if listed and BY_TYPE[type].scaling == "penalty"
        ]
        if penalties:
            yield _worked_penalty(game, min(penalties, key=lambda amount: amount.listed))
        if game.counters or "percent" in game.requires:
            yield say(game, ph.NEVER_SCALED)
    else:
        yield size
        if bonus:
            yield say(game, ph.BONUS_IS, bonus.listed)
    yield sentences(game.language, [say(game, ph.STARTING_COINS, game.coins.starting), *session])


def turn_lines(game: Game, players: int) -> Iterator[str]:
    """State what the rules say about play. What they leave unsaid is the app's to decide."""

    def stated(*keys: str) -> Iterator[str]:
        return (setting_sentence(game, key, players) for key in keys if key in game.stated_play)

    def explained(groups: Iterator[list[Phrase]]) -> Iterator[str]:
        return (paragraph(game, group) for group in groups)

    yield from (dice.faces_sentence(game, id) for id in game.dice)
    terms = Terms(game)
    yield from stated("first", "turn")
    if game.board.paths:
        yield paths_list(game)
    yield from explained(terms.paths())
    if explains_chain(game):
        yield setting_sentence(game, "chain", players)
    yield from terms.holdings()
    yield from explained(terms.owners())
    yield from (marker_sentence(game, id) for id in game.markers)
    if game.play.round_end:
        said = [say(game, board.A_ROUND), setting_sentence(game, "round_end", players)]
        said += [say(game, board.AFTER_THE_LAST_ROUND)] if game.play.rounds else []
        yield joined(game.language, said)
    yield from (contest_sentence(game, id, players) for id in game.contests)
    yield from terms.decks()
    yield from terms.tags()
    yield from explained(terms.moves())
    yield from stated("collision")
    yield from explained(terms.waiting())
    yield from stated("overshoot")
    yield from explained(terms.other_players())
    yield from explained(terms.payments())
    yield from explained(terms.shields())
    yield from stated("max_shields", "at_zero")
    yield from winning_lines(game, players)


def winning_lines(game: Game, players: int) -> Iterator[str]:
    """Yield the last of the turn's lines: those on how the game ends, and who wins."""

    def stated(key: str) -> list[str]:
        return [setting_sentence(game, key, players)] if key in game.stated_play else []

    yield from stated("goal")
    if "win" in game.requires:
        yield say(game, board.WINNING_AT_ONCE)
    if game.board.shape == "track":
        yield finish_sentence(game)
    # Where rounds end the game, retiring is a detail. Elsewhere it leads up to the ranking.
    retired = [paragraph(game, group) for group in retiring(game)]
    yield from stated("rounds") if game.play.rounds else retired
    if not _ranks_by_coins(game) or (game.has_retiring and not game.play.rounds):
        yield _ranking(game)
    if game.play.rounds:
        yield from retired
    yield from stated("wins_needed")


def idle_lines(game: Game) -> Iterator[str]:
    """Yield the lines of a bundle that tell a player nothing, which a page leaves out."""
    if (bonus := start_bonus(game)) and set(bonus.pays.values()) == {bonus.listed}:
        amount = game.language.number(bonus.listed)
        yield say(game, ph.BONUS_PAYS, listed=amount, pays=amount)
    for counter in game.counters.values():
        if not counter.starting:
            yield say(game, ph.NO_COUNTER_AT_FIRST, 0, counter.noun)


def left_to_the_app(game: Game) -> Iterator[str]:
    """Say which of the things that every game needs the rules do not state."""
    play = game.play
    if not play.turn:
        yield say(game, ph.APP_DECIDES_TURN)
    if not play.first and game.players[-1] > 1:
        yield say(game, ph.APP_DECIDES_FIRST)
    can_be_won = game.board.shape == "track" or play.goal or "win" in game.requires
    if not (can_be_won or play.rounds or game.has_retiring or play.at_zero == AtZero.OUT):
        yield say(game, ph.APP_DECIDES_END)


def explains_chain(game: Game) -> bool:
    """With a stated turn the default binds the app too, and a reader could not guess it."""
    return "chain" in game.stated_play or (bool(game.play.turn) and game.tiles_or_cards_move)


def finish_sentence(game: Game) -> str:
    if game.play.at_finish == AtFinish.RETIRE:
        return say(game, ph.SETTINGS["at_finish"][AtFinish.RETIRE])
    return say(
        game,
        ph.REACH_LAST if game.board.finish_on_last else ph.REACH_FINISH,
        number=game.board.size,
    )


def setting_sentence(game: Game, key: str, players: int) -> str:
    """State one play setting. It is empty for one that is unsaid and has no default."""
    value = getattr(game.play, key)
    if value in (None, ()):
        return ""
    match key:
        case "first":
            return _who_starts(game, value.die, value.needs)
        case "turn":
            return laid_out(Speaker(game, [players]), value, ON_YOUR_TURN)
        case "round_end":
            return laid_out(Speaker(game, [players], at_round_end=True), value, AT_ROUND_END)
        case "rounds":
            is_decided = game.coins or game.players[-1] > 1
            winner = [_ranking(game)] if is_decided and _ranks_by_coins(game) else []
            return sentences(game.language, [say(game, ph.ROUNDS, value), *winner])
        case "ranking":
            return _ranking(game)
        case "goal":
            return say(game, ph.GOAL, value.amount, noun_of(game, value.of))
        case "max_shields":
            return say(game, ph.MAX_SHIELDS, value)
        case "wins_needed":
            return say(game, ph.WINS_NEEDED, value)
    return say(game, ph.SETTINGS[key][value])


@whole
def _who_starts(game: Game, die: str, needs: tuple[int, ...]) -> str:
    return say(game, ph.FIRST, roll=dice.roll(game, die), faces=dice.any_face(game.language, needs))


def _ranks_by_coins(game: Game) -> bool:
    return game.play.ranking == DEFAULTS.ranking


def _ranking(game: Game) -> str:
    if game.coins is None and _ranks_by_coins(game):
        return say(game, ph.ALL_WIN)
    first, *rest = (noun_of(game, of) for of in game.play.ranking)
    if not rest:
        return say(game, ph.MOST_COINS, None, first)
    said = [say(game, ph.MOST, None, first), say(game, ph.TIE_BREAK, None, rest[0])]
    said += [say(game, ph.NEXT_TIE_BREAK, None, noun) for noun in rest[1:]]
    return sentences(game.language, [*said, say(game, ph.STILL_TIED)])


def _percentages(game: Game) -> Iterator[str]:
    balance = game.balance
    yield say(
        game,
        ph.PERCENTAGES,
        reward=balance.reward_percent,
        penalty=balance.penalty_percent,
        step=balance.penalty_step,
    )
    if balance.cost_percent != 100:
        yield say(game, ph.COSTS, cost=balance.cost_percent)
    if balance.round_penalties_to != 1:
        yield say(game, ph.ROUNDING, unit=balance.round_penalties_to)


@whole
def _worked_penalty(game: Game, penalty: Amount) -> str:
    (fewest, first), *others = penalty.pays.items()
    amounts = [say(game, ph.WITH_PLAYERS, fewest, pays=game.language.number(first))]
    amounts += [
        say(game, ph.WITH_MORE, players, pays=game.language.number(pays))
        for players, pays in others
    ]
    listed = chained(game.language, amounts, ph.COMMA, ph.AND if len(amounts) < 3 else ph.LAST_AND)
    return say(game, ph.PENALTY_PAYS, penalty.listed, amounts=listed)
