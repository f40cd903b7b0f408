// Has a worker look ahead for an opponent, so that the page goes on answering meanwhile.
const MS_TO_THINK = 700;
const MS_TO_ANSWER = 950;
// It starts with the page, since starting takes a slow phone much of the time for an answer.
let thinker = startThinker();
let stopThinking = null;

// This runs in the worker, after the page's engine script. The first message is the bundle.
function think() {
  self.onmessage = ({ data: bundle }) => {
    self.onmessage = ({ data: { saved, seed, deadline } }) => postMessage(lookAhead(bundle, saved, seed, () => Date.now() > deadline));
  };
}

function startThinker() {
  const address = URL.createObjectURL(new Blob([$("engine").textContent, `(${think})();`], { type: "text/javascript" }));
  const worker = new Worker(address);
  worker.postMessage(data.head.bundle);
  return worker;
}

// Chance answers if the worker overruns its time, or if another call comes first.
function bestAnswer(saved, question, seed) {
  stopThinking?.();
  const anyAnswer = byChance(question, generator(seed));
  if (question.of.length === 1) return Promise.resolve(anyAnswer);
  return new Promise((resolve) => {
    const settle = (answer) => {
      clearTimeout(timer);
      stopThinking = null;
      resolve(answer);
    };
    stopThinking = () => {
      thinker.onmessage = null;
      thinker.terminate();
      thinker = startThinker();
      settle(anyAnswer);
    };
    const timer = setTimeout(stopThinking, MS_TO_ANSWER);
    thinker.onmessage = ({ data: answer }) => settle(answer);
    thinker.postMessage({ saved, seed, deadline: Date.now() + MS_TO_THINK });
  });
}
