/** What every page needs to know: who is playing, and the server's rules and features. */
/** @import { Feature, Identity, Rules } from "./types.js" */
import { connection, failedWith, get, send } from "./api.js";
import { t } from "./say.js";
import { Kept, guest } from "./storage.js";
import { notify } from "./ui/notice.js";

const isLeaving = () => guest.load("leaving", false);

/**
 * A login that has ended may have gone with its account, and then what was kept for it goes too.
 * @param {Identity} identity
 */
async function forgetIfDeleted({ name }) {
  const last = guest.load("player", "");
  const stamp = last && last !== name && new Kept(last).load("stamp", "");
  if (!stamp) return;
  // Without an answer it is asked again at the next visit.
  const said = await send("GET", `whoami?${new URLSearchParams({ stamp })}`).catch(() => null);
  if (said?.deleted) forgetAccount(last);
}

/** @param {string} name That of an account which has been deleted. */
export function forgetAccount(name) {
  new Kept(name).clear();
  guest.save("player", null);
  notify(t("site-account-deleted", { name }));
}

/** Fires `change` when somebody else is playing, whichever tab or device brought that about. */
export const site = new (class extends EventTarget {
  /** The account's name, or null for a guest. @type {string | null} */
  account = null;
  /** The account whose login has ended without the player asking for it. @type {string | null} */
  lapsed = null;
  /** What this browser keeps for whoever is playing. Hold on to it across an `await`. */
  kept = guest;
  signup = false;
  loginRequired = false;
  /** Where other devices reach this page, with a slash at its end; null if none can. @type {string | null} */
  sharedUrl = null;
  /** @type {Feature[]} */
  #disabled = [];
  /** @type {Rules | undefined} */
  #rules;
  /** @type {Promise<void> | undefined} */
  #identifying;
  /** @type {Promise<void> | undefined} */
  #loggingOut;

  async open() {
    connection.onRefused = () => this.identify();
    connection.beforeSending = () => this.#endLogin().catch(() => {});
    guest.watch((key) => key === "player" && this.identify());
    document.addEventListener("visibilitychange", () => document.hidden || this.identify());
    // The rules may be refused until the player has logged in; the router then asks again.
    await Promise.all([this.identify(), this.loadRules().catch(() => {})]);
  }

  async loadRules() {
    this.#rules ??= await get("rules");
  }

  get rules() {
    if (!this.#rules) throw new Error("The rules have not been loaded.");
    return this.#rules;
  }

  /** Whether no page can show before somebody logs in. */
  get locked() {
    return !this.account && (this.loginRequired || this.lapsed !== null);
  }

  /**
   * Asks the server who is playing. Only the latest question's answer counts.
   * @returns {Promise<void>}
   */
  identify() {
    if (isLeaving()) this.#become(null);
    /** @type {Promise<void>} */
    const asking = get("whoami")
      // A 401 has cleared the stale cookie.
      .catch((error) => (failedWith(error, 401) ? get("whoami") : Promise.reject(error)))
      .then(async (identity) => (await forgetIfDeleted(identity), identity))
      .then((identity) => (asking === this.#identifying ? this.#follow(identity) : this.#identifying));
    return (this.#identifying = asking);
  }

  /** It holds on this device at once, whether or not the server can be told. */
  async logOut() {
    guest.save("leaving", true);
    // What stands in for the server's word while it is away.
    const said = guest.load("identity", /** @type {Identity | null} */ (null));
    guest.save("identity", said && { ...said, name: null, stamp: undefined });
    guest.save("player", null);
    this.#become(null);
    try {
      await this.#endLogin();
    } catch {
      notify(t("site-logged-out-here"));
    }
    await this.identify();
  }

  /** Only the server can take its cookie back. */
  async #endLogin() {
    if (!isLeaving()) return;
    await (this.#loggingOut ??= send("POST", "logout")
      .then(() => guest.save("leaving", null))
      .finally(() => (this.#loggingOut = undefined)));
  }

  /** Follows a login that has just succeeded, whose cookie has replaced any other. */
  enter() {
    guest.save("leaving", null);
    return this.identify();
  }

  /** Goes on as the guest, once the login has ended. */
  leave() {
    guest.save("player", null);
    return this.identify();
  }

  /** @param {Identity} identity */
  #follow({ name, stamp, signup, disabled, login_required, shared_url, device }) {
    this.signup = signup;
    this.loginRequired = login_required;
    this.sharedUrl = device ? new URL(".", location.href).href : shared_url ? `${shared_url}/` : null;
    this.#disabled = disabled;
    if (name && stamp) {
      const kept = new Kept(name);
      // What was kept for an earlier account of this name is not this one's.
      if (kept.load("stamp", stamp) !== stamp) kept.clear();
      kept.save("stamp", stamp);
    }
    this.#become(isLeaving() ? null : name);
  }

  /** @param {string | null} name */
  #become(name) {
    connection.player = name ?? "";
    if (name) guest.save("player", name); // Tells the other tabs, and the next visit.
    const lapsed = name ? null : guest.load("player", null);
    if (name === this.account && lapsed === this.lapsed) return;
    this.account = name;
    this.lapsed = lapsed;
    this.kept = new Kept(name);
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Feature} feature */
  offers(feature) {
    return !this.#disabled.includes(feature);
  }

  /** The `player` argument of a new game or challenge. An account's name comes from its cookie. */
  get player() {
    return this.account ? undefined : guest.load("name", "").trim() || undefined;
  }
})();
