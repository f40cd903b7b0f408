// A client for a rulesc endpoint. It runs in Node 20 or later, and in browsers over HTTPS.

/**
 * @import { Bundle } from "./types/bundle.js"
 * @import { App, ClientOptions, Pin, SiteFiles, Source, Started } from "./types/client.js"
 * @import { StartOptions } from "./types/client.js"
 * @import { Release, ScheduledRelease } from "./types/game-index.js"
 * @import { Entry, Found, HashedFile, Index, Needs, Visit } from "./types/inner.js"
 * @import { Words } from "./types/words.js"
 */

const INDEX_FORMAT = 1;
const BUNDLE_FORMATS = [1];
const WORDS_FORMAT = 1;
// No cache may keep an index this long. The manual's headers allow no time at all, and GitHub Pages,
// which sets its own, ten minutes.
const CACHE_LIFETIME_MS = 60 * 60 * 1000;
const EVERYONE = 10_000;

export class RulesClient {
  /**
   * The newest index of each game, which still holds if the cache fails.
   * @type {Map<string, Index | null>}
   */
  #indexes = new Map();
  #builtIn;

  /** @param {ClientOptions} options */
  constructor({ site, cache, builtIn = {}, timeoutMs = 10_000, ...app }) {
    this.site = site.replace(/\/?$/, "/");
    this.cache = cache;
    this.timeoutMs = timeoutMs;
    this.appVersion = app.appVersion;
    this.supports = new Set(app.supports);
    this.runsTurn = app.runsTurn;
    this.ownTurn = app.ownTurn;
    this.#builtIn = builtIn;
  }

  /**
   * This app as plain data, to send to whoever starts the match.
   * @returns {App}
   */
  get app() {
    const { appVersion, supports, runsTurn, ownTurn } = this;
    return { appVersion, supports: [...supports], runsTurn, ownTurn, formats: BUNDLE_FORMATS };
  }

