// Draws the board of a match: its pieces, owners, levels and markers.
const MOST_HOPS = 40;

class BoardView {
  // `pictures` holds the board's picture. `onSpace` is told the number of a space that is tapped.
  constructor(narrator, pictures, onSpace) {
    this.board = narrator.way.board;
    this.picture = pictures.querySelector("svg");
    // The dice, wheels and cards may stay in the middle of a hollow board.
    this.isHollow = this.board.isLoop && !this.picture.querySelector(".jump");
    this.pieces = Array.from({ length: narrator.players }, (_, seat) => svg("g", { class: `piece ${colour(seat)}`, "aria-hidden": true },
      svg("path", { d: "M0 2C-4-4-12-9-12-17A12 12 0 0 1 12-17C12-9 4-4 0 2Z" }), svg("text", { y: -12 }, numbers.format(seat + 1))));
    this.deeds = svg("g", { class: "deeds", "aria-hidden": true });
    this.ways = svg("g", { class: "ways" });
    this.pins = [...this.picture.querySelectorAll(".pin")];
    // The standings say where a marker is now.
    for (const pin of this.pins) pin.setAttribute("aria-hidden", true);
    this.picture.append(this.deeds, this.ways, ...this.pins, ...this.pieces);
    this.picture.addEventListener("click", ({ clientX, clientY }) => {
      const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.picture.getScreenCTM().inverse());
      const [n] = Object.entries(this.board.points).find(([, at]) => Math.hypot(at[0] - x, at[1] - y) < 22) ?? [];
      if (n) onSpace(Number(n));
    });
    // Pieces stand above their spaces, so the top row needs headroom.
    const { width, height } = this.board;
    this.picture.setAttribute("viewBox", `0 -14 ${width} ${height + 28}`);
    $("felt").style.cssText = `--width: ${width}; --height: ${height + 28}; --hollow: ${Math.min(width, height) - 116}`;
    $("felt").className = this.isHollow ? "hollow" : "";
    $("board").replaceChildren(this.picture.closest(".scroller") ?? this.picture);
  }

  // `active` are the seats that stand out: whoever is to move, or the winners.
  show(state, active) {
    this.state = state;
    state.players.forEach((player, seat) => {
      const piece = this.pieces[seat];
      piece.style.display = player.space === null ? "none" : "";
      piece.classList.toggle("active", active.includes(seat));
      if (player.space === null) return;
      const sharers = state.players.flatMap((other, n) => (other.space === player.space ? [n] : []));
      const aside = (sharers.indexOf(seat) - (sharers.length - 1) / 2) * Math.min(17, 44 / sharers.length);
      piece.style.transform = this.at(player.space, aside);
    });
    this.deeds.replaceChildren(...(state.spaces ?? []).map((lot) => this.deed(lot)));
    this.ways.replaceChildren();
    this.placePins(state.markers);
    this.follow(state.players[active[0]]?.space);
  }

  // Shows the state after an event, and moves there whatever the event moved.
  async happen({ type, seat, steps, to, marker }, state, active) {
    const pin = this.pins.find((each) => each.dataset.marker === marker);
    const pinWas = pin?.style.transform;
    const from = this.state.players[seat].space;
    this.show(state, active);
    if (["move", "jump", "sent"].includes(type) && from !== null) {
      const route = type === "move" ? this.route(from, steps, to) : [from, to];
      const frames = route.flatMap((space, n) => [{ transform: this.at(space) }, { transform: this.between(space, route[n + 1] ?? space) }]);
      await animate(this.pieces[seat], frames.slice(0, -1), route.length > 2 ? Math.min(1500, route.length * 140) : 500, "ease-in-out");
    } else if (type === "relocate") {
      await animate(pin, { transform: [pinWas, pin.style.transform] }, 800, "ease-in-out");
    }
  }

  // Rings the spaces that a player may go on to, until the next `show`.
  offer(exits) {
    this.ways.replaceChildren(...exits.map((exit) => svg("circle", { r: 25, transform: `translate(${this.board.points[exit]})` })));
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

  between(one, other) {
    const [[x1, y1], [x2, y2]] = [this.board.points[one], this.board.points[other]];
    return `translate(${(x1 + x2) / 2}px, ${(y1 + y2) / 2 - 5}px)`;
  }
}
