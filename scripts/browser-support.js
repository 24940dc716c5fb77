// ESLint rules that hold the page to the oldest browsers that it works in, by MDN's compatibility data.
import { createRequire } from "node:module";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** The stated list. `first-paint.js` tells older browsers so, and `docs/playing.md` tells people. */
const OLDEST = { safari: 15.4, safari_ios: 15.4, chrome: 109, firefox: 121 };

/** Those of the oldest browsers that lack a feature. `prefixed` says that its `-webkit-` form stands by. */
function lacking(feature, prefixed = false) {
  const support = feature?.__compat?.support;
  if (!support) return [];
  const has = (oldest) => (it) =>
    parseFloat(String(it.version_added).replace("≤", "")) <= oldest &&
    !(parseFloat(it.version_removed) <= oldest) &&
    !it.flags &&
    !it.alternative_name &&
    (!it.prefix || prefixed);
  return Object.entries(OLDEST)
    .filter(([browser, oldest]) => ![support[browser]].flat().some(has(oldest)))
    .map(([browser, oldest]) => `${browser} ${oldest}`);
}

/** A rule whose option lists what may be missing without harm. */
const rule = (visitors) => ({
  meta: { schema: [{ type: "array", items: { type: "string" } }] },
  create: (context) =>
    visitors((node, name, browsers) => {
      if (browsers.length && !context.options[0]?.includes(name))
        context.report({ loc: node.loc, message: `${name} is missing from ${browsers.join(", ")}.` });
    }, context.sourceCode),
});

const FUNCTIONS = { ...css.types.color, ...css.types.gradient, ...css.types.image, ...css.types };
const UNITS = [
  [/^cq/, css.types.length.container_query_length_units],
  [/^[dsl]v/, css.types.length.viewport_percentage_units_dynamic],
];

const styles = rule((report, source) => {
  const ancestors = (node) => source.getAncestors(node);
  const isGuarded = (node) => ancestors(node).some((it) => it.type === "Atrule" && it.name === "supports");
  const check = (node, name, feature, prefixed) =>
    isGuarded(node) || report(node, name, lacking(feature, prefixed));
  const nested = (node) =>
    ancestors(node).some((it) => it.type === "Rule") && check(node, "Nesting", css.selectors.nesting);
  const selector = (node) => check(node, `:${node.name}`, css.selectors[node.name]);
  return {
    Rule: nested,
    Atrule(node) {
      nested(node);
      check(node, `@${node.name}`, css["at-rules"][node.name]);
    },
    FeatureRange: (node) => check(node, "A range in a query", css["at-rules"].media.range_syntax),
    PseudoClassSelector: selector,
    PseudoElementSelector: selector,
    Nth: (node) => node.selector && check(node, ":nth-child(… of …)", css.selectors["nth-child"].of_syntax),
    // Read as text, since the parser leaves the value of a custom property unparsed.
    Declaration(node) {
      const { property } = node;
      const prefixed = source.getParent(node).children?.some((it) => it.property === `-webkit-${property}`);
      const feature = css.properties[property];
      check(node, property, feature, prefixed);
      const value = source.getText(node.value).replace(/"[^"]*"/g, "");
      for (const [, amount, word, call] of value.matchAll(/(?<![\w#-])(-?[\d.]+)?([a-z][a-z-]*)(\()?/g)) {
        const unit = UNITS.find(([pattern]) => pattern.test(word))?.[1] ?? css.types.length[word];
        if (amount) check(node, word, unit);
        else if (call) check(node, `${word}()`, FUNCTIONS[word]);
        else if (!lacking(feature, prefixed).length)
          check(node, `${property}: ${word}`, feature?.[word], true);
      }
    },
  };
});

const CLASSES = { ...api, ...javascript.builtins };
/** For each name of a member, the classes' features of that name. */
const MEMBERS = new Map();
for (const [name, feature] of Object.values(CLASSES).flatMap(Object.entries))
  MEMBERS.set(name, [...(MEMBERS.get(name) ?? []), feature]);
/** Members of the things that a page handles most. Names from the rest, such as `score`, are ours too. */
const COMMON =
  /^(Abort|Array$|Blob|Document$|Element$|HTML(?!Fenced|Geo)|IDB|Map$|Navigator$|Node$|Promise|Response|Set$|String|TypedArray|URL)/;
const COMMON_MEMBERS = new Set(
  Object.entries(CLASSES).flatMap(([name, members]) => (COMMON.test(name) ? Object.keys(members) : [])),
);

const scripts = rule((report, source) => ({
  Program(program) {
    const { variables } = source.getScope(program);
    for (const { name, references } of variables.filter(({ defs }) => !defs.length))
      for (const { identifier } of references)
        report(identifier, name, lacking(CLASSES[name] ?? api.Window[name]));
  },
  "MemberExpression[computed=false][property.type='Identifier']"({ object, property }) {
    const { name } = property;
    const owner = Object.hasOwn(CLASSES, object.name ?? "") && CLASSES[object.name];
    if (owner)
      return report(property, `${object.name}.${name}`, lacking(owner[`${name}_static`] ?? owner[name]));
    if (!COMMON_MEMBERS.has(name)) return;
    // Types are unknown here, so a member passes if any class has had one of its name long enough.
    const gaps = MEMBERS.get(name).map((feature) => lacking(feature));
    if (gaps.every((browsers) => browsers.length)) report(property, name, gaps[0]);
  },
  StaticBlock: (node) =>
    report(node, "A static block", lacking(javascript.classes.static.initialization_blocks)),
  "Literal[regex.pattern=/\\(\\?<[=!]/]": (node) =>
    report(node, "A lookbehind", lacking(javascript.regular_expressions.lookbehind_assertion)),
}));

export default { rules: { styles, scripts } };
