// Fits a board to the room that it has, and finds free places on it for names and pieces.
// Lengths are in the picture's units, in which a space is 41 wide. A plan's `scale` makes them pixels.
const SPACE_RADIUS = 21;
const SPACE_PITCH = 44;
const BOARD_RIM = 32;
const MOST_STRETCH = 1.7;
const SCALES = { largest: 1.5, readable: 0.6, smallest: 0.4 };
const CORNER_PIXELS = 36;

// A shape is a box that reaches `w` and `h` from its middle, grown by the radius `r`.
const shapeAt = ([x, y], r, w = 0, h = 0) => ({ x, y, r, w, h });
const gapBetween = (a, b) =>
  Math.hypot(Math.max(0, Math.abs(a.x - b.x) - a.w - b.w), Math.max(0, Math.abs(a.y - b.y) - a.h - b.h)) - a.r - b.r;

// The shapes that are taken, filed by where they lie. It may lie over another sheet.
class Sheet {
  constructor(shapes = [], beneath = null) {
    Object.assign(this, { cells: new Map(), beneath });
    for (const shape of shapes) this.take(shape);
  }

  *keys({ x, y, r, w, h }) {
    for (let column = (x - w - r) >> 6; column <= (x + w + r) >> 6; column++) {
      for (let row = (y - h - r) >> 6; row <= (y + h + r) >> 6; row++) yield row * 1024 + column;
    }
  }

  take(shape) {
    for (const key of this.keys(shape)) this.cells.get(key)?.push(shape) ?? this.cells.set(key, [shape]);
  }

  isFree(shape, apartFrom = NaN) {
    for (const key of this.keys(shape)) {
      if (this.cells.get(key)?.some((other) => other.space !== apartFrom && gapBetween(shape, other) <= 0)) return false;
    }
    return this.beneath?.isFree(shape, apartFrom) ?? true;
  }
}

// Returns `count` evenly spread points of a line, or one about every 12 units.
function pointsAlong(line, count) {
  const legs = line.slice(1).map(([x, y], n) => Math.hypot(x - line[n][0], y - line[n][1]));
  const length = total(legs);
  const step = length / (count ?? Math.ceil(length / 12));
  let [leg, passed] = [0, 0];
  return Array.from({ length: Math.round(length / step) || 0 }, (_, n) => {
    while (n * step >= passed + legs[leg]) passed += legs[leg++];
    return line[leg].map((from, axis) => from + ((line[leg + 1][axis] - from) * (n * step - passed)) / legs[leg]);
  });
}

// Returns a rounded oblong, clockwise from the top left.
function oblong([x, y], width, height, rounding) {
  const radius = Math.min(width / 2, height / 2, rounding);
  const line = [[1, -1], [1, 1], [-1, 1], [-1, -1]].flatMap(([right, down], side) => Array.from({ length: 13 }, (_, n) => {
    const angle = ((side - 1 + n / 12) * Math.PI) / 2;
    return [x + right * (width / 2 - radius) + radius * Math.cos(angle), y + down * (height / 2 - radius) + radius * Math.sin(angle)];
  }));
  return [line.at(-1), ...line];
}

// Returns the ways to set a name, widest first. Their widths are in ems.
function typeset(name, pen) {
  const words = [];
  for (const { segment, isWordLike } of pen.words.segment(name)) {
    words.push(isWordLike || !words.length ? segment : words.pop() + segment);
  }
  const ems = (line) => pen.canvas.measureText(line.trim()).width / 100;
  const ways = [9, 6, 4].map((most) => {
    const lines = [];
    for (const word of words) lines.push(lines.length && ems(lines.at(-1) + word) <= most ? lines.pop() + word : word);
    return lines;
  });
  return ways.filter((lines, n) => lines.length <= 3 && lines.length !== ways[n - 1]?.length)
    .map((lines) => ({ lines, ems: Math.max(...lines.map(ems)) }));
}

