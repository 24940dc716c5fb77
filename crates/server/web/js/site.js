/** What every page needs to know: the server's rules and features, and who is playing. */
/** @import { Rules } from "./types.js" */
import { get } from "./api.js";
import { load, save } from "./storage.js";

/** Fires `change` when the player logs in or out. */
export const site = new (class extends EventTarget {
  /** The account's name, or null for a guest. @type {string | null} */
  account = null;
  signup = false;
  /** @type {string[]} */
  #disabled = [];
  /** @type {Rules | undefined} */
  #rules;

  async open() {
    [this.#rules] = await Promise.all([get("rules"), this.identify()]);
  }

  get rules() {
    if (!this.#rules) throw new Error("The rules have not been loaded.");
    return this.#rules;
  }

  async identify() {
    const { name, signup, disabled } = await get("whoami");
    this.signup = signup;
    this.#disabled = disabled;
    if (name === this.account) return;
    this.account = name;
    save("account", name); // Tells the other tabs.
    this.dispatchEvent(new Event("change"));
  }

  /** @param {"hint" | "solve" | "debug"} feature */
  offers(feature) {
    return !this.#disabled.includes(feature);
  }

  /** The `player` argument of a new game or challenge. An account's name comes from its cookie. */
  get player() {
    return this.account ? undefined : load("name", "").trim() || undefined;
  }
})();
