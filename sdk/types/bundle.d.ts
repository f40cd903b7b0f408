// Made from bundle.schema.json by `make schemas`.

/**
 * One thing that happens. Its type says which.
 */
export type Effect =
  | CoinEffect
  | CountEffect
  | MoveEffect
  | MoveByEffect
  | GoToEffect
  | DrawEffect
  | ChoiceEffect
  | RollEffect
  | PercentEffect
  | CounterEffect
  | TakeEffect
  | TakePercentEffect
  | TakeCounterEffect
  | PayEffect
  | PayPercentEffect
  | PayCounterEffect
  | BareEffect
  | AdvanceEffect
  | AdvanceToTagEffect
  | SwapEffect
  | SpinEffect
  | RememberEffect
  | ForEffect
  | IfEffect
  | AppEffect
  | GainCounterPerEffect
  | GainPerEffect
  | LoseCounterPerEffect
  | LosePerEffect
  | SpendCounterPerEffect
  | SpendPerEffect
  | TakeCounterPerEffect
  | TakePerEffect
  | PayCounterPerEffect
  | PayPerEffect
  | ClaimEffect
  | UpgradeEffect
  | FreeEffect
  | RelocateEffect
  | ContestEffect
  | WinEffect
  | RetireEffect;
/**
 * One test of an if. Its type says which.
 */
export type Test =
  | HasTest
  | AtTest
  | AtTagTest
  | RolledTest
  | ShowsTest
  | DoublesTest
  | FromRoundTest
  | IsTest
  | OwnerTest
  | LevelTest
  | OwnedTest
  | MarkerTest;

/**
 * One compiled version of one game, as canonical JSON (RFC 8785). Readers ignore keys that they do not know.
 */
export interface Bundle {
  /**
   * The format of this bundle.
   */
  format: 1;
  /**
   * The game's id.
   */
  game: string;
  /**
   * The rules' version, in SemVer.
   */
  version: string;
  /**
   * What an app must support to run these rules, sorted: effect names, the board's shape, and play settings that are not the default.
   */
  requires: string[];
  /**
   * The oldest app that may start a match on this version, in SemVer.
   */
  min_app_version?: string;
  /**
   * The designer's patch notes, in Markdown.
   */
  notes?: string;
  /**
   * The game's name.
   */
  name: string;
  /**
   * The heading of the rules page.
   */
  title: string;
  /**
   * How many can play.
   */
  players: Players;
  /**
   * How long a session lasts.
   */
  session_minutes?: number;
  /**
   * Absent in a game without coins.
   */
  coins?: Coins;
  /**
   * The percentages behind the paid amounts. They are for display: the app does no scaling.
   */
  balance: Balance;
  /**
   * The game's own words.
   */
  words: Words;
  /**
   * The dice, by id.
   */
  dice: {
    [k: string]: Die;
  };
  /**
   * The tiles, by id.
   */
  tiles: {
    [k: string]: Tile;
  };
  /**
   * The board.
   */
  board: Board;
  /**
   * The decks, in order.
   */
  decks: Deck[];
  /**
   * The play settings that the rules state. Those left unsaid are absent.
   */
  play: Play;
  /**
   * Generated sentences about the game as a whole.
   */
  explanations: Explanations;
  /**
   * The designer's page layout. Absent for the standard page.
   */
  page?: Page;
  /**
   * The variants, in order. A match takes at most one that has overrides.
   */
  variants: Variant[];
  /**
   * The counters, in order. Absent if there are none.
   */
  counters?: Counter[];
  /**
   * The wheels, in order. Absent if there are none.
   */
  wheels?: Wheel[];
  /**
   * In order of id.
   */
  contests?: Contest[];
}
/**
 * The range of player counts.
 */
export interface Players {
  /**
   * The fewest.
   */
  min: number;
  /**
   * The most.
   */
  max: number;
}
/**
 * The players' money.
 */
export interface Coins {
  /**
   * The coins that each player starts with.
   */
  starting: number;
  /**
   * Paid each time a forward move reaches or passes Start on a ring.
   */
  start_bonus: Amount;
  /**
   * The coins that the pot starts with. Absent in a game without a pot.
   */
  pot?: number;
}
/**
 * A scaled amount.
 */
