import type { ChoiceEffect, Effect, IfEffect, RollEffect } from "./bundle.js";

/** A card or a wedge, with its share of the chances. */
export interface Weighted {
  id: string;
  weight: number;
}

/**
 * Chance answers a roll, a draw, a spin and, evenly, a `relocate`. The app answers a contest, whose
 * `place` counts from 0. The seat to move answers the others. At an exit, `steps` are still to go.
 */
export type Question =
  | { ask: "roll"; die: string; faces: number[]; count: number }
  | { ask: "draw"; deck: string; cards: Weighted[] }
  | { ask: "spin"; wheel: string; wedges: Weighted[] }
  | { ask: "option"; of: number[]; effect: ChoiceEffect }
  | { ask: "player"; of: number[]; effect: Effect }
  | { ask: "exit"; space: number; of: number[]; steps: number }
  | { ask: "relocate"; marker: string; of: number[] }
  | { ask: "contest"; contest: string; place: number; of: number[] };

/** An answer as a replay writes it. */
export type Input =
  | { roll: string; faces: number[] }
  | { draw: string; card: string; of?: string[] }
  | { spin: string; wedge: string }
  | { option: number; of?: number[] }
  | { player: number; of?: number[] }
  | { exit: number; of?: number[] }
  | { relocate: string; space: number; of?: number[] }
  | { contest: string; seat: number; of?: number[] };

/** An input need not repeat what the question says. */
export type Answer =
  | Input
  | { faces: number[] }
  | { card: string }
  | { wedge: string }
  | { space: number }
  | { seat: number };

type Added = { of: string; count: number; lost: number };
type NoKeys = Record<never, never>;

/** The keys of each event, besides `type` and `seat`. `of` is "coins", "shields" or a counter. */
export interface EventKeys {
  /** Along paths, a forward move is told in legs: only a leg's last step can leave the numbers' order. */
  move: { to: number; steps: number; bounces: boolean };
  jump: { to: number };
  sent: { to: number; why: "swap" | "collision" };
  stay: { why: "overshoot"; steps: number } | { why: "no_place" };
  pass: { space: number };
  arrive: {
    space: number;
    takesEffect: boolean;
    why: "chain" | "for" | "collision" | "finish" | null;
  };
  gain: Added;
  bonus: Added;
  give: { of: string; count: number; owed: number };
  /** `count` is what the pot now holds. */
  pot: { count: number; lost: number };
  test: { holds: boolean; effect: IfEffect | RollEffect };
  shuffle: { deck: string };
  skips: { count: number };
  app: { id: string };
  /** A space's owner and level, as they now are, and its `former` owner. */
  title: SpaceState & { former: number | null; why: "claim" | "upgrade" | "free" | "out" };
  relocate: { marker: string; to: number };
  roundEnd: { round: number };
  again: NoKeys;
  freed: NoKeys;
  missed: NoKeys;
  /** With a `marker`, it had nowhere to go. */
  noAnswer: { marker?: string };
  out: NoKeys;
  retired: NoKeys;
  shielded: NoKeys;
  skipped: NoKeys;
  wait: NoKeys;
  /** By the effect `win`. */
  win: NoKeys;
}

export type MatchEvent = {
  [Type in keyof EventKeys]: { type: Type; seat: number } & EventKeys[Type];
}[keyof EventKeys];

export interface PlayerState {
  /** Null for a player who is out, or has retired. */
  space: number | null;
  coins: number;
  shields: number;
  skips: number;
  waiting: boolean;
  out: boolean;
  /** Only in games where players can retire. */
  retired?: boolean;
  counters: Record<string, number>;
}

export interface SpaceState {
  space: number;
  /** A seat, or null for nobody. */
  owner: number | null;
  level: number;
}

export interface State {
  round: number;
  pot: number;
  players: PlayerState[];
  /** Those with an owner or a level, rising. Only in games with `claim` or `upgrade`. */
  spaces?: SpaceState[];
  /** Where each marker lies. Only in games that have some. */
  markers?: Record<string, number>;
}

/** A state, with the seat that is to move. */
export interface Start extends State {
  seat: number;
}

export interface Turn {
  seat: number;
  inputs: Input[];
  /** Null for a turn that was cut off. */
  after: State | null;
}

export interface Replay {
  name?: string;
  variant: string | null;
  players: number;
  start: Start | null;
  turns: Turn[];
  winners: number[] | null;
}

/** What `rulesc verify` and `rulesc analyze --logs` read. */
export interface Log {
  format: 1;
  game: string;
  version: string;
  sha256: string;
  replays: Replay[];
}

export interface MatchOptions {
  players: number;
  /** The id of a variant that is not yet applied to the bundle. */
  variant?: string | null;
  start?: Start | null;
  /** Gets each change as it is made, for a display. */
  onEvent?: (event: MatchEvent) => void;
  /** True to keep every turn for `match.log`, in a saved match too. */
  log?: boolean;
}

/** Plain JSON. Store it whole, and change none of its keys. */
export interface SavedMatch {
  format: number;
  rules: { game: string; version: string; variant: string | null; hash: number };
  /** All that lasts from one turn to the next, as the open turn began. */
  table: Start & {
    last_round: number;
    cards_left: Record<string, Weighted[]>;
    winners: number[] | null;
    log?: Pick<Replay, "start" | "turns">;
  };
  /** The answers of the open turn, if there is one. */
  inputs: Input[] | null;
  checksum: number;
}
