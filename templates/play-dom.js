// Makes and moves the page's elements.
const $ = (id) => document.getElementById(id);
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const COLOURS = 8;

// Strings among the children become text, never markup.
function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children.flatMap((child) => (typeof child === "string" ? marked(child) : child)));
  return node;
}
const html = (tag, attributes = {}, ...children) => filled(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
const write = (id, ...children) => {
  $(id).replaceChildren();
  filled($(id), {}, children);
};

// An option can hold only text, so it is English as a whole or not at all.
function menuItem(text, value, isSelected = false) {
  const parts = marked(text);
  const node = new Option(parts.map((part) => part.textContent ?? part).join(""), value, false, isSelected);
  if (parts.every((part) => part.lang)) node.lang = "en";
  return node;
}

const pace = () => (sitting?.isFinishing ? 0 : Number($("speed").value));
const rest = (ms) => pace() && new Promise((resume) => setTimeout(resume, ms * pace()));
const colour = (seat) => `seat-${seat % COLOURS}`;
const badge = (seat) => html("span", { class: `badge ${colour(seat)}`, "aria-hidden": true }, numbers.format(seat + 1));

function animate(node, frames, ms, easing = "ease-out") {
  if (!pace() || stillness.matches) return;
  node.animate(frames, { duration: ms * pace(), easing });
  return rest(ms);
}
