/**
 * The service worker. It stores one version of the page whole, in the languages that are used, and serves no
 * other until it is replaced. The server, or `scripts/site`, puts that version's `RELEASE` before this text.
 */

/** @type {{version: string, files: Record<string, string>, mark: string}} */
// @ts-expect-error -- `files` has each file's integrity, and `mark` is text that the index must hold.
const { version, files, mark } = RELEASE; // eslint-disable-line no-undef

/** The page's types know no service worker. @type {any} */
const worker = self;
/** @type {string} */
const scope = worker.registration.scope;
// Several sites may share an origin.
const PREFIX = `mastermind:${scope} `;
const CACHE = PREFIX + version;

/** @param {string} path */
const languageOf = (path) => /(?:^|\/)words\/([^/]+)\/[^/]+$/.exec(path)?.[1];

/** Stores the files of a language, or with none those that all share. @param {string} [language] */
async function keep(language) {
  const cache = await caches.open(CACHE);
  /** @param {string} path */
  async function add(path) {
    if (language && (await cache.match(path, { ignoreVary: true }))) return;
    const response = await fetch(path, { integrity: files[path], cache: "no-cache" });
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    // Some hosts redirect `sheet.html` to `sheet`, and a page cannot be opened with such a response.
    await cache.put(path, response.redirected ? new Response(response.body, response) : response);
  }
  const paths = Object.keys(files).filter((path) => languageOf(path) === language);
  // A page starts from this one, so it comes last: no language starts that is only half stored.
  const isFirst = (/** @type {string} */ path) => path.endsWith("/first.json");
  await Promise.all(paths.filter((path) => !isFirst(path)).map(add));
  await Promise.all(paths.filter(isFirst).map(add));
}

/** Those that any version has stored. */
async function languagesInUse() {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const stored = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  return [...new Set(stored.flat().flatMap(({ url }) => languageOf(url) ?? []))];
}

/** Those of the open pages, which tell a worker as soon as it appears. @type {Set<string>} */
const spoken = new Set();

async function store() {
  const cache = await caches.open(CACHE);
  // Proxies add to HTML, so the index has no integrity.
  const index = await fetch(scope, { cache: "no-cache" });
  const isOurs = index.ok && !index.redirected && (await index.clone().text()).includes(mark);
  if (!isOurs) throw new Error("The index is of another version.");
  await cache.put(scope, index);
  await keep();
  await Promise.all([...new Set([...spoken, ...(await languagesInUse())])].map(keep));
}

async function takeOver() {
  for (const name of await caches.keys())
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  await worker.clients.claim();
}

/**
 * Another tab would go on running the old version against the new files.
 * @param {MessagePort} refusal
 */
async function takeOverIfAlone(refusal) {
  /** @type {{url: string}[]} */
  const windows = await worker.clients.matchAll({ includeUncontrolled: true });
  if (windows.filter(({ url }) => storedAs(url) === scope).length > 1) refusal.postMessage(null);
  else await worker.skipWaiting();
}

/** @param {string} url */
function storedAs(url) {
  const [address] = url.split(/[?#]/);
  const path = address.startsWith(scope) ? address.slice(scope.length) : undefined;
  if (path === "" || path === "index.html") return scope;
  return path && Object.hasOwn(files, path) ? address : undefined;
}

/** A language is stored when it is first asked for. @param {string} address @param {Request} request */
async function respond(address, request) {
  const path = address.slice(scope.length);
  const language = languageOf(path);
  const stored = () => caches.match(address, { cacheName: CACHE, ignoreVary: true });
  if (language && !(await stored())) await keep(language).catch(() => {});
  // Another version's words would not fit this one's scripts.
  return (await stored()) ?? (language ? fetch(path, { integrity: files[path] }) : fetch(request));
}

/** @param {string} type @param {(event: any) => unknown} listener */
const on = (type, listener) => worker.addEventListener(type, listener);

on("install", (event) => event.waitUntil(store()));
on("activate", (event) => event.waitUntil(takeOver()));
on("message", (event) => {
  const { language } = event.data;
  if (language) spoken.add(language);
  event.waitUntil(language ? keep(language).catch(() => {}) : takeOverIfAlone(event.ports[0]));
});
on("fetch", (event) => {
  const address = event.request.method === "GET" && storedAs(event.request.url);
  if (address) event.respondWith(respond(address, event.request));
});
