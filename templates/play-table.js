// Draws a match: the board, the pieces, what the players hold, and the dice, wheels and cards.
const $ = (id) => document.getElementById(id);
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const COLOURS = 8;
const MOST_HOPS = 40;
const MOST_LOGGED_TURNS = 300;
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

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

const pace = () => Number($("speed").value);
const rest = (ms) => pace() && new Promise((resume) => setTimeout(resume, ms * pace()));
const colour = (seat) => `seat-${seat % COLOURS}`;
const badge = (seat) => html("span", { class: `badge ${colour(seat)}`, "aria-hidden": true }, numbers.format(seat + 1));

function animate(node, frames, ms, easing = "ease-out") {
  if (!pace() || stillness.matches) return;
  node.animate(frames, { duration: ms * pace(), easing });
  return rest(ms);
}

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

class Table {
  constructor(narrator, template, state) {
    Object.assign(this, { narrator, board: narrator.way.board, angle: 0 });
    const pictures = template.content.cloneNode(true);
    this.wheels = new Map([...pictures.querySelectorAll("[data-wheel]")].map((node) => [node.dataset.wheel, fitted(node)]));
    this.picture = pictures.querySelector("svg");
    this.isHollow = this.board.isLoop && !this.picture.querySelector(".jump");
    this.pieces = state.players.map((_, seat) => svg("g", { class: `piece ${colour(seat)}`, "aria-hidden": true },
      svg("path", { d: "M0 2C-4-4-12-9-12-17A12 12 0 0 1 12-17C12-9 4-4 0 2Z" }), svg("text", { y: -12 }, numbers.format(seat + 1))));
    this.deeds = svg("g", { class: "deeds", "aria-hidden": true });
    this.ways = svg("g", { class: "ways" });
    this.pins = [...this.picture.querySelectorAll(".pin")];
    // The standings say where a marker is now.
    for (const pin of this.pins) pin.setAttribute("aria-hidden", true);
    this.picture.append(this.deeds, this.ways, ...this.pins, ...this.pieces);
    this.picture.addEventListener("click", (click) => this.explain(click));
    // Pieces stand above their spaces, so the top row needs headroom.
    const { width, height } = this.board;
    this.picture.setAttribute("viewBox", `0 -14 ${width} ${height + 28}`);
    $("felt").style.cssText = `--width: ${width}; --height: ${height + 28}; --hollow: ${Math.min(width, height) - 116}`;
    $("felt").className = this.isHollow ? "hollow" : "";
    $("board").replaceChildren(this.picture.closest(".scroller") ?? this.picture);
    $("key").replaceChildren(...pictures.querySelectorAll(".legend"));
    for (const id of ["stage", "tray", "log", "latest"]) $(id).replaceChildren();
    this.describe();
  }

  describe() {
    const { narrator } = this;
    const items = (lines) => lines.map((line) => html("li", {}, line));
    $("about").replaceChildren(...narrator.assumptions().flatMap(([lead, lines = []]) =>
      [html("p", {}, lead), ...(lines.length ? [html("ul", {}, ...items(lines))] : [])]));
    $("spaces").replaceChildren(...items(Object.keys(narrator.way.spaces).map((n) => narrator.spaceRule(Number(n))).filter(Boolean)));
  }

  explain({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.picture.getScreenCTM().inverse());
    const [n] = Object.entries(this.board.points).find(([, at]) => Math.hypot(at[0] - x, at[1] - y) < 22) ?? [];
    const rule = n && this.narrator.spaceRule(Number(n));
    if (rule) write("latest", rule);
  }

  show(state, seat, winners = []) {
    const { narrator, narrator: { bundle, goal } } = this;
    this.state = state;
    $("standing").replaceChildren(...[
      say(bundle.play.rounds ? "round_of" : "round", { round: state.round, last: bundle.play.rounds }),
      bundle.coins?.pot !== undefined && narrator.counted("pot", "coins", state.pot),
      goal && narrator.counted("goal", goal.of, goal.n),
      ...Object.entries(state.markers ?? {}).map(([id, space]) =>
        say("marker_on", { name: narrator.way.markers[id].name, place: narrator.place(space) })),
      narrator.lots(state, null),
    ].filter(Boolean).map((text) => html("span", {}, text)));
    $("seats").replaceChildren(...state.players.map((player, each) => this.purse(player, each, each === seat, winners.includes(each))));
    state.players.forEach((player, each) => {
      const piece = this.pieces[each];
      piece.style.display = player.space === null ? "none" : "";
      piece.classList.toggle("active", each === seat || winners.includes(each));
      if (player.space === null) return;
      const sharers = state.players.flatMap((other, n) => (other.space === player.space ? [n] : []));
      const aside = (sharers.indexOf(each) - (sharers.length - 1) / 2) * Math.min(17, 44 / sharers.length);
      piece.style.transform = this.at(player.space, aside);
    });
    this.deeds.replaceChildren(...(state.spaces ?? []).map((lot) => this.deed(lot)));
    this.ways.replaceChildren();
    this.placePins(state.markers);
    const shown = $("seats").children[seat ?? winners[0]];
    if (shown && pace()) $("seats").scrollLeft = shown.offsetLeft - $("seats").clientWidth / 3;
    this.follow(state.players[seat ?? winners[0]]?.space);
  }