export interface Amount {
  /**
   * The amount in the rules file.
   */
  listed: number;
  /**
   * What really changes hands, by number of players.
   */
  pays: {
    [k: string]: number;
  };
}
/**
 * How listed amounts were scaled.
 */
export interface Balance {
  /**
   * For gain, everyone_gains, take and the start bonus.
   */
  reward_percent: number;
  /**
   * For lose and pay, with one or two players.
   */
  penalty_percent: number;
  /**
   * Points off penalty_percent for each player beyond two.
   */
  penalty_step: number;
  /**
   * For spend.
   */
  cost_percent: number;
  /**
   * Penalties are multiples of this.
   */
  round_penalties_to: number;
}
/**
 * The game's own words.
 */
export interface Words {
  /**
   * What a player does to take a turn.
   */
  take_turn: string;
  /**
   * The game's own word for its coins.
   */
  coins?: Noun;
}
/**
 * A word in both its forms.
 */
export interface Noun {
  /**
   * The word for one.
   */
  one: string;
  /**
   * The word for several.
   */
  many: string;
}
/**
 * A die, wheel or spinner.
 */
export interface Die {
  /**
   * Its equally likely faces. 0 is blank.
   */
  faces: number[];
  /**
   * How many are rolled together. Default: 1.
   */
  count?: number;
}
/**
 * What stands on a space.
 */
export interface Tile {
  /**
   * The name that players see. A tile written in place may have none.
   */
  name?: string;
  /**
   * What happens, in order.
   */
  effects: Effect[];
  /**
   * The designer's replacement for the generated sentence, as written.
   */
  text?: string;
  /**
   * The designer's note, as written.
   */
  note?: string;
  /**
   * The app's own keys, as written.
   */
  app?: {
    [k: string]: unknown;
  };
  /**
   * The finished rule, note included, as plain text.
   */
  reads: Reads;
  /**
   * What happens when a forward move steps over it.
   */
  on_pass?: Effect[];
  /**
   * Its labels, for advance_to_tag and at_tag.
   */
  tags?: string[];
  /**
   * Replaces play.chain for this tile's moves.
   */
  chain?: boolean;
  /**
   * As #rgb or #rrggbb. It changes no play.
   */
  colour?: string;
  /**
   * An emoji or a few letters. It changes no play.
   */
  icon?: string;
}
/**
 * Coins change hands.
 */
export interface CoinEffect {
  /**
   * Which one it is.
   */
  type: "gain" | "everyone_gains" | "lose" | "spend";
  /**
   * How many.
   */
  amount: Amount;
}
/**
 * The player gets shields, more goes or turns to skip.
 */
export interface CountEffect {
  /**
   * Which one it is.
   */
  type: "shield" | "go_again" | "skip_turns";
  /**
   * How many.
   */
  count: number;
}
/**
 * The piece moves a fixed distance.
 */
export interface MoveEffect {
  /**
   * Which one it is.
   */
  type: "move";
  /**
   * How far. Negative is backward.
   */
  spaces: number;
}
/**
 * The piece moves what a die shows.
 */
export interface MoveByEffect {
  /**
   * Which one it is.
   */
  type: "move_by";
  /**
   * A key of dice.
   */
  die: string;
}
/**
 * The piece jumps, with no start bonus.
 */
export interface GoToEffect {
  /**
   * Which one it is.
   */
  type: "go_to";
  /**
   * Where to. Start is 1 on a ring and 0 on a track.
   */
  space: number;
}
/**
 * One card's effects run.
 */
export interface DrawEffect {
  /**
   * Which one it is.
   */
  type: "draw";
  /**
   * The id of a deck.
   */
  deck: string;
}
/**
 * The player picks one option that they can pay for.
 */
export interface ChoiceEffect {
  /**
   * Which one it is.
   */
  type: "choice";
  /**
   * The options, in order.
   */
  options: Effect[][];
}
/**
 * A die decides between two lists of effects.
 */
export interface RollEffect {
  /**
   * Which one it is.
   */
  type: "roll";
  /**
   * A key of dice.
   */
  die: string;
  /**
   * The totals that succeed.
   */
  needs: number[];
  /**
   * What happens on one of those faces.
   */
  then: Effect[];
  /**
   * What happens on any other face.
   */
  else: Effect[];
}
/**
 * The player gains or loses a share of their coins.
 */
