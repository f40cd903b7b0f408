import type { Bundle } from "./bundle.js";

/** What one player's app can run. */
export interface App {
  /** Its version, in SemVer. */
  appVersion: string;
  /** The names from `requires` that it can run. */
  supports: readonly string[];
  /** False if it cannot run a turn that the rules state. */
  runsTurn?: boolean | undefined;
  /** False if it has no turn of its own, for rules that state none. */
  ownTurn?: boolean | undefined;
  /** The bundle formats that it reads. */
  formats?: readonly number[];
}

type Stored = string | null | undefined;

/** Storage for one site that outlives the app. Its methods may throw. */
export interface Store {
  get(key: string): Stored | Promise<Stored>;
  set(key: string, text: string): unknown;
}

/** The texts of a site's files, by their paths in it, such as "wheel/index.json". */
export type SiteFiles = Record<string, string>;

export interface ClientOptions extends Omit<App, "formats" | "supports"> {
  supports: Iterable<string>;
  /** The site's address, such as "https://example.com/rules/". */
  site: string;
  cache: Store;
  /** The site's files when the app was built, or a function that reads one by its path. */
  builtIn?: SiteFiles | ((path: string) => Stored | Promise<Stored>);
  /** How long one download may take. */
  timeoutMs?: number;
}

export interface StartOptions {
  players?: number | undefined;
  variant?: string | null | undefined;
  /** Each other player's `client.app`. */
  apps?: readonly App[];
  prereleases?: boolean;
  /** The time for schedules. Default: the device's clock. */
  now?: Date;
  /** Stands for the player or the lobby in a rollout. Without it, no rollout is on offer. */
  id?: string | null | undefined;
}

/** Says which rules a match is played by. Keep it with the match. */
export interface Pin {
  game: string;
  version: string;
  sha256: string;
  players?: number;
  variant?: string;
}

export type Source = "network" | "cache" | "built-in";

export interface Started {
  pin: Pin;
  /** With the variant applied. */
  rules: Bundle;
  /** Where the index that chose the version came from, and where its bundle did. */
  source: { index: Source; bundle: Source };
  /** What went wrong on the way, in order. */
  failures: Error[];
}