  // An owned space has a ring and a badge in its owner's colour, and its level on a tab.
  deed({ space, owner, level }) {
    const text = `▲${numbers.format(level)}`;
    const width = 8 * text.length + 6;
    return svg("g", { class: owner === null ? "" : colour(owner), transform: `translate(${this.board.points[space]})`, "data-space": space },
      ...(owner === null ? [] : [
        svg("circle", { class: "edge", r: 21 }), svg("circle", { class: "ring", r: 21 }),
        svg("circle", { cx: 17, cy: -16, r: 8.5 }), svg("text", { x: 17, y: -12 }, numbers.format(owner + 1)),
      ]),
      ...(level ? [svg("rect", { x: -width / 2, y: 16, width, height: 14, rx: 4 }), svg("text", { y: 27 }, text)] : []));
  }

  placePins(markers) {
    for (const pin of this.pins) {
      const space = markers[pin.dataset.marker];
      const sharers = this.pins.filter((other) => markers[other.dataset.marker] === space);
      const [x, y] = this.board.points[space];
      pin.style.transform = `translate(${x - 18}px, ${y - 17 + sharers.indexOf(pin) * Math.min(14, 40 / sharers.length)}px)`;
    }
  }

  purse(player, seat, isActive, hasWon) {
    const { narrator, narrator: { bundle } } = this;
    const things = [bundle.coins && "coins", ...(bundle.counters ?? []).map(({ id }) => id), "shields"];
    const counts = (of) => of === "coins" || held(player, of) || (of !== "shields" && narrator.way.ranking.includes(of));
    const holdings = things.filter((of) => of && counts(of)).map((of) =>
      html("span", { class: of === "coins" ? "coins" : "" }, narrator.counted("amount", of, held(player, of))));
    const flags = [hasWon && say("has_won"), player.out && say("is_out"), player.retired && say("is_retired"),
      player.waiting && say("is_waiting"), player.skips && !player.retired && say("has_skips", { n: player.skips })];
    const lots = narrator.lots(this.state, seat);
    return html("li", { class: `${colour(seat)} ${hasWon ? "winner" : ""}`, "aria-current": isActive },
      html("b", {}, badge(seat), html("span", { class: "who" }, playerName(seat))),
      ...holdings,
      ...flags.filter(Boolean).map((flag) => html("em", {}, flag)),
      player.space === null ? "" : html("small", {}, say("on", { place: narrator.place(player.space) })),
      lots ? html("small", { class: "lots" }, lots) : "");
  }

  at(space, aside = 0) {
    const [x, y] = this.board.points[space];
    return `translate(${x + aside}px, ${y + 9}px)`;
  }

  // Keeps a piece in view on a board that scrolls.
  follow(space) {
    const scroller = this.picture.closest(".scroller");
    if (!scroller || !this.board.points[space]) return;
    const [x, y] = this.board.points[space].map((at) => (at * this.picture.clientWidth) / this.board.width);
    scroller.scrollTo(x - scroller.clientWidth / 2, y - scroller.clientHeight / 2);
  }

  // Returns the spaces of a move, from its origin on. At a track's end it may turn back.
  route(from, steps, to) {
    const { isRing, size, finish } = this.board;
    const route = [from];
    let heading = Math.sign(steps);
    if (Math.abs(steps) > MOST_HOPS) return [from, to];
    // Along paths, only a leg's last step can leave the order of the numbers.
    if (this.board.hasPaths && steps > 0) return [...Array.from({ length: steps }, (_, n) => from + n), to];
    for (let left = Math.abs(steps), at = from; left; left--) {
      if (at === finish) heading = -1;
      at = isRing ? ((at - 1 + heading + size) % size) + 1 : at + heading;
      if (!this.board.points[at] || (heading < 0 && !isRing && at < to)) break;
      route.push(at);
    }
    return route.at(-1) === to ? route : [from, to];
  }

  async happen({ type, seat, steps, to, count, marker }, state, active) {
    const pin = this.pins.find((each) => each.dataset.marker === marker);
    const pinWas = pin?.style.transform;
    const from = this.state.players[seat]?.space;
    this.show(state, active);
    if (["move", "jump", "sent"].includes(type) && from !== null) {
      if (!this.isHollow) $("stage").replaceChildren();
      const route = type === "move" ? this.route(from, steps, to) : [from, to];
      const frames = route.flatMap((space, n) => [{ transform: this.at(space) }, { transform: this.between(space, route[n + 1] ?? space) }]);
      await animate(this.pieces[seat], frames.slice(0, -1), route.length > 2 ? Math.min(1500, route.length * 140) : 500, "ease-in-out");
    } else if (type === "relocate") {
      await animate(pin, { transform: [pinWas, pin.style.transform] }, 800, "ease-in-out");
    } else if (["gain", "bonus", "give"].includes(type) && count && pace() && !stillness.matches) {
      const change = html("span", { class: `change ${type === "give" ? "lose" : "gain"}`, "aria-hidden": true },
        changes.format(type === "give" ? -count : count));
      $("seats").children[seat].append(change);
      await animate(change, { transform: ["translateY(1rem) scale(.6)", "none", "none"] }, 450);
    }
  }