export interface PercentEffect {
  /**
   * Which one it is.
   */
  type: "gain_percent" | "lose_percent";
  /**
   * From 1 to 100. Never scaled; halves round up.
   */
  percent: number;
}
/**
 * The player gains, loses or spends a counter.
 */
export interface CounterEffect {
  /**
   * Which one it is.
   */
  type: "gain_counter" | "lose_counter" | "spend_counter";
  /**
   * How many of which counter.
   */
  counter: Counted;
}
/**
 * So many of one counter.
 */
export interface Counted {
  /**
   * The counter's id.
   */
  id: string;
  /**
   * How many. Never scaled.
   */
  count: number;
}
/**
 * The player takes coins.
 */
export interface TakeEffect {
  /**
   * Which one it is.
   */
  type: "take";
  /**
   * How many.
   */
  amount: Amount;
  /**
   * Who gives it.
   */
  from: "others" | "next" | "richest" | "poorest" | "leader" | "chosen" | "owner" | "pot";
}
/**
 * The player takes a share of the giver's coins.
 */
export interface TakePercentEffect {
  /**
   * Which one it is.
   */
  type: "take_percent";
  /**
   * From 1 to 100. Never scaled; halves round up.
   */
  percent: number;
  /**
   * Who gives it.
   */
  from: "others" | "next" | "richest" | "poorest" | "leader" | "chosen" | "owner" | "pot";
}
/**
 * The player takes a counter.
 */
export interface TakeCounterEffect {
  /**
   * Which one it is.
   */
  type: "take_counter";
  /**
   * How many of which counter.
   */
  counter: Counted;
  /**
   * Who gives it.
   */
  from: "others" | "next" | "richest" | "poorest" | "leader" | "chosen" | "owner" | "pot";
}
/**
 * The player pays coins.
 */
export interface PayEffect {
  /**
   * Which one it is.
   */
  type: "pay";
  /**
   * How many.
   */
  amount: Amount;
  /**
   * Who gets it.
   */
  to: "others" | "next" | "richest" | "poorest" | "leader" | "chosen" | "owner" | "pot";
}
/**
 * The player pays a share of the giver's coins.
 */
export interface PayPercentEffect {
  /**
   * Which one it is.
   */
  type: "pay_percent";
  /**
   * From 1 to 100. Never scaled; halves round up.
   */
  percent: number;
  /**
   * Who gets it.
   */
  to: "others" | "next" | "richest" | "poorest" | "leader" | "chosen" | "owner" | "pot";
}
/**
 * The player pays a counter.
 */
export interface PayCounterEffect {
  /**
   * Which one it is.
   */
  type: "pay_counter";
  /**
   * How many of which counter.
   */
  counter: Counted;
  /**
   * Who gets it.
   */
  to: "others" | "next" | "richest" | "poorest" | "leader" | "chosen" | "owner" | "pot";
}
/**
 * A move by the last roll, the last move once more, or waiting for rescue.
 */
export interface BareEffect {
  /**
   * Which one it is.
   */
  type: "move_rolled" | "move_again" | "wait";
}
/**
 * The piece moves forward to a space.
 */
export interface AdvanceEffect {
  /**
   * Which one it is.
   */
  type: "advance_to";
  /**
   * Where to. Start is 1 on a ring and 0 on a track.
   */
  space: number;
}
/**
 * The piece moves forward to a space with a tag.
 */
export interface AdvanceToTagEffect {
  /**
   * Which one it is.
   */
  type: "advance_to_tag";
  /**
   * Where to.
   */
  place: Tagged;
}
/**
 * A space ahead with a tag.
 */
export interface Tagged {
  /**
   * The tag.
   */
  tag: string;
  /**
   * 1 for the next such space, 2 for the one after it.
   */
  count: number;
}
/**
 * Two pieces change places.
 */
export interface SwapEffect {
  /**
   * Which one it is.
   */
  type: "swap";
  /**
   * With whom.
   */
  who: "next" | "richest" | "poorest" | "leader" | "chosen" | "owner";
}
/**
 * One wedge's effects run.
 */
export interface SpinEffect {
  /**
   * Which one it is.
   */
  type: "spin";
  /**
   * The id of a wheel.
   */
  wheel: string;
}
/**
 * A roll that is only remembered.
 */
export interface RememberEffect {
  /**
   * Which one it is.
   */
  type: "roll_remember";
  /**
   * A key of dice.
   */
  die: string;
}
/**
 * Each of some players runs a list of effects.
 */