  /**
   * Returns the highest rules on offer that every app can run, and the `pin` to save with the match.
   * @param {string} game
   * @param {StartOptions} [match]
   * @returns {Promise<Started>}
   */
  async startMatch(game, match = {}) {
    const { players, variant, prereleases, now = new Date(), id } = match;
    const time = timeOf(now);
    const visit = await this.#visit(game);
    if (!visit.source) throw visit.cause;
    const offered = [];
    for (const entry of standing(visit.entries, prereleases, time)) {
      if (await isOnOffer(game, entry, time, id)) offered.push(entry);
    }
    const { entry, rules, source } = await this.#firstFit(visit, offered, match).finally(() =>
      this.#bundlesAhead(visit, match, time),
    );
    const { version, sha256 } = entry;
    return {
      pin: { game, version, sha256, ...(players && { players }), ...(variant && { variant }) },
      rules,
      source: { index: visit.source, bundle: source },
      failures: visit.failures,
    };
  }

  /**
   * Returns the rules that a match started with, whatever was released, withdrawn or has ended since.
   * @param {Pin} pin
   * @returns {Promise<Bundle>}
   */
  async resumeMatch({ game, version, sha256, players, variant }) {
    const usual = { url: `bundles/${version}.json`, sha256 };
    let file = await this.#file({ ...newVisit(game), isOffline: true }, usual);
    if (!file) {
      // A bundle may still be had where the index is not.
      const visit = { ...newVisit(game), entries: (await this.#visit(game)).entries };
      file = await this.#file(visit, visit.entries.find((e) => e.sha256 === sha256) ?? usual);
      if (!file) throw visit.cause;
    }
    const rules = withVariant(JSON.parse(file.text), variant);
    const reason = rules ? obstacle(needsOf(rules), [this.app], players) : `no variant ${variant}`;
    if (!rules || reason) throw new Error(`This app cannot run ${game} ${version}: ${reason}.`);
    return rules;
  }

  /**
   * Returns a match's names and sentences in the first of the user's languages that can be had,
   * with its variant applied. Null means: use the bundle's English. Each call looks for a
   * corrected translation, and neither a failed download nor a failed cache makes it throw.
   * @param {Pin} pin
   * @param {readonly string[]} languages Best first, such as `navigator.languages`.
   * @returns {Promise<Words | null>}
   */
  async words({ game, sha256, variant }, languages) {
    const visit = await this.#visit(game);
    const entry = visit.entries.find((entry) => entry.sha256 === sha256);
    const words = entry ? await this.#words(visit, entry, languages) : null;
    await this.#wordsAhead(visit, languages, entry);
    return words && overridden(words, variant ? words.variants[variant]?.overrides : {});
  }

  /**
   * Fetches what a match may need from now on, without starting one. Returns what failed.
   * @param {string} game
   * @param {Omit<StartOptions, "apps" | "id"> & {languages?: readonly string[]}} [match]
   * @returns {Promise<Error[]>}
   */
  async fetchAhead(game, { languages = [], now = new Date(), ...match } = {}) {
    const time = timeOf(now);
    const visit = await this.#visit(game);
    await this.#bundlesAhead(visit, match, time, true);
    await this.#wordsAhead(visit, languages);
    return visit.failures;
  }

  /**
   * Returns the site's files that this app can use, for its build to store as `builtIn`.
   * It takes nothing from the cache, and throws if any file cannot be had.
   * @param {readonly string[]} games
   * @param {Pick<StartOptions, "prereleases" | "now">} [options]
   * @returns {Promise<SiteFiles>}
   */
  async collect(games, { prereleases, now = new Date() } = {}) {
    /** @type {SiteFiles} */
    const files = {};
    for (const game of games) {
      const index = await this.#fetchIndex(game);
      files[`${game}/index.json`] = JSON.stringify(index);
      const entries = entriesOf(index, (error) => {
        throw error;
      });
      const [served, before] = [new Set(), Object.keys(files).length];
      for (const entry of standing(entries, prereleases, timeOf(now))) {
        if (obstacle(needsForAnyVariant(entry), [this.app])) continue;
        const text = await this.#fetchHashed(game, entry);
        const ways = waysToPlay(JSON.parse(text), this.app).filter((way) => !served.has(way));
        if (ways.length === 0) continue;
        if (!entry.schedule && !isPrerelease(entry)) for (const way of ways) served.add(way);
        files[`${game}/${entry.url}`] = text;
        for (const file of Object.values(entry.languages ?? {})) {
          files[`${game}/${file.url}`] = await this.#fetchHashed(game, file);
        }
      }
      if (Object.keys(files).length === before) {
        const reasons = entries.map((entry) => obstacle(entry, [this.app]));
        const at = reasons.findIndex(Boolean);
        const why = at < 0 ? "None is on offer" : `${entries[at].version}: ${reasons[at]}`;
        throw new Error(`This app can run no rules of ${game}. ${why}.`);
      }
    }
    return files;
  }

  // Choosing

  /** @type {(visit: Visit, entries: Entry[], match: StartOptions) => Promise<Found>} */
  async #firstFit(visit, entries, { players, variant, apps = [] }) {
    const everyApp = [this.app, ...apps];
    const refusal = `${apps.length ? "These apps" : "This app"} can run no rules of ${visit.game}.`;
    const reasons = [];
    for (const entry of entries) {
      let reason = obstacle(variant ? needsForAnyVariant(entry) : entry, everyApp, players);
      const file = reason ? null : await this.#file(visit, entry);
      if (file) {
        const bundle = JSON.parse(file.text);
        const rules = withVariant(bundle, variant);
        // A variant ends with the first ordinary release that lacks it, for apps that can run that.
        if (!rules && !entry.schedule && !obstacle(needsOf(bundle), everyApp)) {
          throw new Error(`${refusal} ${entry.version}: no variant ${variant}.`);
        }
        reason = rules ? obstacle(needsOf(rules), everyApp, players) : `no variant ${variant}`;
        if (rules && !reason) return { entry, rules, source: file.source };
      }
      if (reason) reasons.push(`${entry.version}: ${reason}.`);
    }
    const { cause } = visit;
    throw new Error(`${refusal} ${cause?.message ?? reasons[0] ?? "None is on offer."}`, { cause });
  }

  /** @type {(visit: Visit, entry: Entry, languages: readonly string[]) => Promise<Words | null>} */
  async #words(visit, { version, sha256, languages: offered }, languages) {
    for (const tag of bestLanguages(languages, Object.keys(offered ?? {}))) {
      /** @param {HashedFile} file */
      const read = async (file) => readWords((await this.#file(visit, file))?.text, version, tag);
      const [file, lastGood] = [offered?.[tag], `words-${sha256}-${tag}`];
      const current = file && (await read(file));
      if (current) await this.#set(visit, lastGood, file.sha256);
      const words =
        current ??
        (await read({ sha256: (await this.#get(visit, lastGood)) ?? "" })) ??
        readWords(file && (await this.#builtInFile(visit, file.url)), version, tag);
      if (words) return words;
    }
    return null;
  }

  // Fetching ahead

  /**
   * An event can start offline only with its bundle, and end only with the ordinary release's.
   * @type {(visit: Visit, match: StartOptions, time: number, always?: boolean) => Promise<void>}
   */
  async #bundlesAhead(visit, match, time, always = false) {
    const entries = standing(visit.entries, match.prereleases, time);
    if (visit.isOffline || !(always || entries.some(({ schedule }) => schedule))) return;
    const ordinary = entries.filter(({ schedule }) => !schedule);
    // That no ordinary release fits is no failure yet. A download that fails is noted as one.
    const usual = await this.#firstFit(visit, ordinary, { ...match, apps: [] }).catch(() => null);
    const ahead = entries
      .slice(0, usual ? entries.indexOf(usual.entry) : entries.length)
      .filter((entry) => entry.schedule)
      .filter((entry) => !obstacle(match.variant ? needsForAnyVariant(entry) : entry, [this.app]));
    await Promise.all(ahead.map((entry) => this.#file(visit, entry)));
  }

  /**
   * Fetches the words for the bundles that were fetched ahead, down to an ordinary release.
   * @type {(visit: Visit, languages: readonly string[], done?: Entry) => Promise<void>}
   */
  async #wordsAhead(visit, languages, done) {
    if (done && !visit.entries.some(({ schedule }) => schedule)) return;
    for (const entry of visit.entries) {
      if (visit.isOffline) return;
      if (entry.status !== "released" || !(await this.#get(visit, entry.sha256))) continue;
      if (entry !== done) await this.#words(visit, entry, languages);
      if (!entry.schedule && !isPrerelease(entry)) return;
    }
  }

  // Files

  /**
   * Begins a call with the newest index that is known.
   * @type {(game: string) => Promise<Visit>}
   */
  async #visit(game) {
    const visit = newVisit(game);
    const fetched = await this.#fetchIndex(game).catch((error) => {
      visit.isOffline = true;
      return failed(visit, error);
    });
    const saved = readIndex(await this.#get(visit, `index-${game}`));
    const builtIn = readIndex(await this.#builtInFile(visit, "index.json"));
    const [held, now] = [this.#indexes.get(game), Date.now()];
    /**
     * If `seen_at` is unknown, or the clock has been set back since, the time counts from when this
     * client first notices.
     * @type {(index: Index | null | undefined, otherwise: number) => Index[]}
     */
    const dated = (index, otherwise) =>
      index ? [index.seen_at <= now ? index : { ...index, seen_at: otherwise }] : [];
    if (fetched) fetched.seen_at = now;
    const known = [...dated(saved, held ? 0 : now), ...dated(held, now), ...dated(fetched, now)]
      .sort((one, other) => one.seen_at - other.seen_at)
      .reduce(newerIndex, null);
    if (known && fetched) known.built_in = builtIn?.revision;
    this.#indexes.set(game, known);
    if (known && known !== saved) await this.#set(visit, `index-${game}`, JSON.stringify(known));

    const index = builtIn && (!known || isNewsTo(known, builtIn)) ? builtIn : known;
    if (!index) return visit;
    visit.source = index === fetched ? "network" : index === builtIn ? "built-in" : "cache";
    visit.entries = entriesOf(index, (error) => visit.failures.push(error));
    return visit;
  }

  /** @type {(game: string) => Promise<Index>} */
  async #fetchIndex(game) {
    const index = readIndex(await this.#download(game, "index.json"));
    if (!index) throw new Error(`${game}/index.json is no index of format ${INDEX_FORMAT}.`);
    return index;
  }

  /**
   * Returns a file that the index names, checked against its hash, and keeps it in the cache.
   * @type {(visit: Visit, file: HashedFile) => Promise<{text: string, source: Source} | null>}
   */
  async #file(visit, { url, sha256 }) {
    const cached = sha256 && (await this.#get(visit, sha256));
    if (cached && (await hashOf(cached)) === sha256) return { text: cached, source: "cache" };
    if (!url) return null;
    /** @type {(text: string, source: Source) => Promise<{text: string, source: Source}>} */
    const kept = (text, source) => this.#set(visit, sha256, text).then(() => ({ text, source }));
    // The app's next build may lack this file, and a match on it must still resume.
    const builtIn = await this.#builtInFile(visit, url);
    if (builtIn && (await hashOf(builtIn)) === sha256) return kept(builtIn, "built-in");
    if (visit.isOffline || visit.missing.has(sha256)) return null;
    try {
      return await kept(await this.#fetchHashed(visit.game, { url, sha256 }), "network");
    } catch (error) {
      visit.missing.add(sha256);
      visit.isOffline ||= isTimeout(asError(error));
      return failed(visit, error);
    }
  }

  /** @type {(game: string, file: Required<HashedFile>) => Promise<string>} */
  async #fetchHashed(game, { url, sha256 }) {
    // If a version number was used again, caches hold the old bundle under the plain address.
    for (const address of [url, `${url}${url.includes("?") ? "&" : "?"}sha256=${sha256}`]) {
      const text = await this.#download(game, address);
      if ((await hashOf(text)) === sha256) return text;
    }
    throw new Error(`${url} of ${game} does not have the expected hash.`);
  }

  /** @type {(game: string, url: string) => Promise<string>} */
  async #download(game, url) {
    const address = new URL(url, new URL(`${this.site}${game}/`, globalThis.location?.href));
    const response = await fetch(address, { signal: AbortSignal.timeout(this.timeoutMs) });
    if (!response.ok) throw new Error(`${address}: HTTP ${response.status}`);
    return response.text();
  }

  /** @type {(visit: Visit, url: string) => Promise<string | null | undefined>} */
  async #builtInFile({ game }, url) {
    const files = this.#builtIn;
    try {
      return typeof files === "function" ? await files(`${game}/${url}`) : files[`${game}/${url}`];
    } catch {
      // That is how most readers say that a file is newer than the app.
      return null;
    }
  }

  /** @type {(visit: Visit, key: string) => Promise<string | null | undefined>} */
  #get(visit, key) {
    return unlessCacheFails(visit, () => this.cache.get(key));
  }

  /** @type {(visit: Visit, key: string, text: string) => Promise<unknown>} */
  #set(visit, key, text) {
    return unlessCacheFails(visit, () => this.cache.set(key, text));
  }
}

/** @type {(game: string) => Visit} */
function newVisit(game) {
  return { game, entries: [], source: null, failures: [], missing: new Set(), isOffline: false };
}

/**
 * Notes a download that failed.
 * @type {(visit: Visit, error: unknown) => null}
 */
function failed(visit, error) {
  visit.failures.push(asError(error));
  visit.cause ??= asError(error);
  return null;
}

/**
 * A full or broken cache must not stop play.
 * @type {<T>(visit: Visit, use: () => T | Promise<T>) => Promise<T | null>}
 */
async function unlessCacheFails({ failures }, use) {
  try {
    return await use();
  } catch (cause) {
    const message = `The cache failed: ${asError(cause).message}`;
    if (!failures.some((error) => error.message === message)) {
      failures.push(new Error(message, { cause }));
    }
    return null;
  }
}

/** @type {(thrown: unknown) => Error} */
function asError(thrown) {
  const isError = typeof thrown === "object" && thrown !== null && "message" in thrown;
  return isError ? /** @type {Error} */ (thrown) : new Error(String(thrown));
}

// Schedules

/**
 * Returns the releases of both lists, highest first, or the ordinary ones if a schedule is unsound.
 * @type {(index: Index, onFault: (error: Error) => void) => Entry[]}
 */
function entriesOf({ versions, scheduled = [] }, onFault) {
  if (!Array.isArray(scheduled) || !scheduled.every(isScheduledEntry)) {
    onFault(new Error("The index has a schedule that cannot be read."));
    return versions;
  }
  const others = scheduled.map(({ starts, ends, share, ...entry }) => {
    return { ...entry, schedule: { starts, ends, share } };
  });
  return [...versions, ...others].sort((one, other) => compareVersions(other.version, one.version));
}

/** @type {(entry: ScheduledRelease) => boolean} */
function isScheduledEntry(entry) {
  if (!isEntry(entry) || Number.isNaN(compareVersions(entry.version, entry.version))) return false;
  const { starts, ends, share } = entry;
  const isShare = Number.isInteger(share) && share >= 0 && share <= EVERYONE;
  return isShare && [starts, ends].every((time) => time === null || isTime(time));
}

/**
 * `Date.parse` alone takes a time without an offset for local, and 30 February for a day in March.
 * @type {(text: unknown) => boolean}
 */
function isTime(text) {
  const TIME = /^(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)(\.\d+)?(Z|[+-]\d\d:\d\d)$/;
  const found = typeof text === "string" && TIME.exec(text);
  if (!found || Number.isNaN(Date.parse(text))) return false;
  return new Date(`${found[1]}Z`).toISOString().startsWith(found[1]);
}

/** @type {(now: Date) => number} */
function timeOf(now) {
  const time = now?.getTime?.();
  if (!Number.isFinite(time)) throw new TypeError(`"now" must be a valid Date, not ${now}.`);
  return time;
}

/**
 * Returns the releases that are on offer at this time, or may be later.
 * @type {(entries: Entry[], prereleases: boolean | undefined, time: number) => Entry[]}
 */
function standing(entries, prereleases, time) {
  return entries
    .filter((entry) => entry.status === "released" && (prereleases || !isPrerelease(entry)))
    .filter(({ schedule }) => !schedule?.ends || time < Date.parse(schedule.ends));
}

/** @type {(game: string, entry: Entry, time: number, id: StartOptions["id"]) => Promise<boolean>} */
async function isOnOffer(game, { version, schedule }, time, id) {
  if (!schedule) return true;
  if (schedule.starts && time < Date.parse(schedule.starts)) return false;
  if ((id ?? "") === "") return schedule.share === EVERYONE;
  const hash = await hashOf(`${game}/${version}/${id}`);
  return Number.parseInt(hash.slice(0, 8), 16) % EVERYONE < schedule.share;
}

// Indexes and words

/** @type {(entry: Release) => boolean} */
function isEntry(entry) {
  const texts = [entry?.version, entry?.status, entry?.url, entry?.sha256];
  if (!texts.every((text) => typeof text === "string")) return false;
  return !BUNDLE_FORMATS.includes(entry.format) || Array.isArray(entry.requires);
}

/** @type {(entry: Release) => boolean} */
function isPrerelease({ version }) {
  return /^[^+]*-/.test(version);
}

/**
 * Returns the index, or null for any other text, such as an error page sent with status 200.
 * @type {(text: string | null | undefined) => Index | null}
 */
function readIndex(text) {
  try {
    const index = JSON.parse(text ?? "");
    const isSound = Number.isInteger(index.revision ?? 0) && index.versions.every(isEntry);
    return index.format === INDEX_FORMAT && isSound ? index : null;
  } catch {
    return null;
  }
}

/**
 * Returns the words, or null if the text is not those of this version in this language.
 * @type {(text: string | null | undefined, version: string, language: string) => Words | null}
 */
function readWords(text, version, language) {
  try {
    const words = JSON.parse(text ?? "");
    const fits = words.version === version && words.language === language && words.variants;
    return words.format === WORDS_FORMAT && fits ? words : null;
  } catch {
    return null;
  }
}

/**
 * Returns the offered tags that suit the user, best first: for pt-BR, that is pt-BR, pt, and then
 * pt-PT. The list ends where the user would rather have English.
 * @type {(wanted: readonly string[], offered: string[]) => string[]}
 */
export function bestLanguages(wanted, offered) {
  const plain = (/** @type {string} */ tag) => tag.toLowerCase().replaceAll("_", "-");
  const found = new Set();
  for (const parts of wanted.map((tag) => plain(tag).split("-"))) {
    for (let length = parts.length; length; length--) {
      found.add(offered.find((tag) => plain(tag) === parts.slice(0, length).join("-")));
    }
    if (parts[0] === "en") break;
    const own = writtenAs(parts.join("-"));
    for (const tag of offered) if (own && writtenAs(tag) === own) found.add(tag);
  }
  return [...found].filter(Boolean);
}

/**
 * Returns a tag's language and script, so that zh-TW finds zh-Hant and not zh-Hans.
 * @type {(tag: string) => string | null}
 */
function writtenAs(tag) {
  try {
    const { language, script } = new Intl.Locale(tag).maximize();
    return `${language}-${script}`;
  } catch {
    return null;
  }
}

/**
 * After a timeout only the cache is tried, so that timeouts do not add up. It has two names.
 * @type {(error: Error) => boolean}
 */
function isTimeout(error) {
  return ["TimeoutError", "AbortError"].includes(error.name);
}

/**
 * The later one wins, unless its revision is lower and it may be a cache's stale copy.
 * @type {(earlier: Index | null, later: Index) => Index | null}
 */
function newerIndex(earlier, later) {
  if (!earlier || later.seen_at - earlier.seen_at >= CACHE_LIFETIME_MS) return later;
  const withdrawn = later.versions.filter((entry) => entry.status === "withdrawn");
  const revision = later.revision ?? later.versions.length + withdrawn.length;
  return revision < (earlier.revision ?? 0) ? earlier : later;
}

/**
 * Says whether a built-in index came with an update since the site last answered, and is ahead.
 * @type {(known: Index, builtIn: Index) => boolean}
 */
function isNewsTo(known, builtIn) {
  return (builtIn.revision ?? 0) > Math.max(known.revision ?? 0, known.built_in ?? 0);
}

// What rules need

/**
 * Returns the bundle as it is played with a variant, or null if it has no such variant.
 * @type {(bundle: Bundle, id?: string | null) => Bundle | null}
 */
export function withVariant(bundle, id) {
  if (!id) return bundle;
  const variant = bundle.variants.find((variant) => variant.id === id);
  if (!variant) return null;
  return overridden(bundle, { ...variant.overrides, requires: variant.requires });
}

/** @type {<T extends object>(whole: T, overrides?: object) => T} */
function overridden(whole, overrides) {
  const keys = Object.entries({ ...whole, ...overrides });
  const kept = keys.filter(([, value]) => value !== null);
  return /** @type {typeof whole} */ (Object.fromEntries(kept));
}

/**
 * What rules ask of an app, in the shape of an index's entry.
 * @type {(rules: Bundle) => Needs}
 */
function needsOf(rules) {
  return { ...rules, turn: Boolean(rules.play?.turn?.length) };
}

/**
 * A variant has its own requires, players and turn, and only the bundle gives those.
 * @type {(entry: Release) => Needs}
 */
function needsForAnyVariant({ format, min_app_version }) {
  return { format, min_app_version };
}

/**
 * Names each pair of a variant and a number of players that an app can play on a bundle.
 * @type {(bundle: Bundle, app: App) => string[]}
 */
function waysToPlay(bundle, app) {
  return ["", ...bundle.variants.map(({ id }) => id)].flatMap((id) => {
    const rules = withVariant(bundle, id);
    if (!rules || obstacle(needsOf(rules), [app])) return [];
    const { min, max } = rules.players;
    return Array.from({ length: max - min + 1 }, (_, more) => `${id}/${min + more}`);
  });
}

/**
 * Says why these apps cannot play such rules, or returns null. An absent need is no obstacle.
 * @type {(needs: Needs, apps: App[], count?: number) => string | null}
 */
function obstacle({ format, requires = [], min_app_version: minimum, players, turn }, apps, count) {
  for (const { appVersion, supports, runsTurn, ownTurn, formats = BUNDLE_FORMATS } of apps) {
    if (!formats.includes(format)) return `it has format ${format}`;
    const lacking = requires.filter((name) => ![...supports].includes(name));
    if (lacking.length) return `it requires ${lacking.join(", ")}`;
    if (minimum && !(compareVersions(appVersion, minimum) >= 0)) return `it needs app ${minimum}`;
    if (turn === true && runsTurn === false) return "it states a turn";
    if (turn === false && ownTurn === false) return "it states no turn";
  }
  if (players && count != null && !(players.min <= count && count <= players.max)) {
    return `it is for ${players.min} to ${players.max} players`;
  }
  return null;
}

/** @type {(text: string) => Promise<string>} */
async function hashOf(text) {
  const hash = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return [...new Uint8Array(hash)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * SemVer order: negative, zero or positive, or NaN for what is no version. "v2.1" is 2.1.0.
 * @type {(one: string, other: string) => number}
 */
export function compareVersions(one, other) {
  const VERSION = /^v?(\d+(?:\.\d+)*)(?:-([\w.-]+))?(?:\+.*)?$/i;
  const [a, b] = [one, other].map((version) => VERSION.exec(version));
  if (!a || !b) return NaN;
  const [aCore, bCore] = [a, b].map(([, core]) => `${core}.0.0`.split(".", 3).map(Number));
  const byCore = aCore.map((part, at) => part - bCore[at]).find(Boolean);
  return byCore || Number(!a[2]) - Number(!b[2]) || comparePrereleases(a[2] ?? "", b[2] ?? "");
}

/** @type {(one: string, other: string) => number} */
function comparePrereleases(one, other) {
  const [a, b] = [one.split("."), other.split(".")];
  const at = a.findIndex((part, index) => part !== b[index]);
  if (at < 0 || at >= b.length) return a.length - b.length;
  const [aIsNumber, bIsNumber] = [a[at], b[at]].map((part) => /^\d+$/.test(part));
  if (aIsNumber && bIsNumber) return Number(a[at]) - Number(b[at]);
  return Number(bIsNumber) - Number(aIsNumber) || (a[at] < b[at] ? -1 : 1);
}
