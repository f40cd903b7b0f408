// Answers the engine's questions by chance.

// The questions that a player answers. The others are chance's own.
const DECISIONS = ["option", "player", "exit"];

// A seeded generator of numbers from 0 up to 1: a counter, hashed.
function generator(seed) {
  return () => {
    let bits = (seed = (seed + 0x9e3779b9) | 0);
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

function byChance(question, random) {
  const any = (values) => values[Math.floor(random() * values.length)];
  const weighted = (entries) => {
    let left = random() * entries.reduce((all, { weight }) => all + weight, 0);
    return entries.find(({ weight }) => (left -= weight) < 0).id;
  };
  switch (question.ask) {
    case "roll": return { faces: Array.from({ length: question.count }, () => any(question.faces)) };
    case "draw": return { card: weighted(question.cards) };
    case "spin": return { wedge: weighted(question.wedges) };
    case "option": return { option: any(question.of) };
    case "player": return { player: any(question.of) };
    case "exit": return { exit: any(question.of) };
    case "relocate": return { space: any(question.of) };
    case "contest": return { seat: any(question.of) };
  }
  throw new Error(question.ask);
}