export interface ForEffect {
  /**
   * Which one it is.
   */
  type: "for";
  /**
   * Which players.
   */
  who: "others" | "everyone" | "next" | "richest" | "poorest" | "leader" | "chosen" | "owner";
  /**
   * Only gain, lose, shield, skip_turns, go_to, if and move with a number.
   */
  do: Effect[];
}
/**
 * Tests decide between two lists of effects.
 */
export interface IfEffect {
  /**
   * Which one it is.
   */
  type: "if";
  /**
   * All must hold.
   */
  tests: Test[];
  /**
   * What happens if every test holds.
   */
  then: Effect[];
  /**
   * What happens otherwise.
   */
  else: Effect[];
}
/**
 * The player holds enough of something.
 */
export interface HasTest {
  /**
   * Which one it is.
   */
  type: "has";
  /**
   * coins, shields or a counter's id.
   */
  of: string;
  /**
   * At least this many.
   */
  count: number;
}
/**
 * The piece is on a space.
 */
export interface AtTest {
  /**
   * Which one it is.
   */
  type: "at";
  /**
   * Its number.
   */
  space: number;
}
/**
 * The piece is on a space with a tag.
 */
export interface AtTagTest {
  /**
   * Which one it is.
   */
  type: "at_tag";
  /**
   * The tag.
   */
  tag: string;
}
/**
 * The last roll of this turn has one of some totals.
 */
export interface RolledTest {
  /**
   * Which one it is.
   */
  type: "rolled";
  /**
   * The totals.
   */
  totals: number[];
}
/**
 * The last roll of this turn shows exactly some faces.
 */
export interface ShowsTest {
  /**
   * Which one it is.
   */
  type: "shows";
  /**
   * The faces, in any order.
   */
  faces: number[];
}
/**
 * The last rolls of this turn were doubles.
 */
export interface DoublesTest {
  /**
   * Which one it is.
   */
  type: "doubles";
  /**
   * How many rolls.
   */
  count: number;
}
/**
 * A round has been reached.
 */
export interface FromRoundTest {
  /**
   * Which one it is.
   */
  type: "from_round";
  /**
   * Its number, from 1.
   */
  round: number;
}
/**
 * No other player has more coins, or fewer.
 */
export interface IsTest {
  /**
   * Which one it is.
   */
  type: "is";
  /**
   * Which of the two.
   */
  rank: "richest" | "poorest";
}
/**
 * Who owns here.
 */
export interface OwnerTest {
  /**
   * Which one it is.
   */
  type: "owner";
  /**
   * Nobody, the player or another.
   */
  who: "nobody" | "player" | "other";
}
/**
 * The level of here is high enough.
 */
export interface LevelTest {
  /**
   * Which one it is.
   */
  type: "level";
  /**
   * At least this.
   */
  level: number;
}
/**
 * The player owns enough spaces.
 */
export interface OwnedTest {
  /**
   * Which one it is.
   */
  type: "owned";
  /**
   * At least this many.
   */
  count: number;
}
/**
 * A marker is here.
 */
export interface MarkerTest {
  /**
   * Which one it is.
   */
  type: "marker";
  /**
   * Its id.
   */
  marker: string;
}
/**
 * Something that only the app does.
 */
export interface AppEffect {
  /**
   * Which one it is.
   */
  type: "app_effect";
  /**
   * Which. It is in requires as app:<id>.
   */
  id: string;
}
/**
 * The player gets this listed reward, a percentage of their coins such as 10%, or a counter such as {stars: 1}.
 */
export interface GainCounterPerEffect {
  /**
   * Which one it is.
   */
  type: "gain_counter_per";
  /**
   * How many of which counter.
   */
  counter: Counted;
  /**
   * What the amount is for each of.
   */
  per: Factor;
}
/**
 * What an amount is multiplied by.
 */
export interface Factor {
  /**
   * A counter that the player holds, the last roll's total, the round, the level of here, or the player's spaces.
   */
  of: "counter" | "rolled" | "round" | "level" | "owned";
  /**
   * The counter's id.
   */
  id?: string;
}
/**
 * The player gets this listed reward, a percentage of their coins such as 10%, or a counter such as {stars: 1}.
 */
