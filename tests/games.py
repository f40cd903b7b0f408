"""Random games that mix every effect and setting. Each is made from a seed."""

import copy
import random

from rulesc.diagnostics import fails
from rulesc.model.forms import FORMS
from tests.support import checked


class Designer:
    def __init__(self, seed, coins=None, shape=None, players=None):
        self.random = random.Random(seed)
        self.coins = self.random.random() < 0.6 if coins is None else coins
        self.shape = shape or self.random.choice(["ring", "track"])
        self.size = self.random.randint(4, 9)
        self.players = players or (self.random.randint(1, 2), self.random.randint(2, 4))

    def effects(self, depth=0, most=2):
        return [self.effect(depth) for _ in range(self.random.randint(depth == 0, most))]

    def effect(self, depth):
        forms = [
            form
            for form in FORMS
            if not form.is_cost
            and (depth < 2 or not form.nests)
            and (self.coins or not (form.needs_coins or form.idle_without_coins))
            # Penalties come twice as often, so that players go broke.
            for _ in range(2 if form.takes_coins else 1)
        ]
        return self.written(self.random.choice(forms), depth)

    def written(self, form, depth):
        values = {field.key: self.value(form, field.holds, depth) for field in form.fields}
        return {form.key: values.get(None, values)}

    def value(self, form, holds, depth):
        pick, number = self.random.choice, self.random.randint
        return {
            "amount": lambda: number(0, 9 if form.is_cost else 12),
            "count": lambda: pick([1, 1, 1, 2]) if form.flow == "again" else number(1, 2),
            "steps": lambda: pick([-3, -2, -1, 0, 1, 2, 3, 11]),
            "space": lambda: pick(["start", number(1, self.size)]),
            "faces": lambda: self.random.sample([1, 2, 3], number(1, 2)),
            "die": lambda: "die" if "faces" in form.holds else pick(["die", "wind"]),
            "deck": lambda: "luck",
            "effects": lambda: self.effects(depth + 1),
            "options": lambda: [self.option(depth + 1) for _ in range(number(1, 3))],
        }[holds]()

    def option(self, depth):
        forms = [form for form in FORMS if form.is_cost]
        costs = [self.written(f, depth) for f in forms for _ in range(self.random.randint(0, 2))]
        option = costs * self.coins + self.effects(depth)
        self.random.shuffle(option)
        return option

    def play(self):
        pick = self.random.choice
        play = {
            "turn": [{"move_by": "die"}, *self.effects(1, most=1)],
            "chain": pick([False, False, True]),
            "collision": pick(["share", "bump", "both_to_start"]),
        }
        if self.shape == "ring":
            play["rounds"] = self.random.randint(1, 6)
        else:
            play["overshoot"] = pick(["finish", "stay", "bounce"])
        if self.coins:
            play["at_zero"] = pick(["stay", "out"])
        return play

    def rules(self):
        pick, number = self.random.choice, self.random.randint
        tiles = {id: {"name": id.title(), "effects": self.effects()} for id in ("ash", "elm")}
        spaces = {
            str(n): pick(["ash", "elm", {"effects": self.effects()}])
            for n in range(1, self.size + 1)
            if self.random.random() < 0.45
        }
        cards = {id: {"effects": self.effects(1), "copies": number(1, 3)} for id in "abc"}
        rules = {
            "format": 1,
            "version": "1.0.0",
            "name": "Random",
            "players": {"min": self.players[0], "max": self.players[1]},
            "dice": {"die": {"faces": [1, 2, 3, pick([0, 3, 4])]}, "wind": {"faces": [-1, 0, 2]}},
            "tiles": tiles,
            "board": {"shape": self.shape, "size": self.size, "spaces": spaces},
            "decks": {"luck": {"cards": cards}},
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
        return rules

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
