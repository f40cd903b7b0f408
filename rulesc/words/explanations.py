"""Sentences about the game as a whole: its balance, its turn, and its Start."""

from collections.abc import Iterator

from rulesc.model.effects import Amount
from rulesc.model.forms import BY_TYPE
from rulesc.model.game import Game
from rulesc.model.scaling import Balance
from rulesc.words import dice
from rulesc.words import english as en
from rulesc.words.effects import Speaker
from rulesc.words.english import say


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


def start_sentence(game: Game, players: int) -> str:
    """Return the rule of a ring's first space."""
    bonus, effects = start_bonus(game), game.effects_at(1)
    passing = say(en.START_BONUS, bonus.pays[players]) if bonus else en.START
    if not effects:
        return f"{passing} {en.START_NO_EFFECT}"
    landing = Speaker(game, [players]).sentences(effects, en.START_EFFECT)
    return f"{passing} {landing}"


def balance_lines(game: Game, players: int) -> Iterator[str]:
    size = say(en.BOARD_SIZE, game.board.size, shape=game.board.shape)
    session = [say(en.SESSION, game.session_minutes)] if game.session_minutes else []
    if game.coins is None:
        yield from (size, *session)
        return
    bonus = start_bonus(game)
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
            yield _worked_penalty(min(penalties, key=lambda amount: amount.listed))
    else:
        yield size
        if bonus:
            yield say(en.BONUS_IS, bonus.listed)
    yield " ".join([en.STARTING_COINS.format(n=en.number(game.coins.starting)), *session])


def turn_lines(game: Game, players: int) -> Iterator[str]:
    """State what the rules say about play. What they leave unsaid is the app's to decide."""

    def stated(*keys: str) -> Iterator[str]:
        return (setting_sentence(game, key, players) for key in keys if key in game.stated_play)

    yield from (dice.faces_sentence(game, id) for id in game.dice)
    yield from stated("first", "turn", "chain", "collision", "overshoot", "at_zero")
    if game.board.shape == "track":
        yield finish_sentence(game)
    yield from stated("rounds", "wins_needed")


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
            return Speaker(game, [players]).sentences(value, en.ON_YOUR_TURN)
        case "rounds":
            return " ".join([say(en.ROUNDS, value), *([en.MOST_COINS] if game.coins else [])])
        case "wins_needed":
            return say(en.WINS_NEEDED, value)
    return en.SETTINGS[key, value]


def _percentages(game: Game) -> Iterator[str]:
    balance = game.balance
    yield en.PERCENTAGES.format(
        reward=balance.reward_percent, penalty=balance.penalty_percent, step=balance.penalty_step
    )
    if balance.cost_percent != 100:
        yield en.COSTS.format(cost=balance.cost_percent)
    if balance.round_penalties_to != 1:
        yield en.ROUNDING.format(unit=balance.round_penalties_to)


def _worked_penalty(penalty: Amount) -> str:
    (fewest, first), *others = penalty.pays.items()
    amounts = [say(en.WITH_PLAYERS, fewest, pays=en.number(first))]
    amounts += [en.WITH_MORE.format(pays=en.number(pays), n=players) for players, pays in others]
    return en.PENALTY_PAYS.format(
        listed=en.number(penalty.listed), amounts=en.all_of_with_commas(amounts)
    )