  between(one, other) {
    const [[x1, y1], [x2, y2]] = [this.board.points[one], this.board.points[other]];
    return `translate(${(x1 + x2) / 2}px, ${(y1 + y2) / 2 - 5}px)`;
  }

  // Sets out what is about to be rolled, spun or drawn from, or the ways to pick from.
  offer(question) {
    if (question.ask === "exit") {
      this.ways.append(...question.of.map((exit) => svg("circle", { r: 25, transform: `translate(${this.board.points[exit]})` })));
    }
    const wheel = this.wheelOf(question);
    if (wheel && this.isHollow) this.mount(wheel);
    else if (question.ask === "draw") {
      $("stage").replaceChildren(html("div", { class: "card face-down" }, html("b", {}, this.narrator.way.decks[question.deck].name)));
    } else if (!this.isHollow) $("stage").replaceChildren();
    if (question.ask === "roll" && !wheel && !document.querySelector(".dice")) {
      this.lay(question, Array(question.count).fill(Math.max(...question.faces)));
    }
  }

  wheelOf({ ask, wheel, die }) {
    return this.wheels.get(`${ask}:${wheel ?? die}`);
  }

  mount(wheel) {
    wheel.style.transform = `rotate(${this.angle}deg)`;
    $("stage").replaceChildren(html("div", { class: "wheel" }, wheel));
  }

  lay(question, faces) {
    const dice = faces.map((face) => dieFace(face, question.faces.every((each) => each in PIPS)));
    $(this.isHollow ? "stage" : "tray").replaceChildren(html("div", { class: "dice", style: `--dice: ${dice.length}` }, ...dice));
    return dice;
  }

  async reveal(question, input) {
    const wheel = this.wheelOf(question);
    if (wheel) {
      const wedges = question.wedges ?? question.faces.map((id) => ({ id, weight: 1 }));
      const index = wedges.findIndex(({ id }) => id === (input.wedge ?? input.faces[0]));
      const weights = wedges.map(({ weight }) => weight);
      const before = this.angle;
      this.angle = (-360 * (total(weights.slice(0, index)) + weights[index] / 2)) / total(weights);
      this.mount(wheel);
      await animate(wheel, { transform: [`rotate(${before}deg)`, `rotate(${this.angle + 1080}deg)`] }, 1300, "cubic-bezier(.2, .7, .2, 1)");
    } else if (question.ask === "roll") {
      const tumble = (die, n) => animate(die, { transform: [`translateY(-40%) rotate(${n % 2 ? 400 : -400}deg) scale(.5)`, "none"] }, 500);
      await Promise.all(this.lay(question, input.faces).map(tumble));
    } else if (question.ask === "draw") {
      const { name, kind, rule } = this.narrator.holder(input);
      const token = svg("svg", { class: "token", viewBox: "-14 -14 28 28" }, svg("use", { href: `#i-${kind}` }));
      const card = html("div", { class: `card ${kind}` }, token, html("b", {}, name), html("p", {}, rule));
      $("stage").replaceChildren(card);
      await animate(card, { transform: ["perspective(30rem) rotateY(90deg)", "none"] }, 350);
    }
  }

  beginTurn(number, seat, round) {
    const log = $("log");
    // The last piece drawn lies on top of any that share its space.
    this.picture.append(this.pieces[seat]);
    log.setAttribute("aria-live", pace() ? "polite" : "off");
    log.append(html("div", { class: colour(seat) }, html("h3", {}, say("turn", { number, round, who: playerName(seat) }))));
    if (log.childElementCount > MOST_LOGGED_TURNS) log.firstElementChild.remove();
  }

  endTurn() {
    if (!$("log").lastElementChild.querySelector("p")) this.tell(this.narrator.way.nothingHappens);
  }

  tell(line) {
    const text = line.text ?? line;
    const paragraph = html("p", {}, text);
    write("latest", text);
    if (line.paragraph) line.paragraph.replaceWith(paragraph);
    else $("log").lastElementChild.append(paragraph);
    if (line.text) line.paragraph = paragraph;
    this.scrolling ||= requestAnimationFrame(() => {
      $("log").scrollTop = $("log").scrollHeight;
      this.scrolling = null;
    });
  }

  crown(winners, state) {
    this.show(state, null, winners);
    $("stage").replaceChildren();
    if (!winners.length) return;
    const crown = html("div", { class: "crown" }, html("div", {}, ...winners.map(badge)), html("b", {}, say("has_won")));
    $("stage").append(crown);
    animate(crown, { transform: ["scale(.2) rotate(-20deg)", "scale(1.12)", "none"] }, 600);
  }
}
