// Swagger UI goes through the whole document each time that an operation is opened, so it is given one section.

const sectionOf = (path) => /\/rulesets\/([\w-]+)\//.exec(path)?.[1] ?? "battles";

/** The document with one section's paths, and only the components that they use. */
function narrowed(whole, section) {
  const paths = Object.fromEntries(Object.entries(whole.paths).filter(([path]) => sectionOf(path) === section));
  const components = { securitySchemes: whole.components.securitySchemes, responses: {}, schemas: {} };
  const pending = [paths];
  while (pending.length) {
    for (const [, kind, name] of JSON.stringify(pending.pop()).matchAll(/"#\/components\/(\w+)\/(\w+)"/g)) {
      if (components[kind][name]) continue;
      components[kind][name] = whole.components[kind][name];
      pending.push(components[kind][name]);
    }
  }
  const used = JSON.stringify(paths);
  return { ...whole, paths, components, tags: whole.tags.filter(({ name }) => used.includes(`"tags":["${name}"]`)) };
}

/** Keeps the fields that a response's forms share. Swagger UI would take most of a minute to write out every form. */
function withoutForms(key, value) {
  if (key === "x-itemSchema") return undefined;
  if (!value?.allOf) return value;
  const { allOf, ...own } = value;
  return { ...allOf.find((part) => part.properties), ...own, discriminator: undefined };
}

const whole = JSON.parse(await (await fetch("openapi.json")).text(), withoutForms);
const sections = [...new Set(Object.keys(whole.paths).map(sectionOf))];
const asked = new URLSearchParams(location.search).get("section");
const shown = sections.includes(asked) ? asked : sections[0];

for (const section of sections) {
  const link = Object.assign(document.createElement("a"), { href: `?section=${section}`, textContent: section });
  if (section === shown) link.ariaCurrent = "page";
  document.querySelector("nav").lastElementChild.before(link);
}

SwaggerUIBundle({
  spec: narrowed(whole, shown),
  dom_id: "#explorer",
  tryItOutEnabled: true,
  defaultModelsExpandDepth: -1,
  // The default sends the document's address to a validator on the internet.
  validatorUrl: null,
});
