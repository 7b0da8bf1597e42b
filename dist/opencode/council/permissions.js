// Keeps a seat within both the pack's permissions and the user's.

// A permission is one action, or a map from patterns to actions.
export const asRules = (permission) => (typeof permission === "string" ? { "*": permission } : { ...permission });

// The last rule that matches wins, so a repeated key moves to the end.
export const layered = (...maps) => {
  const rules = {};
  for (const [key, rule] of maps.flatMap(Object.entries)) {
    delete rules[key];
    rules[key] = rule;
  }
  return rules;
};

const covers = (pattern, tool) =>
  new RegExp(`^${pattern.replace(/[^\w*?]/g, "\\$&").replaceAll("*", ".*").replaceAll("?", ".")}$`).test(tool);

// An agent's rules outrank the user's general ones. So a seat takes the user's for each of its tools, then our denials.
export function within(general, permission) {
  const entries = Object.entries(permission).map(([tool, ours]) => {
    if (ours === "deny") return [tool, ours];
    const theirs = Object.entries(general).filter(([pattern]) => covers(pattern, tool));
    const denials = Object.fromEntries(Object.entries(asRules(ours)).filter(([, action]) => action === "deny"));
    return [tool, layered({ "*": "allow" }, ...theirs.map(([, rule]) => asRules(rule)), denials)];
  });
  return Object.fromEntries(entries);
}

// `grep` ignores the rules for `read`, so its matches in .env files are taken out.
export const withoutSecrets = (matches) => matches.replace(/^\S.*\.env(\.[^/\\\n]*)?:(\n  Line .*)+/gm, "");