export interface GainPerEffect {
  /**
   * Which one it is.
   */
  type: "gain_per";
  /**
   * How many.
   */
  amount: Amount;
  /**
   * What the amount is for each of.
   */
  per: Factor;
}
/**
 * The player pays this listed penalty or a percentage of their coins, or gives up a shield instead. Or they lose a counter, such as {stars: 1}.
 */
export interface LoseCounterPerEffect {
  /**
   * Which one it is.
   */
  type: "lose_counter_per";
  /**
   * How many of which counter.
   */
  counter: Counted;
  /**
   * What the amount is for each of.
   */
  per: Factor;
}
/**
 * The player pays this listed penalty or a percentage of their coins, or gives up a shield instead. Or they lose a counter, such as {stars: 1}.
 */
export interface LosePerEffect {
  /**
   * Which one it is.
   */
  type: "lose_per";
  /**
   * How many.
   */
  amount: Amount;
  /**
   * What the amount is for each of.
   */
  per: Factor;
}
/**
 * The player pays this listed cost, or a counter such as {keys: 1}. Only directly inside an option of a choice.
 */
export interface SpendCounterPerEffect {
  /**
   * Which one it is.
   */
  type: "spend_counter_per";
  /**
   * How many of which counter.
   */
  counter: Counted;
  /**
   * What the amount is for each of.
   */
  per: Factor;
}
/**
 * The player pays this listed cost, or a counter such as {keys: 1}. Only directly inside an option of a choice.
 */
export interface SpendPerEffect {
  /**
   * Which one it is.
   */
  type: "spend_per";
  /**
   * How many.
   */
  amount: Amount;
  /**
   * What the amount is for each of.
   */
  per: Factor;
}
/**
 * The player takes from other players, or from the pot.
 */
export interface TakeCounterPerEffect {
  /**
   * Which one it is.
   */
  type: "take_counter_per";
  /**
   * How many of which counter.
   */
  counter: Counted;
  /**
   * Who gives it.
   */
  from: "others" | "next" | "richest" | "poorest" | "leader" | "chosen" | "owner" | "pot";
  /**
   * What the amount is for each of.
   */
  per: Factor;
}
/**
 * The player takes from other players, or from the pot.
 */
export interface TakePerEffect {
  /**
   * Which one it is.
   */
  type: "take_per";
  /**
   * How many.
   */
  amount: Amount;
  /**
   * Who gives it.
   */
  from: "others" | "next" | "richest" | "poorest" | "leader" | "chosen" | "owner" | "pot";
  /**
   * What the amount is for each of.
   */
  per: Factor;
}
/**
 * The player pays other players, or the pot. One shield goes instead.
 */
export interface PayCounterPerEffect {
  /**
   * Which one it is.
   */
  type: "pay_counter_per";
  /**
   * How many of which counter.
   */
  counter: Counted;
  /**
   * Who gets it.
   */
  to: "others" | "next" | "richest" | "poorest" | "leader" | "chosen" | "owner" | "pot";
  /**
   * What the amount is for each of.
   */
  per: Factor;
}
/**
 * The player pays other players, or the pot. One shield goes instead.
 */
export interface PayPerEffect {
  /**
   * Which one it is.
   */
  type: "pay_per";
  /**
   * How many.
   */
  amount: Amount;
  /**
   * Who gets it.
   */
  to: "others" | "next" | "richest" | "poorest" | "leader" | "chosen" | "owner" | "pot";
  /**
   * What the amount is for each of.
   */
  per: Factor;
}
/**
 * The player becomes the owner of this space, whoever was. Its level stays.
 */
export interface ClaimEffect {
  /**
   * Which one it is.
   */
  type: "claim";
}
/**
 * The level of this space rises by this many.
 */
export interface UpgradeEffect {
  /**
   * Which one it is.
   */
  type: "upgrade";
  /**
   * How many.
   */
  levels: number;
}
/**
 * This space has no owner any more, and level 0.
 */
export interface FreeEffect {
  /**
   * Which one it is.
   */
  type: "free";
}
/**
 * The marker with this id moves, by even chance, to another of its spaces.
 */
export interface RelocateEffect {
  /**
   * Which one it is.
   */
  type: "relocate";
  /**
   * The id of a marker.
   */
  marker: string;
}
/**
 * The app runs the contest with this id among all who are still in, for its prizes.
 */
