// A client for a rulesc endpoint. It runs in Node 20 or later, and in browsers over HTTPS.

const INDEX_FORMAT = 1;
const BUNDLE_FORMATS = [1];
const WORDS_FORMAT = 1;
// No cache may keep an index this long. The manual's headers allow no time at all, and GitHub Pages,
// which sets its own, ten minutes.
const CACHE_LIFETIME_MS = 60 * 60 * 1000;

/**
 * @typedef {object} App What one player's app can run.
 * @property {string} appVersion Its version, in SemVer.
 * @property {string[]} supports The names from `requires` that it can run.
 * @property {boolean} [runsTurn] False if it cannot run a turn that the rules state.
 * @property {boolean} [ownTurn] False if it has no turn of its own, for rules that state none.
 * @property {number[]} [formats] The bundle formats that it reads.
 */

export class RulesClient {
  // The newest index of each game, which still holds if the cache fails.
  #indexes = new Map();

  /**
   * @param {object} options The keys of this `App`, and:
   * @param {string} options.site The site's address, such as "https://example.com/rules/".
   * @param {{get(key: string): any, set(key: string, text: string): any}} options.cache
   *   Storage for this site that outlives the app. Its methods may be async, and may throw.
   * @param {number} [options.timeoutMs] How long one download may take.
   */
  constructor({ site, cache, timeoutMs = 10_000, appVersion, supports, runsTurn, ownTurn }) {
    Object.assign(this, { cache, timeoutMs, appVersion, runsTurn, ownTurn });
    this.site = site.replace(/\/?$/, "/");
    this.supports = new Set(supports);
  }

  /** This `App` as plain data, to send to whoever starts the match. */
  get app() {
    const { appVersion, supports, runsTurn, ownTurn } = this;
    return { appVersion, supports: [...supports], runsTurn, ownTurn, formats: BUNDLE_FORMATS };
  }

  /**
   * Returns the newest rules that every app can run, and the `pin` to save with the match.
   * @param {string} game
   * @param {{players?: number, variant?: string, apps?: App[], prereleases?: boolean}} [match]
   *   `apps` are the other players'.
   */
  async startMatch(game, { players, variant, apps = [], prereleases = false } = {}) {
    const everyApp = [this.app, ...apps];
    let { index, failure } = await this.#index(game);
    if (!index) throw failure;
    let isOffline = Boolean(failure);
    const who = apps.length ? "These apps" : "This app";
    const refusal = (why) => `${who} can run no rules of ${game}. ${why}`;
    const reasons = [];
    const isRefused = (version, reason) => reason && reasons.push(`${version}: ${reason}`);
    for (const entry of index.versions) {
      const { version, sha256, status, format, min_app_version } = entry;
      if (status !== "released" || (!prereleases && /^[^+]*-/.test(version))) continue;
      // A variant has its own requires, players and turn, and only the bundle gives those.
      const needs = variant ? { format, min_app_version } : entry;
      if (isRefused(version, obstacle(needs, everyApp, players))) continue;

      let text = await this.#cached(sha256);
      try {
        if (!text && !isOffline) text = await this.#fetchHashed(game, entry);
      } catch (error) {
        failure ??= error;
        isOffline = isTimeout(error);
      }
      if (!text) continue;
      const bundle = JSON.parse(text);
      const rules = withVariant(bundle, variant);
      // A variant ends with the first version that lacks it, for the apps that can run that one.
      if (!rules && !obstacle(needsOf(bundle), everyApp)) {
        throw new Error(refusal(`${version}: no variant ${variant}.`));
      }
      const reason = rules ? obstacle(needsOf(rules), everyApp, players) : `no variant ${variant}`;
      if (isRefused(version, reason)) continue;
      const pin = {
        game,
        version,
        sha256,
        ...(players && { players }),
        ...(variant && { variant }),
      };
      return { pin, rules };
    }
    const cause = failure?.message ?? (reasons.length ? `${reasons[0]}.` : "None is on offer.");
    throw new Error(refusal(cause), { cause: failure });
  }

