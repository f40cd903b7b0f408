// Draws the board of a match: its names, pieces, owners, levels and markers.
const MOST_HOPS = 40;
const PAWN = "M-6.5 5A10 10 0 1 1 6.5 5L10 10.5Q10 13 0 13Q-10 13-10 10.5Z";
const COORDINATES = /(-?\d+) (-?\d+)/g;

const linesOf = (path) => path.split("M").slice(1).map((line) => [...line.matchAll(COORDINATES)].map(([, x, y]) => [Number(x), Number(y)]));
const pathOf = (lines) => lines.map((line) => `M${line.join("L")}`).join("");
const spaceOf = (node) => Number(node.id.slice("space-".length));
const placing = ({ x, y, size }) => `translate(${x}px, ${y}px) scale(${size})`;

class BoardView {
  // `pictures` holds the board's picture. `onSpace` is told the number of a space that is tapped.
  constructor(narrator, pictures, onSpace) {
    const board = (this.board = narrator.way.board);
    const picture = (this.picture = pictures.querySelector("svg"));
    this.onSpace = onSpace;
    const all = (selector) => [...picture.querySelectorAll(selector)];
    // The dice, wheels and cards may stay in the middle of a hollow board.
    this.isHollow = board.isLoop && !picture.querySelector(".jump");
    this.road = picture.querySelector(".road");
    if (board.isLoop) this.road.setAttribute("d", `M${[...Object.values(board.points), board.points[1]].map((at) => at.join(" ")).join("L")}`);
    this.drawn = {
      board, isHollow: this.isHollow,
      blanks: new Map(all(".blanks circle").map((circle) => [spaceOf(circle), circle.nextElementSibling])),
      roads: all(".road:not(.casing)").flatMap((road) => linesOf(road.getAttribute("d"))),
      signs: all(".sign").map((sign) => ({ at: linesOf(`M${sign.getAttribute("transform")}`)[0][0], width: sign.querySelector("rect").width.baseVal.value })),
    };
    this.stretched = all(".road, .arrows, .jump, .sign").map((node) => [node, node.matches("g") ? "transform" : "d"])
      .map(([node, name]) => [node, name, node.getAttribute(name)]);
    this.spaces = new Map(all("[id^=space-]").map((node) => [spaceOf(node), node]));

    const layer = (name) => (this[name] = svg("g", { class: name, "aria-hidden": true }));
    this.pieces = Array.from({ length: narrator.players }, (_, seat) => svg("g", { class: `piece ${colour(seat)}`, "aria-hidden": true },
      svg("path", { class: "aura", d: PAWN }), svg("path", { d: PAWN }), svg("text", { y: 2.5, "font-size": seat < 9 ? 14 : 12 }, numbers.format(seat + 1))));
    this.pins = all(".pin");
    // The standings say where a marker is now.
    for (const pin of this.pins) pin.setAttribute("aria-hidden", true);
    picture.prepend((this.verge = svg("path", { class: "verge" })));
    picture.querySelector(".blanks, .jump, [id^=space-]").before(layer("shadows"), layer("beneath"));
    picture.append(layer("names"), layer("deeds"), layer("ways"), ...this.pins, ...this.pieces);
    picture.onclick = ({ clientX, clientY }) => {
      const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(picture.getScreenCTM().inverse());
      const shapes = [...[...this.plan.points].map(([space, at]) => ({ space, shape: shapeAt(at, SPACE_RADIUS) })), ...this.plan.names];
      const [gap, space] = shapes.map((each) => [gapBetween(each.shape, shapeAt([x, y], 0)), each.space]).reduce((a, b) => (b[0] < a[0] ? b : a));
      if (gap * this.plan.scale < 10) this.onSpace(space);
    };

    this.scroller = html("div", { class: "scroller", role: "group", "aria-label": picture.getAttribute("aria-label") }, picture);
    this.zoom = html("button", { class: "zoom", type: "button", "aria-pressed": false }, html("span", {}, say("enlarge")),
      svg("svg", { viewBox: "-12 -12 24 24", "aria-hidden": true },
        svg("path", { d: "M3 3A6.4 6.4 0 1 0 2.9 3.1L8 8M-4.5-1.5H1.5" }), svg("path", { d: "M-1.5-4.5V1.5" })));
    this.zoom.onclick = () => {
      this.isEnlarged = !this.isEnlarged;
      this.arrange();
    };
    $("board").replaceChildren(this.scroller, this.zoom);
    this.drawn.names = this.namesOf(narrator.way.spaces);
    this.arrange();
    new ResizeObserver(() => this.scroller.isConnected && this.arrange()).observe(this.scroller, { box: "border-box" });
  }

  // Rare names come first, since they say most where not all fit.
  namesOf(spaces) {
    const pen = { canvas: html("canvas").getContext("2d"), words: new Intl.Segmenter(language, { granularity: "word" }) };
    pen.canvas.font = `600 100px ${getComputedStyle(this.picture).fontFamily}`;
    const groups = new Map(Object.values(spaces).filter(({ name }) => name).map(({ name }) => [name, []]));
    for (const [space, { name }] of Object.entries(spaces)) groups.get(name)?.push(space);
    return [...groups].sort((a, b) => a[1].length - b[1].length).flatMap(([name, group]) => {
      const parts = marked(name);
      const ways = typeset(parts.map((part) => part.textContent ?? part).join(""), pen);
      return group.map((space) => ({ space: Number(space), ways, lang: parts[0].lang ?? language }));
    });
  }

