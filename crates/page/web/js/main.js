/** Starts the page, and shows the notice that the server is away. */
import { connection } from "./api.js";
import { canOutlastServer, embedded, onDevice } from "./host.js";
import { drawMenu } from "./menu.js";
import { failure, loadStyle, route } from "./router.js";
import { ROUTES } from "./routes.js";
import { t, withWords } from "./say.js";
import { site } from "./site.js";
import { byId } from "./ui/dom.js";

/** It waits for the first page, which it would only slow, unless that page is itself kept waiting. */
const app = () => withWords(() => import("./device/app.js")).catch(() => null);

connection.addEventListener("change", async () => {
  const notice = onDevice ? t("connection-loading") : t("connection-away");
  byId("connection").textContent = connection.away ? notice : "";
  if (canOutlastServer()) (await app())?.offerDeviceWhile(connection.away);
});

drawMenu(undefined);
try {
  if (!Array.prototype.with || !CSS.supports("width", "1cqw")) await import("./older.js");
  await site.open();
  await route({
    routes: embedded ? await (await import("./embed.js")).embed(ROUTES) : ROUTES,
    async gate() {
      const [{ loginToContinue }] = await Promise.all([
        withWords(() => import("./pages/account/entrance.js")),
        loadStyle("pages"),
        loadStyle("forms"),
      ]);
      return loginToContinue();
    },
    onShown: drawMenu,
  });
} catch (error) {
  document.querySelector("main")?.replaceChildren(failure(error));
}
performance.mark("shown");
app();