export interface ContestEffect {
  /**
   * Which one it is.
   */
  type: "contest";
  /**
   * The id of a contest.
   */
  contest: string;
}
/**
 * The player wins at once.
 */
export interface WinEffect {
  /**
   * Which one it is.
   */
  type: "win";
}
/**
 * The player leaves the board, keeps all that they have, and is ranked at the end.
 */
export interface RetireEffect {
  /**
   * Which one it is.
   */
  type: "retire";
}
/**
 * Finished text, by language.
 */
export interface Reads {
  /**
   * English, by number of players.
   */
  en: {
    [k: string]: string;
  };
}
/**
 * The board.
 */
export interface Board {
  /**
   * On a ring, Start is space 1. On a track, Start is 0 and Finish is size + 1.
   */
  shape: "ring" | "track";
  /**
   * The number of numbered spaces.
   */
  size: number;
  /**
   * On a track: the space numbered size is the finish. Every app that supports track must honour it.
   */
  finish_on_last: boolean;
  /**
   * In order of number. A space not listed is blank.
   */
  spaces: Space[];
  /**
   * The spaces that state their own exits, rising.
   */
  paths?: Path[];
  /**
   * In order of id.
   */
  markers?: Marker[];
  /**
   * Where the spaces are drawn, row by row. It changes no play.
   */
  grid?: (number | null)[][];
}
/**
 * A space that has a tile or a rule of its own.
 */
export interface Space {
  /**
   * Its number, from 1.
   */
  number: number;
  /**
   * A key of tiles, or a tile written in place. Absent on a blank space.
   */
  tile?: string | Tile;
  /**
   * Shown in place of the tile's text where the place adds a rule: a ring's Start, or a last space that is the finish.
   */
  reads?: Reads;
}
/**
 * The exits of one space.
 */
export interface Path {
  /**
   * Its number.
   */
  space: number;
  /**
   * Where one step can lead, in order.
   */
  exits: number[];
}
/**
 * Something that lies on one space.
 */
export interface Marker {
  /**
   * Unique among the markers.
   */
  id: string;
  /**
   * The name that players see.
   */
  name: string;
  /**
   * Its first space.
   */
  starts: number;
  /**
   * The tag of the spaces that it moves between.
   */
  among?: string;
}
/**
 * A deck.
 */
export interface Deck {
  /**
   * What draw effects call it.
   */
  id: string;
  /**
   * The name that players see.
   */
  name: string;
  /**
   * What one of its cards is called.
   */
  card_name: string;
  /**
   * The cards, in order.
   */
  cards: Card[];
  /**
   * When drawn cards go back. Absent, it is the app's to decide.
   */
  shuffle?: "each_draw" | "when_empty";
  /**
   * Replaces play.chain for these cards' moves.
   */
  chain?: boolean;
}
/**
 * A card.
 */
export interface Card {
  /**
   * Unique in its deck.
   */
  id: string;
  /**
   * How many the deck holds.
   */
  copies: number;
  /**
   * The name that players see.
   */
  name: string;
  /**
   * What happens, in order.
   */
  effects: Effect[];
  /**
   * The designer's replacement for the generated sentence, as written.
   */
  text?: string;
  /**
   * The designer's note, as written.
   */
  note?: string;
  /**
   * The app's own keys, as written.
   */
  app?: {
    [k: string]: unknown;
  };
  /**
   * The finished rule, note included, as plain text.
   */
  reads: Reads;
  /**
   * Replaces the deck's chain for this card's moves.
   */
  chain?: boolean;
}
/**
 * Play settings.
 */
