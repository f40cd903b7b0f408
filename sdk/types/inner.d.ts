// What the engine and the client use among their own parts. The package exports none of it.

import type { Bundle, Counted, Factor, Amount as Listed, Players } from "./bundle.js";
import type { Source } from "./client.js";
import type { GameIndex, Release, ScheduledRelease } from "./game-index.js";
import type { Input, Question, SavedMatch } from "./match.js";

export interface Player {
  seat: number;
  /** It means nothing once the player is out. */
  space: number;
  skips: number;
  waiting: boolean;
  /** Off the board, as a retired player is too. */
  out: boolean;
  retired: boolean;
  /** Coins, shields and each counter. */
  has: Record<string, number>;
}

/** What holds some effects. */
export interface Owner {
  /** Whether its moves set off the space that they reach. */
  chains: boolean;
  /** How many links of a chain led to it. */
  links: number;
  inFor?: boolean;
  isRoundEnd?: boolean;
  /** The space whose `on_pass` holds them. */
  passing?: number;
}

export type Title = { owner: number | null; level: number };

export type Amount = { of: string; count: number };
export type HasAmount = ({ counter: Counted } | { amount: Listed } | { percent: number }) & {
  per?: Factor;
};
export type Receiver = Player | "pot" | "bank";
export type Limit = "goes" | "links" | "passes" | "effects";

/** Each question reads its own key, which `inputFor` has checked. */
export type Given = {
  faces: number[];
  card: string;
  wedge: string;
  option: number;
  player: number;
  exit: number;
  space: number;
  seat: number;
};

/** A part of a turn. It yields questions, and other parts that are to run first. */
export interface Run<Result = unknown> extends Generator<Question | Run, Result, Given> {}

export interface TurnMemory {
  round: number;
  goes: number;
  rolls: number[][];
  lastMove: number;
  goBeganOn: number;
  ended: boolean;
  spent: Record<Exclude<Limit, "links">, number>;
}

/** The table as a turn began, the answers since, and what is still to run. */
export interface TurnUnderWay {
  table: SavedMatch["table"];
  inputs: Input[];
  pending: Run[];
}

export type Entry = Release & { schedule?: Pick<ScheduledRelease, "starts" | "ends" | "share"> };

export type Index = Omit<GameIndex, "scheduled"> & {
  scheduled?: unknown;
  /** When the site last gave an index. */
  seen_at: number;
  /** The revision of the app's built-in index at that time. */
  built_in?: number | undefined;
};

export interface Needs {
  format: number;
  requires?: string[];
  min_app_version?: string | null;
  players?: Players;
  turn?: boolean;
}

/** What one call knows of a game, and what has failed in it. */
export interface Visit {
  game: string;
  /** Both lists, highest first. */
  entries: Entry[];
  /** Where the index came from. Null if there is none. */
  source: Source | null;
  failures: Error[];
  /** The first download that failed. */
  cause?: Error;
  /** The hashes of the files whose download failed, which are not asked for again. */
  missing: Set<string>;
  isOffline: boolean;
}

export type HashedFile = { url?: string; sha256: string };
export type Found = { entry: Entry; rules: Bundle; source: Source };
