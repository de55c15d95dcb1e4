// The body of a WebDriver script. It gives the first control whose name starts with `name`, once a finger could press
// it, and until then says what is in the way.
const [name, selector] = arguments;

const spoken = (node) => {
  if (node instanceof Text) return node.data;
  if (!(node instanceof Element) || node.ariaHidden === "true") return "";
  return ` ${node.ariaLabel ?? [...node.childNodes].map(spoken).join("")} `;
};
const nameOf = (control) => spoken(control.labels?.[0] ?? control).replace(/\s+/g, " ").trim();
const isMeant = (said) => said.startsWith(name) && !/^\w/.test(said.slice(name.length));

const inReach = [...document.querySelectorAll("dialog")].pop() ?? document;
const controls = [...inReach.querySelectorAll(selector)].filter((each) => each.getClientRects().length);
const control = controls.find((each) => isMeant(nameOf(each)));
if (!control) return `It is not among: ${controls.map(nameOf).join(" | ")}`;
if (control.matches(":disabled")) return "It is disabled.";

const isMoving = ({ playState, effect }) => playState === "running" && effect.target.contains(control);
if (document.getAnimations().some(isMoving)) return "It is moving.";

const onTop = () => {
  const { x, y, width, height } = control.getBoundingClientRect();
  return document.elementFromPoint(x + width / 2, y + height / 2);
};
if (control.contains(onTop())) return control;
control.scrollIntoView({ block: "center", behavior: "instant" });
return `It is under ${onTop()?.outerHTML.slice(0, 200)}`;
