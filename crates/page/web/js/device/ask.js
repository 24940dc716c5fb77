/** Answers a request as a server would, from the engine and the device's games. */
/** @import { Need } from "./call.js" */
import { connection } from "../api.js";
import { embedded, standalone } from "../host.js";
import { inLanguage, t } from "../say.js";
import { linkButton } from "../ui/controls.js";
import { answer, hasArrived, start } from "./engine.js";
import * as lines from "./lines.js";
import { offer, withdraw } from "./offer.js";
import { disabledByServer } from "./operator.js";

const QUIET_WAIT_MS = 1000;

const site = new URL(".", location.href).href.slice(0, -1);
/** @type {typeof lines.trouble} */
let reported;
/** @type {Promise<unknown> | undefined} */
let persisting;

/**
 * Whatever it changes is stored before it resolves. It rejects only if the engine cannot be fetched.
 * @param {string} method
 * @param {string} url
 * @param {string} [body]
 */
export async function ask(method, url, body) {
  if (!hasArrived()) await arrival();
  const request = {
    method,
    url: inLanguage(url),
    body,
    site,
    disabled: standalone ? [] : await disabledByServer(),
  };
  /** @type {Need | undefined} */
  let need;
  for (;;) {
    const basis = need && { need, lines: await lines.read(need) };
    const reply = await answer({ ...request, now: Date.now(), games: basis && [...basis.lines.values()] });
    if ("need" in reply) need = reply.need;
    else if (!reply.save.length || (await lines.write(reply.save, basis))) {
      if (reply.save.length && !embedded) lookAfterStorage();
      return new Response(reply.body, { status: reply.status, headers: { "Content-Type": reply.type } });
    }
  }
}

async function arrival() {
  const wait = Symbol("engine");
  const timer = setTimeout(() => standalone && connection.mark(wait, true), QUIET_WAIT_MS);
  await start().finally(() => {
    clearTimeout(timer);
    connection.mark(wait, false);
  });
}

function lookAfterStorage() {
  persisting ??= navigator.storage?.persist?.().catch(() => {}); // My games says when it is refused.
  if (lines.trouble === reported) return;
  reported = lines.trouble;
  if (reported)
    offer(
      "storage",
      t("device-trouble", { trouble: reported }),
      linkButton(t("file-save"), "#/games", "small"),
    );
  else withdraw("storage");
}