// The steps from a place to those around it, nearest first.
const NEARBY = Array.from({ length: 161 ** 2 }, (_, n) => [((n % 161) - 80) * 3, (Math.floor(n / 161) - 80) * 3])
  .map(([x, y]) => [x, y, Math.hypot(x, y)]).sort((a, b) => a[2] - b[2]);
// Where a name may lie, in twelfths of a turn from straight down.
const BEARINGS = [3, -3, 6, 0, 4, -4, 2, -2, 5, -5, 1, -1].map((hour) => [Math.sin((hour * Math.PI) / 6), Math.cos((hour * Math.PI) / 6)]);

class BoardPlan {
  // Smaller spaces, or margins at the sides, may make room for more names. The first plan with the most is taken.
  static best(drawn, width, height) {
    let best;
    for (const shrink of [1, 0.9, 0.8, 0.7]) {
      for (const margin of [0, CORNER_PIXELS, 2 * CORNER_PIXELS]) {
        const plan = new BoardPlan(drawn, width, height, shrink, margin);
        if (best && (plan.scrolls || plan.scale < Math.min(best.scale * 0.97, SCALES.readable))) continue;
        if (!margin && plan.hidesSpace) continue;
        if (best && drawn.isHollow && width - 2 * margin < height * 0.8) continue;
        plan.placeNames();
        if (!best || plan.names.length > best.names.length) best = plan;
        if (best.names.length === drawn.names.length || best.scrolls) return best;
      }
    }
    return best;
  }

  // `drawn` is the picture as it came. The room and the margin are in pixels.
  constructor(drawn, roomWidth, roomHeight, shrink, margin) {
    const { board, isHollow } = drawn;
    const across = roomWidth - 2 * margin;
    // A loop runs round the room, and leaves the corners free.
    const rounding = Math.max(2.4 * CORNER_PIXELS, Math.min(across, roomHeight) / 5);
    const fit = isHollow
      ? (2 * (across + roomHeight) - (8 - 2 * Math.PI) * rounding) / (Math.max(board.size, 18) * SPACE_PITCH + 8 * BOARD_RIM)
      : Math.min(across / (board.width + 12), roomHeight / (board.height + 16));
    const scrolls = !isHollow && fit < SCALES.smallest;
    const scale = Math.min(SCALES.largest, scrolls ? Math.max(SCALES.readable, across / board.width / 1.25) : fit) * shrink;
    const stretch = (room, size) => Math.max(1, Math.min(MOST_STRETCH, (room / scale - 2 * BOARD_RIM) / Math.max(1, size - 52)));
    const by = [stretch(across, board.width), scrolls ? (drawn.names.length ? 1.45 : 1.1) : stretch(roomHeight, board.height)];
    // A scroll bar takes some of the width.
    this.width = scrolls ? Math.max((roomWidth - 16) / scale, (board.width - 52) * by[0] + 2 * BOARD_RIM) : roomWidth / scale;
    this.height = scrolls ? Math.max(roomHeight / scale, board.height * by[1] + BOARD_RIM) : roomHeight / scale;
    const middle = [this.width / 2, this.height / 2 - 2];
    this.moved = ([x, y]) => [middle[0] + (x - board.width / 2) * by[0], middle[1] + (y - board.height / 2) * by[1]];
    if (isHollow) {
      const sides = [across / scale, this.height].map((side) => Math.min(side - 2 * BOARD_RIM, Math.max(board.size, 12) * 30));
      this.roads = [oblong(middle, ...sides, rounding / scale)];
      this.points = new Map(pointsAlong(this.roads[0], board.size).map((at, n) => [n + 1, at]));
      this.stage = shapeAt([middle[0], this.height / 2], Math.max(20, (Math.min(...sides) / 2 - SPACE_RADIUS) * 0.68));
    } else {
      this.roads = drawn.roads.map((line) => line.map(this.moved));
      this.points = new Map(Object.entries(board.points).map(([n, at]) => [Number(n), this.moved(at)]));
    }
    // The button that enlarges a small board lies in a corner.
    this.corner = scale < 1 && shapeAt([this.width - CORNER_PIXELS / 2 / scale, CORNER_PIXELS / 2 / scale], CORNER_PIXELS / 2.2 / scale);
    this.hidesSpace = this.corner && [...this.points.values()].some((at) => gapBetween(this.corner, shapeAt(at, SPACE_RADIUS - 3)) < 0);
    // On a small board, names and pieces shrink less than the spaces do.
    Object.assign(this, { drawn, scale, scrolls, size: Math.max(0.85, 0.66 / scale), font: Math.max(10, Math.min(13, 11 * scale)) / scale });
  }

