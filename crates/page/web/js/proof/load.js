import { loadStyle, notLoaded } from "../router.js";
import { withWords } from "../say.js";

/** The means to show a proof, which a game fetches only when a player asks why. */
export const loadWalk = () =>
  Promise.all([withWords(() => import("./walk.js")), loadStyle("proof")]).then(
    ([{ walk }]) => walk,
    notLoaded,
  );
