// Draws a match: what the players hold, and the dice, wheels and cards.
const MOST_LOGGED_TURNS = 300;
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

class Table {
  constructor(narrator, template) {
    Object.assign(this, { narrator, angle: 0 });
    const pictures = template.content.cloneNode(true);
    this.wheels = new Map([...pictures.querySelectorAll("[data-wheel]")].map((node) => [node.dataset.wheel, fitted(node)]));
    this.board = new BoardView(narrator, pictures, (n) => write("latest", narrator.spaceRule(n) ?? ""));
    this.isHollow = this.board.isHollow;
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

  show(state, seat, winners = []) {
    this.board.show(state, seat === null ? winners : [seat]);
    this.count(state, seat, winners);
  }

  count(state, seat, winners = []) {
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
    const shown = $("seats").children[seat ?? winners[0]];
    if (shown && pace()) $("seats").scrollLeft = shown.offsetLeft - $("seats").clientWidth / 3;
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

  async happen(event, state, active) {
    const { type, seat, count } = event;
    this.count(state, active);
    if (["move", "jump", "sent"].includes(type) && !this.isHollow) $("stage").replaceChildren();
    await this.board.happen(event, state, [active]);
    if (["gain", "bonus", "give"].includes(type) && count && pace() && !stillness.matches) {
      const change = html("span", { class: `change ${type === "give" ? "lose" : "gain"}`, "aria-hidden": true },
        changes.format(type === "give" ? -count : count));
      $("seats").children[seat].append(change);
      await animate(change, { transform: ["translateY(1rem) scale(.6)", "none", "none"] }, 450);
    }
  }

  // Sets out what is about to be rolled, spun or drawn from, or the ways to pick from.
  offer(question) {
    if (question.ask === "exit") this.board.offer(question.of);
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
