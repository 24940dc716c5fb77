/** What follows the first page: the engine, the service worker with its updates, and the ways around a tunnel. */
import { besideServer, canOutlastServer, embedded, onDevice } from "../host.js";
import { language, t } from "../say.js";
import { site } from "../site.js";
import { button, linkButton } from "../ui/controls.js";
import { start } from "./engine.js";
import { offer, withdraw } from "./offer.js";

/** An installed app may stay open for weeks. */
const CHECK_MS = 60 * 60 * 1000;

settleIn();

async function settleIn() {
  // First, so that the service worker's copy does not compete with it. A request tries again.
  if (onDevice) await start().catch(() => {});
  if (embedded) return;
  if (onDevice) addEventListener("unsaved", () => offer("storage", t("device-unsaved")), { once: true });
  if (besideServer) offer("device", t("device-beside"), linkButton(t("device-back"), "./", "small"));
  // Plain HTTP has none, and a browser that blocks storage refuses them.
  await install(navigator.serviceWorker).catch(() => {});
}

/** @param {ServiceWorkerContainer} workers */
async function install(workers) {
  if (workers.controller) catchUp();
  else workers.addEventListener("controllerchange", () => site.identify().then(catchUp), { once: true });

  const own = await workers.register("sw.js");
  const offerIfWaiting = () => own.waiting && workers.controller && offerUpdate(own.waiting);
  const watch = () => {
    own.installing?.addEventListener("statechange", offerIfWaiting);
    for (const worker of [own.installing, own.waiting, own.active]) worker?.postMessage({ language });
  };
  own.addEventListener("updatefound", watch);
  watch();
  offerIfWaiting();

  const check = () => own.update().catch(() => leaveIfGone(own));
  addEventListener("online", check);
  setInterval(check, CHECK_MS);
  if (workers.controller) check();
}

/** @param {ServiceWorker} waiting */
function offerUpdate(waiting) {
  function accept() {
    if (waiting.state !== "installed") return location.reload();
    waiting.onstatechange = () => waiting.state === "activated" && location.reload();
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => offer("update", t("update-other-tabs"), update);
    waiting.postMessage("take over", [port2]);
  }
  const update = button(t("update-accept"), accept, "small primary");
  offer("update", t("update-ready"), update);
}

/**
 * Otherwise the stored page would for ever hide what stands at its address now: another program on
 * the same port, a server without the engine, or a proxy's login.
 * @param {ServiceWorkerRegistration} registration
 */
async function leaveIfGone(registration) {
  const response = await fetch("sw.js", { cache: "no-store", redirect: "manual" }).catch(() => null);
  if (!response || response.status === 429 || response.status >= 500) return;
  if (response.ok && response.headers.get("Content-Type")?.includes("javascript")) return;
  await registration.unregister();
  const reload = button(t("update-reload"), () => location.reload(), "small primary");
  offer("update", t("update-gone"), reload);
}

/** Sends the puzzles that an account has solved without its server: now, and whenever that is back. */
async function catchUp() {
  if (!canOutlastServer()) return;
  const [{ progress }, { statistics }, { tunnel }] = await Promise.all([
    import("../learning/progress.js"),
    import("../play/statistics.js"),
    import("./tunnel.js"),
  ]);
  // They stay here until they have been taken. The replies are kept for the next tunnel.
  const { signal } = new AbortController();
  const send = () => site.account && Promise.allSettled([progress(signal), statistics(signal)]);
  site.addEventListener("change", send);
  tunnel.addEventListener("back", send);
  addEventListener("online", send);
  send();
}

/** @param {boolean} away */
export function offerDeviceWhile(away) {
  if (!away) return withdraw("away");
  offer("away", t("device-offer"), linkButton(t("device-play"), "?device=true", "small primary"));
}
