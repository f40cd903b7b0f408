// Made from game-index.schema.json by `make schemas`.

/**
 * The file <game>/index.json: every release of one game.
 */
export interface GameIndex {
  /**
   * The format of this index.
   */
  format: 1;
  /**
   * The number of releases, withdrawals and restorations. Ignore an index with a lower one than you have seen. An earlier rulesc wrote none.
   */
  revision?: number;
  /**
   * The highest released version that is neither withdrawn nor a pre-release.
   */
  latest: string | null;
  /**
   * Newest first, in SemVer order.
   */
  versions: Release[];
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
