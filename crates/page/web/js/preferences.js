/** What is the browser's own, whoever is playing: the theme, sound with vibration, and the language. */
import { embedded } from "./host.js";
import { notLoaded } from "./router.js";
import { language, withWords } from "./say.js";
import { guest, hasUnsaved } from "./storage.js";
import { checkbox } from "./ui/controls.js";
import { byId, fill } from "./ui/dom.js";
import { icon } from "./ui/icons.js";
import { once } from "./ui/settle.js";

const system = matchMedia("(prefers-color-scheme: dark)");

class Preference {
  /** @param {string} key @param {() => boolean} usual What holds until the player chooses otherwise. */
  constructor(key, usual) {
    this.key = key;
    this.usual = usual;
  }

  get on() {
    return guest.load(this.key, this.usual());
  }

  toggle = () => {
    guest.save(this.key, this.on === this.usual() ? !this.on : null);
    apply();
  };

  /** @param {string} label */
  checkbox = (label) => checkbox(label, { name: this.key, checked: this.on, onchange: this.toggle });
}

/** The site that frames the page may choose for it. */
const asked = embedded && new URLSearchParams(location.search).get("theme");

export const dark = new Preference("dark", () => (asked ? asked === "dark" : system.matches));
export const sound = new Preference("sound", () => !embedded);

function apply() {
  document.documentElement.dataset.theme = dark.on ? "dark" : "light";
  byId("theme").setAttribute("aria-pressed", String(dark.on));
  byId("sound").setAttribute("aria-pressed", String(sound.on));
  fill(byId("sound"), icon(sound.on ? "sound" : "silence"));
  for (const { key, on } of [dark, sound])
    for (const box of document.getElementsByName(key)) /** @type {HTMLInputElement} */ (box).checked = on;
}

byId("theme").append(icon("moon"));
byId("theme").addEventListener("click", dark.toggle);
byId("sound").addEventListener("click", sound.toggle);
guest.watch((key) => (key === dark.key || key === sound.key) && apply());
system.addEventListener("change", apply);
apply();

export const chooseLanguage = async () =>
  (await withWords(() => import("./language-dialog.js")).catch(notLoaded)).showLanguages();

byId("language").append(icon("globe"));
byId("language").addEventListener("click", once(chooseLanguage));

// A link's language becomes the choice, so that it outlasts the address.
const address = new URL(location.href);
if (!embedded && new RegExp(`^${language}(?![a-z])`, "i").test(`${address.searchParams.get("lang")}`)) {
  guest.save("language", language);
  address.searchParams.delete("lang");
  if (!hasUnsaved()) history.replaceState(null, "", address);
}

// Another tab's choice is followed when the player comes back, so that no projector reloads unattended.
const chosen = guest.load("language", language);
function followOtherTabs() {
  const now = guest.load("language", language);
  if (!document.hidden && !embedded && now !== chosen && now !== language) location.reload();
}
addEventListener("focus", followOtherTabs);
document.addEventListener("visibilitychange", followOtherTabs);
