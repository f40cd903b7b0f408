"""Sentences about the game as a whole: its balance, its turn, and how it is won."""

from collections.abc import Iterator

from rulesc.model.effects import Amount
from rulesc.model.forms import BY_TYPE
from rulesc.model.game import Game, Noun, Play
from rulesc.model.scaling import Balance
from rulesc.words import dice
from rulesc.words import english as en
from rulesc.words.effects import Speaker
from rulesc.words.english import about, say
from rulesc.words.lists import laid_out
from rulesc.words.names import noun_of
from rulesc.words.terms import Terms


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


def starting_fact(game: Game) -> str:
    assert game.coins is not None
    return about(en.FACT_COINS, noun_of(game), n=en.number(game.coins.starting))


def balance_lines(game: Game, players: int) -> Iterator[str]:
    size = say(en.BOARD_SIZE, game.board.size, shape=game.board.shape)
    session = [say(en.SESSION, game.session_minutes)] if game.session_minutes else []
    if game.coins is None:
        yield from (size, *session)
        return
    bonus, coin = start_bonus(game), noun_of(game)
    if scales(game):
        yield " ".join([size, *_percentages(game)])
        if bonus:
            listed, pays = en.number(bonus.listed), en.number(bonus.pays[players])
            yield en.BONUS_PAYS.format(listed=listed, pays=pays)
        penalties = [
            amount
            for (type, listed), amount in game.amounts.items()
            if listed and BY_TYPE[type].scaling == "penalty"
        ]
        if penalties:
            yield _worked_penalty(min(penalties, key=lambda amount: amount.listed), coin)
        if game.counters or "percent" in game.requires:
            yield about(en.NEVER_SCALED, coin)
    else:
        yield size
        if bonus:
            yield say(en.BONUS_IS, bonus.listed, coin)
    yield " ".join([about(en.STARTING_COINS, coin, n=en.number(game.coins.starting)), *session])


def turn_lines(game: Game, players: int) -> Iterator[str]:
    """State what the rules say about play. What they leave unsaid is the app's to decide."""

    def stated(*keys: str) -> Iterator[str]:
        return (setting_sentence(game, key, players) for key in keys if key in game.stated_play)

    yield from (dice.faces_sentence(game, id) for id in game.dice)
    terms = Terms(game)
    yield from stated("first", "turn")
    # With a stated turn the default binds the app too, and a reader could not guess it.
    if "chain" in game.stated_play or (game.play.turn and game.tiles_or_cards_move):
        yield setting_sentence(game, "chain", players)
    yield from terms.holdings()
    yield from terms.decks()
    yield from terms.moves()
    yield from stated("collision")
    yield from terms.waiting()
    yield from stated("overshoot")
    yield from terms.other_players()
    yield from terms.payments()
    yield from terms.shields()
    yield from stated("max_shields", "at_zero", "goal")
    if game.board.shape == "track":
        yield finish_sentence(game)
    yield from stated("rounds")
    if not _ranks_by_coins(game):
        yield from stated("ranking")
    yield from stated("wins_needed")


def finish_sentence(game: Game) -> str:
    return en.REACH_LAST.format(n=game.board.size) if game.board.finish_on_last else en.REACH_FINISH


def setting_sentence(game: Game, key: str, players: int) -> str:
    """State one play setting. It is empty for one that is unsaid and has no default."""
    value = getattr(game.play, key)
    if value in (None, ()):
        return ""
    match key:
        case "first":
            return en.FIRST.format(roll=dice.roll(game, value.die), faces=en.any_face(value.needs))
        case "turn":
            return laid_out(Speaker(game, [players]), value, en.ON_YOUR_TURN)
        case "rounds":
            winner = [_ranking(game)] if game.coins and _ranks_by_coins(game) else []
            return " ".join([say(en.ROUNDS, value), *winner])
        case "ranking":
            return _ranking(game)
        case "goal":
            return say(en.GOAL, value.amount, noun_of(game, value.of))
        case "max_shields":
            return say(en.MAX_SHIELDS, value, en.SHIELD)
        case "wins_needed":
            return say(en.WINS_NEEDED, value)
    return about(en.SETTINGS[key, value], noun_of(game))


def _ranks_by_coins(game: Game) -> bool:
    return game.play.ranking == Play().ranking


def _ranking(game: Game) -> str:
    first, *rest = (noun_of(game, of) for of in game.play.ranking)
    if not rest:
        return about(en.MOST_COINS, first)
    said = [about(en.MOST, first), about(en.TIE_BREAK, rest[0])]
    said += [about(en.NEXT_TIE_BREAK, noun) for noun in rest[1:]]
    return " ".join([*said, en.STILL_TIED])


def _percentages(game: Game) -> Iterator[str]:
    balance = game.balance
    yield en.PERCENTAGES.format(
        reward=balance.reward_percent, penalty=balance.penalty_percent, step=balance.penalty_step
    )
    if balance.cost_percent != 100:
        yield en.COSTS.format(cost=balance.cost_percent)
    if balance.round_penalties_to != 1:
        yield en.ROUNDING.format(unit=balance.round_penalties_to)


def _worked_penalty(penalty: Amount, coin: Noun) -> str:
    (fewest, first), *others = penalty.pays.items()
    amounts = [say(en.WITH_PLAYERS, fewest, pays=en.number(first))]
    amounts += [en.WITH_MORE.format(pays=en.number(pays), n=players) for players, pays in others]
    return about(
        en.PENALTY_PAYS,
        coin,
        listed=en.number(penalty.listed),
        amounts=en.all_of_with_commas(amounts),
    )