  // Lays the board out for the room that it has now.
  arrange() {
    const room = [this.scroller.offsetWidth, this.scroller.offsetHeight].map((side) => Math.max(side, 140) * (this.isEnlarged ? 2 : 1));
    if (String(room) === this.room) return;
    this.room = String(room);
    const plan = (this.plan = BoardPlan.best(this.drawn, ...room));
    this.picture.setAttribute("viewBox", `0 0 ${plan.width} ${plan.height}`);
    this.picture.style.cssText = `width: ${plan.width * plan.scale}px; height: ${plan.height * plan.scale}px`;
    for (const [node, name, value] of this.stretched) {
      node.setAttribute(name, value.replace(COORDINATES, (_, x, y) => plan.moved([Number(x), Number(y)])));
    }
    if (this.isHollow) this.road.setAttribute("d", pathOf(plan.roads));
    for (const [space, node] of this.spaces) {
      const shift = plan.points.get(space).map((at, axis) => at - this.board.points[space][axis]);
      for (const part of [node, this.drawn.blanks.get(space)]) part?.setAttribute("transform", `translate(${shift})`);
    }
    const dots = pathOf([...plan.points].filter(([space]) => !this.drawn.blanks.has(space)).map(([, at]) => [at, at]));
    this.verge.setAttribute("d", pathOf(plan.roads));
    this.shadows.replaceChildren(svg("path", { class: "ticks", d: pathOf(plan.names.map(({ space, shape }) => this.tie(space, shape))) }),
      svg("path", { d: dots, transform: "translate(0 1.5)" }));
    this.names.replaceChildren(...plan.names.map(({ space, lines, lang, shape }) =>
      svg("g", { "data-space": space, "font-size": plan.font, lang }, ...lines.map((line, n) =>
        svg("text", { x: shape.x, y: shape.y + ((n - (lines.length - 1) / 2) * 1.1 + 0.36) * plan.font }, line)))));

    this.scrolls = plan.scrolls || Boolean(this.isEnlarged);
    if (this.scrolls) this.scroller.tabIndex = 0;
    else this.scroller.removeAttribute("tabindex");
    this.zoom.hidden = !plan.corner && !this.isEnlarged;
    this.zoom.setAttribute("aria-pressed", Boolean(this.isEnlarged));
    $("felt").classList.toggle("hollow", this.isHollow);
    $("felt").classList.toggle("scrolls", this.scrolls);
    $("felt").style.setProperty("--hollow", `${2 * (plan.stage?.r ?? 0) * plan.scale}px`);
    this.owned = this.shown = null;
    if (!this.state) return;
    const { exits } = this;
    this.show(this.state, this.active);
    this.offer(exits);
  }

  // Returns the line from a space to the nearest point of a shape.
  tie(space, { x, y, w, h }) {
    const at = this.plan.points.get(space);
    return [at, [Math.max(x - w, Math.min(x + w, at[0])), Math.max(y - h, Math.min(y + h, at[1]))]];
  }

  // `active` are the seats that stand out: whoever is to move, or the winners.
  show(state, active) {
    this.draw(state, active);
    this.follow(state.players[active[0]]?.space, "instant");
  }