  holds({ x, y, r, w, h }) {
    return x >= w + r && y >= h + r && x + w + r <= this.width && y + h + r <= this.height;
  }

  // A name keeps off the roads, and lies nearer to its own space than to any other.
  placeNames() {
    const { font, drawn } = this;
    const spaces = (radius) => [...this.points].map(([space, at]) => ({ ...shapeAt(at, radius), space }));
    const signs = drawn.signs.map(({ at, width }) => {
      const [x, y] = this.moved(at);
      return shapeAt([x + 9 + width / 2, y + 29], 0, width / 2, 8);
    });
    const fixed = new Sheet([this.stage, this.corner, ...signs].filter(Boolean));
    this.discs = new Sheet(spaces(SPACE_RADIUS - 4));
    const roads = drawn.names.length ? this.roads.flatMap((line) => pointsAlong(line)) : [];
    const taken = new Sheet([...spaces(SPACE_RADIUS + 5), ...roads.map((at) => shapeAt(at, 8))], fixed);
    this.names = drawn.names.flatMap((name) => {
      const [x, y] = this.points.get(name.space);
      const outward = x < this.width / 2 ? -1 : 1;
      for (const [right, down] of BEARINGS) {
        for (const { lines, ems } of name.ways) {
          const [w, h] = [(ems * font) / 2 + 1, (lines.length * 1.1 + 0.2) * font / 2];
          const out = (part, half) => part * (SPACE_RADIUS + 5) + Math.max(-1, Math.min(1, part * 1.6)) * half;
          const shape = shapeAt([x + outward * out(right, w), y + out(down, h)], 1, w, h);
          const isAslant = Math.abs(right * down) > 0.1;
          if (!this.holds(shape) || !taken.isFree(shape, name.space) || (isAslant && !this.discs.isFree({ ...shape, r: 17 }, name.space))) continue;
          fixed.take(shape);
          return [{ ...name, lines, shape }];
        }
      }
      return [];
    });
    // A blank space's number lies in its middle, and moves up for whatever stands there.
    this.fixed = new Sheet([...this.points].filter(([space]) => space >= 1 && space <= drawn.board.size).flatMap(([space, [x, y]]) => {
      const number = (down) => shapeAt([x, y + down], 0, 4.3 * String(space).length, 6.5);
      return [number(-9.5), ...(drawn.blanks.has(space) ? [{ ...number(0), space }] : [])];
    }), fixed);
  }

  // Takes the free place nearest to where a thing is wanted, if possible off the other spaces. It takes a smaller
  // of its sizes rather than stray. `wanted` gives its shape for a size, from the space's middle.
  // `crowd` is how many pieces are there before it.
  settle(sheet, space, wanted, sizes, crowd = 0) {
    const [left, top] = this.points.get(space);
    const at = (size, [right, down]) => {
      const { x, y, r, w, h } = wanted(size);
      return { x: left + x + right, y: top + y + down, r, w, h, size };
    };
    const nearest = (size, reach, discs) => {
      for (const step of NEARBY) {
        if (step[2] > reach) break;
        const shape = at(size, step);
        if (this.holds(shape) && sheet.isFree(shape, space) && (!discs || discs.isFree(shape, space))) return shape;
      }
    };
    const shape = sizes.map((size) => nearest(size, 7)).find(Boolean) ?? (crowd ? undefined : nearest(sizes.at(-1), 18))
      ?? nearest(sizes[0], 33 + 6 * crowd, this.discs) ?? nearest(sizes[0], Infinity) ?? at(sizes[0], [0, 0]);
    sheet.take(shape);
    return shape;
  }
}
