"""Random games that mix every effect and setting. Each is made from a seed."""

import copy
import random

from rulesc.diagnostics import fails
from rulesc.model.forms import FORMS
from tests.support import checked

FIRST_TYPES = (
    *("move", "move_by", "go_to", "draw", "go_again", "skip_turns", "choice", "roll"),
    *("gain", "everyone_gains", "lose", "spend", "shield"),
)
PARTY_KEYS = ("claim", "upgrade", "free", "relocate", "contest", "win", "retire")
MOVES = ("move", "move_by", "move_any", "advance", "jump", "swap")
# The named value that may stand for what a field holds.
VALUES = {"amount": "price", "percent": "tax", "count": "few", "steps": "hop"}


class Designer:
    """`plain` games use only effects and settings that the first release knew.

    `party` games also have junctions, owners, markers, contests, named values and so on. Unless
    told, those are the odd seeds. A track with `coins=False` is none, and has no counters and no
    deck that runs down, so it can be solved.
    """

    def __init__(self, seed, coins=None, shape=None, players=None, plain=False, party=None):
        self.random = random.Random(seed)
        self.coins = self.random.random() < 0.6 if coins is None else coins
        self.shape = shape or self.random.choice(["ring", "track"])
        self.size = self.random.randint(4, 9)
        self.players = players or (self.random.randint(1, 2), self.random.randint(2, 4))
        self.plain = plain
        self.counters = self.coins and not plain
        collisions = ["share", "bump", "both_to_start"] + ["share", "swap", "return"] * (not plain)
        self.collision = self.random.choice(collisions)
        self.party = seed % 2 == 1 and not plain and coins is not False if party is None else party
        self.paths = self.often(0.6)

    def often(self, chance):
        """Say whether to use something of party boards."""
        return self.party and self.random.random() < chance

    def maybe(self, chance, **keys):
        """Return keys that the first release lacked, some of the time."""
        return keys if not self.plain and self.random.random() < chance else {}

    def effects(self, depth=0, most=2, inside=()):
        return [self.effect(depth, inside) for _ in range(self.random.randint(depth == 0, most))]

    def effect(self, depth, inside):
        forms = [
            form
            for form in FORMS
            if not form.is_cost and (depth < 2 or not form.nests) and self.allows(form, inside)
            # Penalties come twice as often, so that players go broke.
            for _ in range(2 if form.takes_coins else 1)
            # Few games end at once.
            if form.flow != "end" or self.often(0.4)
        ]
        if "text" in inside and self.often(0.3):
            forms = [form for form in forms if "app_id" in form.holds] or forms
        elif self.often(0.15):
            forms = [form for form in forms if form.key in ("claim", "upgrade", "if")] or forms
        return self.written(self.random.choice(forms), depth, inside)

    def allows(self, form, inside):
        is_new = form.key in PARTY_KEYS or "factor" in form.holds
        if not self.party and (is_new or ("for" in inside and form.nests)):
            return False
        if "for" in inside and not form.in_for:
            return False
        if "round_end" in inside and form.flow in MOVES:
            return False
        if "for" in inside and self.collision != "share" and form.flow in MOVES:
            return False
        if "on_pass" in inside and form.flow in (*MOVES, "draw", "spin", "wait"):
            return False
        return (
            (form.type in FIRST_TYPES or not self.plain)
            and (self.coins or not (form.needs_coins or form.idle_without_coins))
            and (self.counters or form.holds.isdisjoint({"counted", "contest"}))
            and ("text" in inside or "app_id" not in form.holds)
        )

    def written(self, form, depth, inside):
        if not form.fields:
            return {form.key: form.word}
        values = {}
        for field in form.fields:
            value = self.value(form, field.holds, depth, (*inside, form.key))
            values |= value if field.holds == "tests" else {field.key: value}
        return {form.key: values.get(None, values)}

    def value(self, form, holds, depth, inside):
        pick, number = self.random.choice, self.random.randint
        dice = ["die"] + ["pair"] * (not self.plain)
        if holds in VALUES and self.often(0.2):
            return f"${VALUES[holds]}"
        if (form.key, holds) == ("go_to", "space") and self.often(0.3):
            return "home"
        return {
            "amount": lambda: number(0, 9 if form.is_cost else 12),
            "percent": lambda: pick(["10%", "25%", "50%", "100%"]),
            "counted": lambda: {pick(["stars", "keys"]): number(1, 2)},
            "count": lambda: pick([1, 1, 1, 2]) if form.flow == "again" else number(1, 2),
            "steps": lambda: pick([-3, -2, -1, 0, 1, 2, 3, 11]),
            "space": lambda: pick(["start", number(1, self.size)]),
            "tagged": lambda: pick(["red", {"tag": "red", "count": 1 if self.paths else 2}]),
            "faces": lambda: self.random.sample([1, 2, 3], number(1, 2)),
            "who": lambda: self.who(form),
            "tests": self.tests,
            "die": lambda: pick(dice if "faces" in form.holds else [*dice, "wind"]),
            "deck": lambda: "luck",
            "wheel": lambda: "spinner",
            "marker": lambda: pick(["star", "star", "flag"]),
            "contest": lambda: "race",
            "factor": lambda: pick(["stars", "keys", "rolled", "round", "level", "owned"]),
            "app_id": lambda: "fireworks",
            "effects": lambda: self.effects(depth + 1, inside=inside),
            "options": lambda: [self.option(depth + 1, inside) for _ in range(number(1, 3))],
        }[holds]()

    def who(self, form):
        return self.random.choice(
            ["next", "chosen"]
            + ["richest", "poorest"] * self.coins
            + ["leader"] * (self.shape == "track")
            + ["others"] * (form.key != "swap")
            + ["everyone"] * (form.key == "for")
            + ["pot"] * form.needs_coins
            + ["owner"] * 2 * self.party
        )

    def tests(self):
        pick, number = self.random.choice, self.random.randint
        tests = {
            "at": pick(["start", "red", number(1, self.size)]),
            "rolled": self.random.sample([1, 2, 3, 4], 2),
            "shows": pick([[1, 2], [2, 1], [2, 2], [3]]),
            "doubles": pick([1, 1, 2]),
            "from_round": number(2, 3),
        }
        if self.coins:
            things = self.random.sample(["coins", "shields", "stars", "keys"], number(1, 2))
            tests["has"] = {of: number(1, 12 if of == "coins" else 2) for of in things}
            tests["is"] = pick(["richest", "poorest"])
        if self.often(0.6):
            tests = dict([pick(sorted(tests.items()))]) | {
                "owner": pick(["nobody", "player", "other"]),
                "level": pick([1, 2, "$few"]),
                "owned": number(1, 2),
                "marker": pick(["star", "star", "flag"]),
            }
        return dict(self.random.sample(sorted(tests.items()), pick([1, 1, 2])))

    def option(self, depth, inside):
        forms = [form for form in FORMS if form.is_cost and self.allows(form, ())]
        forms = [form for form in forms if "factor" not in form.holds or self.often(0.4)]
        costs = [
            self.written(form, depth, inside)
            for form in forms
            for _ in range(self.random.randint(0, 2 if form.scaling else 1))
        ]
        option = costs + self.effects(depth, inside=inside)
        self.random.shuffle(option)
        return option

    def holder(self, depth=0):
        """Return what tiles, cards and wedges have in common."""
        if self.maybe(0.1, text=True):
            return {"effects": self.effects(depth, inside=("text",)), "text": "Look at the app."}
        return {"effects": self.effects(depth)}

    def tile(self):
        on_pass = self.maybe(0.25, on_pass=self.effects(1, inside=("on_pass",)))
        return self.holder() | on_pass | self.maybe(0.3, tags=["red"]) | self.chain()

    def chain(self):
        return self.maybe(0.2, chain=self.random.random() < 0.5)

    def play(self):
        pick = self.random.choice
        moves = [[{"move_by": "die"}]]
        if not self.plain:
            moves += [*moves, [{"roll": "pair"}, {"move": "rolled"}]]
            moves += [[{"spin": "spinner"}, {"move": 1}]]
        play = {
            "turn": [*pick(moves), *self.effects(1, most=1)],
            "chain": pick([False, False, True]),
            "collision": self.collision,
        }
        if self.shape == "ring":
            play["rounds"] = self.random.randint(1, 6)
        else:
            play["overshoot"] = pick(["finish", "stay", "bounce"])
        if self.coins:
            play["at_zero"] = pick(["stay", "out"])
            play |= self.maybe(0.3, goal=pick([{"coins": 25}, {"stars": 3}]))
            play |= self.maybe(0.3, max_shields=self.random.randint(1, 2))
        if self.counters and self.shape == "ring":
            play |= self.maybe(0.4, ranking=pick([["stars", "coins"], ["keys"]]))
        if self.paths and self.shape == "track":
            play["overshoot"] = "finish"
        if self.shape == "track" and self.often(0.5):
            play["at_finish"] = "retire"
        if (self.shape == "ring" or "at_finish" in play) and self.often(0.5):
            play["ranking"] = pick([["owned"], *[["owned", "coins"], ["stars"]] * self.coins])
        if self.often(0.6):
            play["round_end"] = self.round_end()
        return play

    def round_end(self, depth=0):
        everyone = {"who": "everyone", "do": self.effects(inside=("round_end", "for"))}
        effects = [{"relocate": "star"}, {"for": everyone}]
        effects += [{"contest": "race"}, {"everyone_gains": 3}] * self.coins
        if depth == 0:
            branches = {"then": self.round_end(1), "else": self.round_end(1)}
            effects.append({"if": {"from_round": 2} | branches})
        return self.random.sample(effects, self.random.randint(1, 2))

    def rules(self):
        pick, number = self.random.choice, self.random.randint
        tiles = {id: {"name": id.title()} | self.tile() for id in ("ash", "elm")}
        spaces = {
            str(n): pick(["ash", "elm", self.tile()])
            for n in range(1, self.size + 1)
            if self.random.random() < 0.45
        }
        cards = {id: self.holder(1) | {"copies": number(1, 3)} | self.chain() for id in "abc"}
        shuffle = pick(["each_draw", *["when_empty"] * 3 * self.coins])
        rules = {
            "format": 1,
            "version": "1.0.0",
            "name": "Random",
            "players": {"min": self.players[0], "max": self.players[1]},
            "dice": {"die": {"faces": [1, 2, 3, pick([0, 3, 4])]}, "wind": {"faces": [-1, 0, 2]}},
            "tiles": tiles,
            "board": {"shape": self.shape, "size": self.size, "spaces": spaces},
            "decks": {"luck": {"cards": cards} | self.maybe(0.5, shuffle=shuffle) | self.chain()},
            "play": self.play(),
        }
        if self.shape == "track":
            rules["board"]["finish_on_last"] = pick([False, True])
        if self.coins:
            rules["coins"] = {"starting": number(0, 15), "start_bonus": number(0, 5)}
            rules["balance"] = {
                "reward_percent": pick([38, 100]),
                "penalty_percent": pick([100, 150]),
                "penalty_step": pick([0, 20]),
            }
        return rules if self.plain else self.with_additions(rules)

    def with_additions(self, rules):
        number = self.random.randint
        rules["dice"]["pair"] = {"faces": [1, 2], "count": self.random.choice([2, 2, 3])}
        wedges = {id: self.holder(1) | {"weight": number(1, 3)} for id in "xyz"}
        rules["wheels"] = {"spinner": {"wedges": wedges}}
        rules["tiles"]["ash"]["tags"] = ["red"]
        rules["board"]["spaces"][str(number(1, self.size))] = "ash"
        if self.coins:
            rules["coins"]["pot"] = number(0, 9)
            rules["counters"] = {
                "stars": {"one": "star", "many": "stars"},
                "keys": {"one": "key", "many": "keys", "starting": 1, "max": 2},
            }
            rules |= self.maybe(0.3, words={"coins": {"one": "gem", "many": "gems"}})
        return self.with_party_board(rules) if self.party else rules

    def with_party_board(self, rules):
        pick, number, board = self.random.choice, self.random.randint, rules["board"]
        rules["values"] = {
            "price": number(1, 9),
            "tax": pick(["10%", "50%"]),
            "few": number(1, 2),
            "hop": pick([-2, 1, 3]),
        }
        home, red, lot = self.random.sample(range(1, self.size + 1), 3)
        board["spaces"][str(home)] = self.tile() | {"tags": ["home", *pick([[], ["red"]])]}
        board["spaces"][str(red)] = "ash"
        board["spaces"][str(lot)] = self.lot()
        board["markers"] = {
            "star": {"name": "The star", "starts": red, "among": "red"},
            "flag": {"name": "The flag", "starts": number(1, self.size)},
        }
        if self.coins:
            prizes = self.random.sample([6, 3, "$price", {"stars": 1}, {"keys": 2}], number(1, 3))
            rules["contests"] = {"race": {"name": "Race", "prizes": prizes}}
        if self.paths:
            board["paths"] = self.junctions(board.get("finish_on_last"))
        if self.often(0.3):
            first = int(self.shape == "ring")
            cells = [*range(first, self.size + 1 + (board.get("finish_on_last") is False)), None]
            self.random.shuffle(cells)
            board["grid"] = [cells[at : at + 4] for at in range(0, len(cells), 4)]
        if self.often(0.5):
            rules["tiles"]["elm"] |= {"colour": pick(["#4c9be8", "#e2574c"]), "icon": "★"}
        return rules

    def lot(self):
        """Return a tile that is soon owned, so that the rules about owners come into play."""
        taken = [{"claim": "here"}, *self.effects(1, most=1)]
        visited = [{"upgrade": 1}, *self.effects(1)]
        tile = {"effects": [{"if": {"owner": "nobody", "then": taken, "else": visited}}]}
        if self.coins and self.often(0.5):
            rent = {"amount": "$price", "to": "owner", "per": "level"}
            tile[self.random.choice(["on_pass", "on_pass", "effects"])] = [{"pay": rent}]
        return tile

    def junctions(self, finish_on_last):
        """Most keep the way to the next space, so that most pieces can get round, or to the end."""
        first, paths = int(self.shape == "ring"), {}
        spaces = range(first, self.size + (not finish_on_last))
        for space in self.random.sample(spaces, self.random.randint(1, 3)):
            ahead = space + 1 if space + 1 in spaces else first or "finish"
            others = [other for other in spaces if other != space]
            exits = self.random.sample(others, self.random.randint(1, min(2, len(others))))
            exits = [exit for exit in exits if exit != ahead] + [ahead] * self.often(0.8)
            self.random.shuffle(exits)
            paths["start" if space == first and self.often(0.5) else str(space)] = exits or [ahead]
        return paths

    def game(self):
        while not is_playable(rules := self.rules()):
            pass
        return rules

    def edited(self, rules):
        """Return valid rules with one value changed, removed or taken from another game."""
        while True:
            edited, donor = copy.deepcopy(rules), self.rules()
            parent, key = self.random.choice(list(slots(edited)))
            alike = [p[k] for p, k in slots(donor) if k == key]
            if self.random.random() < 0.2:
                del parent[key]
            elif type(parent[key]) is int:
                parent[key] += self.random.choice([-1, 1])
            elif alike:
                parent[key] = self.random.choice(alike)
            if edited != rules and is_playable(edited):
                return edited


def is_playable(rules):
    """Say whether rules are valid, with no loop that needs an empty purse or a collision to end."""
    play = {k: v for k, v in rules.get("play", {}).items() if k not in ("at_zero", "collision")}
    return not any(fails(checked(game).diagnostics) for game in (rules | {"play": play}, rules))


def slots(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from slots(value[key])
