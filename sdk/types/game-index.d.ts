// Made from game-index.schema.json by `make schemas`.

/**
 * A release that is on offer only for a time, or to a share of the players.
 */
export type ScheduledRelease = Release & {
  /**
   * It is on offer from this RFC 3339 time in UTC. Null is from the outset.
   */
  starts: string | null;
  /**
   * It is no longer on offer at this RFC 3339 time in UTC. Null is never.
   */
  ends: string | null;
  /**
   * How many of the players are offered it, in hundredths of a percent.
   */
  share: number;
};

/**
 * The file <game>/index.json: every release of one game.
 */
export interface GameIndex {
  /**
   * The format of this index.
   */
  format: 1;
  /**
   * The number of releases, withdrawals, restorations and changes of schedule. Ignore an index with a lower one than you have seen within the last hour. An earlier rulesc wrote none.
   */
  revision?: number;
  /**
   * The highest released version that is not withdrawn, scheduled or a pre-release.
   */
  latest: string | null;
  /**
   * Newest first, in SemVer order.
   */
  versions: Release[];
  /**
   * The releases that have a schedule, newest first. None of them is in versions. Absent if there is none.
   */
  scheduled?: ScheduledRelease[];
}
/**
 * One release.
 */
export interface Release {
  /**
   * Its version.
   */
  version: string;
  /**
   * Start new matches only on a released version. A withdrawn one stays for its running matches.
   */
  status: "released" | "withdrawn";
  /**
   * The bundle's address, relative to this index.
   */
  url: string;
  /**
   * The SHA-256 of the bundle's bytes, in hex.
   */
  sha256: string;
  /**
   * The bundle's length in bytes.
   */
  size: number;
  /**
   * The bundle's format.
   */
  format: number;
  /**
   * What an app must support to run these rules, sorted: effect names, the board's shape, and play settings that are not the default.
   */
  requires: string[];
  /**
   * The oldest app that may start a match on it.
   */
  min_app_version: string | null;
  /**
   * How many can play, without a variant. An earlier rulesc wrote none.
   */
  players?: {
    /**
     * The fewest.
     */
    min: number;
    /**
     * The most.
     */
    max: number;
  };
  /**
   * Whether the rules state a turn, without a variant. An earlier rulesc wrote none.
   */
  turn?: boolean;
  /**
   * Its words file in each language besides English, by language tag. Absent if there is none.
   */
  languages?: {
    [k: string]: WordsFile;
  };
}
/**
 * Where one translation of a release is.
 */
export interface WordsFile {
  /**
   * The file's address, relative to this index.
   */
  url: string;
  /**
   * The SHA-256 of the file's bytes, in hex. It changes when the translation is corrected, and the revision does not.
   */
  sha256: string;
}
