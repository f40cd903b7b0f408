// An example client for a rulesc endpoint. It runs in browsers and in Node 20 or later.

const FORMATS = [1];
const TIMEOUT_MS = 10_000;

export class RulesClient {
  /**
   * @param {object} options
   * @param {string} options.site The site's address, such as "https://example.com/rules/".
   * @param {string} options.appVersion This app's version, in SemVer.
   * @param {string[]} options.supports The names from `requires` that this app can run.
   * @param {{get(key: string): any, set(key: string, text: string): any}} options.cache
   *   Storage that outlives the app. Its methods may be async.
   */
  constructor({ site, appVersion, supports, cache }) {
    this.site = site.replace(/\/?$/, "/");
    this.appVersion = appVersion;
    this.supports = new Set(supports);
    this.cache = cache;
  }

  /** Returns the newest rules that this app can run, and the `pin` to save with the match. */
  async startMatch(game) {
    const { index, isFresh } = await this.#index(game);
    for (const entry of index.versions.filter((entry) => this.#canRun(entry))) {
      const pin = { game, version: entry.version, sha256: entry.sha256 };
      // Offline, the newest version may be one that was never downloaded.
      if (isFresh || (await this.#cached(pin))) return { pin, rules: await this.resumeMatch(pin) };
    }
    throw new Error(`This app can run no rules of ${game}.`);
  }

  /** Returns the rules that a match started with, whatever has been released or withdrawn since. */
  async resumeMatch(pin) {
    let text = await this.#cached(pin);
    if (!text) {
      text = await this.#download(`${pin.game}/bundles/${pin.version}.json`);
      if ((await sha256(text)) !== pin.sha256) {
        throw new Error(`${pin.game} ${pin.version} does not have the expected hash.`);
      }
      await this.cache.set(pin.sha256, text);
    }
    return JSON.parse(text);
  }

  #canRun(entry) {
    return (
      entry.status === "released" &&
      !entry.version.includes("-") &&
      FORMATS.includes(entry.format) &&
      entry.requires.every((name) => this.supports.has(name)) &&
      (!entry.min_app_version || compareVersions(this.appVersion, entry.min_app_version) >= 0)
    );
  }

  async #index(game) {
    try {
      const text = await this.#download(`${game}/index.json`);
      const index = JSON.parse(text);
      await this.cache.set(`index-${game}`, text);
      return { index, isFresh: true };
    } catch (error) {
      const text = await this.cache.get(`index-${game}`);
      if (!text) throw error;
      return { index: JSON.parse(text), isFresh: false };
    }
  }

  async #cached(pin) {
    const text = await this.cache.get(pin.sha256);
    return text && (await sha256(text)) === pin.sha256 ? text : null;
  }

  async #download(path) {
    const response = await fetch(this.site + path, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
    return response.text();
  }
}

async function sha256(text) {
  const hash = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return [...new Uint8Array(hash)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** SemVer order: negative, zero or positive. In a real app, use a SemVer library. */
export function compareVersions(one, other) {
  const [a, b] = [one, other].map((version) => version.split("+")[0].split(/-(.*)/));
  return compareParts(a[0], b[0]) || !a[1] - !b[1] || compareParts(a[1] ?? "", b[1] ?? "");
}

function compareParts(one, other) {
  const [a, b] = [one.split("."), other.split(".")];
  const at = a.findIndex((part, index) => part !== b[index]);
  if (at < 0 || at >= b.length) return a.length - b.length;
  const [aIsNumber, bIsNumber] = [a[at], b[at]].map((part) => /^\d+$/.test(part));
  if (aIsNumber && bIsNumber) return a[at] - b[at];
  return bIsNumber - aIsNumber || (a[at] < b[at] ? -1 : 1);
}