  draw(state, active) {
    Object.assign(this, { state, active });
    for (const node of [...this.pieces, ...this.pins]) for (const animation of node.getAnimations()) animation.cancel();
    this.offer([]);
    const { plan, plan: { size } } = this;
    const owned = JSON.stringify(state.spaces ?? []);
    const shown = JSON.stringify([owned, state.markers, active, state.players.map(({ space }) => space)]);
    if (shown === this.shown) return;
    if (owned !== this.owned) {
      this.deedSheet = new Sheet([], plan.fixed);
      this.deeds.replaceChildren(...(state.spaces ?? []).map((lot) => this.deed(lot)));
    }
    Object.assign(this, { owned, shown });
    const sheet = new Sheet([], this.deedSheet);
    const beneath = [];
    for (const number of this.picture.querySelectorAll(".blanks [dy]")) number.removeAttribute("dy");
    for (const { space } of state.spaces ?? []) this.makeRoom(space);
    const stand = (node, space, wanted, sizes, crowd) => {
      const shape = plan.settle(sheet, space, wanted, sizes, crowd);
      this.makeRoom(space);
      node.style.transform = placing(shape);
      beneath.push(svg("path", { class: "tether", d: pathOf([[plan.points.get(space), [shape.x, shape.y]]]) }));
    };
    const ring = (name, space, r) => svg("circle", { class: name, r, pathLength: 24, transform: `translate(${plan.points.get(space)})` });

    // The first piece on each space has the first pick of the places, and whoever is to move is first.
    const seats = [...new Set([...active, ...state.players.keys()])].filter((seat) => state.players[seat] && state.players[seat].space !== null);
    const sharers = (seat) => seats.filter((other) => state.players[other].space === state.players[seat].space);
    const rank = (seat) => sharers(seat).indexOf(seat);
    this.pieces.forEach((piece, seat) => {
      piece.style.display = seats.includes(seat) ? "" : "none";
      piece.classList.toggle("active", active.includes(seat));
    });
    for (const seat of [...seats].sort((a, b) => rank(a) - rank(b))) {
      const { space } = state.players[seat];
      const aside = sharers(seat).length > 1 ? (rank(seat) % 2 ? 11.1 : -11.1) : 0;
      const aura = active.includes(seat) ? 1.4 : 0;
      const wanted = (by) => shapeAt([aside * by, (13.5 + aura) * by - 2.9], 4 * by, 7 * by, 9.5 * by);
      stand(this.pieces[seat], space, wanted, [...(active.includes(seat) ? [1.2] : []), 1, 0.83].map((by) => by * size).concat(Math.min(1, 0.83 * size)), rank(seat));
      if (!rank(seat)) beneath.push(ring(active.includes(seat) ? "stood active" : "stood", space, SPACE_RADIUS));
    }
    // A marker has its rays, so it is the one to stand aside.
    for (const pin of this.pins) {
      const space = state.markers[pin.dataset.marker];
      beneath.unshift(ring("rays", space, 25));
      stand(pin, space, (by) => shapeAt([-22, -18], 12 * by), [1.25 * size, size, 1]);
    }
    this.beneath.replaceChildren(...beneath);
  }

  makeRoom(space) {
    this.drawn.blanks.get(space)?.setAttribute("dy", -9.5);
  }

  // Shows the state after an event, and moves there whatever the event moved.
  async happen({ type, seat, steps, to, marker }, state, active) {
    const isMove = ["move", "jump", "sent"].includes(type);
    const node = isMove ? this.pieces[seat] : type === "relocate" && this.pins.find((pin) => pin.dataset.marker === marker);
    const [from, was] = [this.state.players[seat]?.space, node?.style?.transform];
    this.draw(state, active);
    if (!node || (isMove && from === null)) return;
    this.follow(isMove ? to : state.markers[marker], pace() && !stillness.matches ? "smooth" : "instant");
    const route = (type === "move" ? this.route(from, steps, to) : [from, to]).map((space) => this.plan.points.get(space));
    const size = this.plan.size * 1.2;
    const hops = isMove ? route.slice(1).flatMap(([x, y], n) =>
      [placing({ x: (x + route[n][0]) / 2, y: (y + route[n][1]) / 2 - 6, size }), placing({ x, y: y + 12, size })]) : [];
    const ms = route.length > 2 ? Math.min(1500, route.length * 140) : isMove ? 500 : 800;
    await animate(node, { transform: [was, ...hops.slice(0, -1), node.style.transform] }, ms, "ease-in-out");
  }

  // Rings the spaces that a player may go on to, until the next `show`.
  offer(exits) {
    this.exits = exits;
    this.ways.replaceChildren(...exits.map((exit) => svg("circle", { r: 25, transform: `translate(${this.plan.points.get(exit)})` })));
  }

  // An owned space has a ring in its owner's colour, and a tab with the owner's number and the level.
  deed({ space, owner, level }) {
    const parts = [owner !== null && ["owner", numbers.format(owner + 1)], level && ["level", `▲${numbers.format(level)}`]].filter(Boolean);
    const widths = parts.map(([, text]) => 7 * text.length + 7);
    const half = total(widths) / 2;
    const shape = this.plan.settle(this.deedSheet, space, (by) => shapeAt([0, -17 - 8 * by], 0, (half + 1) * by, 8 * by), [Math.max(1, this.plan.size)]);
    const around = { r: SPACE_RADIUS, transform: `translate(${this.plan.points.get(space)})` };
    return svg("g", { class: owner === null ? "" : colour(owner), "data-space": space },
      ...(owner === null ? [] : [svg("circle", { class: "edge", ...around }), svg("circle", { class: "ring", ...around })]),
      svg("g", { class: "tab", style: `transform: ${placing(shape)}` }, ...parts.flatMap(([name, text], n) => {
        const x = total(widths.slice(0, n)) - half;
        return [svg("rect", { class: name, x, y: -7, width: widths[n], height: 14, rx: 2 }), svg("text", { x: x + widths[n] / 2, y: 4 }, text)];
      })));
  }

  // Keeps a space in view on a board that scrolls, and the dice and wheels of a hollow one away from it.
  follow(space, behavior) {
    const { scroller, plan } = this;
    if (!this.scrolls || !plan.points.has(space)) return;
    const [x, y] = plan.points.get(space);
    scroller.scrollTo({ left: x * plan.scale - scroller.clientWidth / 2, top: y * plan.scale - scroller.clientHeight / 2, behavior });
    $("felt").style.setProperty("--away", `${y < plan.height / 2 ? "end" : "start"} ${x < plan.width / 2 ? "right" : "left"}`);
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
}
