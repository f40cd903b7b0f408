"""A plain, slow interpreter of one game, written from the rules of play and nothing else.

It reads the bundle's JSON, and shares no code with the analysis.
"""

from collections import Counter


class TurnOver(Exception):
    pass


class GameOver(Exception):
    pass


class TooLong(Exception):
    pass


class Player:
    def __init__(self, position, coins):
        self.position, self.coins = position, coins
        self.shields = self.skips = self.win = 0
        self.out = self.broke = False


class Match:
    def __init__(self, bundle, players, pick):
        """`pick` chooses one item of a list, as a die, a deck or a player would."""
        self.bundle, self.pick, self.count = bundle, pick, str(players)
        self.play, board = bundle["play"], bundle["board"]
        self.size, self.is_ring = board["size"], board["shape"] == "ring"
        self.start = 1 if self.is_ring else 0
        self.finish = None if self.is_ring else self.size + (not board["finish_on_last"])
        self.tiles = {space["number"]: space.get("tile") for space in board["spaces"]}
        starting = bundle.get("coins", {}).get("starting", 0)
        self.players = [Player(self.start, starting) for _ in range(players)]
        self.turns, self.landings = 0, Counter()

    def still_in(self):
        return [player for player in self.players if not player.out]

    def run(self):
        try:
            for _ in range(self.play.get("rounds", 300)):
                for player in self.players:
                    if not player.out:
                        self.take_turn(player)
        except GameOver:
            return self
        if "rounds" not in self.play:
            raise TooLong
        most = max(player.coins for player in self.still_in())
        winners = [player for player in self.still_in() if player.coins == most]
        for player in winners:
            player.win = 1 / len(winners)
        return self

    def take_turn(self, player):
        self.turns += 1
        if player.skips:
            player.skips -= 1
            return
        self.goes, self.effects_done = 1, 0
        try:
            while self.goes:
                self.goes -= 1
                self.do_all(player, self.play["turn"], by_turn=True)
        except TurnOver:
            pass

    def do_all(self, player, effects, by_turn):
        for effect in effects:
            self.effects_done += 1
            if self.effects_done > 150:
                raise TooLong
            self.do(player, effect, by_turn)

    def paid(self, amount):
        return amount["pays"][self.count]

    def roll(self, die):
        return self.pick(self.bundle["dice"][die]["faces"])

    def do(self, player, effect, by_turn):
        match effect["type"]:
            case "gain":
                player.coins += self.paid(effect["amount"])
            case "everyone_gains":
                for other in self.still_in():
                    other.coins += self.paid(effect["amount"])
            case "lose" if player.shields:
                player.shields -= 1
            case "lose" | "spend":
                self.charge(player, self.paid(effect["amount"]))
            case "shield":
                player.shields += effect["count"]
            case "skip_turns":
                player.skips += effect["count"]
            case "go_again":
                self.goes += effect["count"]
            case "move":
                self.move(player, effect["spaces"], by_turn)
            case "move_by":
                self.move(player, self.roll(effect["die"]), by_turn)
            case "go_to":
                self.arrive(player, effect["space"], by_turn)
            case "draw":
                [deck] = [deck for deck in self.bundle["decks"] if deck["id"] == effect["deck"]]
                card = self.pick([card for card in deck["cards"] for _ in range(card["copies"])])
                self.do_all(player, card["effects"], by_turn=False)
            case "roll":
                branch = "then" if self.roll(effect["die"]) in effect["needs"] else "else"
                self.do_all(player, effect[branch], by_turn)
            case "choice":
                affordable = [o for o in effect["options"] if self.cost(o) <= player.coins]
                self.do_all(player, self.pick(affordable) if affordable else [], by_turn)
            case unknown:
                raise ValueError(unknown)

    def cost(self, option):
        return sum(self.paid(effect["amount"]) for effect in option if effect["type"] == "spend")

    def charge(self, player, amount):
        player.coins = max(0, player.coins - amount)
        if amount > 0 and player.coins == 0:
            player.broke = True
            if self.play.get("at_zero") == "out":
                player.out = True
                if len(self.still_in()) == 1:
                    self.still_in()[0].win = 1
                raise GameOver if len(self.still_in()) <= 1 else TurnOver

    def move(self, player, steps, by_turn):
        if steps == 0:
            return
        position = player.position
        if self.is_ring:
            for _ in range(abs(steps)):
                position += 1 if steps > 0 else -1
                position = {0: self.size, self.size + 1: 1}.get(position, position)
                if steps > 0 and position == 1 and "coins" in self.bundle:
                    player.coins += self.paid(self.bundle["coins"]["start_bonus"])
        else:
            position += steps
            excess, rule = position - self.finish, self.play.get("overshoot", "finish")
            if excess > 0 and rule == "stay":
                return
            if excess > 0:
                position = self.finish - excess if rule == "bounce" else self.finish
            position = max(position, 0)
        self.arrive(player, position, by_turn)

    def arrive(self, player, position, by_turn):
        player.position = position
        self.landings[position] += 1
        if position == self.finish:
            player.win = 1
            raise GameOver
        collision = self.play.get("collision", "share")
        for other in self.still_in():
            meets = other is not player and other.position == position != self.start
            if meets and collision != "share":
                other.position = self.start
                if collision == "both_to_start":
                    player.position = self.start
                    raise TurnOver
        tile = self.tiles.get(position)
        if tile and (by_turn or self.play.get("chain")):
            tile = self.bundle["tiles"][tile] if isinstance(tile, str) else tile
            self.do_all(player, tile["effects"], by_turn=False)

    def figures(self):
        count = len(self.players)
        figures = {"turns": self.turns}
        figures |= {f"wins_seat_{seat}": p.win for seat, p in enumerate(self.players, 1)}
        if "coins" in self.bundle:
            figures["final_coins"] = sum(player.coins for player in self.players) / count
            figures["broke"] = sum(player.broke for player in self.players) / count
        return figures | {
            n: self.landings[n] for n in range(self.start, (self.finish or self.size) + 1)
        }
