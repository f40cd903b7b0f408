// Shows the dice, wheels and cards of a match.
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function dieFace(face, hasPips) {
  const pip = (at) => svg("circle", { cx: 12 + (at % 3) * 12, cy: 12 + Math.floor(at / 3) * 12, r: 4.2 });
  const text = numbers.format(face);
  const marks = hasPips ? PIPS[face].map(pip) : [svg("text", { x: 24, y: 24, "font-size": Math.min(26, 64 / text.length) }, text)];
  return svg("svg", { class: "die", viewBox: "0 0 48 48", "data-face": face }, svg("rect", { x: 1, y: 1, width: 46, height: 46, rx: 9 }), ...marks);
}

// Returns a wheel's picture, cut to its rim. The faces of a die stand upright under the pointer.
function fitted(holder) {
  const wheel = holder.querySelector("svg");
  wheel.setAttribute("viewBox", "-154 -154 308 308");
  if (holder.dataset.wheel.startsWith("roll:")) {
    const faces = [...wheel.querySelectorAll(".slice")].map((slice) => slice.textContent.split(":")[0]);
    // A die's picture is drawn in English, and the log says what it shows.
    wheel.removeAttribute("aria-label");
    wheel.querySelectorAll("text").forEach((label) => label.remove());
    wheel.append(...faces.map((face, n) => svg("text", {
      y: -102, "text-anchor": "middle", "font-size": Math.min(44, 420 / faces.length, 500 / faces.length / face.length),
      transform: `rotate(${((n + 0.5) * 360) / faces.length})`,
    }, face)));
  }
  return wheel;
}

class Stage {
  angle = 0;

  // Things stay in the middle of a hollow board. On any other they make way for the pieces.
  constructor(narrator, pictures, isHollow) {
    Object.assign(this, { narrator, isHollow });
    this.wheels = new Map([...pictures.querySelectorAll("[data-wheel]")].map((node) => [node.dataset.wheel, fitted(node)]));
  }

  clear() {
    for (const id of ["stage", "tray"]) $(id).replaceChildren();
  }

  makeWay() {
    if (!this.isHollow) $("stage").replaceChildren();
  }

  // Sets out what is about to be rolled, spun or drawn from.
  offer(question) {
    const wheel = this.wheelOf(question);
    if (wheel && this.isHollow) this.mount(wheel);
    else if (question.ask === "draw") {
      $("stage").replaceChildren(html("div", { class: "card face-down" }, html("b", {}, this.narrator.way.decks[question.deck].name)));
    } else if (question.ask !== "option") this.makeWay();
    if (question.ask === "roll" && !wheel && !document.querySelector(".dice")) {
      this.layDice(question, Array(question.count).fill(Math.max(...question.faces)));
    }
  }

  wheelOf({ ask, wheel, die }) {
    return this.wheels.get(`${ask}:${wheel ?? die}`);
  }

  mount(wheel) {
    wheel.style.transform = `rotate(${this.angle}deg)`;
    $("stage").replaceChildren(html("div", { class: "wheel" }, wheel));
  }

  layDice(question, faces) {
    const dice = faces.map((face) => dieFace(face, question.faces.every((each) => each in PIPS)));
    $(this.isHollow ? "stage" : "tray").replaceChildren(html("div", { class: "dice", style: `--dice: ${dice.length}` }, ...dice));
    return dice;
  }

  // Shows an answer of chance, and returns how each of its things may come to lie there.
  lay(question, input) {
    const wheel = this.wheelOf(question);
    if (wheel) {
      const wedges = question.wedges ?? question.faces.map((id) => ({ id, weight: 1 }));
      const index = wedges.findIndex(({ id }) => id === (input.wedge ?? input.faces[0]));
      const weights = wedges.map(({ weight }) => weight);
      const before = this.angle;
      this.angle = (-360 * (total(weights.slice(0, index)) + weights[index] / 2)) / total(weights);
      this.mount(wheel);
      return [[wheel, { transform: [`rotate(${before}deg)`, `rotate(${this.angle + 1080}deg)`] }, 1300, "cubic-bezier(.2, .7, .2, 1)"]];
    }
    if (question.ask === "roll") {
      return this.layDice(question, input.faces).map((die, n) =>
        [die, { transform: [`translateY(-40%) rotate(${n % 2 ? 400 : -400}deg) scale(.5)`, "none"] }, 500]);
    }
    if (question.ask !== "draw") return [];
    const { name, kind, rule } = this.narrator.holder(input);
    const token = svg("svg", { class: "token", viewBox: "-14 -14 28 28" }, svg("use", { href: `#i-${kind}` }));
    const card = html("div", { class: `card ${kind}` }, token, html("b", {}, name), html("p", {}, rule));
    $("stage").replaceChildren(card);
    return [[card, { transform: ["perspective(30rem) rotateY(90deg)", "none"] }, 350]];
  }

  reveal(question, input) {
    return Promise.all(this.lay(question, input).map((motion) => animate(...motion)));
  }

  crown(winners) {
    $("stage").replaceChildren();
    if (!winners.length) return;
    const crown = html("div", { class: "crown" }, html("div", {}, ...winners.map(badge)), html("b", {}, say("has_won")));
    $("stage").append(crown);
    animate(crown, { transform: ["scale(.2) rotate(-20deg)", "scale(1.12)", "none"] }, 600);
  }
}
