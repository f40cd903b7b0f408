export function bestLanguages(wanted: readonly string[], offered: string[]): string[];
export function withVariant(bundle: Bundle, id?: string | null): Bundle | null;
export function compareVersions(one: string, other: string): number;
export class RulesClient {
    /** @param {ClientOptions} options */
    constructor({ site, cache, builtIn, timeoutMs, ...app }: ClientOptions);
    site: string;
    cache: import("./types/client.js").Store;
    timeoutMs: number;
    appVersion: string;
    supports: Set<string>;
    runsTurn: boolean | undefined;
    ownTurn: boolean | undefined;
    /**
     * This app as plain data, to send to whoever starts the match.
     * @returns {App}
     */
    get app(): App;
    /**
     * Returns the highest rules on offer that every app can run, and the `pin` to save with the match.
     * @param {string} game
     * @param {StartOptions} [match]
     * @returns {Promise<Started>}
     */
    startMatch(game: string, match?: StartOptions): Promise<Started>;
    /**
     * Returns the rules that a match started with, whatever was released, withdrawn or has ended since.
     * @param {Pin} pin
     * @returns {Promise<Bundle>}
     */
    resumeMatch({ game, version, sha256, players, variant }: Pin): Promise<Bundle>;
    /**
     * Returns a match's names and sentences in the first of the user's languages that can be had,
     * with its variant applied. Null means: use the bundle's English. Each call looks for a
     * corrected translation, and neither a failed download nor a failed cache makes it throw.
     * @param {Pin} pin
     * @param {readonly string[]} languages Best first, such as `navigator.languages`.
     * @returns {Promise<Words | null>}
     */
    words({ game, sha256, variant }: Pin, languages: readonly string[]): Promise<Words | null>;
    /**
     * Fetches what a match may need from now on, without starting one. Returns what failed.
     * @param {string} game
     * @param {Omit<StartOptions, "apps" | "id"> & {languages?: readonly string[]}} [match]
     * @returns {Promise<Error[]>}
     */
    fetchAhead(game: string, { languages, now, ...match }?: Omit<StartOptions, "apps" | "id"> & {
        languages?: readonly string[];
    }): Promise<Error[]>;
    /**
     * Returns the site's files that this app can use, for its build to store as `builtIn`.
     * It takes nothing from the cache, and throws if any file cannot be had.
     * @param {readonly string[]} games
     * @param {Pick<StartOptions, "prereleases" | "now">} [options]
     * @returns {Promise<SiteFiles>}
     */
    collect(games: readonly string[], { prereleases, now }?: Pick<StartOptions, "prereleases" | "now">): Promise<SiteFiles>;
    #private;
}
import type { Bundle } from "./types/bundle.js";
import type { App } from "./types/client.js";
import type { StartOptions } from "./types/client.js";
import type { Started } from "./types/client.js";
import type { Pin } from "./types/client.js";
import type { Words } from "./types/words.js";
import type { SiteFiles } from "./types/client.js";
import type { ClientOptions } from "./types/client.js";