export interface Play {
  /**
   * What a player does on a turn, such as [move_by: die]. An app must run it when it is there.
   */
  turn?: Effect[];
  /**
   * The roll for first player: all roll until exactly one succeeds.
   */
  first?: {
    /**
     * A key of dice.
     */
    die: string;
    /**
     * The totals that succeed.
     */
    needs: number[];
  };
  /**
   * On a ring: the game ends after this many rounds, and the ranking decides who wins.
   */
  rounds?: number;
  /**
   * true runs a space's effects after a tile or card moved the piece there. Default: false.
   */
  chain?: boolean;
  /**
   * When a piece arrives on another: share the space (default), bump the other to Start, send both to Start, swap the other to where the mover stood, or return the mover there.
   */
  collision?: "share" | "bump" | "both_to_start" | "swap" | "return";
  /**
   * On a track, a move past the finish: finishes (default), is not made, or bounces back.
   */
  overshoot?: "finish" | "stay" | "bounce";
  /**
   * A player left with no coins stays in (default) or is out.
   */
  at_zero?: "stay" | "out";
  /**
   * The games that a player must win to take the match. Default: 1.
   */
  wins_needed?: number;
  /**
   * Whoever reaches this wins at once: coins or one counter, such as {stars: 5}.
   */
  goal?: {
    [k: string]: number;
  };
  /**
   * What decides the winner after the last round, or when all have retired: the most of the first, then of the next. Each is coins, a counter, or owned for spaces. Default: [coins].
   */
  ranking?: string[];
  /**
   * The most shields that a player can hold. Any more are lost.
   */
  max_shields?: number;
  /**
   * What happens after the last turn of each round, such as [contest: minigame]. An app must run it when it is there.
   */
  round_end?: Effect[];
  /**
   * Whoever reaches the finish wins (default), or retires and is ranked when all have.
   */
  at_finish?: "win" | "retire";
}
/**
 * Generated sentences, as plain text.
 */
export interface Explanations {
  /**
   * The coins and their scaling.
   */
  balance: Reads[];
  /**
   * The turn and the end of the game.
   */
  turn: Reads[];
}
/**
 * The page's layout.
 */
export interface Page {
  /**
   * Whether it has a table of contents.
   */
  contents: boolean;
  /**
   * Absent for the standard sections.
   */
  sections?: Section[];
}
/**
 * A section of the page.
 */
export interface Section {
  /**
   * Its heading.
   */
  heading: string;
  /**
   * The designer's Markdown, as written.
   */
  text?: string;
  /**
   * That Markdown with its placeholders filled.
   */
  reads?: Reads;
  /**
   * The generated part that follows: balance, spaces, decks, wheels, track, turn or variants.
   */
  show?: string;
}
/**
 * An optional way to play.
 */
export interface Variant {
  /**
   * Unique in the bundle.
   */
  id: string;
  /**
   * The name that players see.
   */
  name: string;
  /**
   * The designer's description, as written.
   */
  text?: string;
  /**
   * That description with its placeholders filled, or else a generated one, as plain text.
   */
  reads?: Reads;
  /**
   * What an app must support to run these rules, sorted: effect names, the board's shape, and play settings that are not the default.
   */
  requires: string[];
  /**
   * What the variant changes. Absent for a rule that only people apply.
   */
  overrides?: Overrides;
}
/**
 * Top-level keys of the bundle. Each replaces the bundle's own, whole, and null removes it. They have no types here, because a variant may use what is newer than this schema. Apply them to the raw JSON, and read the result as a bundle.
 */
export interface Overrides {
  [k: string]: unknown;
}
/**
 * Something that players collect.
 */
export interface Counter {
  /**
   * What effects call it.
   */
  id: string;
  /**
   * The word for one.
   */
  one: string;
  /**
   * The word for several.
   */
  many: string;
  /**
   * How many each player starts with.
   */
  starting: number;
  /**
   * The most that a player can hold.
   */
  max?: number;
}
/**
 * A wheel.
 */
export interface Wheel {
  /**
   * What spin effects call it.
   */
  id: string;
  /**
   * The name that players see.
   */
  name: string;
  /**
   * The wedges, clockwise.
   */
  wedges: Wedge[];
}
/**
 * A wedge of a wheel.
 */
export interface Wedge {
  /**
   * Unique in its wheel.
   */
  id: string;
  /**
   * Its share of the chances.
   */
  weight: number;
  /**
   * The name that players see.
   */
  name: string;
  /**
   * What happens, in order.
   */
  effects: Effect[];
  /**
   * The designer's replacement for the generated sentence, as written.
   */
  text?: string;
  /**
   * The designer's note, as written.
   */
  note?: string;
  /**
   * The app's own keys, as written.
   */
  app?: {
    [k: string]: unknown;
  };
  /**
   * The finished rule, note included, as plain text.
   */
  reads: Reads;
}
/**
 * Something that the app runs among all who are still in.
 */
export interface Contest {
  /**
   * Unique among the contests.
   */
  id: string;
  /**
   * The name that players see.
   */
  name: string;
  /**
   * From first place down. Each is a gain or a gain_counter.
   */
  prizes: Effect[];
}