  /** Returns the rules that a match started with, whatever has been released or withdrawn since. */
  async resumeMatch({ game, version, sha256, players, variant }) {
    let text = await this.#cached(sha256);
    if (!text) {
      const { index } = await this.#index(game);
      const entry = index?.versions.find((entry) => entry.sha256 === sha256);
      text = await this.#fetchHashed(game, entry ?? { url: `bundles/${version}.json`, sha256 });
    }
    const rules = withVariant(JSON.parse(text), variant);
    const reason = rules ? obstacle(needsOf(rules), [this.app], players) : `no variant ${variant}`;
    if (reason) throw new Error(`This app cannot run ${game} ${version}: ${reason}.`);
    return rules;
  }

  /**
   * Returns a match's names and sentences in the first of the user's languages that can be had,
   * with its variant applied. Null means: use the bundle's English. Each call looks for a
   * corrected translation, and neither a failed download nor a failed cache makes it throw.
   * @param {{game: string, version: string, sha256: string, variant?: string}} pin
   * @param {readonly string[]} languages Best first, such as `navigator.languages`.
   */
  async words({ game, version, sha256, variant }, languages) {
    let { index, failure } = await this.#index(game);
    const offered = index?.versions.find((entry) => entry.sha256 === sha256)?.languages ?? {};
    for (const tag of bestLanguages(languages, Object.keys(offered))) {
      const read = (text) => readWords(text, version, tag);
      const lastGood = `words-${sha256}-${tag}`;
      const file = offered[tag] ?? {};
      let words = read(await this.#cached(file.sha256));
      try {
        if (!words && !failure) words = read(await this.#fetchHashed(game, file));
      } catch (error) {
        if (isTimeout(error)) failure = error;
      }
      if (words) await this.#set(lastGood, file.sha256);
      else words = read(await this.#cached(await this.#get(lastGood)));
      if (words) return overridden(words, words.variants[variant]?.overrides);
    }
    return null;
  }

  /** Returns the newest index known, if any, and the `failure` if the site gave none. */
  async #index(game) {
    let fetched, failure;
    try {
      fetched = readIndex(await this.#download(game, "index.json"));
      if (!fetched) throw new Error(`${game}/index.json is no index of format ${INDEX_FORMAT}.`);
    } catch (error) {
      failure = error;
    }
    const saved = readIndex(await this.#get(`index-${game}`));
    const [held, now] = [this.#indexes.get(game), Date.now()];
    // `seen_at` is when the site last gave an index. If that is unknown, or the clock has been set
    // back since, the time counts from when this client first notices.
    const dated = (index, otherwise) =>
      !index || index.seen_at <= now ? index : { ...index, seen_at: otherwise };
    if (fetched) fetched.seen_at = now;
    const index = [dated(saved, held ? 0 : now), dated(held, now), fetched]
      .filter(Boolean)
      .sort((one, other) => one.seen_at - other.seen_at)
      .reduce(newerIndex, null);
    this.#indexes.set(game, index);
    if (index !== saved) await this.#set(`index-${game}`, JSON.stringify(index));
    return { index, failure };
  }

  /** Downloads, checks and caches any file that the game's index names by `url` and `sha256`. */
  async #fetchHashed(game, { url, sha256 }) {
    // If a version number was used again, caches hold the old bundle under the plain address.
    for (const address of [url, `${url}${url.includes("?") ? "&" : "?"}sha256=${sha256}`]) {
      const text = await this.#download(game, address);
      if ((await hashOf(text)) !== sha256) continue;
      await this.#set(sha256, text);
      return text;
    }
    throw new Error(`${url} of ${game} does not have the expected hash.`);
  }

  async #cached(sha256) {
    const text = sha256 && (await this.#get(sha256));
    return text && (await hashOf(text)) === sha256 ? text : null;
  }

  async #download(game, url) {
    const address = new URL(url, new URL(`${this.site}${game}/`, globalThis.location?.href));
    const response = await fetch(address, { signal: AbortSignal.timeout(this.timeoutMs) });
    if (!response.ok) throw new Error(`${address}: HTTP ${response.status}`);
    return response.text();
  }

  // A full or broken cache must not stop play.
  async #get(key) {
    try {
      return await this.cache.get(key);
    } catch {
      return null;
    }
  }

  async #set(key, text) {
    try {
      await this.cache.set(key, text);
    } catch {}
  }
}

/** Returns the index, or null for any other text, such as an error page sent with status 200. */
function readIndex(text) {
  const isEntry = (entry) =>
    ["version", "status", "url", "sha256"].every((key) => typeof entry[key] === "string") &&
    (!BUNDLE_FORMATS.includes(entry.format) || Array.isArray(entry.requires));
  try {
    const index = JSON.parse(text);
    const isSound = Number.isInteger(index.revision ?? 0) && index.versions.every(isEntry);
    return index.format === INDEX_FORMAT && isSound ? index : null;
  } catch {
    return null;
  }
}

/** Returns the words, or null if the text is not those of this version in this language. */
function readWords(text, version, language) {
  try {
    const words = JSON.parse(text);
    const fits = words.version === version && words.language === language && words.variants;
    return words.format === WORDS_FORMAT && fits ? words : null;
  } catch {
    return null;
  }
}

/**
 * Returns the offered tags that suit the user, best first: for pt-BR, that is pt-BR, pt, and then
 * pt-PT. The list ends where the user would rather have English.
 */
export function bestLanguages(wanted, offered) {
  const plain = (tag) => tag.toLowerCase().replaceAll("_", "-");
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

/** Returns a tag's language and script, so that zh-TW finds zh-Hant and not zh-Hans. */
function writtenAs(tag) {
  try {
    const { language, script } = new Intl.Locale(tag).maximize();
    return `${language}-${script}`;
  } catch {
    return null;
  }
}

/** After a timeout only the cache is tried, so that timeouts do not add up. It has two names. */
function isTimeout(error) {
  return ["TimeoutError", "AbortError"].includes(error?.name);
}

/** The later one wins, unless its revision is lower and it may be a cache's stale copy. */
function newerIndex(earlier, later) {
  if (!earlier || later.seen_at - earlier.seen_at >= CACHE_LIFETIME_MS) return later;
  const withdrawn = later.versions.filter((entry) => entry.status === "withdrawn");
  const revision = later.revision ?? later.versions.length + withdrawn.length;
  return revision < (earlier.revision ?? 0) ? earlier : later;
}

/** Returns the bundle as it is played with a variant, or null if it has no such variant. */
export function withVariant(bundle, id) {
  if (!id) return bundle;
  const variant = bundle.variants.find((variant) => variant.id === id);
  if (!variant) return null;
  return overridden(bundle, { ...variant.overrides, requires: variant.requires });
}

function overridden(whole, overrides) {
  const keys = Object.entries({ ...whole, ...overrides });
  return Object.fromEntries(keys.filter(([, value]) => value !== null));
}

/** What rules ask of an app, in the shape of an index's entry. */
function needsOf(rules) {
  return { ...rules, turn: rules.play?.turn?.length > 0 };
}

/** Says why these apps cannot play such rules, or returns null. An absent need is no obstacle. */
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

async function hashOf(text) {
  const hash = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return [...new Uint8Array(hash)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** SemVer order: negative, zero or positive, or NaN for what is no version. "v2.1" is 2.1.0. */
export function compareVersions(one, other) {
  const VERSION = /^v?(\d+(?:\.\d+)*)(?:-([\w.-]+))?(?:\+.*)?$/i;
  const [a, b] = [one, other].map((version) => VERSION.exec(version));
  if (!a || !b) return NaN;
  const [aCore, bCore] = [a, b].map(([, core]) => `${core}.0.0`.split(".", 3).map(Number));
  const byCore = aCore.map((part, at) => part - bCore[at]).find(Boolean);
  return byCore || !a[2] - !b[2] || comparePrereleases(a[2] ?? "", b[2] ?? "");
}

function comparePrereleases(one, other) {
  const [a, b] = [one.split("."), other.split(".")];
  const at = a.findIndex((part, index) => part !== b[index]);
  if (at < 0 || at >= b.length) return a.length - b.length;
  const [aIsNumber, bIsNumber] = [a[at], b[at]].map((part) => /^\d+$/.test(part));
  if (aIsNumber && bIsNumber) return a[at] - b[at];
  return bIsNumber - aIsNumber || (a[at] < b[at] ? -1 : 1);
}
