"""Sentences about the game as a whole: its balance, its turn, and its Start."""

from collections import Counter
from collections.abc import Iterator

from rulesc.model.effects import Amount, Pay
from rulesc.model.game import Game
from rulesc.text import sentence_case
from rulesc.words import english as en
from rulesc.words.effects import Speaker
from rulesc.words.english import say


def start_bonus(game: Game) -> Amount | None:
    """Return the start bonus, if the game ever pays one."""
    if game.coins and game.coins.start_bonus.listed and game.board.shape == "ring":
        return game.coins.start_bonus
    return None


def start_sentence(game: Game, players: int) -> str:
    """Return the rule of a ring's first space."""
    bonus, effects = start_bonus(game), game.effects_at(1)
    passing = say(en.START_BONUS, bonus.pays[players]) if bonus else en.START
    if not effects:
        return f"{passing} {en.START_NO_EFFECT}"
    landing = Speaker(game, players).sentences(effects, en.START_EFFECT)
    return f"{passing} {landing}"


def balance_lines(game: Game, players: int) -> Iterator[str]:
    size = say(en.BOARD_SIZE, game.board.size, shape=game.board.shape)
    session = [say(en.SESSION, game.session_minutes)] if game.session_minutes else []
    if game.coins is None:
        yield from (size, *session)
        return
    yield " ".join([size, *_percentages(game)])
    if bonus := start_bonus(game):
        yield en.BONUS_PAYS.format(listed=bonus.listed, pays=bonus.pays[players])
    penalties = [e.amount for e in game.all_effects() if isinstance(e, Pay) and e.type == "lose"]
    if penalties := [amount for amount in penalties if amount.listed]:
        yield _worked_penalty(min(penalties, key=lambda amount: amount.listed))
    yield " ".join([en.STARTING_COINS.format(n=game.coins.starting), *session])


def turn_lines(game: Game, players: int) -> Iterator[str]:
    """State what the rules say about play. What they leave unsaid is the app's to decide."""

    def stated(*keys: str) -> Iterator[str]:
        return (setting_sentence(game, key, players) for key in keys if key in game.stated_play)

    for id, faces in game.dice.items():
        yield _die_faces(en.die_name(id, len(game.dice) == 1), faces)
    yield from stated("first", "turn", "chain", "collision", "overshoot", "at_zero")
    if game.board.shape == "track":
        on_last = game.board.finish_on_last
        yield en.REACH_LAST.format(n=game.board.size) if on_last else en.REACH_FINISH
    yield from stated("rounds", "wins_needed")


def setting_sentence(game: Game, key: str, players: int) -> str:
    """State one play setting. It is empty for one that is unsaid and has no default."""
    value, speaker = getattr(game.play, key), Speaker(game, players)
    if value in (None, ()):
        return ""
    match key:
        case "first":
            return en.FIRST.format(roll=speaker.roll(value.die), faces=en.any_face(value.needs))
        case "turn":
            return speaker.sentences(value, en.ON_YOUR_TURN)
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
    amounts = [say(en.WITH_PLAYERS, fewest, pays=first)]
    amounts += [en.WITH_MORE.format(pays=pays, n=players) for players, pays in others]
    return en.PENALTY_PAYS.format(listed=penalty.listed, amounts=en.all_of_with_commas(amounts))


def _die_faces(name: str, faces: tuple[int, ...]) -> str:
    def face_words(face: int, times: int) -> str:
        return say(en.REPEATED_FACE if face else en.BLANK_FACES, times, face=face)

    shown = en.all_of([face_words(face, times) for face, times in Counter(faces).items()])
    return sentence_case(say(en.DIE_FACES, len(faces), die=name, faces=shown))
